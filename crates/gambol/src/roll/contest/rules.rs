//! What one version of the problem fixes: the board, the paying face and the limits.

use gambol_base::{Error, say};
use gambol_board::roll::Pay;

use crate::board::{Size, Square};
use crate::roll::shared::floor;

/// Up to here the accepted solution in Python takes about a second.
const MAX_SIDE: u32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) size: Size,
    pub(super) pays_top: bool,
}

/// The corner opposite a1.
pub(super) fn last_square(size: Size) -> Square {
    Square::new(size.width - 1, size.height - 1)
}

impl Rules {
    pub(super) fn new(board: Option<&str>, pay: Pay) -> Result<Self, Error> {
        let size = floor(board, None)?.size();
        let error = if size.area() == 1 {
            let reason = say!("roll-package-one-square");
            Error::invalid("board_too_small", reason).help(say!("roll-package-one-square-help"))
        } else if size.width.max(size.height) > MAX_SIDE {
            let reason = say!("roll-package-too-large", most = MAX_SIDE, size);
            Error::invalid("board_too_large", reason).help(say!("roll-package-too-large-help"))
        } else {
            return Ok(Self { size, pays_top: pay == Pay::Top });
        };
        Err(error.field("board"))
    }

    /// Whether a die can go round anything on its way. On a strip one square wide it cannot, and on
    /// 2x2 every ring passes the end, so there the cheapest path is always a straight one.
    pub(super) fn has_detours(self) -> bool {
        self.size.width > 1 && self.size.height > 1 && self.size.area() > 4
    }
}

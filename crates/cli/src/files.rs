//! The command line's way with files, lent to the Python package. It is no public interface.

use std::path::Path;

use gambol::{Control, Error};

pub use crate::batch::lines::Line;
use crate::batch::lines::Lines;
pub use crate::input::{Input, read};
pub use crate::output::picture;

/// The lines of a file that a batch would answer.
pub fn problems(path: &Path, control: &Control) -> Result<Vec<Line>, Error> {
    let mut lines = Lines::new(Input::open(Some(path), control)?);
    while !lines.ended && !control.is_cancelled() {
        lines.read()?;
    }
    Ok(lines.ready.into())
}

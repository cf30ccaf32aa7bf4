//! What the die's commands share: their floor, their limits and their seeds.

use gambol_base::{Error, Sentence, grouped, random, say};
use gambol_board::roll::{Floor, MAX_COST, NoPath};
use gambol_board::{Cells, Failure, Map, Size};
use rand::RngExt;

/// From a request's `board` and `map`. With neither, it is the chessboard.
pub(super) fn floor(board: Option<&str>, map: Option<&str>) -> Result<Floor, Error> {
    let size = board.map(str::parse::<Size>).transpose().map_err(|error| error.field("board"))?;
    let Some(map) = map else { return Floor::new(size.unwrap_or(Size::new(8, 8))) };
    let map = Map::parse(map, Cells::Weights).map_err(|error| error.field("map"))?;
    if let Some(size) = size.filter(|&size| size != map.size()) {
        let reason = say!("roll-board-and-map", size, map = map.size());
        let help = say!("roll-board-and-map-help");
        return Err(Error::invalid("board_and_map", reason).help(help).field("board"));
    }
    Ok(Floor::of_map(map))
}

/// Refuses a board of more than `most` squares. `what` begins the sentence.
pub(super) fn limit(
    size: Size,
    most: u64,
    what: Sentence,
    field: &'static str,
) -> Result<(), Error> {
    if size.area() <= most {
        return Ok(());
    }
    let reason = say!("roll-board-too-large", what, most = grouped(most), size);
    Err(Error::invalid("board_too_large", reason).help(say!("roll-smaller-board")).field(field))
}

/// The error for a problem in `field` whose search failed, other than at walls or by a stop.
pub(super) fn refusal(failure: Failure<NoPath>, field: &'static str) -> Error {
    match failure {
        Failure::No(NoPath::TooDear) => {
            let reason = say!("roll-too-dear", most = grouped(MAX_COST));
            Error::invalid("cost_too_large", reason).help(say!("roll-too-dear-help")).field(field)
        }
        Failure::TooLarge(most) => {
            let reason = say!("roll-too-far", most = grouped(most));
            Error::invalid("board_too_large", reason).field("problem")
        }
        Failure::Error(error) => error,
        Failure::No(NoPath::WalledOff) | Failure::Stopped => Error::bug("a path was lost"),
    }
}

/// The user's seed or a fresh one, short enough to type again.
pub(super) fn seed(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| random::seeded(None).random::<u32>().into())
}

//! The texts of a request, read into a board and a problem.

use gambol_base::{Error, Sentence, grouped, say, text};
use gambol_board::knight::{Board, Problem, Sheet, Ties};
use gambol_board::{Cells, Map, Size};

/// The board, and how its map was read where that could have meant another.
pub(super) fn board(board: &str, map: Option<&str>) -> Result<(Board, Option<String>), Error> {
    let size = (!text::trim(board).is_empty()).then(|| board.parse::<Size>());
    let size = size.transpose().map_err(|error| error.field("board"))?;
    let Some(map) = map else {
        let Some(size) = size else {
            let error = Error::invalid("bad_board", say!("knight-no-board")).field("board");
            return Err(error.help(say!("knight-no-board-help")));
        };
        return Ok((Board::new(size)?, None));
    };
    let map = Map::parse(map, Cells::Squares).map_err(|error| error.field("map"))?;
    if let Some(size) = size.filter(|&size| size != map.size()) {
        let reason = say!("knight-board-and-map", board = size, map = map.size());
        let error = Error::invalid("bad_board", reason).help(say!("knight-board-and-map-help"));
        return Err(error.at_part(board, board).field("board"));
    }
    Ok((Board::of_map(&map).map_err(|error| error.field("map"))?, map.reading().map(String::from)))
}

/// Clues and their board, which they may show themselves.
pub(super) fn sheet(size: &str, map: Option<&str>, clues: &str) -> Result<Sheet, Error> {
    let is_known = map.is_some() || !text::trim(size).is_empty();
    let (board, reading) = is_known.then(|| board(size, map)).transpose()?.unzip();
    let sheet = Sheet::read(clues, board).map_err(|error| error.field("clues"))?;
    Ok(Sheet { reading: text::sentences([reading.flatten(), sheet.reading]), ..sheet })
}

pub(super) fn ties(source: &str) -> Result<Ties, Error> {
    source.parse().map_err(|error: Error| error.field("ties"))
}

/// The problem of a request's start, end and path.
pub(super) fn on(
    board: Board,
    texts: [&Option<String>; 3],
    closed: bool,
) -> Result<Problem, Error> {
    let [start, end, path] = texts.map(Option::as_deref);
    let square = |source: Option<&str>, field| {
        source.map(|source| board.square(source)).transpose().map_err(|error| error.field(field))
    };
    let (start, end) = (square(start, "start")?, square(end, "end")?);
    let path =
        board.path(path.unwrap_or(""), start, closed).map_err(|error| error.field("path"))?;
    Problem::new(board, path, end, closed).ok_or_else(|| Error::bug("the path is no walk"))
}

/// Refuses a board of more than `most` squares. `what` takes no more.
pub(super) fn too_large(size: Size, most: u64, what: Sentence) -> Error {
    let [area, most] = [size.area(), most].map(grouped);
    let reason = say!("knight-too-many-squares", area, what, most);
    Error::invalid("board_too_large", reason).field("board")
}

/// Refuses a board of more than `most` cells, holes included. `what` takes no more.
pub(super) fn too_many_cells(size: Size, most: u64, what: impl Into<Sentence>) -> Error {
    let reason = say!("knight-too-many-cells", size, what, most = grouped(most));
    Error::invalid("board_too_large", reason)
}

//! A puzzle's clues: as text, and as a sheet to print.

use std::fmt;

use gambol_base::{Control, Error, say};
use gambol_board::knight::{Board, Clue};
use serde::{Deserialize, Serialize, Serializer};

use super::problem;
use crate::board::Square;
use crate::svg::{self, Element};

/// Pixels: the longer side of a large board, the largest cell, and the room around the board.
const BOARD: f64 = 640.0;
const CELL: f64 = 72.0;
const MARGIN: f64 = 40.0;
const TOP: f64 = 132.0;
/// The rules need this width.
const NARROWEST: f64 = 640.0;
const INK: &str = "#000";

/// A board on which some steps are given.
///
/// As text it is a grid, with `.` for a square without a clue and `#` for a hole.
#[derive(Clone, Debug)]
pub struct Clues {
    pub(super) board: Board,
    pub(super) clues: Vec<Clue>,
}

impl Clues {
    /// Each square that has a clue, and its step.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Square, u32)> {
        self.clues.iter().map(|clue| (clue.square, clue.step))
    }

    fn at(&self, square: Square) -> Option<u32> {
        self.steps().find(|&(own, _)| own == square).map(|(_, step)| step)
    }

    /// A sheet to print, with the rules, as an SVG picture.
    pub fn svg(&self) -> String {
        let (size, title) = (self.board.size(), say!("knight-sheet-title").to_string());
        let cell = (BOARD / f64::from(size.width.max(size.height))).floor().min(CELL);
        let [across, down] = [size.width, size.height].map(|side| f64::from(side) * cell);
        let width = (across + 2.0 * MARGIN).max(NARROWEST);
        svg::picture((width, TOP + down + MARGIN), &title, |page| {
            page.label((width / 2.0, 40.0), 24.0).fill(INK).text(&title);
            let rules =
                [say!("knight-sheet-fill", last = self.board.count()), say!("knight-sheet-leap")];
            for (rule, y) in rules.iter().zip([78.0, 100.0]) {
                page.label((width / 2.0, y), 14.0).fill(INK).text(rule);
            }
            let corner = format!("translate({} {TOP})", (width - across) / 2.0);
            let mut board = page.add("g").set("transform", corner);
            self.cells(&mut board, cell);
            board.rect((0.0, 0.0), (across, down)).fill("none").stroke(INK).px("stroke-width", 2.5);
            super::picture::labels(&mut board, size, cell);
        })
    }

    fn cells(&self, parent: &mut Element, cell: f64) {
        let size = self.board.size();
        for square in size.squares() {
            let [x, y] =
                [square.file, size.height - 1 - square.rank].map(|at| f64::from(at) * cell);
            // Pale, so that a pencil shows on it.
            let paper = if square.is_dark() { "#ebebeb" } else { "#fff" };
            let fill = if self.board.has(square) { paper } else { "#555" };
            parent.rect((x, y), (cell, cell)).fill(fill).stroke("#777");
            if let Some(step) = self.at(square) {
                let label = parent.label((x + cell / 2.0, y + cell / 2.0), 0.4 * cell);
                label.fill(INK).set("font-weight", "bold").text(step);
            }
        }
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, digits) = (self.board.size(), self.board.count().ilog10() as usize + 1);
        for rank in (0..size.height).rev() {
            let cell = |file| {
                let square = Square::new(file, rank);
                let mark = if self.board.has(square) { "." } else { "#" };
                format!("{:>digits$}", self.at(square).map_or(mark.into(), |step| step.to_string()))
            };
            writeln!(f, "{}", (0..size.width).map(cell).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.steps())
    }
}

/// Clues to read or to print.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightSheetRequest"))]
pub struct SheetRequest {
    board: String,
    map: Option<String>,
    clues: String,
}

/// Clues as they were read.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightSheetReply"))]
pub struct SheetReply {
    width: u32,
    height: u32,
    holes: Vec<Square>,
    clues: Vec<(Square, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
}

/// Reads clues, and solves nothing.
pub fn read_sheet(request: &SheetRequest, control: &Control) -> Result<SheetReply, Error> {
    let _speaking = control.speak();
    let sheet = problem::sheet(&request.board, request.map.as_deref(), &request.clues)?;
    let size = sheet.board.size();
    Ok(SheetReply {
        width: size.width,
        height: size.height,
        holes: size.squares().filter(|&square| !sheet.board.has(square)).collect(),
        clues: sheet.clues.iter().map(|clue| (clue.square, clue.step)).collect(),
        reading: sheet.reading,
    })
}

/// Draws clues as a sheet to print.
pub fn sheet(request: &SheetRequest, control: &Control) -> Result<String, Error> {
    let _speaking = control.speak();
    let sheet = problem::sheet(&request.board, request.map.as_deref(), &request.clues)?;
    Ok(Clues { board: sheet.board, clues: sheet.clues }.svg())
}

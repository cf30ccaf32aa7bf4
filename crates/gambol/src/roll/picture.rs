//! The picture of a cheapest path.

use gambol_base::{Error, say};
use gambol_board::roll::{Judge, Pay, Problem};

use super::frame::{FAINT, Frame, INK, LEGIBLE, fitting};
use super::legend::{Legend, SHADES, colour};
use super::shared::limit;
use super::solve::SolveReply;
use crate::board::{Size, Square};
use crate::svg::{self, Element, each};

/// The most squares of a map or a heat map in a picture.
const MAX_AREA: u64 = 1_000_000;
/// Pixels: the longer side of a large board, the largest cell, and the margin.
const BOARD: f64 = 1000.0;
const CELL: f64 = 72.0;
const MARGIN: f64 = 36.0;

impl SolveReply {
    /// A picture of the board and the path, over the heat map if there is one. It is an error if
    /// the map is too large to draw.
    pub fn svg(&self) -> Result<String, Error> {
        draw(self)
    }
}

fn draw(reply: &SolveReply) -> Result<String, Error> {
    let SolveReply { floor, posed: problem, .. } = reply;
    let painted = floor.map().is_some() || reply.heat.is_some();
    if painted {
        limit(floor.size(), MAX_AREA, say!("roll-drawn-map"), "output")?;
    }
    let (origin, size) = if painted { (Square::default(), floor.size()) } else { shown(reply) };
    let (columns, rows) = (f64::from(size.width), f64::from(size.height));
    let cell = (BOARD / columns.max(rows)).min(CELL);
    let (width, height) = ((columns * cell + 2.0 * MARGIN).max(560.0), rows * cell);
    let frame = Frame { left: (width - columns * cell) / 2.0, top: 78.0, cell };

    let (title, die) = captions(reply);
    let Frame { left, top, .. } = frame;
    let path = reply.path.as_deref().unwrap_or_default();
    let mut judge = Judge::new(floor, problem);
    let faces: Vec<u64> = path.iter().flat_map(|&at| judge.visit(at)).map(u64::from).collect();
    let range = painted.then(|| range(reply));
    let legend = range.map(|range| Legend::new(reply, &faces, range, cell >= LEGIBLE));
    let below = top + height + MARGIN;
    Ok(svg::picture((width, below + legend.as_ref().map_or(0.0, Legend::height)), &title, |page| {
        page.label((width / 2.0, 28.0), fitting(&title, width, 20.0)).fill(INK).text(&title);
        page.label((width / 2.0, 55.0), fitting(&die, width * 1.1, 13.0)).fill(FAINT).text(&die);
        // Inside this group a cell is one unit.
        let scale = format!("translate({left} {top})scale({cell})");
        let mut units = page.add("g").set("transform", scale);
        units.add("rect").set("width", columns).set("height", rows).fill("#f7f3ea");
        if let Some(range) = range {
            paint(&mut units, reply, range);
        }
        if cell >= 6.0 {
            rule(&mut units, size, painted);
        }
        drop(units);
        page.rect((left, top), (columns * cell, height)).fill("none").stroke(INK);
        if cell >= LEGIBLE && size == floor.size() {
            label(page, reply, frame);
        }

        let place = |at: Square| (at.file - origin.file, size.height - 1 - (at.rank - origin.rank));
        frame.outline(page, place(problem.start), false);
        frame.outline(page, place(problem.end), true);
        frame.trail(page, &path.iter().copied().map(place).collect::<Vec<_>>(), &faces);
        if let Some(legend) = &legend {
            legend.draw(page, width, below);
        }
    }))
}

/// The first square and the size of the part of a plain board that is drawn: all of it, unless a
/// square would be less than a pixel, and then what lies round the path.
fn shown(reply: &SolveReply) -> (Square, Size) {
    let (whole, ends) = (reply.floor.size(), [reply.posed.start, reply.posed.end]);
    if f64::from(whole.width.max(whole.height)) <= BOARD {
        return (Square::default(), whole);
    }
    let span = |coordinate: fn(&Square) -> u32, side: u32| {
        let all = reply.path.as_deref().unwrap_or(&ends).iter().map(coordinate);
        // An even first line keeps the squares' colours.
        let first = all.clone().min().unwrap_or(0).saturating_sub(1) & !1;
        (first, (all.max().unwrap_or(0) + 2).min(side) - first)
    };
    let ((left, width), (bottom, height)) =
        (span(|at| at.file, whole.width), span(|at| at.rank, whole.height));
    (Square::new(left, bottom), Size::new(width, height))
}

fn captions(reply: &SolveReply) -> (String, String) {
    let Problem { start, end, die, pay } = reply.posed;
    let title = match (reply.cost, reply.rolls) {
        (Some(cost), Some(rolls)) => say!("roll-picture-title", start, end, cost, rolls),
        _ => say!("roll-picture-no-path", start, end),
    };
    let ([front, back, top, right, bottom, left], pays_top) = (die.0, pay == Pay::Top);
    (title.into(), say!("roll-picture-die", front, back, top, right, bottom, left, pays_top).into())
}

/// What a cell's shade shows: its heat if there is a heat map, or else its weight.
fn value(reply: &SolveReply, column: u32, row: u32) -> Option<u64> {
    let square = Square::new(column, reply.floor.size().height - 1 - row);
    match &reply.heat {
        Some(heat) => *heat.get(row as usize)?.get(column as usize)?,
        None => reply.floor.weight(square).map(u64::from),
    }
}

/// The least and the greatest value.
fn range(reply: &SolveReply) -> (u64, u64) {
    let values = reply.floor.size().squares().filter_map(|at| value(reply, at.file, at.rank));
    (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
}

/// One path for each shade, with a stroke for each run of cells in a row.
fn paint(page: &mut Element, reply: &SolveReply, (least, most): (u64, u64)) {
    let size = reply.floor.size();
    let mut runs = vec![Vec::new(); SHADES as usize + 1];
    for row in 0..size.height {
        let shade = |column| match value(reply, column, row) {
            Some(value) => (value - least) * (SHADES - 1) / (most - least).max(1),
            None if reply.floor.weight(Square::new(column, size.height - 1 - row)).is_some() => 0,
            None => SHADES,
        };
        let mut column = 0;
        for run in (0..size.width).map(shade).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            runs[run[0] as usize].push((column, row, run.len()));
            column += run.len();
        }
    }
    // The lightest shade is the board's own.
    for (shade, runs) in (0..).zip(runs).skip(1).filter(|(_, runs)| !runs.is_empty()) {
        let data = each(runs, |data, (x, y, length)| write!(data, "M{x} {y}.5h{length}"));
        page.path(data).stroke(&colour(shade)).set("shape-rendering", "crispEdges");
    }
}

/// Sets the cells apart: by lines where their shades mean something, and else as a chessboard.
fn rule(page: &mut Element, size: Size, painted: bool) {
    let (columns, rows) = (size.width, size.height);
    if painted {
        let lines = each(1..columns, |data, column| write!(data, "M{column} 0v{rows}"))
            + &each(1..rows, |data, row| write!(data, "M0 {row}h{columns}"));
        page.path(lines).stroke(INK).set("stroke-opacity", 0.2).set("stroke-width", 0.02);
    } else {
        let dark = size.squares().filter(|at| at.is_dark());
        let dark = each(dark, |data, at| write!(data, "M{} {}.5h1", at.file, rows - 1 - at.rank));
        page.path(dark).stroke("#e2d8c2");
    }
}

/// The files and ranks, and each cell's heat and weight.
fn label(page: &mut Element, reply: &SolveReply, frame: Frame) {
    let size = reply.floor.size();
    for column in 0..size.width {
        let (x, y) = frame.point((column, size.height), 0.5, 0.0);
        let name = Square::new(column, 0).to_string();
        page.label((x, y + 14.0), 13.0).fill(FAINT).text(name.trim_end_matches('1'));
    }
    for row in 0..size.height {
        let (x, y) = frame.point((0, row), 0.0, 0.5);
        page.label((x - 14.0, y), 13.0).fill(FAINT).text(size.height - row);
    }
    // The text begins or, in the right corner, ends at a margin.
    let mut corner = |cell, label: String, (across, down): (f64, f64)| {
        let size = fitting(&label, 0.8 * frame.cell, (0.2 * frame.cell).max(8.0));
        let (x, y) = frame.point(cell, across, down);
        let half = (0.32 * size * label.chars().count() as f64).copysign(0.5 - across);
        page.label((x + half, y), size).fill(INK).text(label);
    };
    for square in size.squares() {
        let (column, row) = (square.file, size.height - 1 - square.rank);
        if let Some(heat) = reply.heat.as_ref().and_then(|_| value(reply, column, row)) {
            corner((column, row), heat.to_string(), (0.1, 0.18));
        }
        if let Some(weight) = reply.floor.weight(square).filter(|&weight| weight != 1) {
            corner((column, row), format!("×{weight}"), (0.92, 0.83));
        }
    }
}

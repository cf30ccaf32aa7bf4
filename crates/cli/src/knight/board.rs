//! A tour for people at a terminal: a numbered board, and a sentence about it.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use gambol::board::Square;
use gambol::knight::Tour;
use gambol::{Sentence, say};

use crate::console::Console;

/// The most columns of text, and the most ranks, of a board that is drawn.
const MAX_COLUMNS: usize = 200;
const MAX_RANKS: u32 = 200;
/// The squares that are listed of a tour too large to draw.
const LISTED: usize = 10;

/// Colours of the 256 that terminals share.
const DARK: u8 = 180;
const LIGHT: u8 = 230;
const HOLE: u8 = 238;
const START: u8 = 28;
const END: u8 = 124;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// `A closed tour of 8x8, from e4 to g5`.
pub fn summary(tour: &Tour) -> Sentence {
    let kind = match (tour.is_closed(), tour.is_complete()) {
        (true, _) => "closed",
        (_, true) => "open",
        _ => "unfinished",
    };
    let board = say!("knight-whole-board", size = tour.size());
    say!("knight-summary", kind, board, start = tour.start(), end = tour.end())
}

pub fn draw(tour: &Tour, console: &Console, out: &mut dyn Write) -> io::Result<()> {
    let size = tour.size();
    let digits = (tour.steps().ilog10() as usize + 1).max(2);
    let margin = size.height.ilog10() as usize + 1;
    if size.width as usize > (MAX_COLUMNS - margin) / (digits + 2) || size.height > MAX_RANKS {
        let first: Vec<String> = tour.squares().take(LISTED).map(|at| at.to_string()).collect();
        writeln!(out, "{}: {} …", summary(tour), first.join(" "))?;
        return writeln!(out, "{}", say!("knight-too-large-to-draw"));
    }
    let faint = console.paint(Style::new().dimmed());
    for rank in (0..size.height).rev() {
        write!(
            out,
            "{faint}{:>margin$}{faint:#} {}",
            rank + 1,
            if console.colour { "" } else { "│" }
        )?;
        for square in (0..size.width).map(|file| Square::new(file, rank)) {
            let (text, style) = cell(tour, square);
            let style = console.paint(style);
            write!(out, "{style} {text:>digits$} {style:#}")?;
        }
        writeln!(out)?;
    }
    if !console.colour {
        writeln!(out, "{:margin$} └{}", "", "─".repeat(size.width as usize * (digits + 2)))?;
    }
    write!(out, "{faint}{:margin$}{}", "", if console.colour { "" } else { " " })?;
    for file in 0..size.width {
        write!(out, "  {:>digits$}", Square::new(file, 0).to_string().trim_end_matches('1'))?;
    }
    writeln!(out, "{faint:#}\n\n{}.", summary(tour))
}

fn cell(tour: &Tour, square: Square) -> (String, Style) {
    let on = |ink, paper| Ansi256Color(ink).on(Ansi256Color(paper));
    let plain = on(BLACK, if (square.file + square.rank).is_multiple_of(2) { DARK } else { LIGHT });
    match tour.step_at(square) {
        None if tour.is_hole(square) => ("#".into(), on(DARK, HOLE)),
        None => (".".into(), plain),
        Some(1) => ("1".into(), on(WHITE, START).bold()),
        Some(step) if step == tour.steps() => (step.to_string(), on(WHITE, END).bold()),
        Some(step) => (step.to_string(), plain),
    }
}

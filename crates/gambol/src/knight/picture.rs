//! The picture of a tour: a chequered board, and a line whose colour runs from start to end.

use gambol_base::{Error, grouped, say};

use super::tour::Tour;
use crate::board::{Size, Square};
use crate::svg::{self, Element, blend, each};

const MAX_AREA: u64 = 250_000;
const MAX_SIDE: u32 = 2000;
/// Pixels: the longer side of a board of middling size, and the bounds of a cell.
const BOARD: f64 = 1080.0;
const CELL: (f64, f64) = (4.0, 64.0);
/// Pixels: the margin, the room for the title, and the narrowest picture.
const MARGIN: f64 = 40.0;
const TOP: f64 = 56.0;
const NARROWEST: f64 = 480.0;
/// The smallest cell, in pixels, that has its step and its file and rank written.
const LEGIBLE: f64 = 30.0;
/// The stretches of the line that each have one colour.
const STRETCHES: usize = 96;
/// The line's colours. They grow darker towards the start, so their order shows in grey too.
const RAMP: [[f64; 3]; 4] =
    [[33.0, 52.0, 143.0], [126.0, 47.0, 160.0], [204.0, 51.0, 102.0], [222.0, 112.0, 16.0]];
const INK: &str = "#26292e";

impl Tour {
    /// The tour as an SVG picture, with its steps numbered where they fit. The board may have
    /// 250,000 squares, and sides of 2,000, at most.
    pub fn svg(&self) -> Result<String, Error> {
        self.svg_after(self.steps())
    }

    /// The same picture when the knight has come to this step: a frame of an animation.
    pub fn svg_after(&self, step: u64) -> Result<String, Error> {
        let size = self.size();
        if size.area() > MAX_AREA || size.width.max(size.height) > MAX_SIDE {
            let [area, longest] = [MAX_AREA, MAX_SIDE.into()].map(grouped);
            let reason = say!("knight-picture-too-large", size, area, side = longest);
            let help = say!("knight-picture-too-large-help");
            return Err(Error::invalid("board_too_large", reason).help(help).field("output"));
        }
        let longer = f64::from(size.width.max(size.height));
        let cell = (BOARD / longer).floor().clamp(CELL.0, CELL.1);
        let squares = self.squares().take(step.clamp(1, self.steps()) as usize).collect();
        Ok(Picture { tour: self, squares, cell }.draw())
    }
}

struct Picture<'a> {
    tour: &'a Tour,
    /// Those that the knight has come to.
    squares: Vec<Square>,
    /// The side of a cell, in pixels.
    cell: f64,
}

impl Picture<'_> {
    fn draw(&self) -> String {
        let (size, cell, title) = (self.tour.size(), self.cell, self.title());
        let [across, down] = [size.width, size.height].map(|side| f64::from(side) * cell);
        let width = (across + 2.0 * MARGIN).max(NARROWEST);
        svg::picture((width, TOP + down + MARGIN), &title, |page| {
            page.label((width / 2.0, TOP / 2.0), 17.0).fill(INK).text(&title);
            let corner = format!("translate({} {TOP})", (width - across) / 2.0);
            let mut pixels = page.add("g").set("transform", corner);
            labels(&mut pixels, size, cell);
            // Inside this group a cell is one unit, and the centres of the squares are whole numbers.
            let scale = format!("scale({cell})translate(.5 .5)");
            let mut units = pixels.add("g").set("transform", scale);
            self.board(&mut units);
            self.line(&mut units);
            drop(units);
            self.discs(&mut pixels);
        })
    }

    fn title(&self) -> String {
        let (size, start, end) = (self.tour.size(), self.tour.start(), self.tour.end());
        if self.tour.is_closed() {
            say!("knight-title-closed", size, start).into()
        } else if self.tour.is_complete() {
            say!("knight-title-open", size, start, end).into()
        } else {
            say!("knight-title-walk", steps = grouped(self.tour.steps()), size, start, end).into()
        }
    }

    /// The column, and the row from the top.
    fn place(&self, square: Square) -> (u32, u32) {
        (square.file, self.tour.size().height - 1 - square.rank)
    }

    fn board(&self, parent: &mut Element) {
        let size = self.tour.size();
        let (corner, sides) = ((-0.5, -0.5), (size.width.into(), size.height.into()));
        parent.rect(corner, sides).fill("#f7f3ea");
        // The dark squares of a row are the dashes of one thick line.
        let dark = each(0..size.height, |data, rank| {
            let (first, row) = self.place(Square::new(rank % 2, rank));
            write!(data, "M{} {row}h{}", f64::from(first) - 0.5, size.width - first)
        });
        parent.path(dark).stroke("#e3dac6").set("stroke-dasharray", 1);
        let holes = each(size.squares().filter(|&at| self.tour.is_hole(at)), |data, hole| {
            let (column, row) = self.place(hole);
            write!(data, "M{} {row}h1", f64::from(column) - 0.5)
        });
        parent.path(holes).stroke("#494e57");
        let thin = format!("{:.4}", 1.0 / self.cell);
        parent.rect(corner, sides).fill("none").stroke(INK).set("stroke-width", thin);
    }

    fn line(&self, parent: &mut Element) {
        let width = format!("{:.3}", (1.2 / self.cell).clamp(0.05, 0.2));
        let line = parent.add("g").fill("none").set("stroke-width", width);
        let mut line = line.set("stroke-linecap", "round").set("stroke-linejoin", "round");
        let leaps = self.squares.len() - 1;
        let length = (self.tour.steps() as usize - 1).div_ceil(STRETCHES).max(1);
        for first in (0..leaps).step_by(length) {
            let (column, row) = self.place(self.squares[first]);
            let pairs = self.squares[first..].windows(2).take(length);
            let offsets = each(pairs, |data, pair| {
                let (from, to) = (self.place(pair[0]), self.place(pair[1]));
                write!(data, " {} {}", to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
            });
            line.path(format_args!("m{column} {row}{offsets}")).stroke(&self.colour(first));
        }
        if self.tour.is_closed() && self.squares.len() as u64 == self.tour.steps() {
            let [(x, y), (home_x, home_y)] =
                [leaps, 0].map(|place| self.place(self.squares[place]));
            let home = format!("M{x} {y} {home_x} {home_y}");
            line.path(home).stroke(INK).set("stroke-dasharray", ".05 .13");
        }
    }

    /// A numbered disc on every square, or on a large board a plain one at each end.
    fn discs(&self, parent: &mut Element) {
        let (cell, last) = (self.cell, self.tour.steps() as usize - 1);
        let is_numbered = cell >= LEGIBLE;
        let radius = (cell * if last < 99 { 0.27 } else { 0.36 }).max(5.0);
        let font = radius * [1.1, 1.05, 0.88, 0.7][(last + 1).ilog10().min(3) as usize];
        let mut discs = parent.add("g").px("stroke-width", 1.5);
        for (place, &square) in self.squares.iter().enumerate() {
            let is_end = place == 0 || place + 1 == self.squares.len();
            if !is_numbered && !is_end {
                continue;
            }
            let (column, row) = self.place(square);
            let centre = [column, row].map(|index| (f64::from(index) + 0.5) * cell).into();
            let colour = self.colour(place);
            let (fill, ring, ink) =
                if is_end { (&*colour, "#fff", "#fff") } else { ("#fff", &*colour, INK) };
            let radius = if is_end { radius * 1.25 } else { radius };
            discs.circle(centre, radius).fill(fill).stroke(ring);
            if is_numbered {
                discs.label(centre, font).fill(ink).text(place + 1);
            }
        }
    }

    /// The line's colour after this many leaps.
    fn colour(&self, place: usize) -> String {
        let along = place as f64 / self.tour.steps() as f64 * (RAMP.len() - 1) as f64;
        blend(RAMP[along as usize], RAMP[along as usize + 1], along.fract())
    }
}

/// The names of the files and ranks: all of them, or as many as fit.
pub(super) fn labels(parent: &mut Element, size: Size, cell: f64) {
    let down = f64::from(size.height) * cell;
    let every = (LEGIBLE / cell).ceil() as usize;
    let mut labels = parent.add("g").fill("#6b7079");
    for file in (0..size.width).step_by(every) {
        let (name, x) = (Square::new(file, 0).to_string(), (f64::from(file) + 0.5) * cell);
        labels.label((x, down + 15.3), 13.0).text(name.trim_end_matches('1'));
    }
    for rank in (0..size.height).step_by(every) {
        let y = down - (f64::from(rank) + 0.5) * cell;
        labels.label((-7.0, y), 13.0).set("text-anchor", "end").text(rank + 1);
    }
}

//! A maze on paper, and its solution on another sheet.

use gambol_base::{Error, say};
use gambol_board::roll::Side;
use gambol_board::roll::maze::{Layout, STAR, WALL};

use crate::roll::frame::{FAINT, Frame, INK, fitting};
use crate::svg;

/// The longest side of a maze on a sheet.
const MAX_SIDE: u32 = 100;
/// Pixels: the width of the grid on an A4 or Letter page, the least and the largest cell, the
/// margin, and a line of text.
const GRID: f64 = 640.0;
const CELL: (f64, f64) = (24.0, 108.0);
const MARGIN: f64 = 48.0;
const LINE: f64 = 24.0;
/// The solution's arrows stand in groups, so many to a line.
const GROUP: usize = 5;
const GROUPS: usize = 6;

pub(super) fn puzzle(layout: &Layout) -> Result<String, Error> {
    let [top, front, right] =
        [Side::Top, Side::Front, Side::Right].map(|side| layout.start().1.on(side));
    let rules = [
        say!("maze-sheet-put", top, front, right),
        say!("maze-sheet-tip"),
        say!("maze-sheet-star"),
    ];
    sheet(layout, layout.name(), &rules.map(String::from), None)
}

pub(super) fn solution(layout: &Layout, path: &[[u32; 2]]) -> Result<String, Error> {
    let arrow = |pair: &[[u32; 2]]| match (pair[0], pair[1]) {
        ([from, _], [to, _]) if to < from => '↑',
        ([_, from], [_, to]) if to > from => '→',
        ([_, from], [_, to]) if to < from => '←',
        _ => '↓',
    };
    let arrows: Vec<char> = path.windows(2).map(arrow).collect();
    let groups: Vec<String> = arrows.chunks(GROUP).map(String::from_iter).collect();
    let lines: Vec<String> = groups.chunks(GROUPS).map(|line| line.join("\u{2003}")).collect();
    let title = match arrows.len() {
        0 => say!("maze-sheet-no-solution", name = layout.name()),
        rolls => say!("maze-sheet-solution", name = layout.name(), rolls),
    };
    sheet(layout, &title.to_string(), &lines, Some(path))
}

fn place([row, column]: [u32; 2]) -> (u32, u32) {
    (column - 1, row - 1)
}

/// The title, the grid and some lines below it. With a path, the numbers leave room for it.
fn sheet(
    layout: &Layout,
    title: &str,
    lines: &[String],
    path: Option<&[[u32; 2]]>,
) -> Result<String, Error> {
    let (rows, columns) = (layout.grid().count(), layout.grid().next().map_or(0, <[i8]>::len));
    let side = rows.max(columns) as u32;
    if side > MAX_SIDE {
        let reason = say!("maze-sheet-too-large", most = MAX_SIDE);
        return Err(Error::invalid("maze_too_large", reason).field("output"));
    }
    let cell = (GRID / f64::from(side)).floor().clamp(CELL.0, CELL.1);
    let (across, down) = (cell * columns as f64, cell * rows as f64);
    let width = across.max(GRID) + 2.0 * MARGIN;
    let frame = Frame { left: (width - across) / 2.0, top: 2.0 * MARGIN, cell };
    let below = frame.top + down + MARGIN;
    let (offset, scale, colour) =
        if path.is_some() { (0.14, 0.17, FAINT) } else { (0.5, 0.5, INK) };
    Ok(svg::picture((width, below + LINE * lines.len() as f64 + MARGIN / 2.0), title, |page| {
        page.label((width / 2.0, MARGIN), fitting(title, width - MARGIN, 26.0))
            .fill(INK)
            .text(title);
        for (at, line) in lines.iter().enumerate() {
            let pixels = fitting(line, 1.15 * width, 16.0);
            page.label((width / 2.0, below + LINE * at as f64), pixels).fill(INK).text(line);
        }
        for (index, &number) in layout.grid().flatten().enumerate() {
            let at = ((index % columns) as u32, (index / columns) as u32);
            let fill = if number == WALL { "#3a3f47" } else { "none" };
            page.rect(frame.point(at, 0.0, 0.0), (cell, cell)).fill(fill).stroke(INK);
            if number != WALL {
                let label = page.label(frame.point(at, offset, offset), scale * cell);
                label.fill(colour).text(if number == STAR {
                    "★".into()
                } else {
                    number.to_string()
                });
            }
        }
        frame.outline(page, place(layout.start().0), false);
        let cells: Vec<_> = path.unwrap_or_default().iter().copied().map(place).collect();
        frame.trail(page, &cells, &(0..cells.len() as u64).collect::<Vec<_>>());
    }))
}

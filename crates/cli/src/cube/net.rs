//! The unfolded cube on a terminal. With or without colours, it can be pasted back as a position.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use crate::console::Console;

const FACES: &str = "URFDLB";
/// The initials of the usual colours of those faces.
const INITIALS: &str = "wrgyob";
/// Those colours, each with one that can be read on it.
const COLOURS: [(u8, u8); 6] = [(231, 16), (160, 231), (34, 16), (226, 16), (208, 16), (26, 231)];
/// For a sticker that does not matter.
const GREY: (u8, u8) = (242, 231);
/// The faces in each band of the net, from its second column or its first.
const BANDS: [(usize, &[usize]); 3] = [(1, &[0]), (0, &[4, 2, 1, 5]), (1, &[3])];

/// `colours` are the user's own symbols for the centres, which stand in for the faces' letters.
pub fn write(
    console: &Console,
    out: &mut dyn Write,
    facelets: &str,
    colours: Option<&str>,
) -> io::Result<()> {
    let letters: Vec<char> = facelets.chars().collect();
    let symbols: Vec<char> =
        colours.unwrap_or_default().chars().filter(|c| !c.is_control()).collect();
    let initial = |symbol: &char| INITIALS.find(symbol.to_ascii_lowercase());
    let own_colours = symbols.iter().filter_map(initial).count() == 6;
    let sticker = |index: usize| {
        let letter = letters[index];
        let side = (0..6).find(|side| letter != '?' && letters[9 * side + 4] == letter);
        let symbol = side.and_then(|side| symbols.get(side)).unwrap_or(&letter);
        let colour = if own_colours { initial(symbol) } else { FACES.find(letter) };
        let (paper, ink) = colour.map_or(GREY, |colour| COLOURS[colour]);
        let style = console.paint(
            Style::new()
                .bg_color(Some(Ansi256Color(paper).into()))
                .fg_color(Some(Ansi256Color(ink).into())),
        );
        format!("{style} {symbol} {style:#}")
    };
    for (indent, faces) in BANDS {
        for row in 0..3 {
            let strips = faces
                .iter()
                .map(|face| (0..3).map(|column| sticker(9 * face + 3 * row + column)).collect());
            writeln!(
                out,
                "{}{}",
                " ".repeat(10 * indent),
                strips.collect::<Vec<String>>().join(" ").trim_end()
            )?;
        }
    }
    writeln!(out)
}

//! Reads 54 stickers.

use super::colours::Colours;
use super::layout::{Cell, FaceOrder, arranged, cells, is_separator, labelled, unfolded};
use super::parsed::{Form, Position};
use super::{faults, repair};
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::model::stickers::assemble;
use crate::model::turn::Face;
use crate::notation::alg::{self, is_move};
use crate::notation::misread::Misread;

/// Whether the text is meant as stickers, counted rightly or not.
pub(super) fn fits(text: &str) -> bool {
    let symbols = || text.chars().filter(|&c| !is_separator(c));
    let count = symbols().count();
    if count < 9 {
        return false;
    }
    let words = || text.split(is_separator).filter(|word| !word.is_empty());
    if symbols().all(|c| c.is_ascii_digit()) {
        return true;
    }
    if symbols().all(char::is_alphabetic) && (count == 54 || symbols().all(|c| c.is_ascii())) {
        return !words().all(is_move)
            || are_spaced_stickers(&symbols().take(200).collect::<Vec<_>>());
    }
    // About the right number of about six symbols, which make no moves: a slip such as 0 for O, or coloured squares.
    let few_symbols = || {
        let mut distinct: Vec<char> = symbols().collect();
        distinct.sort_unstable();
        distinct.dedup();
        distinct.len() <= 8 && !distinct.iter().any(|&c| "'()[]^".contains(c))
    };
    let few_moves = || 2 * words().filter(|word| is_move(word)).count() < words().count();
    labelled(text).is_some()
        || ((50..=58).contains(&count) && few_symbols() && few_moves() && alg::read(text).is_err())
}

/// Whether letters that are each a move have six colours about as evenly as a cube's stickers do.
fn are_spaced_stickers(letters: &[char]) -> bool {
    let plain = |letter: &char| letter.to_ascii_uppercase();
    let count = |one| letters.iter().filter(|other| plain(other) == plain(one)).count();
    match letters.len() {
        50..=58 => {
            letters.iter().filter(|letter| (7..=11).contains(&count(letter))).count()
                >= letters.len() - 2
        }
        // Those of another cube, unless no letter comes twice running, as in any scramble.
        24 | 96 | 150 => {
            letters.iter().all(|letter| 6 * count(letter) == letters.len())
                && letters.windows(2).any(|pair| pair[0] == pair[1])
        }
        _ => false,
    }
}

/// The stickers as typed, and the order of their faces.
pub(super) fn lay_out(
    text: &str,
    asked: Option<FaceOrder>,
) -> Result<(FaceOrder, Vec<Cell>), Misread> {
    let labelled = labelled(text);
    if let Some((_, cells)) = &labelled {
        faults::check_labelled_counts(text, cells)?;
    }
    let layout = labelled.or_else(|| Some((Face::ALL, unfolded(text)?)));
    Ok(layout.unwrap_or_else(|| (asked.unwrap_or(Face::ALL), cells(text, 0).collect())))
}

/// More than six symbols may be six in mixed case, or with letters of the same shape from another alphabet.
fn plain_symbols(cells: &[Cell]) -> Vec<char> {
    let typed: Vec<char> = cells.iter().map(|cell| cell.symbol).collect();
    let mut kinds: Vec<(char, usize)> = Vec::new();
    for &symbol in typed.iter().take(60) {
        match kinds.iter_mut().find(|(kind, _)| *kind == symbol) {
            Some((_, count)) => *count += 1,
            None => kinds.push((symbol, 1)),
        }
    }
    kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let common: Vec<char> = kinds.iter().take(6).map(|&(kind, _)| kind).collect();
    let fold = |c: char| gambol_base::text::fold(c.to_lowercase().next().unwrap_or(c));
    let mut plain = typed;
    if kinds.len() > 6 {
        let case_matters = (1..6).any(|i| common[..i].iter().any(|&c| fold(c) == fold(common[i])))
            && kinds[5].1 >= 8;
        for symbol in plain.iter_mut().filter(|symbol| !(case_matters && common.contains(symbol))) {
            *symbol = kinds
                .iter()
                .map(|&(kind, _)| kind)
                .find(|&kind| fold(kind) == fold(*symbol))
                .unwrap_or(*symbol);
        }
    }
    plain
}

pub(super) fn read(text: &str, asked: Option<FaceOrder>) -> Result<Position, Misread> {
    let (order, cells) = lay_out(text, asked)?;
    let typed = plain_symbols(&cells);
    if typed.len() != 54 {
        return Err(faults::miscounted(text, &cells, repair::recount(&typed, order)));
    }
    let symbols = arranged(&typed, order);
    let colours = Colours::of(&symbols);
    let Some((colours, pieces)) =
        colours.and_then(|colours| Some((colours, assemble(&colours.paint(&symbols))?)))
    else {
        let error = faults::of_symbols(&symbols, &arranged(&cells, order));
        return Err(faults::with_advice(error, text, &cells, repair::mend(&typed, order)));
    };
    let repair = if pieces.is_solvable() { None } else { repair::rearrange(&typed, order) };
    let cube = Cube::new(&pieces, colours.lettered().unwrap_or(Orientation::HOME));
    Ok(Position { colours: Some(colours), repair, ..Position::of_cube(cube, Form::Stickers) })
}

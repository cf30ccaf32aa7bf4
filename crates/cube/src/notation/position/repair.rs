//! Looks for the small slip that would turn mistyped stickers into a solvable cube.
//!
//! Only one string in very many is a solvable cube, so a slip that gives one is almost surely the slip that was made.

use gambol_base::{Sentence, say};

use super::colours::Colours;
use super::layout::{FaceOrder, arranged, face_order, folded};
use super::plainly::{self, Palette};

use crate::model::stickers::assemble;
use crate::model::turn::Face;

/// Orders that other programs use, tried first because a nearly solved cube fits several.
const USUAL_ORDERS: [&str; 8] =
    ["URFDLB", "ULFRBD", "UDFBLR", "UDLRFB", "UFRBLD", "FRBLUD", "FBUDLR", "FRUDLB"];

/// A suggestion. It is never applied.
#[derive(Clone, Debug)]
pub struct Repair {
    pub advice: Sentence,
    /// The mended string, to be read with the same face order as the mistyped one.
    pub stickers: String,
    /// The typed sticker at fault, if it is one in particular.
    pub(super) at: Option<usize>,
}

/// A slip, and the string without it.
struct Guess {
    slip: Sentence,
    typed: Vec<char>,
    at: Option<usize>,
}

fn is_solvable(typed: &[char], order: FaceOrder) -> bool {
    let symbols = arranged(typed, order);
    let pieces = Colours::of(&symbols).and_then(|colours| assemble(&colours.paint(&symbols)));
    pieces.is_some_and(|pieces| pieces.is_solvable())
}

/// The first guess, with a warning if others lead to other cubes.
fn best(guesses: impl IntoIterator<Item = Guess>) -> Option<Repair> {
    let mut guesses = guesses.into_iter();
    let Guess { slip, typed, at } = guesses.next()?;
    let advice = if guesses.any(|other| other.typed != typed) {
        say!("cube-repair-possible", slip)
    } else {
        say!("cube-repair-likely", slip)
    };
    Some(Repair { advice, stickers: typed.into_iter().collect(), at })
}

/// The sticker that was typed at `index`.
fn describe(index: usize, order: FaceOrder) -> Sentence {
    plainly::sticker(order[index / 9], index % 9)
}

/// The symbols that occur just eight times, and so lack a sticker.
fn scarce(typed: &[char]) -> Vec<char> {
    let mut symbols: Vec<char> = typed.iter().copied().filter(|&c| count(typed, c) == 8).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

fn count(typed: &[char], symbol: char) -> usize {
    typed.iter().filter(|&&c| c == symbol).count()
}

/// For 53 or 55 stickers: the one that was dropped or doubled.
pub(super) fn recount(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let (mut guesses, palette) = (Vec::new(), Palette::of(typed));
    match typed.len() {
        53 => {
            for (symbol, index) in scarce(typed)
                .into_iter()
                .flat_map(|symbol| (0..54).map(move |index| (symbol, index)))
            {
                let slip = say!(
                    "cube-slip-missing",
                    sticker = describe(index, order),
                    colour = palette.colour(symbol)
                );
                guesses.push(Guess {
                    slip,
                    typed: [&typed[..index], &[symbol], &typed[index..]].concat(),
                    at: Some(index.min(52)),
                });
            }
        }
        55 => {
            for index in 0..55 {
                let slip =
                    say!("cube-slip-extra", n = index + 1, colour = palette.colour(typed[index]));
                guesses.push(Guess {
                    slip,
                    typed: [&typed[..index], &typed[index + 1..]].concat(),
                    at: Some(index),
                });
            }
        }
        _ => {}
    }
    best(guesses.into_iter().filter(|guess| is_solvable(&guess.typed, order)))
}

/// For 54 stickers that are no cube: the smallest kind of slip that explains them.
pub(super) fn mend(typed: &[char], order: FaceOrder) -> Option<Repair> {
    if typed.iter().any(|&symbol| count(typed, symbol) != 9) {
        return one_wrong(typed, order);
    }
    two_swapped(typed, order).or_else(|| rearrange(typed, order))
}

/// The slips that keep each row of a face together. Unlike a swap, they can be told from a cube that was put together wrongly.
pub(super) fn rearrange(typed: &[char], order: FaceOrder) -> Option<Repair> {
    net_by_rows(typed, order)
        .or_else(|| faces_turned(typed, order, 1))
        .or_else(|| faces_reordered(typed, order))
        .or_else(|| faces_turned(typed, order, 2))
}

/// Two opposite faces in each other's places look just the same, so this is only for a camera.
pub(super) fn faces_mirrored(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let mended: Vec<char> = typed.chunks(3).flat_map(|row| row.iter().rev()).copied().collect();
    let advice = || say!("cube-repair-mirrored");
    is_solvable(&mended, order).then(|| in_order(advice(), &arranged(&mended, order), order))
}

fn net_by_rows(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let symbols = folded(typed);
    is_solvable(&symbols, Face::ALL).then(|| in_order(say!("cube-repair-net"), &symbols, order))
}

/// The repair that gives these stickers, which are in the order URFDLB.
fn in_order(advice: Sentence, symbols: &[char; 54], order: FaceOrder) -> Repair {
    let stickers = order.into_iter().flat_map(|face| &symbols[9 * face as usize..][..9]).collect();
    Repair { advice, stickers, at: None }
}

fn one_wrong(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let [symbol] = scarce(typed)[..] else { return None };
    best((0..54).filter_map(|index| {
        let mut mended = typed.to_vec();
        mended[index] = symbol;
        is_solvable(&mended, order).then(|| Guess {
            slip: say!(
                "cube-slip-wrong",
                sticker = describe(index, order),
                colour = Palette::of(typed).colour(symbol)
            ),
            typed: mended,
            at: Some(index),
        })
    }))
}

fn two_swapped(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let pairs = (0..54).flat_map(|first| (first + 1..54).map(move |second| (first, second)));
    best(pairs.filter_map(|(first, second)| {
        let mut mended = typed.to_vec();
        mended.swap(first, second);
        is_solvable(&mended, order).then(|| Guess {
            slip: say!(
                "cube-slip-swapped",
                first = describe(first, order),
                second = describe(second, order)
            ),
            typed: mended,
            at: Some(first),
        })
    }))
}

/// Just `faces` faces were read with the wrong side up.
fn faces_turned(typed: &[char], order: FaceOrder, faces: usize) -> Option<Repair> {
    let all_angles = (0..1 << 12)
        .map(|bits: usize| std::array::from_fn::<usize, 6, _>(|slot| bits >> (2 * slot) & 3));
    let chosen =
        all_angles.filter(|angles| angles.iter().filter(|&&angle| angle != 0).count() == faces);
    best(chosen.filter_map(|angles| {
        let source = |index: usize| {
            (0..angles[index / 9]).fold(index % 9, |at, _| 3 * (2 - at % 3) + at / 3)
        };
        let mended: Vec<char> =
            (0..54).map(|index| typed[index - index % 9 + source(index)]).collect();
        is_solvable(&mended, order).then(|| {
            let turned = order.iter().zip(angles).filter(|&(_, angle)| angle != 0);
            let slips = turned
                .map(|(face, quarters)| say!("cube-slip-turned", face = face.letter(), quarters));
            let slip = slips.reduce(|most, last| say!("list-and", most, last));
            Guess { slip: slip.expect("a face is turned"), typed: mended, at: None }
        })
    }))
}

fn faces_reordered(typed: &[char], order: FaceOrder) -> Option<Repair> {
    let usual = USUAL_ORDERS.into_iter().filter_map(|text| face_order(text).ok());
    let every = (0..720).map(|rank: usize| {
        let (mut faces, mut rank) = (Face::ALL, rank);
        for slot in 0..6 {
            faces.swap(slot, slot + rank % (6 - slot));
            rank /= 6 - slot;
        }
        faces
    });
    let other = usual.chain(every).find(|&other| is_solvable(typed, other))?;
    let letters: String = other.into_iter().map(Face::letter).collect();
    let advice = say!("cube-repair-order", letters);
    Some(in_order(advice, &arranged(typed, other), order))
}

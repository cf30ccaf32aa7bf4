//! Reads 54 stickers of which some are `?`, as one cube that has the others and a mask.
//!
//! The cubes that fit must be one class of a mask. So two stickers name a piece, the pieces that
//! show one sticker of a colour must be all the unnamed ones of that colour, and the rest are ignored.

use std::array;
use std::cmp::Reverse;

use gambol_base::{say, text};

use super::colours::Colours;
use super::facelets::lay_out;
use super::layout::{Cell, FaceOrder, arranged, cells};
use super::parsed::{Form, Position};
use crate::group::Mask;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::{Place, names};
use crate::model::stickers::Painting;
use crate::model::turn::Face;
use crate::notation::alg::is_move;
use crate::notation::misread::{Misread, quoted};

/// The symbols whose places on a cube are known without its centres, in the order URFDLB.
const ALPHABETS: [[char; 6]; 2] = [['U', 'R', 'F', 'D', 'L', 'B'], ['W', 'R', 'G', 'Y', 'O', 'B']];

/// Whether it has about as many symbols as a cube has stickers, and about as few kinds.
pub(super) fn is_about_a_cube(text: &str) -> bool {
    let mut symbols: Vec<char> = cells(text, 0).map(|cell| plain(cell.symbol)).take(67).collect();
    let count = symbols.len() - 2 * text.matches(':').count().min(6).min(symbols.len() / 2);
    symbols.sort_unstable();
    symbols.dedup();
    (50..=58).contains(&count) && symbols.len() <= 14 && !text.contains(['\'', '(', '['])
}

/// Whether the text is meant as stickers with `?`, counted rightly or not.
pub(super) fn fits(text: &str) -> bool {
    let is_row = |word: &str| word.contains('?') && word.chars().count() >= 20;
    let moves = text::words(text).filter(|word| word.len() > 1 && is_move(word)).count();
    text.contains('?')
        && moves < 3
        && (is_about_a_cube(text)
            || text.matches('?').count() >= 9
            || text::words(text).any(is_row))
}

fn plain(symbol: char) -> char {
    symbol.to_uppercase().next().unwrap_or(symbol)
}

fn refuse(reason: impl Into<gambol_base::Sentence>) -> Misread {
    Misread::new("bad_pattern", reason)
}

/// The symbol of each side's colour. One that nothing tells is on no sticker.
fn colours(stickers: &[Cell; 54]) -> Result<Colours, Misread> {
    let centres: [Cell; 6] = array::from_fn(|side| stickers[9 * side + 4]);
    let own = centres.map(|centre| centre.symbol);
    if let Some(side) = (1..6).find(|&side| own[side] != '?' && own[..side].contains(&own[side])) {
        let reason = say!("cube-pattern-centres", symbol = quoted(own[side]));
        return Err(refuse(reason).at(centres[side].span()));
    }
    let stranger = |known: &[char; 6]| {
        stickers.iter().find(|cell| cell.symbol != '?' && !known.contains(&cell.symbol))
    };
    let alphabets = ALPHABETS.iter().filter(|alphabet| stranger(alphabet).is_none());
    let held = alphabets.flat_map(|alphabet| {
        let ways = std::iter::once(Orientation::HOME).chain(Orientation::all());
        ways.map(|way| Face::ALL.map(|side| alphabet[way.centre_at(side) as usize]))
    });
    let fitting = held.filter(|way| (0..6).all(|side| own[side] == '?' || own[side] == way[side]));
    let at_home =
        |way: &[char; 6]| (0..54).filter(|&at| stickers[at].symbol == way[at / 9]).count();
    match (fitting.min_by_key(|way| Reverse(at_home(way))), stranger(&own)) {
        (Some(way), _) => Ok(Colours(way)),
        (None, None) => Ok(Colours(own)),
        (None, Some(cell)) => {
            Err(refuse(say!("cube-pattern-colour", symbol = quoted(cell.symbol)))
                .help(say!("cube-pattern-colour-help"))
                .at(cell.span()))
        }
    }
}

/// The pieces that could show these stickers at a place, each with its orientation there.
fn candidates(painting: &Painting, place: Place) -> Vec<(Place, u8)> {
    let sides = place.sides();
    let fits = |&(piece, turned): &(Place, u8)| {
        (0..sides).zip(piece.faces()).all(|(side, &colour)| {
            let sticker = place.stickers()[usize::from((side + turned) % sides)];
            painting[sticker].is_none_or(|shown| shown == colour)
        })
    };
    let pieces = Place::all().filter(|piece| piece.sides() == sides);
    pieces.flat_map(|piece| (0..sides).map(move |turned| (piece, turned))).filter(fits).collect()
}

/// The places that show the same, and the sticker by which the first of them does.
struct Group {
    places: Vec<Place>,
    sticker: usize,
}

fn groups(painting: &Painting) -> Vec<Group> {
    let shown =
        |place: Place| place.stickers().iter().copied().filter(|&at| painting[at].is_some());
    let mut groups: Vec<Group> = Vec::new();
    for place in Place::all() {
        let Some(sticker) = shown(place).next() else { continue };
        let is_like = |group: &&mut Group| {
            [place, group.places[0]].map(|it| (it.sides(), shown(it).count()))
                == [(place.sides(), 1); 2]
                && painting[group.sticker] == painting[sticker]
        };
        match groups.iter_mut().find(is_like) {
            Some(group) => group.places.push(place),
            None => groups.push(Group { places: vec![place], sticker }),
        }
    }
    groups
}

/// Gives each group its pieces, as soon as no others are left for it.
fn assemble(painting: &Painting, stickers: &[Cell; 54]) -> Result<(Cubies, Mask), Misread> {
    let (mut open, mut mask) = (groups(painting), Mask::default().ignoring(Place::all()));
    let (mut cubies, mut empty) = (Cubies::SOLVED, Place::all().collect::<Vec<_>>());
    while !open.is_empty() {
        let left = |place: Place| {
            let mut fitting = candidates(painting, place);
            fitting.retain(|&(piece, _)| !mask.counts(piece));
            fitting
        };
        let settled = open.iter().position(|it| left(it.places[0]).len() <= it.places.len());
        let Group { places, sticker } = open.remove(settled.unwrap_or(0));
        let (mut pieces, cell) = (left(places[0]), stickers[sticker]);
        if pieces.len() != places.len() {
            let (symbol, listed) = (quoted(cell.symbol), text::listed(&names(&places)));
            let options = text::either(&pieces.iter().map(|it| it.0.name()).collect::<Vec<_>>());
            let error = if settled.is_none() {
                Misread::new(
                    "ambiguous_pattern",
                    say!("cube-pattern-unsure", symbol, places = listed, options),
                )
                .help(say!("cube-pattern-unsure-help"))
            } else if candidates(painting, places[0]).is_empty() {
                refuse(say!("cube-pattern-no-piece", place = listed))
            } else {
                refuse(say!("cube-pattern-too-many", places = listed))
            };
            return Err(error.pieces(names(&places)).at(cell.span()));
        }
        let colour = painting[sticker].expect("it is shown");
        let marked: Vec<_> =
            pieces.iter().map(|&(it, _)| (it, it.side_on(colour).expect("it fits"))).collect();
        // Pieces that can be at home are, so that a solved pattern gives the solved cube.
        pieces.sort_by_key(|&(piece, _)| !places.contains(&piece));
        for (piece, _) in pieces {
            let free = places.iter().copied().filter(|place| empty.contains(place));
            let place = free.min_by_key(|&place| place != piece).expect("one for each");
            let turned = left(place).into_iter().find(|it| it.0 == piece).expect("it fits").1;
            place.put(&mut cubies, piece, turned);
            empty.retain(|&it| it != place);
        }
        mask = mask.marked_alike(&marked);
    }
    let mut ignored: Vec<Place> = Place::all().filter(|&piece| !mask.counts(piece)).collect();
    ignored.sort_by_key(|piece| !empty.contains(piece));
    for piece in ignored {
        let free = (0..empty.len()).filter(|&at| empty[at].sides() == piece.sides());
        let at = free.min_by_key(|&at| empty[at] != piece).expect("one for each");
        empty.remove(at).put(&mut cubies, piece, 0);
    }
    Ok((mask.mended(&cubies).unwrap_or(cubies), mask))
}

pub(super) fn read(text: &str, asked: Option<FaceOrder>) -> Result<(Position, Mask), Misread> {
    let (order, cells) = lay_out(text, asked)?;
    if cells.len() != 54 {
        let reason = say!("cube-pattern-count", n = cells.len());
        return Err(Misread::new("sticker_count", reason).at(text::span(text, text::trim(text))));
    }
    let mut stickers = arranged(&cells, order);
    // Centres such as `b` and `B` show that case matters.
    let centre = |side: usize| stickers[9 * side + 4].symbol;
    let is_twin = |one, other| one != other && plain(one) == plain(other);
    if !(0..6).any(|side| (0..side).any(|other| is_twin(centre(side), centre(other)))) {
        let same = |cell: &Cell| {
            Some(plain(cell.symbol)).filter(|it| it.len_utf8() == cell.symbol.len_utf8())
        };
        stickers = stickers.map(|cell| Cell { symbol: same(&cell).unwrap_or(cell.symbol), ..cell });
    }
    let colours = colours(&stickers)?;
    let painting = stickers.map(|cell| colours.side_of(cell.symbol).filter(|_| cell.symbol != '?'));
    let (cubies, mut mask) = assemble(&painting, &stickers)?;
    let axes: Vec<usize> =
        (0..3).filter(|axis| [4, 31].iter().any(|at| painting[9 * axis + at].is_some())).collect();
    if axes.len() < 2 {
        mask.centres = axes.first().map_or(0, |axis| 0b1001 << axis);
    }
    let cube = Cube::new(&cubies, colours.lettered().unwrap_or(Orientation::HOME));
    let colours = Some(colours).filter(|colours| !colours.0.contains(&'?'));
    Ok((Position { colours, ..Position::of_cube(cube, Form::Stickers) }, mask))
}

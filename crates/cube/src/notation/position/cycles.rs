//! Reads signed cycles: of the article's numbers, spaced or compact, or of piece names.

use std::ops::Range;

use gambol_base::say;

use crate::model::cubies::Cubies;
use crate::model::place::{Place, faces_named};
use crate::notation::cursor::{Cursor, RAISED_DIGITS, is_minus};
use crate::notation::misread::Misread;

/// How cycles that follow each other are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// They make up one position, so a piece that is named twice is a slip.
    Disjoint,
    /// They are multiplied from left to right, as on a page, where spaces mean little.
    Product,
}

/// A pair of brackets and what they hold. Nothing is yet known to be a piece.
struct Bracket<'a> {
    square: bool,
    items: Vec<Item<'a>>,
    /// Something sets two items apart, so a run of digits is one number.
    spaced: bool,
    commas: usize,
}

/// A run of digits or of letters.
struct Item<'a> {
    text: &'a str,
    start: usize,
    sign: Option<Sign>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Plus,
    Minus,
}

/// A place in a cycle: the sticker that is followed, and how much more the step from it turns the piece.
struct Step {
    place: Place,
    side: u8,
    turn: u8,
    span: Range<usize>,
}

impl Item<'_> {
    fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Whether the text is meant as cycles, rightly written or not.
pub fn fits(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix(['(', '[']) else { return false };
    // No word of moves opens a bracket with a number, unless it counts layers.
    if inside.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        return !crate::notation::alg::begins_with_layers(inside.trim_start());
    }
    let Ok(brackets) = brackets(text) else { return false };
    let is_piece = |item: &Item| item.is_number() || Place::parse(item.text).is_some();
    let items = || brackets.iter().flat_map(|bracket| &bracket.items);
    // `[RU, UF]` is a commutator, and `(RU)` two moves.
    let is_cycle =
        |bracket: &Bracket| bracket.items.len() > 1 && !(bracket.square && bracket.commas == 1);
    let signed_name = |item: &Item| item.sign.is_some() && faces_named(item.text).is_some();
    items().any(signed_name)
        || (items().all(is_piece)
            && (brackets.iter().any(is_cycle) || items().any(Item::is_number)))
}

pub fn read(text: &str, kind: Kind) -> Result<Cubies, Misread> {
    let mut product = Cubies::SOLVED;
    let mut used: Vec<Place> = Vec::new();
    for mut bracket in brackets(text)? {
        if kind == Kind::Product {
            used.clear();
            let most = if bracket.square { 12 } else { 8 };
            let is_run = |item: &Item| {
                item.is_number() && !item.text.parse().is_ok_and(|number: u8| number <= most)
            };
            bracket.spaced &= !bracket.items.iter().any(is_run);
        }
        let (mut pieces, mut steps) = (Cubies::SOLVED, Vec::<Step>::new());
        for item in split_digits(&bracket) {
            let step = if item.is_number() { numbered(&item, &bracket)? } else { named(&item)? };
            let (place, kind) = (step.place, step.place.kind());
            if used.contains(&place) {
                let reason =
                    say!("cube-named-twice", kind, number = place.number(), name = place.name());
                let error =
                    Misread::new("repeated_piece", reason).pieces(vec![place.name()]).at(step.span);
                return Err(if item.is_number() {
                    with_digits_hint(error, &bracket)
                } else {
                    error.help(say!("cube-named-twice-help"))
                });
            }
            if steps.first().is_some_and(|first| first.place.kind() != kind) {
                let reason = say!("cube-mixed-cycle");
                return Err(Misread::new("mixed_cycle", reason)
                    .help(say!("cube-mixed-cycle-help"))
                    .at(step.span));
            }
            used.push(place);
            steps.push(step);
        }
        for (from, to) in steps.iter().zip(steps.iter().cycle().skip(1)) {
            to.place.put(
                &mut pieces,
                from.place,
                to.side + from.turn + from.place.sides() - from.side,
            );
        }
        product = product.then(&pieces);
    }
    Ok(product)
}

/// Without spaces each digit is a piece, but for `[10-]`, `[11-]` and `[12-]`.
fn split_digits<'a>(bracket: &'a Bracket<'a>) -> impl Iterator<Item = Item<'a>> {
    let one_edge = matches!(
        bracket.items[..],
        [Item { text: "10" | "11" | "12", sign: Some(Sign::Minus), .. }]
    );
    let compact = !(bracket.spaced || bracket.square && one_edge);
    bracket.items.iter().flat_map(move |item| {
        let width = if compact && item.is_number() { 1 } else { item.text.len() };
        (0..item.text.len()).step_by(width).map(move |at| Item {
            text: &item.text[at..at + width],
            start: item.start + at,
            sign: item.sign.filter(|_| at + width == item.text.len()),
        })
    })
}

fn with_digits_hint(error: Misread, bracket: &Bracket) -> Misread {
    if bracket.square && !bracket.spaced && bracket.items.iter().any(|item| item.text.len() > 1) {
        return error.help(say!("cube-edge-digits-help"));
    }
    error
}

fn numbered(item: &Item, bracket: &Bracket) -> Result<Step, Misread> {
    let number = item.text.parse().unwrap_or(0);
    let place =
        if bracket.square { Place::edge_numbered(number) } else { Place::corner_numbered(number) };
    let Some(place) = place else {
        let shown = gambol_base::text::shorten(item.text, 12);
        let reason = if bracket.square {
            say!("cube-no-edge", shown)
        } else {
            say!("cube-no-corner", shown)
        };
        return Err(with_digits_hint(
            Misread::new("unknown_piece", reason).at(item.span()),
            bracket,
        ));
    };
    let turn = match item.sign {
        Some(Sign::Minus) => place.sides() - 1,
        Some(Sign::Plus) if place.is_corner() => 1,
        _ => 0,
    };
    Ok(Step { place, side: place.marked_side(), turn, span: item.span() })
}

fn named(item: &Item) -> Result<Step, Misread> {
    let faces = faces_named(item.text).unwrap_or_default();
    let Some((place, side)) =
        Place::between(&faces).and_then(|place| Some((place, place.side_on(faces[0])?)))
    else {
        let reason = say!("cube-no-such-piece");
        return Err(Misread::new("unknown_piece", reason).at(item.span()));
    };
    // Cubers mark a flipped edge with either sign.
    let turn = match item.sign {
        Some(Sign::Minus) => place.sides() - 1,
        Some(Sign::Plus) => 1,
        None => 0,
    };
    Ok(Step { place, side, turn, span: item.span() })
}

fn brackets(text: &str) -> Result<Vec<Bracket<'_>>, Misread> {
    let mut cursor = Cursor::new(text);
    let mut brackets = Vec::new();
    loop {
        cursor.take_while(|c| c.is_whitespace() || "·⋅•*.,;".contains(c));
        match cursor.peek() {
            None => return Ok(brackets),
            Some('(' | '[') => brackets.push(bracket(&mut cursor)?),
            Some(_) => {
                return Err(cursor
                    .error_here("bad_cycle", say!("cube-outside-cycles"))
                    .help(say!("cube-outside-cycles-help")));
            }
        }
    }
}

fn bracket<'a>(cursor: &mut Cursor<'a>) -> Result<Bracket<'a>, Misread> {
    let opened = cursor.clone();
    let square = cursor.bump() == Some('[');
    let closer = if square { ']' } else { ')' };
    let mut bracket = Bracket { square, items: Vec::new(), spaced: false, commas: 0 };
    // A scan pulls the next digit into a sign's exponent, as in `2^{-7}`.
    let mut is_raised = false;
    loop {
        let gap = cursor.take_while(|c| c.is_whitespace() || c == ',');
        bracket.commas += gap.matches(',').count();
        let start = cursor.offset();
        let text = match cursor.peek() {
            Some(next) if next == closer && !is_raised => {
                cursor.bump();
                return Ok(bracket);
            }
            Some('0'..='9') => cursor.take_while(|c| c.is_ascii_digit()),
            Some(next)
                if let Some(at) = RAISED_DIGITS.iter().position(|&it| it == next)
                    && bracket.items.last().is_some_and(|last| last.sign.is_some()) =>
            {
                cursor.bump();
                &"0123456789"[at..=at]
            }
            Some('A'..='Z' | 'a'..='z') => cursor.take_while(|c| c.is_ascii_alphabetic()),
            None | Some('(' | '[') => {
                return Err(opened
                    .error_here("open_bracket", say!("cube-open-cycle"))
                    .help(say!("cube-add-bracket", closer)));
            }
            Some(')' | ']') => {
                return Err(
                    cursor.error_here("unmatched_bracket", say!("cube-cycle-bracket", closer))
                );
            }
            Some(_) => return Err(cursor.error_here("bad_cycle", say!("cube-bad-cycle"))),
        };
        bracket.spaced |= !gap.is_empty() && !bracket.items.is_empty();
        is_raised = is_raised && !cursor.eat('}');
        bracket.items.push(Item { text, start, sign: sign(cursor, &mut is_raised) });
        // In `(RU-1)` the minus belongs to a power.
        if !text.starts_with(|c: char| c.is_ascii_digit())
            && cursor.peek().is_some_and(|c| c.is_ascii_digit())
        {
            return Err(cursor.error_here("bad_cycle", say!("cube-name-with-number")));
        }
    }
}

/// `+`, `-`, `⁻`, `^+` or `^{-}`. After a space, a sign that touches the next number is not this one's.
/// `is_raised` tells whether the cursor is within braces.
fn sign(cursor: &mut Cursor, is_raised: &mut bool) -> Option<Sign> {
    let mut ahead = cursor.clone();
    let apart = !ahead.take_while(char::is_whitespace).is_empty();
    let braced = ahead.eat('^') && ahead.eat('{');
    let sign = match ahead.bump()? {
        '+' | '⁺' => Sign::Plus,
        other if is_minus(other) => Sign::Minus,
        _ => return None,
    };
    let is_open = (braced || *is_raised) && !ahead.eat('}');
    let touches = ahead.peek().is_some_and(char::is_alphanumeric);
    if (is_open && !touches) || (apart && touches && !braced) {
        return None;
    }
    (*cursor, *is_raised) = (ahead, is_open);
    Some(sign)
}

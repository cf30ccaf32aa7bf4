//! The text of a scan: 54 colours as `#rrggbb` or as numbers, however a program printed them.
//!
//! JSON, Python's and numpy's lists, CSS and CSV differ only in what stands between the colours.

use std::ops::Range;

use gambol_base::{Sentence, say, text};

use super::layout::{FaceOrder, NET_ROWS, face_order, folded};
use crate::model::turn::Face;
use crate::notation::alg;
use crate::notation::misread::Misread;
use crate::scan::Rgb;

/// What programs print round their numbers. The order of the channels makes no other cube.
const WRAPPERS: [&str; 24] = [
    "r", "g", "b", "red", "green", "blue", "rgb", "bgr", "array", "tensor", "np", "numpy", "dtype",
    "uint8", "uint16", "int16", "int32", "int64", "float32", "float64", "hex", "color", "colour",
    "sticker",
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Whether it has its `#` or `0x` too.
    Hex(u32, bool),
    Number(f64),
    /// A number or a face's letter before a colon.
    Key,
    Open,
    Close,
    Wrapper,
    Stray,
}

type Token<'a> = (Kind, &'a str);

fn hex(digits: &str) -> Option<u32> {
    let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)
}

fn is_gap(c: char) -> bool {
    text::is_blank(c) || c.is_whitespace() || ",;|:=\"'“”‘’«»`".contains(c)
}

fn kind_of(word: &str, after: &str) -> Kind {
    let is_key = after.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
    let marked = ["#", "0x", "0X"].into_iter().find_map(|mark| word.strip_prefix(mark));
    let is_wrapper = |part: &str| WRAPPERS.iter().any(|it| it.eq_ignore_ascii_case(part));
    let is_face = word.len() == 1 && "URFDLBurfdlb".contains(word);
    match (hex(marked.unwrap_or(word)), word.parse::<f64>()) {
        _ if is_key && (is_face || word.parse::<u8>().is_ok()) => Kind::Key,
        (Some(colour), _) => Kind::Hex(colour, marked.is_some()),
        (_, Ok(number)) if number.is_finite() => Kind::Number(number),
        _ if word.split('.').all(is_wrapper) => Kind::Wrapper,
        // The name of a variable.
        _ if after.trim_start().starts_with('=') && word.len() > 2 => Kind::Wrapper,
        _ => Kind::Stray,
    }
}

fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_gap);
            let first = rest.chars().next()?;
            let ends = |c: char| is_gap(c) || "#[](){}".contains(c);
            let inside = &rest[first.len_utf8()..];
            let length = first.len_utf8() + inside.find(ends).unwrap_or(inside.len());
            let (kind, length) = match first {
                '[' | '(' | '{' => (Kind::Open, 1),
                ']' | ')' | '}' => (Kind::Close, 1),
                _ => (kind_of(&rest[..length], &rest[length..]), length),
            };
            // A mistyped colour is mostly hex digits still, and the rest of its line no comment.
            let digits = rest[..length].bytes().filter(u8::is_ascii_hexdigit).count();
            let is_colour = digits >= 3 && digits + 2 >= length;
            if kind == Kind::Stray && (rest.starts_with("//") || (first == '#' && !is_colour)) {
                rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
                continue;
            }
            let (token, after) = rest.split_at(length);
            rest = after;
            return Some((kind, token));
        }
    })
}

/// What a text holds, as far as it may be a scan or some lines of one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    marked: usize,
    hexes: usize,
    numbers: usize,
    /// The numbers that no digit of a sticker and no piece's number could be.
    large: usize,
    wrappers: usize,
    /// The names of the green channel. The other two may be moves.
    greens: usize,
    strays: usize,
    /// The brackets that are left open.
    pub depth: isize,
}

impl Tally {
    pub fn of(source: &str) -> Self {
        let mut tally = Self::default();
        for (kind, token) in tokens(source) {
            match kind {
                Kind::Hex(_, is_marked) => {
                    tally.hexes += 1;
                    tally.marked += usize::from(is_marked);
                    tally.large += usize::from(token.bytes().any(|byte| byte > b'6'));
                }
                Kind::Number(number) => {
                    tally.numbers += 1;
                    let is_large = number > 12.0 || (number > 0.0 && token.contains('.'));
                    tally.large += usize::from(is_large);
                }
                Kind::Open => tally.depth += 1,
                Kind::Close => tally.depth -= 1,
                Kind::Wrapper => {
                    tally.wrappers += 1;
                    tally.greens += usize::from(token.starts_with(['g', 'G']));
                }
                Kind::Stray => tally.strays += 1,
                Kind::Key => {}
            }
        }
        tally
    }

    /// Its colours, if it has nothing else. A fourth number on a line is the sticker's own.
    pub fn colours(self) -> Option<usize> {
        match (self.strays, self.hexes, self.numbers) {
            (0, 0, 4) | (0, 1, 1) => Some(1),
            (0, 0, numbers) if numbers.is_multiple_of(3) => Some(numbers / 3),
            (0, hexes, 0) => Some(hexes),
            _ => None,
        }
    }

    /// Whether it has something that only a colour would.
    pub fn is_vivid(self) -> bool {
        self.marked + self.large + self.wrappers > 0
    }

    /// Whether it has a colour with its `#`.
    pub fn is_marked(self) -> bool {
        self.marked > 0
    }

    /// Whether it is only the names of a table's columns, such as `r,g,b`.
    pub fn is_a_heading(self) -> bool {
        self.greens == 1 && self.wrappers >= 3 && self.strays <= 1 && self.hexes + self.numbers == 0
    }
}

/// Whether the text is meant as a scan, rightly written or not.
pub fn fits(source: &str) -> bool {
    // Most positions are short, and have no mark of a colour.
    if source.len() < 54 && !source.contains(['#', '[', '(']) {
        return false;
    }
    let mut filled = tokens(source).filter(|(kind, _)| !matches!(kind, Kind::Open | Kind::Key));
    if matches!(filled.next(), Some((Kind::Hex(_, true), _))) {
        return true;
    }
    let tally = Tally::of(source);
    let colours = tally.hexes + tally.numbers / 3;
    let is_nested = source.contains("[[") || source.contains("[(") || source.contains("\":");
    let least = if is_nested && tally.strays == 0 { 1 } else { 20 };
    let is_likely =
        colours >= least && 2 * tally.large >= colours && tally.strays <= 4 + colours / 9;
    // `F2B2D2` is six hex digits too.
    tally.marked >= 9
        || (is_likely && alg::read(source).is_err())
        || (colours == 54 && tally.strays == 0 && tally.numbers == 162)
}

/// The colours of a scan, each with its place in the text.
pub(super) struct Samples {
    pub(super) all: Vec<(Rgb, Range<usize>)>,
    /// The order of their faces, if labels or a net give it.
    pub(super) order: Option<FaceOrder>,
}

fn bad(reason: Sentence, source: &str, token: &str) -> Misread {
    Misread::new("bad_colour", reason).help(say!("cube-rgb-help")).at(text::span(source, token))
}

/// The colours and the keys, each key with the number of values before it.
fn values(source: &str) -> Result<(Vec<Token<'_>>, Vec<(usize, &str)>), Misread> {
    let (mut values, mut keys) = (Vec::<Token>::new(), Vec::new());
    // The last bracket that was opened, and how many values came before it.
    let mut opened = None;
    for (kind, token) in tokens(source) {
        match kind {
            Kind::Stray => {
                return Err(bad(say!("cube-rgb-stray", text = text::quote(token)), source, token));
            }
            Kind::Hex(..) | Kind::Number(_) => values.push((kind, token)),
            Kind::Key => keys.push((values.len(), token)),
            Kind::Open => opened = Some((values.len(), token)),
            Kind::Close => {
                let Some((before, bracket)) = opened.take() else { continue };
                let is_number = |value: &&Token| matches!(value.0, Kind::Number(_));
                let count = values[before..].iter().filter(is_number).count();
                // One number in brackets is numpy's `uint8(200)`.
                if (2..9).contains(&count) && count != 3 {
                    let span = text::span(source, bracket).start..text::span(source, token).end;
                    return Err(bad(say!("cube-rgb-triple", count), source, &source[span]));
                }
            }
            Kind::Wrapper => {}
        }
    }
    // Where each number has its channel's name, `r` and `b` are no faces.
    if keys.len() > 54 {
        keys.retain(|(_, key)| !"rbRB".contains(key));
    }
    // A table of pandas is headed by the numbers of its columns.
    let is_headed = values.iter().map(|value| value.1).take(3).eq(["0", "1", "2"]);
    if is_headed && [165, 219].contains(&values.len()) {
        values.drain(..3);
    }
    // A table may number its rows, from 0 or from 1.
    for (width, first) in [(2, 0.0), (2, 1.0), (4, 0.0), (4, 1.0)] {
        let is_counted =
            |(row, at): (&[Token], u8)| row[0].0 == Kind::Number(first + f64::from(at));
        if values.len() == 54 * width && values.chunks(width).zip(0..).all(is_counted) {
            values = values.chunks(width).flat_map(|row| &row[1..]).copied().collect();
        }
    }
    Ok((values, keys))
}

fn colours(source: &str, values: &[Token]) -> Result<Vec<(Rgb, Range<usize>)>, Misread> {
    let (mut hexes, mut numbers) = (Vec::new(), Vec::new());
    for &(kind, token) in values {
        match kind {
            Kind::Hex(colour, _) => {
                let [_, channels @ ..] = colour.to_be_bytes();
                hexes.push((channels.map(f64::from), text::span(source, token)));
            }
            Kind::Number(number) => numbers.push((number, token)),
            _ => {}
        }
    }
    if let (Some((_, span)), Some(&(_, number))) = (hexes.first(), numbers.first()) {
        let odd = if hexes.len() < numbers.len() { &source[span.clone()] } else { number };
        return Err(bad(say!("cube-rgb-mixed"), source, odd));
    }
    if let Some((_, token)) = numbers.iter().find(|(number, _)| !(0.0..=255.0).contains(number)) {
        let error = Misread::new("bad_colour", say!("cube-rgb-range", text = text::quote(token)));
        return Err(error.help(say!("cube-rgb-range-help")).at(text::span(source, token)));
    }
    if !numbers.len().is_multiple_of(3) {
        let reason = say!("cube-rgb-numbers", count = numbers.len());
        return Err(Misread::new("sticker_count", reason).at(whole(source)));
    }
    let scale = if numbers.iter().all(|&(number, _)| number <= 1.0) { 255.0 } else { 1.0 };
    let triples = numbers.as_chunks::<3>().0.iter().map(|triple| {
        let span = text::span(source, triple[0].1).start..text::span(source, triple[2].1).end;
        (triple.map(|(number, _)| scale * number), span)
    });
    Ok(hexes.into_iter().chain(triples).collect())
}

pub(super) fn whole(source: &str) -> Range<usize> {
    text::span(source, text::trim(source))
}

pub(super) fn read(source: &str) -> Result<Samples, Misread> {
    let (values, keys) = values(source)?;
    let mut all = colours(source, &values)?;
    if all.len() != 54 {
        let error = Misread::new("sticker_count", say!("cube-rgb-count", count = all.len()));
        let is_a_part = all.len() <= 27;
        let error = if is_a_part { error.help(say!("cube-rgb-count-help")) } else { error };
        return Err(error.at(whole(source)));
    }
    let Some(&(_, first)) = keys.first() else {
        let rows = text::lines(source).filter_map(|line| Tally::of(line).colours());
        if rows.filter(|&count| count > 0).eq(NET_ROWS) {
            let places: Vec<usize> = (0..54).collect();
            let all = folded(&places).map(|at| all[at].clone()).to_vec();
            return Ok(Samples { all, order: Some(Face::ALL) });
        }
        return Ok(Samples { all, order: None });
    };
    let bad_key = |key| Misread::new("bad_key", say!("cube-rgb-keys")).at(text::span(source, key));
    let width = values.len() / if keys.len() == 6 { 6 } else { 54 };
    if let Some((_, &(_, key))) = keys.iter().enumerate().find(|(at, key)| key.0 != at * width) {
        return Err(bad_key(key));
    }
    if keys.len() == 6 {
        let letters: String = keys.iter().map(|&(_, key)| key).collect();
        return Ok(Samples { all, order: Some(face_order(&letters).map_err(|_| bad_key(first))?) });
    }
    let mut keyed = vec![None; 54];
    for ((_, key), sample) in keys.into_iter().zip(all) {
        let slot = key.parse::<usize>().ok().and_then(|key| keyed.get_mut(key.checked_sub(1)?));
        *slot.filter(|slot| slot.is_none()).ok_or_else(|| bad_key(key))? = Some(sample);
    }
    all = keyed.into_iter().collect::<Option<_>>().ok_or_else(|| bad_key(first))?;
    Ok(Samples { all, order: None })
}

//! The 54 colours of a scan's text, in the order that its keys or its lines give them.

use std::ops::Range;

use gambol_base::{Sentence, say, text};

use super::tokens::{Kind, Tally, Token, tokens};
use crate::model::turn::Face;
use crate::notation::misread::Misread;
use crate::notation::position::layout::{FaceOrder, NET_ROWS, face_order, folded};
use crate::scan::Rgb;

/// A key, after the number of values that stand before it.
type Key<'a> = (usize, &'a str);

/// The colours of a scan, each with its place in the text.
pub(super) struct Samples {
    pub(super) all: Vec<(Rgb, Range<usize>)>,
    /// The order of their faces, if labels or a net give it.
    pub(super) order: Option<FaceOrder>,
}

fn bad(reason: Sentence, source: &str, token: &str) -> Misread {
    Misread::new("bad_colour", reason).help(say!("cube-rgb-help")).at(text::span(source, token))
}

/// The hex colours and the numbers, and their keys.
fn values(source: &str) -> Result<(Vec<Token<'_>>, Vec<Key<'_>>), Misread> {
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

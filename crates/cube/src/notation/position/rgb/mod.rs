//! Reads a scan as a position, or says why it is none.

mod samples;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;

use gambol_base::rows::MARKS;
use gambol_base::say;
use gambol_base::text::{self, listed};
use serde_json::value::RawValue;

use super::layout::{FaceOrder, arranged};
use super::line::{columns, label_beside, label_of, mark_of, split_label};
use super::parsed::{Form, Position};
use super::{link, plainly, repair};
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::model::place::{Place, names};
use crate::model::stickers::assemble;
use crate::model::turn::Face;
use crate::notation::misread::Misread;
use crate::scan::{self, Fault, Labels};
use samples::Samples;
pub use tokens::Tally;

/// The field `rgb` of an object, and its name.
fn in_a_record(source: &str) -> Option<(Option<String>, &str)> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(source).ok()?;
    let field = |names: &[&str]| names.iter().find_map(|name| Some(fields.get(*name)?.get()));
    let label = field(&["label", "name", "id"]).and_then(|json| {
        label_of(&serde_json::from_str::<String>(json).unwrap_or_else(|_| json.to_owned()))
    });
    Some((label, field(&["rgb", "colours", "colors", "samples"])?))
}

/// The parts of a text that could be the scan itself, each with its label.
fn parts(source: &str) -> Vec<(Option<String>, &str)> {
    let line = text::trim(source);
    if let Some(part) = in_a_record(line) {
        return vec![part];
    }
    let mut parts = vec![(None, source)];
    if let Some((first, rest)) = line.split_once(['\n', '\r']) {
        // A title, or the headings of a table.
        let is_words = !first.contains(|c: char| c.is_ascii_digit() || "[({".contains(c));
        parts.extend((is_words || text::is_title(first)).then_some((None, rest)));
        return parts;
    }
    parts.extend(split_label(line).map(|(label, rest)| (label_of(label), rest)));
    let cells = mark_of(line).map(|mark| columns(line, mark)).unwrap_or_default();
    let mut scans = (0..cells.len()).filter(|&at| Tally::of(cells[at].text).colours() == Some(54));
    if let (Some(at), None) = (scans.next(), scans.next()) {
        parts.push((label_beside(&cells, at), cells[at].text));
    }
    let named = line.split_once(MARKS).filter(|(name, _)| !name.contains(['#', '[', '(', '{']));
    parts.extend(named.map(|(name, rest)| (label_of(name.trim_matches('"')), rest)));
    parts
}

/// Whether the text is meant as a scan, rightly written or not.
pub fn fits(source: &str) -> bool {
    let is_record = || source.contains("\"rgb\"") && in_a_record(source).is_some();
    // A `KPattern` is numbers in brackets too.
    (tokens::fits(source) && !source.contains("\"pieces\"") && link::find(source).is_none())
        || is_record()
}

/// Whether it is one whole scan, whatever its colours show.
pub fn is_whole(source: &str) -> bool {
    parts(source).iter().any(|(_, part)| samples::read(part).is_ok())
}

/// Whether labels or a net say which face is which.
pub(super) fn shows_its_order(source: &str) -> bool {
    parts(source).iter().any(|(_, part)| samples::read(part).is_ok_and(|it| it.order.is_some()))
}

pub(super) fn read(source: &str, asked: Option<FaceOrder>) -> Result<Position, Misread> {
    let mut faults = Vec::new();
    for (label, part) in parts(source) {
        let start = text::span(source, part).start;
        match samples::read(part) {
            Ok(samples) => {
                return match resolve(&samples, asked, part) {
                    Ok(position) => Ok(Position { label, ..position }),
                    Err(fault) => Err(fault.shifted(start).labelled(label)),
                };
            }
            Err(fault) => faults.push((start, fault.shifted(start).labelled(label))),
        }
    }
    // A fault within what proves to be a label is none.
    let fault = faults.into_iter().reduce(|kept, next| {
        if kept.1.end().is_some_and(|end| end <= next.0) { next } else { kept }
    });
    Err(fault.expect("the whole text is a part").1)
}

/// Stickers as letters, with their faces in the order that the user chose.
fn typed(labels: &Labels, order: FaceOrder) -> Vec<char> {
    let faces = order.into_iter().flat_map(|face| &labels[9 * face as usize..][..9]);
    faces.map(|&colour| Face::ALL[usize::from(colour)].letter()).collect()
}

fn resolve(samples: &Samples, asked: Option<FaceOrder>, source: &str) -> Result<Position, Misread> {
    let order = samples.order.or(asked).unwrap_or(Face::ALL);
    let places: Vec<usize> = (0..54).collect();
    let rgb = arranged(&places, order).map(|at| samples.all[at].0);
    // A suggestion has no labels, and so is read in the order that was asked for.
    let spelling = asked.unwrap_or(Face::ALL);
    let scan =
        scan::read(&rgb).map_err(|fault| explain(fault, spelling).at(samples::whole(source)))?;
    let painting = scan.cube.map(|colour| Some(Face::ALL[usize::from(colour)]));
    let pieces = assemble(&painting).expect("a scan is made of whole pieces");
    let numbers = |stickers: &[usize]| {
        let numbers: Vec<String> = stickers.iter().map(|at| (at + 1).to_string()).collect();
        (!numbers.is_empty()).then(|| (numbers.len(), listed(&numbers)))
    };
    let mut rivalled = scan.doubtful.clone();
    rivalled.retain(|at| !scan.unlike.contains(at));
    let doubtful = numbers(&rivalled)
        .map(|(count, stickers)| say!("cube-scan-doubtful", count, stickers).into());
    let unlike = numbers(&scan.unlike)
        .map(|(count, stickers)| say!("cube-scan-unlike", count, stickers).into());
    let slip = || repair::rearrange(&typed(&scan.cube, spelling), spelling);
    Ok(Position {
        doubtful: Some(scan.doubtful.iter().map(|&at| at as u8 + 1).collect()),
        note: text::sentences([doubtful, unlike]),
        repair: if pieces.is_solvable() { None } else { slip() },
        ..Position::of_cube(Cube::new(&pieces, Orientation::HOME), Form::Rgb)
    })
}

fn explain(fault: Fault, order: FaceOrder) -> Misread {
    let sides = |faces: [usize; 2]| faces.map(|face| plainly::side(Face::ALL[face].letter()));
    let letters = |faces: &[usize]| faces.iter().map(|&it| Face::ALL[it].letter().into()).collect();
    match fault {
        Fault::Repeated(faces) => {
            let [first, second] = sides(faces);
            Misread::new("repeated_face", say!("cube-scan-repeated", first, second))
                .help(say!("cube-scan-repeated-help"))
                .pieces(letters(&faces))
        }
        Fault::Alike(faces) => {
            let [first, second] = sides(faces);
            Misread::new("same_centres", say!("cube-scan-alike", first, second))
                .help(say!("cube-scan-unclear-help"))
                .pieces(letters(&faces))
        }
        Fault::Unclear => Misread::new("unclear_colours", say!("cube-scan-unclear"))
            .help(say!("cube-scan-unclear-help")),
        Fault::Turned { face, quarters, cube } => {
            let slip = say!("cube-slip-turned", face = Face::ALL[face].letter(), quarters);
            Misread::new("turned_face", say!("cube-scan-turned"))
                .help(say!("cube-repair-likely", slip))
                .pieces(letters(&[face]))
                .suggestion(typed(&cube, order).into_iter().collect())
        }
        Fault::Misfit { seeming, unlike } => {
            let is_suspect = |place: &Place| place.stickers().iter().any(|at| unlike.contains(at));
            let suspects: Vec<Place> = Place::all().filter(is_suspect).collect();
            let error =
                Misread::new("unknown_piece", say!("cube-scan-misfit")).pieces(names(&suspects));
            let typed = typed(&seeming, order);
            match repair::faces_mirrored(&typed, order).or_else(|| repair::rearrange(&typed, order))
            {
                Some(repair) => error.help(repair.advice).suggestion(repair.stickers),
                None => error.help(say!("cube-scan-misfit-help")),
            }
        }
    }
}

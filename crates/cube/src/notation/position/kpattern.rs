//! The `KPattern` JSON of cubing.js. Its pieces are numbered in Reid's order, and the cube may be held any way up.

use gambol_base::text::shorten;
use gambol_base::{Sentence, say};
use serde::Deserialize;

use super::faults::Faults;
use super::reid::{PLACES, stickers_named};
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::model::place::{Place, face_lettered};
use crate::model::stickers::{Painting, assemble};
use crate::model::turn::Face;
use crate::notation::misread::Misread;

const CENTRES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Pattern {
    edges: Option<Orbit>,
    corners: Option<Orbit>,
    centers: Option<Orbit>,
    /// Where a whole `KPattern` object was saved, the orbits are in here.
    #[serde(rename = "patternData")]
    inner: Option<Box<Pattern>>,
}

#[derive(Deserialize)]
struct Orbit {
    pieces: Vec<usize>,
    #[serde(default)]
    orientation: Vec<usize>,
    #[serde(default, rename = "orientationMod")]
    orientation_mod: Vec<usize>,
}

pub(super) fn fits(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

fn bad(reason: impl Into<Sentence>) -> Misread {
    Misread::new("bad_kpattern", reason)
}

pub(super) fn read(text: &str) -> Result<Cube, Misread> {
    let mut pattern: Pattern = serde_json::from_str(text).map_err(|error| {
        bad(say!(
            "cube-kpattern-bad",
            error = shorten(&error.to_string().escape_debug().to_string(), 120)
        ))
    })?;
    if let Some(inner) = pattern.inner.take() {
        pattern = *inner;
    }
    let orientation = pattern.centers.as_ref().map_or(Ok(Orientation::HOME), orientation)?;
    let mut painting: Painting = std::array::from_fn(|sticker| Some(Face::ALL[sticker / 9]));
    let sides = orientation.inverse();
    for (key, orbit, names) in
        [("EDGES", &pattern.edges, &PLACES[..12]), ("CORNERS", &pattern.corners, &PLACES[12..])]
    {
        let orbit = checked(key, orbit.as_ref(), names)?;
        for (index, place) in names.iter().enumerate() {
            let colours = names[orbit.pieces[index]].chars().cycle().skip(orbit.orientation[index]);
            for (sticker, colour) in stickers_named(place).zip(colours) {
                painting[sticker] = face_lettered(colour).map(|colour| sides.centre_at(colour));
            }
        }
    }
    let shown = |place: Place| {
        let colours = place.stickers().iter().filter_map(|&sticker| painting[sticker]);
        colours.map(|side| orientation.centre_at(side).letter()).collect()
    };
    let pieces = assemble(&painting).ok_or_else(|| Faults::of(&painting, shown).error())?;
    Ok(Cube::new(&pieces, orientation))
}

fn checked<'a>(key: &str, orbit: Option<&'a Orbit>, names: &[&str]) -> Result<&'a Orbit, Misread> {
    let (count, sides) = (names.len(), names[0].len());
    let orbit = orbit.ok_or_else(|| bad(say!("cube-kpattern-lacks", key)))?;
    for (field, values, limit) in
        [("pieces", &orbit.pieces, count), ("orientation", &orbit.orientation, sides)]
    {
        if values.len() != count || values.iter().any(|&value| value >= limit) {
            return Err(bad(say!("cube-kpattern-numbers", key, field, count, most = limit - 1)));
        }
    }
    if orbit.orientation_mod.iter().any(|&modulus| modulus != 0 && modulus != sides) {
        return Err(bad(say!("cube-kpattern-open", key)));
    }
    Ok(orbit)
}

fn orientation(centres: &Orbit) -> Result<Orientation, Misread> {
    let shown = |orientation: &Orientation| {
        let given = centres.pieces.iter().map(|&piece| CENTRES.get(piece).copied());
        given.eq(CENTRES.map(|side| Some(orientation.centre_at(side))))
    };
    Orientation::all().find(shown).ok_or_else(|| bad(say!("cube-kpattern-centres")))
}

pub fn write(cube: &Cube) -> String {
    let letters = cube.facelets().into_bytes();
    let orbit = |names: &[&str]| {
        let (pieces, orientation): (Vec<usize>, Vec<usize>) = names
            .iter()
            .map(|place| {
                let shown: String =
                    stickers_named(place).map(|sticker| char::from(letters[sticker])).collect();
                let found = names
                    .iter()
                    .enumerate()
                    .find_map(|(piece, name)| Some((piece, name.repeat(2).find(&shown)?)));
                found.expect("a real piece")
            })
            .unzip();
        serde_json::json!({ "pieces": pieces, "orientation": orientation })
    };
    let held = cube.orientation();
    let centres = CENTRES.map(|side| CENTRES.iter().position(|&face| face == held.centre_at(side)));
    let centres = serde_json::json!({ "pieces": centres, "orientation": ([0; 6]), "orientationMod": ([1; 6]) });
    format!(
        r#"{{"EDGES":{},"CORNERS":{},"CENTERS":{centres}}}"#,
        orbit(&PLACES[..12]),
        orbit(&PLACES[12..])
    )
}

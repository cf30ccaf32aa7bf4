//! Goals by name, and by lists of pieces.

use std::str::FromStr;

use gambol_base::{Error, say, text};

use super::pieces::Listed;
use crate::group::Mask;
use crate::group::look::Planes;
use crate::model::place::Place;
use crate::model::turn::Face;

/// What a named goal asks beyond its pieces.
#[derive(Clone, Copy)]
enum Also {
    Nothing,
    /// One pair of the first two layers, whichever.
    AnySlot,
    /// Only the centres of L and R count.
    FreeM,
    /// The corners stand as half turns could leave them.
    HalfTurns,
}

/// The name, the pieces that are kept, and the groups that are alike and oriented.
const NAMED: [(&str, &str, &str, Also); 14] = [
    ("cross", "DF DR DB DL", "", Also::Nothing),
    ("xcross", "DF DR DB DL", "", Also::AnySlot),
    ("f2l", "D E", "", Also::Nothing),
    ("oll", "D E", "U", Also::Nothing),
    ("coll", "D E corners", "UF UR UB UL", Also::Nothing),
    ("eo", "", "edges", Also::Nothing),
    ("eoline", "DF DB", "edges", Also::Nothing),
    ("eocross", "DF DR DB DL", "edges", Also::Nothing),
    ("2x2x2", "DBL DB DL BL", "", Also::Nothing),
    ("2x2x3", "DBL DFL DB DL DF BL FL", "", Also::Nothing),
    ("first-block", "DBL DFL DL BL FL", "", Also::FreeM),
    ("cmll", "corners DL DR E", "", Also::FreeM),
    ("dr", "", "U D, E", Also::Nothing),
    ("htr", "", "M, E, S, UFR UBL DFL DBR, UFL UBR DFR DBL", Also::HalfTurns),
];

/// The texts that make a [`Mask`]. Errors name these fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms<'a> {
    /// One of [`Mask::names`].
    pub goal: Option<&'a str>,
    /// Only these pieces, and those of the goal, must be solved.
    pub keep: Option<&'a str>,
    /// These must be oriented, in any order among their places.
    pub orient: Option<&'a str>,
    /// Groups, apart by commas, whose pieces cannot be told from each other.
    pub alike: Option<&'a str>,
    /// Pieces that may end anywhere, or `twists`, `flips` and `centres`.
    pub ignore: Option<&'a str>,
}

/// A `part` of a list that takes only pieces, and perhaps the centres.
fn pieces<'a>(source: &'a str, part: &'a str, centres: bool) -> Result<Listed<'a>, Error> {
    let listed = Listed::read(source, part)?;
    match listed.turns_word.or(listed.centres.filter(|_| !centres)) {
        Some(word) => {
            let reason = say!("cube-only-ignored", name = text::quote(word));
            Err(Error::invalid("unknown_piece", reason).at_part(source, word))
        }
        None => Ok(listed),
    }
}

/// Groups end at a closing bracket, or at a comma or a semicolon outside brackets.
fn groups(source: &str) -> Result<Vec<Vec<Place>>, Error> {
    let mut is_open = false;
    let ends = |c: char| {
        is_open = "([{".contains(c) || (is_open && !")]}".contains(c));
        !is_open && ",;)]}".contains(c)
    };
    let mut groups: Vec<Vec<Place>> = Vec::new();
    for part in source.split_inclusive(ends) {
        let group = pieces(source, part, false)?.pieces;
        let refuse = |reason| {
            let error = Error::invalid("bad_group", reason).help(say!("cube-alike-help"));
            Err(error.at_part(source, text::trim(part)))
        };
        for &piece in &group {
            if groups.iter().any(|earlier| earlier.contains(&piece)) {
                return refuse(say!("cube-alike-twice", piece = piece.name()));
            }
            if !group.iter().any(|&other| other != piece && other.sides() == piece.sides()) {
                return refuse(say!("cube-alike-alone", piece = piece.name()));
            }
        }
        groups.push(group);
    }
    Ok(groups)
}

fn nothing() -> Mask {
    Mask::default().ignoring(Place::all())
}

impl Mask {
    /// The names of the goals.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|goal| goal.0)
    }

    /// The goal of this name, in either case and with or without hyphens.
    pub fn named(name: &str) -> Result<Self, Error> {
        let plain = |name: &str| -> String {
            let letters = name.chars().map(|c| if "×х".contains(c) { 'x' } else { c });
            letters.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
        };
        let wanted = plain(name);
        let is_meant = |own: &str| own.bytes().filter(|&c| c != b'-').eq(wanted.bytes());
        let Some(&(_, kept, alike, also)) = NAMED.iter().find(|goal| is_meant(goal.0)) else {
            let names = text::either(&Self::names().map(String::from).collect::<Vec<_>>());
            return Err(Error::invalid(
                "unknown_goal",
                say!("cube-no-goal", name = text::quote(name)),
            )
            .help(say!("cube-no-goal-help", names))
            .field("goal"));
        };
        let mut mask = groups(alike)?.into_iter().fold(nothing(), Self::alike);
        mask = mask.keeping(Listed::read(kept, kept)?.pieces);
        match also {
            Also::Nothing => {}
            Also::AnySlot => mask.slots = 15,
            Also::FreeM => mask.centres = 1 << Face::L as u8 | 1 << Face::R as u8,
            Also::HalfTurns => mask.planes = Some(Planes::solved()),
        }
        Ok(mask)
    }

    /// Reads the terms, each of which changes what those before it have made. With neither `goal`
    /// nor `keep`, they begin from the whole cube.
    ///
    /// ```
    /// # use gambol_cube::{Mask, Terms};
    /// let terms = Terms { goal: Some("cross"), orient: Some("edges"), ..Terms::default() };
    /// assert_eq!(Mask::read(&terms)?, Mask::named("eocross")?);
    /// # Ok::<(), gambol_base::Error>(())
    /// ```
    pub fn read(terms: &Terms<'_>) -> Result<Self, Error> {
        let mut mask = match (terms.goal, terms.keep) {
            (Some(name), _) => Self::named(name)?,
            (None, Some(_)) => nothing(),
            (None, None) => Self::default(),
        };
        if let Some(list) = terms.keep {
            let listed = pieces(list, list, true).map_err(|error| error.field("keep"))?;
            mask = mask.keeping(listed.pieces);
            mask.centres = listed.centres.map_or(mask, |_| Self::default()).centres;
        }
        if let Some(list) = terms.orient {
            let listed = pieces(list, list, false).map_err(|error| error.field("orient"))?;
            for sides in [2, 3] {
                let kind = || listed.pieces.iter().copied().filter(|it| it.sides() == sides);
                // Of pieces that had to be solved anyway, it can only mean that they need not be.
                mask = if kind().all(|piece| mask.places(piece)) {
                    mask.alike(kind())
                } else {
                    mask.and(&nothing().alike(kind()))
                };
            }
        }
        if let Some(list) = terms.alike {
            let groups = groups(list).map_err(|error| error.field("alike"))?;
            mask = groups.into_iter().fold(mask, Self::alike);
        }
        if let Some(list) = terms.ignore {
            let listed = Listed::read(list, list).map_err(|error| error.field("ignore"))?;
            mask = mask.ignoring(listed.pieces).turned_any_way(listed.turns);
            mask = listed.centres.map_or(mask, |_| mask.ignoring_centres());
        }
        Ok(mask)
    }
}

impl FromStr for Mask {
    type Err = Error;

    /// Reads the pieces to ignore: names, layers, the article's numbers as in `(7 8)[1 2]`,
    /// `corners`, `edges`, `centres`, `twists`, `flips`, or `none`.
    fn from_str(source: &str) -> Result<Self, Error> {
        Self::read(&Terms { ignore: Some(source), ..Terms::default() })
    }
}

//! Lists of moves, of generators and of pieces, and the names of the metrics.

use std::str::FromStr;

use gambol_base::{Error, say, text};

use super::alg::{self, Dialect, Named};
use super::cursor::without_comments;
use super::misread::Misread;
use crate::group::{Group, MoveSet};
use crate::model::alg::Alg;
use crate::model::metric::Metric;
use crate::model::moves::Move;

/// The most generators of a group.
const MAX_GENERATORS: usize = 1000;

impl FromStr for Metric {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let name: String = text::trim(source).chars().map(text::fold).collect();
        match name.replace(['_', ' '], "-").as_str() {
            "htm" | "ftm" => Ok(Self::Htm),
            "qtm" => Ok(Self::Qtm),
            "stm" => Ok(Self::Stm),
            "axial" | "axial-htm" => Ok(Self::Axial),
            "axial-qtm" => Ok(Self::AxialQtm),
            _ => Err(Error::invalid(
                "bad_metric",
                say!("cube-bad-metric", text = text::quote(source)),
            )
            .help(say!("cube-bad-metric-help"))
            .at_part(source, source)
            .field("metric")),
        }
    }
}

impl FromStr for MoveSet {
    type Err = Error;

    /// Reads face, slice and wide turns, such as `R U M2` or `⟨R, U⟩`, to be counted in face turns.
    fn from_str(source: &str) -> Result<Self, Error> {
        Ok(Self::generated_by(&single_moves(source, false)?, Metric::Htm))
    }
}

/// A list of allowed moves, in which no item is a word.
pub(crate) fn single_moves(source: &str, takes_rotations: bool) -> Result<Vec<Move>, Error> {
    let single = |Generator { alg, span, is_word }| {
        if is_word {
            return Err(Misread::new("word_in_moves", say!("cube-word-in-moves")).at(span));
        }
        if alg[0].is_rotation() && !takes_rotations {
            let reason = say!("cube-rotation-in-moves", alg = alg.to_string());
            return Err(Misread::new("rotation_in_moves", reason).at(span));
        }
        Ok(alg[0])
    };
    let help =
        if takes_rotations { say!("cube-robot-moves-help") } else { say!("cube-moves-help") };
    let moves = generators(source).and_then(|found| found.into_iter().map(single).collect());
    moves.map_err(|misread| misread.help(help).placed(source).field("moves"))
}

impl FromStr for Group {
    type Err = Error;

    /// Reads moves such as `R U`, and words in brackets or between commas: `[R, U] F`, `R U, F`.
    fn from_str(source: &str) -> Result<Self, Error> {
        let found = generators(source).map_err(|misread| misread.placed(source).field("moves"))?;
        Ok(Self::new(found.into_iter().map(|generator| generator.alg)))
    }
}

struct Generator {
    alg: Alg,
    span: std::ops::Range<usize>,
    is_word: bool,
}

/// A list with or without the angle brackets of group theory. In one with commas, `R U R'` is one
/// generator; in any other, so is anything in brackets.
fn generators(source: &str) -> Result<Vec<Generator>, Misread> {
    // Blanks of the same length keep the place of an error.
    let bare = "<>⟨⟩〈〉{}".chars().fold(without_comments(source).into_owned(), |bare, bracket| {
        bare.replace(bracket, &" ".repeat(bracket.len_utf8()))
    });
    if alg::read(&bare)?.is_empty() {
        return Err(Misread::new("no_moves", say!("cube-no-moves")));
    }
    let split = |apart: fn(char) -> bool| {
        let mut depth = 0;
        let items = bare.split(move |c| {
            depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
            depth == 0 && apart(c)
        });
        items.map(text::trim).filter(|item| !item.is_empty()).collect::<Vec<_>>()
    };
    let listed = split(|c| ",;".contains(c));
    let has_commas = listed.len() > 1;
    let (alphabet, mut found) = (alg::alphabet_of(&bare), Vec::new());
    for item in if has_commas { listed } else { split(text::is_blank) } {
        let span = text::span(&bare, item);
        let alg = alg::read_in(item, alphabet, Dialect::Typed, &Named::new())
            .map_err(|misread| misread.shifted(span.start))?;
        if item.contains(['(', '[']) || (has_commas && alg.len() != 1) {
            found.push(Generator { alg, span: span.clone(), is_word: true });
        } else {
            let single =
                |&step| Generator { alg: vec![step].into(), span: span.clone(), is_word: false };
            found.extend(alg.iter().map(single));
        }
        if found.len() > MAX_GENERATORS {
            return Err(Misread::new("too_many_moves", say!("cube-long-list")).at(span));
        }
    }
    Ok(found)
}

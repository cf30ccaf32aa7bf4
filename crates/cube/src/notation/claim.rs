//! The Kvant article's way to write an operation: `NAME = WORD ~ EFFECT`.

use std::collections::HashMap;

use gambol_base::{Error, say, text};

use super::alg::{self, Dialect, Named};
use super::cursor::without_comments;
use super::misread::Misread;
use super::position::{Form, MAX_BYTES, Position, cycles};
use super::spelling::Notation;
use super::tex;
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;

const MAX_NAME: usize = 32;
/// The most moves that all the names stand for together.
const MAX_NAMED: usize = 10_000_000;

/// The words that earlier claims have named.
#[derive(Clone, Debug, Default)]
pub struct Names {
    words: HashMap<String, Alg>,
    moves: usize,
}

/// The names that a text could begin with, shortest first, each with its bytes. `A_{1}`, `A_1`
/// and `A₁` are all `A1`, in Latin letters or in Cyrillic ones.
fn beginnings(text: &str) -> Vec<(String, usize)> {
    let (mut name, mut found, mut is_braced) =
        (String::new(), Vec::<(String, usize)>::new(), false);
    for (at, c) in text.char_indices().take(2 * MAX_NAME) {
        let own = match c {
            '_' if !name.is_empty() => continue,
            '{' if text[..at].ends_with('_') => None,
            '}' if is_braced => None,
            '₀'..='₉' => char::from_digit(c as u32 - '₀' as u32, 10),
            _ if c.is_uppercase() => Some(text::fold(c).to_ascii_uppercase()),
            _ if c.is_alphabetic() || c.is_ascii_digit() => Some(text::fold(c)),
            _ => break,
        };
        is_braced ^= own.is_none();
        // `A12` is not the square of `A1`.
        if own.is_some_and(|own| own.is_ascii_digit()) && !text[..at].ends_with('}') {
            found.pop_if(|(last, _)| last.ends_with(char::is_numeric));
        }
        name.extend(own);
        if !name.starts_with(char::is_alphabetic) {
            break;
        }
        found.extend((!is_braced).then(|| (name.clone(), at + c.len_utf8())));
    }
    found
}

impl Names {
    /// Lets later words use `name`. One that is a move, as those of the E and F permutations are,
    /// stays that move, and the answer is `false`.
    pub fn define(&mut self, name: &str, word: &Alg) -> Result<bool, Error> {
        if alg::is_move(name) {
            return Ok(false);
        }
        let name = read_name(name).map_err(|misread| misread.placed(name))?;
        let moves =
            self.moves + word.len() + 1 - self.words.get(&name).map_or(0, |old| old.len() + 1);
        if moves > MAX_NAMED {
            let reason = say!("cube-names-too-long");
            return Err(Error::invalid("too_many_moves", reason));
        }
        self.moves = moves;
        self.words.insert(name, word.clone());
        Ok(true)
    }

    /// Where the names stand in a word, and the word with underscores in their places.
    fn find(&self, word: &str) -> (Named<'_>, String) {
        let (mut named, mut rest) = (Named::new(), String::with_capacity(word.len()));
        while let Some(next) = word[rest.len()..].chars().next() {
            let candidates =
                if self.words.is_empty() { Vec::new() } else { beginnings(&word[rest.len()..]) };
            match candidates
                .iter()
                .rev()
                .find_map(|(name, bytes)| Some((*bytes, self.words.get(name)?)))
            {
                Some((bytes, alg)) => {
                    named.insert(rest.len(), (bytes, alg));
                    rest.extend(std::iter::repeat_n('_', bytes));
                }
                None => rest.push(next),
            }
        }
        (named, rest)
    }
}

fn read_name(text: &str) -> Result<String, Misread> {
    let whole = beginnings(text)
        .pop()
        .filter(|(name, bytes)| *bytes == text.len() && name.chars().count() <= MAX_NAME);
    whole.map(|(name, _)| name).ok_or_else(|| {
        Misread::new("bad_name", say!("cube-bad-name", text = text::quote(text)))
            .help(say!("cube-bad-name-help"))
            .at(0..text.len())
    })
}

/// A word, and what it is said to do.
#[derive(Clone, Debug)]
pub struct Claim {
    /// As it was written.
    pub name: Option<String>,
    /// The word in each alphabet that it can be meant in, the likelier first.
    pub readings: Vec<(Notation, Alg)>,
    /// Whether a Latin `B` in it may be the Russian letter.
    pub has_doubtful_b: bool,
    /// What follows the tilde and each later `=`. There are none where a name is only defined.
    effects: Vec<Position>,
}

impl Claim {
    /// `alphabet` is that of the word, if it is not to be told from the text.
    pub fn parse(source: &str, alphabet: Option<Notation>, names: &Names) -> Result<Self, Error> {
        if source.len() > MAX_BYTES {
            return Err(Error::invalid("too_long", say!("cube-claim-too-long")));
        }
        let (text, offsets) = tex::plain(&without_comments(source));
        // A scan of the article has the Latin B, H and T for the Russian letters.
        let is_printed =
            text != without_comments(source) || text.contains(|c: char| c == '^' || !c.is_ascii());
        Self::read(&text, alphabet, is_printed, names)
            .map_err(|misread| misread.traced(&offsets).placed(source))
    }

    fn read(
        text: &str,
        alphabet: Option<Notation>,
        is_printed: bool,
        names: &Names,
    ) -> Result<Self, Misread> {
        let placed = |part| move |misread: Misread| misread.shifted(text::span(text, part).start);
        let line = text::trim(text).trim_end_matches(['.', ',', ';']);
        let number = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let line =
            number.strip_prefix(['.', ')']).filter(|_| number.len() < line.len()).unwrap_or(line);
        let (left, right) = line.split_once('~').unzip();
        let left = left.unwrap_or(line);
        let (name, word) = left
            .split_once('=')
            .map_or((None, left), |(name, word)| (Some(text::trim(name)), word));
        if let Some(name) = name {
            read_name(name).map_err(placed(name))?;
        } else if right.is_none() {
            let end = text::span(text, line).end;
            return Err(Misread::new("no_effect", say!("cube-no-effect"))
                .help(say!("cube-claim-shape"))
                .at(end..end));
        }
        let (uses, bare) = names.find(word);
        let read = |alphabet| {
            alg::read_in(&bare, alphabet, Dialect::Typed, &uses).map(|alg| (alphabet, alg))
        };
        let mut readings = match (alphabet, alg::alphabet_of(&bare)) {
            (Some(only), _) | (None, only @ Notation::Russian) => {
                vec![read(only).map_err(placed(word))?]
            }
            _ => match (read(Notation::Russian), read(Notation::Latin)) {
                (Ok(russian), Ok(latin)) if is_printed => vec![russian, latin],
                (Ok(only), Err(_)) | (_, Ok(only)) => vec![only],
                (Err(_), Err(misread)) => return Err(placed(word)(misread)),
            },
        };
        readings.dedup_by(|later, earlier| later.1 == earlier.1);
        let effects = right.into_iter().flat_map(|right| right.split(['=', '~']));
        let effects = effects.map(|part| effect(part).map_err(placed(part)));
        Ok(Self {
            name: name.map(String::from),
            has_doubtful_b: alphabet.is_none()
                && bare.contains('B')
                && readings[0].0 == Notation::Russian,
            readings,
            effects: effects.collect::<Result<_, _>>()?,
        })
    }

    /// The first effect that is claimed and is not the word's, held as the word leaves the cube.
    pub fn refuted(&self, word: &Alg) -> Option<Cube> {
        let done = Position::of_alg(word.clone(), Form::Moves);
        self.effects
            .iter()
            .map(|effect| effect.held_like(&done))
            .find(|&effect| effect != done.cube)
    }
}

/// A product of cycles, or a position in any other form.
fn effect(text: &str) -> Result<Position, Misread> {
    if !cycles::fits(text) {
        return Position::read(text, None, None, Dialect::Typed);
    }
    let product = cycles::read(text, cycles::Kind::Product)?;
    Ok(Position::of_cube(Cube::new(&product, Orientation::HOME), Form::Cycles))
}

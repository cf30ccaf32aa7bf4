//! A list of cubes as JSON: a list of strings, or all of csTimer's sessions.

use std::collections::BTreeMap;

use gambol_base::{Error, say, text};
use gambol_cube::notation::position::line::label_of;
use gambol_cube::notation::position::rgb::{self, Tally};
use serde_json::Value;
use serde_json::value::RawValue;

use super::options::Ready;
use crate::batch::entry::{Entry, MAX_WHOLE};

/// How csTimer's names for the scrambles of other puzzles begin. Some would pass for the cube's.
const OTHER_PUZZLES: [&str; 23] = [
    "222", "223", "233", "334", "335", "336", "337", "444", "555", "666", "777", "888", "999",
    "1010", "r234", "pyr", "mpyr", "skb", "sq", "mg", "clk", "klm", "fto",
];

/// Whether a line begins JSON that is not one `KPattern` on one line.
pub(super) fn begins(line: &[u8]) -> bool {
    match line.trim_ascii_start() {
        [b'[', rest @ ..] => {
            matches!(rest.trim_ascii_start(), [] | [b'"' | b']', ..] | [b'{', b'"', ..])
        }
        [b'{', rest @ ..] => {
            let rest = rest.trim_ascii_start();
            rest.is_empty() || rest.starts_with(b"\"session") || rest.starts_with(b"\"properties")
        }
        _ => false,
    }
}

/// Whether a line is a list of several scans.
pub(super) fn lists_scans(line: &str) -> bool {
    let is_a_list = |items: Vec<&RawValue>| items.first().is_some_and(|it| rgb::is_whole(it.get()));
    line.starts_with('[') && serde_json::from_str(line).is_ok_and(is_a_list)
}

/// A text of JSON, as far as it has come.
pub(super) struct Json {
    first_line: usize,
    text: String,
    /// Whether more has come since it was last found unfinished.
    has_grown: bool,
}

impl Json {
    pub(super) fn new(first_line: usize) -> Self {
        Self { first_line, text: String::new(), has_grown: false }
    }

    /// Adds a line, and tells whether there is room for more.
    pub(super) fn push(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        self.has_grown = true;
        self.text.len() <= MAX_WHOLE
    }

    /// Gives the cubes if the text is whole, and tells whether it is done with.
    pub(super) fn finish(&mut self, has_ended: bool, ready: &mut Ready) -> bool {
        if !std::mem::take(&mut self.has_grown) && !has_ended {
            return false;
        }
        let documents = serde_json::Deserializer::from_str(&self.text).into_iter::<&RawValue>();
        let cubes = documents.map(|document| cubes(document?)).collect::<Result<Vec<_>, _>>();
        match cubes {
            Ok(cubes) => {
                let (mut line, mut counted) = (self.first_line, 0);
                for Cube { source, label, problem } in cubes.into_iter().flatten() {
                    let start = text::span(&self.text, source).start;
                    line += self.text[std::mem::replace(&mut counted, start)..start]
                        .matches('\n')
                        .count();
                    ready.push_back(Entry { label, ..Entry::new(line, problem) });
                }
            }
            Err(error) if error.is_eof() && !has_ended => return false,
            Err(_) if self.text.len() > MAX_WHOLE => {
                let reason = say!("batch-json-too-large", most = MAX_WHOLE >> 20);
                ready.push_back(Entry::new(
                    self.first_line,
                    Err(Error::invalid("file_too_large", reason)),
                ));
            }
            Err(error) => {
                let reason = say!(
                    "batch-bad-json",
                    error = text::shorten(&text::one_line(&error.to_string()), 120)
                );
                ready.push_back(Entry::new(
                    self.first_line,
                    Err(Error::invalid("bad_json", reason)),
                ));
            }
        }
        true
    }
}

struct Cube<'a> {
    /// Where it stands in the text.
    source: &'a str,
    label: Option<String>,
    problem: Result<String, Error>,
}

fn cubes(document: &RawValue) -> serde_json::Result<Vec<Cube<'_>>> {
    let source = document.get();
    if source.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(source)?;
        // The items of a scan are its colours or its faces.
        let is_a_part = |item: &&RawValue| Tally::of(item.get()).colours().is_some_and(|n| n <= 9);
        if rgb::fits(source) && items.first().is_some_and(is_a_part) {
            return Ok(vec![Cube { source, label: None, problem: Ok(source.to_owned()) }]);
        }
        return Ok(items
            .into_iter()
            .map(|item| Cube { source: item.get(), label: None, problem: position(item.get()) })
            .collect());
    }
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(source)?;
    let mut sessions: Vec<(&str, &str)> = fields
        .iter()
        .filter_map(|(key, solves)| Some((key.strip_prefix("session")?, solves.get())))
        .filter(|(number, _)| number.parse::<u32>().is_ok())
        .collect();
    if sessions.is_empty() {
        return Ok(vec![Cube { source, label: None, problem: position(source) }]);
    }
    sessions.sort_by_key(|(_, solves)| solves.as_ptr());
    let properties =
        fields.get("properties").map(|it| serde_json::from_str(it.get())).transpose()?;
    let about = unpacked(unpacked(properties.unwrap_or_default())["sessionData"].take());
    let mut cubes = Vec::new();
    for (number, source) in sessions {
        let kind = about[number]["opt"]["scrType"].as_str().or(about[number]["scr"].as_str());
        let other = kind.filter(|kind| OTHER_PUZZLES.iter().any(|other| kind.starts_with(other)));
        // Older exports keep a session's JSON in a string.
        let packed = serde_json::from_str::<String>(source).ok();
        let solves: Vec<Solve> = serde_json::from_str(packed.as_deref().unwrap_or(source))?;
        cubes.extend(solves.into_iter().zip(1..).map(|(solve, index)| {
            let problem = match other {
                Some(kind) => Err(Error::invalid(
                    "other_puzzle",
                    say!("batch-other-puzzle", kind = text::quote(kind)),
                )),
                None => position(solve.get(1).map_or("", |scramble| scramble.get())),
            };
            Cube { source, label: label_of(&format!("session{number} {index}")), problem }
        }));
    }
    Ok(cubes)
}

/// Its times, its scramble, a comment and its date.
type Solve<'a> = Vec<&'a RawValue>;

/// csTimer keeps some of its JSON in strings.
fn unpacked(value: Value) -> Value {
    value.as_str().and_then(|packed| serde_json::from_str(packed).ok()).unwrap_or(value)
}

/// A string's text, or a scan or an object as it stands, which may be a `KPattern`.
fn position(json: &str) -> Result<String, Error> {
    match serde_json::from_str::<String>(json) {
        Ok(text) if !text::trim(&text).is_empty() => Ok(text),
        _ if json.starts_with('{') || rgb::fits(json) => Ok(json.to_owned()),
        _ => Err(Error::invalid("no_position", say!("cube-no-position", text = text::quote(json)))),
    }
}

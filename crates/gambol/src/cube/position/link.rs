//! Links to Twizzle and alg.cubing.net. They are only read, never fetched.

use std::ops::Range;

use crate::cube::misread::Misread;
use crate::cube::moves::{Move, Notation, spell};
use crate::cube::word::{self, MAX_MOVES};

const TWIZZLE: &str = "twizzle.net";
const OLD_SITE: &str = "alg.cubing.net";

/// Where the address is, if the text is one address and lines of comment.
pub(super) fn find(text: &str) -> Option<Range<usize>> {
    let is_wrapping = |c: char| c.is_whitespace() || "\u{feff}<>\"".contains(c);
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches(is_wrapping);
        if !(rest.is_empty() || rest.starts_with('#') || rest.starts_with("//")) {
            start += line.len() - rest.len();
            break;
        }
        start += line.len();
    }
    let address = text[start..].trim_end_matches(is_wrapping);
    let has_scheme = ["http://", "https://"].iter().any(|scheme| {
        address.get(..scheme.len()).is_some_and(|own| own.eq_ignore_ascii_case(scheme))
    });
    (has_scheme || site(address).is_some()).then_some(start..start + address.len())
}

fn site(address: &str) -> Option<&'static str> {
    let path = address.split(['?', '#']).next()?;
    let host = path
        .split_once("://")
        .map_or(path, |(_, rest)| rest)
        .split('/')
        .next()?
        .to_ascii_lowercase();
    let is_at = |site: &&str| {
        host.strip_suffix(site).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    [TWIZZLE, OLD_SITE].into_iter().find(is_at)
}

/// The set-up, then the moves.
pub(super) fn read(text: &str, found: Option<Range<usize>>) -> Result<Vec<Move>, Misread> {
    let span = found.unwrap_or(0..text.len());
    let address = &text[span.clone()];
    let bad = |reason: &str| Misread::new("bad_link", reason).at(span.clone());
    let site = site(address)
        .ok_or_else(|| bad("Only links to Twizzle and alg.cubing.net can be read."))?;
    if address.contains('\n') {
        return Err(bad("A link stands alone, on one line."));
    }
    let query = address
        .split('#')
        .next()
        .and_then(|rest| rest.split_once('?'))
        .map_or("", |(_, query)| query);
    let mut offset = span.start + address.find('?').map_or(0, |mark| mark + 1);
    let (mut setup, mut alg) = (None, None);
    for pair in query.split('&') {
        let span = offset..offset + pair.len();
        offset += pair.len() + 1;
        let Some((key, value)) = form_urlencoded::parse(pair.as_bytes()).next() else { continue };
        // Links copied from a page's source keep its `&amp;`.
        match key.trim_start_matches("amp;") {
            "alg" => alg = Some((value, span)),
            "setup" | "setup-alg" => setup = Some((value, span)),
            "puzzle" if value == "3x3x3" => {}
            "puzzle" | "puzzle-description" => {
                return Err(Misread::new(
                    "bad_link",
                    "This link is to a puzzle other than the 3×3×3.",
                )
                .at(span));
            }
            _ => {}
        }
    }
    if setup.is_none() && alg.is_none() {
        return Err(bad("This link holds no moves: it has neither a set-up nor an alg."));
    }
    let mut word = Vec::new();
    for (value, span) in setup.into_iter().chain(alg) {
        word.extend(moves(&value, site, span)?);
    }
    if word.len() > MAX_MOVES {
        return Err(word::too_long().at(span));
    }
    Ok(word)
}

fn moves(value: &str, site: &str, span: Range<usize>) -> Result<Vec<Move>, Misread> {
    // The older site writes a prime as `-` and a space as `_`.
    let text =
        if site == OLD_SITE { value.replace('-', "'").replace('_', " ") } else { value.into() };
    word::read(&text).map_err(|error| error.at(span))
}

/// A Twizzle link that shows `setup` done, and plays `alg`.
pub(crate) fn write(setup: &[Move], alg: &[Move]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    if !setup.is_empty() {
        query.append_pair("setup-alg", &spell(setup, Notation::Latin));
    }
    if !alg.is_empty() || setup.is_empty() {
        query.append_pair("alg", &spell(alg, Notation::Latin));
    }
    format!("https://alpha.{TWIZZLE}/edit/?{}", query.finish())
}

//! Links to the sites that show algorithms. They are only read, never fetched, and each site's
//! parameters mean what they mean to that site.

use std::ops::Range;

use gambol_base::{Sentence, say, text};

use super::parsed::{Form, Position};
use super::query::{ESCAPES, Parameter, parameters};
use super::studio;
use crate::model::alg::Alg;
use crate::notation::alg::{self, Dialect, MAX_MOVES};
use crate::notation::misread::Misread;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    Twizzle,
    AlgCubing,
    CubeDb,
}

const HOSTS: [(&str, Site); 3] = [
    ("twizzle.net", Site::Twizzle),
    ("alg.cubing.net", Site::AlgCubing),
    ("cubedb.net", Site::CubeDb),
];
/// The keys by which one site or another changes the position.
const KEYS: [&str; 8] = [
    "setup",
    "setup-alg",
    "experimental-setup-alg",
    "scramble",
    "type",
    "setup-anchor",
    "experimental-setup-anchor",
    "alg",
];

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
    (has_scheme || site(address).is_some() || studio::fragment(address).is_some())
        .then_some(start..start + address.len())
}

fn site(address: &str) -> Option<Site> {
    let path = address.split(['?', '#']).next()?;
    let host = path.split_once("://").map_or(path, |(_, rest)| rest).split('/').next()?;
    let is_at = |(own, _): &(&str, Site)| {
        let rest = host.len().checked_sub(own.len()).and_then(|at| host.split_at_checked(at));
        rest.is_some_and(|(rest, end)| {
            end.eq_ignore_ascii_case(own)
                && (rest.is_empty() || rest.ends_with('.'))
                && !rest.contains(' ')
        })
    };
    HOSTS.into_iter().find(is_at).map(|(_, site)| site)
}

/// What a link's page shows.
pub(super) fn read(text: &str, found: Option<Range<usize>>) -> Result<Position, Misread> {
    let span = found.unwrap_or(0..text.len());
    let address = &text[span.clone()];
    let bad = |reason: Sentence| Misread::new("bad_link", reason).at(span.clone());
    if address.contains(['\n', '\r', '\t']) {
        return Err(bad(say!("cube-link-alone")));
    }
    if let Some(fragment) = studio::fragment(address) {
        return studio::read(text, fragment);
    }
    let site = site(address).ok_or_else(|| bad(say!("cube-link-site")))?;
    let (path, query) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
    let all = parameters(text, query.strip_prefix('?').unwrap_or(query));
    // Only Twizzle's editor still takes the older keys, and the newer come first.
    let (setup_keys, anchor_keys): (&[&str], &[&str]) = match site {
        Site::Twizzle if path.contains("/explore") => (&["setup-alg"], &["setup-anchor"]),
        Site::Twizzle => (
            &["setup-alg", "experimental-setup-alg"],
            &["setup-anchor", "experimental-setup-anchor"],
        ),
        Site::AlgCubing => (&["setup"], &["type"]),
        Site::CubeDb => (&["scramble"], &["type"]),
    };
    let first = |keys: &[&str]| keys.iter().find_map(|key| all.iter().find(|it| it.key == *key));
    let (setup, alg, anchor) = (first(setup_keys), first(&["alg"]), first(anchor_keys));
    let is_read =
        |it: &Parameter| [setup, alg, anchor].into_iter().flatten().any(|own| own.span == it.span);
    let mut passed_over = None;
    for parameter in &all {
        match (&*parameter.key, &*parameter.value) {
            ("puzzle", "3x3x3") => {}
            ("puzzle" | "rank", "3" | "3x3" | "333") if site == Site::CubeDb => {}
            ("puzzle" | "puzzle-description" | "rank", _) => {
                return Err(parameter.refused(say!("cube-link-puzzle")));
            }
            (key, _) if !KEYS.contains(&key) || is_read(parameter) => {}
            // Twizzle takes the first, where alg.cubing.net shows nothing.
            (key, _) if site != Site::Twizzle && first(&[key]).is_some_and(is_read) => {
                return Err(parameter.refused(say!("cube-link-twice", key)));
            }
            _ if site == Site::CubeDb => return Err(parameter.unknown()),
            (key, _) => {
                let second = first(&[key]).is_some_and(is_read);
                passed_over = Some(say!("cube-link-passed-over", second, key).into());
            }
        }
    }
    if setup.is_none() && alg.is_none() {
        return Err(bad(say!("cube-link-empty")));
    }
    let is_at_end = match anchor.map(|it| (site, &*it.value, it)) {
        Some(
            (Site::Twizzle, "end", _)
            | (Site::AlgCubing, "alg" | "reconstruction-end-with-setup", _),
        ) => true,
        None
        | Some(
            (Site::Twizzle, "start", _)
            | (Site::AlgCubing | Site::CubeDb, "moves" | "reconstruction", _),
        ) => false,
        Some((.., anchor)) => return Err(anchor.unknown()),
    };
    let [setup, alg] = [moves(setup, site)?, moves(alg, site)?];
    let whole = setup + if is_at_end { alg.inverse() } else { alg };
    if whole.len() > MAX_MOVES {
        return Err(alg::too_long().at(span));
    }
    let undone = is_at_end.then(|| say!("cube-link-undone").into());
    Ok(Position {
        note: text::sentences([undone, passed_over]),
        ..Position::of_alg(whole, Form::Link)
    })
}

fn moves(parameter: Option<&Parameter>, site: Site) -> Result<Alg, Misread> {
    let Some(Parameter { value, span, .. }) = parameter else { return Ok(Alg::default()) };
    let mut text = value.clone();
    if site != Site::Twizzle {
        // These write a prime as `-`, and a space as `_` or `+`.
        text = text.replace('-', "'").replace(['_', '+'], " ");
        text = ESCAPES.iter().fold(text, |text, (escape, plain)| text.replace(escape, plain));
    }
    alg::read_as(&text, Dialect::Linked).map_err(|error| error.at(span.clone()))
}

/// A Twizzle link that shows `setup` done, and plays `alg`.
pub fn write(setup: &Alg, alg: &Alg) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    if !setup.is_empty() {
        query.append_pair("setup-alg", &setup.to_string());
    }
    if !alg.is_empty() || setup.is_empty() {
        query.append_pair("alg", &alg.to_string());
    }
    format!("https://alpha.twizzle.net/edit/?{}", query.finish())
}

//! The parameters of a link, with their places in the user's text.

use std::ops::Range;

use gambol_base::{Sentence, say, text};

use crate::notation::misread::Misread;

/// How alg.cubing.net writes the characters that it uses for others.
pub(super) const ESCAPES: [(&str, &str); 3] = [("&#45;", "-"), ("&#2b;", "+"), ("&#95;", "_")];

pub(super) struct Parameter {
    pub(super) key: String,
    pub(super) value: String,
    pub(super) span: Range<usize>,
}

impl Parameter {
    pub(super) fn refused(&self, reason: impl Into<Sentence>) -> Misread {
        Misread::new("bad_link", reason).at(self.span.clone())
    }

    pub(super) fn unknown(&self) -> Misread {
        self.refused(say!(
            "cube-link-unknown",
            parameter = text::quote(&format!("{}={}", self.key, self.value))
        ))
    }
}

/// The parameters of `query`, a slice of `text`, up to its fragment.
pub(super) fn parameters(text: &str, query: &str) -> Vec<Parameter> {
    // An escape that a forum has decoded neither ends a parameter nor begins the fragment.
    let plain =
        ESCAPES.iter().fold(query.to_owned(), |plain, (escape, _)| plain.replace(escape, "     "));
    let pairs = plain.split('#').next().unwrap_or_default().split('&');
    let parameter = |pair: &str| {
        let pair = &query[text::span(&plain, pair)];
        let (key, value) =
            form_urlencoded::parse(pair.replace('&', "%26").as_bytes()).into_owned().next()?;
        // Links copied from a page's source keep its `&amp;`.
        Some(Parameter {
            key: key.trim_start_matches("amp;").into(),
            value,
            span: text::span(text, pair),
        })
    };
    pairs.filter_map(parameter).collect()
}

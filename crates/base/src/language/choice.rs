//! A language from its tag, or from a browser's list of them.

use std::str::FromStr;

use super::file::Language;
use crate::error::Error;
use crate::{say, text};

impl Language {
    /// The best for an `Accept-Language` header such as `de, ru-RU;q=0.9, en;q=0.8`, or for a
    /// single tag. It is English if none suits.
    pub fn preferred(header: &str) -> Self {
        let offers = header.split(',').filter_map(|offer| {
            let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
            let weight: f32 =
                weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
            Some((Self::tagged(tag)?, weight)).filter(|_| weight > 0.0)
        });
        let best = offers.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Self::ENGLISH, |(language, _)| language)
    }

    /// `ru`, `RU`, `ru-RU` and `ru_RU.UTF-8` are all Russian, unless a file is for that region.
    fn tagged(tag: &str) -> Option<Self> {
        let tag = text::trim(tag).split('.').next()?.replace('_', "-");
        let find = |tag: &str| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self, Error> {
        Self::tagged(tag).ok_or_else(|| {
            let all: Vec<_> =
                Self::all().map(|it| format!("{} ({})", it.tag(), it.name())).collect();
            Error::invalid("bad_language", say!("language-unknown", tag = text::quote(tag)))
                .help(say!("language-unknown-help", all = text::listed(&all)))
        })
    }
}

//! What a machine's moves cost, as people write it: `D=900 D2=1400 x=1200 x'=never`.

use std::collections::BTreeMap;
use std::str::FromStr;

use gambol_base::{Error, Sentence, say, text};

use crate::model::moves::Move;
use crate::notation::alg;

/// The most that one move may cost, so that a solution's cost fits 32 bits.
const MAX_COST: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cost {
    Of(u32),
    /// The machine cannot make the move.
    Never,
}

/// The moves that were named.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Costs(BTreeMap<Move, Cost>);

impl Costs {
    pub(super) fn named(&self) -> impl Iterator<Item = Move> {
        self.0.keys().copied()
    }

    /// Whether it does more than rule moves out.
    pub(super) fn has_numbers(&self) -> bool {
        self.0.values().any(|&cost| cost != Cost::Never)
    }

    /// Unless it is named, `D'` costs as `D`, `D` as `D'`, and `D2` as two quarter turns.
    pub(super) fn of(&self, step: Move) -> Option<Cost> {
        let named = |quarters| self.0.get(&Move { quarters, ..step }).copied();
        let backwards = named(3).filter(|&cost| cost != Cost::Never);
        named(step.quarters).or(match (step.quarters, named(1), backwards) {
            (1, ..) => backwards,
            (2, Some(Cost::Of(cost)), _) | (2, _, Some(Cost::Of(cost))) => Some(Cost::Of(2 * cost)),
            (_, forwards, _) => forwards,
        })
    }
}

impl FromStr for Costs {
    type Err = Error;

    /// Commas may part the items, and a colon may stand for the sign. So a JSON object is read too.
    fn from_str(source: &str) -> Result<Self, Error> {
        let fault = |reason: Sentence, part: &str| {
            let error = Error::invalid("bad_costs", reason).help(say!("cube-costs-help"));
            error.at_part(source, part).field("costs")
        };
        let is_sign = |c| matches!(text::fold(c), '=' | ':');
        let is_json = text::trim(source).starts_with('{');
        let is_gap = |c| text::is_blank(c) || ",;{}".contains(c) || (is_json && c == '"');
        let mut words = (source.split(is_gap))
            .flat_map(|item| item.split_inclusive(is_sign))
            .flat_map(|item| <[&str; 2]>::from(item.split_at(item.trim_end_matches(is_sign).len())))
            .filter(|word| !word.is_empty())
            .peekable();
        let mut costs = BTreeMap::new();
        while let Some(name) = words.next() {
            let Some(&[step]) = alg::read(name).ok().as_deref() else {
                return Err(fault(say!("cube-not-one-move", text = text::quote(name)), name));
            };
            let Some(word) = words.next_if(|it| it.starts_with(is_sign)).and_then(|_| words.next())
            else {
                return Err(fault(say!("cube-cost-missing", name), name));
            };
            let number = ["ms", "мс"].iter().find_map(|unit| word.strip_suffix(unit));
            let cost = match text::whole_number(number.unwrap_or(word)) {
                Some(cost) if cost <= MAX_COST.into() => Cost::Of(cost as u32),
                None if word.eq_ignore_ascii_case("never") => Cost::Never,
                _ => {
                    let (text, most) = (text::quote(word), text::thousands(MAX_COST));
                    return Err(fault(say!("cube-bad-cost", text, most), word));
                }
            };
            words.next_if(|&unit| unit == "ms" || unit == "мс");
            if costs.insert(step, cost).is_some_and(|before| before != cost) {
                return Err(fault(say!("cube-cost-twice", name = step.to_string()), name));
            }
        }
        if costs.is_empty() {
            return Err(fault(say!("cube-no-costs"), source));
        }
        Ok(Self(costs))
    }
}

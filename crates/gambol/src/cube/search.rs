//! What the commands that search share: reading their limits, and telling how a search ended.

use std::sync::Once;

use gambol_base::store::Folder;
use gambol_base::text::listed;
use gambol_base::{Control, Error, Sentence, Verdict, grouped, memory, say};
use gambol_cube::model::place::names;
use gambol_cube::{Cube, Goal, Options, Outcome, TableNews, Unreachable, finder};

use super::listing::{List, Lister};
use super::rules::{MOST_WORDS, Rules};
use super::unsolvable::Flaw;

/// The options of a request, with the user told of long waits.
pub(crate) fn options(memory: Option<&str>) -> Result<Options, Error> {
    let mut options = Options::default();
    options.memory = memory.map(memory::parse).transpose()?;
    // A browser has no folder, and no command that builds a table. Its progress says enough.
    options.on_tables = gambol_base::host::get().is_none().then_some(tell);
    Ok(options)
}

fn tell(news: TableNews, control: &Control) {
    static SMALLER: Once = Once::new();
    let TableNews::Building { bytes, seconds } = news else {
        return SMALLER.call_once(|| {
            control.notice(say!("cube-smaller-table"));
        });
    };
    let time = if seconds < 120 {
        say!("cube-seconds", n = seconds)
    } else {
        say!("cube-minutes", n = seconds.div_ceil(60))
    };
    let folder = Folder::of(control).folder().display().to_string();
    control.notice(say!("cube-building-notice", size = memory::display(bytes), folder, time));
}

/// What a search was for, in the words of its command.
pub(super) struct Sought {
    /// "word" or "solution".
    pub noun: &'static str,
    /// Such as "a shortest word".
    pub wanted: Sentence,
    pub max_length: Option<u8>,
}

/// The fields of a reply that follow from how its search ended.
pub(super) struct Told {
    pub verdict: Verdict,
    pub length: Option<u32>,
    pub optimal: Option<bool>,
    /// Where that is all that was proven.
    pub lower_bound: Option<u32>,
    pub pieces: Option<Vec<String>>,
}

impl Rules {
    /// The shortest words that take `start` to a goal or, without one, that produce it.
    pub(super) fn search(
        &self,
        start: Option<&Cube>,
        goal: &Goal,
        options: &Options,
        mut lister: Lister,
        control: &Control,
    ) -> Result<(Outcome, List), Error> {
        let mut push = |word| lister.push(word);
        let outcome =
            finder::list(start, &self.moves, goal, &self.listing, options, control, &mut push)?;
        Ok((outcome, lister.finish()))
    }

    /// `unreachable` tells why the goal is out of reach.
    pub(super) fn tell(
        &self,
        outcome: &Outcome,
        list: &List,
        Sought { noun, wanted, max_length }: Sought,
        control: &Control,
        unreachable: impl FnOnce(&Unreachable) -> Flaw,
    ) -> Told {
        let metric = self.moves.metric();
        let length = list.first.as_ref().map(|&(length, _)| length);
        let (mut pieces, bound) = (None, outcome.lower_bound().unwrap_or(0));
        let is_begun = outcome.algs().first().is_some_and(|alg| alg.length(metric) <= bound);
        let verdict = match outcome {
            _ if list.overflowed => Verdict::gave_up(
                "too_many",
                say!("cube-too-many-words", most = grouped(MOST_WORDS as u64)),
            ),
            Outcome::Solved { .. } => Verdict::SOLVED,
            Outcome::TooFar { .. } => {
                let most = metric.counted(max_length.map_or(bound - 1, u32::from));
                Verdict::impossible("too_short", say!("cube-too-short", noun, most))
            }
            Outcome::Unreachable(why) => {
                let flaw = unreachable(why);
                pieces = Some(flaw.pieces).filter(|pieces| !pieces.is_empty());
                Verdict::impossible(flaw.code, flaw.reason)
            }
            Outcome::Stopped { .. } => control.gave_up(match length {
                Some(_) if self.goes_deeper() && is_begun => say!("cube-before-list"),
                Some(_) if is_begun => say!("cube-before-every", noun),
                _ if bound == 0 => say!("cube-before-search"),
                _ => say!("cube-before-found", wanted, least = metric.counted(bound)),
            }),
        };
        Told {
            verdict,
            length,
            optimal: length.map(|length| length <= bound),
            lower_bound: matches!(outcome, Outcome::TooFar { .. } | Outcome::Stopped { .. })
                .then_some(bound),
            pieces,
        }
    }

    /// Why these moves do not reach a goal that others may. `aim` says what no word of them does, for
    /// where the centres count.
    pub(super) fn flaw(
        &self,
        why: &Unreachable,
        goal: &Goal,
        aim: impl FnOnce(String, Sentence) -> Sentence,
    ) -> Flaw {
        let (moves, mut pieces) = (self.moves.to_string(), Vec::new());
        let apart = if goal.mask().is_whole() { "".into() } else { say!("cube-ignored-apart") };
        let reason = match why {
            Unreachable::Untouched(stuck) => {
                pieces = names(stuck);
                say!("cube-untouched", moves, pieces = listed(&pieces))
            }
            Unreachable::OutsideGroup { positions: Some(1) } => {
                say!("cube-only-solved", moves, apart)
            }
            Unreachable::OutsideGroup { positions: Some(count) } => {
                say!("cube-outside-group", moves, n = grouped(*count), apart)
            }
            _ => aim(moves, apart),
        };
        Flaw { code: "outside_group", reason: reason.into(), pieces }
    }
}

//! A list of words: its order, its limits, and what is said of each word.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use gambol_base::Control;
use gambol_cube::finder::Word;
use gambol_cube::{Alg, Commutator, Metric, Notation, fingers};
use serde::Serialize;

use super::rules::{MOST_WORDS, Rules, Sort};

/// The words of a list that its reply describes. A commutator takes a search of its own.
pub(super) const MOST_DETAILS: usize = 1000;

/// What there is to know of a word beside its moves.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeRemarks"))]
#[non_exhaustive]
pub struct Remarks {
    /// The word as a commutator, if it is a three-cycle that can be written so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commutator: Option<String>,
    /// With `neutral`, the face that plays the part of D, such as that of the cross.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// With `neutral`, the rotations after the word that would bring the goal to its usual side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<String>,
    /// For an x-cross, the edge of the pair that is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<String>,
}

/// One word of a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeDetail"))]
#[non_exhaustive]
pub struct Detail {
    /// Its length, without its free turns of U.
    pub length: u32,
    /// The seconds that it takes the hands of a model. A machine's solution has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingers: Option<f64>,
    /// What it costs, where moves have costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u32>,
    /// The rest.
    #[serde(flatten)]
    pub remarks: Remarks,
}

impl Remarks {
    fn of_goal(word: &Word, rules: &Rules, notation: Notation) -> Self {
        let neutral = rules.listing.neutral;
        Self {
            commutator: None,
            side: neutral.then(|| word.face().into()),
            rotation: neutral.then(|| word.side.spelled(notation)),
            slot: word.slot.map(|slot| slot.to_string()),
        }
    }

    fn of(word: &Word, rules: &Rules, notation: Notation) -> Self {
        let commutator = Commutator::of(&word.alg).map(|it| it.spelled(notation));
        Self { commutator, ..Self::of_goal(word, rules, notation) }
    }
}

impl Detail {
    pub(super) fn of(word: &Word, rules: &Rules, notation: Notation) -> Self {
        Self::with(Remarks::of(word, rules, notation), word, rules)
    }

    fn with(remarks: Remarks, word: &Word, rules: &Rules) -> Self {
        let fingers = Some(f64::from(fingers::estimate(&word.alg)) / 1000.0);
        Self { length: word.alg.length(rules.moves.metric()), fingers, cost: None, remarks }
    }

    pub(super) fn for_machine(length: u32, cost: Option<u32>) -> Self {
        Self { length, fingers: None, cost, remarks: Remarks::default() }
    }
}

/// The best of the words that it is given, which come in order of length.
pub(super) struct Ranking {
    sort: Sort,
    best: Option<usize>,
    /// By time, if that counts, and then in the order in which they came.
    kept: BTreeMap<(u32, usize), Word>,
    seen: usize,
    most: usize,
    /// There were more words than can be held.
    pub overflowed: bool,
}

impl Ranking {
    pub(super) fn new(rules: &Rules) -> Self {
        let (sort, best) = (rules.sort, rules.best);
        Self { sort, best, kept: BTreeMap::new(), seen: 0, most: MOST_WORDS, overflowed: false }
    }

    /// For one of several lists that share the limit.
    pub(super) fn holding(self, most: usize) -> Self {
        Self { most, ..self }
    }

    fn is_full(&self) -> bool {
        self.kept.len() == self.most && self.best.is_none_or(|best| best > self.most)
    }

    /// Takes room for the next word from what several lists have to `spare`, if it needs that.
    pub(super) fn draw_on(&mut self, spare: &mut usize) {
        if self.is_full() && *spare > 0 {
            (self.most, *spare) = (self.most + 1, *spare - 1);
        }
    }

    /// It breaks when no later word can be kept.
    pub(super) fn push(&mut self, word: Word) -> ControlFlow<()> {
        if self.is_full() {
            self.overflowed = true;
            return ControlFlow::Break(());
        }
        let time = if self.sort == Sort::Fingers { fingers::estimate(&word.alg) } else { 0 };
        self.kept.insert((time, self.seen), word);
        self.seen += 1;
        if self.best.is_some_and(|best| self.kept.len() > best) {
            self.kept.pop_last();
        }
        let is_whole = self.sort == Sort::Length && self.best.is_some_and(|best| self.seen >= best);
        if is_whole { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn finish(self) -> Vec<Word> {
        self.kept.into_values().collect()
    }
}

/// Takes each word of a list as soon as its place is sure, and may end the search.
pub type Each<'a> = &'a mut dyn FnMut(&str, &Detail) -> ControlFlow<()>;

/// A list as a reply has it.
#[derive(Default)]
pub(super) struct List {
    pub words: Vec<String>,
    pub details: Vec<Detail>,
    /// With those that were only handed on.
    pub count: usize,
    /// The length of the first, and what else there is to say of it.
    pub first: Option<(u32, Remarks)>,
    /// There were more words than can be held.
    pub overflowed: bool,
}

impl List {
    /// The one solution of a method that seeks no shortest.
    pub(super) fn of_one(alg: Option<&Alg>, notation: Notation) -> Self {
        let first = alg.map(|alg| (alg.length(Metric::Htm), Remarks::default()));
        Self {
            words: Vec::from_iter(alg.map(|alg| alg.spelled(notation))),
            first,
            ..Self::default()
        }
    }
}

/// Writes down the words of a search as they come.
pub(super) struct Lister<'a, 'b> {
    rules: &'a Rules,
    notation: Notation,
    control: &'a Control,
    each: Option<Each<'b>>,
    /// Where a later word may come before an earlier one.
    ranking: Option<Ranking>,
    list: List,
}

impl<'a, 'b> Lister<'a, 'b> {
    pub(super) fn new(
        rules: &'a Rules,
        notation: Notation,
        control: &'a Control,
        each: Option<Each<'b>>,
    ) -> Self {
        let ranking = (rules.sort != Sort::Length).then(|| Ranking::new(rules));
        Self { rules, notation, control, each, ranking, list: List::default() }
    }

    pub(super) fn push(&mut self, word: Word) -> ControlFlow<()> {
        let text = word.spelled(self.notation);
        if self.rules.is_list {
            let seen = self.ranking.as_ref().map_or(self.list.count, |ranking| ranking.seen);
            self.control.found(&text, seen + 1);
        }
        match &mut self.ranking {
            Some(ranking) => ranking.push(word),
            None => self.write(&word, text),
        }
    }

    fn write(&mut self, word: &Word, text: String) -> ControlFlow<()> {
        let (rules, notation, list) = (self.rules, self.notation, &mut self.list);
        if !rules.is_list {
            let length = word.alg.length(rules.moves.metric());
            (list.words, list.first) =
                (vec![text], Some((length, Remarks::of(word, rules, notation))));
            return ControlFlow::Continue(());
        }
        if self.each.is_none() && list.count == MOST_WORDS {
            list.overflowed = true;
            return ControlFlow::Break(());
        }
        let is_described = list.count < MOST_DETAILS;
        if is_described {
            let detail = Detail::of(word, rules, notation);
            list.first.get_or_insert_with(|| (detail.length, detail.remarks.clone()));
            list.details.push(detail);
        }
        list.count += 1;
        let flow = match &mut self.each {
            Some(each) if is_described => each(&text, &list.details[list.count - 1]),
            Some(each) => {
                each(&text, &Detail::with(Remarks::of_goal(word, rules, notation), word, rules))
            }
            None => ControlFlow::Continue(()),
        };
        if is_described || self.each.is_none() {
            list.words.push(text);
        }
        if rules.best == Some(list.count) { ControlFlow::Break(()) } else { flow }
    }

    pub(super) fn finish(mut self) -> List {
        if let Some(ranking) = self.ranking.take() {
            self.list.overflowed = ranking.overflowed;
            let _ = (ranking.finish().iter())
                .try_for_each(|word| self.write(word, word.spelled(self.notation)));
        }
        self.list
    }
}

//! The problem of `cube solve`, and each method's answer to it.

use gambol_base::{Control, Error, Sentence, Verdict, say};
use gambol_cube::finder::Listing;
use gambol_cube::notation::pattern::Pattern;
use gambol_cube::notation::position::Reading;
use gambol_cube::robot::Machine;
use gambol_cube::{
    Alg, Cube, Goal, Metric, Notation, Options, Outcome, Unreachable, kvant, optimal, two_phase,
};

use super::listing::{Detail, Each, List, Lister};
use super::method::{self, Stage};
use super::robot;
use super::rules::Rules;
use super::search::{Sought, Told};
use super::unsolvable::{self, Flaw, Subject};

/// A position, and the one that it is to become.
pub(super) struct Problem {
    pub start: Pattern,
    pub to: Option<Pattern>,
    /// Held as the start is.
    target: Cube,
}

pub(super) struct Answer {
    pub told: Told,
    pub list: List,
    pub metric: Metric,
    pub device: Option<String>,
    pub stages: Option<Vec<Stage>>,
    pub cost: Option<u32>,
    pub is_unsolvable: bool,
}

impl Answer {
    fn new(outcome: &Outcome, told: Told, list: List, metric: Metric) -> Self {
        let is_unsolvable = *outcome == Outcome::Unreachable(Unreachable::Unsolvable);
        Self { told, list, metric, device: None, stages: None, cost: None, is_unsolvable }
    }
}

impl Problem {
    pub(super) fn read(start: &str, to: Option<&str>, reading: &Reading) -> Result<Self, Error> {
        let start = Pattern::parse("position", start, reading)?;
        let read = |to| Pattern::parse("to", to, &Reading { form: None, ..*reading });
        let to = to.map(read).transpose()?;
        let solved = Cube::of_rotation(start.position.cube.orientation());
        let target = to.as_ref().map_or(solved, |to| to.position.held_like(&start.position));
        Ok(Self { start, to, target })
    }

    /// Whether some stickers were left open.
    pub(super) fn is_partial(&self) -> bool {
        !(self.start.mask.is_whole() && self.to.as_ref().is_none_or(|to| to.mask.is_whole()))
    }

    /// The solution that the typed moves give by themselves: the start's undone, then the target's.
    pub(super) fn typed(&self) -> Option<Alg> {
        let start = &self.start.position;
        let undone = start.alg.as_ref()?.faces_only().inverse();
        let onward = (self.to.as_ref())
            .map_or(Some(Alg::default()), |to| to.position.alg.as_ref().map(Alg::faces_only))?;
        Some((undone + onward).for_cube_held(start.cube.orientation()))
    }

    pub(super) fn at_once(
        &self,
        options: &Options,
        notation: Notation,
        control: &Control,
    ) -> Result<Answer, Error> {
        self.only(
            &two_phase::solve(&self.relative(), options, control)?,
            options,
            notation,
            control,
        )
    }

    pub(super) fn by_stages(
        &self,
        options: &Options,
        notation: Notation,
        control: &Control,
    ) -> Result<Answer, Error> {
        let Some(steps) = kvant::solve(&self.relative())? else {
            return self.only(
                &Outcome::Unreachable(Unreachable::Unsolvable),
                options,
                notation,
                control,
            );
        };
        let alg = kvant::joined(&steps);
        let limit = options.max_length.filter(|&most| alg.len() > most.into());
        let mut answer = self.only(
            &Outcome::Solved { algs: vec![alg], lower_bound: 0 },
            options,
            notation,
            control,
        )?;
        if let Some(limit) = limit {
            answer.told.verdict = Verdict::gave_up("too_long", say!("cube-method-too-long", limit));
            answer.told.lower_bound = Some(0);
        }
        Ok(Answer {
            stages: Some(method::stages(&steps, self.start.position.cube, notation)),
            ..answer
        })
    }

    pub(super) fn shortest(
        &self,
        rules: &Rules,
        mut options: Options,
        notation: Notation,
        control: &Control,
        each: Option<Each>,
    ) -> Result<Answer, Error> {
        options.all = rules.is_list;
        let (goal, metric) =
            (self.start.goal_to(self.to.as_ref(), rules.mask)?, rules.moves.metric());
        let mut lister = Lister::new(rules, notation, control, each);
        // The finder counts quarter turns too, and does with any memory.
        let is_cramped = metric == Metric::Qtm && optimal::tables(metric, &options).is_err();
        let is_plain =
            rules.moves.is_plain() && goal.mask().is_whole() && rules.listing == Listing::default();
        let (outcome, list) = if is_plain && !is_cramped {
            let outcome = optimal::solve(&self.relative(), metric, &options, control)?;
            self.replay(&outcome)?;
            let _ = outcome.algs().iter().try_for_each(|alg| lister.push(alg.clone().into()));
            (outcome, lister.finish())
        } else {
            rules.search(Some(&self.start.position.cube), &goal, &options, lister, control)?
        };
        let wanted = say!("cube-wanted-shortest-solution");
        let told = self.tell(rules, &goal, (&outcome, &list), wanted, &options, control);
        Ok(Answer {
            device: optimal::adapter(options.device)?,
            ..Answer::new(&outcome, told, list, metric)
        })
    }

    pub(super) fn for_machine(
        &self,
        machine: &Machine,
        best: Option<usize>,
        options: &Options,
        notation: Notation,
        control: &Control,
    ) -> Result<Answer, Error> {
        let outcome = gambol_cube::robot::solve(
            &self.relative(),
            machine,
            best.unwrap_or(1),
            options,
            control,
        )?;
        self.replay(&outcome)?;
        let flaw = || self.flaw().expect("a machine solves every cube that has no flaw");
        let driven = robot::tell(machine, &outcome, options.max_length, notation, control, flaw);
        let robot::Driven { verdict, solutions, lengths, costs, optimal, lower_bound, pieces } =
            driven;
        let told = Told { verdict, length: lengths.first().copied(), optimal, lower_bound, pieces };
        let cost = |index: usize| costs.as_ref().and_then(|costs| costs.get(index).copied());
        let details = (0..)
            .zip(lengths)
            .map(|(index, length)| Detail::for_machine(length, cost(index)))
            .collect();
        let list = List {
            count: best.map_or(0, |_| solutions.len()),
            words: solutions,
            details,
            ..List::default()
        };
        Ok(Answer { cost: cost(0), ..Answer::new(&outcome, told, list, machine.metric()) })
    }

    /// The cube whose solutions take the start to the target.
    fn relative(&self) -> Cube {
        self.target.inverse() * self.start.position.cube
    }

    /// The answer of a method that gives one solution in face turns.
    fn only(
        &self,
        outcome: &Outcome,
        options: &Options,
        notation: Notation,
        control: &Control,
    ) -> Result<Answer, Error> {
        self.replay(outcome)?;
        let list = List::of_one(outcome.algs().first(), notation);
        let wanted = say!("cube-wanted-solution", n = options.max_length.unwrap_or(20));
        let told = self.tell(
            &Rules::default(),
            &Goal::default(),
            (outcome, &list),
            wanted,
            options,
            control,
        );
        Ok(Answer::new(outcome, told, list, Metric::Htm))
    }

    fn tell(
        &self,
        rules: &Rules,
        goal: &Goal,
        (outcome, list): (&Outcome, &List),
        wanted: Sentence,
        options: &Options,
        control: &Control,
    ) -> Told {
        let sought = Sought { noun: "solution", wanted, max_length: options.max_length };
        rules.tell(outcome, list, sought, control, |why| {
            let aim = |moves, apart| say!("cube-no-word-solves", moves, apart);
            self.flaw()
                .filter(|_| goal.mask().is_whole())
                .unwrap_or_else(|| rules.flaw(why, goal, aim))
        })
    }

    /// The solver has replayed its solutions, but on a cube that was made of these two.
    fn replay(&self, outcome: &Outcome) -> Result<(), Error> {
        let misses = |alg: &&Alg| {
            self.start.position.cube.stickers().after(&alg.faces_only()) != self.target.stickers()
        };
        match outcome.algs().iter().filter(|_| self.to.is_some()).find(misses) {
            Some(alg) => Err(Error::bug(format_args!("{alg} does not reach the target"))),
            None => Ok(()),
        }
    }

    /// Why no moves at all lead there. It blames the start if that is at fault itself.
    fn flaw(&self) -> Option<Flaw> {
        let relative = unsolvable::explain(&self.relative(), Subject::Target)?;
        let start = unsolvable::of_position(&self.start.position);
        Some(match (start, unsolvable::explain(&self.target, Subject::Target)) {
            (Some(own), None) => own,
            (None, Some(targets)) => targets,
            _ => relative,
        })
    }
}

//! The cases of a sheet, from a set or from the user, until they are finished.

use gambol_base::{Control, Error, Verdict, grouped, say};
use gambol_cube::model::orientation::Orientation;
use gambol_cube::notation::pattern::Pattern;
use gambol_cube::notation::position::Reading;
use gambol_cube::{Alg, Case, Cube, Goal, Notation, Set, sets};

use super::reply::SheetCase;
use super::request::{OwnCase, SheetRequest};
use crate::batch::{Entry, ListOptions, Reader};
use crate::cube::rules::Rules;
use crate::cube::scramble::in_face_turns;

const MOST_CASES: usize = 10_000;
/// The most typed moves that serve as a case's scramble.
const LONGEST_SCRAMBLE: usize = 100;

pub(super) struct Row {
    pub case: SheetCase,
    /// Unless it cannot be read.
    pub problem: Option<Problem>,
    pub is_finished: bool,
}

pub(super) struct Problem {
    pub cube: Cube,
    pub goal: Goal,
    /// A sentence on how it was read, where the reader chose between meanings.
    pub guess: Option<String>,
    scramble: Option<Alg>,
    /// Its first word, with the free turns.
    pub solution: Option<Alg>,
}

pub(super) fn read(
    request: &SheetRequest,
    set: Option<Set>,
    rules: &Rules,
    control: &Control,
) -> Result<Vec<Row>, Error> {
    if let Some(set) = set {
        let goal = Goal::default().masked(rules.mask);
        let row = |Case { name, cube, scramble, .. }| {
            let problem =
                Problem { cube, goal, guess: None, scramble: Some(scramble), solution: None };
            Row::new(SheetCase::named(name), problem, rules)
        };
        return Ok(set.cases().into_iter().map(row).collect());
    }
    let entries = entries(request, control)?;
    let field = if request.list.is_some() { "list" } else { "cases" };
    if entries.is_empty() {
        return Err(Error::invalid("empty_input", say!("sheet-no-cases")).field(field));
    }
    if entries.len() > MOST_CASES {
        let reason = say!("sheet-too-many-cases", most = grouped(MOST_CASES as u64));
        return Err(Error::invalid("too_many_cases", reason).field(field));
    }
    entries
        .iter()
        .zip(1..)
        .map(|(entry, number)| Row::read(entry, number, request, rules))
        .collect()
}

/// The user's cases, or enough of them to tell that they are too many.
fn entries(request: &SheetRequest, control: &Control) -> Result<Vec<Entry>, Error> {
    let Some(list) = &request.list else {
        let entry = |OwnCase { position, name }: &OwnCase| Entry {
            label: name.clone(),
            ..Entry::new(1, Ok(position.clone()))
        };
        return Ok(request.cases.iter().flatten().take(MOST_CASES + 1).map(entry).collect());
    };
    let (column, face_order) = (request.column.clone(), request.face_order.clone());
    let options = ListOptions { column, form: request.form, face_order };
    let mut reader = Reader::new(list.as_bytes(), Some(options))?;
    while !reader.ended && reader.ready.len() <= MOST_CASES {
        reader.read(control)?;
    }
    Ok(reader.ready.into())
}

impl Row {
    fn new(mut case: SheetCase, problem: Problem, rules: &Rules) -> Self {
        let Problem { cube, goal, .. } = &problem;
        // A goal with several shapes would grey stickers that one of them needs.
        let is_one_shape = goal.is_a_pattern() && !rules.listing.neutral;
        case.facelets.get_or_insert_with(|| cube.facelets());
        case.pattern =
            if is_one_shape { Some(goal.mask().painted(cube)) } else { case.facelets.clone() };
        Self { case, problem: Some(problem), is_finished: false }
    }

    /// Only a fault that would meet every case is an error.
    fn read(
        entry: &Entry,
        number: usize,
        request: &SheetRequest,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let SheetRequest { form, niss, notation, .. } = *request;
        let reading = Reading { form, face_order: request.face_order.as_deref(), niss, notation };
        let read = entry.problem.as_ref().map_err(Error::clone).and_then(|text| {
            let start = Pattern::parse("position", text, &reading)?;
            let goal = start.goal_to(None, rules.mask);
            let goal = goal.map_err(|error| error.labelled(start.position.label.clone()))?;
            Ok((start.position.guess(text, &reading), goal, start))
        });
        let labelled = |own: Option<&str>| {
            let label = entry.label.as_deref().or(own).map(str::to_owned);
            let name = label.clone().unwrap_or_else(|| number.to_string());
            let line = request.list.is_some().then_some(entry.line);
            SheetCase { line, label, ..SheetCase::named(name) }
        };
        match read {
            Ok((guess, goal, Pattern { position, mask, .. })) => {
                let (cube, mut case) = (position.cube, labelled(position.label.as_deref()));
                (case.note, case.facelets) = (position.note, Some(mask.painted(&cube)));
                let scramble = position.alg.filter(|alg| alg.len() <= LONGEST_SCRAMBLE);
                Ok(Self::new(case, Problem { cube, goal, guess, scramble, solution: None }, rules))
            }
            Err(error) if error.faulty_field() == Some("face_order") => Err(error),
            Err(error) => {
                let error = entry.locate(error);
                let mut case = labelled(error.label());
                case.verdict = Verdict::new(error.status(), error.code(), error.reason());
                (case.help, case.place) =
                    (error.advice().map(str::to_owned), error.place().cloned());
                case.error = Some(error);
                Ok(Self { case, problem: None, is_finished: true })
            }
        }
    }

    /// The case, with its scramble. `open` is its verdict if it is not finished.
    pub(super) fn close(
        mut self,
        open: &Verdict,
        notation: Notation,
        control: &Control,
    ) -> SheetCase {
        if !self.is_finished {
            self.case.verdict = open.clone();
        }
        let scramble = self.problem.and_then(|problem| problem.scramble(control));
        SheetCase { scramble: scramble.map(|alg| alg.spelled(notation)), ..self.case }
    }
}

impl Problem {
    /// By the cheapest way that makes exactly this cube. The words matter more, so a search that
    /// fails or is stopped leaves only the scramble out.
    fn scramble(self, control: &Control) -> Option<Alg> {
        let cube = self.cube;
        let searched = || {
            control.check().ok()?;
            let turns = in_face_turns(&Cube::new(&cube.cubies(), Orientation::HOME), control);
            Some(Alg::rotations(cube.orientation()) + turns.ok()??)
        };
        let undone = self.solution.map(|alg| alg.inverse().simplified());
        let makes_it = |alg: &Alg| Cube::from(alg) == cube;
        (self.scramble.filter(makes_it))
            .or_else(|| sets::last_layer_scramble(&cube))
            .or_else(|| undone.filter(makes_it))
            .or_else(searched)
    }
}

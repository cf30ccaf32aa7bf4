//! `cube sheet`: words for every case of a set or of a user's list, from one shared search.

mod csv;
mod html;
mod reply;
mod request;
mod rows;

use std::cell::RefCell;

use gambol_base::{Control, Error, Status, Verdict, grouped, say};
use gambol_cube::finder::{self, Word};
use gambol_cube::{Goal, Options, Outcome};

use super::listing::{Detail, List, MOST_DETAILS, Ranking};
use super::rules::Rules;
use super::search::{self, Sought};
use super::unsolvable::{self, Subject};
pub use reply::{SheetCase, SheetReply};
pub use request::{OwnCase, SheetRequest};
use rows::Row;

/// The most words of a sheet. Half are shared out equally, so that no case can crowd out another.
const MOST_WORDS: usize = if cfg!(test) { 20_000 } else { 500_000 };

/// Finds words for many cases. If it is stopped, the reply has those that were finished.
///
/// ```
/// use gambol::{Control, Status, cube};
///
/// let mut request = cube::SheetRequest::new("pll");
/// (request.moves, request.metric) = (Some("M U".into()), Some("stm".into()));
/// let reply = cube::sheet(&request, &Control::new())?;
/// let solved = reply.cases.iter().filter(|case| case.verdict.status == Status::Solved);
/// assert!(solved.map(|case| case.name.as_str()).eq(["H", "Ua", "Ub", "Z"]));
/// assert!(reply.to_html().starts_with("<!doctype html>"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn sheet(request: &SheetRequest, control: &Control) -> Result<SheetReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let set = request.set()?;
    let (rules, goal) = request.rules(set)?;
    let mut options = search::options(request.memory.as_deref())?;
    (options.max_length, options.all) = (request.max_length, rules.is_list);
    let mut rows = rows::read(request, set, &rules, control)?;
    let fault = Search { request, rules: &rules, options: &options, control }.run(&mut rows)?;

    let (all, done) = (rows.len(), rows.iter().filter(|row| row.is_finished).count());
    let verdict = match &fault {
        _ if done == all => Verdict::SOLVED,
        Some(fault) => Verdict::new(fault.status(), fault.code(), fault.reason()),
        None => control.gave_up(say!(
            "sheet-before-all",
            done = grouped(done as u64),
            all = grouped(all as u64)
        )),
    };
    let open =
        if fault.is_some() { verdict.clone() } else { control.gave_up(say!("sheet-before-case")) };
    let mut reply = SheetReply {
        verdict,
        set: set.map(|set| set.to_string()),
        goal: goal.map(str::to_owned),
        moves: rules.moves.to_string(),
        metric: rules.moves.metric(),
        finished: done,
        cases: rows.into_iter().map(|row| row.close(&open, request.notation, control)).collect(),
        html: None,
        csv: None,
        sort: rules.is_list.then_some(rules.sort),
        extra: request.extra,
    };
    if request.documents {
        (reply.html, reply.csv) = (Some(reply.to_html()), Some(reply.to_csv()));
    }
    Ok(reply)
}

struct Search<'a> {
    request: &'a SheetRequest,
    rules: &'a Rules,
    options: &'a Options,
    control: &'a Control,
}

impl Search<'_> {
    /// A fault that comes after some cases are finished is given back, so that they are not lost.
    fn run(&self, rows: &mut [Row]) -> Result<Option<Error>, Error> {
        let (all, unread) = (rows.len(), rows.iter().filter(|row| row.is_finished).count());
        let (share, mut pool, mut done) = (MOST_WORDS / 2 / all, MOST_WORDS / 2, unread);
        // Stickers with `?` give a case a goal of its own.
        let mut goals: Vec<Goal> = Vec::new();
        for problem in rows.iter().filter_map(|row| row.problem.as_ref()) {
            goals.extend((!goals.contains(&problem.goal)).then_some(problem.goal));
        }
        for goal in goals.iter().take_while(|_| !self.control.stopped()) {
            let (mut own, cubes): (Vec<&mut Row>, Vec<_>) = (rows.iter_mut())
                .filter_map(|row| {
                    let cube = row.problem.as_ref().filter(|it| it.goal == *goal)?.cube;
                    Some((row, cube))
                })
                .unzip();
            let ranking = || Ranking::new(self.rules).holding(share);
            let rankings: Vec<_> = own.iter().map(|_| RefCell::new(ranking())).collect();
            let mut each = |at: usize, word| {
                let mut ranking = rankings[at].borrow_mut();
                ranking.draw_on(&mut pool);
                ranking.push(word)
            };
            let mut finished = |at: usize, outcome| {
                self.finish(own[at], rankings[at].replace(ranking()), &outcome);
                done += 1;
                let what =
                    say!("sheet-progress", done = grouped(done as u64), all = grouped(all as u64));
                self.control.progress(what, Some(done as f64 / all as f64));
            };
            let (Rules { moves, listing, .. }, Self { options, control, .. }) = (self.rules, self);
            match finder::list_each(
                &cubes,
                moves,
                goal,
                listing,
                options,
                control,
                &mut each,
                &mut finished,
            ) {
                Err(fault) if done > unread => return Ok(Some(fault)),
                ended => ended?,
            }
        }
        Ok(None)
    }

    fn finish(&self, row: &mut Row, ranking: Ranking, outcome: &Outcome) {
        let (rules, notation) = (self.rules, self.request.notation);
        let Some(problem) = &mut row.problem else { return };
        let (overflowed, words) = (ranking.overflowed, ranking.finish());
        let (wanted, max_length) = (say!("cube-wanted-word"), self.options.max_length);
        let sought = Sought { noun: "word", wanted, max_length };
        let told = rules.tell(outcome, &List::default(), sought, self.control, |why| {
            let flaw = unsolvable::explain(&problem.cube.without_rotations(), Subject::Cube);
            flaw.filter(|_| problem.goal.mask().is_whole()).unwrap_or_else(|| {
                let aim = |moves, _| say!("sheet-no-word", moves);
                let mut flaw = rules.flaw(why, &problem.goal, aim);
                // How large the group is tells a learner nothing.
                if flaw.pieces.is_empty() {
                    flaw.reason = aim(rules.moves.to_string(), "".into()).into();
                }
                flaw
            })
        });
        let case = &mut row.case;
        case.verdict = if overflowed {
            Verdict::gave_up(
                "too_many",
                say!("sheet-too-many-words", most = grouped(words.len() as u64)),
            )
        } else {
            told.verdict.given(problem.guess.as_deref())
        };
        case.length = outcome.lower_bound().filter(|_| case.verdict.status != Status::Impossible);
        case.solutions = words.iter().map(|word| word.spelled(notation)).collect();
        let described = words.iter().take(MOST_DETAILS);
        case.details = described.map(|word| Detail::of(word, rules, notation)).collect();
        (problem.solution, row.is_finished) = (words.first().map(Word::moves), true);
    }
}

//! The ways to a tour that a request chooses among, and its tours one after another.

use gambol_base::{Control, Error, Verdict, grouped, say, text};
use gambol_board::Failure;
use gambol_board::knight::{self, Clue, Ending, Problem, Proof, Symmetry, Ties};

use super::problem::{self, too_large};
use super::proof;
use super::request::{Method, TourReply, TourRequest};
use super::tour::Tour;
use super::uniform::Draws;
use crate::board::Size;

/// The most tours in one reply, and the most squares that they may have in all.
const MAX_COUNT: u64 = 100_000;
const MAX_SQUARES: u64 = 4_000_000;

/// Finds a knight's tour, or proves that there is none.
///
/// A plain rectangle of up to 10¹⁰ squares takes milliseconds, whatever its ends. With holes or a
/// beginning it takes a search.
///
/// ```
/// use gambol::{Control, Status, knight};
///
/// let mut request = knight::TourRequest::new("8x8");
/// request.start = Some("e4".into());
/// request.closed = true;
/// let tour = knight::tour(&request, &Control::new())?.path.unwrap();
/// assert!(tour.is_closed() && tour.squares().count() == 64);
///
/// request.board = "7x7".into();
/// assert_eq!(knight::tour(&request, &Control::new())?.verdict.status, Status::Impossible);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn tour(request: &TourRequest, control: &Control) -> Result<TourReply, Error> {
    let _speaking = control.speak();
    let mut series = Series::new(request)?;
    let Some(count) = request.count else { return series.next(control) };
    let most = (MAX_SQUARES / series.problem.board().count()).clamp(1, MAX_COUNT);
    if !(1..=most).contains(&count.into()) {
        let error = Error::invalid("bad_count", say!("knight-bad-count", most = grouped(most)));
        return Err(error.field("count"));
    }
    let mut reply = series.next(control)?;
    let mut paths = Vec::from_iter(reply.path.clone());
    while reply.verdict.status.is_success() && paths.len() < count as usize {
        let next = series.next(control)?;
        reply.verdict = if control.is_cancelled() {
            control.gave_up(say!("knight-before-tour"))
        } else {
            next.verdict
        };
        paths.extend(next.path);
    }
    Ok(TourReply { paths: Some(paths), ..reply })
}

enum Way {
    Any,
    Rule(Option<Ties>),
    Symmetric(Symmetry),
    Clues(Vec<Clue>),
    /// The source is made with the first draw, since that is work which may be stopped.
    Uniform(Option<Box<Draws>>),
}

/// The tours of a request, without end and whatever its `count`. They may repeat.
///
/// With `uniform` each is drawn anew. Otherwise the first is that of the request's seed, and the
/// others are those of the seeds after it. The request's `time` is for each.
///
/// ```
/// use gambol::{Control, knight};
///
/// let mut series = knight::Series::new(&knight::TourRequest::new("6x6"))?;
/// let [first, second] = [(); 2].map(|()| series.next(&Control::new()));
/// assert!(!first?.path.unwrap().squares().eq(second?.path.unwrap().squares()));
/// # Ok::<(), gambol::Error>(())
/// ```
pub struct Series {
    problem: Problem,
    way: Way,
    seed: Option<u64>,
    time: Option<f64>,
    reading: Option<String>,
}

impl std::fmt::Debug for Series {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Series").field("problem", &self.problem).finish_non_exhaustive()
    }
}

impl Series {
    /// Reads the request.
    pub fn new(request: &TourRequest) -> Result<Self, Error> {
        let TourRequest { board, map, start, end, path, closed, seed, time, .. } = request;
        let mut way = way(request)?;
        let (board, reading) = match &request.clues {
            None => problem::board(board, map.as_deref())?,
            Some(clues) => {
                let sheet = problem::sheet(board, map.as_deref(), clues)?;
                way = Way::Clues(sheet.clues);
                (sheet.board, sheet.reading)
            }
        };
        let problem =
            problem::on(board, [start, end, path], *closed || request.symmetry.is_some())?;
        Ok(Self { problem, way, seed: *seed, time: *time, reading })
    }

    /// The next tour, or why there is none.
    pub fn next(&mut self, control: &Control) -> Result<TourReply, Error> {
        let _speaking = control.speak();
        let control = &control.with_time(self.time)?;
        let Size { width, height, .. } = self.problem.board().size();
        let found = self.find(control);
        self.seed = Some(self.seed.unwrap_or(0).wrapping_add(1));
        let squares = match &found {
            Err(Failure::No(proof)) => Some(proof::squares(proof)).filter(|all| !all.is_empty()),
            _ => None,
        };
        let (verdict, path, unique) = match found {
            Ok((verdict, tour, unique)) => (verdict, Some(Tour(tour)), unique),
            Err(failure) => (proof::verdict(failure, self.problem.board(), control)?, None, None),
        };
        let (verdict, closed) =
            (verdict.given(self.reading.as_deref()), path.as_ref().is_some_and(Tour::is_closed));
        Ok(TourReply { verdict, width, height, closed, unique, squares, paths: None, path })
    }

    /// A walk, the verdict on it, and whether it is the only tour that fits the clues.
    fn find(
        &mut self,
        control: &Control,
    ) -> Result<(Verdict, knight::Tour, Option<bool>), Failure<Proof>> {
        let (problem, seed, size) = (&self.problem, self.seed, self.problem.board().size());
        let tour = match &mut self.way {
            Way::Any if size.area() > knight::Tour::MAX_WHOLE => {
                let error =
                    too_large(size, knight::Tour::MAX_WHOLE, say!("knight-limit-whole-tour"))
                        .help(say!("knight-limit-whole-tour-help"));
                return Err(knight::objection(problem).map_or(error.into(), Failure::No));
            }
            Way::Any => knight::solve(problem, seed, control)?,
            Way::Symmetric(symmetry) => knight::symmetric(problem, *symmetry, seed, control)?,
            Way::Uniform(Some(draws)) => draws.draw(control)?,
            Way::Uniform(draws) => {
                draws.insert(Box::new(Draws::new(problem, seed, control)?)).draw(control)?
            }
            Way::Clues(clues) => {
                let found = knight::complete(problem, clues, seed, control)?;
                let undecided = || control.gave_up(say!("knight-before-unique"));
                let verdict = found.unique.map_or_else(undecided, |_| Verdict::SOLVED);
                return Ok((verdict, found.tour, found.unique));
            }
            Way::Rule(ties) => {
                let ties =
                    ties.unwrap_or(if seed.is_some() { Ties::Chance } else { Ties::default() });
                return match knight::warnsdorff(problem, ties, seed, control) {
                    Ok((walk, ending)) => Ok((verdict(&walk, ending, control), walk, None)),
                    Err(Failure::TooLarge(most)) => Err(too_large(size, most, say!("knight-rule"))
                        .help(say!("knight-limit-rule-help"))
                        .into()),
                    Err(failure) => Err(failure),
                };
            }
        };
        Ok((Verdict::SOLVED, tour, None))
    }
}

/// The way that the request asks for, but for its clues. It may ask for one.
fn way(request: &TourRequest) -> Result<Way, Error> {
    let ties = request.ties.as_deref().map(problem::ties).transpose()?;
    let is_rule = request.method == Some(Method::Warnsdorff);
    let asked = [
        ("method", is_rule || ties.is_some() && request.method.is_some()),
        ("ties", ties.is_some() && !is_rule),
        ("symmetry", request.symmetry.is_some()),
        ("uniform", request.uniform),
        ("clues", request.clues.is_some()),
    ];
    let mut asked = asked.iter().filter(|it| it.1).map(|it| it.0);
    let several = request.count.filter(|&count| count > 1).and(request.clues.as_ref());
    if let Some((one, other)) = asked.next().zip(asked.next().or(several.map(|_| "count"))) {
        let reason = say!("knight-two-ways", one = text::quote(one), other = text::quote(other));
        let error = Error::invalid("bad_arguments", reason).field(other);
        return Err(error.help(say!("knight-board-and-map-help")));
    }
    Ok(match request.symmetry {
        Some(symmetry) => Way::Symmetric(symmetry),
        None if request.uniform => Way::Uniform(None),
        None if is_rule || ties.is_some() => Way::Rule(ties),
        None => Way::Any,
    })
}

fn verdict(tour: &knight::Tour, ending: Ending, control: &Control) -> Verdict {
    let after = || {
        let [visited, squares] = [tour.steps(), tour.board().count()].map(grouped);
        say!("knight-after-squares", visited, squares)
    };
    let end = tour.end();
    let (code, reason) = match ending {
        Ending::Solved => return Verdict::SOLVED,
        Ending::Stopped => return control.gave_up(after()),
        Ending::Stuck => ("stuck", say!("knight-rule-stuck", end, after = after())),
        Ending::Missed(Some(wanted)) => ("wrong_end", say!("knight-rule-other-end", end, wanted)),
        Ending::Missed(None) => {
            ("wrong_end", say!("knight-rule-not-closed", end, start = tour.start()))
        }
    };
    Verdict::gave_up(code, reason)
}

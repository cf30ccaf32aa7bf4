//! `roll new`: test problems.

use gambol_base::{Control, Error, Verdict, say};
use gambol_board::roll::{Pay, Route, Setter};
use serde::{Deserialize, Serialize};

use super::shared::{floor, limit, refusal, seed};
use crate::board::Square;

/// Each problem is solved, and a long one many times over.
const MAX_AREA: u64 = 1_000_000;

/// What kind of problem to make.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollNewRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewRequest {
    /// The same seed gives the same problems.
    pub seed: Option<u64>,
    /// The fewest rolls that any cheapest path may have.
    pub min_rolls: Option<u64>,
    /// The board, such as `10x6`. Without it or a map, it is the chessboard.
    pub board: Option<String>,
    /// The text of a map of walls and weights. Both squares lie in its largest connected part.
    pub map: Option<String>,
    /// The face that a square costs.
    pub pay: Pay,
    /// Seconds to search for each problem, in place of a fixed number of tries.
    pub time: Option<f64>,
}

/// A problem with its answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollNewReply"))]
#[non_exhaustive]
pub struct NewReply {
    /// `ok`, or `gave_up` if this, the longest problem found, is too short.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The problem, as [`solve`](super::solve()) reads it.
    pub problem: String,
    /// The seed of the series.
    pub seed: u64,
    /// The least cost.
    pub cost: u64,
    /// The fewest rolls at that cost.
    pub rolls: u64,
    /// The squares, from the start to the end.
    pub path: Vec<Square>,
}

/// Makes a random problem with faces from 0 to 1000: the first of [`new_series`].
///
/// ```
/// let mut request = gambol::roll::NewRequest::default();
/// (request.seed, request.min_rolls) = (Some(1), Some(25));
/// assert!(gambol::roll::new(&request, &gambol::Control::new())?.rolls >= 25);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn new(request: &NewRequest, control: &Control) -> Result<NewReply, Error> {
    let _speaking = control.speak();
    series(request, control)?()
}

/// Makes random problems without end.
///
/// ```
/// let request = gambol::roll::NewRequest::default();
/// for reply in gambol::roll::new_series(&request, &gambol::Control::new())?.take(3) {
///     assert_eq!(reply?.problem.split(' ').count(), 8);
/// }
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn new_series(
    request: &NewRequest,
    control: &Control,
) -> Result<impl Iterator<Item = Result<NewReply, Error>> + use<>, Error> {
    let _speaking = control.speak();
    series(request, control).map(std::iter::repeat_with)
}

fn series(
    request: &NewRequest,
    control: &Control,
) -> Result<impl FnMut() -> Result<NewReply, Error> + use<>, Error> {
    let floor = floor(request.board.as_deref(), request.map.as_deref())?;
    let field = if request.map.is_some() { "map" } else { "board" };
    limit(floor.size(), MAX_AREA, say!("roll-new-board"), field)?;
    let (seed, min_rolls) = (seed(request.seed), request.min_rolls.unwrap_or(0));
    let mut setter = Setter::new(floor, request.pay, seed, request.time.is_some())
        .ok_or_else(|| Error::invalid("all_walls", say!("roll-all-walls")).field(field))?;
    let control = control.with_time(request.time)?;
    Ok(move || {
        let _speaking = control.speak();
        let control = control.restarted();
        let (problem, route) = setter.pose(min_rolls, &control).map_err(|it| refusal(it, field))?;
        let rolls = route.rolls();
        let verdict = if rolls >= min_rolls {
            Verdict::OK
        } else if control.stopped() {
            control.gave_up(say!("roll-before-problem", rolls = min_rolls))
        } else {
            let reason = say!("roll-no-problem-so-long", rolls = min_rolls, best = rolls);
            Verdict::gave_up("too_few_rolls", reason)
        };
        let Route { cost, path } = route;
        Ok(NewReply { verdict, problem: problem.to_string(), seed, cost, rolls, path })
    })
}

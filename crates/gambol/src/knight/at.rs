//! `knight at`: one step or one square of a tour that may be far too long to write.

use gambol_base::{Control, Error, Verdict, grouped, say, text};
use serde::{Deserialize, Deserializer, Serialize};

use super::{problem, proof};
use crate::board::{Size, Square};
use gambol_board::knight::{self};

/// A question about the tour that [`tour`](super::tour()) gives for the same board, ends and seed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightAtRequest"))]
#[non_exhaustive]
pub struct AtRequest {
    /// The board, such as `1000000x1000000`.
    pub board: String,
    /// The step, from 1, whose square is wanted. In JSON it is a string or a number.
    #[serde(deserialize_with = "text_or_number")]
    #[cfg_attr(feature = "ts", ts(as = "Option<String>"))]
    pub step: Option<String>,
    /// The square whose step is wanted.
    pub square: Option<String>,
    /// The tour's first square.
    pub start: Option<String>,
    /// The tour's last square.
    pub end: Option<String>,
    /// The tour is closed.
    pub closed: bool,
    /// Chooses among the tours.
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub seed: Option<u64>,
}

impl AtRequest {
    /// A question about `board`, which still needs its `step` or its `square`.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a step, as a string or a whole number")]
    enum Step {
        Text(String),
        Number(u64),
    }
    Ok(Option::deserialize(from)?.map(|step| match step {
        Step::Text(text) => text,
        Step::Number(number) => number.to_string(),
    }))
}

/// A step and its square, or why there is no tour.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightAtReply"))]
#[non_exhaustive]
pub struct AtReply {
    /// `ok` or `impossible`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// The step, from 1. It is text, since it can pass 2⁵³.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    /// The square at that step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
}

/// Finds the square at a step of a tour, or the step at a square, on boards up to 10⁹×10⁹.
///
/// ```
/// use gambol::{Control, knight};
///
/// let mut request = knight::AtRequest::new("1000000000");
/// request.start = Some("e4".into());
/// request.square = Some("5,4".into());
/// assert_eq!(knight::at(&request, &Control::new())?.step.as_deref(), Some("1"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn at(request: &AtRequest, control: &Control) -> Result<AtReply, Error> {
    let _speaking = control.speak();
    let (board, _) = problem::board(&request.board, None)?;
    let size @ Size { width, height, .. } = board.size();
    let problem = problem::on(board, [&request.start, &request.end, &None], request.closed)?;
    if request.step.is_some() == request.square.is_some() {
        return Err(Error::invalid("bad_question", say!("knight-at-question"))
            .help(say!("knight-at-question-help")));
    }
    let step = request.step.as_ref().map(|step| read_step(step, size));
    let step = step.transpose().map_err(|error| error.field("step"))?;
    let square = request.square.as_ref().map(|square| problem.board().square(square));
    let square = square.transpose().map_err(|error| error.field("square"))?;
    let tour = match knight::solve(&problem, request.seed, control) {
        Ok(tour) => tour,
        Err(failure) => {
            let verdict = proof::verdict(failure, problem.board(), control)?;
            return Ok(AtReply { verdict, width, height, step: None, square: None });
        }
    };
    let step = step.or_else(|| tour.step_at(square?));
    let square = square.or_else(|| tour.square_at(step?));
    let agree = |(step, at)| tour.square_at(step) == Some(at) && tour.step_at(at) == Some(step);
    if !step.zip(square).is_some_and(agree) {
        return Err(Error::bug("the step and the square do not lead back to each other"));
    }
    let step = step.map(|step| step.to_string());
    Ok(AtReply { verdict: Verdict::OK, width, height, step, square })
}

fn read_step(source: &str, size: Size) -> Result<u64, Error> {
    let word = text::trim(source);
    let groups: Vec<&str> = word.split(|c| matches!(c, ',' | '_') || text::is_blank(c)).collect();
    let in_thousands = groups[1..].iter().all(|group| group.chars().count() == 3);
    let (code, reason) = match text::whole_number(&groups.concat()).filter(|_| in_thousands) {
        Some(step) if (1..=size.area()).contains(&step) => return Ok(step),
        Some(_) => ("no_such_step", say!("knight-no-such-step", size, step = text::quote(word))),
        None => ("bad_step", say!("knight-bad-step", step = text::quote(word))),
    };
    let help = say!("knight-step-help", most = grouped(size.area()));
    Err(Error::invalid(code, reason).help(help).at_part(source, word))
}

//! The library's answers in the forms that the page draws.

use gambol::board::Square;
use gambol::registry::TOUR;
use gambol::{Control, Error, Verdict, knight};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TypedSquare {
    square: String,
}

/// A square in any spelling, as its column and rank from 0.
pub fn square(request: &TypedSquare, _: &Control) -> Result<[u32; 2], Error> {
    let Square { file, rank, .. } = request.square.parse()?;
    Ok([file, rank])
}

/// A tour at a byte a square, where its list of squares takes ten.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct CodedTour {
    #[serde(flatten)]
    verdict: Verdict,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<Square>>,
}

pub fn tour(request: &knight::TourRequest, control: &Control) -> Result<CodedTour, Error> {
    let reply = (TOUR.run)(request, control)?;
    (TOUR.fits)(&reply)?;
    let moves = reply.path.map(|tour| {
        let mut codes = vec![0; tour.steps() as usize - 1];
        tour.fill_moves(1, &mut codes);
        codes.into_iter().map(|code| char::from(b'0' + code)).collect()
    });
    Ok(CodedTour {
        verdict: reply.verdict,
        closed: reply.closed,
        moves,
        unique: reply.unique,
        squares: reply.squares,
    })
}

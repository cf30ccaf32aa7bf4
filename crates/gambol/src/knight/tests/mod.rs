//! Tours as users get them, judged by the rules alone.

mod checks;
mod counts;
mod lookups;
mod patterns;
mod proofs;
mod puzzles;
mod surveys;
mod tours;
mod writing;

use std::collections::HashSet;

use gambol_base::{Control, Status};

use super::{Format, Tour, TourReply, TourRequest, tour};
use crate::board::{Size, Square};

fn from(board: &str, start: &str) -> TourRequest {
    TourRequest { start: Some(start.into()), ..TourRequest::new(board) }
}

fn ask(request: &TourRequest) -> TourReply {
    tour(request, &Control::new()).unwrap_or_else(|error| panic!("{request:?}: {error}"))
}

fn is_leap(from: Square, to: Square) -> bool {
    u64::from(from.file.abs_diff(to.file)) * u64::from(from.rank.abs_diff(to.rank)) == 2
}

/// The tour of a plain board, after a check that it is the one asked for; or `None` after a check
/// that there is a reason.
fn judged(request: &TourRequest) -> Option<Tour> {
    let reply = ask(request);
    let Some(tour) = reply.path else {
        assert_eq!(reply.verdict.status, Status::Impossible, "{request:?}");
        let reason = reply.verdict.reason.unwrap();
        assert!(reason.starts_with("No tour") && reason.ends_with('.'), "{reason}");
        return None;
    };
    assert_eq!(reply.verdict.status, Status::Solved, "{request:?}");
    let squares: Vec<Square> = tour.squares().collect();
    let size = Size::new(reply.width, reply.height);
    assert_eq!(Ok(size), request.board.parse());
    assert_eq!(squares.len() as u64, size.area(), "{request:?}");
    assert_eq!(squares.iter().collect::<HashSet<_>>().len(), squares.len(), "{request:?}");
    assert!(squares.iter().all(|&square| size.contains(square)), "{request:?}");
    assert!(squares.windows(2).all(|pair| is_leap(pair[0], pair[1])), "{request:?}");
    let (first, last) = (squares[0], squares[squares.len() - 1]);
    for (asked, square) in [(&request.start, first), (&request.end, last)] {
        assert!(asked.as_ref().is_none_or(|asked| asked.parse() == Ok(square)), "{request:?}");
    }
    assert_eq!(reply.closed, is_leap(last, first), "{request:?}");
    assert!(reply.closed || !request.closed, "{request:?}");
    Some(tour)
}

fn written(tour: &Tour, format: Format) -> String {
    let mut bytes = Vec::new();
    tour.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

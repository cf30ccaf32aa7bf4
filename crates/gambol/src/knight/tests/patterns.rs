use gambol_base::Control;

use super::{ask, written};
use crate::knight::{CheckReply, CheckRequest, Format, Symmetry, TourRequest, check};

/// Beverley's tour of 1848.
const BEVERLEY: &str = "
     1 30 47 52  5 28 43 54
    48 51  2 29 44 53  6 27
    31 46 49  4 25  8 55 42
    50  3 32 45 56 41 26  7
    33 62 15 20  9 24 39 58
    16 19 34 61 40 57 10 23
    63 14 17 36 21 12 59 38
    18 35 64 13 60 37 22 11";

fn judged(text: &str) -> CheckReply {
    check(&CheckRequest::new(text), &Control::new()).unwrap()
}

#[test]
fn a_check_tells_equal_sums() {
    let reply = judged(BEVERLEY);
    assert_eq!((reply.row_sum, reply.column_sum, reply.symmetry), (Some(260), Some(260), None));
    let reply = judged("1 4 7 10\n12 9 2 5\n3 6 11 8");
    assert_eq!((reply.row_sum, reply.column_sum), (None, None));
    // In this open tour, the steps of opposite squares add up to 13.
    assert_eq!(judged("1 4 7 10\n8 11 2 5\n3 6 9 12").symmetry, Some(Symmetry::Half));
}

#[test]
fn a_check_tells_the_symmetry_that_was_asked_for() {
    for (board, symmetry) in
        [("8", Symmetry::Half), ("5x8", Symmetry::Half), ("102", Symmetry::Quarter)]
    {
        let tour =
            ask(&TourRequest { symmetry: Some(symmetry), ..TourRequest::new(board) }).path.unwrap();
        for format in [Format::Grid, Format::Path, Format::Moves] {
            assert_eq!(judged(&written(&tour, format)).symmetry, Some(symmetry), "{board}");
        }
    }
}

#[test]
fn two_of_the_three_closed_tours_of_5x6_are_their_own_mirror_images() {
    let request =
        crate::knight::ListRequest { closed: true, ..crate::knight::ListRequest::new("5x6") };
    let all = crate::knight::list_series(&request, &Control::new()).unwrap();
    let is_mirrored = |tour| judged(&written(&tour, Format::Path)).mirrored.is_some();
    let mirrored: Vec<bool> = all.map(|reply| is_mirrored(reply.unwrap().path.unwrap())).collect();
    // A tour that is its own mirror image lies on the board in two ways, and any other in four.
    assert_eq!((mirrored.len(), mirrored.iter().filter(|&&it| it).count()), (8, 4));
}

#[test]
fn a_missing_symmetry_has_its_reason() {
    let ring = "#.....\n......\n......\n......\n......\n#.....";
    for (board, map, symmetry, said) in [
        ("6x8", None, Symmetry::Quarter, "is not square"),
        ("1000000", None, Symmetry::Quarter, "but the turn changes it"),
        ("7", None, Symmetry::Half, "as many of each"),
        ("", Some(ring), Symmetry::Half, "takes the square f1 to the hole a6"),
        ("5x6", None, Symmetry::Half, "a complete search"),
    ] {
        let (map, symmetry) = (map.map(String::from), Some(symmetry));
        let reason =
            ask(&TourRequest { map, symmetry, ..TourRequest::new(board) }).verdict.reason.unwrap();
        assert!(reason.starts_with("No tour") && reason.contains(said), "{reason}");
    }
}

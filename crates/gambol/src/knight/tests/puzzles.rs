use gambol_base::{Control, Status};

use super::ask;
use crate::knight::{PuzzleRequest, TourRequest, puzzle, tour};

fn with_clues(board: &str, clues: &str) -> TourRequest {
    TourRequest { clues: Some(clues.into()), ..TourRequest::new(board) }
}

#[test]
fn a_puzzle_is_read_back_in_each_of_its_forms() {
    let map = Some("#....#\n......\n......\n......\n......\n......".into());
    let request = PuzzleRequest { map: map.clone(), seed: Some(5), ..PuzzleRequest::default() };
    let made = puzzle(&request, &Control::new()).unwrap();
    let as_json = TourRequest { map, ..with_clues("", &serde_json::to_string(&made).unwrap()) };
    let (clues, answer) = (made.clues.unwrap(), made.path.unwrap());
    for asked in [with_clues("", &clues.to_string()), with_clues("6", &clues.to_string()), as_json]
    {
        let reply = ask(&asked);
        assert!(reply.unique == Some(true) && reply.path.unwrap().squares().eq(answer.squares()));
    }
    assert_eq!(clues.svg().matches("bold").count(), clues.steps().len());
}

#[test]
fn contradictory_clues_are_shown() {
    for (board, clues, shown, squares) in [
        ("8", "a1=1 c3=1", "step 1 cannot be both on a1 and on c3", 2),
        ("8", "a1=1 a1=9", "a1 cannot be both step 1 and step 9", 1),
        ("8", "h1=40 a1=1 b1=5", "1 on a1 and 5 on b1: every leap changes colour", 2),
        ("5", "b1=3", "the clue 3 on b1", 1),
        (
            "8",
            "a1=10 h8=14 d4=40",
            "10 on a1 and 14 on h8: the knight needs 6 leaps between them, and has 4",
            2,
        ),
        ("8", "g7=3 e4=50 b3=10 d4=41 a1=31", "together: 10 on b3 and 31 on a1.", 2),
    ] {
        let reply = ask(&with_clues(board, clues));
        let reason = reply.verdict.reason.unwrap();
        assert!(reason.starts_with("No tour") && reason.contains(shown), "{reason}");
        assert_eq!(reply.verdict.code, Some("contradictory_clues"));
        assert_eq!(reply.squares.unwrap().len(), squares, "{reason}");
    }
}

#[test]
fn a_walk_so_far_counts_as_clues() {
    let begun =
        |path: &str| TourRequest { path: Some(path.into()), ..with_clues("8", "d4=5 h8=33") };
    let reply = ask(&begun("a1 b3"));
    assert_eq!(reply.unique, Some(false));
    assert_eq!(reply.path.unwrap().square_at(33), "h8".parse().ok());
    assert_eq!(ask(&begun("a1 b3 d4")).verdict.status, Status::Impossible);
}

#[test]
fn a_request_takes_one_way_to_its_tour() {
    let clues = with_clues("6", "a1=1");
    for request in [
        TourRequest { uniform: true, ..clues.clone() },
        TourRequest { ties: Some("roth".into()), ..clues.clone() },
        TourRequest { count: Some(2), ..clues },
    ] {
        assert_eq!(tour(&request, &Control::new()).unwrap_err().code(), "bad_arguments");
    }
}

#[test]
fn several_tours_begin_with_the_one() {
    for uniform in [false, true] {
        let one = TourRequest { uniform, seed: Some(4), ..TourRequest::new("5x6") };
        let paths = ask(&TourRequest { count: Some(3), ..one.clone() }).paths.unwrap();
        let same = paths.iter().map(|path| path.squares().eq(ask(&one).path.unwrap().squares()));
        assert!(same.eq([true, false, false]));
    }
}

use gambol_base::{Control, Status};
use gambol_board::Failure;

use crate::knight::uniform::Draws;
use crate::knight::{CountReply, CountRequest, ListRequest, Symmetry, count, list, problem};

fn ask(request: &CountRequest) -> CountReply {
    count(request, &Control::new()).unwrap_or_else(|error| panic!("{request:?}: {error}"))
}

#[test]
fn a_request_reaches_the_count() {
    let ring =
        CountRequest { map: Some("...\n.#.\n...".into()), closed: true, ..CountRequest::default() };
    let (start, end) = (Some("a1".into()), Some("c3".into()));
    let ends = CountRequest { start, end, ..CountRequest::new("5") };
    let [ring, ends] = [ring, ends].map(|request| ask(&request));
    assert_eq!((ring.directed.as_deref(), ring.undirected.as_deref()), (Some("2"), Some("1")));
    assert_eq!((ends.directed.as_deref(), ends.undirected), (Some("16"), None));
}

#[test]
fn a_board_that_is_too_wide_or_long_is_refused() {
    for (board, code) in [("9x9", "board_too_wide"), ("3x1000000", "board_too_large")] {
        assert_eq!(count(&CountRequest::new(board), &Control::new()).unwrap_err().code(), code);
    }
}

#[test]
fn a_count_that_is_stopped_gives_no_number() {
    let reply = ask(&CountRequest { time: Some(0.0), ..CountRequest::new("6x6") });
    assert_eq!((reply.verdict.code, reply.directed), (Some("out_of_time"), None));
}

#[test]
fn a_count_keeps_within_its_memory() {
    let within =
        |memory: &str| CountRequest { memory: Some(memory.into()), ..CountRequest::new("6x6") };
    assert_eq!(ask(&within("100M")).directed.as_deref(), Some("6637920"));
    for (memory, code) in [("1M", "not_enough_memory"), ("much", "bad_memory")] {
        let error = count(&within(memory), &Control::new()).unwrap_err();
        assert_eq!((error.code(), error.faulty_field()), (code, Some("memory")));
    }
}

#[test]
fn a_list_ends_with_its_tours_its_limit_or_its_time() {
    let (half, new) = (Some(Symmetry::Half), ListRequest::new);
    for (request, status, tours) in [
        (ListRequest { start: Some("a1".into()), ..new("5") }, Status::Solved, 304),
        (ListRequest { symmetry: half, ..new("6") }, Status::Solved, 78),
        (ListRequest { limit: Some(3), ..new("8") }, Status::Solved, 3),
        (new("4"), Status::Impossible, 0),
        (ListRequest { symmetry: Some(Symmetry::Quarter), ..new("12") }, Status::Impossible, 0),
        (ListRequest { time: Some(0.0), ..new("8") }, Status::GaveUp, 0),
    ] {
        let reply = list(&request, &Control::new()).unwrap();
        assert_eq!((reply.verdict.status, reply.paths.len()), (status, tours), "{request:?}");
    }
    for (request, code) in [
        (new("8"), "result_too_large"),
        (new("1000"), "board_too_large"),
        (ListRequest { limit: Some(0), ..new("5") }, "bad_limit"),
    ] {
        assert_eq!(list(&request, &Control::new()).unwrap_err().code(), code);
    }
}

#[test]
fn a_draw_follows_its_seed_or_says_why_there_is_none() {
    let control = &Control::new();
    let draw = |board, seed| {
        let problem = problem::on(problem::board(board, None)?.0, [&None; 3], true)?;
        let tour = Draws::new(&problem, Some(seed), control)?.draw(control)?;
        Ok::<Vec<_>, Failure<_>>(tour.squares().collect())
    };
    assert!(draw("6", 1).is_ok() && draw("6", 1) == draw("6", 1) && draw("6", 1) != draw("6", 2));
    assert!(matches!(draw("5", 1), Err(Failure::No(_))));
    assert!(matches!(draw("10", 1), Err(Failure::Error(it)) if it.code() == "board_too_wide"));
}

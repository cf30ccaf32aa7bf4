//! Known answers, limits and pictures.

use std::collections::BTreeSet;

use gambol_base::{Control, Error, Status, random};
use num_bigint::BigUint;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::board::Square;

fn solved(problem: &str, change: impl FnOnce(&mut SolveRequest)) -> Result<SolveReply, Error> {
    let mut request = SolveRequest::new(problem);
    change(&mut request);
    solve(&request, &Control::new())
}

fn line(reply: &SolveReply) -> String {
    let mut line = Vec::new();
    reply.write_line(&mut line).unwrap();
    String::from_utf8(line).unwrap()
}

#[test]
fn the_olympiads_example_gets_the_printed_answer() {
    assert_eq!(line(&solved("е2 e3 0 8 1 2 1 1", |_| {}).unwrap()), "5 e2 d2 d1 e1 e2 e3\n");
}

#[test]
fn known_costs_rolls_and_counts() {
    for (problem, cost, rolls, count) in [
        ("e2 e3 0 8 1 2 1 1", 5, 5, "5"),
        ("E2 E3 0 8 1 2 1 1", 5, 5, "5"),
        ("e2 e3 1 1 1 1 1 1", 2, 1, "1"),
        ("e2 e2 0 8 1 2 1 1", 1, 0, "1"),
        ("a1 h8 1 1 1 1 1 1", 15, 14, "3432"),
        ("a7 g6 0 1 1 0 0 0", 0, 27, "144"),
        ("g4 f8 0 1 0 0 0 1", 0, 21, "7"),
        ("c1 c2 1 0 0 0 0 0", 0, 1, "1"),
        ("c2 h8 0 10 0 1 10 0", 16, 39, "2"),
        ("a1 h8 1000 1000 1000 1000 1000 1000", 15_000, 14, "3432"),
        ("a1 h8 3000 3000 3000 3000 3000 3000", 45_000, 14, "3432"),
    ] {
        let reply = solved(problem, |request| request.count_paths = true).unwrap();
        let found = (reply.cost, reply.rolls, reply.count.as_deref());
        assert_eq!(found, (Some(cost), Some(rolls), Some(count)), "{problem}");
    }
}

#[test]
fn a_count_past_128_bits_is_the_binomial_coefficient() {
    let reply = solved("1,1 101,101 7 7 7 7 7 7", |request| {
        (request.board, request.count_paths) = (Some("101".into()), true);
    });
    let choose = (1..=100_u32).fold(BigUint::from(1_u8), |ways, k| ways * (100 + k) / k);
    assert_eq!(reply.unwrap().count, Some(choose.to_string()));
}

/// The squares and dice that are one roll away on 3x3.
fn rolled(
    (at, [front, back, top, right, bottom, left]): (Square, [u32; 6]),
) -> Vec<(Square, [u32; 6])> {
    let rolls = [
        (at.file, at.rank + 1, [bottom, top, front, right, back, left]),
        (at.file + 1, at.rank, [front, back, left, top, right, bottom]),
        (at.file.wrapping_sub(1), at.rank, [front, back, right, bottom, left, top]),
        (at.file, at.rank.wrapping_sub(1), [top, bottom, back, right, front, left]),
    ];
    let inside = rolls.into_iter().filter(|&(file, rank, _)| file.max(rank) < 3);
    inside.map(|(file, rank, die)| (Square::new(file, rank), die)).collect()
}

#[test]
fn the_checker_accepts_exactly_the_walks_that_cost_the_least() {
    let random = &mut random::seeded(Some(3));
    let mut accepted = 0;
    for _ in 0..2000 {
        let first = (Square::new(1, 1), std::array::from_fn(|_| random.random_range(0..3)));
        let (mut state, mut path, mut cost) = (first, "b2".to_owned(), first.1[4]);
        for _ in 0..random.random_range(0..8) {
            state = *rolled(state).choose(random).unwrap();
            (path, cost) = (format!("{path} {}", state.0), cost + state.1[4]);
        }
        let (mut queue, mut seen) = (BTreeSet::from([(first.1[4], first)]), BTreeSet::new());
        while let Some((least, from)) = queue.first().copied().filter(|(_, at)| at.0 != state.0) {
            queue.pop_first();
            let new = rolled(from).into_iter().filter(|&next| seen.insert(next));
            queue.extend(new.map(|next| (least + next.1[4], next)));
        }
        let cheapest = queue.first().unwrap().0 == cost;
        let problem = format!("b2 {} {}", state.0, first.1.map(|face| face.to_string()).join(" "));
        let mut request = CheckRequest::new(problem, format!("{cost} {path}"));
        request.board = Some("3".into());
        let code = check(&request, &Control::new()).unwrap().verdict.code;
        assert_eq!(code, (!cheapest).then_some("not_cheapest"), "{request:?}");
        accepted += usize::from(cheapest);
    }
    assert!((200..1800).contains(&accepted));
}

#[test]
fn costs_are_exact_up_to_the_limit_and_refused_past_it() {
    let on = |map: &str, problem: &str| solved(problem, |request| request.map = Some(map.into()));
    let billions = "1000000000 ".repeat(6);
    let reply = on("9000000 7199", &format!("a1 b1 {billions}")).unwrap();
    assert_eq!(reply.cost, Some(9_007_199_000_000_000));
    let code = |map, end| on(map, &format!("a1 {end} {billions}")).map(|r| r.verdict.code);
    assert_eq!(code("9000000 7200", "b1").unwrap_err().code(), "cost_too_large");
    assert_eq!(code("1 # 1000000000 1000000000", "d1"), Ok(Some("walled_off")));
    assert_eq!(code("1 #", "b1").unwrap_err().code(), "on_wall");
}

#[test]
fn boards_past_a_limit_are_refused_and_long_work_stops() {
    let on = |board: &str, change: fn(&mut SolveRequest)| {
        solved("a1 999,999 1 2 3 4 5 6", |request| {
            request.board = Some(board.into());
            change(request);
        })
    };
    assert_eq!(on("1000000001", |_| {}).unwrap_err().code(), "board_too_large");
    assert_eq!(on("4000", |r| r.count_paths = true).unwrap_err().code(), "board_too_large");
    let far = solved("a1 20000,20000 1 2 3 4 5 6", |r| r.board = Some("1000000000".into()));
    assert_eq!(far.unwrap_err().code(), "board_too_large");
    assert_eq!(on("999", |r| r.map = Some("..".into())).unwrap_err().code(), "board_and_map");
    assert_eq!(on("999", |r| r.time = Some(0.0)).unwrap().verdict.status, Status::GaveUp);
}

#[test]
fn new_problems_are_repeatable_and_as_long_as_asked() {
    let series = |seed, min_rolls| {
        let request = NewRequest { seed: Some(seed), min_rolls, ..NewRequest::default() };
        let replies = new_series(&request, &Control::new()).unwrap().take(3);
        replies.map(|reply| reply.unwrap().problem).collect::<Vec<_>>()
    };
    assert_eq!(series(1, None), series(1, None));
    assert_ne!(series(1, None), series(2, None));
    for text in series(1, Some(39)) {
        assert!(solved(&text, |_| {}).unwrap().rolls >= Some(39), "{text}");
    }
}

#[test]
fn a_length_out_of_reach_gives_the_longest_problem() {
    let board = Some("2x1".into());
    let request =
        NewRequest { board, min_rolls: Some(2), time: Some(0.01), ..NewRequest::default() };
    let reply = new(&request, &Control::new()).unwrap();
    assert_eq!((reply.verdict.status, reply.rolls), (Status::GaveUp, 1));
}

#[test]
fn new_problems_on_a_map_keep_to_its_largest_room() {
    let map = Some(".#...\n.#.5.\n##.#.\n".to_owned());
    for min_rolls in [None, Some(6)] {
        let request =
            NewRequest { seed: Some(1), map: map.clone(), min_rolls, ..NewRequest::default() };
        for made in new_series(&request, &Control::new()).unwrap().take(40).map(Result::unwrap) {
            let reply = solved(&made.problem, |request| request.map.clone_from(&map)).unwrap();
            assert_eq!(reply.cost, Some(made.cost), "{}", made.problem);
            assert!(made.rolls >= min_rolls.unwrap_or(1) && made.path[0].file >= 2);
        }
    }
    let walls = NewRequest { map: Some("##".into()), ..NewRequest::default() };
    assert_eq!(new(&walls, &Control::new()).unwrap_err().code(), "all_walls");
}

#[test]
fn a_heat_map_shows_the_weights_and_a_sum_that_adds_up() {
    let reply = solved("a1 c1 1 2 3 4 5 6", |request| {
        (request.map, request.heat) = (Some("1 7 1 #".into()), true);
    });
    let svg = reply.unwrap().svg().unwrap();
    // The bottom pays 5, then the right face 4, then the top 3.
    for shown in [">×7<", ">33<", ">5 + 4×7 + 3 = 36<", "least cost", "weight", "walls"] {
        assert!(svg.contains(shown), "{shown} in {svg}");
    }
    assert!(!svg.contains(">×1<"));
}

#[test]
fn a_series_and_a_package_follow_their_controls_language() {
    let russian = Control::new().with_language("ru".parse().unwrap());
    let board = Some("2x1".to_owned());
    let request =
        NewRequest { board, min_rolls: Some(21), time: Some(0.0), ..NewRequest::default() };
    let reason = new_series(&request, &russian).unwrap().next().unwrap().unwrap().verdict.reason;
    assert_eq!(reason.unwrap(), "Время вышло до того, как нашлась задача на 21 перекат.");
    let mazes = maze::SolveRequest::new("A\n2 2 1 1 1 2\n1 1\n1 1 1\n");
    let error = maze::solve_all(&mazes, &russian).next().unwrap().unwrap_err();
    assert_eq!(error.reason(), "В этой строке 3 клетки, а не 2.");

    let files = |board: &str, control| {
        let (seed, board) = (Some(1), Some(board.into()));
        let request = PackageFilesRequest { seed, board, ..PackageFilesRequest::default() };
        package_files(&request, control).map(|reply| reply.files)
    };
    assert_eq!(files("1", &russian).unwrap_err().advice(), Some("Возьмите доску побольше."));
    assert_eq!(files("2", &russian).unwrap(), files("2", &Control::new()).unwrap());
}

#[test]
fn the_picture_has_a_token_for_each_square_of_the_path() {
    let svg = solved("e2 e3 0 8 1 2 1 1", |_| {}).unwrap().svg().unwrap();
    assert!(svg.contains("<title>e2 to e3: cost 5 in 5 rolls</title>"));
    assert_eq!(svg.matches("<circle").count(), 6);
    let walled = solved("a1 c1 1 1 1 1 1 1", |request| request.map = Some("1#1".into()));
    let svg = walled.unwrap().svg().unwrap();
    assert!(svg.contains("M1 0.5h1") && !svg.contains("<circle"));
}

#[test]
fn a_picture_of_a_vast_board_shows_the_part_round_the_path() {
    let vast = |request: &mut SolveRequest| request.board = Some("1000000000".into());
    let svg = solved("5000,5000 5000,5001 1 1 1 1 1 1", vast).unwrap().svg().unwrap();
    assert!(svg.contains("<rect width='3' height='4'"), "{svg}");
}

//! Sheets, and scrambles for training.

use gambol_base::{Control, Status};

use super::scratch;
use crate::cube::{
    Alg, CasesRequest, Cube, Group, Move, OwnCase, ScrambleRequest, SheetCase, SheetReply,
    SheetRequest, SolveRequest, Sort, cases, scramble, sheet, solve,
};

fn asked(set: &str, moves: &str) -> SheetRequest {
    SheetRequest { moves: Some(moves.into()), ..SheetRequest::new(set) }
}

fn own(list: &str) -> SheetReply {
    let request = SheetRequest { set: None, list: Some(list.into()), ..asked("", "R U") };
    sheet(&request, &scratch().1).unwrap()
}

fn after(case: &SheetCase, word: &str) -> String {
    let cube: Cube = case.facelets.as_ref().unwrap().parse().unwrap();
    cube.stickers().after(&word.parse::<Alg>().unwrap()).to_string()
}

#[test]
fn a_sheet_has_the_cases_of_its_set_and_the_lists_of_single_solves() {
    let mut request = asked("pll", "R U");
    (request.extra, request.best, request.sort) = (Some(2), Some(3), Some(Sort::Fingers));
    let reply = sheet(&request, &scratch().1).unwrap();
    assert_eq!((reply.verdict.status, reply.finished), (Status::Solved, 21));
    let listed = cases(&CasesRequest::new(" PLL"), &scratch().1).unwrap().cases;
    for (case, listed) in reply.cases.iter().zip(listed) {
        assert_eq!((&case.name, case.scramble.as_ref()), (&listed.name, Some(&listed.scramble)));
        let mut single = SolveRequest::new(listed.facelets);
        (single.moves, single.auf) = (request.moves.clone(), true);
        (single.extra, single.best, single.sort) = (request.extra, request.best, request.sort);
        let single = solve(&single, &scratch().1).unwrap();
        assert_eq!(case.verdict.status, single.verdict.status, "{}", case.name);
        assert_eq!(case.solutions, single.solutions.unwrap_or_default());
        assert_eq!(case.solutions.is_empty(), !["H", "Ua", "Ub", "Z"].contains(&&*case.name));
        assert!(case.solutions.iter().all(|word| after(case, word) == Cube::SOLVED.facelets()));
    }
    assert_eq!(reply.to_html().matches("No word of ⟨R, U⟩ solves this case.").count(), 17);
    assert_eq!(reply.to_csv().matches(",impossible,").count(), 17);
}

#[test]
fn a_set_implies_its_goal() {
    let reply = sheet(&asked("oll", "R U"), &scratch().1).unwrap();
    let solved: Vec<_> = reply.cases.iter().filter(|case| !case.solutions.is_empty()).collect();
    assert!(solved.iter().map(|case| case.name.clone()).eq((21..=27).map(|n| format!("OLL {n}"))));
    assert_eq!((solved[6].length, solved[6].solutions.len()), (Some(7), 1));
    for case in solved {
        let (stickers, home) = (after(case, &case.solutions[0]), Cube::SOLVED.facelets());
        let is_top_row = |at: usize| at % 9 < 3 && ![0, 3].contains(&(at / 9));
        assert!((0..54).all(|at| is_top_row(at) || stickers[at..=at] == home[at..=at]));
        assert_eq!(case.pattern.as_ref().unwrap().matches('?').count(), 12);
    }
}

#[test]
fn each_line_of_a_list_gets_its_own_answer() {
    let reply =
        own("# mine\nSune: R U2 R' U' R U' R'\nBad: R Q\n(UF UR UB)\nTwist: (UFR+)\nF\nU\n");
    let told =
        reply.cases.iter().map(|it| (&*it.name, it.line.unwrap(), it.verdict.code, it.length));
    let expected = [
        ("Sune", 2, None, Some(7)),
        ("Bad", 3, Some("unknown_move"), None),
        ("3", 4, None, Some(11)),
        ("Twist", 5, Some("twisted_corner"), None),
        ("5", 6, Some("outside_group"), None),
        ("6", 7, None, Some(0)),
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
    assert_eq!(reply.cases[1].place.as_ref().map(|place| place.line), Some(3));
    for case in reply.cases.iter().filter(|case| case.scramble.is_some()) {
        let made: Cube = case.scramble.as_ref().unwrap().parse().unwrap();
        assert_eq!(Some(made.facelets()), case.facelets);
    }
}

#[test]
fn names_stay_text() {
    let name = "=<script>alert('&')</script>";
    let mut request = SheetRequest { cases: Some(vec![OwnCase::new(name, "R")]), ..<_>::default() };
    request.documents = true;
    for time in [None, Some(0.0)] {
        let reply = sheet(&SheetRequest { time, ..request.clone() }, &scratch().1).unwrap();
        let html = reply.html.unwrap();
        assert!(!html.contains("<script") && html.contains("=&lt;script&gt;alert('&amp;')"));
        assert!(reply.csv.unwrap().contains(&format!("\r\n'{name},")));
    }
}

#[test]
fn a_stopped_sheet_keeps_its_finished_cases_and_says_that_it_is_partial() {
    let ((_folder, stop), list) = (scratch(), "Near: R U\nFar: (UF UR)(UFR UBL)(DF DB DR)\n");
    let listener = stop.clone();
    let control: Control = stop.with_listener(move |event| {
        if format!("{event:?}").contains("finished: 1 of 2") {
            listener.cancel();
        }
    });
    let request = SheetRequest { set: None, list: Some(list.into()), ..asked("", "R U F D") };
    let reply = sheet(&request, &control).unwrap();
    assert_eq!((reply.verdict.code, reply.finished), (Some("interrupted"), 1));
    assert!(reply.cases.iter().map(|it| it.verdict.status).eq([Status::Solved, Status::GaveUp]));
    let html = reply.to_html();
    assert!(html.contains("Partial sheet: 1 of 2") && html.contains("Not finished: Far."));
    assert_eq!((html.matches("<article>").count(), html.ends_with("</html>\n")), (1, true));
}

#[test]
fn a_sheet_keeps_to_its_limits() {
    let many = |count| Some(vec![OwnCase::new("", "R2 U2"); count]);
    let code = |request| sheet(&request, &scratch().1).unwrap_err().code();
    assert_eq!(code(SheetRequest::default()), "empty_input");
    assert_eq!(code(SheetRequest::new("pl")), "unknown_set");
    assert_eq!(
        code(SheetRequest { cases: many(1), ..SheetRequest::new("pll") }),
        "several_sources"
    );
    assert_eq!(code(SheetRequest { cases: many(10_001), ..<_>::default() }), "too_many_cases");
    // The cases that cannot be read cost no time, and leave each other case sure of two words.
    let mut cases = vec![OwnCase::new("", "Q"); 4_998];
    cases.extend(vec![OwnCase::new("", "R U F D L B"); 2]);
    let ends = |best| {
        let (cases, goal) = (Some(cases.clone()), Some("cross".to_owned()));
        let request = SheetRequest { cases, goal, best: Some(best), ..<_>::default() };
        let cases = sheet(&request, &scratch().1).unwrap().cases;
        [&cases[4_998], &cases[4_999]].map(|case| (case.verdict.code, case.solutions.len()))
    };
    assert_eq!(ends(60), [(None, 60); 2]);
    assert_eq!(ends(20_000), [(Some("too_many"), 10_002), (Some("too_many"), 2)]);
}

fn drawn(set: Option<&str>, moves: Option<&str>) -> Vec<(Alg, Option<String>)> {
    let (set, moves) = (set.map(str::to_owned), moves.map(str::to_owned));
    let request = ScrambleRequest { set, moves, seed: Some(1), count: Some(8), ..<_>::default() };
    let scrambles = scramble(&request, &scratch().1).unwrap().scrambles.unwrap();
    scrambles.into_iter().map(|it| (it.scramble.parse().unwrap(), it.name)).collect()
}

#[test]
fn a_scramble_keeps_to_its_set_or_its_moves() {
    for (set, moved) in [("corners", 3), ("Edges", 2)] {
        for (alg, name) in drawn(Some(set), None) {
            let cycles = Cube::from(alg).cycles();
            assert!(name.is_none() && cycles.places().flatten().all(|it| it.name().len() == moved));
        }
    }
    for (alg, name) in drawn(Some("pll"), None) {
        assert!(name.is_some() && Cube::from(alg).facelets().starts_with("UUUUUUUUU"));
    }
    for moves in ["R U", "M U", "R U F"] {
        let group: Group = moves.parse().unwrap();
        for (alg, _) in drawn(None, Some(moves)) {
            let is_own = |step: &Move| moves.contains(&step.to_string()[..1]);
            assert!(alg.len() > 4 && alg.iter().all(is_own) && group.contains(&alg.into()));
        }
    }
}

#[test]
fn an_fmc_scramble_is_padded_and_makes_the_position_of_the_plain_one() {
    for ((fmc, _), (plain, _)) in drawn(Some("fmc"), None).into_iter().zip(drawn(None, Some("any")))
    {
        let text = fmc.to_string();
        assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"), "{text}");
        assert_eq!((fmc.simplified().len(), Cube::from(&fmc)), (fmc.len(), Cube::from(plain)));
    }
}

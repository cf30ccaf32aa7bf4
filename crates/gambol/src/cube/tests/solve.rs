//! `solve`, `show` and `scramble`.

use std::collections::HashSet;

use gambol_base::{Control, Status};
use rand::seq::IndexedRandom;
use serde_json::json;

use super::scratch;
use crate::cube::*;

fn facelets(moves: &str) -> String {
    show(&ShowRequest::new(moves), &Control::new()).unwrap().facelets
}

fn by_kvant(position: &str, to: Option<&str>) -> SolveReply {
    let (method, to) = (Some(Method::Kvant), to.map(String::from));
    solve(&SolveRequest { to, method, ..SolveRequest::new(position) }, &Control::new()).unwrap()
}

#[test]
fn a_cube_near_the_solved_one_gets_a_shortest_solution() {
    let (_folder, control) = scratch();
    for (position, length) in [
        ("UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", 0),
        ("R R'", 0),
        ("x y2", 0),
        ("UUUUUUUUUFFFRRRRRRLLLFFFFFFDDDDDDDDDBBBLLLLLLRRRBBBBBB", 1),
        ("M", 2),
        ("UUUUUULLDFBBFRRFRRFFRFFRDDRRRUDDBDDBFFDLLDLLBLLLUBBUBB", 3),
        ("wwowwgwwgrrwbrrwrrggyggwgggyyryyyyyyboooooooobrrbbbbbb", 4),
    ] {
        let reply = solve(&SolveRequest::new(position), &control).unwrap();
        assert_eq!((reply.length, reply.optimal), (Some(length), Some(true)), "{position}");
    }
    let held = "DDBBLFBLUFURLFDBRBLULBDFLRLFUUDRFRDUFRDLBUULDDFRRUBRBF";
    assert!(solve(&SolveRequest::new(held), &control).unwrap().length.unwrap() <= 20);
    let short = SolveRequest { max_length: Some(3), ..SolveRequest::new("[R, U]") };
    assert_eq!(solve(&short, &control).unwrap().verdict.code, Some("too_short"));
}

#[test]
fn an_unsolvable_cube_is_told_why_with_its_pieces() {
    for (position, code, pieces) in [
        ("(5+)", "twisted_corner", &["DFL"][..]),
        ("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "flipped_edge", &["UF"]),
        ("UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "swapped_pieces", &["UR", "UF"]),
        ("(1-)[3-]", "twisted_corner", &["UFR", "BR"]),
    ] {
        let reply = by_kvant(position, None);
        assert_eq!((reply.verdict.status, reply.verdict.code), (Status::Impossible, Some(code)));
        assert_eq!(reply.pieces.unwrap(), pieces);
        let shown = show(&ShowRequest::new(position), &Control::new()).unwrap();
        assert_eq!((shown.verdict.status, shown.solvable), (Status::Ok, false));
    }
    let scrambled = by_kvant("orwowgwywbobybrbbgrgrrrbryryoyrywywwgbgggboygowygowoob", None);
    assert_eq!(scrambled.verdict.code, Some("twisted_corner"));
}

#[test]
fn on_a_scrambled_cube_no_one_piece_is_blamed() {
    let scrambled = facelets("R U2 D' B D' F L2 U B2 R' D F2 L U' R2 B");
    for (cycle, code, count) in
        [(&[7, 19][..], "flipped_edge", 12), (&[8, 9, 20], "twisted_corner", 8)]
    {
        let mut stickers = scrambled.clone().into_bytes();
        cycle.windows(2).for_each(|pair| stickers.swap(pair[0], pair[1]));
        let reply = by_kvant(str::from_utf8(&stickers).unwrap(), None);
        assert_eq!((reply.verdict.code, reply.pieces.unwrap().len()), (Some(code), count));
        let reason = reply.verdict.reason.unwrap();
        assert!(reason.contains("nothing can tell which. Check the stickers first"), "{reason}");
        assert!(!reason.contains(" at "), "{reason}");
    }
    assert_eq!(by_kvant("(1 2 3)[9-]", None).pieces.unwrap().len(), 12);
}

#[test]
fn a_proof_says_how_a_text_with_two_meanings_was_read() {
    for (position, said) in [
        ("[12]", "read as the cycles [1 2]."),
        ("(UF UR)", "read as the cycles [2- 7-]."),
        ("Odd one: (1+)", "“Odd one” was taken for a label."),
        ("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "in the order URFDLB."),
        ("(1+)", "by hand."),
    ] {
        let reason = by_kvant(position, None).verdict.reason.unwrap();
        assert!(reason.ends_with(said), "{reason}");
    }
    let note = |text: &str| {
        let request = ShowRequest { notation: Notation::Russian, ..ShowRequest::new(text) };
        show(&request, &Control::new()).unwrap().note
    };
    assert!(note("B^{-}").unwrap().contains("the Cyrillic В is the top face"));
    assert_eq!([note("B R"), note("В"), note("")], [None, None, None]);
}

#[test]
fn the_fast_answer_is_no_longer_than_the_typed_moves() {
    let ((_folder, control), mut random) = (scratch(), gambol_base::random::seeded(Some(5)));
    let length = |request: &SolveRequest| solve(request, &control).unwrap().length.unwrap();
    let typed = SolveRequest::new("R' B' L B U2 F' U2 R2 F R D'");
    assert!(length(&typed) <= 11);
    assert!(length(&SolveRequest { max_length: Some(11), ..typed }) <= 11);
    assert!(length(&SolveRequest::new("R' B' L B U2 F' U D U D' R2 F R D' F F'")) <= 11);
    let letters = ["U", "R'", "F2", "D", "L'", "B", "M", "E'", "Rw", "Fw2", "x", "y'"];
    let mut word = |count| {
        (0..count).map(|_| *letters.choose(&mut random).unwrap()).collect::<Vec<_>>().join(" ")
    };
    for round in 0..200 {
        let (start, target) = (word(12), (round % 2 == 0).then(|| word(4)));
        let both = format!("{start} {}", target.as_deref().unwrap_or_default());
        let typed = show(&ShowRequest::new(&both), &control).unwrap().lengths.unwrap().htm;
        assert!(
            length(&SolveRequest { to: target, ..SolveRequest::new(start) }) <= typed,
            "{both}"
        );
    }
}

#[test]
fn showing_stickers_builds_no_table() {
    let (folder, control) = scratch();
    let stickers = facelets("x R U2 D' B D' F L2");
    let link = show(&ShowRequest::new(&stickers), &control).unwrap().link.unwrap();
    assert_eq!(facelets(&link), stickers);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_target_is_reached_however_either_cube_is_held() {
    for (start, target, rotation) in [("R U", "F D2", ""), ("x R U", "F D2", "x"), ("", "M", "x")] {
        let solution = by_kvant(start, Some(target)).solution.unwrap();
        assert_eq!(
            facelets(&format!("{start} {solution}")),
            facelets(&format!("{target} {rotation}"))
        );
    }
    assert!(by_kvant("R", Some("[1-]")).verdict.reason.unwrap().contains("reach the target"));
    assert_eq!(by_kvant("[2-]", Some("[1-]")).verdict.status, Status::Solved);
}

#[test]
fn each_stage_of_the_kvant_method_shows_the_cube_after_it() {
    let (mut moves, reply) = (
        "x R U2 F' L D2 B R' U F2 D' L2 B U".to_owned(),
        by_kvant("x R U2 F' L D2 B R' U F2 D' L2 B U", None),
    );
    for stage in reply.stages.unwrap() {
        moves = stage.steps.iter().fold(moves, |moves, step| moves + " " + &step.moves);
        assert_eq!(stage.facelets, facelets(&moves));
    }
    assert_eq!(facelets(&moves), facelets("x"));
}

#[test]
fn flags_of_the_optimal_method_are_refused_by_the_others() {
    let request = SolveRequest { all: true, method: Some(Method::Fast), ..SolveRequest::new("R") };
    assert_eq!(solve(&request, &Control::new()).unwrap_err().code(), "wrong_method");
}

#[test]
fn scrambles_lead_to_their_stickers_and_repeat_with_their_seed() {
    let (_folder, control) = scratch();
    let request = ScrambleRequest { seed: Some(7), count: Some(12), ..ScrambleRequest::new() };
    let all = scramble(&request, &control).unwrap().scrambles.unwrap();
    assert!(all.iter().all(|made| facelets(&made.scramble) == made.facelets));
    assert_eq!(all.iter().map(|made| &made.facelets).collect::<HashSet<_>>().len(), 12);
    let later = ScrambleRequest { skip: 5, count: None, ..request };
    let again = scramble(&later, &control.clone().with_threads(1)).unwrap();
    assert_eq!(again.scramble.as_ref(), Some(&all[5].scramble));
}

#[test]
fn a_picture_has_an_arrow_for_each_step_of_a_cycle() {
    let svg = show(&ShowRequest::new("[R, U]"), &Control::new()).unwrap().svg();
    assert_eq!(svg.matches("fill='none'").count(), 7);
    assert!(svg.contains("(1− 4−)(2 7−)[1 2− 9−]"));
}

#[test]
fn a_gpu_is_used_or_refused_and_never_passed_over() {
    let (_folder, control) = scratch();
    let ask = |more: serde_json::Value| {
        let mut request = json!({"position": "(1-)(6+)", "device": "gpu"});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        super::ask(solve, request, &control)
    };
    assert_eq!(ask(json!({"method": "fast"}))["code"], "wrong_method");
    assert_eq!(ask(json!({"moves": "R U F"}))["code"], "wrong_device");
    assert_eq!(ask(json!({"metric": "stm"}))["code"], "wrong_device");
    assert_eq!(ask(json!({"ignore": "edges"}))["code"], "wrong_device");
    assert!(ask(json!({"method": "fast", "device": "cpu"}))["device"].is_null());
    let reply = ask(json!({}));
    if cfg!(feature = "gpu") {
        assert!(reply["length"] == 13 && reply["device"].is_string(), "{reply}");
        assert_eq!(ask(json!({"metric": "qtm", "memory": "4M"}))["code"], "not_enough_memory");
    } else {
        assert_eq!(reply["code"], "no_gpu");
    }
}

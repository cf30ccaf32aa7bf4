//! The commands `solve`, `show` and `scramble`, from request to reply.

use std::collections::HashSet;

use super::*;
use crate::{Control, Status};

/// A control whose tables go with its folder.
fn control() -> (tempfile::TempDir, Control) {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    (folder, control)
}

fn facelets(moves: &str) -> String {
    show(&ShowRequest::new(moves), &Control::new()).unwrap().facelets
}

fn by_kvant(position: &str, to: Option<&str>) -> SolveReply {
    let (method, to) = (Some(Method::Kvant), to.map(String::from));
    solve(&SolveRequest { to, method, ..SolveRequest::new(position) }, &Control::new()).unwrap()
}

#[test]
fn a_cube_near_the_solved_one_gets_a_shortest_solution() {
    let (_folder, control) = control();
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
fn flags_of_the_optimal_method_are_refused_by_the_others() {
    let request = SolveRequest { all: true, method: Some(Method::Fast), ..SolveRequest::new("R") };
    assert_eq!(solve(&request, &Control::new()).unwrap_err().code(), "wrong_method");
}

#[test]
fn scrambles_lead_to_their_stickers_and_repeat_with_their_seed() {
    let (_folder, control) = control();
    let request = ScrambleRequest { seed: Some(7), count: Some(12), ..ScrambleRequest::new() };
    let all = scramble(&request, &control).unwrap().scrambles.unwrap();
    assert!(all.iter().all(|made| facelets(&made.scramble) == made.facelets));
    assert_eq!(all.iter().map(|made| &made.facelets).collect::<HashSet<_>>().len(), 12);
    let later = ScrambleRequest { skip: 5, count: None, ..request };
    let again = scramble(&later, &control.clone().with_threads(1)).unwrap();
    assert_eq!(again.scramble.as_ref(), Some(&all[5].scramble));

    let link = show(&ShowRequest::new(&all[0].facelets), &control).unwrap().link.unwrap();
    assert_eq!(facelets(&link), all[0].facelets);
}

#[test]
fn a_picture_has_an_arrow_for_each_step_of_a_cycle() {
    let svg = show(&ShowRequest::new("[R, U]"), &Control::new()).unwrap().svg();
    assert_eq!(svg.matches(r#"fill="none""#).count(), 7);
    assert!(svg.contains("(1− 4−)(2 7−)[1 2− 9−]"));
}

//! Goals, lists and machines, as `solve` and `find` take them.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::{ask, scratch};
use crate::cube::{Alg, Cube, SolveRequest, find, fingers, group, solve, solve_each};

const U_PERM: &str = "(UF UR UL)";

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

fn alg(word: &str) -> Alg {
    word.parse().unwrap()
}

#[test]
fn the_best_are_the_head_of_the_whole_list_in_either_order() {
    let (_folder, control) = scratch();
    let list = |more: Value| {
        let mut request = json!({"position": U_PERM, "moves": "R U"});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        ask(solve, request, &control)
    };
    let whole = list(json!({"extra": 5}));
    let mut words = texts(&whole["solutions"]);
    assert!(words.len() > 20 && words.is_sorted_by_key(|word| alg(word).len()));
    assert_eq!((&whole["count"], &whole["length"]), (&json!(words.len()), &json!(11)));
    for (word, detail) in words.iter().zip(whole["details"].as_array().unwrap()) {
        assert!(U_PERM.parse::<Cube>().unwrap().apply(alg(word)).is_solved());
        assert_eq!(detail["length"], alg(word).len());
    }
    assert_eq!(texts(&list(json!({"best": 20}))["solutions"]), words[..20]);
    let shortest = words.iter().filter(|word| alg(word).len() == 11).count();
    assert_eq!(list(json!({"best": 20, "all": true}))["count"], shortest);

    words.sort_by_key(|word| fingers::estimate(&alg(word)));
    let quickest = list(json!({"extra": 5, "best": 5, "sort": "fingers"}));
    assert_eq!(texts(&quickest["solutions"]), words[..5]);
    assert_eq!(quickest["solution"], words[0]);
    assert_eq!(quickest["optimal"], alg(words[0]).len() == 11);
}

#[test]
fn a_list_that_is_handed_on_is_whole_and_can_be_ended() {
    let (_folder, control) = scratch();
    let request = json!({"position": "R U F", "keep": "DF", "extra": 10});
    let held = ask(solve, request.clone(), &control);
    let request: SolveRequest = serde_json::from_value(request).unwrap();
    let mut words = Vec::new();
    let reply = solve_each(&request, &control, &mut |word, _| {
        words.push(word.to_owned());
        ControlFlow::Continue(())
    });
    let reply = reply.unwrap();
    assert_eq!(words, texts(&held["solutions"]));
    assert_eq!((reply.count, reply.solutions.unwrap().len()), (Some(words.len()), 1000));
    let first = solve_each(&request, &control, &mut |_, _| ControlFlow::Break(())).unwrap();
    assert_eq!(first.count, Some(1));
}

#[test]
fn a_reply_says_which_side_and_which_turns_are_free() {
    let (_folder, control) = scratch();
    // Only the cross of L is whole.
    let cross = ask(solve, json!({"position": "R", "goal": "cross", "neutral": true}), &control);
    assert_eq!(
        (&cross["side"], &cross["length"], &cross["method"]),
        (&json!("L"), &json!(0), &json!("optimal"))
    );
    let free = ask(solve, json!({"position": "U2 R U' R' U'", "auf": true}), &control);
    assert_eq!((&free["solution"], &free["length"]), (&json!("(U) R U R' (U2)"), &json!(3)));
    let cycle = ask(find, json!({"position": "[R U R', D]"}), &control);
    let commutator = cycle["commutator"].as_str().unwrap();
    assert_eq!(commutator.parse::<Cube>().unwrap(), "[R U R', D]".parse().unwrap());
}

#[test]
fn a_sticker_that_does_not_matter_is_a_question_mark() {
    let (_folder, control) = scratch();
    let cross = "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?";
    let to = ask(solve, json!({"position": "R U F", "to": cross}), &control);
    let named = ask(solve, json!({"position": "R U F", "goal": "cross"}), &control);
    assert_eq!((&to["length"], &to["solution"]), (&json!(2), &named["solution"]));
    let fast = ask(solve, json!({"position": cross, "method": "fast"}), &control);
    assert_eq!((&fast["code"], &fast["field"]), (&json!("wrong_method"), &json!("position")));
}

#[test]
fn what_cannot_count_opposite_faces_as_one_refuses_to() {
    let (_folder, control) = scratch();
    let depths = ask(group, json!({"moves": "R2 L2", "depths": true, "metric": "axial"}), &control);
    let word = ask(find, json!({"position": "R L", "metric": "axial"}), &control);
    assert_eq!([&depths["field"], &word["field"]], ["metric"; 2]);
}

#[test]
fn each_option_goes_to_a_method_that_takes_it() {
    let (_folder, control) = scratch();
    for (mut request, expected) in [
        (json!({"best": 2}), "optimal"),
        (json!({"metric": "qtm"}), "optimal"),
        (json!({"metric": "qtm", "method": "fast"}), "fast"),
        (json!({"metric": "axial"}), "fast"),
        (json!({"costs": "U=1 R=1 F=1 D=1 L=1 B=1"}), "fast"),
        (json!({"moves": "D x y", "best": 2}), "fast"),
        (json!({"moves": "D x y", "goal": "cross"}), "wrong_method"),
        (json!({"costs": "R=1", "method": "optimal"}), "wrong_method"),
        (json!({"best": 2, "method": "kvant"}), "wrong_method"),
        (json!({"best": 0}), "bad_count"),
    ] {
        (request["position"], request["memory"]) = (json!("R U"), json!("24M"));
        let reply = ask(solve, request.clone(), &control);
        assert_eq!(reply.get("code").unwrap_or(&reply["method"]), expected, "{request}: {reply}");
    }
}

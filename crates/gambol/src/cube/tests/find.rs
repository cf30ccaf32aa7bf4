//! `find`, and `solve` with its flags.

use gambol_base::Control;
use gambol_base::random::seeded;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{ask, scratch};
use crate::cube::{Alg, Cube, Move, find, solve};

fn found(request: Value, control: &Control) -> Value {
    ask(find, request, control)
}

fn solved(request: Value, control: &Control) -> Value {
    ask(solve, request, control)
}

#[test]
fn known_effects_have_their_shortest_lengths() {
    let (_folder, control) = scratch();
    for (cycles, length) in [
        ("(1 6 7)", 9),
        ("[2 8- 7-]", 9),
        ("[2- 7-][8- 9-]", 12),
        ("(1-)(7+)", 12),
        ("(1-)(6+)", 13),
        ("[2-][7-]", 13),
        ("[7-][9-]", 14),
    ] {
        let reply = found(json!({"position": cycles, "memory": "32M"}), &control);
        assert_eq!(
            (&reply["length"], &reply["optimal"]),
            (&json!(length), &json!(true)),
            "{cycles}"
        );
    }
}

#[test]
fn each_metric_counts_in_its_own_way() {
    let (_folder, control) = scratch();
    for (metric, word, length) in
        [("htm", "F2 B2 U2 D2 R2 L2", 6), ("QTM", "", 12), ("stm", "M2 E2 S2", 3)]
    {
        let request = json!({"position": "M2 E2 S2", "metric": metric, "memory": "2M"});
        let reply = found(request, &control);
        assert_eq!(reply["length"], length, "{metric}");
        assert!(metric == "QTM" || reply["words"] == json!([word]), "{reply}");
    }
}

#[test]
fn a_typed_word_moves_the_centres_where_the_allowed_moves_can() {
    let (_folder, control) = scratch();
    for (request, word) in [
        (json!({"position": "Rw", "metric": "stm"}), "R M'"),
        (json!({"position": "E2 S2", "metric": "stm"}), "E2 S2"),
        (json!({"position": "M", "moves": "M"}), "M"),
        (json!({"position": Cube::from(Move::M).facelets(), "moves": "M", "centres": true}), "M"),
        (json!({"position": "(1+ 2- 3+ 4-)[1 2 3 4]", "moves": "Lw M L R", "metric": "stm"}), "R"),
        (json!({"position": "Rw"}), "L"),
        (json!({"position": "x"}), ""),
    ] {
        assert_eq!(found(request, &control)["words"], json!([word]));
    }
    let reply = found(json!({"position": "y U", "moves": "M U"}), &control);
    assert!(reply["reason"].as_str().unwrap().contains("where they take the centres"), "{reply}");
}

#[test]
fn a_cube_is_solved_however_it_is_held() {
    let (_folder, control) = scratch();
    for (request, solutions) in [
        (json!({"position": "M U", "moves": "M U", "all": true}), &["U' M'"][..]),
        (json!({"position": "M", "metric": "stm", "all": true}), &["M'"]),
        (json!({"position": "R", "moves": "R Lw", "all": true}), &["R'", "Lw'"]),
        (json!({"position": "", "to": "M U", "moves": "M U", "all": true}), &["M U"]),
    ] {
        assert_eq!(solved(request, &control)["solutions"], json!(solutions));
    }
    let reply = solved(json!({"position": "F", "moves": "M U"}), &control);
    assert!(reply["reason"].as_str().unwrap().contains("however it is held"), "{reply}");
}

#[test]
fn the_first_word_depends_on_neither_threads_nor_tables() {
    let (_folder, control) = scratch();
    let mut random = seeded(Some(8));
    for _ in 0..3 {
        let position = [(); 160].map(|()| *["R", "U", "R2"].choose(&mut random).unwrap()).join(" ");
        let replies = [(1, "100K"), (3, "100K"), (2, "2M")].map(|(threads, memory)| {
            let request = json!({"position": position, "moves": "<R, U>", "memory": memory});
            found(request, &control.clone().with_threads(threads))
        });
        assert_eq!(replies[0]["status"], "solved");
        assert!(replies.iter().all(|reply| *reply == replies[0]));
    }
}

#[test]
fn impossible_goals_say_why() {
    let (_folder, control) = scratch();
    let reply = found(json!({"position": "(UF UR DF)", "moves": "R U"}), &control);
    assert_eq!((&reply["code"], &reply["pieces"]), (&json!("outside_group"), &json!(["DF"])));
    let reply = found(json!({"position": "(UFR UBR UBL)", "moves": "⟨R,U⟩"}), &control);
    assert!(reply["reason"].as_str().unwrap().contains("⟨R, U⟩ reaches 73,483,200 positions"));
    assert_eq!(found(json!({"position": "(1+)"}), &control)["code"], "twisted_corner");
    assert_eq!(found(json!({"position": "(1+)", "ignore": "Twists"}), &control)["length"], 0);
    let reply = found(json!({"position": "(1 6 7)", "max_length": 8}), &control);
    assert_eq!((&reply["code"], &reply["lower_bound"]), (&json!("too_short"), &json!(9)));
}

#[test]
fn no_memory_at_all_is_enough_for_a_short_word() {
    let (_folder, control) = scratch();
    let request = json!({"position": "R U2 F'", "memory": "0", "notation": "russian"});
    assert_eq!(found(request, &control)["words"], json!(["П В2 Ф'"]));
}

#[test]
fn a_search_stops_when_told() {
    let (_folder, control) = scratch();
    let superflip = "[1-][2-][3-][4-][5-][6-][7-][8-][9-][10-][11-][12-]";
    let request = json!({"position": superflip, "metric": "qtm", "time": 0.05, "memory": "1M"});
    assert_eq!(found(request, &control)["code"], "out_of_time");
    control.cancel();
    assert_eq!(found(json!({"position": superflip}), &control)["code"], "interrupted");
}

#[test]
fn bad_flags_show_their_place() {
    let (_folder, control) = scratch();
    for (field, text, code, place) in [
        ("moves", "⟨R, Q⟩", "unknown_move", json!("Q")),
        ("moves", "R y", "rotation_in_moves", json!("y")),
        ("moves", "[R,U]", "word_in_moves", json!("[R,U]")),
        ("moves", "<R U R', F>", "word_in_moves", json!("R U R'")),
        ("moves", " ", "no_moves", Value::Null),
        ("metric", "etm", "bad_metric", json!("etm")),
        ("ignore", "uf, UD", "unknown_piece", json!("UD")),
        ("memory", "lots", "bad_memory", json!("lots")),
    ] {
        let reply = found(json!({"position": "R", field: text}), &control);
        assert_eq!((&reply["code"], &reply["field"]), (&json!(code), &json!(field)));
        assert_eq!(reply["place"]["text"], place);
    }
}

#[test]
fn solve_takes_the_same_flags() {
    let (_folder, control) = scratch();
    let reply = solved(json!({"position": "R U2 R'", "metric": "qtm", "all": true}), &control);
    assert_eq!((&reply["solutions"], &reply["length"]), (&json!(["R U2 R'"]), &json!(4)));
    assert_eq!((&reply["method"], &reply["optimal"]), (&json!("optimal"), &json!(true)));
    let reply = solved(
        json!({"position": "y R", "to": "y U M2 U2 M2", "moves": "R U M", "metric": "stm"}),
        &control,
    );
    assert_eq!(reply["solution"], "R' U M2 U2 M2");
    let reply = solved(json!({"position": "(1+)[1 2]", "ignore": "corners edges"}), &control);
    assert_eq!(reply["solution"], "");
    assert_eq!(solved(json!({"position": "F", "moves": "R U"}), &control)["code"], "outside_group");
    assert_eq!(
        solved(json!({"position": "[1-]", "moves": "R U"}), &control)["code"],
        "flipped_edge"
    );
}

#[test]
fn a_stopped_search_with_six_faces_has_a_real_answer_in_any_metric() {
    let (_folder, control) = scratch();
    control.cancel();
    let scrambled = Cube::random(13);
    let flawed = |cycles: &str| (scrambled * cycles.parse::<Cube>().unwrap()).facelets();
    for (position, metric, moves, ignore) in [
        (scrambled.facelets(), "htm", None, None),
        (scrambled.facelets(), "qtm", None, None),
        (scrambled.facelets(), "stm", None, None),
        (scrambled.facelets(), "qtm", Some("U D R L F B Rw"), None),
        (flawed("(1+)[2-]"), "htm", None, Some("twists flips")),
        (flawed("(UF UB)"), "stm", None, Some("UFR UBL")),
        (flawed("(UF UB)(1+)"), "qtm", None, Some("UF DB twists")),
        ("R U F D L B M E R2 U' F' D2 L B' S".into(), "stm", None, None),
    ] {
        let request =
            json!({"position": position, "metric": metric, "moves": moves, "ignore": ignore});
        let [solved, found] = [ask(solve, request.clone(), &control), ask(find, request, &control)];
        for (reply, alg) in [(&solved, &solved["solution"]), (&found, &found["words"][0])] {
            let alg: Alg = alg.as_str().unwrap_or_else(|| panic!("{reply}")).parse().unwrap();
            assert_eq!((&reply["status"], &reply["optimal"]), (&json!("gave_up"), &json!(false)));
            assert_eq!(reply["length"], alg.length(metric.parse().unwrap()));
            assert!(reply["lower_bound"].as_u64().unwrap() < reply["length"].as_u64().unwrap());
        }
        if ignore.is_none() {
            let (cube, alg) = (position.parse::<Cube>().unwrap(), |it: &Value| {
                it.as_str().unwrap().parse::<Alg>().unwrap()
            });
            assert!(cube.apply(alg(&solved["solution"])).is_solved());
            assert_eq!(Cube::from(&alg(&found["words"][0])), cube);
        }
    }
    let few = ask(solve, json!({"position": "R U R' U R U2 R'", "moves": "R U"}), &control);
    assert_eq!((&few["status"], &few["solution"]), (&json!("gave_up"), &Value::Null));
}

//! What the cube's commands say, in each language.

use crate::cube::{self, Cube, FindRequest, Method, MethodRequest, ShowRequest, SolveRequest};
use crate::{Control, Language};

fn speaking(tag: &str) -> Control {
    Control::new().with_language(tag.parse().unwrap())
}

/// The solved cube in these initials, with the top right sticker of the right face painted green.
fn mispainted(initials: &str) -> ShowRequest {
    let mut stickers: Vec<char> = initials.chars().flat_map(|it| [it; 9]).collect();
    stickers[11] = stickers[22];
    ShowRequest::new(String::from_iter(stickers))
}

#[test]
fn a_wrong_sticker_is_named_by_its_piece_and_its_colour() {
    for initials in ["wrgyob", "WRGYOB", "бкзжос"] {
        let told = |tag| cube::show(&mispainted(initials), &speaking(tag)).unwrap_err().to_string();
        assert_eq!(
            told("en"),
            "Each colour needs 9 stickers, but red has 8 and green has 10: the top back right \
             corner (UBR) shows white-blue-green, which no cube has. Most likely, the right \
             sticker of the top back right corner (UBR) should be red."
        );
        assert!(told("ru").ends_with(
            "правая наклейка углового кубика сверху сзади справа (UBR) должна быть другого \
             цвета: нужен красный."
        ));
    }
    // R and B are faces here, and no colours.
    let error = cube::show(&mispainted("URFDLB"), &speaking("en")).unwrap_err();
    assert!(error.advice().unwrap().ends_with("should be “R”."));
}

#[test]
fn the_advice_for_moves_that_pass_for_stickers_works() {
    let show = |text: &str| cube::show(&ShowRequest::new(text), &Control::new());
    let word = "RUF".repeat(18);
    assert!(show(&word).unwrap_err().advice().unwrap().contains("square brackets"));
    assert_eq!(show(&format!("[{word}]")).unwrap().lengths.unwrap().htm, 54);
}

#[test]
fn a_verdict_follows_its_control_and_leaves_the_thread_as_it_was() {
    let reason =
        |tag| cube::solve(&SolveRequest::new("(1+)"), &speaking(tag)).unwrap().verdict.reason;
    assert!(
        reason("ru")
            .unwrap()
            .ends_with("часовой стрелке. Разверните этот угловой кубик обратно рукой.")
    );
    assert_eq!(Language::current(), Language::ENGLISH);
    assert!(reason("en").unwrap().ends_with("clockwise. Twist the corner back by hand."));
}

#[test]
fn the_finder_takes_any_and_none_for_no_limit() {
    for (moves, ignore) in [("any", "none"), (" Любые", "нет")] {
        let mut request = FindRequest::new("R U");
        (request.moves, request.ignore) = (Some(moves.into()), Some(ignore.into()));
        assert_eq!(cube::find(&request, &Control::new()).unwrap().words, ["R U"]);
    }
}

#[test]
fn a_kvant_stage_names_the_pieces_that_it_puts_right() {
    let mut request = SolveRequest::new(&Cube::random(1982));
    request.method = Some(Method::Kvant);
    let stages = cube::solve(&request, &speaking("ru")).unwrap().stages.unwrap();
    assert_eq!(stages[0].title, "Собираем столбик");
    for (stage, count) in stages.iter().zip([7, 7, 7, 6, 6]) {
        assert_eq!(stage.pieces.len(), count);
        for step in &stage.steps {
            assert!(step.pieces.iter().all(|piece| stage.pieces.contains(piece)));
            if let [Some(setup), Some(variant), Some(undo)] =
                [&step.setup, &step.variant, &step.undo]
            {
                assert_eq!(format!("{setup} {variant} {undo}").parse::<Cube>(), step.moves.parse());
            }
        }
    }
    assert!(stages[3].steps[0].undo.is_some());
    let method = cube::method(&MethodRequest::new(), &speaking("ru")).unwrap();
    for (summary, stage) in method.stages.iter().zip(&stages) {
        assert_eq!((summary.goal, &summary.pieces), (stage.goal, &stage.pieces));
    }
}

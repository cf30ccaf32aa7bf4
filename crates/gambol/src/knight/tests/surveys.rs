use std::cmp::Reverse;

use gambol_base::{Control, Status};

use super::{ask, from, is_leap};
use crate::board::{Size, Square};
use crate::knight::{SurveyRequest, TourRequest, survey, tour};

/// The rule as it is told, with no array.
fn plain_walk(size: Size, start: Square, ties: &str) -> Vec<Square> {
    let right_and_up = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
    let mut walk = vec![start];
    loop {
        let at = walk[walk.len() - 1];
        let free = |from| -> Vec<Square> {
            size.squares().filter(|to| is_leap(from, *to) && !walk.contains(to)).collect()
        };
        let rank = |&to: &Square| {
            let offset = (to.file as i32 - at.file as i32, to.rank as i32 - at.rank as i32);
            let code = right_and_up.iter().position(|&own| own == offset).unwrap();
            let far = (2 * to.file + 1).abs_diff(size.width).pow(2)
                + (2 * to.rank + 1).abs_diff(size.height).pow(2);
            let beyond: usize = free(to).into_iter().map(|next| free(next).len()).sum();
            let tie = match ties {
                "roth" => (Reverse(far), 0),
                "pohl" => (Reverse(0), beyond),
                order => (Reverse(0), order.find(&code.to_string()).unwrap()),
            };
            (free(to).len(), tie, code)
        };
        let Some(next) = free(at).into_iter().min_by_key(rank) else { return walk };
        walk.push(next);
    }
}

#[test]
fn each_tie_break_walks_as_it_is_told() {
    let size = Size::new(7, 6);
    for ties in ["01234567", "52703614", "roth", "pohl"] {
        for start in size.squares() {
            let asked = TourRequest { ties: Some(ties.into()), ..from("7x6", &start.to_string()) };
            assert!(
                ask(&asked).path.unwrap().squares().eq(plain_walk(size, start, ties)),
                "{asked:?}"
            );
        }
    }
}

#[test]
fn a_survey_names_the_starts_from_which_a_tour_gets_stuck() {
    let ring = "#....#\n......\n..##..\n..##..\n......\n#....#";
    let notched = ".....\n.....\n.....\n.....\n#....";
    let mut total = 0;
    for (board, map) in [("7x7", None), ("4x7", None), ("6x6", Some(ring)), ("5x5", Some(notched))]
    {
        for (ties, seed) in
            [(None, None), (None, Some(3)), (Some("pohl"), None), (Some("chance"), None)]
        {
            let (map, ties) = (map.map(String::from), ties.map(String::from));
            let (mut starts, mut stuck) = (0, Vec::new());
            for start in board.parse::<Size>().unwrap().squares() {
                let any = TourRequest { map: map.clone(), ..from(board, &start.to_string()) };
                if tour(&any, &Control::new()).is_ok_and(|reply| reply.path.is_some()) {
                    let method = Some(crate::knight::Method::Warnsdorff);
                    let reply = ask(&TourRequest { method, ties: ties.clone(), seed, ..any });
                    stuck.extend((reply.verdict.status == Status::GaveUp).then_some(start));
                    starts += 1;
                }
            }
            total += stuck.len();
            let request = SurveyRequest { map, ties, seed, ..SurveyRequest::new(board) };
            let reply = survey(&request, &Control::new()).unwrap();
            assert_eq!(
                (reply.starts, &reply.boards[0].squares),
                (starts, &Some(stuck)),
                "{request:?}"
            );
        }
    }
    assert!(total > 20, "{total}");
}

#[test]
fn sides_and_ties_as_people_type_them() {
    let sides = |text: &str, ties: &str| {
        let request = SurveyRequest { ties: Some(ties.into()), ..SurveyRequest::new(text) };
        survey(&request, &Control::new())
            .map(|reply| reply.boards.len())
            .map_err(|error| error.code())
    };
    for text in ["5..7", " 5 .. 7", "5-7", "5–7", "5…7", "5...7", "5..=7", "5x5..7x7"] {
        assert_eq!(sides(text, "Roth"), Ok(3), "{text}");
    }
    assert_eq!(
        ["7..5", "5..", "0..5", "5.7"].map(|it| sides(it, "7,6,5,4,3,2,1,0")),
        [Err("bad_board"); 4]
    );
    assert_eq!(sides("5..501", "pohl"), Err("board_too_large"));
    assert_eq!(
        ["0123456", "01234566", "12345678", ""].map(|it| sides("5", it)),
        [Err("bad_ties"); 4]
    );
}

//! Maze files as people save them, hints, new mazes and their sheets.

use gambol_base::{Control, Error, Status};

use super::*;

/// Round the square: 1 on top admits it to the right, 4 below that, then the star, then 1 again.
const TINY: &str = "TINY\n2 3 1 1 1 2\n1 1 0\n-1 4 0\nEND\n";
const TINY_ANSWER: &str = "TINY\n  (1,1),(1,2),(2,2),(2,1),(1,1)\n";

fn answers(text: &str) -> Vec<Result<String, Error>> {
    let answer = |reply: SolveReply| {
        let mut out = Vec::new();
        reply.write_answer(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    solve_all(&SolveRequest::new(text), &Control::new()).map(|reply| reply.map(answer)).collect()
}

#[test]
fn the_answer_has_nine_squares_to_a_line() {
    let mut request = SolveRequest::new("WIDE\n1 3 1 1 1 2\n-1 -1 -1\n");
    for (turns, last) in [(3, "(1,2),(1,1)\n"), (4, "(1,2),(1,3),\n  (1,2),(1,1)\n")] {
        request.path = Some([[1, 1]].into_iter().chain([[1, 2], [1, 3]].repeat(turns)).collect());
        let mut out = Vec::new();
        solve(&request, &Control::new()).unwrap().write_answer(&mut out).unwrap();
        let expected = format!("WIDE\n  (1,1),{}{last}", "(1,2),(1,3),".repeat(3));
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
    assert_eq!(
        answers("SHUT\n1 2 1 1 1 2\n0 -1\nEND"),
        [Ok("SHUT\n  No Solution Possible\n".into())]
    );
}

#[test]
fn files_as_people_save_them() {
    for text in [
        TINY,
        "TINY\n2 3 1 1 1 2\n1 1 0\n-1 4 0",
        "\u{feff}TINY \r\n\r\n2 3 1 1 1 2\r\n 1  1 0\r\n−1  4 0\r\nend\r\n\u{1a}",
        "My mazes\n2024-01-31 export\n\nTINY\r2 3 1 1 1 2\r1 1 0\r* 4 0\rEND\rThanks!",
        "# a comment\n\"TINY\",,\n2,3,1,1,1,2\n1,1,0,,,\n-1.0,4,0,,,\nEND,,,,,\n",
        "TINY\n2 3\n1 1\n1 2\n1 1\n0 -1 4 0\nEND\n",
        "TINY 2 3 1 1 1 2 1 1 0 -1 4 0 END",
    ] {
        assert_eq!(answers(text), [Ok(TINY_ANSWER.to_owned())], "{text:?}");
    }
    let numbered = TINY.replace("END\n", "").replace("TINY", "7").repeat(2);
    assert_eq!(answers(&numbered), vec![Ok(TINY_ANSWER.replace("TINY", "7")); 2]);
    for name in ["#1", "A;", "End", "1,2", "A,1,2"] {
        let both = TINY.replace("END\n", "").replace("TINY", name).repeat(2) + "END\n";
        assert_eq!(answers(&both), vec![Ok(TINY_ANSWER.replace("TINY", name)); 2]);
    }
    let quoted = "\"A,\"\"B\"\"\",,\n\"2\",\"3\",1,1,1,\"2\"\n1,1,0\n-1,4,0";
    assert_eq!(answers(quoted), [Ok(TINY_ANSWER.replace("TINY", "A,\"B\""))]);
    assert_eq!(
        answers("A\n2,2,1,1,1,2\n\"1,1\"\n-1,4")[0].as_ref().unwrap_err().code(),
        "bad_cell"
    );
    assert_eq!(answers(&TINY[5..]), [Ok(TINY_ANSWER.replace("TINY", "MAZE1"))]);
    assert_eq!(answers("END\n"), []);
}

#[test]
fn a_fault_is_shown_in_place_and_costs_one_maze() {
    for (numbers, code, line, column) in [
        ("2 3 1 1 1 6\n1 1 0\n-1 4 0", "impossible_die", 2, 9),
        ("2 3 1 1 2 2\n1 1 0\n-1 4 0", "impossible_die", 2, 9),
        ("2 3 3 1 1 2\n1 1 0\n-1 4 0", "bad_header", 2, 5),
        ("0 3 1 1 1 2", "bad_header", 2, 1),
        ("9999 9999 1 1 1 2\n1", "maze_too_large", 2, 1),
        ("2 3 1", "missing_header", 2, 5),
        ("2 3 1 1 1 2\n1 1\n-1 4 0", "ragged_maze", 3, 1),
        ("2 3 1 1 1 2\r\n1 1 0\r\n\r\n-1 4 0 0", "ragged_maze", 5, 1),
        ("2 3 1 1 1 2\n1 1 0", "ragged_maze", 3, 1),
        ("2 3 1 1 1 2\n1 1 0\n-1 4 0\n1 1 1", "ragged_maze", 5, 1),
        ("2 3 1 1 1 2\n1 1\n0 -1\n4 0", "ragged_maze", 5, 1),
        ("2 3 1 1 1 2\n6 7 0\n-1 4 0", "bad_cell", 3, 3),
        ("2 3 1 1 1 2\n1 1 0\nx 4 0", "bad_cell", 4, 1),
    ] {
        for after in [format!("\n{TINY}"), String::new()] {
            let answers = answers(&format!("BAD\n{numbers}{after}"));
            let error = answers[0].clone().unwrap_err();
            let place = error.place().unwrap();
            assert_eq!((error.code(), place.line, place.column), (code, line, column), "{numbers}");
            assert!(after.is_empty() || answers[1..] == [Ok(TINY_ANSWER.to_owned())], "{numbers}");
        }
    }
    assert_eq!(answers(&TINY.repeat(2))[1].as_ref().unwrap_err().code(), "after_end");
    assert_eq!(answers(" \n")[0].as_ref().unwrap_err().code(), "no_maze");
}

#[test]
fn a_hint_finishes_a_walk_or_calls_it_a_dead_end() {
    let hint = |maze: &str, walk: &[[u32; 2]]| {
        let request = SolveRequest { path: Some(walk.to_vec()), ..SolveRequest::new(maze) };
        solve(&request, &Control::new()).map(|reply| (reply.verdict.code, reply.path))
    };
    let whole = vec![[1, 1], [1, 2], [2, 2], [2, 1], [1, 1]];
    for walked in 0..=whole.len() {
        assert_eq!(hint(TINY, &whole[..walked]), Ok((None, Some(whole.clone()))));
    }
    assert_eq!(hint(TINY, &[[1, 1], [2, 1]]), Ok((Some("dead_end"), None)));
    for walk in [&[[1, 2]][..], &[[1, 1], [2, 2]], &[[1, 1], [0, 1]], &[[1, 1], [1, 2], [1, 3]]] {
        assert_eq!(hint(TINY, walk).unwrap_err().code(), "bad_path");
    }
}

fn made(board: &str, seed: u64, min_rolls: Option<u64>) -> NewReply {
    let request = NewRequest { seed: Some(seed), min_rolls, ..NewRequest::new(board) };
    new(&request, &Control::new()).unwrap()
}

fn reads_back(new: NewReply) {
    let request = SolveRequest { echo: true, ..SolveRequest::new(new.text.as_str()) };
    let SolveReply { rolls, path, unique, maze, .. } = solve(&request, &Control::new()).unwrap();
    assert_eq!((rolls, path, unique), (Some(new.rolls), Some(new.path), Some(true)));
    let Maze { grid, row, column, top, front } = &new.maze;
    let numbers = [grid.len() as u32, grid[0].len() as u32, *row, *column, *top, *front];
    let numbers =
        numbers.map(i64::from).into_iter().chain(grid.concat().into_iter().map(i64::from));
    assert!(numbers.eq(new.text.split_whitespace().filter_map(|word| word.parse::<i64>().ok())));
    assert_eq!(maze, Some(new.maze));
}

#[test]
fn new_mazes_have_one_solution_of_the_wanted_length() {
    let sizes = ["2x1", "1x7", "2", "2x5", "3", "4x3", "4", "3x12", "7x5", "12"];
    let cases = sizes.map(|board| (board, None)).into_iter();
    for (board, min_rolls) in cases.chain([("6", Some(80)), ("30", Some(300))]) {
        let reply = made(board, 1, min_rolls);
        assert_eq!(reply.verdict.status, Status::Ok, "{board}");
        assert!(Some(reply.rolls) >= min_rolls);
        reads_back(reply);
    }
    assert_eq!(made("7x5", 2, None).maze.grid.len(), 5);
    assert_eq!(made("5", 2, None).text, made("5", 2, None).text);
    assert_ne!(made("5", 2, None).maze, made("5", 3, None).maze);
}

#[test]
fn a_length_out_of_reach_gives_the_best_maze() {
    for time in [0.0, 0.02] {
        let request =
            NewRequest { min_rolls: Some(u64::MAX), time: Some(time), ..NewRequest::new("4") };
        let reply = new(&request, &Control::new()).unwrap();
        assert_eq!(reply.verdict.status, Status::GaveUp);
        reads_back(reply);
    }
}

#[test]
fn the_sheet_keeps_the_solution_apart_and_the_name_as_text() {
    let request = SolveRequest::new(TINY.replace("TINY", "<script>&"));
    let reply = solve(&request, &Control::new()).unwrap();
    let (sheet, solution) = (reply.svg().unwrap(), reply.solution_svg().unwrap());
    assert!(sheet.contains("&lt;script&gt;&amp;") && !sheet.contains("<script"));
    assert!(sheet.contains("1 on top, 2 facing you, 3 on the right") && !sheet.contains('→'));
    assert!(solution.contains("→↓←↑"));
}

#[test]
fn a_file_is_listed_with_a_fault_in_place_of_each_bad_maze() {
    let listed = |text: &str| list::list(&SolveRequest::new(text), &Control::new());
    let all = listed(&format!("BAD\n1 2 1 1 1 2\n1 9\n{TINY}")).unwrap();
    let [list::ListedMaze::Faulty { fault }, list::ListedMaze::Read { name, maze }] = &all[..]
    else {
        panic!("{all:?}");
    };
    assert_eq!((fault.code(), &**name, &maze.grid[1][..]), ("bad_cell", "TINY", &[-1, 4, 0][..]));
    assert_eq!(listed("END").unwrap_err().code(), "no_maze");
}

use gambol_base::{Control, random};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bits::Bits;
use super::sat::Sat;
use super::task::{Graph, Task};
use super::{Clue, Sheet, complete, conflict, puzzle};
use crate::knight::clauses::Outcome;
use crate::knight::leap::is_leap;
use crate::knight::tests::every;
use crate::knight::{Board, Problem, Proof};
use crate::{Failure, Size, Square};

/// Every tour of a board, by plain search.
fn every_tour(board: &Board) -> Vec<Vec<Square>> {
    let starts = board.size.squares().filter(|&at| board.has(at));
    starts.flat_map(|start| every::tours(board, start, false)).collect()
}

fn fitting(all: &[Vec<Square>], clues: &[Clue], closed: bool) -> usize {
    let fits = |tour: &&Vec<Square>| {
        clues.iter().all(|clue| tour[clue.step as usize - 1] == clue.square)
            && (!closed || is_leap(tour[0], tour[tour.len() - 1]))
    };
    all.iter().filter(fits).count()
}

fn boards() -> [Board; 4] {
    let plain = |width, height| Board::new(Size::new(width, height)).unwrap();
    let size = Size::new(5, 5);
    let holed = Board::holed(size, size.squares().map(|at| at == Square::new(0, 0)).collect());
    [plain(5, 4), plain(3, 7), plain(5, 5), holed]
}

#[test]
fn clues_have_no_tour_or_one_or_more_as_plain_search_says() {
    let (mut random, control, mut kinds) = (random::seeded(Some(1)), Control::new(), [0; 3]);
    for board in boards() {
        let (all, graph) = (every_tour(&board), Graph::new(&board));
        for round in 0..200 {
            let closed = round % 8 == 0;
            let tours = [(); 2].map(|()| all.choose(&mut random).unwrap());
            let mut clue = |nth: usize| {
                let place = random.random_range(0..graph.len());
                Clue {
                    step: place as u32 + 1,
                    square: tours[usize::from(nth == 2 && round % 3 == 0)][place],
                }
            };
            let mut clues: Vec<Clue> = (0..round % 13).map(&mut clue).collect();
            clues.sort_unstable();
            clues.dedup();
            let count = fitting(&all, &clues, closed).min(2);
            kinds[count] += 1;
            match complete(&Problem::any(board.clone(), closed), &clues, None, &control) {
                Ok(found) => assert_eq!((found.unique, count > 0), (Some(count == 1), true)),
                Err(Failure::No(Proof::Clues(_, blamed))) => {
                    assert!(blamed.iter().all(|clue| clues.contains(clue)));
                    assert_eq!(fitting(&all, &blamed, closed), 0, "{blamed:?}");
                }
                Err(failure) => assert!(count == 0 && matches!(failure, Failure::No(_))),
            }
            // Each complete method alone, since on boards this small the dives leave them little.
            if conflict::at_a_glance(&graph, &clues, closed).is_none() && clues.len() > 2 {
                let (task, mut found) = (Task::new(&graph, &clues, closed), Vec::new());
                assert!(Bits::new(&task, &[], &control).run(&mut found, usize::MAX, u64::MAX));
                assert_eq!(found.len(), fitting(&all, &clues, closed), "{clues:?}");
                let mut sat = Sat::new(&task, &control);
                let mut found = Vec::new();
                while let Outcome::Found(tour) = sat.other_than(&found, u64::MAX) {
                    found.push(tour);
                }
                assert_eq!(found.len(), fitting(&all, &clues, closed), "{clues:?}");
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn a_puzzle_has_one_answer_and_no_needless_clue() {
    for board in boards() {
        let all = every_tour(&board);
        for seed in 0..15 {
            let clues = puzzle(&board, seed, &Control::new()).unwrap().clues;
            assert_eq!(fitting(&all, &clues, false), 1);
            for needed in 0..clues.len() {
                let others = [&clues[..needed], &clues[needed + 1..]].concat();
                assert!(fitting(&all, &others, false) > 1, "{clues:?}");
            }
        }
    }
}

#[test]
fn the_solver_agrees_that_a_chessboards_puzzle_has_one_answer() {
    let (board, control) = (Board::new(Size::new(8, 8)).unwrap(), Control::new());
    let (graph, made) = (Graph::new(&board), puzzle(&board, 1, &control).unwrap());
    let mut sat = Sat::new(&Task::new(&graph, &made.clues, false), &control);
    assert!(matches!(sat.other_than(&[graph.nodes(&made.tour)], u64::MAX), Outcome::None));
}

#[test]
fn clues_as_people_type_and_save_them() {
    let board = || Board::new(Size::new(4, 4)).ok();
    let expected = [(12, "a1"), (1, "b4"), (7, "c2")];
    let read = |source: &str, board| {
        let sheet = Sheet::read(source, board).unwrap_or_else(|error| panic!("{source}: {error}"));
        let mut clues = sheet.clues;
        clues.sort_by_key(|clue| clue.square.file);
        assert_eq!(
            clues,
            expected.map(|(step, at)| Clue { step, square: at.parse().unwrap() }),
            "{source}"
        );
        assert_eq!(sheet.board.size, Size::new(4, 4), "{source}");
    };
    for source in [
        " .  1  .  .\n .  .  .  .\n .  .  7  .\n12  .  .  .\n",
        "Puzzle for class 7\r\n\r\n0 1 0 0\r\n0 0 0 0\r\n0 0 7 0\r\n12 0 0 0\r\n\r\n",
        ",1,,\n,,,\n,,7,\n12,,,\n",
        "sep=;\n;1.0;;\n;;;\n;;\"7\";\n12;;;",
        "\t1\t\t\n\t\t\t\n\t\t7\t\n12\t\t\t",
        ",,,,,\n,.,1,.,.,\n,.,.,.,.,\n,.,.,7,.,\n,12,.,.,.,\n,,,,,",
        "4 - 1 - -\n3 - - - -\n2 - - 7 -\n1 12 - - -\n  a b c d",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | | 1 | | |\n| 3 | | | | |\n| 2 | | | 7 | |\n| 1 | 12 | | | |",
        "[[0, 1, 0, 0], [0, 0, 0, 0],\n [0, 0, 7, 0], [12, 0, 0, 0]]",
        r#"{"status":"ok","width":4,"height":4,"clues":{"b4":1,"c2":7,"a1":12},"path":["b4"]}"#,
    ] {
        read(source, None);
        read(source, board());
    }
    for source in [
        ",1,\n,,\n,,7\n12,,",
        "b4=1 c2=7 a1=12",
        "1. b4\n7. С2\n12. a1",
        "square,step\nb4,1\nc2,7\na1,12",
        r#"{"b4": 1, "c2": 7, "a1": 12}"#,
    ] {
        read(source, board());
    }
    for (source, code) in [
        ("", "empty_clues"),
        (". 1 . .\n. . .\n. . 7 .\n12 . . .", "ragged_grid"),
        (". 1 . .\n. . . .\n. . 7 .", "wrong_size"),
        (". 0 . .\n. . . .\n. . 7 .\n12 . . .", "no_such_step"),
        (". 1 . .\n. ! . .\n. . 7 .\n12 . . .", "bad_cell"),
        ("a1=17", "no_such_step"),
        ("e1=1", "off_board"),
        ("a1 b3", "bad_clue"),
        ("square,step\nb4,unknown\nc2,7", "bad_clue"),
        (",unknown,,\n,,,\n,,7,\n12,,,", "bad_cell"),
    ] {
        assert_eq!(Sheet::read(source, board()).unwrap_err().code(), code, "{source}");
    }
    assert_eq!(Sheet::read(",1,,,\n,,,,\n,,7,,\n12,,,,", None).unwrap_err().code(), "bad_board");
}

//! `gambol roll` as a process: its files, its streams and its exit codes.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

const PROBLEM: &str = "e2 e3 0 8 1 2 1 1\n";
const ANSWER: &str = "5 e2 d2 d1 e1 e2 e3\n";
const MAZE: &str = "TINY\n2 3 1 1 1 2\n1 1 0\n-1 4 0\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The exit code, standard output and standard error of `gambol roll` with these arguments.
    fn roll(&self, arguments: &str, input: &str) -> (i32, String, String) {
        let stdin = self.0.path().join("stdin");
        fs::write(&stdin, input).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gambol"));
        command.arg("roll").args(arguments.split(' ')).current_dir(&self.0).env("NO_COLOR", "1");
        let output = command.stdin(File::open(stdin).unwrap()).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        (output.status.code().unwrap(), out, err)
    }
}

#[test]
fn the_olympiads_files() {
    let folder = Folder::with(&[("rollcube.in", "е2 e3 0 8 1 2 1 1\r\n")]);
    let run = folder.roll("solve --file rollcube.in --output rollcube.out", "");
    assert_eq!(run, (0, String::new(), String::new()));
    assert_eq!(folder.read("rollcube.out"), ANSWER);
    assert_eq!(folder.roll("solve --file rollcube.in --output path.svg", "").1, ANSWER);
    assert!(folder.read("path.svg").contains("cost 5 in 5 rolls"));
    assert_eq!(folder.roll("solve --output path.svg", &PROBLEM.repeat(2)).0, 2);
}

#[test]
fn a_batch_on_a_map_keeps_one_line_for_each_problem() {
    let folder = Folder::with(&[("map.csv", "1;2;#;1\n")]);
    let problems = "a1 b1 1 1 2 1 1 3\na1 d1 1 1 1 1 1 1\na1 b1 1 1 1 1 1 -1\n";
    let (code, out, err) = folder.roll("solve --map map.csv --pay top", problems);
    let starts: Vec<_> = out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((code, starts), (2, vec!["8 a1 b1", "! impossible", "! invalid"]));
    assert!(err.contains("3 | a1 b1 1 1 1 1 1 -1"), "{err}");
    assert!(folder.roll("solve e2 e3 0 8 1 2 1 -1 --json", "").1.contains("bad_face"));
}

#[test]
fn new_problems_are_solved_and_the_answers_pass_the_checker() {
    let empty = Folder::with(&[]);
    let problems = empty.roll("new --seed 1 --count 50 --board 9x5 --pay top", "").1;
    let folder = Folder::with(&[("in", &problems)]);
    assert_eq!(folder.roll("solve --board 9x5 --pay top --output out", &problems).0, 0);
    let (code, _, err) = folder.roll("check in out out --board 9x5 --pay top", "");
    assert_eq!((code, &*err), (0, "ok All 50 answers are right.\n"));
    assert_eq!(folder.roll("check in out --board 9x5", "").0, 1);
}

#[test]
fn the_checker_exits_as_testlib_does() {
    let folder =
        Folder::with(&[("in", PROBLEM), ("right", ANSWER), ("dear", "9 e2 e3"), ("junk", "<é>")]);
    for (arguments, code, start) in [
        ("in right", 0, "ok "),
        ("--testset tests in right right --group 1", 0, "ok "),
        ("in dear right", 1, "wrong answer The path costs 9, but the cheapest costs 5."),
        ("in junk right", 2, "wrong output format "),
        ("in absent right", 2, "wrong output format Cannot read absent"),
        ("in right dear", 3, "FAIL "),
        ("in right absent", 3, "FAIL "),
        ("junk absent", 3, "FAIL "),
        ("absent right", 3, "FAIL "),
        ("in right right absent/report", 3, "FAIL "),
        ("in right --board 0", 3, "FAIL "),
        ("in", 3, "error: "),
        ("in right right report -xml", 3, "error: "),
    ] {
        let run = folder.roll(&format!("check {arguments}"), "");
        assert!(
            run.0 == code && run.1.is_empty() && run.2.starts_with(start),
            "{arguments}: {run:?}"
        );
    }
    assert_eq!(folder.roll("check in junk right report -appes", "").0, 2);
    let report = folder.read("report");
    assert!(report.contains("outcome = \"presentation-error\">") && report.is_ascii());
    assert!(report.contains("&#60;&#233;&#62;"), "{report}");
    assert_eq!(folder.roll("check --help", "").0, 0);
}

#[test]
fn the_checker_exits_as_kattis_wants() {
    let folder = Folder::with(&[("in", PROBLEM), ("ans", ANSWER)]);
    for (output, code, message) in
        [(ANSWER, 42, "of cost 5"), ("5 e2 d1", 43, "a jump"), ("", 43, "the text ends")]
    {
        assert_eq!(folder.roll("check --protocol kattis in ans ./", output).0, code);
        assert!(folder.read("judgemessage.txt").contains(message));
    }
    assert_eq!(folder.roll("check --protocol kattis ans ans ./", ANSWER).0, 3);
    assert_eq!(folder.roll("check --protocol kattis in ans", ANSWER).0, 3);
}

#[test]
fn a_bad_maze_costs_only_itself() {
    let mazes = format!("BAD\n1 1 1 1 3 4\n1\n{MAZE}SHUT\n1 2 1 1 1 2\n0 0\nEND\n");
    let (code, out, err) = Folder::with(&[]).roll("maze solve", &mazes);
    let answers = "TINY\n  (1,1),(1,2),(2,2),(2,1),(1,1)\nSHUT\n  No Solution Possible\n";
    assert_eq!((code, &*out), (2, answers));
    assert!(err.contains("No die has 3 on top and 4 in front."), "{err}");
}

#[test]
fn a_new_maze_is_printed_and_drawn_with_its_solution_apart() {
    let folder = Folder::with(&[]);
    let (code, maze, _) = folder.roll("maze new 5x4 --seed 3 --output sheet.svg", "");
    assert!(code == 0 && maze.starts_with("MAZE3\n4 5 "), "{maze}");
    assert!(!folder.read("sheet.svg").contains("solution"));
    assert!(folder.read("sheet-solution.svg").contains("the solution"));
    assert!(folder.roll("maze solve --json", &maze).1.contains("\"unique\":true"));
    let (code, best, err) = folder.roll("maze new 3 --min-rolls 999 --time 0.01", "");
    assert!(code == 3 && best.ends_with("END\n") && err.starts_with("gave up: "), "{err}");
}

#[test]
fn judges_formats_are_the_same_in_russian() {
    let folder = Folder::with(&[("in", PROBLEM), ("dear", "9 e2 e3"), ("map", "1#1")]);
    let (code, _, said) = folder.roll("check in dear --lang ru", "");
    assert_eq!((code, &*said), (1, "wrong answer Путь стоит 9, а самый дешёвый — 5.\n"));
    let (_, shut, _) = folder.roll("maze solve --lang ru", "SHUT\n1 2 1 1 1 2\n0 -1\n");
    assert_eq!(shut, "SHUT\n  No Solution Possible\n");

    let walled = "a1 c1 1 1 1 1 1 1";
    let (_, answer, _) = folder.roll("solve --map map --lang ru", walled);
    assert_eq!(answer, "! impossible: Стены отделяют a1 от c1.\n");
    let judge = Folder::with(&[("in", walled), ("out", &answer), ("map", "1#1")]);
    assert_eq!(judge.roll("check in out --map map", "").0, 0);
}

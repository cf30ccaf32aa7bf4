//! What `knight list` writes.

use std::process::Command;

/// The exit code, standard output and standard error.
fn list(arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gambol"));
    let output = command.args(["knight", "list"]).args(arguments.split(' ')).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code(), out, error)
}

#[test]
fn every_format_has_every_tour() {
    for (flag, lines) in
        [("--json", 1728), ("--format moves", 1728), ("--format grid", 6 * 1728 - 1)]
    {
        let (code, out, _) = list(&format!("5x5 {flag}"));
        assert_eq!((code, out.lines().count()), (Some(0), lines), "{flag}");
    }
}

#[test]
fn a_list_that_is_empty_or_cut_short_says_so() {
    let (code, out, _) = list("4x4 --format moves");
    assert!(code == Some(1) && out.starts_with("! impossible: "), "{out}");
    let (code, out, error) = list("8x8 --format moves --time 0.05");
    assert!(code == Some(3) && error.starts_with("gave up: "), "{error}");
    assert!(out.lines().all(|line| line.len() == 63));
}

//! A sheet's files: refused before the search, whole after a stop, and never lost.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const QUICK: [&str; 5] = ["pll", "--moves", "M U", "--metric", "stm"];

fn sheet(arguments: &[&str], file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gambol"));
    command.env("GAMBOL_CACHE", env!("CARGO_TARGET_TMPDIR")).args(["cube", "sheet"]);
    command.args(arguments).arg("--output").arg(file).output().unwrap()
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("folder.html")).unwrap();
    for (name, exit) in [("no/such.html", 4), ("folder.html", 4), ("new.csv/", 4), ("sheet.pdf", 2)]
    {
        let output = sheet(&QUICK, &folder.path().join(name));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(exit), 0), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_sheet_without_a_finished_case_leaves_the_older_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pll.html");
    assert_eq!(sheet(&QUICK, &file).status.code(), Some(1));
    let whole = fs::read_to_string(&file).unwrap();
    assert_eq!((whole.matches("<svg").count(), whole.contains("Partial")), (21, false));
    assert_eq!(sheet(&["pll", "--time", "0"], &file).status.code(), Some(3));
    assert_eq!(fs::read_to_string(&file).unwrap(), whole);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_cases_are_printed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pll.html");
    std::os::unix::fs::symlink("/dev/full", &file).unwrap();
    let output = sheet(&QUICK, &file);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!((output.status.code(), text.lines().count()), (Some(4), 21));
    assert!(text.contains("\nH: M2 U"), "{text}");
}

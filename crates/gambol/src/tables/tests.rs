use std::fs;

use super::*;

fn names(reply: &TablesReply) -> Vec<&str> {
    reply.tables.iter().map(|table| table.name.as_str()).collect()
}

#[test]
fn build_list_damage_verify_rebuild_and_clean() {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    let every = TablesRequest::default();
    let only = |method| TablesRequest { method: Some(method), ..every.clone() };
    let small = TablesRequest { memory: Some("20M".into()), ..every.clone() };
    assert!(list(&every, &control).unwrap().tables.is_empty());

    let built = build(&small, &control).unwrap();
    assert_eq!((names(&built), &built.verdict), (vec!["fast-small", "optimal-7m"], &Verdict::OK));
    assert_eq!(names(&list(&every, &control).unwrap()), names(&built));
    assert_eq!(names(&list(&only(Method::Fast), &control).unwrap()), ["fast-small"]);

    let path = &built.tables[1].path;
    let sound = fs::read(path).unwrap();
    let mut altered = sound.clone();
    altered[sound.len() / 2] ^= 1;
    fs::write(path, altered).unwrap();
    let checked = verify(&every, &control).unwrap();
    let codes: Vec<_> = checked.tables.iter().map(|table| table.verdict.code).collect();
    assert_eq!((codes, checked.verdict.status), (vec![None, Some("damaged_table")], Status::Error));
    assert_eq!(build(&small, &control).unwrap().verdict, Verdict::OK);
    assert!(fs::read(path).unwrap() == sound);

    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    assert_eq!(names(&clean(&only(Method::Fast), &control).unwrap()), ["fast-small"]);
    let optimal = TablesRequest { method: Some(Method::Optimal), ..small };
    let built = build(&optimal, &control).unwrap();
    assert_eq!(names(&clean(&optimal, &control).unwrap()), names(&built));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_build_that_cannot_succeed_is_refused_at_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let control = Control::new().with_cache(file.path().join("under-a-file"));
    let request =
        |memory: &str| TablesRequest { memory: Some(memory.into()), ..Default::default() };
    assert_eq!(build(&request("20M"), &control).unwrap_err().code(), "table_store");
    assert_eq!(build(&request("1M"), &control).unwrap_err().code(), "not_enough_memory");
    assert_eq!(build(&request("lots"), &control).unwrap_err().code(), "bad_memory");
}

#[test]
fn a_stopped_build_gives_up_and_leaves_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    control.cancel();
    let request = TablesRequest {
        method: Some(Method::Optimal),
        memory: Some("64M".into()),
        ..Default::default()
    };
    assert_eq!(build(&request, &control).unwrap().verdict.status, Status::GaveUp);
    assert!(list(&TablesRequest::default(), &control).unwrap().tables.is_empty());
}

#[test]
fn each_metric_has_tables_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    let counting =
        |metric: &str| TablesRequest { metric: Some(metric.into()), ..Default::default() };
    let small = |metric| TablesRequest { memory: Some("20M".into()), ..counting(metric) };
    assert_eq!(names(&build(&small("qtm"), &control).unwrap()), ["fast-small", "optimal-qtm-7m"]);
    assert_eq!(names(&build(&small("htm"), &control).unwrap()), ["fast-small", "optimal-7m"]);
    assert_eq!(names(&clean(&counting("qtm"), &control).unwrap()), ["optimal-qtm-7m"]);
    assert_eq!(names(&list(&counting("htm"), &control).unwrap()), ["optimal-7m"]);
    assert_eq!(build(&small("stm"), &control).unwrap_err().code(), "wrong_metric");
}

#[test]
fn each_machine_has_tables_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    let five = |moves: &str| TablesRequest { moves: Some(moves.into()), ..Default::default() };
    let axial = TablesRequest { metric: Some("axial".into()), ..Default::default() };
    for (request, name) in
        [(five("U R F D L"), "fast-five-small"), (axial.clone(), "fast-axial-small")]
    {
        let small = TablesRequest { memory: Some("20M".into()), ..request };
        assert_eq!(names(&build(&small, &control).unwrap()), [name]);
    }
    assert_eq!(names(&list(&five("R F D L B"), &control).unwrap()), ["fast-five-small"]);
    assert_eq!(names(&clean(&axial, &control).unwrap()), ["fast-axial-small"]);
    let fast = TablesRequest { method: Some(Method::Fast), ..Default::default() };
    assert_eq!(names(&list(&fast, &control).unwrap()), ["fast-five-small"]);
}

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use super::file::PARTIAL;
use super::*;
use crate::{Event, Stopped};

/// A store in a new folder, which counts its builds and keeps its notices.
struct Fixture {
    folder: tempfile::TempDir,
    control: Control,
    notices: Arc<Mutex<Vec<String>>>,
    builds: AtomicUsize,
}

fn spec() -> Spec {
    Spec { name: "sample".into(), version: 1, parameters: "two chunks".into(), bytes: 3 << 20 }
}

impl Fixture {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let notices = Arc::new(Mutex::new(Vec::new()));
        let kept = notices.clone();
        let control =
            Control::new().with_cache(folder.path().join("cache")).with_listener(move |event| {
                if let Event::Notice(sentence) = event {
                    kept.lock().unwrap().push(sentence.to_owned());
                }
            });
        Self { folder, control, notices, builds: AtomicUsize::new(0) }
    }

    fn path(&self) -> PathBuf {
        Folder::of(&self.control).path(&spec())
    }

    fn build(&self, bytes: &mut [u8]) {
        assert!(bytes.iter().all(|&byte| byte == 0));
        self.builds.fetch_add(1, Relaxed);
        bytes.iter_mut().enumerate().for_each(|(at, byte)| *byte = (at % 251) as u8);
    }

    /// Gets the table as a new process would, and returns the number of builds so far.
    fn fetch(&self, spec: &Spec) -> usize {
        let build = |bytes: &mut [u8], _: &Control| {
            self.build(bytes);
            Ok(())
        };
        let table = of(&self.control).load_or_build(spec, &self.control, build).unwrap().unwrap();
        assert!(table.bytes().iter().enumerate().all(|(at, &byte)| byte == (at % 251) as u8));
        self.builds.load(Relaxed)
    }
}

#[test]
fn a_table_is_built_once_and_rebuilt_for_another_version() {
    let store = Fixture::new();
    assert_eq!([store.fetch(&spec()), store.fetch(&spec())], [1, 1]);
    assert_eq!(store.fetch(&Spec { version: 2, ..spec() }), 2);
    assert_eq!(store.fetch(&Spec { version: 2, parameters: "other".into(), ..spec() }), 3);
    let notices = store.notices.lock().unwrap();
    assert!(notices.len() == 2 && notices.iter().all(|notice| notice.contains("version")));
}

#[test]
fn a_damaged_file_is_reported_and_rebuilt() {
    let store = Fixture::new();
    store.fetch(&spec());
    let damages: [fn(&mut Vec<u8>); 6] = [
        |file| file[3_000_000] ^= 1,
        |file| file[0] ^= 1,
        |file| file[header::HEADER - 1] ^= 1,
        |file| file.truncate(1 << 20),
        |file| file.push(0),
        Vec::clear,
    ];
    for (before, damage) in damages.into_iter().enumerate() {
        let listed = &Folder::of(&store.control).list().unwrap()[0];
        assert!(listed.verify(&store.control).is_ok());
        let mut bytes = fs::read(store.path()).unwrap();
        damage(&mut bytes);
        fs::write(store.path(), bytes).unwrap();
        assert!(matches!(listed.verify(&store.control), Err(Unusable::Damaged(_))));
        assert_eq!(store.fetch(&spec()), before + 2);
        assert!(store.notices.lock().unwrap()[before].contains("damaged"));
    }
}

#[test]
fn builders_that_start_together_build_once() {
    let store = Fixture::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(store.fetch(&spec()), 1));
        }
    });
}

#[test]
fn a_folder_that_cannot_be_written_leaves_the_table_in_memory() {
    let store = Fixture::new();
    fs::write(store.folder.path().join("cache"), "a file in the folder's place").unwrap();
    assert_eq!(store.fetch(&spec()), 1);
    assert!(store.notices.lock().unwrap()[0].starts_with("Working from memory"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_no_file() {
    let store = Fixture::new();
    fs::create_dir(Folder::of(&store.control).folder()).unwrap();
    std::os::unix::fs::symlink("/dev/full", store.path().with_extension(PARTIAL)).unwrap();
    assert_eq!(store.fetch(&spec()), 1);
    assert!(store.notices.lock().unwrap()[0].contains("No space left"));
    assert!(!store.path().exists() && !store.path().with_extension(PARTIAL).exists());
}

#[test]
fn a_stopped_build_keeps_nothing_and_the_next_one_is_shared() {
    let fixture = Fixture::new();
    let (store, control) = (Folder::of(&fixture.control), &fixture.control);
    assert!(of(control).table(&spec(), 0, control, |_, _| Err(Stopped)).unwrap().is_none());
    assert!(!store.has(&spec()) && of(control).in_memory(&spec()).is_none());
    let first = of(control).table(&spec(), 0, control, |_, _| Ok(())).unwrap().unwrap();
    let second = of(control).table(&spec(), 0, control, |_, _| Err(Stopped)).unwrap().unwrap();
    assert!(Arc::ptr_eq(&first, &second) && store.has(&spec()));
}

#[test]
fn a_table_larger_than_the_machine_is_refused_before_its_build() {
    let fixture = Fixture::new();
    let huge = Spec { bytes: usize::MAX / 4, ..spec() };
    let refusal = of(&fixture.control).table(&huge, 0, &fixture.control, |_, _| unreachable!());
    assert_eq!(refusal.unwrap_err().code(), "not_enough_memory");
}

#[test]
fn cleaning_removes_tables_and_leftovers_and_nothing_else() {
    let fixture = Fixture::new();
    let store = Folder::of(&fixture.control);
    fixture.fetch(&spec());
    fs::write(fixture.path().with_extension(PARTIAL), "gambol-table, left by a kill").unwrap();
    let users = ["notes.txt", "results.table", "results.table-lock", "results.table-partial"];
    for name in users {
        fs::write(store.folder().join(name), "the user's own text").unwrap();
    }
    assert!(store.clean(|name| name == "another").unwrap().is_empty());
    assert_eq!(store.clean(|_| true).unwrap()[0].bytes, 3 << 20);
    let mut left: Vec<_> =
        fs::read_dir(store.folder()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, users);
}

#[test]
fn past_the_cap_the_table_that_was_used_longest_ago_goes() {
    let fixture = Fixture::new();
    let (store, control) = (Folder::of(&fixture.control), &fixture.control);
    let named = |name: &str| Spec { name: name.into(), ..spec() };
    for (age, name) in [(4, "other"), (3, "x-first"), (2, "x-second"), (1, "x-third")] {
        fixture.fetch(&named(name));
        let file = File::options().append(true).open(store.path(&named(name))).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(age)).unwrap();
    }
    let left = |cap| {
        store.trim(|name| name.starts_with("x-"), cap).unwrap();
        store.list().unwrap().into_iter().map(|table| table.name).collect::<Vec<_>>()
    };
    fixture.fetch(&named("x-first"));
    assert_eq!(left(7 << 20), ["other", "x-first", "x-third"]);
    let in_use = of(control).table(&named("x-third"), 0, control, |_, _| unreachable!()).unwrap();
    assert_eq!(left(0), ["other", "x-third"]);
    drop(in_use);
    assert_eq!(left(0), ["other"]);
}

//! What is read and written: encodings, lists, `--output`, signals, and the machine's limits.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

const PROBLEM: &str = "e2 e3 0 8 1 2 1 1";
const ANSWER: &str = "5 e2 d2 d1 e1 e2 e3\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, script: &str) -> Command {
        let mut command = Command::new("bash");
        command.args([
            "-c",
            &script.replace("gambol ", concat!("'", env!("CARGO_BIN_EXE_gambol"), "' ")),
        ]);
        command
            .current_dir(&self.0)
            .env("GAMBOL_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .stdin(Stdio::null());
        command
    }

    /// A script's exit code, and what it printed on both streams.
    fn run(&self, script: &str) -> (i32, String) {
        let output = self.command(&format!("exec 2>&1; {script}")).output().unwrap();
        (output.status.code().unwrap_or(-1), String::from_utf8(output.stdout).unwrap())
    }

    fn expect(&self, script: &str, code: i32, said: &str) {
        let (own, text) = self.run(script);
        assert!(own == code && text.contains(said), "{script}: exit {own}\n{text}");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn entries(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }
}

#[test]
fn bytes_that_do_not_decode_are_one_error_that_names_the_flag() {
    let folder = Folder::new();
    folder.run(
        r"printf '\xcc\xe8\xf0\n2 2 1 1 1 2\n1 1\n-1 4\n' > maze; printf 'R\n\xcf\n\xc2\n' > cubes",
    );
    folder.expect("gambol roll maze solve maze", 2, "--encoding");
    folder.expect("gambol roll maze solve maze --encoding windows-1251", 0, "Мир\n");
    let (code, text) = folder.run("gambol cube solve --file cubes --json");
    assert_eq!((code, text.lines().count(), text.matches("bad_encoding").count()), (2, 2, 1));
    folder.expect("gambol cube solve --format moves --encoding cp1251 < cubes", 0, "R'\nR'\nU'\n");
    folder.expect(
        r"(printf '\r\n'; sleep 0.2; echo R) | gambol cube solve --json",
        0,
        r#""line":2"#,
    );
}

#[test]
fn a_list_is_answered_with_its_labels_and_a_net_as_one_cube() {
    let folder = Folder::new();
    let list = r"printf 'Case\tAlg\nF3\tR U\nE\tR R3\n' | gambol cube solve";
    folder.expect(list, 0, "F3: U' R'  // 2 moves");
    folder.expect(&format!("{list} 2>&- | gambol cube solve --json"), 0, r#""label":"E""#);
    assert_eq!(
        folder.run("gambol cube show R | head -9 | gambol cube solve --format moves"),
        (0, "R'\n".into())
    );
    folder.expect("gambol cube solve --whole", 2, "no position");
    folder.expect("gambol cube solve 'R (U)' --niss --format moves", 0, "U R'");
    folder.expect(
        "gambol cube solve 'alg.cubing.net/?type=alg&alg=F_R'",
        0,
        "note: The link's moves end",
    );
}

#[test]
fn a_stream_that_the_shell_has_opened_is_added_to() {
    let folder = Folder::new();
    for redirection in
        ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log", "- >> log"]
    {
        folder.expect(
            &format!("echo old > log; gambol roll solve {PROBLEM} --output {redirection}"),
            0,
            "",
        );
        assert_eq!(folder.read("log"), format!("old\n{ANSWER}"), "{redirection}");
    }
}

#[test]
fn no_input_and_no_full_file_is_lost_to_output() {
    let folder = Folder::new();
    let (map, maze) = (r"....\n....\n....\n", r"A\n2 2 1 1 1 2\n1 1\n-1 4\n");
    for (text, script, code, said) in [
        (map, "gambol knight tour --map kept -o kept", 2, "overwritten"),
        (
            PROBLEM,
            "ln -sf kept link; gambol roll solve --file kept --output link",
            2,
            "overwritten",
        ),
        (PROBLEM, "gambol roll solve --output kept < kept", 2, "overwritten"),
        (PROBLEM, "gambol roll check kept kept kept kept", 3, "overwritten"),
        (maze, "gambol roll maze solve kept --output ./kept", 2, "overwritten"),
        ("full", "echo '# nothing' | gambol roll solve --output kept", 2, "kept as it is"),
        ("full", "echo END | gambol roll maze solve --output kept", 2, "kept as it is"),
        ("full", "ulimit -f 1; gambol knight tour 100 -o kept", 4, "Cannot write"),
        ("full", "chmod a-w kept; gambol knight tour 5 -o kept", 4, "read-only"),
    ] {
        folder.expect(&format!("printf '{text}' > kept; {script}"), code, said);
        assert_eq!(folder.read("kept"), text.replace(r"\n", "\n"), "{script}");
    }
    assert_eq!(folder.entries(), 2);
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_a_sheet_has_no_solution() {
    let folder = Folder::new();
    folder.expect("gambol knight tour 4x3 -o t.gif", 0, "t.gif");
    let mut film =
        gif::Decoder::new(std::fs::File::open(folder.0.path().join("t.gif")).unwrap()).unwrap();
    let frames = std::iter::from_fn(|| film.read_next_frame().unwrap().map(|frame| frame.width));
    assert_eq!(frames.filter(|&width| width > 1).count(), 12);
    folder.expect(
        "gambol knight puzzle 5 -o p --solution s && gambol knight tour --clues p | cmp - s",
        0,
        "only tour",
    );
    assert!(folder.read("p").contains('.'));
    folder.expect("gambol knight puzzle 5 -o q --solution ./q", 2, "a file each");
}

#[test]
fn a_name_gets_the_format_that_it_promises_or_is_refused() {
    let folder = Folder::new();
    for flags in ["t.webp", "t.JPG", "t.pdf", "t.csv --json", "t.csv --format path"] {
        folder.expect(&format!("gambol knight tour 8 -o {flags}"), 2, ".svg .png");
    }
    folder.expect("gambol roll solve --output t.json", 2, ".jsonl");
    assert_eq!(folder.entries(), 0);
    folder.expect("for name in t.json t.csv t.tsv; do gambol knight tour 4x3 -o $name && gambol knight check $name || exit; done", 0, "ok:");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&folder.read("t.json")).unwrap()["path"][0],
        "a1"
    );
    assert!(
        folder
            .read("t.csv")
            .lines()
            .all(|row| row.split(',').flat_map(str::parse::<u8>).count() == 4)
    );
    assert_eq!(folder.read("t.tsv"), folder.read("t.csv").replace(',', "\t"));
    folder.expect(
        &format!("echo {PROBLEM} | gambol roll solve --output t.jsonl; cat t.jsonl"),
        0,
        r#""cost":5"#,
    );
}

#[test]
fn a_signal_leaves_no_hidden_file_and_one_that_is_ignored_stays_so() {
    for (trap, signal, ends_it) in
        [("", libc::SIGTERM, true), ("", libc::SIGHUP, true), ("trap '' INT;", libc::SIGINT, false)]
    {
        let folder = Folder::new();
        let mut command =
            folder.command(&format!("{trap} exec gambol roll solve --output answers"));
        // SAFETY: `signal` may be called between a fork and an exec. The tests may run under `nohup`.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, move || {
                libc::signal(signal, libc::SIG_DFL);
                Ok(())
            })
        };
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        while folder.entries() == 0 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        folder.run(&format!("kill -{signal} {}", child.id()));
        let status = child.wait().unwrap();
        let expected = if ends_it { (Some(signal), None, 0) } else { (None, Some(0), 1) };
        assert_eq!((status.signal(), status.code(), folder.entries()), expected);
    }
}

#[test]
fn a_drawing_stops_when_its_time_is_up() {
    let folder = Folder::new();
    // A plain tour needs no search, so it is the drawing that has no time.
    folder.expect("gambol knight tour 500 -o a.png --time 0 --json", 3, "out_of_time");
    assert_eq!(folder.entries(), 0);
}

#[test]
fn work_that_does_not_fit_in_memory_is_refused() {
    let folder = Folder::new();
    for command in [
        "knight count 8x8 --closed",
        "knight tour 2000 --path 'a1 b3'",
        "roll solve a1 9000,9000 1 2 3 4 5 6 --board 10000",
        "tables build --method optimal --memory 1G",
        // It reserves nothing, since a pipe has no known size.
        "knight tour --map <(head -c 250M /dev/zero)",
    ] {
        folder.expect(
            &format!("ulimit -v 250000; gambol {command} --json --threads 2"),
            2,
            "not_enough_memory",
        );
    }
    folder.expect(
        "ulimit -v 250000; gambol roll solve 1,1 1,2 1 2 3 4 5 6 --board 1000000000",
        0,
        "7 a1 a2",
    );
}

#[test]
fn a_judges_sandbox_is_enough() {
    let folder = Folder::new();
    fs::copy(env!("CARGO_BIN_EXE_gambol"), folder.0.path().join("own")).unwrap();
    folder.run(&format!(
        "echo {PROBLEM} > in; printf '{ANSWER}' > out; touch report judgemessage.txt; chmod a+rw *"
    ));
    fs::set_permissions(&folder.0, fs::Permissions::from_mode(0o555)).unwrap();
    // Neither a folder's mode nor a limit on threads binds root.
    let jail = "$([ $UID = 0 ] && echo setpriv --reuid=65534) prlimit --nproc=1 ./own";
    folder.expect(&format!("{jail} roll check in out out report"), 0, "ok ");
    assert!(folder.read("report").contains("cost 5"));
    folder.expect(&format!("cat out | {jail} roll check --protocol kattis in out ."), 42, "ok ");
    folder.expect(&format!("cat in | {jail} roll solve"), 0, ANSWER);
    folder.expect(&format!("{jail} knight count 5x5"), 0, "1728");
    fs::set_permissions(&folder.0, fs::Permissions::from_mode(0o755)).unwrap();
}

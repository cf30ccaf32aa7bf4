//! What every command promises: JSON lines, exit codes, batches, pipes, Ctrl-C and files.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

const PROBLEM: &str = "e2 e3 0 8 1 2 1 1";
const ANSWER: &str = "5 e2 d2 d1 e1 e2 e3\n";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gambol"));
    // A shell starts a background job with SIGINT ignored, and the tests may be one.
    #[cfg(unix)]
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    command
        .args(arguments)
        .env("GAMBOL_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = start(arguments);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

fn objects(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn each_status_has_its_exit_code_and_explains_itself() {
    let enormous = "(".repeat(10_000);
    let cases: &[(&[&str], &str, i32)] = &[
        (&["cube", "solve", "R U"], "solved", 0),
        (&["cube", "show", "(1+)"], "ok", 0),
        (&["cube", "solve", "(1+)"], "impossible", 1),
        (&["cube", "check", "R2 ~ (1 3)"], "wrong", 1),
        (&["cube", "group", "--depths", "--time", "0"], "gave_up", 3),
        (&["cube", "rewrite", "R Q"], "invalid", 2),
        (&["knight", "tour", "4"], "impossible", 1),
        (&["cube", "solve", "R", "U"], "invalid", 2),
        (&["cube", "solve", "(R U)99999999999999999999"], "invalid", 2),
        (&["cube", "solve", &enormous], "invalid", 2),
        (&["knight", "tour", "8", "--start", "i9"], "invalid", 2),
        (&["knight", "tour", "99999999999x99999999999"], "invalid", 2),
        (&["roll", "solve", "a1 99999,99999 1 2 3 4 5 6", "--board", "1000000"], "invalid", 2),
        (&["roll", "solve", "--no-such-flag"], "invalid", 2),
        (&["knight", "tour", "5", "--start", "a3", "--method", "warnsdorff"], "gave_up", 3),
        (&["roll", "solve", "--file", "no/such/file"], "error", 4),
    ];
    for &(arguments, status, exit) in cases {
        let output = run(&[arguments, &["--json"]].concat(), b"");
        let [object] = &objects(&output)[..] else { panic!("{arguments:?} printed {output:?}") };
        assert_eq!((object["status"].as_str(), output.status.code()), (Some(status), Some(exit)));
        assert_eq!(object["reason"].is_string() && object["code"].is_string(), exit != 0);
        let plain = run(arguments, b"");
        assert_eq!(plain.status.code(), Some(exit), "{arguments:?}");
        assert_eq!(plain.stderr.is_empty(), !matches!(exit, 2 | 4), "{arguments:?}");
        assert!(
            !plain.stdout.contains(&0x1b) && !plain.stderr.contains(&0x1b),
            "a pipe got colours"
        );
    }
}

#[test]
fn a_bad_line_costs_only_itself_in_any_encoding() {
    let text = "# title\r\nR U\r\n\r\nR Q\r\n(1+)\r\nП’";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf16] {
        let output = run(&["cube", "solve", "--json"], input);
        let answers: Vec<String> = objects(&output)
            .iter()
            .map(|one| format!("{} {}", one["line"], one["status"]))
            .collect();
        assert_eq!(
            answers,
            [r#"2 "solved""#, r#"4 "invalid""#, r#"5 "impossible""#, r#"6 "solved""#]
        );
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let problems = run(&["roll", "new", "--seed", "1", "--count", "2000"], b"").stdout;
    let cubes = run(&["cube", "scramble", "--seed", "1", "--count", "50"], b"").stdout;
    for (puzzle, input, count) in [("roll", problems, 2000), ("cube", cubes, 50)] {
        let [one, many] = ["1", "5"]
            .map(|threads| run(&[puzzle, "solve", "--json", "--threads", threads], &input));
        assert!(one.status.success() && one.stdout == many.stdout);
        assert!(objects(&one).iter().map(|object| object["line"].as_u64().unwrap()).eq(1..=count));
    }
}

#[test]
fn a_robot_gets_each_answer_while_it_holds_the_pipe() {
    let mut child = start(&["cube", "solve", "--format", "moves"]);
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("R\n", "R'"), ("U F2\r\n", "F2 U'"), ("Q\n", "! invalid: ")] {
        questions.write_all(question.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(questions);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["knight", "tour", "50000", "--format", "moves"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_an_output_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answers.txt");
    let arguments = ["roll", "solve", "--output", file.to_str().unwrap()];
    assert!(run(&arguments, PROBLEM.as_bytes()).status.success());
    let entries = || std::fs::read_dir(folder.path()).unwrap().count();

    let mut child = start(&arguments);
    let _held_open = child.stdin.take();
    while entries() == 1 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let signal = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!((std::fs::read_to_string(&file).unwrap().as_str(), entries()), (ANSWER, 1));
}

#[test]
fn every_command_has_examples_a_section_of_the_manual_and_completions() {
    let text = |arguments: &[&str]| String::from_utf8(run(arguments, b"").stdout).unwrap();
    let (manual, completions) = (text(&["man"]), text(&["completions", "bash"]));
    let sections = manual.lines().filter_map(|line| line.strip_prefix(".SH \"GAMBOL "));
    let commands: Vec<String> =
        sections.map(|name| name.trim_end_matches('"').to_lowercase()).collect();
    assert!(commands.iter().any(|command| command == "roll maze new"), "{commands:?}");
    for command in commands {
        let words: Vec<&str> = command.split(' ').collect();
        assert!(text(&[&words[..], &["--help"]].concat()).contains("Example"), "{command}");
        assert!(words.iter().all(|word| completions.contains(word)), "{command}");
    }
}

#[test]
fn a_claim_uses_the_name_on_the_line_before_whatever_the_threads() {
    let lines = (1..3000).map(|at| format!("A{at} = A{}' ~ R2\n", at - 1));
    let claims: String = ["A0 = R2\n".into()].into_iter().chain(lines).collect();
    let output = run(&["cube", "check", "--json", "--threads", "8"], claims.as_bytes());
    assert_eq!((objects(&output).len(), output.status.code()), (3000, Some(0)));
}

#[test]
fn another_language_changes_the_sentences_and_nothing_else() {
    let cases: [(&[&str], &[u8]); 4] = [
        (&["cube", "solve", "--threads", "2"], b"(1+)\nR Q\n[1-]\n"),
        (&["cube", "check", "R2 ~ (1 3)"], b""),
        (&["cube", "show", "--file", "no such file"], b""),
        (&["cube", "solve", "--method", "slow"], b""),
    ];
    for (arguments, input) in cases {
        let [english, russian] =
            ["en", "ru"].map(|tag| run(&[arguments, &["--json", "--lang", tag]].concat(), input));
        assert_eq!(english.status, russian.status);
        assert_eq!(objects(&russian).len(), input.lines().count().max(1));
        for (english, russian) in objects(&english).iter().zip(objects(&russian)) {
            assert_eq!(
                (&english["status"], &english["code"]),
                (&russian["status"], &russian["code"])
            );
            let is_cyrillic =
                |it: &Value| it["reason"].as_str().unwrap().contains(|c| ('а'..='я').contains(&c));
            assert!(is_cyrillic(&russian) && !is_cyrillic(english), "{russian}");
        }
    }
    assert_eq!(run(&["cube", "show", "R", "--lang", "tlh"], b"").status.code(), Some(2));
}

#[test]
fn a_long_list_is_one_line_of_json_with_the_words_of_its_text() {
    let asked = ["cube", "solve", "R U F", "--keep", "DF", "--extra", "10"];
    let text = String::from_utf8(run(&asked, b"").stdout).unwrap();
    let words: Vec<&str> = text.lines().map(|line| line.split_once("  //").unwrap().0).collect();
    let [reply] = &objects(&run(&[&asked[..], &["--json"]].concat(), b""))[..] else { panic!() };
    assert!(words.len() > 1000);
    assert_eq!((&reply["status"], &reply["count"]), (&"solved".into(), &words.len().into()));
    assert_eq!(reply["solutions"], serde_json::json!(words));
}

#[test]
fn a_list_with_no_end_in_sight_begins_at_once_and_ends_with_its_reader() {
    let mut child = start(&["cube", "solve", "R U F", "--goal", "cross", "--extra", "30"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("F' R'  // 2 face turns"), "{first}");
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

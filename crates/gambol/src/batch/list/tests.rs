//! Lists of cubes, from their bytes to each cube's label and moves.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use gambol_base::Event;

use super::*;
use crate::batch::Reader;
use crate::cube::{ShowRequest, show};

/// For each problem its line, its label, and its moves, its inverse or its fault; and the notes.
fn read_with(input: impl Read, column: Option<&str>) -> (Vec<String>, Vec<String>) {
    let notes = Arc::new(Mutex::new(Vec::new()));
    let kept = notes.clone();
    let control = Control::new().with_listener(move |event| {
        if let Event::Notice(note) = event {
            kept.lock().unwrap().push(note.to_owned());
        }
    });
    let options = ListOptions { column: column.map(String::from), ..ListOptions::default() };
    let mut reader = Reader::new(input, Some(options)).unwrap();
    while !reader.ended {
        reader.read(&control).unwrap();
    }
    let describe = |entry: Entry| {
        let request = |position| ShowRequest { brief: true, ..ShowRequest::new(position) };
        let (label, said) = match entry.problem.clone().and_then(|it| show(&request(it), &control))
        {
            Ok(reply) => (entry.label.clone().or(reply.label), reply.moves.unwrap_or(reply.cycles)),
            Err(error) => (
                entry.locate(error.clone()).label().map(String::from),
                format!("!{}", error.code()),
            ),
        };
        format!("{}|{}|{said}", entry.line, label.unwrap_or_default())
    };
    let answers = reader.ready.into_iter().map(describe).collect();
    (answers, std::mem::take(&mut notes.lock().unwrap()))
}

fn read(text: &str) -> Vec<String> {
    read_with(text.as_bytes(), None).0
}

#[test]
fn a_line_may_carry_a_label() {
    for (line, expected) in [
        ("1. F2 D' R", "1|F2 D' R"),
        ("12)F2 D' R", "12|F2 D' R"),
        ("1. 19.04   L U2 ", "1. 19.04|L U2"),
        ("2. (1:02.31)   R' B", "2. (1:02.31)|R' B"),
        ("3. DNF(22.80)   F2 D'   @2024-01-31 10:00:00", "3. DNF(22.80)|F2 D'"),
        ("4. (14.20+[a pop: R U])   D F", "4. (14.20+[a pop: R U])|D F"),
        ("5. 2R U", "5|M' U"),
        ("6. (1 6 7)", "6|(1 6 7)"),
        ("Zb: L U2 B'", "Zb|L U2 B'"),
        ("F: R U", "F|R U"),
        ("F2L #1: R U", "F2L #1|R U"),
        ("R #1: the first", "|R"),
        ("OLL21,R U", "OLL21|R U"),
        ("F2L 1;R U;PLL E", "F2L 1|R U"),
        ("UF UB: [R, U]", "UF UB|R U R' U'"),
        ("F perm,R U", "F perm|R U"),
        ("Bob's (fast): R U", "Bob's (fast)|R U"),
        ("3.) R U", "3|R U"),
        ("OLL 21 - R' B, D2 F", "OLL 21|R' B D2 F"),
        ("OLL 21 - [F: R]", "OLL 21|F R F'"),
        ("T: alg.cubing.net/?alg=R_U-", "T|R U'"),
        ("Ua\tR U\t9.5", "Ua|R U"),
        ("\"Ua, fast\",\"[R, U]\"", "Ua, fast|R U R' U'"),
        ("Ua,[R, U],note: F", "Ua|R U R' U'"),
        ("1;12.34;;R U;2024-01-31 10:00:00", "1|R U"),
        ("Zb,UUUUUUDDDLRRLRRLRRFFFFFFFFFUUUDDDDDDLLRLLRLLRBBBBBBBBB", "Zb|(1 5)(4 6)[1 6][5 7]"),
        ("R, U, F", "|R U F"),
        ("R U2\tF'", "|R U2 F'"),
        ("[R: U]", "|R U R'"),
        ("R U // then, F D", "|R U"),
    ] {
        assert_eq!(read(line), [format!("1|{expected}")], "{line}");
    }
}

#[test]
fn a_name_is_never_taken_for_moves_nor_moves_for_a_name() {
    for (line, expected) in [
        ("F3\tR U2 F' L", "|!ambiguous_column"),
        ("Rb,D R' F2 U", "|!ambiguous_column"),
        ("R U2 F' L\tRb", "|!ambiguous_column"),
        ("R&D\tR U2 F' L", "|!ambiguous_column"),
        ("E\tR U Q", "|!unknown_move"),
        ("1;R U;F D", "|!ambiguous_column"),
        ("Ua\tR U Q", "Ua|!unknown_move"),
        ("OLL 21 - R Q, F D", "OLL 21|!unknown_move"),
        ("R U - F", "|!unknown_move"),
        ("U: [R, D]", "|!bad_conjugate"),
        ("[R, U", "|!open_bracket"),
        ("(R U, F D", "|!open_bracket"),
        ("R U, F)", "|!unmatched_bracket"),
        ("R'', U F", "|!bad_power"),
        ("R U F, D Q", "|!unknown_move"),
        ("R U, 2'", "|!stray_count"),
        ("B2 U'QB2, D2 M L2", "|!unknown_move"),
        ("П@В, П' В'", "|!unknown_move"),
        ("((UF, UR, UB)", "|!open_bracket"),
        ("(1 6 7;[2-][7-]", "|!bad_cycle"),
        ("(M R)3: L2 U", "|!bad_conjugate"),
        ("(R: U F", "|!bad_conjugate"),
        ("F2L #1\tR U", "|!ambiguous_column"),
        ("Monthly report", "|!no_position"),
        ("Zb:", "Zb|!no_position"),
        ("7. 12.34", "7. 12.34|!no_position"),
        ("wwowwgwwg,rrbbrrbb,ggyggwggg", "|!sticker_count"),
        ("#ff0000 #00ff00", "|!sticker_count"),
        ("// only a comment", "|!no_position"),
    ] {
        assert_eq!(read(line), [format!("1|{expected}")], "{line}");
    }
}

#[test]
fn a_table_has_one_column_of_positions() {
    let cases: [(&str, Option<&str>, &[&str]); 9] = [
        ("Case,Moves,Algorithm\nE,3,R U\nRb,2,\"R, U\"\n", None, &["2|E|R U", "3|Rb|R U"]),
        (
            "My sheet\n#\tAlgs\n#1\tR\n# no\n2\t\n",
            None,
            &["1||!unknown_move", "3|#1|R", "5|2|!no_position"],
        ),
        ("Scramble\nR, U\nScramble\nF", None, &["2||R U", "4||F"]),
        ("Title;Turns\nUa;R U\nE;M2 U\n", None, &["2|Ua|R U", "3|E|M2 U"]),
        ("name,alg\nUa,R, U, F\n", None, &["2||!ragged_table"]),
        ("F3\tR U2\nE\tM\n", Some("2"), &["1|F3|R U2", "2|E|M"]),
        ("Case,Alg\nF3,R U2\n", Some("2"), &["2|F3|R U2"]),
        ("Name,Alg,Other\nF3,R,U F\n", Some("other"), &["2|F3|U F"]),
        ("F3,R U\n", Some("other"), &["1||!bad_column"]),
    ];
    for (text, column, expected) in cases {
        assert_eq!(read_with(text.as_bytes(), column).0, expected, "{text}");
    }
}

#[test]
fn a_timers_exports_give_their_scrambles() {
    let summary = "Generated By csTimer on 2024-01-31\nsolves/total: 2/2\n\nsingle\n    best: 9.04\n    worst: 9.50\n\n\
        avg of 5\n    current: 9.2 (σ = 0.1)\n\nAverage: 9.27 (σ = 0.2)\nMean: 9.27\n\nTime List:\n1. 9.04   L U2 \nbest: R";
    let (cubes, notes) = read_with(summary.as_bytes(), None);
    assert_eq!(cubes, ["15|1. 9.04|L U2", "16|best|R"]);
    assert_eq!(notes, ["Lines 1 to 14 are headings, and were skipped."]);

    let csv = "No.;Time;Comment;Scramble;Date;P.1\r\n1;9.04;\"a;\nR \"\"b\"\"\";L U2;2024-01-31 10:00:00;9.04\r\n\
        2;DNF(9.5);F D;B';2024-01-31 10:01:00;9.5\r\n3;9.1;\"oops;D;2024;9.1\r\n4;9.2;;F2;2024;9.2";
    assert_eq!(read(csv), ["2|1|L U2", "4|2|B'", "5|3|!no_position", "6|4|F2"]);

    let json = r#"{"session2":[[[0,17310],"L U2 B'","",1700000000]],"session1":"[[[0,1],\"R\",\"\"]]","session3":[[[0,1],"U l","",1]],
        "properties":{"sessionData":"{\"3\":{\"opt\":{\"scrType\":\"pyrso\"}}}"}}"#;
    assert_eq!(
        read(json),
        ["1|session2 1|L U2 B'", "1|session1 1|R", "1|session3 1|!other_puzzle"]
    );
    assert_eq!(read("[\n \"R U\",\n 7,\n \"Zb: F\"\n]\n"), ["2||R U", "3||!no_position", "4|Zb|F"]);
    assert_eq!(read("```json\n[\"R\"]\n```\n"), ["2||R"]);
    assert_eq!(read("[\"R U\", \"F"), ["1||!bad_json"]);
    let long = format!("[{}\"U\"]", "\"R U R' U' F2 D L' B\",".repeat(60_000));
    let mut reader = Reader::new(long.as_bytes(), Some(ListOptions::default())).unwrap();
    while !reader.ended {
        reader.read(&Control::new()).unwrap();
    }
    assert_eq!(reader.ready.len(), 60_001);
}

#[test]
fn a_cube_over_several_lines_is_one_cube() {
    const R: &str = "(1+ 2- 3+ 4-)[1 2 3 4]";
    let net = "U U F\nU U F\nU U F\nL L L F F D R R R U B B\nL L L F F D R R R U B B\nL L L F F D R R R U B B\nD D B\nD D B\nD D B\n";
    assert_eq!(
        read(&format!("R U F\n{net}U")),
        ["1||R U F".into(), format!("2||{R}"), "11||U".into()]
    );
    let faces = "U U F U U F U U F\nR R R R R R R R R\nF F D F F D F F D\n\nD D B D D B D D B\nL L L L L L L L L\nU B B U B B U B B";
    assert_eq!(read(faces), [format!("1||{R}")]);
    assert!(read(&net[..66]).iter().all(|answer| answer.ends_with("!sticker_count")));
    assert_eq!(read(&"R U F\n".repeat(40)).len(), 40);
}

#[test]
fn a_writer_that_pauses_is_answered_unless_it_is_drawing_a_net() {
    struct Pausing<'a>(std::slice::Iter<'a, &'a str>);
    impl Read for Pausing<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0
                .next()
                .map_or(Err(io::ErrorKind::Interrupted.into()), |it| it.as_bytes().read(buffer))
        }
    }
    for (chunks, answered) in
        [(["R U F\n"], 1), (["[\"R\", \"U\"]\n"], 2), (["          U  U  F\n"], 0), (["[\n"], 0)]
    {
        let mut reader = Reader::new(Pausing(chunks.iter()), Some(ListOptions::default())).unwrap();
        (0..3).for_each(|_| reader.read(&Control::new()).unwrap());
        assert_eq!((reader.ready.len(), reader.ended), (answered, false), "{chunks:?}");
    }
}

#[test]
fn a_scan_is_one_cube_on_however_many_lines() {
    let usual = [
        [230, 225, 210],
        [190, 30, 35],
        [25, 150, 80],
        [225, 205, 40],
        [240, 110, 25],
        [0, 60, 160],
    ];
    let stickers = "R U".parse::<gambol_cube::Cube>().unwrap().facelets();
    let rgb: Vec<[u8; 3]> = stickers.chars().map(|it| usual["URFDLB".find(it).unwrap()]).collect();
    let hex: Vec<String> = rgb.iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect();
    let wrapped = |width| hex.chunks(width).map(|row| row.join(" ") + "\n").collect::<String>();
    let rows = |row: fn(usize, [u8; 3]) -> String| -> String {
        rgb.iter().enumerate().map(|(at, &colour)| row(at, colour)).collect()
    };
    let cycles = "(1+)(2- 3+ 4- 6 7)[1- 7- 8- 9- 2 3 4]";
    let answers = |text: &str| -> Vec<String> {
        read(text).iter().map(|it| it.split_once('|').unwrap().1.replace(cycles, "scan")).collect()
    };
    for text in [
        wrapped(54),
        wrapped(10),
        wrapped(9),
        wrapped(1),
        format!("{rgb:?}\n"),
        format!("{hex:?}\n"),
        format!("# Monday\n{}", wrapped(3)),
        format!("{rgb:?}\n").replace("], ", "],\n ").replace(',', ""),
        "r,g,b\n".to_owned() + &rows(|_, [r, g, b]| format!("{r},{g},{b}\r\n")),
        ",0,1,2\n".to_owned() + &rows(|at, [r, g, b]| format!("{at},{r},{g},{b}\n")),
    ] {
        assert_eq!(answers(&format!("{text}{text}F\n")), ["|scan", "|scan", "|F"], "{text}");
    }
    assert_eq!(answers(&serde_json::to_string_pretty(&rgb).unwrap()), ["|scan"]);
    assert_eq!(answers(&format!("{:?}", [&rgb, &rgb])), ["|scan", "|scan"]);
    assert_eq!(answers(&format!("name,scan\nmine,\"{rgb:?}\"")), ["mine|scan"]);
    // A short or mistyped scan costs only itself, and is never a comment.
    let short = hex[1..].join(" ");
    let faulty = format!("{short}\n{}#ff00g0 {short}", wrapped(54));
    assert_eq!(answers(&faulty), ["|!sticker_count", "|scan", "|!bad_colour"]);
    for (slip, code) in [("12,x3,40", "|!bad_colour"), ("12,,40", "|!sticker_count")] {
        let sound = rows(|_, [r, g, b]| format!("{r},{g},{b}\n"));
        let mut faulty: Vec<&str> = sound.lines().collect();
        faulty[20] = slip;
        assert_eq!(answers(&format!("{}\n{sound}", faulty.join("\n"))), [code, "|scan"]);
    }
    // Three cubes in digits are 162 numbers too.
    let digits: Vec<String> =
        stickers.chars().map(|it| "URFDLB".find(it).unwrap().to_string()).collect();
    let faces: String = digits.chunks(9).map(|face| face.join(" ") + "\n").collect();
    assert_eq!(answers(&faces.repeat(3)), ["|scan"; 3]);
}

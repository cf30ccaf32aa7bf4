//! Every form of position, read and written.

use rand::RngExt;

use super::*;
use crate::model::cubies::Cubies;
use crate::model::cycles::Cycles;
use crate::model::stickers::Stickers;

const SEXY: &str = "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB";

fn read(text: &str) -> Position {
    Position::parse(text, &Reading::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> Error {
    Position::parse(text, &Reading::default()).expect_err(text)
}

#[test]
fn effects_are_printed_as_in_the_article_and_read_back() {
    for (moves, cycles, times) in [
        ("U", "(1 6 7 2)[2- 7- 8- 9-]", 4),
        ("D", "(3 8 5 4)[4- 12- 11- 5-]", 4),
        ("П", "(1+ 2- 3+ 4-)[1 2 3 4]", 4),
        ("L", "(5+ 8- 7+ 6-)[6 11 10 8]", 4),
        ("F", "(1- 4+ 5- 6+)[1 5 6 7]", 4),
        ("B", "(2+ 7- 8+ 3-)[3 9 10 12]", 4),
        ("В⁻¹", "(1 2 7 6)[2- 9- 8- 7-]", 4),
        ("Ф²", "(1 5)(4 6)[1 6][5 7]", 2),
        ("ПФ", "(1+ 2- 3- 5- 6+)(4+)[1 2 3 4 5 6 7]", 105),
        ("П²Ф²", "(1 3 5)(2 6 4)[1 3 6][2 4][5 7]", 6),
        ("ПТВ²Т⁻¹", "(1-)(2+ 6+ 3+ 4+)[1 8 2 7 3 4]", 12),
        ("Ф⁻¹ТВТ⁻¹", "(1+ 2- 3-)(4+ 6+ 5-)[1- 8- 3- 2- 7 6 5]", 63),
        ("R U", "(1+)(2- 3+ 4- 6 7)[1- 7- 8- 9- 2 3 4]", 105),
        ("R U'", "(1+ 7 6)(2- 3+ 4-)[1- 9- 8- 7- 2 3 4]", 63),
        ("R U R' U'", "(1- 4-)(2 7-)[1 2- 9-]", 6),
        ("R U2 D' B D'", "(1+ 6+ 7)(2- 5+ 4+ 3+ 8-)[1 8 2 9 7 10- 4][3 11-][5 12]", 1260),
        ("x y2", "", 1),
    ] {
        let pieces = read(moves).cube.cubies();
        assert_eq!(
            (
                Cycles::of(&pieces).to_string().as_str(),
                Cube::new(&pieces, Orientation::HOME).order()
            ),
            (cycles, times)
        );
        assert_eq!(read(cycles).cube.cubies(), pieces, "{cycles}");
    }
}

#[test]
fn moves_of_every_kind_give_the_stickers_as_the_cube_is_held() {
    for (text, stickers) in [
        ("[R, U]", SEXY),
        ("Rw U r'", "UUUFUUFLLBRRURRURRRUUFFFFFFDRRDDDDDDFDDLLLLLLBBLBBBBBB"),
        ("M2 E2 S2", "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB"),
        ("x R y U z'", "LUULUULFFUBBUBBUBBURRURRFRRRBBRDDRDDFFFFFFDDDLLDLLDLLB"),
        ("Л Н З2", "DDDBUUBUURRBRRLUFLUFFUFFLLLFFFDDDUUBFLLRLLRBDRRRDBBDBB"),
    ] {
        assert_eq!(read(text).cube.stickers().to_string(), stickers);
    }
}

#[test]
fn the_form_is_told_from_the_text() {
    let net = "UUL\nUUF\nUUF\nBLL FFD RRU BRR\nLLL FFU BRR BBB\nLLL FFF URR BBB\nDDR\nDDD\nDDD\n";
    let labelled = "F: FFDFFUFFF\r\nU: UULUUFUUF\r\nR: RRUBRRURR\r\nD: DDRDDDDDD\r\n\
                    B: BRRBBBBBB\r\nL: BLLLLLLLL";
    for (text, form, same) in [
        ("https://alpha.twizzle.net/edit/?setup-alg=F+D2&alg=R+U%27", Form::Link, "F D2 R U'"),
        ("https://alg.cubing.net/?alg=R_U_R-_U-", Form::Link, SEXY),
        ("(UF UL UB UR)(UFR ULF UBL URB)", Form::Cycles, "U"),
        ("(15) (46) · [16] [57]", Form::Cycles, "F2"),
        ("(1^{+}2⁻3⁺4−)[1234](5)", Form::Cycles, "R"),
        ("[2^{-7}6^{-}](1^{+2-}3)", Form::Cycles, "[2- 7 6-](1+ 2- 3)"),
        ("[2⁻⁷6⁻]", Form::Cycles, "[2- 7 6-]"),
        (&String::from(&alg::read("(R U F D L B)9").unwrap()), Form::Moves, "(R U F D L B)9"),
        ("[12]", Form::Cycles, "(FR UR)"),
        ("[12-][2-]", Form::Cycles, "(DB+)(UR+)"),
        ("wwowwgwwgrrwbrrwrrggyggwgggyyryyyyyyboooooooobrrbbbbbb", Form::Stickers, SEXY),
        ("115113113221622122334331333442444444655555555622666666", Form::Stickers, SEXY),
        ("UULUUFUUF RRUBRRURR FFDFFUFFF DDRDDDDDD BLLLLLLLL BRRBBBBBB", Form::Stickers, SEXY),
        (net, Form::Stickers, SEXY),
        (labelled, Form::Stickers, SEXY),
        ("[RU, UF]", Form::Moves, "R U U F U' R' F' U'"),
        ("(RU)", Form::Moves, "R U"),
        ("R U R U R U R U R U", Form::Moves, "(R U)5"),
        (&"R U ".repeat(27), Form::Moves, "(R U)27"),
        (&"П В ".repeat(27), Form::Russian, "(R U)27"),
        (&"R U F D L B ".repeat(4), Form::Moves, "(R U F D L B)4"),
        (&SEXY.replace("", " "), Form::Stickers, SEXY),
        ("(2R U)2", Form::Moves, "M' U M' U"),
        ("П В", Form::Russian, "R U"),
        ("", Form::Moves, "R R'"),
    ] {
        let position = read(text);
        assert_eq!(
            (position.form, position.cube.stickers()),
            (form, read(same).cube.stickers()),
            "{text}"
        );
    }
    let reading = Reading { face_order: Some("ulfrbd"), ..Reading::default() };
    let reordered = "UULUUFUUF BLLLLLLLL FFDFFUFFF RRUBRRURR BRRBBBBBB DDRDDDDDD";
    assert_eq!(Position::parse(reordered, &reading).unwrap().cube.stickers().to_string(), SEXY);
}

#[test]
fn a_link_is_the_cube_that_its_site_shows() {
    const TWIZZLE: &str = "https://alpha.twizzle.net/edit/?";
    const OLD: &str = "https://alg.cubing.net/?";
    const STUDIO: &str = "http://127.0.0.1:4262/#v1/cube?";
    for (site, query, same, noted) in [
        (OLD, "type=alg&alg=F_R_U2_L-", "L U2 R' F'", "moves undone"),
        (OLD, "alg=R_U&setup=D&type=reconstruction-end-with-setup", "D U' R'", "moves undone"),
        (OLD, "alg=R_U&setup=D&type=reconstruction&view=playback", "D R U", ""),
        (OLD, "alg=2%26%2345%3B3r_U-_@0.5s&setup=F", "F Lw' U'", ""),
        (OLD, "alg=2&#45;3r_U-&setup=F#top", "F Lw' U'", ""),
        (OLD, "alg=(R)x3&setup-alg=F", "R x'", "setup-alg was passed over"),
        (TWIZZLE, "alg=R+U&setup-alg=D&setup-anchor=end", "D U' R'", "moves undone"),
        (
            TWIZZLE,
            "alg=R+U&experimental-setup-alg=D&experimental-setup-anchor=end",
            "D U' R'",
            "undone",
        ),
        (TWIZZLE, "experimental-setup-alg=F&setup-alg=D&alg=R", "D R", "passed over"),
        (TWIZZLE, "alg=R&alg=U", "R", "second alg"),
        (TWIZZLE, "alg=R&setup=U&type=alg", "R", "passed over"),
        ("https://cubedb.net/?", "puzzle=3x3&scramble=F2_D-&alg=D", "F2", ""),
        (STUDIO, "moves=R+U%27&solution=U+R%27&step=2&speed=5", "R U'", ""),
        (STUDIO, "moves=R+U%27&solution=U+R%27&step=3", "R", "after 3 of its 4"),
        (STUDIO, &format!("from={SEXY}&moves=M&step=1"), "[R, U] M", ""),
    ] {
        let position = read(&format!("{site}{query}"));
        assert_eq!(position.cube.stickers(), read(same).cube.stickers(), "{query}");
        let note = position.note.unwrap_or_default();
        assert!(note.contains(noted) && note.is_empty() == noted.is_empty(), "{query}: {note}");
    }
}

#[test]
fn moves_on_the_inverse_end_the_word_undone() {
    assert_eq!(read("L B U2 F ^(L B) F' U2").cube.cubies(), Cubies::SOLVED);
    let niss = Reading { niss: true, ..Reading::default() };
    assert_eq!(
        Position::parse("L B U2 F (L) F' U2 (B) (7)", &niss).unwrap().cube.cubies(),
        Cubies::SOLVED
    );
    assert_ne!(read("L B U2 F (L B) F' U2").cube.cubies(), Cubies::SOLVED);
}

#[test]
fn a_net_read_row_by_row_is_told_from_faces_in_another_order() {
    let error = refusal("wwwwwwwwwooogggrrrbbbooogggrrrbbbooogggrrrbbbyyyyyyyyy");
    assert!(error.advice().unwrap().contains("net read row by row"), "{error}");
    assert_eq!(read(error.suggested().unwrap()).cube.cubies(), Cubies::SOLVED);
}

#[test]
fn every_notation_reads_back_on_random_positions_solvable_or_not() {
    let mut random = gambol_base::random::seeded(Some(2));
    for orientation in Orientation::all().collect::<Vec<_>>().repeat(10) {
        let mut pieces = Cubies::random(&mut random);
        pieces.twists[0] = random.random_range(0..3);
        for text in
            [Cycles::of(&pieces).to_string(), Cycles::of(&pieces).named(), reid::write(&pieces)]
        {
            assert_eq!(read(&text).cube.cubies(), pieces, "{text}");
        }
        let stickers = Stickers::new(&pieces, orientation);
        for text in [stickers.to_string(), kpattern::write(&Cube::new(&pieces, orientation))] {
            assert_eq!(read(&text).cube.stickers(), stickers, "{text}");
        }
        let word = alg::read("r U2 M' x F").unwrap();
        let linked = read(&link::write(&Alg::rotations(orientation), &word)).cube.stickers();
        assert_eq!(linked, Stickers::SOLVED.held(orientation).after(&word));
    }
}

#[test]
fn what_is_no_cube_is_refused_with_its_cause() {
    for (text, code, said) in [
        ("(1 2 1)", "repeated_piece", "corner 1 (UFR)"),
        ("[1 2][2 3]", "repeated_piece", "edge 2 (UR)"),
        ("[1 13]", "unknown_piece", "no edge 13"),
        ("(1 9)", "unknown_piece", "no corner 9"),
        ("(UF UFR)", "mixed_cycle", "corner and an edge"),
        ("[2^{-7 6]", "unmatched_bracket", "to close it"),
        ("(1 2", "open_bracket", "never closed"),
        ("UULUUFUUF", "sticker_count", "here are 9"),
        (&SEXY[..53], "sticker_count", "here are 53"),
        (&SEXY[..53].replace("", " "), "sticker_count", "here are 53"),
        ("wwwwrrrrggggyyyyoooobbbb", "sticker_count", "2×2×2"),
        (
            &"URFDLB".chars().map(|c| format!("{c} ").repeat(16)).collect::<String>(),
            "sticker_count",
            "4×4×4",
        ),
        ("#ff0000 #00ff00", "sticker_count", "54 colours, and here are 2"),
        ("/* R U */", "no_position", "only a comment"),
        ("https://alg.cubing.net/?alg=R&alg=U", "bad_link", "alg twice"),
        ("https://alg.cubing.net/?setup-alg=R", "bad_link", "no moves"),
        ("https://alg.cubing.net/?alg=R&type=other", "bad_link", "type=other"),
        ("https://alpha.twizzle.net/edit/?alg=R&setup-anchor=middle", "bad_link", "setup-anchor"),
        ("https://cubedb.net/?puzzle=4x4&scramble=R", "bad_link", "3×3×3"),
        ("https://cubedb.net/?setup=U&scramble=R", "bad_link", "setup=U"),
        ("http://127.0.0.1:4262/#v1/knight?width=5", "bad_link", "to its cube"),
        (&format!("{SEXY}U"), "sticker_count", "here are 55"),
        ("UUDUUUUUURRRRRRRRRFFFFFFFFFDDUDDDDDDLLLLLLLLLBBBBBBBBB", "unknown_piece", "mirror"),
        ("URUDULRDRFUDURUFUDLFLFFFRBLDRULDBBRBBBBRLLDBFFFLDBLRDU", "unknown_piece", "no cube has"),
        (&"U".repeat(54), "same_centres", "one colour"),
        (
            &reid::write(&Cubies::SOLVED).replacen("UR", "UF", 1),
            "repeated_piece",
            "(UR) and the top front edge (UF)",
        ),
        (r#"{"EDGES": {"pieces": [0]}}"#, "bad_kpattern", "12 numbers"),
        ("https://alpha.twizzle.net/edit/?puzzle=4x4x4&alg=R", "bad_link", "3×3×3"),
        ("https://example.org/?alg=R", "bad_link", "Twizzle"),
        (&"R ".repeat(MAX_BYTES), "too_long", "1 MiB"),
    ] {
        let error = refusal(text);
        assert_eq!(error.code(), code, "{text:.60}");
        assert!(error.reason().contains(said), "{error}");
    }
}

#[test]
fn a_slip_in_the_stickers_gets_its_repair() {
    let right = read("R U2 D' B D' F L2 U B2 R' D F2 L U' R2 B").cube.stickers().to_string();
    let slipped = |slip: &dyn Fn(&mut Vec<u8>)| {
        let mut letters = right.clone().into_bytes();
        slip(&mut letters);
        refusal(&String::from_utf8(letters).unwrap())
    };
    for (error, advice) in [
        (
            slipped(&|s| s[11] = if s[11] == b'U' { b'D' } else { b'U' }),
            "the right sticker of the top back right corner (UBR)",
        ),
        (slipped(&|s| s.swap(0, 29)), "swapped"),
        (slipped(&|s| s[45..].reverse()), "the back face was entered upside down"),
        (slipped(&|s| s[9..27].rotate_left(9)), "another order: UFRDLB"),
        (slipped(&|s| s.truncate(53)), "missing"),
        (slipped(&|s| s.insert(20, s[20])), "one too many"),
    ] {
        assert_eq!(error.suggested(), Some(&*right), "{error}");
        assert!(error.advice().unwrap().contains(advice), "{error}");
    }
}

#[test]
fn damaged_text_of_any_form_never_panics() {
    let cube = read("[F: [r, U]] M");
    let seeds = [
        "[F: (R U^{-1})2, Rw²] // note".to_owned(),
        "Π TB^2 Т⁻¹ Сп".into(),
        Cycles::of(&cube.cube.cubies()).to_string(),
        Cycles::of(&cube.cube.cubies()).named(),
        reid::write(&cube.cube.cubies()),
        cube.cube.stickers().to_string(),
        kpattern::write(&cube.cube),
        link::write(&Alg::default(), cube.alg.as_ref().unwrap()),
    ];
    let noise: Vec<char> = "URFud0129 \n:,()[]{}+-^'²⁻ПвЁ#/\"&?\u{feff}🟥".chars().collect();
    let mut random = gambol_base::random::seeded(Some(3));
    for seed in seeds.iter().cycle().take(2400) {
        let mut text: Vec<char> = seed.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let (at, symbol) =
                (random.random_range(0..text.len()), noise[random.random_range(0..noise.len())]);
            let (cut, added) = [(1, 0), (0, 1), (1, 1)][random.random_range(0..3)];
            text.splice(at..at + cut, std::iter::repeat_n(symbol, added));
        }
        if let Err(error) = Position::parse(&String::from_iter(text), &Reading::default()) {
            assert_eq!(error.status(), gambol_base::Status::Invalid);
        }
    }
}

//! Scans: their texts, the cubes that they show, and samples that show none.

use gambol_base::Error;
use gambol_base::random::seeded;
use rand::RngExt;

use super::*;
use crate::notation::position::Reading;

type Rgb = [u8; 3];

const USUAL: [Rgb; 6] =
    [[215, 212, 200], [170, 30, 35], [25, 140, 80], [205, 190, 40], [215, 100, 25], [20, 60, 150]];
/// Black, pink, mint, cream, purple and sky blue.
const ODD: [Rgb; 6] = [
    [30, 30, 34],
    [220, 110, 150],
    [120, 200, 150],
    [215, 200, 120],
    [110, 50, 140],
    [110, 170, 215],
];

/// Each face has a light of its own, which falls off to one side, and each sample has noise.
fn scan(facelets: &str, colours: [Rgb; 6], seed: u64) -> Vec<Rgb> {
    let mut random = seeded(Some(seed));
    let cast = [0; 3].map(|_| random.random_range(0.8..1.1));
    let lights = [0; 6].map(|_| (random.random_range(0.7..1.1), random.random_range(-0.05..0.05)));
    let sample = |(at, letter): (usize, char)| {
        let (level, slope): (f64, f64) = lights[at / 9];
        let (light, colour) =
            (level + slope * (at % 3) as f64, colours["URFDLB".find(letter).unwrap()]);
        [0, 1, 2].map(|c| {
            (f64::from(colour[c]) * cast[c] * light + random.random_range(-4.0..4.0)) as u8
        })
    };
    facelets.chars().enumerate().map(sample).collect()
}

fn parse(text: &str) -> Result<Position, Error> {
    Position::parse(text, &Reading::default())
}

fn resolve(samples: &[Rgb]) -> Result<Position, Error> {
    parse(&format!("{samples:?}"))
}

fn hex(samples: &[Rgb]) -> Vec<String> {
    samples.iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect()
}

fn in_order<T: Clone>(stickers: &[T], order: &str) -> Vec<T> {
    order
        .chars()
        .flat_map(|face| stickers[9 * "URFDLB".find(face).unwrap()..][..9].to_vec())
        .collect()
}

#[test]
fn a_cube_of_any_colours_is_read_in_any_light_with_its_flaws() {
    for seed in 0..60 {
        let flaw: Cube = ["", "", "(1+)", "[7-]", "[1 9]"][seed as usize % 5].parse().unwrap();
        let cube = flaw * if seed < 10 { Cube::SOLVED } else { Cube::random(seed) };
        let position =
            resolve(&scan(&cube.facelets(), [USUAL, ODD][seed as usize % 2], seed)).unwrap();
        assert_eq!((position.cube, position.form), (cube, Form::Rgb), "{seed}");
        assert_eq!((position.doubtful, position.note), (Some(Vec::new()), None), "{seed}");
    }
}

#[test]
fn the_pieces_overrule_glare_a_logo_and_a_finger() {
    for seed in 0..20 {
        let cube = Cube::random(seed);
        let mut samples = scan(&cube.facelets(), USUAL, seed);
        samples[4] = [70, 100, 170];
        samples[20] = samples[20].map(|channel| 150 + channel / 3);
        samples[37] = [120, 70, 110];
        let position = resolve(&samples).unwrap();
        assert_eq!(position.cube, cube, "{seed}");
        let doubtful = position.doubtful.unwrap();
        assert!(doubtful.contains(&38) && !doubtful.contains(&5), "{seed}: {doubtful:?}");
        assert!(position.note.unwrap().contains("Stickers 5"));
    }
}

#[test]
fn stickers_that_could_trade_colours_are_doubtful() {
    let facelets = "R U' F L2 D B".parse::<Cube>().unwrap().facelets();
    let (mut samples, mut blurred) = (scan(&facelets, USUAL, 1), Vec::new());
    // Halfway between red and orange, on the four edges that are white or yellow too.
    let colour = |at: usize| "URFDLB".find(&facelets[at..=at]).unwrap();
    for edge in Place::all().filter(|place| !place.is_corner()).map(Place::stickers) {
        for (at, mate) in [(edge[0], edge[1]), (edge[1], edge[0])] {
            if colour(at) % 3 == 1 && colour(mate) % 3 == 0 {
                let (own, seen, between) = (USUAL[colour(at)], samples[at], [192.0, 68.0, 30.0]);
                samples[at] =
                    [0, 1, 2].map(|c| (f64::from(seen[c]) * between[c] / f64::from(own[c])) as u8);
                blurred.push(at as u8 + 1);
            }
        }
    }
    let Position { cube, doubtful, .. } = resolve(&samples).unwrap();
    let named = doubtful.as_deref().unwrap();
    assert!(cube.is_solvable() && blurred.iter().all(|it| named.contains(it)), "{named:?}");
    // Those four are far from every colour, so two more distant rivals count, at 26 and 44.
    assert_eq!(named, [2, 24, 26, 33, 38, 44]);
    // They are numbered as in the cube's own stickers, in whatever order the faces came.
    let reading = Reading { face_order: Some("ULFRBD"), ..Reading::default() };
    let text = hex(&in_order(&samples, "ULFRBD")).join(" ");
    assert_eq!(Position::parse(&text, &reading).unwrap().doubtful, doubtful);
}

#[test]
fn samples_that_are_no_cube_are_refused_with_the_slip() {
    for seed in 0..4 {
        let (cube, mut random) = (Cube::random(seed).facelets(), seeded(Some(seed)));
        let letters: Vec<char> = cube.chars().collect();
        let seen = |source: &dyn Fn(usize) -> usize| {
            scan(&(0..54).map(|at| letters[source(at)]).collect::<String>(), USUAL, seed)
        };
        let two_reds = [USUAL[0], USUAL[1], USUAL[2], USUAL[3], USUAL[1], USUAL[5]];
        for (samples, code, help, is_mended) in [
            ((0..54).map(|_| random.random()).collect(), "unclear_colours", "even light", false),
            (vec![[seed as u8 * 28; 3]; 54], "unclear_colours", "even light", false),
            (scan(&cube, two_reds, seed), "same_centres", "even light", false),
            (seen(&|at| at % 45), "repeated_face", "once", false),
            (seen(&|at| if at < 9 { 8 - at } else { at }), "turned_face", "upside down", true),
            (seen(&|at| at + 2 - 2 * (at % 3)), "unknown_piece", "mirrored", true),
            (in_order(&seen(&|at| at), "ULFRBD"), "unknown_piece", "order: ULFRBD", true),
        ] {
            let error = serde_json::to_value(resolve(&samples).expect_err(code)).unwrap();
            assert_eq!(error["code"], code, "{seed}");
            assert!(error["help"].as_str().unwrap().contains(help), "{seed}: {error}");
            let mended = error["suggestion"].as_str().map(|it| parse(it).unwrap().cube.facelets());
            assert_eq!(mended.as_ref(), is_mended.then_some(&cube), "{seed}");
        }
    }
}

/// These are from the benchmark's camera, in uneven light.
#[test]
fn a_scan_with_deep_shadows_gets_no_sure_answer_that_is_wrong() {
    let is_right_or_doubted = |truth: &str, samples: &str| {
        let position = parse(samples).unwrap();
        let (read, doubtful) = (position.cube.facelets(), position.doubtful.unwrap());
        let mut wrong = (1..).zip(read.chars().zip(truth.chars())).filter(|(_, (a, b))| a != b);
        position.cube.is_solvable() && wrong.all(|(sticker, _)| doubtful.contains(&sticker))
    };
    // Two yellows are clipped, and red is hardly told from orange.
    assert!(is_right_or_doubted(
        "DDFLULLURBBRDRRLFRUFDDFBLUUDBBRDRLUBFUFLLFDDBULRBBFURF",
        "dcb507 d5ad06 0c2114 b72200 fcf6fa 5f1201 721801 b9b7bb 2e0a04
         081766 091772 4c0f07 ffff0a c2260e 81190a eb2a01 257c41 7f1a0a
         a4a8a4 10341c 665103 ad8906 0f351d 050c36 360b02 545357 343433
         aa8906 091f84 071a73 901d0b ffff0b b7230f a71f01 ffffff 0c26af
         144827 ffffff 1a552f b52201 fa2e00 1c5f2f a48904 f8cd08 06165e
         646167 551002 2a0904 051147 061255 0b2716 8a8a8e 4f1007 0c2213"
    ));
    // A shaded orange and a bright red look like two edges that are swapped.
    assert!(is_right_or_doubted(
        "BLLFURRFRBDUDRURFFFUDFFBDLBFBURDLLUULRURLDDURBDDLBBLBF",
        "001190 ff2700 d82000 22a00a fafffd 3f0904 3a0804 1c7d06 2b0603
         000d7a f4a200 a1a4a0 e59700 380804 8a8d82 270503 124e05 0d3a05
         1b7e07 fbfaf8 ffaf00 27b40b 32dd0a 0011bf ffe100 ff3500 0015cc
         104c05 000a52 625f62 260702 c67800 2e0700 731100 333233 262021
         d81f00 731308 9ca79e 480c06 ff3500 c68100 e39900 98989c 260603
         00074b fa9f00 ffac00 971600 000b76 000e7d 7a0f00 000951 187007"
    ));
    // The front is scanned twice, so darkly that another light would make it a back that fits.
    let twice = parse(
        "081a05 4a4b51 4a3d00 4a4b4e 605e64 0a2408 00041b 000724 4f4100
         280600 180201 490a00 340800 180302 000629 051104 400a00 00051d
         110201 140201 061405 081b08 072208 00041c 320600 110202 0e0201
         000416 4d3e00 2e3234 310600 493c00 303336 040e03 2a0500 0a0101
         0d0102 130301 2f2f34 463b00 4e0b00 584900 2e2e32 544300 38373d
         130201 0f0101 040f04 0a2409 0a2709 000316 460a00 170302 150302",
    );
    assert_eq!(twice.unwrap_err().code(), "repeated_face");
}

#[test]
fn a_scan_is_read_as_programs_print_it() {
    let cube = Cube::random(3);
    let samples = scan(&cube.facelets(), USUAL, 3);
    let (json, hexes) = (format!("{samples:?}"), hex(&samples));
    let each = |write: fn(usize, Rgb) -> String| -> Vec<String> {
        samples.iter().enumerate().map(|(at, &it)| write(at + 1, it)).collect()
    };
    let mut keyed = each(|key, it| format!("\"{key}\": {it:?}"));
    keyed.sort();
    let faces = in_order(&hexes, "FRBLUD");
    let labelled =
        faces.chunks(9).zip("FRBLUD".chars()).map(|(it, face)| format!("{face}: {}", it.join(" ")));
    let band =
        |row: usize| [4, 2, 1, 5].map(|face| hexes[9 * face + 3 * row..][..3].join(" ")).join("  ");
    let lid =
        |face: usize| hexes[9 * face..][..9].chunks(3).map(|row| row.join(" ")).collect::<Vec<_>>();
    for (text, label) in [
        (hexes.join(" ") + " # mine", None),
        (hexes.concat().to_uppercase(), None),
        (hexes.join(",").replace('#', ""), None),
        (format!("{hexes:?}").replace('#', "0x"), None),
        (format!("{{{}}}", keyed.join(",\n")), None),
        (format!("scan = {}", json.replace('[', "(").replace(']', ")")), None),
        (format!("array({:?}, dtype=uint8)", samples.chunks(9).collect::<Vec<_>>()), None),
        (each(|_, [r, g, b]| format!("rgb({r}, {g}, {b})")).join(" "), None),
        (each(|_, [r, g, b]| format!("{{\"b\": {b}, \"g\": {g}, \"r\": {r}}}")).join(","), None),
        (each(|_, it| format!("{:?}", it.map(|level| f64::from(level) / 255.0))).concat(), None),
        (format!("no;R;G;B\n{}", each(|n, [r, g, b]| format!("{n};{r};{g};{b}\n")).concat()), None),
        (labelled.collect::<Vec<_>>().join("\n"), None),
        ([lid(0), (0..3).map(band).collect(), lid(3)].concat().join("\n"), None),
        (format!("7. {json}"), Some("7")),
        (format!("F3,{}", hexes.join(",")), Some("F3")),
        (format!("{{\"name\": \"mine\", \"rgb\": {json}}}"), Some("mine")),
    ] {
        let position = parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((position.cube, position.label.as_deref()), (cube, label), "{text}");
    }
    for (text, code) in [
        (hexes[1..].join(" "), "sticker_count"),
        (format!("#ff00g0 {}", hexes[1..].join(" ")), "bad_colour"),
        (format!("R U {}", hexes.join(" ")), "bad_colour"),
        (json.replacen(']', ", 255]", 1), "bad_colour"),
        (json.replacen("[[", "[[10", 1), "bad_colour"),
        (json.replacen("[[", "[[-", 1), "bad_colour"),
        (format!("{{{}}}", keyed.join(",").replace("\"54\"", "\"0\"")), "bad_key"),
        (format!("{{{}}}", keyed.join(",").replace("\"54\"", "\"53\"")), "bad_key"),
    ] {
        assert_eq!(parse(&text).expect_err(&text).code(), code, "{text}");
    }
    for (text, form) in [
        ("R U #decade", Form::Moves),
        (&"F2B2D2 ".repeat(30), Form::Moves),
        ("[[r, b], r]", Form::Moves),
        ("(1 6 7)[10 11 12]", Form::Cycles),
    ] {
        assert_eq!(parse(text).unwrap().form, form);
    }
}

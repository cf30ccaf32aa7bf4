//! The names of the cases, and the side from which each is shown.
//!
//! Only the names that cubers agree on are data. The other cases are numbered in the order of their
//! looks, which no release changes.

use std::collections::HashMap;

use super::pieces::Subgroup;
use crate::model::cube::Cube;
use crate::model::cubies::{CORNERS, EDGES};

/// For OLL 1 to 57, where the top colour points at UFR, UFL, UBL and UBR, and at UR, UF, UL and UB.
#[rustfmt::skip]
const OLL: [&str; 57] = [
    "RLLR RFLB", "FLLB RFLB", "ULBR RFLB", "RFLU RFLB", "ULBR UULB", "RFLU UFLU", "FUBR RFUU",
    "RFUB RUUB", "UFLB RFUU", "FLBU RUUB", "FLBU RFUU", "RFUB UFLU", "FUBR UFUB", "UFLB UFUB",
    "ULBR UFUB", "RFLU UFUB", "ULUB RFLB", "FFUU RFLB", "RLUU RFLB", "UUUU RFLB", "FFBB UUUU",
    "FLLB UUUU", "UUBB UUUU", "UFBU UUUU", "FULU UUUU", "RFLU UUUU", "FUBR UUUU", "UUUU RFUU",
    "UFBU RFUU", "UULR RFUU", "UFBU UFLU", "FUUB RFUU", "UFBU UFUB", "UULR UFUB", "UFUR UULB",
    "ULUB UFLU", "UFUR RFUU", "RUBU RFUU", "RUBU UFUB", "ULUB UFUB", "UUBB RFUU", "FFUU RUUB",
    "ULLU UFLU", "RUUR RFUU", "ULLU UFUB", "RUUR RULU", "RFBR UFLU", "FLLB RFUU", "FLLB UFLU",
    "FLLB UULB", "RFBR UFUB", "RFBR RULU", "RLLR UULB", "RLLR UFLU", "RLLR RULU", "RLLR UFUB",
    "UUUU UFUB",
];

/// The families of the corners' twists, each with its OLL.
const FAMILIES: [(&str, usize); 7] =
    [("T", 24), ("U", 23), ("L", 25), ("H", 21), ("Pi", 22), ("S", 27), ("AS", 26)];

const PLL: [(&str, &str); 21] = [
    ("Aa", "(UFR UBR UBL)"),
    ("Ab", "(UFR UBL UBR)"),
    ("E", "(UFR UBR)(UFL UBL)"),
    ("F", "(UFR UBR)(UF UB)"),
    ("Ga", "(UBR UBL UFL)(UR UL UB)"),
    ("Gb", "(UBR UBL UFL)(UR UF UL)"),
    ("Gc", "(UBR UBL UFL)(UR UF UB)"),
    ("Gd", "(UBR UBL UFL)(UF UL UB)"),
    ("H", "(UR UL)(UF UB)"),
    ("Ja", "(UBR UBL)(UL UB)"),
    ("Jb", "(UFR UBR)(UR UF)"),
    ("Na", "(UBR UFL)(UR UL)"),
    ("Nb", "(UFR UBL)(UR UL)"),
    ("Ra", "(UFR UBR)(UL UB)"),
    ("Rb", "(UFR UBR)(UF UL)"),
    ("T", "(UFR UBR)(UR UL)"),
    ("Ua", "(UR UF UL)"),
    ("Ub", "(UR UL UF)"),
    ("V", "(UFR UBL)(UR UB)"),
    ("Y", "(UFR UBL)(UL UB)"),
    ("Z", "(UR UB)(UF UL)"),
];

/// The corner and the edge of the last pair, in `Cubies`.
const PAIR: [u8; 2] = [4, 8];

/// What a set's names tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// `Free 3`, `Edge in 2`, `Corner in 6`, `Both in 1`
    Pairs,
    /// `OLL 21`
    Orientations,
    /// `Pi 3`, `O 1`
    Corners,
    /// `Pi 3.12`, and the letters of PLL
    CornersThenEdges,
    /// `ELL 7`, and the letters of PLL
    Edges,
    /// `OLL 21.7`, and the letters of PLL
    OrientationsThenRest,
}

/// Where a case stands in its set.
struct Filed {
    /// The place of its family among the others.
    order: usize,
    family: String,
    cube: Cube,
}

/// The name and the shown position of each class, in the set's order.
pub fn of(classes: Vec<Vec<Cube>>, scheme: Scheme, solved: &Subgroup) -> Vec<(String, Cube)> {
    let has_letters = !matches!(scheme, Scheme::Pairs | Scheme::Orientations | Scheme::Corners);
    let letters: HashMap<Cube, usize> = (PLL.iter().filter(|_| has_letters).zip(0..))
        .map(|(pll, at)| (pll.1.parse().expect("cycles"), at))
        .collect();
    let file = |mut class: Vec<Cube>| {
        class.sort_by_cached_key(|cube| solved.look(cube));
        let lettered = class.iter().find_map(|cube| Some((*letters.get(cube)?, *cube)));
        lettered.map_or_else(
            || scheme.file(&class),
            |(order, cube)| Filed { order, family: PLL[order].0.into(), cube },
        )
    };
    let mut filed: Vec<Filed> = classes.into_iter().map(file).collect();
    filed.sort_by_cached_key(|filed| (filed.order, solved.look(&filed.cube)));
    let same_corners = |one: &Filed, other: &Filed| {
        scheme == Scheme::CornersThenEdges
            && solved.look(&one.cube)[0] == solved.look(&other.cube)[0]
    };
    let mut named = Vec::with_capacity(filed.len());
    for family in filed.chunk_by(|one, next| one.order == next.order) {
        for (outer, kin) in (1..).zip(family.chunk_by(same_corners)) {
            for (inner, Filed { family: name, cube, .. }) in (1..).zip(kin) {
                let name = match scheme {
                    _ if family.len() == 1 => name.clone(),
                    Scheme::CornersThenEdges => format!("{name} {outer}.{inner}"),
                    Scheme::OrientationsThenRest => format!("{name}.{outer}"),
                    _ => format!("{name} {outer}"),
                };
                named.push((name, *cube));
            }
        }
    }
    named
}

impl Scheme {
    /// The family of a case that has no letter, and the first of its positions that shows it from
    /// the family's usual side.
    fn file(self, class: &[Cube]) -> Filed {
        let filed = |order, family: &str, cube| Filed {
            order: PLL.len() + order,
            family: family.into(),
            cube,
        };
        let shown = |pointing: &str| class.iter().copied().find(|it| top_colour(it) == pointing);
        let oll = || {
            let found = |cube| Some((OLL.iter().position(|&it| it == top_colour(&cube))?, cube));
            class.iter().copied().find_map(found).expect("every orientation has a number")
        };
        match self {
            Self::Pairs => {
                let cubies = class[0].cubies();
                let is_in = (cubies.corners[4] == PAIR[0], cubies.edges[8] == PAIR[1]);
                match is_in {
                    (false, false) => filed(0, "Free", class[0]),
                    (false, true) => filed(1, "Edge in", class[0]),
                    (true, false) => filed(2, "Corner in", class[0]),
                    (true, true) => filed(3, "Both in", class[0]),
                }
            }
            Self::Orientations | Self::OrientationsThenRest => {
                let (at, cube) = oll();
                filed(at, &format!("OLL {}", at + 1), cube)
            }
            Self::Corners | Self::CornersThenEdges => (FAMILIES.iter().zip(1..))
                .find_map(|(&(name, oll), at)| Some(filed(at, name, shown(OLL[oll - 1])?)))
                .unwrap_or_else(|| filed(0, "O", class[0])),
            Self::Edges => filed(0, "ELL", class[0]),
        }
    }
}

/// Where the top colour points, as [`OLL`] has it.
fn top_colour(cube: &Cube) -> String {
    let cubies = cube.cubies();
    let corners = (0..4).map(|at| CORNERS[at][usize::from(cubies.twists[at])].letter());
    let edges = (0..4).map(|at| EDGES[at][usize::from(cubies.flips[at])].letter());
    corners.chain([' ']).chain(edges).collect()
}

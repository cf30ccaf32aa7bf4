//! The sets of cases that cubers learn, enumerated from their groups.
//!
//! A set has a group of positions, and a subgroup that its goal does not tell from solved. Two
//! positions are one *case* if they differ only by that subgroup and by turns of U before and after.
//!
//! ```
//! # use gambol_cube::{Cube, Set};
//! let cases = Set::Pll.cases();
//! assert_eq!((cases.len(), cases[0].name.as_str()), (21, "Aa"));
//! assert_eq!(Cube::from(&cases[0].scramble), cases[0].cube);
//! ```

mod ladder;
mod names;
mod pieces;
mod setups;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;

use gambol_base::random::Random;
use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::moves::Move;
pub use ladder::Ladder;
use pieces::{Look, Part, Subgroup};
pub use setups::of_last_layer as last_layer_scramble;

/// A set of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Set {
    /// The last pair of the first two layers, for the slot FR.
    F2l,
    /// The orientation of the last layer.
    Oll,
    /// The permutation of an oriented last layer.
    Pll,
    /// The corners of a last layer whose edges are oriented, and stay so.
    Coll,
    /// The corners of the last layer, over Roux's two blocks.
    Cmll,
    /// The edges of a last layer whose corners are solved.
    Ell,
    /// A last layer whose edges are oriented.
    Zbll,
    /// The whole last layer, in one look.
    #[serde(rename = "1lll")]
    LastLayer,
}

/// One case of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Such as `Aa`, `OLL 21` or `Pi 3.12`.
    pub name: String,
    /// One of its positions, which stands for all.
    pub cube: Cube,
    /// Face turns that make that of a solved cube.
    pub scramble: Alg,
}

/// The places of the top layer, as `Cubies` numbers corners and edges alike.
const TOP: &[u8] = &[0, 1, 2, 3];

impl Set {
    /// Every set.
    pub const ALL: [Self; 8] = [
        Self::F2l,
        Self::Oll,
        Self::Pll,
        Self::Coll,
        Self::Cmll,
        Self::Ell,
        Self::Zbll,
        Self::LastLayer,
    ];

    /// The name of the goal that solves its cases, unless that is the whole solved cube.
    pub fn goal(self) -> Option<&'static str> {
        match self {
            Self::F2l => Some("f2l"),
            Self::Oll => Some("oll"),
            Self::Coll => Some("coll"),
            Self::Cmll => Some("cmll"),
            Self::Pll | Self::Ell | Self::Zbll | Self::LastLayer => None,
        }
    }

    /// Its cases in the order of their names, without the solved one.
    pub fn cases(self) -> Vec<Case> {
        let case = |(name, cube)| {
            let (cube, scramble) = setups::of_case(cube, &self.groups().1);
            Case { name, cube, scramble }
        };
        self.named().into_iter().map(case).collect()
    }

    /// The positions of the set, and those of them that are at its goal.
    fn groups(self) -> (Subgroup, Subgroup) {
        let (free, moved) = (Part::free(TOP), Part::moved(TOP));
        let (slot_corners, slot_edges) =
            (Part::free(&[4, 0, 1, 2, 3]), Part::free(&[8, 0, 1, 2, 3]));
        let (six_edges, fixed) = (Part::free(&[5, 7, 0, 1, 2, 3]), Part::FIXED);
        let (all, solved) = match self {
            Self::F2l => ([slot_corners, slot_edges], [free, free]),
            Self::Oll => ([free, free], [moved, moved]),
            Self::Pll => ([moved, moved], [fixed, fixed]),
            Self::Coll => ([free, moved], [fixed, moved]),
            Self::Cmll => ([free, six_edges], [fixed, six_edges]),
            Self::Ell => ([fixed, free], [fixed, fixed]),
            Self::Zbll => ([free, moved], [fixed, fixed]),
            Self::LastLayer => ([free, free], [fixed, fixed]),
        };
        (Subgroup(all), Subgroup(solved))
    }

    /// Each case as the set's positions that show it: one for each way in which it can look.
    fn classes(self) -> Vec<Vec<Cube>> {
        let (all, solved) = self.groups();
        let mut looks = all.by_look(&solved);
        let mut seen: HashSet<Look> = HashSet::new();
        let mut classes = Vec::new();
        for cube in looks.clone().into_values() {
            if seen.insert(solved.look(&cube)) {
                let turned: Vec<Look> = with_turns_of_u(cube).map(|it| solved.look(&it)).collect();
                classes.push(turned.iter().filter_map(|look| looks.remove(look)).collect());
                seen.extend(turned);
            }
        }
        classes.retain(|class: &Vec<Cube>| !class.contains(&Cube::SOLVED));
        classes
    }

    fn named(self) -> Vec<(String, Cube)> {
        names::of(self.classes(), self.scheme(), &self.groups().1)
    }

    fn scheme(self) -> names::Scheme {
        match self {
            Self::F2l => names::Scheme::Pairs,
            Self::Oll => names::Scheme::Orientations,
            Self::Coll | Self::Cmll => names::Scheme::Corners,
            Self::Ell => names::Scheme::Edges,
            Self::Pll | Self::Zbll => names::Scheme::CornersThenEdges,
            Self::LastLayer => names::Scheme::OrientationsThenRest,
        }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

fn turns_of_u() -> [Cube; 4] {
    [Cube::SOLVED, Move::U.into(), Move::U.inverse().into(), Move::U.half().into()]
}

/// The position with each turn of U before it and each after it.
fn with_turns_of_u(cube: Cube) -> impl Iterator<Item = Cube> {
    turns_of_u().into_iter().flat_map(move |before| turns_of_u().map(|after| before * cube * after))
}

/// Draws the cases of a set, each as often as any other.
#[derive(Debug)]
pub struct Urn {
    cases: Vec<(String, Cube)>,
    solved: Subgroup,
}

impl Urn {
    /// With every case of a set.
    pub fn new(set: Set) -> Self {
        Self { cases: set.named(), solved: set.groups().1 }
    }

    /// A case's name, and one of its positions, each as likely as any other.
    pub fn draw(&self, random: &mut Random) -> (&str, Cube) {
        let (name, cube) = self.cases.choose(random).expect("a set has cases");
        let turned: Vec<Cube> = with_turns_of_u(*cube).collect();
        (name, self.solved.draw(random) * *turned.choose(random).expect("sixteen"))
    }
}

/// A position of the corners alone, or of the edges alone, each as likely as any other.
pub fn draw_one_kind(is_corners: bool, random: &mut Random) -> Cube {
    const ALL: [u8; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
    let parts = if is_corners {
        [Part::free(&ALL[..8]), Part::FIXED]
    } else {
        [Part::FIXED, Part::free(&ALL)]
    };
    Subgroup(parts).draw(random)
}

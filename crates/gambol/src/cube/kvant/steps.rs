//! The five stages and their six steps.

use std::sync::LazyLock;

use super::corners::{Job, Recipe, Recipes};
use super::distances::{Distances, Feature, is_flipped};
use super::search::Search;
use super::table::Entry;
use crate::cube::names::Place;
use crate::cube::pieces::Pieces;
use crate::cube::turn::{Face, Turn};

/// Corner 8 with edges 10 to 12: a 2×2×2 block.
const BLOCK: [&str; 4] = ["DBL", "BL", "DL", "DB"];
/// Corner 7 with edges 8 and 9, which make the block a column.
const CAP: [&str; 3] = ["UBL", "UL", "UB"];
const FREE_EDGES: [&str; 7] = ["FR", "UR", "BR", "DR", "DF", "FL", "UF"];

/// What a step achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Block,
    Cap,
    Flips,
    Edges,
    Corners(Job),
}

/// Each stage's name, goal and steps.
pub(super) const STAGES: [(&str, &str, &[Aim]); 5] = [
    ("column", "every piece outside F and R is solved", &[Aim::Block, Aim::Cap]),
    ("orient-edges", "no edge is flipped", &[Aim::Flips]),
    ("place-edges", "the edges are solved, by turns of F and R", &[Aim::Edges]),
    ("place-corners", "the corners are in their places", &[Aim::Corners(Job::Place)]),
    ("twist-corners", "the cube is solved", &[Aim::Corners(Job::Twist)]),
];

fn places(names: &[&str]) -> Vec<Place> {
    names.iter().map(|name| Place::parse(name).expect("a piece's name")).collect()
}

fn watched(names: &[&str]) -> Vec<Feature> {
    places(names).into_iter().map(Feature::Piece).collect()
}

impl Aim {
    /// How many cases a cube can present once the steps before are done. The count comes from the
    /// cube's laws, so a step that solves this many has missed none.
    pub(super) fn cases(self) -> usize {
        match self {
            Self::Block => 24 * (24 * 22 * 20),
            Self::Cap => 21 * (18 * 16),
            // The last flip and the last twist follow from the others.
            Self::Flips => 2_usize.pow(6),
            Self::Edges => (1..=7).product(),
            // With the edges solved, the corners' permutation is even.
            Self::Corners(Job::Place) => (1..=6).product::<usize>() / 2,
            Self::Corners(Job::Twist) => 3_usize.pow(5),
        }
    }

    /// The pieces that the step has yet to deal with.
    pub(super) fn pieces(self, cube: &Pieces) -> Vec<Place> {
        let unsolved = |names: &[&str]| {
            places(names).into_iter().filter(|&place| place.holds(cube) != (place, 0)).collect()
        };
        match self {
            Self::Block => unsolved(&BLOCK),
            Self::Cap => unsolved(&CAP),
            Self::Edges => unsolved(&FREE_EDGES),
            Self::Flips => {
                let at = cube.inverse();
                Place::all().filter(|edge| is_flipped(edge.holds(&at).0, cube)).collect()
            }
            Self::Corners(job) => Place::all().filter(|&place| job.concerns(place, cube)).collect(),
        }
    }
}

static LOWER: LazyLock<Distances> = LazyLock::new(|| Distances::new(&Face::ALL, &watched(&BLOCK)));
/// The cap is watched with the edge under it, which makes a far better guide for the search.
static UPPER: LazyLock<Distances> =
    LazyLock::new(|| Distances::new(&Face::ALL, &watched(&[&CAP[..], &["BL"]].concat())));
static FLIPS: LazyLock<Distances> = LazyLock::new(|| Distances::new(&Face::ALL, &[Feature::Flips]));
static EDGES: LazyLock<Distances> =
    LazyLock::new(|| Distances::new(&[Face::R, Face::F], &watched(&FREE_EDGES)));

/// The word for every case of every step, with one table of operations.
pub(super) struct Book {
    place: Recipes,
    twist: Recipes,
}

enum Chapter<'a> {
    Search(Search),
    Recipes(&'a Recipes),
}

impl Book {
    pub(super) fn new(table: &[Entry]) -> Self {
        Self { place: Recipes::new(Job::Place, table), twist: Recipes::new(Job::Twist, table) }
    }

    fn chapter(&self, aim: Aim) -> Chapter<'_> {
        match aim {
            Aim::Block => Chapter::Search(Search(vec![&LOWER])),
            Aim::Cap => Chapter::Search(Search(vec![&UPPER, &LOWER])),
            Aim::Flips => Chapter::Search(Search(vec![&FLIPS, &LOWER, &UPPER])),
            Aim::Edges => Chapter::Search(Search(vec![&EDGES])),
            Aim::Corners(Job::Place) => Chapter::Recipes(&self.place),
            Aim::Corners(Job::Twist) => Chapter::Recipes(&self.twist),
        }
    }

    /// The word for a step that is not yet done, and its recipe if it comes from the table.
    pub(super) fn solve(&self, aim: Aim, cube: &Pieces) -> Option<(Vec<Turn>, Option<&Recipe>)> {
        match self.chapter(aim) {
            Chapter::Search(search) => Some((search.solve(cube)?, None)),
            Chapter::Recipes(recipes) => {
                recipes.get(cube).map(|recipe| (recipe.turns.clone(), Some(recipe)))
            }
        }
    }

    /// The length of the word for each case that the step solves.
    pub(super) fn lengths(&self, aim: Aim) -> Vec<u8> {
        match self.chapter(aim) {
            Chapter::Search(search) => search.lengths(),
            Chapter::Recipes(recipes) => recipes.lengths(),
        }
    }
}

//! The five stages and their six steps.

use std::sync::LazyLock;

use super::column;
use super::corners::{Job, Recipe, Recipes};
use super::distances::{Distances, Feature, is_flipped};
use super::search::Search;
use super::table::Entry;
use crate::cube::names::Place;
use crate::cube::pieces::Pieces;
use crate::cube::turn::{Face, Turn};

const FREE_EDGES: [&str; 7] = ["FR", "UR", "BR", "DR", "DF", "FL", "UF"];

/// An end of the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Lower,
    Upper,
}

impl End {
    /// The 2×2×2 block at this end. Without the edge BL, which both blocks share, it is a cap.
    fn block(self) -> [&'static str; 4] {
        match self {
            Self::Lower => ["DBL", "DL", "DB", "BL"],
            Self::Upper => ["UBL", "UL", "UB", "BL"],
        }
    }
}

/// What a step achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Block(End),
    Cap(End),
    Flips,
    Edges,
    Corners(Job),
}

/// Each stage's name, goal and steps.
pub(super) const STAGES: [(&str, &str, &[Aim]); 5] = [
    ("column", "every piece outside F and R is solved", &column::FROM_BELOW),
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
            Self::Block(_) => 24 * (24 * 22 * 20),
            Self::Cap(_) => 21 * (18 * 16),
            // The last flip and the last twist follow from the others.
            Self::Flips => 2_usize.pow(6),
            Self::Edges => (1..=7).product(),
            // With the edges solved, the corners' permutation is even.
            Self::Corners(Job::Place) => (1..=6).product::<usize>() / 2,
            Self::Corners(Job::Twist) => 3_usize.pow(5),
        }
    }

    /// The search that gives the step's words, unless they come from the table.
    pub(super) fn search(self) -> Option<Search> {
        Some(Search(match self {
            Self::Block(End::Lower) => vec![&LOWER],
            Self::Block(End::Upper) => vec![&UPPER],
            Self::Cap(End::Lower) => vec![&LOWER, &UPPER],
            Self::Cap(End::Upper) => vec![&UPPER, &LOWER],
            Self::Flips => vec![&FLIPS, &LOWER, &UPPER],
            Self::Edges => vec![&EDGES],
            Self::Corners(_) => return None,
        }))
    }

    /// The pieces that the step is for. There are none once it is done.
    pub(super) fn pieces(self, cube: &Pieces) -> Vec<Place> {
        let unsolved = |names: &[&str]| {
            let pieces = places(names);
            let done = pieces.iter().all(|&place| place.holds(cube) == (place, 0));
            if done { Vec::new() } else { pieces }
        };
        match self {
            Self::Block(end) => unsolved(&end.block()),
            Self::Cap(end) => unsolved(&end.block()[..3]),
            Self::Edges => unsolved(&FREE_EDGES),
            Self::Flips => {
                let at = cube.inverse();
                Place::all().filter(|edge| is_flipped(edge.holds(&at).0, cube)).collect()
            }
            Self::Corners(job) => Place::all().filter(|&place| job.concerns(place, cube)).collect(),
        }
    }
}

static LOWER: LazyLock<Distances> =
    LazyLock::new(|| Distances::new(&Face::ALL, &watched(&End::Lower.block())));
static UPPER: LazyLock<Distances> =
    LazyLock::new(|| Distances::new(&Face::ALL, &watched(&End::Upper.block())));
static FLIPS: LazyLock<Distances> = LazyLock::new(|| Distances::new(&Face::ALL, &[Feature::Flips]));
static EDGES: LazyLock<Distances> =
    LazyLock::new(|| Distances::new(&[Face::R, Face::F], &watched(&FREE_EDGES)));

/// The word for every case of every step, with one table of operations.
pub(super) struct Book {
    place: Recipes,
    twist: Recipes,
}

impl Book {
    pub(super) fn new(table: &[Entry]) -> Self {
        Self { place: Recipes::new(Job::Place, table), twist: Recipes::new(Job::Twist, table) }
    }

    fn recipes(&self, aim: Aim) -> &Recipes {
        if aim == Aim::Corners(Job::Place) { &self.place } else { &self.twist }
    }

    /// The word for a step that is not yet done, and its recipe if it comes from the table.
    pub(super) fn solve(&self, aim: Aim, cube: &Pieces) -> Option<(Vec<Turn>, Option<&Recipe>)> {
        match aim.search() {
            Some(search) => Some((search.solve(cube)?, None)),
            None => self.recipes(aim).get(cube).map(|recipe| (recipe.turns.clone(), Some(recipe))),
        }
    }

    /// The length of the word for each case that the step solves.
    pub(super) fn lengths(&self, aim: Aim) -> Vec<u8> {
        aim.search().map_or_else(|| self.recipes(aim).lengths(), |search| search.lengths())
    }
}

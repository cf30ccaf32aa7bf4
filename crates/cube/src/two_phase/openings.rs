//! The problems that are equivalent to the one given: the cube and its inverse, on each axis.
//!
//! Turns done before a cube is scrambled can as well be done last. So a path may begin with
//! pre-moves, which act on the solved cube, and which end the solution.

use std::collections::HashSet;

use super::mode::Mode;
use super::path::Path;
use super::steps::{self, EFFECTS, Moves, Steps};
use crate::group::bits::members;
use crate::model::alg::Alg;
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// A sweep is shared out among at least so many openings, if two steps give them.
const MANY: usize = 150;

/// The beginning of a path, with the whole cube to which it leads.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub cube: Packed,
    /// Its first steps, or its pre-moves in the order in which they were put in front.
    pub path: Path,
    /// The steps by which the path may grow.
    pub next: Steps,
    pub cost: u8,
    pub equivalent: u8,
}

impl Opening {
    /// The openings with one more step at the end.
    fn followed(self, moves: &Moves) -> impl Iterator<Item = Self> {
        members(self.next).map(move |step| Self {
            cube: self.cube.then(&EFFECTS[step]),
            path: self.path.then(step),
            next: moves.followers[step],
            cost: self.cost + moves.costs[step],
            ..self
        })
    }

    /// The openings with one more pre-move in front, on the way to a cost of `premoves`.
    ///
    /// A pre-move that belongs to the second phase can be left to it, so the foremost does not.
    /// One stands for all its twins, which are told apart later.
    pub(super) fn preceded(self, moves: &Moves, premoves: u8) -> impl Iterator<Item = Self> {
        members(self.next & moves.premoves(premoves - self.cost)).map(move |step| {
            let cost = self.cost + moves.costs[step];
            Self {
                cube: EFFECTS[step].then(&self.cube),
                path: self.path.then(step),
                next: if cost == premoves { moves.phases[0] } else { moves.leaders[step] },
                cost,
                ..self
            }
        })
    }
}

struct Equivalent {
    cube: Packed,
    frame: Symmetry,
    is_inverse: bool,
    /// The symmetries of the tables that carry it to itself, but for the first.
    stabiliser: Vec<Symmetry>,
}

/// Those that repeat another under a symmetry of the tables are left out.
pub(super) struct Equivalents {
    moves: &'static Moves,
    all: Vec<Equivalent>,
}

impl Equivalents {
    pub(super) fn new(cube: &Cubies, mode: Mode) -> Self {
        let (moves, frames) = (mode.moves(), mode.frames());
        let mut all: Vec<Equivalent> = Vec::new();
        for (is_inverse, cube) in [(false, *cube), (true, cube.inverse())] {
            for &frame in &frames {
                let cube = frame.conjugate(&cube);
                let symmetries = members(moves.symmetries).map(Symmetry::from_index);
                let images: Vec<_> = symmetries.map(|by| (by, by.conjugate(&cube))).collect();
                let mut earlier = all.iter().map(|other| other.cube.cubies());
                if !earlier.any(|other| images.iter().any(|(_, image)| *image == other)) {
                    let kept = images[1..].iter().filter(|(_, image)| *image == cube);
                    let stabiliser = kept.map(|&(by, _)| by).collect();
                    all.push(Equivalent {
                        cube: Packed::new(&cube),
                        frame,
                        is_inverse,
                        stabiliser,
                    });
                }
            }
        }
        Self { moves, all }
    }

    /// Whether [`openings`](Self::openings) leaves any out.
    pub(super) fn are_symmetric(&self) -> bool {
        self.all.iter().any(|equivalent| !equivalent.stabiliser.is_empty())
    }

    /// The set of them all, and of those that are the cube itself and not its inverse.
    pub(super) fn sets(&self) -> [u8; 2] {
        let direct = self.all.iter().filter(|it| !it.is_inverse).count();
        [self.all.len(), direct].map(|count| (1 << count) - 1)
    }

    /// The first of them, which is as far from solved as any.
    pub(super) fn first(&self) -> &Packed {
        &self.all[0].cube
    }

    /// The empty path from each of a set.
    pub(super) fn roots(&self, cubes: u8) -> impl Iterator<Item = Opening> {
        let root = |(equivalent, its): (u8, &Equivalent)| Opening {
            cube: its.cube,
            path: Path::default(),
            next: self.moves.phases[0],
            cost: 0,
            equivalent,
        };
        (0..).zip(&self.all).filter(move |(at, _)| cubes >> at & 1 == 1).map(root)
    }

    /// Openings of up to two steps, which share out the paths with pre-moves of this cost. Those
    /// that repeat another under a symmetry of the cube are left out.
    pub(super) fn openings(&self, cubes: u8, premoves: u8) -> Vec<Opening> {
        let (moves, mut openings) = (self.moves, self.roots(cubes).collect::<Vec<_>>());
        for _ in 0..2 {
            if openings.len() >= MANY {
                break;
            }
            for opening in std::mem::take(&mut openings) {
                match premoves {
                    0 => openings.extend(opening.followed(moves)),
                    _ if opening.cost == premoves => openings.push(opening),
                    _ => openings.extend(opening.preceded(moves, premoves)),
                }
            }
        }
        // The equivalents alternate, since any of them may be the easy one.
        if premoves == 0 {
            openings.sort_by_key(|opening| opening.path);
        } else {
            let forwards = |path: Path| path.backwards().fold(Path::default(), Path::then);
            openings.sort_by_cached_key(|opening| forwards(opening.path));
        }
        if self.are_symmetric() {
            self.thin_out(&mut openings, premoves);
        }
        openings
    }

    fn thin_out(&self, openings: &mut Vec<Opening>, premoves: u8) {
        let mut seen = HashSet::new();
        openings.retain_mut(|opening| {
            let stabiliser = &self.all[usize::from(opening.equivalent)].stabiliser;
            if stabiliser.is_empty() {
                return true;
            }
            // A symmetry may exchange opposite faces, and with them their order.
            if let Some(newest) = opening.path.last().filter(|_| opening.cost != premoves) {
                opening.next = self.moves.apart[newest];
            }
            let cube = opening.cube.cubies();
            let least = stabiliser.iter().map(|by| by.conjugate(&cube)).fold(cube, Ord::min);
            seen.insert((opening.equivalent, opening.cost, least))
        });
    }

    /// The solution of the cube itself that steps for one of its equivalents stand for.
    pub(super) fn solution(&self, equivalent: u8, path: impl Iterator<Item = usize>) -> Vec<Turn> {
        let Equivalent { frame, is_inverse, .. } = self.all[usize::from(equivalent)];
        let back = frame.inverse();
        let turns = Alg::merged(path.flat_map(steps::turns).map(|turn| back.turn(turn))).turns();
        if is_inverse { turns.into_iter().rev().map(Turn::inverse).collect() } else { turns }
    }
}

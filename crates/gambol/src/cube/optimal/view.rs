//! A view: what the table knows of a cube with one axis upright, as four numbers.
//!
//! The table holds, for each view, the fewest turns that make it the view of a solved cube. Turns
//! of the upright axis keep a solved view solved, and the search's rules all come from that.

use std::array;
use std::sync::OnceLock;

use super::kernel::{Packed, Planes};
use crate::cube::pieces::Pieces;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

pub(super) const TWISTS: usize = 2187;
pub(super) const LAYERS: usize = 70;
pub(super) const FLIPS: usize = 2048;
/// The symmetries that keep an axis upright.
pub(super) const SYMMETRIES: usize = 16;
/// The ways to choose two of the edges' places.
const PLACE_PAIRS: usize = 66;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(super) struct Corners {
    /// The twists at seven places. The eighth follows from them.
    pub twist: u16,
    /// Which places hold the corners of the D face.
    pub layer: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(super) struct Edges {
    /// The flips at eleven places.
    pub flip: u16,
    /// Which places hold the edges of the middle layer, in as much [`Detail`] as the table has.
    pub slice: u16,
}

impl Edges {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.slice) * FLIPS + usize::from(self.flip)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct View {
    pub corners: Corners,
    pub edges: Edges,
}

/// What a view tells of the middle layer's four edges, which lie on two diagonals when solved.
/// The number is how many times as many views there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Places = 1,
    /// Also which of them share a diagonal.
    Partners = 3,
    /// Also which diagonal that is.
    Diagonals = 6,
}

impl Detail {
    pub(super) const fn slices(self) -> usize {
        495 * self as usize
    }
}

/// Turns planes into views.
#[derive(Debug)]
pub(super) struct Numbering {
    ternary: [u16; 256],
    layers: [u8; 256],
    place_pairs: [u8; 4096],
    slices: Vec<u16>,
}

impl Numbering {
    fn new(detail: Detail) -> Self {
        let sets = |end: u16, size| (0..end).filter(move |set| set.count_ones() == size);
        let mut numbering = Self {
            ternary: array::from_fn(|set| {
                (0..7).map(|at| (set as u16 >> at & 1) * 3_u16.pow(at)).sum()
            }),
            layers: [0; 256],
            place_pairs: [0; 4096],
            slices: vec![0; PLACE_PAIRS * PLACE_PAIRS],
        };
        for (number, set) in sets(256, 4).enumerate() {
            numbering.layers[usize::from(set)] = number as u8;
        }
        for (number, set) in sets(4096, 2).enumerate() {
            numbering.place_pairs[usize::from(set)] = number as u8;
        }
        let pairs: Vec<u16> = sets(4096, 2).collect();
        for (number, places) in sets(4096, 4).enumerate() {
            // In rising order, the other two places of the k-th pair are the k-th from the end.
            for (k, &pair) in pairs.iter().filter(|&&pair| pair & !places == 0).enumerate() {
                let within = match detail {
                    Detail::Places => 0,
                    Detail::Partners => k.min(5 - k),
                    Detail::Diagonals => 2 * k.min(5 - k) + k / 3,
                };
                let at = numbering.slice_at([pair, places ^ pair]);
                numbering.slices[at] = (number * detail as usize + within) as u16;
            }
        }
        numbering
    }

    #[inline(always)]
    fn slice_at(&self, [first, second]: [u16; 2]) -> usize {
        let number = |places: u16| usize::from(self.place_pairs[usize::from(places & 0xfff)]);
        number(first) * PLACE_PAIRS + number(second)
    }

    #[inline(always)]
    pub(super) fn view(&self, planes: Planes) -> View {
        let [once, twice] = planes.twisted;
        View {
            corners: Corners {
                twist: self.ternary[usize::from(once)] + 2 * self.ternary[usize::from(twice)],
                layer: self.layers[usize::from(planes.down)].into(),
            },
            edges: Edges {
                flip: planes.flipped % FLIPS as u16,
                slice: self.slices[self.slice_at(planes.diagonals)],
            },
        }
    }

    pub(super) fn of(&self, pieces: &Pieces) -> View {
        self.view(Packed::new(pieces).planes())
    }
}

/// What the turns and the symmetries do to one of a view's numbers.
#[derive(Debug)]
pub(super) struct Coordinate<Image = u16> {
    pub turned: Vec<[u16; Turn::COUNT]>,
    pub images: Vec<[Image; SYMMETRIES]>,
}

impl<Image> Coordinate<Image> {
    /// Walks the model from the solved cube. `bare` takes from a cube what else could sway `image`.
    fn new(
        count: usize,
        number: impl Fn(&Pieces) -> u16,
        bare: impl Fn(Pieces) -> Pieces,
        image: impl Fn(&Pieces) -> Image,
    ) -> Self {
        let mut examples = vec![None; count];
        let mut turned = vec![[0; Turn::COUNT]; count];
        let mut unexplored = vec![Pieces::SOLVED];
        examples[usize::from(number(&Pieces::SOLVED))] = Some(Pieces::SOLVED);
        while let Some(pieces) = unexplored.pop() {
            turned[usize::from(number(&pieces))] = array::from_fn(|turn| {
                let next = pieces.turn(Turn::from_index(turn));
                let number = number(&next);
                examples[usize::from(number)].get_or_insert_with(|| {
                    unexplored.push(next);
                    bare(next)
                });
                number
            });
        }
        let images = examples.iter().map(|example| {
            let example = example.expect("turns reach every value");
            array::from_fn(|symmetry| image(&Symmetry::from_index(symmetry).pieces(&example)))
        });
        Self { turned, images: images.collect() }
    }
}

/// The views of one [`Detail`].
#[derive(Debug)]
pub(super) struct Views {
    pub numbering: Numbering,
    pub twists: Coordinate,
    pub layers: Coordinate,
    pub flips: Coordinate,
    /// A symmetry that exchanges R-L with F-B also flips edges, and which depends on the slice.
    pub slices: Coordinate<Edges>,
}

impl Views {
    pub(super) fn of(detail: Detail) -> &'static Self {
        static ALL: [OnceLock<Views>; 3] = [const { OnceLock::new() }; 3];
        ALL[detail as usize / 3].get_or_init(|| Self::new(detail))
    }

    fn new(detail: Detail) -> Self {
        let numbering = Numbering::new(detail);
        let twist = |pieces: &Pieces| numbering.of(pieces).corners.twist;
        let layer = |pieces: &Pieces| numbering.of(pieces).corners.layer;
        let edges = |pieces: &Pieces| numbering.of(pieces).edges;
        let flip = |pieces: &Pieces| edges(pieces).flip;
        let only_flips = |pieces: Pieces| Pieces { flips: pieces.flips, ..Pieces::SOLVED };
        let no_flips = |pieces: Pieces| Pieces { flips: [0; 12], ..pieces };
        Self {
            twists: Coordinate::new(TWISTS, twist, |pieces| pieces, twist),
            layers: Coordinate::new(LAYERS, layer, |pieces| pieces, layer),
            flips: Coordinate::new(FLIPS, flip, only_flips, flip),
            slices: Coordinate::new(detail.slices(), |pieces| edges(pieces).slice, no_flips, edges),
            numbering,
        }
    }

    pub(super) fn turn_corners(&self, corners: Corners, turn: Turn) -> Corners {
        Corners {
            twist: self.twists.turned[usize::from(corners.twist)][turn.index()],
            layer: self.layers.turned[usize::from(corners.layer)][turn.index()],
        }
    }

    pub(super) fn turn_edges(&self, edges: Edges, turn: Turn) -> Edges {
        Edges {
            flip: self.flips.turned[usize::from(edges.flip)][turn.index()],
            slice: self.slices.turned[usize::from(edges.slice)][turn.index()],
        }
    }

    pub(super) fn image_of_edges(&self, edges: Edges, symmetry: usize) -> Edges {
        let Edges { flip, slice } = self.slices.images[usize::from(edges.slice)][symmetry];
        Edges { flip: flip ^ self.flips.images[usize::from(edges.flip)][symmetry], slice }
    }
}

//! What the pruning table knows of a cube with one axis upright: a coset, given by four coordinates.
//!
//! The table holds, for each coset, the fewest turns that make it that of a solved cube. Turns of
//! the upright axis keep that one as it is, and the search's rules all come from that.

use std::array;
use std::sync::OnceLock;

use super::kernel::Planes;
use crate::group::move_table::MoveTable;
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

pub(super) const TWISTS: usize = 2187;
pub(super) const LAYERS: usize = 70;
pub(super) const FLIPS: usize = 2048;
/// The ways to choose two of the edges' places.
const PLACE_PAIRS: usize = 66;
const SLICE_ROOM: usize = 256 * (PLACE_PAIRS + 1);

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
pub(super) struct Coset {
    pub corners: Corners,
    pub edges: Edges,
}

/// What a coset tells of the middle layer's four edges, which lie on two diagonals when solved.
/// The number is how many times as many cosets there are.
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

    /// From 0 to 2.
    pub(super) const fn index(self) -> usize {
        self as usize / 3
    }
}

/// Turns planes into cosets.
#[derive(Debug)]
pub(super) struct Numbering {
    ternary: [u16; 256],
    layers: [u8; 256],
    place_pairs: [u8; 4096],
    /// By two pairs of places. It has room for any two bytes, so that no index is checked.
    slices: Box<[u16; SLICE_ROOM]>,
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
            slices: vec![0; SLICE_ROOM].try_into().expect("the length is right"),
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
    pub(super) fn coset(&self, planes: Planes) -> Coset {
        let [once, twice] = planes.twisted;
        Coset {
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

    pub(super) fn of(&self, pieces: &Cubies) -> Coset {
        self.coset(Planes::of(&Packed::new(pieces)))
    }
}

/// What the turns and the symmetries do to one coordinate.
#[derive(Debug)]
pub(super) struct Coordinate<Image = u16> {
    pub turned: Vec<[u16; Turn::COUNT]>,
    pub images: Vec<[Image; Symmetry::UPRIGHT]>,
    /// A cube with each value.
    examples: Vec<Cubies>,
}

impl<Image> Coordinate<Image> {
    /// Walks the model from the solved cube. `bare` takes from a cube what else could sway `image`.
    fn new(
        number: impl Fn(&Cubies) -> u16,
        bare: impl Fn(Cubies) -> Cubies,
        image: impl Fn(&Cubies) -> Image,
    ) -> Self {
        let after = |cube: &Cubies, turn| bare(cube.turn(Turn::from_index(turn)));
        let MoveTable { examples, next } =
            MoveTable::new(Cubies::SOLVED, Turn::COUNT, after, number);
        let images = examples.iter().map(|example| {
            array::from_fn(|symmetry| image(&Symmetry::from_index(symmetry).conjugate(example)))
        });
        let turned = next.as_chunks().0.to_vec();
        Self { turned, images: images.collect(), examples }
    }
}

/// The coordinates of one [`Detail`].
#[derive(Debug)]
pub(super) struct MoveTables {
    pub numbering: Numbering,
    pub twists: Coordinate,
    pub layers: Coordinate,
    pub flips: Coordinate,
    /// A symmetry that exchanges R-L with F-B also flips edges, and which depends on the slice.
    pub slices: Coordinate<Edges>,
    /// The n-th has the value n in each coordinate that goes so far. It need not be solvable.
    pub examples: Vec<Packed>,
}

impl MoveTables {
    pub(super) fn of(detail: Detail) -> &'static Self {
        static ALL: [OnceLock<MoveTables>; 3] = [const { OnceLock::new() }; 3];
        ALL[detail.index()].get_or_init(|| Self::new(detail))
    }

    fn new(detail: Detail) -> Self {
        let numbering = Numbering::new(detail);
        let twist = |pieces: &Cubies| numbering.of(pieces).corners.twist;
        let layer = |pieces: &Cubies| numbering.of(pieces).corners.layer;
        let edges = |pieces: &Cubies| numbering.of(pieces).edges;
        let flip = |pieces: &Cubies| edges(pieces).flip;
        let only_flips = |pieces: Cubies| Cubies { flips: pieces.flips, ..Cubies::SOLVED };
        let no_flips = |pieces: Cubies| Cubies { flips: [0; 12], ..pieces };
        let twists = Coordinate::new(twist, |pieces| pieces, twist);
        let layers = Coordinate::new(layer, |pieces| pieces, layer);
        let flips = Coordinate::new(flip, only_flips, flip);
        let slices = Coordinate::new(|pieces| edges(pieces).slice, no_flips, edges);
        let example = |value: usize| {
            Packed::new(&Cubies {
                twists: twists.examples[value % TWISTS].twists,
                corners: layers.examples[value % LAYERS].corners,
                flips: flips.examples[value % FLIPS].flips,
                edges: slices.examples[value % detail.slices()].edges,
            })
        };
        let examples = (0..TWISTS.max(detail.slices())).map(example).collect();
        Self { numbering, twists, layers, flips, slices, examples }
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

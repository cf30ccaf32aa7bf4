//! From a cube to its cosets, from a coset to its entry, and from an entry to its value.

use std::array;

use gambol_base::store::prefetch_far;

use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;
use crate::optimal::classes::CLASSES;
use crate::optimal::coordinate::{Corners, Coset, Edges, LAYERS, MoveTables};
use crate::optimal::endings::Endings;
use crate::optimal::kernel::{self, Kernel, Motions};
use crate::optimal::packing::LINE_CELLS;
use crate::optimal::size::Size;
use crate::optimal::{ball, packing};

/// A coset that is known to be in range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::optimal) struct Checked(pub(super) Coset);

/// The number of a cell of the table, and in the low two bits a part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::optimal) struct Entry(usize);

/// The classes of a twist's family, in a table of one size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Family {
    /// Its first cell, in lines of a packed table.
    pub(super) first_line: u32,
    /// Where the twist's pattern begins among the members.
    pub(super) pattern: u16,
    /// How many rows it has. Their cells for one value of the edges lie together.
    pub(super) rows: u16,
}

/// Where the cosets are, in a table of one size.
#[derive(Debug)]
pub(in crate::optimal) struct Layout {
    pub size: Size,
    pub motions: Motions,
    pub endings: Endings,
    /// By twist.
    families: Vec<Family>,
    /// The row within the family, and the symmetry.
    members: Vec<[u8; 2]>,
    /// The image of each slice, as an entry of a row in which no flips are dropped.
    slice_images: Vec<[u32; Symmetry::UPRIGHT]>,
    bytes: usize,
}

impl Layout {
    pub(in crate::optimal) fn new(size: Size) -> Self {
        assert!(size.row_cells().is_multiple_of(LINE_CELLS));
        let rows = size.first_rows();
        let family = |&(family, pattern): &(usize, usize)| Family {
            first_line: (rows[family] as u64 * size.row_cells() as u64 / LINE_CELLS as u64) as u32,
            pattern: (pattern * LAYERS) as u16,
            rows: (rows[family + 1] - rows[family]) as u16,
        };
        let members = CLASSES.patterns.iter().flatten();
        let places = size.places();
        let image = |Edges { flip, slice }| places[usize::from(slice)] + 4 * u32::from(flip);
        let slices = &MoveTables::of(size.detail).slices;
        Self {
            size,
            motions: Motions::new(),
            endings: Endings::new(size),
            families: CLASSES.twists.iter().map(family).collect(),
            members: members.map(|at| [at.class / size.merged as u8, at.symmetry]).collect(),
            slice_images: slices.images.iter().map(|images| images.map(image)).collect(),
            bytes: size.bytes(),
        }
    }
}

/// A table, with all that it takes to read it.
#[derive(Clone, Copy)]
pub(in crate::optimal) struct PruningTable<'a> {
    pub layout: &'a Layout,
    pub(super) tables: &'a MoveTables,
    pub(super) twists: &'a [[u16; Turn::COUNT]],
    pub(super) layers: &'a [[u16; Turn::COUNT]],
    pub(super) flips: &'a [[u16; Turn::COUNT]],
    pub(super) slices: &'a [[u16; Turn::COUNT]],
    pub(super) families: &'a [Family],
    pub(super) members: &'a [[u8; 2]],
    pub(super) flip_images: &'a [[u16; Symmetry::UPRIGHT]],
    pub(super) slice_images: &'a [[u32; Symmetry::UPRIGHT]],
    /// Each turn as it looks with each axis upright.
    pub(super) turns: [[u8; 32]; 4],
    dropped: u32,
    is_packed: bool,
    radius: u8,
    ball: &'a [u8],
    pub(super) entries: &'a [u8],
}

impl<'a> PruningTable<'a> {
    pub(in crate::optimal) fn new(layout: &'a Layout, table: &'a [u8]) -> Self {
        assert_eq!(table.len(), layout.bytes);
        let tables = MoveTables::of(layout.size.detail);
        let (ball, entries) = table.split_at(ball::BYTES);
        let upright = |axis: usize, turn: usize| {
            kernel::upright(axis % 3).turn(Turn::from_index(turn % Turn::COUNT)).index() as u8
        };
        Self {
            layout,
            tables,
            twists: &tables.twists.turned,
            layers: &tables.layers.turned,
            flips: &tables.flips.turned,
            slices: &tables.slices.turned,
            families: &layout.families,
            members: &layout.members,
            flip_images: &tables.flips.images,
            slice_images: &layout.slice_images,
            turns: array::from_fn(|axis| array::from_fn(|turn| upright(axis, turn))),
            dropped: layout.size.dropped,
            is_packed: layout.size.parts > 1,
            radius: ball::radius(layout.size.metric),
            ball,
            entries,
        }
    }

    pub(in crate::optimal) fn solved(&self) -> Checked {
        Checked(self.tables.numbering.of(&Cubies::SOLVED))
    }

    /// The coset of a cube as it stands.
    #[inline(always)]
    pub(in crate::optimal) fn coset(&self, kernel: impl Kernel, cube: Packed) -> Checked {
        Checked(self.tables.numbering.coset(kernel.upright_planes(cube)))
    }

    /// The cube's coset on each axis.
    #[inline(always)]
    pub(in crate::optimal) fn cosets(&self, kernel: impl Kernel, cube: &Packed) -> [Checked; 3] {
        let [first, second, third] = kernel.planes(cube, &self.layout.motions);
        let numbering = &self.tables.numbering;
        [
            Checked(numbering.coset(first)),
            Checked(numbering.coset(second)),
            Checked(numbering.coset(third)),
        ]
    }

    /// The coset on an axis after a turn of the cube.
    #[inline(always)]
    pub(in crate::optimal) fn turn(
        &self,
        Checked(coset): Checked,
        axis: usize,
        turn: usize,
    ) -> Checked {
        let turn = usize::from(self.turns[axis % 4][turn % 32]);
        // SAFETY: see the parent module's note.
        let turned = |table: &[[u16; Turn::COUNT]], number: u16| unsafe {
            *table.get_unchecked(usize::from(number)).get_unchecked(turn)
        };
        Checked(Coset {
            corners: Corners {
                twist: turned(self.twists, coset.corners.twist),
                layer: turned(self.layers, coset.corners.layer),
            },
            edges: Edges {
                flip: turned(self.flips, coset.edges.flip),
                slice: turned(self.slices, coset.edges.slice),
            },
        })
    }

    #[inline(always)]
    pub(in crate::optimal) fn entry(&self, Checked(Coset { corners, edges }): Checked) -> Entry {
        self.entry_at(corners.twist, corners.layer, edges.flip, edges.slice)
    }

    #[inline(always)]
    pub(super) fn entry_at(&self, twist: u16, layer: u16, flip: u16, slice: u16) -> Entry {
        // SAFETY: see the parent module's note.
        let (family, row, slice, flip) = unsafe {
            let family = *self.families.get_unchecked(usize::from(twist));
            let member = usize::from(family.pattern) + usize::from(layer);
            let [row, symmetry] = self.members.get_unchecked(member).map(usize::from);
            let flips = self.flip_images.get_unchecked(usize::from(flip));
            let slices = self.slice_images.get_unchecked(usize::from(slice));
            (family, row, *slices.get_unchecked(symmetry), *flips.get_unchecked(symmetry))
        };
        let edges = ((slice / 4) ^ u32::from(flip)) >> self.dropped;
        let cell = family.first_line as usize * LINE_CELLS
            + edges as usize * usize::from(family.rows)
            + row;
        Entry(4 * cell + slice as usize % 4)
    }

    /// Asks the memory for entries, to be read a while later.
    #[inline(always)]
    pub(in crate::optimal) fn request(&self, entries: &[Entry]) {
        for &Entry(entry) in entries {
            // SAFETY: see the parent module's note.
            prefetch_far(unsafe { self.entries.get_unchecked(entry / 16) });
        }
    }

    /// What the entry's pruning value lacks of 3. That value is how far its cosets are above the
    /// base depth: 0 at it or below, and 3 for 3 or more.
    #[inline(always)]
    pub(in crate::optimal) fn nearness(&self, Entry(entry): Entry) -> u32 {
        let (cell, part) = (entry / 4, entry % 4);
        if self.is_packed {
            // SAFETY: see the parent module's note.
            let line = unsafe { self.entries.as_chunks().0.get_unchecked(cell / LINE_CELLS) };
            return packing::nearness(line, cell % LINE_CELLS, part);
        }
        // SAFETY: see the parent module's note.
        let byte = unsafe { *self.entries.get_unchecked(cell / 4) };
        u32::from(byte) >> (cell % 4 * 2) & 3
    }

    /// Whether the ball shows that `left` turns cannot solve the cube.
    #[inline(always)]
    pub(in crate::optimal) fn is_outside_ball(&self, cube: &Packed, left: u8) -> bool {
        left <= self.radius && ball::bound(self.ball, cube) > left
    }
}

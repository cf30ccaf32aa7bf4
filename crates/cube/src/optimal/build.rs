//! Builds a table, one row at a time, in the processor's cache.
//!
//! Cosets near solved are few, so a breadth-first search lists them, class by class. A coset at a
//! greater distance is a short word away from a listed one. So a row needs no other row: it
//! follows each word from its corners, and carries the edges listed there back along the word.
//! The rows of a family are then interleaved.

use std::ops::Range;

use gambol_base::{Control, Stopped, say};
use rayon::prelude::*;

use super::classes::{self, CLASSES};
use super::coordinate::{Edges, FLIPS, LAYERS, MoveTables};
use super::packing::LINE_CELLS;
use super::size::Size;
use super::{ball, packing};
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::cubies::Cubies;
use crate::model::metric::Metric;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// The lists grow about tenfold with each turn, and take up to 180 MiB at this distance.
fn longest_list(size: Size) -> u8 {
    8 + u8::from(size.metric == Metric::Qtm)
}

/// For each class, the edges of its cosets at one distance.
type Lists = Vec<Vec<Edges>>;

/// What a word or a symmetry does to edges.
struct EdgeMap {
    flips: Box<[u16; FLIPS]>,
    /// The slice's image, and the flips that it adds.
    slices: Vec<Edges>,
}

impl EdgeMap {
    fn new(size: Size, map: impl Fn(Edges) -> Edges) -> Self {
        let constant = map(Edges::default()).flip;
        let flip = |flip: usize| map(Edges { flip: flip as u16, slice: 0 }).flip ^ constant;
        let slices = (0..size.detail.slices() as u16).map(|slice| map(Edges { flip: 0, slice }));
        Self { flips: Box::new(std::array::from_fn(flip)), slices: slices.collect() }
    }

    #[inline(always)]
    fn apply(&self, edges: Edges) -> Edges {
        let Edges { flip, slice } = self.slices[usize::from(edges.slice)];
        Edges { flip: flip ^ self.flips[usize::from(edges.flip) % FLIPS], slice }
    }
}

struct Builder {
    size: Size,
    tables: &'static MoveTables,
    /// By length, the words and what undoes them.
    words: Vec<Vec<(Vec<Turn>, EdgeMap)>>,
    /// What undoes each symmetry.
    symmetries: Vec<EdgeMap>,
    /// By distance.
    lists: Vec<Lists>,
}

/// Fills zeroed bytes with the table of a size.
pub(super) fn build(size: Size, bytes: &mut [u8], control: &Control) -> Result<(), Stopped> {
    build_from_lists(size, listed(size), bytes, control)
}

/// Words of two turns cost hardly more than words of one and lists that are ten times as long.
fn listed(size: Size) -> u8 {
    (size.top() - 2).min(longest_list(size))
}

/// About how many bytes the build needs beside the table.
pub(super) fn scratch(size: Size) -> usize {
    let lists = (200 << 20) / 9_usize.pow((longest_list(size) - listed(size)).into());
    lists + LAYERS * size.parts * size.row_cells() / 4
}

/// The table is the same whatever the distance up to which cosets are `listed`.
pub(super) fn build_from_lists(
    size: Size,
    listed: u8,
    bytes: &mut [u8],
    control: &Control,
) -> Result<(), Stopped> {
    let what = say!("cube-building-table", name = size.spec().name);
    control.progress(&what, Some(0.0));
    let (ball, entries) = bytes.split_at_mut(ball::BYTES);
    control.parallel(|| {
        let (builder, ()) =
            rayon::join(|| Builder::new(size, listed, control), || ball::build(ball, size.metric));
        let (builder, row_bytes) = (builder?, size.row_cells() / 4);
        let (first_rows, mut family) = (size.first_rows(), 0);
        let mut plain = vec![0; LAYERS * size.parts * row_bytes];
        while let Some(ends) = first_rows.get(family..).filter(|ends| ends.len() > 1) {
            // As many families as the plain rows have room for.
            let ends = &ends[..ends.partition_point(|&end| end - ends[0] <= LAYERS)];
            let starts = &CLASSES.starts[family..][..ends.len()];
            let rows: Vec<Range<usize>> = starts
                .windows(2)
                .flat_map(|ends| {
                    let starts = (ends[0]..ends[1]).step_by(size.merged);
                    starts.map(|start| start..ends[1].min(start + size.merged))
                })
                .collect();
            let work = plain.par_chunks_mut(size.parts * row_bytes).zip(rows);
            work.try_for_each(|(row, classes)| builder.fill(row, classes, control))?;
            for rows in ends.windows(2) {
                let [first, end] = [0, 1].map(|at| (rows[at] - ends[0]) * size.parts * row_bytes);
                let own = &mut entries[rows[0] * row_bytes..rows[1] * row_bytes];
                interleave(size, &plain[first..end], own);
            }
            family += ends.len() - 1;
            let built = first_rows[family] * row_bytes;
            control.progress(&what, Some(built as f64 / entries.len() as f64));
        }
        Ok(())
    })
}

/// Writes the plain rows of a family so that their cells for one value of the edges lie together.
fn interleave(size: Size, plain: &[u8], family: &mut [u8]) {
    let (width, row_bytes) = (2 * size.parts, size.parts * size.row_cells() / 4);
    let rows = plain.len() / row_bytes;
    // A tile is a line's worth of cells from each row.
    let tiles = family.par_chunks_mut(rows * LINE_CELLS / 4).enumerate();
    tiles.for_each_init(Vec::new, |cells: &mut Vec<u8>, (number, tile)| {
        cells.resize(4 * tile.len(), 0);
        for (row, plain) in plain.chunks(row_bytes).enumerate() {
            let fours = plain[number * size.parts * LINE_CELLS / 4..].chunks_exact(size.parts);
            for (four, cells) in fours.zip(cells.chunks_exact_mut(4 * rows)) {
                let four = four.iter().rev().fold(0, |four, &byte| four << 8 | u32::from(byte));
                for at in 0..4 {
                    cells[at * rows + row] = (four >> (at * width) & ((1 << width) - 1)) as u8;
                }
            }
        }
        if size.parts > 1 {
            return packing::pack(cells, tile);
        }
        for (byte, four) in tile.iter_mut().zip(cells.as_chunks::<4>().0) {
            *byte = four.iter().rev().fold(0, |byte, cell| byte << 2 | cell);
        }
    });
}

impl Builder {
    fn new(size: Size, listed: u8, control: &Control) -> Result<Self, Stopped> {
        let tables = MoveTables::of(size.detail);
        let undone = |word: Vec<Turn>| {
            let back = |edges, turn: &Turn| tables.turn_edges(edges, turn.inverse());
            let map = EdgeMap::new(size, |edges| word.iter().rev().fold(edges, back));
            (word, map)
        };
        let words = (0..=(size.top() - listed).max(1)).map(|length| {
            let words = (0..=length).flat_map(|turns| FACE_SEQUENCES.all(turns));
            let words = words.filter(|word| size.metric.length(word) == u32::from(length));
            words.collect::<Vec<_>>().into_par_iter().map(undone).collect()
        });
        let symmetries = Symmetry::all().take(Symmetry::UPRIGHT).map(|symmetry| {
            EdgeMap::new(size, |edges| tables.image_of_edges(edges, symmetry.inverse().index()))
        });
        let solved = tables.numbering.of(&Cubies::SOLVED);
        let mut first = vec![Vec::new(); classes::COUNT];
        first[CLASSES.of(solved.corners).0].push(solved.edges);
        let (words, symmetries) = (words.collect(), symmetries.collect());
        let mut builder = Self { size, tables, words, symmetries, lists: vec![first] };
        for _ in 0..listed {
            let next = (0..classes::COUNT).into_par_iter().map_init(
                || (vec![0; size.detail.slices() * FLIPS / 64], Vec::new()),
                |(seen, list), class| {
                    control.check().map(|()| builder.next_list(class, seen, list))
                },
            );
            let next = next.collect::<Result<_, _>>()?;
            builder.lists.push(next);
        }
        Ok(builder)
    }

    /// Visits the edges of the cosets of a class from which a word of `length` leads to `lists`.
    #[inline(always)]
    fn reach(&self, class: usize, length: usize, lists: &Lists, mut visit: impl FnMut(Edges)) {
        let start = CLASSES.representatives[class];
        for (word, back) in &self.words[length] {
            let end = word.iter().fold(start, |at, &turn| self.tables.turn_corners(at, turn));
            let (class, symmetry) = CLASSES.of(end);
            let symmetry = &self.symmetries[symmetry];
            for &edges in &lists[class] {
                visit(back.apply(symmetry.apply(edges)));
            }
        }
    }

    /// One step of the breadth-first search. It leaves the set `seen` empty, as it finds it.
    fn next_list(&self, class: usize, seen: &mut [u64], list: &mut Vec<Edges>) -> Vec<Edges> {
        list.clear();
        list.extend(self.lists.iter().rev().take(2).flat_map(|lists| &lists[class]));
        let nearer = list.len();
        let mut is_new = |edges: Edges| {
            let (word, bit) = (&mut seen[edges.index() / 64], 1 << (edges.index() % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        list.retain(|&edges| is_new(edges));
        self.reach(class, 1, &self.lists[self.lists.len() - 1], |edges| {
            if is_new(edges) {
                list.push(edges);
            }
        });
        for edges in &*list {
            seen[edges.index() / 64] = 0;
        }
        list[nearer..].to_vec()
    }

    /// An entry is 3 at the base or below, and 0 above the top. Nearer cosets are written later.
    fn fill(
        &self,
        row: &mut [u8],
        classes: Range<usize>,
        control: &Control,
    ) -> Result<(), Stopped> {
        let (places, Size { parts, dropped, .. }) = (self.size.places(), self.size);
        row.fill(0);
        for distance in (0..=self.size.top()).rev() {
            let nearness = (self.size.top() + 1 - distance).min(3);
            let keep: [u8; 4] = std::array::from_fn(|at| !(3 << (2 * at)));
            let set: [u8; 4] = std::array::from_fn(|at| nearness << (2 * at));
            let listed = usize::from(distance).min(self.lists.len() - 1);
            for class in classes.clone() {
                control.check()?;
                self.reach(class, usize::from(distance) - listed, &self.lists[listed], |edges| {
                    let place = places[usize::from(edges.slice)] as usize;
                    let entry =
                        ((place / 4 + usize::from(edges.flip)) >> dropped) * parts + place % 4;
                    let byte = &mut row[entry / 4];
                    *byte = *byte & keep[entry % 4] | set[entry % 4];
                });
            }
        }
        Ok(())
    }
}

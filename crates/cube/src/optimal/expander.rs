//! Searches below some nodes, on one thread, with both the cube and its inverse.
//!
//! Nodes wait in a queue for each length that is left, and are expanded in batches, whose reads do
//! not depend on each other. The deepest full queue goes first, which keeps all of them short.

use gambol_base::Stopped;

use super::children::{Child, Children, Parent};
use super::endings::{FAR, PruningValues};
use super::kernel::{Kernel, Pair};
use super::path::{self, Path};
use super::pruning::PruningTable;
use super::reader::Reader;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES, Turns};
use crate::model::packed::Packed;
use crate::model::turn::Turn;

/// The nodes that are expanded together.
const BATCH: usize = 256;
/// How many batches pass between looks for a stop.
const PATIENCE: u32 = 8;

/// A cube and what is known of the two ends of its solutions. The search turns the normal cube. The
/// first turn of a solution of its inverse is the last turn, undone, of a solution of its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cubes: Pair,
    pub path: Path,
    /// The turns that may come next, on the normal cube and on the inverse.
    pub turns: [Turns; 2],
    pub values: [PruningValues; 2],
    /// Whether the normal cube descends from the inverse of the root.
    pub inverted: bool,
    /// The name of the node that it descends from, as whoever brought that one chose it.
    pub root: u32,
}

/// A cube, the turns that may come first, and a length of at most one past the table's top.
pub(super) type Root = (Pair, Turns, u8);

pub(super) struct Expander<'a, K> {
    kernel: K,
    table: PruningTable<'a>,
    /// By the length that is left.
    queues: Vec<Vec<Node>>,
    batches: u32,
    /// The batch that is being expanded.
    parents: Vec<Parent>,
    children: Children,
    /// Children that their normal cosets allow, each with the length that is left.
    candidates: Vec<(Node, u8)>,
    /// For each candidate, the two axes whose inverse cosets are new.
    axes: Vec<[u8; 2]>,
    pub reader: Reader,
    /// The turns that solve a root, each with the root's name.
    pub solutions: Vec<(u32, Vec<Turn>)>,
}

impl<'a, K: Kernel> Expander<'a, K> {
    pub(super) fn new(kernel: K, table: &PruningTable<'a>) -> Self {
        Self {
            kernel,
            table: *table,
            queues: vec![Vec::new(); table.layout.endings.turns.len()],
            batches: 0,
            parents: Vec::new(),
            children: Children::default(),
            candidates: Vec::new(),
            axes: Vec::new(),
            reader: Reader::default(),
            solutions: Vec::new(),
        }
    }

    /// Finds every solution of some roots, which are named by the numbers from `first` on. After
    /// `stop`, the solutions are incomplete and the expander must not be used again.
    pub(super) fn search(
        &mut self,
        first: u32,
        roots: &[Root],
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        self.kernel.enable(
            #[inline(always)]
            || self.plant(first, roots),
        );
        self.expand(true, stop)
    }

    /// Reads the roots' inverse cosets on the axes of their turns, and admits those that have a turn left.
    #[inline(always)]
    fn plant(&mut self, first: u32, roots: &[Root]) {
        let (kernel, table) = (self.kernel, self.table);
        let (entries, mut count) = (self.reader.entries(3 * roots.len()), 0);
        let (mut owners, mut values) =
            (vec![(0, 0); entries.len()], Vec::with_capacity(roots.len()));
        for (number, (cubes, turns, _)) in roots.iter().enumerate() {
            let (cosets, axes) = (table.cosets(kernel, &cubes[1]), path::axes_of(*turns));
            let mut far = 0;
            for (axis, coset) in cosets.into_iter().enumerate() {
                (entries[count], owners[count]) =
                    (table.entry(coset), (number as u32, 2 * axis as u8));
                let is_read = axes >> axis & 1;
                count += usize::from(is_read);
                far |= (FAR * is_read) << (2 * axis);
            }
            values.push(far);
        }
        self.reader.work.nodes += roots.len() as u64;
        for hit in self.reader.read(kernel, &table, count) {
            let (number, shift) = owners[hit.index()];
            values[number as usize] ^= (FAR ^ hit.value()) << shift;
        }
        for ((root, &(cubes, turns, left)), values) in (first..).zip(roots).zip(values) {
            let (path, turns, values) = (Path::default(), [turns, ALL_TURNS], [0, values]);
            self.admit(&Node { cubes, path, turns, values, inverted: false, root }, left);
        }
    }

    /// Takes a child that its normal cosets allow. It is searched by the next [`Self::expand`].
    #[inline(always)]
    pub(super) fn adopt(&mut self, parent: &Node, child: Child) {
        let turn = usize::from(child.turn);
        // A turn leaves the inverse coset on its own axis as it was.
        let own = turn / 3 % 3;
        let axes = [u8::from(own == 0), 2 - u8::from(own == 2)];
        let followers = FACE_SEQUENCES.neighbours[usize::from(parent.inverted)][turn];
        let node = Node {
            cubes: self.kernel.turn(&parent.cubes, &self.table.layout.motions.turns[turn]),
            path: parent.path.and(turn, parent.inverted),
            turns: [followers, parent.turns[1]],
            values: [child.values, parent.values[1] | FAR << (2 * axes[0]) | FAR << (2 * axes[1])],
            ..*parent
        };
        self.candidates.push((node, child.left));
        self.axes.push(axes);
    }

    /// Searches until no node is left or, unless it is `to_the_end`, until no queue holds a batch.
    #[inline(never)]
    pub(super) fn expand(
        &mut self,
        to_the_end: bool,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        self.kernel.enable(
            #[inline(always)]
            || loop {
                if self.batches.is_multiple_of(PATIENCE) && stop() {
                    return Err(Stopped);
                }
                self.batches = self.batches.wrapping_add(1);
                self.read_inverses();
                let full = self.queues.iter().position(|queue| queue.len() >= BATCH);
                let highest = || self.queues.iter().rposition(|it| to_the_end && !it.is_empty());
                let Some(left) = full.or_else(highest) else { return Ok(()) };
                self.read_normals(left);
            },
        )
    }

    /// Takes a batch of nodes with `left` to go, and adopts their children.
    #[inline(always)]
    fn read_normals(&mut self, left: usize) {
        let mut queue = std::mem::take(&mut self.queues[left]);
        let mut children = std::mem::take(&mut self.children);
        let rest = queue.len().saturating_sub(BATCH);
        let nodes = &queue[rest..];
        self.parents.clear();
        for node in nodes {
            self.parents.push(Parent {
                cosets: self.table.cosets(self.kernel, &node.cubes[0]),
                turns: node.turns[0],
                endings: path::axes_of(node.turns[1]),
                values: node.values[0],
                left: left as u8,
            });
        }
        for &child in children.of(self.kernel, &self.table, &mut self.reader, &self.parents) {
            self.adopt(&nodes[child.parent as usize], child);
        }
        queue.truncate(rest);
        (self.queues[left], self.children) = (queue, children);
    }

    /// Reads the candidates' new inverse cosets, and admits them.
    #[inline(always)]
    fn read_inverses(&mut self) {
        let (table, mut candidates) = (self.table, std::mem::take(&mut self.candidates));
        let entries = self.reader.entries(2 * candidates.len()).as_chunks_mut().0;
        for (((node, _), axes), entries) in candidates.iter().zip(&self.axes).zip(entries) {
            let cosets = table.cosets(self.kernel, &node.cubes[1]);
            *entries = [
                table.entry(cosets[usize::from(axes[0])]),
                table.entry(cosets[usize::from(axes[1])]),
            ];
        }
        for hit in self.reader.read(self.kernel, &table, 2 * candidates.len()) {
            let axis = self.axes[hit.index() / 2][hit.index() % 2];
            candidates[hit.index() / 2].0.values[1] ^= (FAR ^ hit.value()) << (2 * axis);
        }
        for (node, left) in &candidates {
            self.admit(node, *left);
        }
        candidates.clear();
        self.axes.clear();
        self.candidates = candidates;
    }

    /// Queues a node whose pruning values are read, if they allow it, facing the end with fewer turns.
    #[inline(always)]
    fn admit(&mut self, node: &Node, left: u8) {
        let endings = &self.table.layout.endings;
        let allowed = |side: usize| node.turns[side] & endings.turns(left, node.values[1 - side]);
        let turns = [allowed(0), allowed(1)];
        if left == 0 {
            if node.cubes[0] == Packed::SOLVED {
                self.solutions.push((node.root, node.path.word()));
            }
        } else if turns[0].min(turns[1]) != 0 && !self.table.is_outside_ball(&node.cubes[0], left) {
            let normal = usize::from(turns[1].count_ones() < turns[0].count_ones());
            self.queues[usize::from(left)].push(Node {
                cubes: [node.cubes[normal], node.cubes[1 - normal]],
                turns: [turns[normal], turns[1 - normal]],
                values: [node.values[normal], node.values[1 - normal]],
                inverted: node.inverted ^ (normal == 1),
                ..*node
            });
        }
    }
}

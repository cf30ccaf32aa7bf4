//! Tries the turns of many parents on their normal cosets alone, by move tables.
//!
//! Most children fall at the first read, so the three are made in rounds: the first coset of every
//! child, then the second of those that live, and then the third.

use std::array;
use std::sync::LazyLock;

use super::endings::PruningValues;
use super::kernel::Kernel;
use super::path;
use super::pruning::{Checked, PruningTable};
use super::reader::Reader;
use crate::group::bits::members;
use crate::group::canonical::Turns;

/// What it takes to try the turns of a cube.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Parent {
    pub cosets: [Checked; 3],
    /// The turns that may come next.
    pub turns: Turns,
    /// The axes on which its solutions may end.
    pub endings: u8,
    pub values: PruningValues,
    /// The length of its solutions.
    pub left: u8,
}

/// A parent after a turn, with the pruning values that are read so far.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(super) struct Child {
    pub parent: u32,
    pub turn: u8,
    pub left: u8,
    pub values: PruningValues,
    /// The axes that are still to be read, as [`READING_ORDERS`] has them.
    order: u8,
}

/// By the axes on which a parent's solutions may end and by its values, the order in which to read
/// its children's cosets, so that most are refuted by the first read. Each axis has two bits, from
/// the lowest, and a 3 ends the list.
pub(super) static READING_ORDERS: LazyLock<[[u8; 64]; 8]> = LazyLock::new(|| {
    array::from_fn(|endings| {
        array::from_fn(|values| {
            let mut axes = [0, 1, 2];
            // The only ending must come two turns nearer, which is rarer than any other's one.
            axes.sort_by_key(|&axis| (endings == 1 << axis, values >> (2 * axis) & 3));
            axes.into_iter().fold(3, |order, axis| order << 2 | axis)
        })
    })
});

/// Room for the work, which is kept from one batch to the next.
#[derive(Default)]
pub(super) struct Children(Vec<Child>);

impl Children {
    /// The children that their normal cosets allow. They must be within the table's top.
    #[inline(always)]
    pub(super) fn of(
        &mut self,
        kernel: impl Kernel,
        table: &PruningTable<'_>,
        reader: &mut Reader,
        parents: &[Parent],
    ) -> &[Child] {
        let (table, orders) = (*table, &*READING_ORDERS);
        let doubles = path::doubles(table.layout.size.metric);
        let mut count = parents.iter().map(|parent| parent.turns.count_ones() as usize).sum();
        if self.0.len() < count {
            self.0.resize(count, Child::default());
        }
        reader.work.nodes += count as u64;
        let children = &mut self.0[..];
        let mut slots = children.iter_mut().zip(reader.entries(count));
        for (parent, number) in parents.iter().zip(0..) {
            let order = orders[usize::from(parent.endings & 7)][usize::from(parent.values & 63)];
            let axis = usize::from(order & 3);
            let coset = parent.cosets[axis];
            for (turn, (child, entry)) in members(parent.turns).zip(&mut slots) {
                let left = parent.left - 1 - (doubles >> turn & 1) as u8;
                *child = Child { parent: number, turn: turn as u8, left, values: 0, order };
                *entry = table.entry(table.turn(coset, axis, turn));
            }
        }
        let endings = &table.layout.endings.axes[..];
        for round in 1..=3 {
            let mut living = 0;
            for hit in reader.read(kernel, &table, count) {
                let mut child = children[hit.index()];
                child.values |= hit.value() << (2 * (child.order & 3));
                child.order >>= 2;
                // Whether a child lives cannot be predicted, so it is counted and not branched on.
                let open = endings[usize::from(child.left)][usize::from(child.values & 63)];
                children[living] = child;
                living += usize::from(open & parents[child.parent as usize].endings != 0);
            }
            count = living;
            let next = if round < 3 { count } else { 0 };
            for (child, entry) in children.iter().zip(reader.entries(next)) {
                let axis = usize::from(child.order & 3);
                let coset = parents[child.parent as usize].cosets[axis];
                *entry = table.entry(table.turn(coset, axis, child.turn.into()));
            }
        }
        &children[..count]
    }
}

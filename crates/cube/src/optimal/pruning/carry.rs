//! What one cube, coming after another, makes of each coordinate of that one's coset.

use super::table::{Checked, Entry, PruningTable};
use crate::model::packed::Packed;
use crate::optimal::coordinate::{Coset, MoveTables};
use crate::optimal::kernel::Kernel;

#[derive(Debug, Default)]
pub(in crate::optimal) struct Carry {
    pub(super) twists: Vec<u16>,
    pub(super) layers: Vec<u16>,
    pub(super) flips: Vec<u16>,
    pub(super) slices: Vec<u16>,
}

impl Carry {
    pub(in crate::optimal) fn set(
        &mut self,
        kernel: impl Kernel,
        table: &PruningTable<'_>,
        cube: &Packed,
    ) {
        let MoveTables { numbering, examples, .. } = table.tables;
        let Self { twists, layers, flips, slices } = self;
        let [twists, layers, flips, slices] = [twists, layers, flips, slices].map(|images| {
            images.resize(examples.len(), 0);
            &mut images[..]
        });
        kernel.enable(
            #[inline(always)]
            || {
                for (at, &example) in examples.iter().enumerate() {
                    let planes = kernel.upright_planes(kernel.then(example, *cube));
                    let Coset { corners, edges } = numbering.coset(planes);
                    (twists[at], layers[at]) = (corners.twist, corners.layer);
                    (flips[at], slices[at]) = (edges.flip, edges.slice);
                }
            },
        );
    }

    /// The entries of some cosets, once the cube has come after them.
    #[inline(never)]
    pub(in crate::optimal) fn entries(
        &self,
        table: &PruningTable<'_>,
        cosets: &[Checked],
        entries: &mut [Entry],
    ) {
        assert_eq!(self.twists.len(), table.tables.examples.len());
        // SAFETY: see the parent module's note. There is an example for every value of every coordinate.
        let image =
            |images: &[u16], value: u16| unsafe { *images.get_unchecked(usize::from(value)) };
        let (table, Self { twists, layers, flips, slices }) = (*table, self);
        for (Checked(Coset { corners, edges }), entry) in cosets.iter().zip(entries) {
            *entry = table.entry_at(
                image(twists, corners.twist),
                image(layers, corners.layer),
                image(flips, edges.flip),
                image(slices, edges.slice),
            );
        }
    }
}

//! What a graphics card needs, to find and read entries as the processor does.

use bytemuck::cast_slice;

use super::carry::Carry;
use super::table::{Checked, Family, PruningTable};
use crate::optimal::coordinate::Coset;

impl Checked {
    pub(in crate::optimal) fn words(self) -> [u32; 2] {
        let Coset { corners, edges } = self.0;
        [[corners.twist, corners.layer], [edges.flip, edges.slice]]
            .map(|[low, high]| u32::from(high) << 16 | u32::from(low))
    }
}

impl Carry {
    pub(in crate::optimal) fn words(&self) -> impl Iterator<Item = [u32; 2]> {
        let corners = self.twists.iter().zip(&self.layers);
        let edges = self.flips.iter().zip(&self.slices);
        let word = |(&low, &high): (&u16, &u16)| u32::from(high) << 16 | u32::from(low);
        corners.zip(edges).map(move |(corners, edges)| [word(corners), word(edges)])
    }
}

impl PruningTable<'_> {
    pub(in crate::optimal) fn carry_length(&self) -> usize {
        self.tables.examples.len()
    }

    pub(in crate::optimal) fn entries(&self) -> &[u8] {
        self.entries
    }

    /// By the names that the shaders have for them.
    pub(in crate::optimal) fn lookups(&self) -> [(&'static str, Vec<u8>); 9] {
        let family =
            |it: &Family| [it.first_line, u32::from(it.rows) << 16 | u32::from(it.pattern)];
        let families: Vec<u32> = self.families.iter().flat_map(family).collect();
        [
            ("TWISTS", cast_slice(self.twists.as_flattened())),
            ("LAYERS", cast_slice(self.layers.as_flattened())),
            ("FLIPS", cast_slice(self.flips.as_flattened())),
            ("SLICES", cast_slice(self.slices.as_flattened())),
            ("FAMILIES", cast_slice(&families)),
            ("MEMBERS", self.members.as_flattened()),
            ("FLIP_IMAGES", cast_slice(self.flip_images.as_flattened())),
            ("SLICE_IMAGES", cast_slice(self.slice_images.as_flattened())),
            ("UPRIGHT_TURNS", self.turns.as_flattened()),
        ]
        .map(|(name, bytes)| (name, bytes.to_vec()))
    }
}

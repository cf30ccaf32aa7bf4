//! A position whose words are wanted, length after length.

use std::sync::Arc;

use super::family::Family;
use super::look::{View, packed};
use super::words::Page;
use crate::finder::puzzle::{SYMMETRIES, Symmetries};
use crate::group::bits::members;
use crate::group::permutation::Permutation;
use crate::model::packed::Packed;

pub(in crate::finder) struct Query {
    pub(super) position: Permutation,
    pub(super) start: Packed,
    /// Those that it is a member of, the smallest first.
    pub(super) families: Vec<Arc<Family>>,
    /// For some symmetries, the keys of its images.
    keys: (Symmetries, Vec<u32>),
    /// The page that has its next words.
    pub(super) page: Option<Arc<Page>>,
}

impl Query {
    pub(super) fn new(position: &Permutation, families: &[Arc<Family>]) -> Self {
        let start = packed(position);
        let families = families.iter().filter(|family| family.has(&start)).cloned().collect();
        Self { position: *position, start, families, keys: (0, Vec::new()), page: None }
    }

    pub(in crate::finder) fn is_member(&self) -> bool {
        !self.families.is_empty()
    }

    pub(in crate::finder) fn is_ready(&self, length: u8) -> bool {
        self.page.as_ref().is_some_and(|page| page.length == length)
    }

    pub(super) fn keys(&mut self, goal: &View, symmetries: Symmetries) -> &[u32] {
        if self.keys.0 != symmetries {
            let key = |it: usize| goal.key(&packed(&self.position.conjugate(&SYMMETRIES[it])));
            self.keys = (symmetries, members(symmetries).map(key).collect());
        }
        &self.keys.1
    }
}

//! What the die rolls on.

use std::sync::Arc;

use gambol_base::Error;

use crate::{Map, Size, Square};

/// A board, with the walls and weights of its map if it has one. Clones share the map.
#[derive(Clone, Debug)]
pub struct Floor {
    pub(super) size: Size,
    pub(super) map: Option<Arc<Map>>,
    /// The greatest weight.
    pub(super) heaviest: u32,
}

impl Floor {
    /// A plain rectangle, with sides from 1 to 10⁹.
    pub fn new(size: Size) -> Result<Self, Error> {
        Ok(Self { size: size.checked()?, map: None, heaviest: 1 })
    }

    /// The walls and weights of a map.
    pub fn of_map(map: Map) -> Self {
        let weights = map.cells().iter().map(|&cell| if cell == Map::BLOCKED { 0 } else { cell });
        Self { size: map.size(), heaviest: weights.max().unwrap_or(0), map: Some(Arc::new(map)) }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its map, if it has one.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    /// The part of the floor that has this size, and its first square at `origin`.
    pub(super) fn cropped(&self, origin: Square, size: Size) -> Self {
        let map = self.map.as_ref().map(|map| Arc::new(map.cropped(origin, size)));
        Self { size, map, heaviest: self.heaviest }
    }

    /// The most squares that no walls part from each other, as indices in order.
    pub(super) fn largest_room(&self) -> Vec<usize> {
        let mut closed: Vec<bool> =
            self.size.squares().map(|at| self.weight(at).is_none()).collect();
        let mut largest = Vec::new();
        for first in 0..closed.len() {
            if std::mem::replace(&mut closed[first], true) {
                continue;
            }
            let (mut room, mut done) = (vec![first], 0);
            while let Some(&index) = room.get(done) {
                let steps = [(1, 0), (0, 1), (-1, 0), (0, -1)];
                let beside = steps.map(|step| self.size.square_at(index).moved(step));
                let beside = beside.into_iter().filter(|&at| self.size.contains(at));
                let beside = beside.map(|at| self.size.index(at));
                room.extend(beside.filter(|&at| !std::mem::replace(&mut closed[at], true)));
                done += 1;
            }
            if room.len() > largest.len() {
                largest = room;
            }
        }
        largest.sort_unstable();
        largest
    }

    /// The weight of a square that is on the board and is no wall.
    #[inline]
    pub fn weight(&self, square: Square) -> Option<u32> {
        match &self.map {
            Some(map) => map.weight(square),
            None => self.size.contains(square).then_some(1),
        }
    }
}

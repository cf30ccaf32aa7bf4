//! The search's priority queue: a ring of buckets by cost, each sorted when its turn comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use crate::roll::die::State;

/// A state with its cost and rolls, ordered by cost, then rolls, then state from the highest.
///
/// The last makes a state's parent the first of its best neighbours in the order of `Direction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(u128);

impl Label {
    pub(super) fn new(cost: u64, rolls: u32, state: State) -> Self {
        Self(u128::from(cost) << 64 | u128::from(rolls) << 32 | u128::from(!state.0))
    }

    pub(super) fn cost(self) -> u64 {
        (self.0 >> 64) as u64
    }

    pub(super) fn rolls(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub(super) fn state(self) -> State {
        State(!(self.0 as u32))
    }
}

/// A bucket that held more than this gives its memory back, or the ring would keep its peak
/// in every bucket.
const KEPT_CAPACITY: usize = 64;

/// A label that is pushed costs no less than the last that was popped, and at most `dearest` more.
pub(super) struct Queue {
    /// Bucket `n` holds the costs with `cost >> shift == n`, at `n` modulo the ring's length.
    ring: Vec<Vec<Label>>,
    shift: u32,
    /// The labels in the ring.
    waiting: usize,
    /// The bucket whose turn it is, and its labels from `next` on.
    open: u64,
    sorted: Vec<Label>,
    next: usize,
    /// The labels that came for the open bucket after it was sorted.
    late: BinaryHeap<Reverse<Label>>,
}

impl Queue {
    /// `buckets` is about the most that the ring will have.
    pub(super) fn new(dearest: u64, buckets: u64) -> Self {
        let shift = u64::BITS - (dearest / buckets).leading_zeros();
        let length = ((dearest >> shift) as usize + 2).next_power_of_two();
        Self {
            ring: vec![Vec::new(); length],
            shift,
            waiting: 0,
            open: 0,
            sorted: Vec::new(),
            next: 0,
            late: BinaryHeap::new(),
        }
    }

    fn bucket(&mut self, number: u64) -> &mut Vec<Label> {
        let mask = self.ring.len() - 1;
        &mut self.ring[number as usize & mask]
    }

    #[inline]
    pub(super) fn push(&mut self, label: Label) {
        let number = label.cost() >> self.shift;
        if number == self.open {
            self.late.push(Reverse(label));
        } else {
            self.bucket(number).push(label);
            self.waiting += 1;
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Label> {
        loop {
            let sorted = self.sorted.get(self.next).copied();
            if let Some(&Reverse(late)) = self.late.peek()
                && sorted.is_none_or(|sorted| late < sorted)
            {
                self.late.pop();
                return Some(late);
            }
            if sorted.is_some() {
                self.next += 1;
                return sorted;
            }
            if self.waiting == 0 {
                return None;
            }
            self.open_next();
        }
    }

    fn open_next(&mut self) {
        while self.bucket(self.open).is_empty() {
            self.open += 1;
        }
        let mut spare = mem::take(&mut self.sorted);
        spare.clear();
        if spare.capacity() > KEPT_CAPACITY {
            spare = Vec::new();
        }
        self.sorted = mem::replace(self.bucket(self.open), spare);
        self.sorted.sort_unstable();
        self.waiting -= self.sorted.len();
        self.next = 0;
    }
}

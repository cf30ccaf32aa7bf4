//! All the halves of words, from one end to the middle, as pairs from two short lists.
//!
//! An *outer* string starts at an end of the word, and an *inner* one goes on to the middle.
//! The outer ones are grouped by where they leave the pivots. So for any bucket, each inner string
//! names the one group that it carries there, and no other half is ever made.

use std::ops::Range;

use gambol_base::store::{prefetch, roomy};

use super::letters::{Direction, Letters};
use super::look::{View, settled};
use super::pivots::{self, Origin, Pivot};
use crate::finder::puzzle::Symmetries;
use crate::group::bits::members;
use crate::model::packed::Packed;
use crate::optimal::kernel::Kernel;

/// About what a string takes while the lists are made, beside its letters.
pub(super) const STRING_BYTES: f64 = 44.0;
/// How many spans ahead their looks are asked for.
const AHEAD: usize = 3;
const BATCH: usize = 128;

/// Outer strings that stand together, and an inner one that may follow them.
#[derive(Clone)]
pub(super) struct Span {
    pub(super) outer: Range<u32>,
    inner: u32,
}

/// A half, by the number of its outer string and, in the upper bits, that of its inner one.
pub(super) type Name = u64;

/// Each step is taken for a whole batch in a short loop, in which the processor overlaps the waits.
pub(super) struct Batch {
    pub(super) looks: [Packed; BATCH],
    pub(super) names: [Name; BATCH],
    pub(super) tips: [Tip; BATCH],
    pub(super) hashes: [u64; BATCH],
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            looks: [Packed::SOLVED; BATCH],
            names: [0; BATCH],
            tips: [Tip::default(); BATCH],
            hashes: [0; BATCH],
        }
    }
}

/// What [`Reading`](super::letters::Reading) says of the letter at the middle.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Tip {
    pub(super) class: u16,
    pub(super) faces: u16,
}

pub(super) struct Half<'a> {
    direction: &'a Direction,
    /// The lengths of the outer and the inner strings.
    lengths: [usize; 2],
    /// The letters of the outer strings and of the inner ones.
    letters: [Vec<u8>; 2],
    looks: Vec<Packed>,
    /// Where the outer strings of each bucket and kind begin.
    groups: Vec<u32>,
    effects: Vec<Packed>,
    tips: Vec<Tip>,
}

/// A walk through all the strings of one length.
struct Walk<'a, F> {
    alphabet: &'a Letters,
    direction: &'a Direction,
    length: usize,
    letters: Vec<u8>,
    visit: F,
}

/// The moves about one axis that a string ends with, a bit for each, and the symmetries that keep
/// all before them.
#[derive(Clone, Copy)]
struct Tie {
    run: u64,
    symmetries: Symmetries,
}

impl<F: FnMut(&[u8], Packed)> Walk<'_, F> {
    /// Of the words that some symmetries carry to each other, it is enough to begin the least.
    fn go(&mut self, next: &[u8], effect: Packed, tie: Tie) {
        let last = self.letters.last().map(|&last| self.alphabet.all[usize::from(last)]);
        if self.letters.len() == self.length {
            return (self.visit)(&self.letters, effect);
        }
        let ended = self.ended(tie);
        for &number in next {
            let letter = self.alphabet.all[usize::from(number)];
            let goes_on = last.is_none_or(|last| last.axis == letter.axis);
            let Some(tie) = (if goes_on { Some(tie) } else { ended }) else { continue };
            let reading = &self.direction.letters[usize::from(number)];
            let next = &self.direction.followers[usize::from(reading.kind)];
            self.letters.push(number);
            self.go(
                next,
                effect.then(&reading.effect),
                Tie { run: tie.run | 1 << letter.step, ..tie },
            );
            self.letters.pop();
        }
    }

    /// The tie once the run is over, unless a symmetry makes the run a lesser one.
    fn ended(&self, Tie { run, mut symmetries }: Tie) -> Option<Tie> {
        for symmetry in members(symmetries & !1) {
            let image: u64 =
                members(run).map(|step| 1 << self.alphabet.images[symmetry][step]).sum();
            (image >= run).then_some(())?;
            symmetries &= !(u64::from(image > run) << symmetry);
        }
        Some(Tie { run: 0, symmetries })
    }
}

/// Visits each string of a length that begins with one of `first`, with `from` and its effect.
pub(super) fn walk(
    (alphabet, direction): (&Letters, &Direction),
    first: &[u8],
    length: usize,
    (from, symmetries): (Packed, Symmetries),
    visit: impl FnMut(&[u8], Packed),
) {
    let mut walk = Walk { alphabet, direction, length, letters: Vec::new(), visit };
    walk.go(first, from, Tie { run: 0, symmetries });
}

impl<'a> Half<'a> {
    /// The inner length is at least one.
    pub(super) fn new(
        language @ (_, direction): (&Letters, &'a Direction),
        (view, pivots): (&View, &[Pivot]),
        start: (Packed, Symmetries),
        lengths @ [outer, inner]: [usize; 2],
    ) -> Self {
        let (kinds, first) = (direction.followers.len(), &direction.followers[0]);
        // Walking twice is quicker than sorting, and needs no second list.
        let mut groups = vec![0_u32; pivots::buckets(pivots) * kinds + 2];
        let mut homes = Vec::new();
        walk(language, first, outer, start, |letters, effect| {
            let kind = letters.last().map_or(0, |&it| direction.letters[usize::from(it)].kind);
            let bucket = pivots::bucket(pivots, &view.look(&effect));
            let group = bucket.expect("the moves solve it") * kinds + usize::from(kind);
            homes.push(group as u32);
            groups[group + 2] += 1;
        });
        (1..groups.len()).for_each(|at| groups[at] += groups[at - 1]);
        for home in &mut homes {
            let next = &mut groups[*home as usize + 1];
            (*home, *next) = (*next, *next + 1);
        }
        let (mut looks, mut outer_letters) = (roomy(homes.len()), vec![0; homes.len() * outer]);
        looks.resize(homes.len(), Packed::SOLVED);
        let mut homes = homes.into_iter();
        walk(language, first, outer, start, |letters, effect| {
            let at = homes.next().unwrap_or_default() as usize;
            looks[at] = view.look(&effect);
            outer_letters[at * outer..][..outer].copy_from_slice(letters);
        });
        let (mut effects, mut tips, mut inner_letters) = (Vec::new(), Vec::new(), Vec::new());
        let any: Vec<u8> = (0..direction.letters.len() as u8).collect();
        walk(language, &any, inner, (Packed::SOLVED, 1), |letters, effect| {
            let last = &direction.letters[usize::from(letters[inner - 1])];
            effects.push(effect);
            tips.push(Tip { class: last.class as u16, faces: last.faces });
            inner_letters.extend_from_slice(letters);
        });
        let letters = [outer_letters, inner_letters];
        Self { direction, lengths, letters, looks, groups, effects, tips }
    }

    /// Lists the halves of a bucket, and gives their number.
    pub(super) fn spans(&self, origins: &[Origin], spans: &mut Vec<Span>) -> usize {
        spans.clear();
        let (kinds, mut count) = (self.direction.followers.len(), 0);
        let firsts = self.letters[1].iter().step_by(self.lengths[1]);
        for (inner, (effect, &first)) in (0..).zip(self.effects.iter().zip(firsts)) {
            let groups = &self.groups[pivots::origin(origins, effect) * kinds..];
            for kinds in &self.direction.letters[usize::from(first)].follows {
                let outer = groups[usize::from(kinds.start)]..groups[usize::from(kinds.end)];
                if !outer.is_empty() {
                    count += outer.len();
                    spans.push(Span { outer, inner });
                }
            }
        }
        count
    }

    /// Makes the halves of some spans, and hands them over a batch at a time.
    #[inline(always)]
    pub(super) fn each(
        &self,
        kernel: impl Kernel,
        spans: &[Span],
        batch: &mut Batch,
        mut visit: impl FnMut(&mut Batch, usize),
    ) {
        let mut filled = 0;
        for (at, Span { outer, inner }) in spans.iter().enumerate() {
            if let Some(ahead) = spans.get(at + AHEAD) {
                let looks = &self.looks[ahead.outer.start as usize..];
                (0..12).filter_map(|line| looks.get(2 * line)).for_each(prefetch);
            }
            let (effect, tip) = (self.effects[*inner as usize], self.tips[*inner as usize]);
            let mut next = outer.start;
            while next < outer.end {
                let count = (BATCH - filled).min((outer.end - next) as usize);
                let (looks, first) = (
                    &self.looks[next as usize..][..count],
                    u64::from(*inner) << 32 | u64::from(next),
                );
                let Batch { looks: made, names, tips, .. } = batch;
                let (made, names, tips) = (
                    &mut made[filled..][..count],
                    &mut names[filled..][..count],
                    &mut tips[filled..][..count],
                );
                for at in 0..count {
                    made[at] = settled(kernel.then(looks[at], effect));
                    (names[at], tips[at]) = (first + at as u64, tip);
                }
                (next, filled) = (next + count as u32, filled + count);
                if filled == BATCH {
                    visit(batch, std::mem::take(&mut filled));
                }
            }
        }
        visit(batch, filled);
    }

    #[inline(always)]
    pub(super) fn tip(&self, name: Name) -> Tip {
        self.tips[(name >> 32) as usize]
    }

    /// Its outer and its inner string.
    pub(super) fn letters(&self, name: Name) -> [&[u8]; 2] {
        [0, 1].map(|part| {
            let at = (name >> (32 * part)) as u32 as usize;
            &self.letters[part][at * self.lengths[part]..][..self.lengths[part]]
        })
    }
}

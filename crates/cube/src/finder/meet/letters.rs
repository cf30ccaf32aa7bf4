//! Words as strings of letters that cost one each, so that a word can be cut at any length.
//!
//! A move that costs more than one is as many letters, of which the first has all of its effect.

use std::ops::Range;

use super::look::packed;
use crate::finder::puzzle::{MAX_MOVES, SYMMETRIES, Symmetries};
use crate::group::MoveSet;
use crate::group::canonical::CanonicalSequences;
use crate::group::permutation::Permutation;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;

/// The class of the letters that go on with a move. The others have that of their layers.
const WITHIN: u32 = 15;
/// Longer words are not counted, and never searched.
const LONGEST: usize = 100;
const NO_RUN: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub(super) step: u8,
    pub(super) axis: u8,
    /// How many letters of its move come before it, and how many after.
    before: u8,
    after: u8,
}

/// A letter as it is read in one direction.
pub(super) struct Reading {
    pub(super) effect: Packed,
    /// Letters of one kind may be followed by the same letters.
    pub(super) kind: u8,
    /// The kinds that it may follow.
    pub(super) follows: Vec<Range<u8>>,
    /// Its class at the middle of a word, and a bit for each class that it may face there.
    pub(super) class: u32,
    pub(super) faces: u16,
}

/// Words as they are read from the first letter on, or undone from the last.
pub(super) struct Direction {
    pub(super) letters: Vec<Reading>,
    /// The letters that may follow each kind. Kind 0 is that of the empty word.
    pub(super) followers: Vec<Vec<u8>>,
    /// The number of strings of each length that a word can begin with.
    pub(super) counts: Vec<f64>,
}

pub(super) struct Letters {
    pub(super) all: Vec<Letter>,
    pub(super) forward: Direction,
    pub(super) backward: Direction,
    /// Those that keep the moves, and for each the image of each move.
    pub(super) symmetries: Symmetries,
    pub(super) images: [[u8; MAX_MOVES]; Symmetry::COUNT],
    /// For each move, its axis and its inverse.
    axes: Vec<u8>,
    undoings: Vec<Packed>,
    /// The automaton of canonical sequences, by run and move.
    runs: Vec<[u16; MAX_MOVES]>,
}

impl Direction {
    /// `may_follow` takes `None` for the empty word.
    fn new(
        effects: Vec<Packed>,
        classes: &[u32],
        may_follow: impl Fn(Option<usize>, usize) -> bool,
    ) -> Self {
        let all = 0..effects.len();
        let after = |last| -> Vec<u8> {
            all.clone().filter(|&next| may_follow(last, next)).map(|next| next as u8).collect()
        };
        let (mut followers, mut kinds) = (vec![after(None)], Vec::new());
        for own in all.clone().map(Some).map(after) {
            let kind = followers.iter().position(|known| *known == own);
            kinds.push(kind.unwrap_or(followers.len()));
            followers.extend(kind.is_none().then_some(own));
        }
        let reading = |(letter, effect): (usize, Packed)| {
            let mut follows = Vec::<Range<u8>>::new();
            for (kind, _) in (0..).zip(&followers).filter(|it| it.1.contains(&(letter as u8))) {
                match follows.last_mut() {
                    Some(last) if last.end == kind => last.end += 1,
                    _ => follows.push(kind..kind + 1),
                }
            }
            let others = followers[kinds[letter]].iter();
            let faces = others.fold(0, |faces, &next| faces | 1 << classes[usize::from(next)]);
            Reading { effect, kind: kinds[letter] as u8, follows, class: classes[letter], faces }
        };
        let letters = effects.into_iter().enumerate().map(reading).collect();
        let (mut by_kind, mut counts) = (vec![0.0; followers.len()], Vec::new());
        by_kind[0] = 1.0;
        while counts.len() <= LONGEST {
            counts.push(by_kind.iter().sum::<f64>());
            let mut longer = vec![0.0; followers.len()];
            for (count, next) in by_kind.iter().zip(&followers) {
                for &next in next {
                    longer[kinds[usize::from(next)]] += count;
                }
            }
            by_kind = longer;
        }
        Self { letters, followers, counts }
    }

    pub(super) fn count(&self, length: usize) -> f64 {
        self.counts.get(length).copied().unwrap_or(f64::INFINITY)
    }
}

impl Letters {
    pub(super) fn new(set: &MoveSet) -> Self {
        let (moves, sequences) = (set.moves(), CanonicalSequences::new(set));
        let effects: Vec<Permutation> = moves.iter().copied().map(Permutation::of_move).collect();
        let mut runs = vec![[NO_RUN; MAX_MOVES]];
        let mut run = 0;
        while run < runs.len() {
            for next in sequences.after(run as u16) {
                runs[run][usize::from(next.step)] = next.run;
                runs.resize(runs.len().max(usize::from(next.run) + 1), [NO_RUN; MAX_MOVES]);
            }
            run += 1;
        }
        // The letters that end a move come first and those that begin one last, each in the order
        // of the moves. So what a letter may follow is few ranges of kinds.
        let mut letters = Vec::new();
        for (step, &own) in (0..).zip(moves) {
            let (cost, axis) = (set.metric().cost(own) as u8, own.axis() as u8);
            letters.extend((0..cost).map(|at| Letter {
                step,
                axis,
                before: at,
                after: cost - 1 - at,
            }));
        }
        letters.sort_by_key(|letter| (letter.before + letter.after, letter.after));
        let is_pair = |one: Letter, next: Letter| {
            if one.after > 0 || next.before > 0 {
                return one.step == next.step && one.before + 1 == next.before;
            }
            let run = runs[0][usize::from(one.step)];
            run != NO_RUN && runs[usize::from(run)][usize::from(next.step)] != NO_RUN
        };
        let generators = set.generators();
        let class = |letter: &Letter, is_within: bool| {
            let layers = moves[usize::from(letter.step)].layers;
            let own = generators.iter().take_while(|it| it.layers != layers).count() as u32;
            if is_within { WITHIN } else { own }
        };
        let effect = |letter: &Letter| match letter.before {
            0 => packed(&effects[usize::from(letter.step)]),
            _ => Packed::SOLVED,
        };
        let [mut forward, mut backward] = [false, true].map(|is_backward| {
            let turned = |it: &Letter| if is_backward { effect(it).inverse() } else { effect(it) };
            let behind = |it: &Letter| if is_backward { it.after } else { it.before };
            let classes: Vec<u32> = letters.iter().map(|it| class(it, behind(it) > 0)).collect();
            Direction::new(letters.iter().map(turned).collect(), &classes, |last, next| {
                match (last.map(|last| letters[last]), letters[next]) {
                    (None, next) => behind(&next) == 0,
                    (Some(last), next) if is_backward => is_pair(next, last),
                    (Some(last), next) => is_pair(last, next),
                }
            })
        });
        // A letter at the middle is faced by the other direction, which sees its other end.
        for (one, other) in forward.letters.iter_mut().zip(&mut backward.letters) {
            std::mem::swap(&mut one.class, &mut other.class);
        }
        let (mut symmetries, mut images) = (0, [[0; MAX_MOVES]; Symmetry::COUNT]);
        for (index, symmetry) in SYMMETRIES.iter().enumerate() {
            let image = |effect: &Permutation| {
                let image = effect.conjugate(symmetry);
                Some(effects.iter().position(|&own| own == image)? as u8)
            };
            if let Some(image) = effects.iter().map(image).collect::<Option<Vec<u8>>>() {
                symmetries |= 1 << index;
                images[index][..image.len()].copy_from_slice(&image);
            }
        }
        let axes = moves.iter().map(|step| step.axis() as u8).collect();
        let undoings = effects.iter().map(|effect| packed(&effect.inverse())).collect();
        Self { all: letters, forward, backward, symmetries, images, axes, undoings, runs }
    }

    /// Reads the moves of some letters into `word`, and gives the position that they solve, if
    /// they are a whole canonical word.
    pub(super) fn read(&self, letters: &[u8], word: &mut Vec<u8>) -> Option<Packed> {
        word.clear();
        let (mut run, mut undone, mut last) = (0, Packed::SOLVED, None::<Letter>);
        for &number in letters {
            let letter = self.all[usize::from(number)];
            if let Some(last) = last.filter(|last| last.after > 0) {
                (last.step == letter.step && last.before + 1 == letter.before).then_some(())?;
            } else {
                run = self.runs[usize::from(run)][usize::from(letter.step)];
                (run != NO_RUN && letter.before == 0).then_some(())?;
                undone = self.undoings[usize::from(letter.step)].then(&undone);
                word.push(letter.step);
            }
            last = Some(letter);
        }
        last.is_none_or(|last| last.after == 0).then_some(undone)
    }

    /// The position that a word of moves solves.
    pub(super) fn undone(&self, word: &[u8]) -> Packed {
        word.iter().fold(Packed::SOLVED, |rest, &step| self.undoings[usize::from(step)].then(&rest))
    }

    /// The canonical spelling of a word's image under a symmetry.
    pub(super) fn image(&self, word: &[u8], symmetry: usize) -> Vec<u8> {
        let mut image: Vec<u8> =
            word.iter().map(|&step| self.images[symmetry][usize::from(step)]).collect();
        let axis = |step: &u8| self.axes[usize::from(*step)];
        image.chunk_by_mut(|one, next| axis(one) == axis(next)).for_each(<[u8]>::sort_unstable);
        image
    }
}

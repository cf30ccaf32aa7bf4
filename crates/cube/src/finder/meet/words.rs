//! The words that a join has found, to be looked up by what they solve.

use crate::finder::puzzle::Symmetries;

/// Words by the numbers of their moves, each under a key.
#[derive(Default)]
pub(super) struct Words {
    /// A key, and where its word's length stands, before its moves.
    index: Vec<(u32, u32)>,
    moves: Vec<u8>,
    /// How many were met, kept or not.
    pub(super) met: u64,
}

impl Words {
    pub(super) fn bytes(&self) -> u64 {
        (size_of_val(&self.index[..]) + self.moves.len()) as u64
    }

    pub(super) fn push(&mut self, key: u32, word: &[u8]) {
        self.index.push((key, self.moves.len() as u32));
        self.moves.push(word.len() as u8);
        self.moves.extend_from_slice(word);
    }

    pub(super) fn merged(parts: Vec<Self>) -> Self {
        let append = |mut all: Self, part: Self| {
            let before = all.moves.len() as u32;
            all.index.extend(part.index.iter().map(|&(key, at)| (key, before + at)));
            all.moves.extend(part.moves);
            Self { met: all.met + part.met, ..all }
        };
        let mut all = parts.into_iter().reduce(append).unwrap_or_default();
        all.index.sort_unstable_by_key(|&(key, _)| key);
        all.index.shrink_to_fit();
        all.moves.shrink_to_fit();
        all
    }

    /// Each once.
    pub(super) fn keys(&self) -> impl Iterator<Item = u32> {
        self.index.chunk_by(|one, next| one.0 == next.0).map(|same| same[0].0)
    }

    pub(super) fn under(&self, key: u32) -> impl Iterator<Item = &[u8]> {
        let from = self.index.partition_point(|&(own, _)| own < key);
        self.index[from..]
            .iter()
            .take_while(move |&&(own, _)| own == key)
            .map(|&(_, at)| &self.moves[at as usize + 1..][..self.moves[at as usize].into()])
    }
}

/// Words of one length. With their images under the symmetries they are all that were asked for.
pub(super) struct Page {
    pub(super) length: u8,
    pub(super) symmetries: Symmetries,
    pub(super) words: Words,
}

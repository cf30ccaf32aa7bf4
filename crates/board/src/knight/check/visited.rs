//! The squares that a walk has visited.

use std::collections::HashMap;

use gambol_base::{Reservation, say};

use crate::Failure;
use crate::knight::board::Board;
use crate::knight::leap::Leap;
use crate::knight::tour::Tour;
use crate::outcome::limit;
use crate::{Size, Square};

/// The most tiles, at about 35 bytes each with the table's slack. They hold 10,000x10,000.
const MAX_TILES: usize = 1_800_000;

pub(super) enum Visited {
    /// A bit for each cell of a known board, in the order of [`Size::index`]. Holes are set.
    Board(Size, Vec<u64>),
    /// A word for each tile of 8x8 squares that the walk has touched, on a board without end.
    Tiles(HashMap<[u32; 2], u64>),
}

fn tile(Square { file, rank }: Square) -> ([u32; 2], u64) {
    ([file / 8, rank / 8], 1 << (rank % 8 * 8 + file % 8))
}

impl Visited {
    pub(super) fn new<Why>(Board { size, holes }: &Board) -> Result<Self, Failure<Why>> {
        limit(size.area(), Tour::MAX_WHOLE)?;
        // A cell's number must fit a machine word too.
        let bytes = usize::try_from(size.area()).map_or(u64::MAX, |area| area as u64 / 8);
        let _room = Reservation::new(bytes, say!("knight-room-check"))?;
        let mut words = vec![0; size.area().div_ceil(64) as usize];
        for (index, &hole) in holes.iter().enumerate() {
            words[index / 64] |= u64::from(hole) << (index % 64);
        }
        Ok(Self::Board(*size, words))
    }

    /// Marks a square of the board, and tells whether it was free.
    pub(super) fn insert<Why>(&mut self, square: Square) -> Result<bool, Failure<Why>> {
        let (word, bit) = match self {
            Self::Board(size, words) => {
                let index = size.index(square);
                (&mut words[index / 64], 1 << (index % 64))
            }
            Self::Tiles(tiles) if tiles.len() >= MAX_TILES => {
                return Err(Failure::TooLarge(64 * MAX_TILES as u64));
            }
            Self::Tiles(tiles) => {
                let (tile, bit) = tile(square);
                (tiles.entry(tile).or_default(), bit)
            }
        };
        Ok(std::mem::replace(word, *word | bit) & bit == 0)
    }

    /// On a known board, follows `codes` from `square` for as long as they lead to free squares,
    /// and returns how many did.
    pub(super) fn run(&mut self, square: &mut Square, codes: &[u8]) -> usize {
        let Self::Board(size, words) = self else { return 0 };
        let (size, words, mut at) = (*size, &mut words[..], *square);
        let done = codes.iter().take_while(|&&code| {
            let next = Leap::new(code).from(at);
            let index = size.index(next);
            let bit = 1 << (index % 64);
            let is_free = size.contains(next) && words[index / 64] & bit == 0;
            if is_free {
                words[index / 64] |= bit;
                at = next;
            }
            is_free
        });
        let done = done.count();
        *square = at;
        done
    }

    /// The first square of the board that is free.
    pub(super) fn first_free(&self, size: Size) -> Option<Square> {
        match self {
            Self::Board(_, words) => {
                let at = words.iter().position(|&word| word != u64::MAX)?;
                let index = 64 * at + words[at].trailing_ones() as usize;
                ((index as u64) < size.area()).then(|| size.square_at(index))
            }
            Self::Tiles(tiles) => size.squares().find(|&square| {
                let (tile, bit) = tile(square);
                tiles.get(&tile).is_none_or(|word| word & bit == 0)
            }),
        }
    }
}

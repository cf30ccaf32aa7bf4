//! The ends of first phases and whole second phases, written out. They serve every machine.

use std::array;
use std::sync::{Arc, LazyLock};

use gambol_base::store::{self, Spec, Table};
use gambol_base::{Control, Error, Stopped, memory, say};

use super::keys::{KEYS, Keys, digest};
use super::words::{LONGEST, Scattered, Shelf, Word};
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES, Turns};
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::turn::Turn;

/// Every turn of U and D, and the half turns of the other faces.
const INNER: Turns = 0b010_010_111_010_010_111;
/// R, F, L and B, which stand next to a second phase. Their inverses differ from them by a half
/// turn that is part of it, so the search tries those later.
pub(super) const BORDERING: Turns = 0b001_001_000_001_001_000;

/// The words on the two shelves, as the build counts them.
const TAILS: usize = 1_983_949;
const RUNS: usize = 1_133_168;
const SIZES: [usize; 4] = [Keys::BYTES, KEYS / 8, Shelf::bytes(TAILS), Shelf::bytes(RUNS)];
pub(in super::super) const BYTES: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3];
/// Room for the entries of a shelf before they are sorted and thinned.
const FOUND: usize = 2_200_000;

pub(super) const NO_TURN: usize = Turn::COUNT;

/// Of each turn, and then of none.
pub(super) static EFFECTS: LazyLock<[Packed; NO_TURN + 1]> = LazyLock::new(|| {
    array::from_fn(|at| {
        Turn::all().nth(at).map_or(Packed::SOLVED, |turn| Packed::new(Cubies::of_turn(turn)))
    })
});

/// Each word is kept as it leads from the solved cube to its key, so the search undoes it.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub keys: Keys<'a>,
    /// A bit for each key that is at most one turn from a tail.
    pub rim: &'a [u8],
    /// The last seven turns of first phases, by their cosets.
    pub tails: Shelf<'a>,
    /// The second phases of up to seven turns, by the digests of their cubes.
    pub runs: Shelf<'a>,
}

impl<'a> Tables<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mut bytes = table.bytes();
        let [keys, rim, tails, runs] =
            SIZES.map(|size| bytes.split_off(..size).unwrap_or_default());
        Self { keys: Keys::new(keys), rim, tails: Shelf::new(tails), runs: Shelf::new(runs) }
    }
}

pub(in super::super) fn spec() -> Spec {
    Spec {
        name: "fast-grip".into(),
        version: 1,
        parameters: format!("{LONGEST} turns"),
        bytes: BYTES,
    }
}

/// The table, or `None` if the work is cancelled first.
pub(in super::super) fn load(control: &Control) -> Result<Option<Arc<Table>>, Error> {
    store::of(control).table(&spec(), 8 * FOUND, control, |bytes, control| {
        let size = memory::display(BYTES as u64);
        control.progress(say!("cube-building-sized-table", name = spec().name, size), None);
        build(bytes, control)
    })
}

fn build(mut bytes: &mut [u8], control: &Control) -> Result<(), Stopped> {
    let [keys, rim, tails, runs] =
        SIZES.map(|size| bytes.split_off_mut(..size).unwrap_or_default());
    Keys::build(keys);
    let keys = Keys::new(keys);
    // Any tail has an image that needs no symmetry to reach its key.
    let upright = |cube: &Packed| Some(keys.of(cube)).filter(|it| it.1 == 0).map(|it| it.0);
    Shelf::build(entries(BORDERING, ALL_TURNS, &upright, control)?, tails);
    Shelf::build(entries(INNER, INNER, &|cube| Some(digest(cube)), control)?, runs);

    let effects = &*EFFECTS;
    for (count, word) in Shelf::new(tails).samples().enumerate() {
        let cube =
            word.turns().fold(Packed::SOLVED, |cube, turn| cube.then(&effects[turn.index()]));
        for near in effects.iter().map(|effect| cube.then(effect)) {
            keys.all(&near).for_each(|key| rim[key as usize / 8] |= 1 << (key % 8));
        }
        if count % 4096 == 0 {
            control.check()?;
        }
    }
    Ok(())
}

/// Every word of these turns that begins with one of `first` and has a key.
fn entries(
    first: Turns,
    turns: Turns,
    key: &dyn Fn(&Packed) -> Option<u32>,
    control: &Control,
) -> Result<Vec<u64>, Stopped> {
    let (effects, sequences) = (&*EFFECTS, &*FACE_SEQUENCES);
    let mut found = Vec::with_capacity(FOUND);
    let mut note = |cube: &Packed, word| {
        found.extend(key(cube).map(|key| Scattered::new(key).entry(word)));
    };
    note(&Packed::SOLVED, Word::default());
    let mut open = vec![(Packed::SOLVED, Word::default(), first, 1)];
    while let Some((cube, word, next, length)) = open.pop() {
        if length == 3 {
            control.check()?;
        }
        for turn in members(next) {
            let (cube, word) = (cube.then(&effects[turn]), word.then(turn));
            note(&cube, word);
            if length < LONGEST {
                open.push((cube, word, sequences.followers(turn) & turns, length + 1));
            }
        }
    }
    Ok(found)
}

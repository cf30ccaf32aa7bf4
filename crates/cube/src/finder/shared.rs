//! All that searches with the same moves and mask share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use gambol_base::Control;

use super::ladder::Ladder;
use super::meet::Meeting;
use super::puzzle::Puzzle;
use crate::group::reach::Reach;
use crate::group::{Mask, MoveSet};

/// A process keeps the finders of this many requests, the latest used.
const KEPT: f64 = 4.0;

pub(super) struct Finder {
    pub(super) puzzle: Puzzle,
    pub(super) reach: Reach,
    /// The memory of its request, and the number of finders that share that.
    memory: u64,
    shares: usize,
    folder: Option<PathBuf>,
    /// Not needed to tell that a goal is impossible.
    ladder: OnceLock<Ladder>,
    meeting: OnceLock<Option<Meeting>>,
}

impl Finder {
    pub(super) fn shared(
        set: &MoveSet,
        mask: Mask,
        memory: u64,
        shares: usize,
        control: &Control,
    ) -> Arc<Self> {
        static FINDERS: Mutex<Vec<Arc<Finder>>> = Mutex::new(Vec::new());
        let mut finders = FINDERS.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = control.cache();
        let suits = |it: &Arc<Self>| {
            (&it.puzzle.set, it.puzzle.mask) == (set, mask)
                && (it.memory, it.shares) == (memory, shares)
                && it.folder.as_deref() == folder
        };
        let finder = if let Some(at) = finders.iter().position(suits) {
            finders.remove(at)
        } else {
            let puzzle = Puzzle::new(set.clone(), mask);
            let reach = Reach::new(&puzzle.effects, &mask);
            Arc::new(Self {
                puzzle,
                reach,
                memory,
                shares,
                folder: folder.map(PathBuf::from),
                ladder: OnceLock::new(),
                meeting: OnceLock::new(),
            })
        };
        finders.insert(0, finder.clone());
        let mut requests = 0.0;
        finders.retain(|it| {
            requests += 1.0 / it.shares as f64;
            requests <= KEPT
        });
        finder
    }

    /// A join sees only stickers, and so not all that some goals ask.
    pub(super) fn meeting(&self) -> Option<&Meeting> {
        let (Puzzle { set, home, .. }, memory) = (&self.puzzle, self.memory / self.shares as u64);
        let new = || home.planes.is_none().then(|| Meeting::new(set, home.labels, memory));
        self.meeting.get_or_init(new).as_ref()
    }

    pub(super) fn ladder(&self) -> &Ladder {
        self.ladder.get_or_init(|| Ladder::new(&self.puzzle, self.memory / self.shares as u64))
    }
}

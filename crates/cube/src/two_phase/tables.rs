//! The sizes of tables on offer for each mode, and their place in the store.

use std::sync::{Arc, OnceLock};

use gambol_base::store::{self, Spec, Table};
use gambol_base::{Control, Error, Stopped, memory, say};

use super::filter::{self, Filters};
use super::mode::Mode;
use super::pace::Pace;
use super::phase::{FIRST, SECOND};
use super::pruning::{PruningTable, Reach};
use super::steps::Moves;
use super::{build, regions};
use crate::outcome::{Options, TableNews, too_little_memory};

const MIB: usize = 1 << 20;
/// A build of more than this is announced.
const LONG: usize = 200 * MIB;

/// A ball's radius, and the MiB that it takes.
type Ball = (u8, usize);

/// For each kind of mode and each [`Grade`], the balls of both phases.
#[rustfmt::skip]
const BALLS: [[[Ball; 2]; 3]; Mode::KINDS] = [
    [[( 6, 2), ( 7, 1)], [( 7,  16), ( 8,  6)], [( 8, 160), ( 9, 32)]],
    [[(14, 4), (20, 2)], [(16,  30), (23, 14)], [(18, 250), (24, 26)]], // 2to3
    [[( 7, 3), (12, 2)], [( 8,  24), (14, 12)], [( 9, 200), (15, 30)]], // qtm
    [[( 5, 3), ( 6, 2)], [( 6,  44), ( 7, 13)], [( 6,  44), ( 8, 72)]], // axial
    [[(11, 2), (16, 2)], [(14,  76), (19, 10)], [(15, 220), (21, 38)]], // axial-2to3
    [[( 6, 5), (10, 2)], [( 7,  64), (12, 20)], [( 7,  64), (13, 56)]], // axial-qtm
    [[( 6, 2), ( 7, 2)], [( 8, 128), ( 8,  7)], [( 8, 128), ( 9, 32)]], // five
    [[(14, 3), (20, 2)], [(17,  52), (23, 14)], [(19, 390), (24, 26)]], // 2to3-five
    [[( 7, 3), (12, 2)], [( 9, 108), (14, 14)], [( 9, 108), (15, 38)]], // qtm-five
    [[( 5, 2), ( 6, 2)], [( 6,  26), ( 7, 13)], [( 7, 390), ( 8, 72)]], // axial-five
    [[(12, 4), (16, 2)], [(14,  35), (19, 10)], [(16, 340), (21, 38)]], // axial-2to3-five
    [[( 6, 3), (10, 2)], [( 7,  28), (13, 56)], [( 8, 260), (13, 56)]], // axial-qtm-five
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Small,
    Usual,
    Large,
}

/// The reach of a mode's tables, which are kept in one file.
pub(super) struct Layout {
    reaches: [Reach; 2],
    filters: Vec<usize>,
    sizes: [usize; 3],
    pub pace: Pace,
    pub spec: Spec,
}

/// What a search reads.
pub(super) struct Tables<'a> {
    pub mode: Mode,
    pub moves: &'a Moves,
    pub pace: &'a Pace,
    pub phases: [PruningTable<'a>; 2],
    pub filters: Filters<'a>,
}

impl Layout {
    pub(super) fn of(mode: Mode, grade: Grade) -> &'static Self {
        static ALL: [[OnceLock<Layout>; 3]; Mode::KINDS] =
            [const { [const { OnceLock::new() }; 3] }; Mode::KINDS];
        ALL[mode.kind()][grade as usize].get_or_init(|| Self::new(mode, grade))
    }

    fn new(mode: Mode, grade: Grade) -> Self {
        let moves = mode.moves();
        let balls = BALLS[mode.kind()][grade as usize];
        let [first, second] = balls.map(|(radius, mib)| Reach {
            radius,
            ball_bytes: mib * MIB,
            rim_bytes: (2 * mib).div_ceil(3) * MIB,
        });
        // Beyond the smallest, every key of the first phase has a bit of its own.
        let whole = Reach { rim_bytes: (FIRST.keys(moves) / 8) as usize, ..first };
        let reaches = [if grade == Grade::Small { first } else { whole }, second];
        let filters = filter::ends(moves, [0, 4_000_000, 10_000_000][grade as usize]);
        let sizes = [
            regions::total(PruningTable::sizes(&FIRST, moves, reaches[0])),
            regions::total(PruningTable::sizes(&SECOND, moves, reaches[1])),
            filters.last().map_or(0, |words| 8 * words),
        ];
        let spec = Spec {
            name: ["fast", &mode.suffix(), ["-small", "", "-large"][grade as usize]].concat(),
            version: 2,
            parameters: format!("radius {} and {}", first.radius, second.radius),
            bytes: regions::total(sizes),
        };
        Self { reaches, filters, sizes, pace: Pace::new(moves), spec }
    }

    /// The largest that fits, or the usual one if the user has not said.
    pub(super) fn within(mode: Mode, memory: Option<u64>) -> Result<&'static Self, Error> {
        let Some(memory) = memory else { return Ok(Self::of(mode, Grade::Usual)) };
        let mut all =
            [Grade::Large, Grade::Usual, Grade::Small].into_iter().map(|it| Self::of(mode, it));
        all.find(|layout| layout.spec.bytes as u64 <= memory).ok_or_else(|| {
            too_little_memory("fast", Self::of(mode, Grade::Small).spec.bytes as u64, memory)
        })
    }

    /// The tables, or `None` if the work is cancelled first.
    pub(super) fn load(
        &self,
        mode: Mode,
        options: &Options,
        control: &Control,
    ) -> Result<Option<Arc<Table>>, Error> {
        let Spec { name, bytes, .. } = &self.spec;
        // The layers of a build take less than half the room of their balls.
        let scratch = 32 * MIB + self.reaches.iter().map(|it| it.ball_bytes / 2).sum::<usize>();
        store::of(control).table(&self.spec, scratch, control, |table, control| {
            if *bytes > LONG {
                let seconds = bytes.div_ceil(100 * MIB) as u32;
                options.tell(TableNews::Building { bytes: *bytes as u64, seconds }, control);
            }
            let size = memory::display(*bytes as u64);
            control.progress(say!("cube-building-sized-table", name, size), None);
            self.build(mode, table, control)
        })
    }

    pub(super) fn build(
        &self,
        mode: Mode,
        bytes: &mut [u8],
        control: &Control,
    ) -> Result<(), Stopped> {
        let ([first, second, filters], moves) =
            (regions::split_mut(bytes, self.sizes), mode.moves());
        let (first, second) = control.parallel(|| {
            rayon::join(
                || build::fill(&FIRST, moves, self.reaches[0], first, control),
                || {
                    Filters::build(moves, &self.filters, filters);
                    build::fill(&SECOND, moves, self.reaches[1], second, control)
                },
            )
        });
        first.and(second)
    }

    pub(super) fn tables<'a>(&'a self, mode: Mode, table: &'a Table) -> Tables<'a> {
        let ([first, second, filters], moves) =
            (regions::split(table.bytes(), self.sizes), mode.moves());
        Tables {
            mode,
            moves,
            pace: &self.pace,
            phases: [
                PruningTable::new(&FIRST, moves, self.reaches[0], first),
                PruningTable::new(&SECOND, moves, self.reaches[1], second),
            ],
            filters: Filters::new(&self.filters, filters),
        }
    }
}

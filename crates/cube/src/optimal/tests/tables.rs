use std::collections::{HashMap, HashSet};

use gambol_base::random::seeded;

use super::{Built, METRICS, scrambled};
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::turn::Turn;
use crate::optimal::coordinate::Detail;
use crate::optimal::endings::FAR;
use crate::optimal::kernel::Portable;
use crate::optimal::pruning::{Checked, PruningTable};
use crate::optimal::size::{STARTER, Size};
use crate::optimal::{ball, classes, tables};
use crate::{Metric, Options};

fn cosets(table: &PruningTable<'_>, cube: &Cubies) -> [Checked; 3] {
    table.cosets(Portable, &Packed::new(cube))
}

fn value(table: &PruningTable<'_>, coset: Checked) -> u8 {
    FAR - table.nearness(table.entry(coset)) as u8
}

/// What a coset is meant to tell, written out on the model.
fn plain_coset(pieces: &Cubies, detail: Detail) -> Cubies {
    let first = pieces.edges.into_iter().find(|&edge| edge >= 8).unwrap();
    let edges = pieces.edges.map(|edge| match detail {
        _ if edge < 8 => 0,
        Detail::Places => 1,
        Detail::Partners => 1 + (edge ^ first) % 2,
        Detail::Diagonals => 1 + edge % 2,
    });
    Cubies { corners: pieces.corners.map(|corner| corner / 4), edges, ..*pieces }
}

/// How many entries have each value.
fn histogram(table: &[u8]) -> [usize; 4] {
    let mut counts = [0; 4];
    for byte in &table[ball::BYTES..] {
        (0..4).for_each(|at| counts[usize::from(!byte >> (2 * at) & 3)] += 1);
    }
    counts
}

#[test]
fn small_tables_agree_with_breadth_first_search() {
    for (metric, detail, merged, dropped, base, listed) in [
        (Metric::Htm, Detail::Places, 4, 3, 3, 3),
        (Metric::Htm, Detail::Places, 14, 3, 2, 4),
        (Metric::Htm, Detail::Partners, 70, 3, 2, 3),
        (Metric::Htm, Detail::Diagonals, 70, 4, 1, 0),
        (Metric::Qtm, Detail::Places, 14, 3, 4, 4),
        (Metric::Qtm, Detail::Partners, 35, 3, 2, 1),
    ] {
        let size = Size { metric, detail, merged, dropped, base, ..STARTER };
        let built = Built::new(size, listed);
        let (table, steps) = (built.table(), Turn::all().filter(|&it| metric.length(&[it]) == 1));
        let mut seen = HashSet::from([plain_coset(&Cubies::SOLVED, detail)]);
        let (mut layer, mut values) = (vec![Cubies::SOLVED], HashMap::new());
        for distance in 0..=size.top() {
            if distance > 0 {
                let next = layer.iter().flat_map(|cube| steps.clone().map(|turn| cube.turn(turn)));
                layer = next.filter(|cube| seen.insert(plain_coset(cube, detail))).collect();
            }
            for cube in &layer {
                let coset = cosets(&table, cube)[0];
                let least =
                    values.entry(table.entry(coset)).or_insert(distance.saturating_sub(base));
                assert_eq!(value(&table, coset), *least, "{size:?}");
            }
        }
        assert_eq!(histogram(&built.1)[..3].iter().sum::<usize>(), values.len(), "{size:?}");
    }
}

#[test]
fn a_packed_table_tells_almost_as_much_as_a_plain_one_and_never_more() {
    let (mut random, starter) = (seeded(Some(7)), Built::starter(Metric::Htm));
    for (detail, parts, merged) in [(Detail::Partners, 3, 35), (Detail::Diagonals, 2, 70)] {
        let plain = Size { detail, merged, dropped: 0, base: 5, ..STARTER };
        let built = [plain, Size { parts, ..plain }].map(|size| Built::new(size, 6));
        let (tables, mut understated) = (built.each_ref().map(Built::table), 0);
        for length in (0..=14).cycle().take(30_000) {
            let cube = scrambled(Metric::Htm, length, &mut random);
            let coset = cosets(&tables[0], &cube)[usize::from(length) % 3];
            let [exact, bound] = tables.each_ref().map(|table| value(table, coset));
            assert!(bound <= exact, "{detail:?}");
            understated += usize::from(bound < exact);
        }
        assert!(understated < 1200, "{detail:?}: {understated}");
        for length in [9, 10, 11, 11] {
            let cube = scrambled(Metric::Htm, length, &mut random);
            assert_eq!(built[1].all(&cube), starter.all(&cube));
        }
    }
}

#[test]
fn the_starters_are_admissible_and_have_their_histograms() {
    let mut random = seeded(Some(2));
    // If these change, so has the meaning of the stored tables, and their version must be raised.
    let histograms =
        [[79_322, 748_532, 5_514_290, 14_946_816], [161_004, 1_082_383, 5_948_749, 14_096_824]];
    for (metric, expected) in METRICS.into_iter().zip(histograms) {
        let built = Built::starter(metric);
        let (table, size) = (built.table(), Size::starter(metric));
        for length in (0..=size.top()).cycle().take(20_000) {
            let cube = scrambled(metric, length, &mut random);
            for coset in cosets(&table, &cube) {
                assert!(value(&table, coset) <= length.saturating_sub(size.base));
            }
            assert!(!table.is_outside_ball(&Packed::new(&cube), length));
        }
        assert_eq!(histogram(&built.1), expected);
    }
}

#[test]
fn turning_a_coset_is_taking_that_of_the_turned_cube() {
    let (built, mut random) = (Built::starter(Metric::Htm), seeded(Some(3)));
    let table = built.table();
    for turn in Turn::all().cycle().take(5000) {
        let cube = Cubies::random(&mut random);
        let turned =
            [0, 1, 2].map(|axis| table.turn(cosets(&table, &cube)[axis], axis, turn.index()));
        assert_eq!(turned, cosets(&table, &cube.turn(turn)));
    }
}

#[test]
fn the_tables_fit_the_memory_and_grow_with_it() {
    let within = |metric, mib: u64| {
        tables(metric, &Options { memory: Some(mib << 20), ..Options::default() })
    };
    for metric in METRICS {
        let total =
            |mib| within(metric, mib).unwrap().iter().map(|it| it.bytes as u64).sum::<u64>();
        let amounts = [20, 64, 228, 256, 700, 1300, 2457, 2480, 8 << 10, 16 << 10];
        assert!(amounts.iter().all(|&mib| total(mib) <= mib << 20));
        assert!(amounts.is_sorted_by(|&a, &b| total(a) < total(b)));
        assert_eq!(within(metric, 8).unwrap_err().code(), "not_enough_memory");
    }
    assert_eq!(classes::CLASSES.representatives.len(), classes::COUNT);
}

#[test]
fn no_table_is_chosen_whose_entries_a_machine_word_cannot_number() {
    let largest = |most| Size::fitting(Metric::Htm, u64::MAX, most).last().unwrap().name;
    assert_eq!([largest(u32::MAX.into()), largest(u64::MAX)], ["190m", "14400m"]);
}

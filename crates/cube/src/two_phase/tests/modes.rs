//! Every mode, against plain searches and a count of cost that shares nothing with the solver's.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

use rand::seq::IndexedRandom;

use super::*;
use crate::model::metric::Metric;
use crate::model::turn::Face;
use crate::two_phase::mode::Weights;

fn weight(mode: Mode, turn: Turn) -> u8 {
    match (mode.weights, turn.quarters() == 2) {
        (Weights::Equal, _) | (Weights::OneToTwo, false) => 1,
        (Weights::TwoToThree, true) => 3,
        _ => 2,
    }
}

fn cost(mode: Mode, turns: &[Turn]) -> u8 {
    let together = |a: &Turn, b: &Turn| mode.axial && a.face().axis() == b.face().axis();
    turns.chunk_by(together).filter_map(|run| run.iter().map(|&it| weight(mode, it)).max()).sum()
}

/// What the machine can do in one go with these turns.
fn actions(mode: Mode, turns: u32) -> Vec<Vec<Turn>> {
    let turns = members(turns).map(Turn::from_index).filter(|it| Some(it.face()) != mode.without);
    let pairs = turns.clone().flat_map(|a| turns.clone().map(move |b| vec![a, b]));
    let pairs =
        pairs.filter(|it| mode.axial && it[0] < it[1] && it[0].face() == it[1].face().opposite());
    pairs.chain(turns.clone().map(|turn| vec![turn])).collect()
}

/// Dijkstra's search on the plain model: a position and its cost for each thing `seen`.
fn cheapest<K: Eq + std::hash::Hash>(
    from: Cubies,
    (mode, turns): (Mode, u32),
    most: u8,
    seen: impl Fn(&Cubies) -> K,
) -> HashMap<K, (Cubies, u8)> {
    let (mut found, mut waiting) = (HashMap::new(), BTreeMap::from([(0, vec![from])]));
    let actions = actions(mode, turns);
    while let Some((spent, layer)) = waiting.pop_first() {
        for pieces in layer {
            if let Entry::Vacant(free) = found.entry(seen(&pieces)) {
                free.insert((pieces, spent));
                for action in actions.iter().filter(|it| spent + cost(mode, it) <= most) {
                    waiting
                        .entry(spent + cost(mode, action))
                        .or_default()
                        .push(pieces.after(action));
                }
            }
        }
    }
    found
}

/// A position that random actions make, at a cost of at most `most`.
fn mixed(mode: Mode, turns: u32, mut most: u8, random: &mut Random) -> Cubies {
    let (mut pieces, mut actions, mut last) = (Cubies::SOLVED, actions(mode, turns), None);
    loop {
        actions.retain(|action| cost(mode, action) <= most);
        let others: Vec<_> =
            actions.iter().filter(|it| Some(it[0].face().axis()) != last).collect();
        let Some(action) = others.choose(random) else { return pieces };
        (pieces, most) = (pieces.after(action), most - cost(mode, action));
        last = Some(action[0].face().axis());
    }
}

/// Each kind of mode. Between them they leave out every face.
fn modes() -> impl Iterator<Item = Mode> {
    let faces = Face::ALL.into_iter().cycle();
    Mode::all()
        .zip(faces)
        .map(|(mode, face)| Mode { without: mode.without.and(Some(face)), ..mode })
}

fn within_effort(best: usize) -> Wish<'static> {
    Wish { max_length: u8::MAX, best, until: Until::Spent(EFFORT / 5), judge: None }
}

/// The costs of the solutions, each of which is replayed with the allowed faces alone.
fn solved(mode: Mode, cube: &Cubies, wish: Wish, control: &Control) -> (Vec<u8>, Findings) {
    let found = checked(cube, rounds::search(&tables_of(mode, Grade::Small), cube, wish, control));
    let costs: Vec<u8> = found.solutions.iter().map(|turns| cost(mode, turns)).collect();
    for (turns, &cost) in found.solutions.iter().zip(&costs) {
        assert!(turns.iter().all(|turn| Some(turn.face()) != mode.without), "{mode:?} {turns:?}");
        assert!(mode.length(turns) == cost && found.lower_bound <= cost, "{mode:?} {turns:?}");
    }
    (costs, found)
}

#[test]
fn the_tables_agree_with_the_plain_model() {
    let random = &mut seeded(Some(1));
    for mode in Mode::all() {
        let tables = tables_of(mode, Grade::Small);
        for ((phase, turns), table) in PHASES.iter().zip(&tables.phases) {
            let most = (4 - u8::from(mode.axial)) * tables.moves.unit;
            let near = cheapest(Cubies::SOLVED, (mode, *turns), most, |it| phase.coset(it));
            for &(pieces, distance) in near.values().filter(|&&(_, distance)| distance > 0) {
                assert_eq!(worth_trying(phase, table, &pieces, distance - 1), None);
                let kept = worth_trying(phase, table, &pieces, distance).unwrap();
                for step in members(table.coordinates.steps & !kept) {
                    let next = near.get(&phase.coset(&steps::after(&pieces, step)));
                    assert!(next.is_none_or(|(_, its)| its + tables.moves.costs[step] > distance));
                }
            }
            for most in (table.radius - 1..=table.horizon).cycle().take(300) {
                let pieces = mixed(mode, *turns, most, random);
                assert!(worth_trying(phase, table, &pieces, most).is_some(), "{mode:?}");
            }
        }
    }
}

#[test]
fn a_filter_passes_what_is_near_and_little_else() {
    let random = &mut seeded(Some(2));
    for mode in Mode::all() {
        let ends = filter::ends(mode.moves(), 50_000);
        let mut words = vec![0_u64; ends[ends.len() - 1]];
        filter::Filters::build(mode.moves(), &ends, bytemuck::cast_slice_mut(&mut words));
        let filters = filter::Filters::new(&ends, bytemuck::cast_slice(&words));
        let mut passes = |within: u8, cost: u8| {
            let pieces = Packed::new(&mixed(mode, SECOND_TURNS, cost, random));
            filter::passes(filters.within(within).unwrap(), filter::hash(&pieces))
        };
        let most = ends.len() as u8 - 1;
        assert!((0..=most).cycle().take(300).all(|cost| passes(cost, cost)), "{mode:?}");
        assert!((0..300).filter(|_| passes(most, 40)).count() < 15, "{mode:?}");
    }
}

#[test]
fn near_cubes_get_the_cost_of_a_search_from_both_ends() {
    let (random, control) = (&mut seeded(Some(3)), &Control::new());
    for mode in modes() {
        let (unit, dearest) = (mode.moves().unit, weight(mode, Turn::new(Face::U, 2)));
        // A path that costs `2 * half + 1 - dearest` has a position within `half` of both ends.
        let half = (4 - u8::from(mode.axial)) * unit;
        let near_solved = cheapest(Cubies::SOLVED, (mode, ALL_TURNS), half, |&all| all);
        for turns in [ALL_TURNS, ALL_TURNS, SECOND_TURNS] {
            let cube = mixed(mode, turns, 2 * half + 1 - dearest - unit, random);
            let near_cube = cheapest(cube, (mode, ALL_TURNS), half - unit, |&all| all);
            let through = |&(pieces, out)| Some(out + near_solved.get(&pieces)?.1);
            let distance: u8 = near_cube.values().filter_map(through).min().unwrap();
            // The tables' steps leave out B.
            let pieces = Packed::new(&mode.frames()[0].conjugate(&cube));
            let is_beyond = |cost| halves::is_beyond(mode.moves(), &pieces, cost);
            assert!(
                distance.checked_sub(dearest).is_none_or(is_beyond) && !is_beyond(distance),
                "{mode:?}"
            );
            for wish in [within_effort(1), first(distance)] {
                let (costs, found) = solved(mode, &cube, wish, control);
                assert_eq!((costs[0], found.lower_bound), (distance, distance), "{mode:?}");
            }
            assert_eq!(solved(mode, &cube, first(distance - 1), control).1.lower_bound, distance);
        }
    }
}

#[test]
fn a_lower_bound_never_passes_the_cost_of_the_scramble() {
    let (random, control) = (&mut seeded(Some(4)), &Control::new());
    for mode in modes() {
        let most = Layout::of(mode, Grade::Small).pace.arriving + mode.moves().unit;
        for turns in [ALL_TURNS, ALL_TURNS, ALL_TURNS, SECOND_TURNS] {
            let (costs, _) = solved(mode, &mixed(mode, turns, most, random), first(most), control);
            assert!(costs[0] <= most, "{mode:?}");
        }
    }
}

#[test]
fn the_best_few_differ_and_do_not_depend_on_the_threads() {
    let random = &mut seeded(Some(5));
    for mode in modes() {
        for cube in [Cubies::random(random), SUPERFLIP, mixed(mode, ALL_TURNS, 3, random)] {
            let [one, many] = [1, 3].map(|threads| {
                solved(mode, &cube, within_effort(4), &Control::new().with_threads(threads))
            });
            assert_eq!(one, many);
            let different: HashSet<_> = one.1.solutions.iter().map(|it| in_order(it)).collect();
            assert!(one.0.is_sorted() && different.len() == 4, "{mode:?} {one:?}");
        }
    }
}

#[test]
fn the_best_few_of_the_chequerboard_are_its_six_orders_of_axes() {
    let cube = Cubies::SOLVED.after(&path("U2 D2 R2 L2 F2 B2"));
    for (metric, cost) in [(Metric::Htm, 6), (Metric::Axial, 3)] {
        let (costs, _) = solved(Mode::new(metric, None), &cube, within_effort(6), &Control::new());
        assert_eq!(costs, [cost; 6]);
    }
}

#[test]
fn there_is_a_solution_at_any_deadline() {
    let random = &mut seeded(Some(6));
    let control = &Control::new().with_time(Some(0.0)).unwrap();
    for mode in modes() {
        let n_permutation =
            Cubies::SOLVED.after(&path("R F' R U2 L' B L' R2 F D2 B' U2 D2 R2 D2 B"));
        for cube in [Cubies::random(random), n_permutation, mixed(mode, SECOND_TURNS, 60, random)] {
            let wish = Wish { until: Until::Deadline, ..first(u8::MAX) };
            assert_eq!(solved(mode, &cube, wish, control).0.len(), 1);
        }
    }
}

#[test]
fn a_judge_sees_many_solutions_and_its_bound_is_kept() {
    let (cube, seen) = (Cubies::random(&mut seeded(Some(7))), Mutex::new(Vec::new()));
    let judge = |turns: &[Turn]| {
        assert_eq!(cube.after(turns), Cubies::SOLVED);
        seen.lock().unwrap().push(turns.to_vec());
        21
    };
    let wish = Wish { judge: Some(&judge), until: Until::Spent(2 * EFFORT), ..within_effort(1) };
    solved(Mode::default(), &cube, wish, &Control::new());
    let seen = seen.into_inner().unwrap();
    assert!(seen[1..].iter().all(|turns| turns.len() <= 21));
    assert!(seen.iter().collect::<HashSet<_>>().len() > 20, "{}", seen.len());
}

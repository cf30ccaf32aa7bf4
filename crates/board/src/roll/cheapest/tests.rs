//! Every search against the slow twin.

use gambol_base::random::{self, Random};
use gambol_base::{Control, Error};
use num_bigint::BigUint;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bellman_ford::BellmanFord;
use super::count::count;
use super::search::{heat, search};
use super::twin;
use super::window::cheapest;
use crate::roll::{Die, Floor, NoPath, Pathfinder, Pay, Problem, Route, Setter};
use crate::{Cells, Failure, Map, Size, Square};

fn plain(size: &str) -> Floor {
    Floor::new(size.parse().unwrap()).unwrap()
}

fn mapped(map: &str) -> Result<Floor, Error> {
    Map::parse(map, Cells::Weights).map(Floor::of_map)
}

fn random_case(random: &mut Random, side: u32) -> (Floor, Problem) {
    let scales = [0, 1, 2, 9, 1000, 9000, 1_000_000_000];
    loop {
        let (width, height) = (random.random_range(1..=side), random.random_range(1..=side));
        let heaviest = *[1, 3, 9, 30_000].choose(random).unwrap();
        let walls = random.random_range(0..4);
        let mut cell = |_| {
            if random.random_ratio(walls, 10) {
                "# ".to_owned()
            } else {
                format!("{} ", random.random_range(0..=heaviest))
            }
        };
        let map: String =
            (0..height).map(|_| (0..width).map(&mut cell).collect::<String>() + "\n").collect();
        let floor = match walls {
            0 => Floor::new(Size::new(width, height)),
            _ => mapped(&map),
        };
        let Ok(floor) = floor else { continue };
        let scale = *scales.choose(random).unwrap();
        let die = Die(std::array::from_fn(|_| {
            let highest = if random.random() { scale } else { scale.min(2) };
            random.random_range(0..=highest)
        }));
        let [start, end] = [0; 2]
            .map(|_| Square::new(random.random_range(0..width), random.random_range(0..height)));
        if floor.weight(start).and(floor.weight(end)).is_some() {
            let pay = if random.random() { Pay::Top } else { Pay::Bottom };
            return (floor, Problem { start, end, die, pay });
        }
    }
}

#[test]
fn every_search_agrees_with_the_slow_twin() {
    let (control, random) = (Control::new(), &mut random::seeded(Some(1)));
    let (mut swept, mut walled_off) = (0, 0);
    for case in 0..2500 {
        let (floor, problem) = random_case(random, if case % 10 == 0 { 20 } else { 8 });
        let context = format!("{problem} on {floor:?}");
        let best = twin::everywhere(&floor, &problem);
        let heat = heat(&floor, &problem, &control).unwrap();
        for square in floor.size.squares() {
            let cell = heat[(floor.size.height - 1 - square.rank) as usize][square.file as usize];
            assert_eq!(cell, best.get(&square).map(|best| best.0), "{context}");
        }
        let count = count(&floor, &problem, &control).unwrap();
        let sweep = BellmanFord::new(&floor).and_then(|sweep| sweep.cheapest(&problem));
        match search(&floor, &problem, &control).unwrap() {
            Ok(route) => {
                route.replay(&floor, &problem).unwrap();
                assert_eq!((route.cost, route.rolls(), count), best[&problem.end], "{context}");
                if let Some(other) = sweep {
                    other.replay(&floor, &problem).unwrap();
                    assert_eq!(
                        (other.cost, other.rolls()),
                        (route.cost, route.rolls()),
                        "{context}"
                    );
                    swept += 1;
                }
            }
            other => {
                assert_eq!((other, sweep, count), (Err(NoPath::WalledOff), None, BigUint::ZERO));
                assert!(!best.contains_key(&problem.end), "{context}");
                walled_off += 1;
            }
        }
    }
    assert!(swept > 1000 && walled_off > 100, "{swept} swept, {walled_off} walled off");
}

#[test]
fn bellman_ford_and_dijkstra_agree_on_the_chessboard() {
    let (control, random) = (Control::new(), &mut random::seeded(Some(2)));
    let floor = plain("8");
    let sweep = BellmanFord::new(&floor).unwrap();
    for case in 0..10_000 {
        let [start, end] = [0; 2].map(|_| floor.size.square_at(random.random_range(0..64)));
        let die = Die(std::array::from_fn(|_| random.random_range(0..=[1, 3, 1000][case % 3])));
        let problem = Problem { start, end, die, pay: Pay::Bottom };
        let swept = sweep.cheapest(&problem).unwrap();
        swept.replay(&floor, &problem).unwrap();
        let Ok(Ok(searched)) = search(&floor, &problem, &control) else {
            panic!("{problem}");
        };
        assert_eq!((swept.cost, swept.rolls()), (searched.cost, searched.rolls()), "{problem}");
    }
}

/// Faces of 0 and of 10⁹ make the dice that roll on for nothing, and the longest detours.
#[test]
fn a_window_gives_what_a_search_of_the_whole_floor_does() {
    let (control, random) = (Control::new(), &mut random::seeded(Some(9)));
    let (vast, plain) = (plain("1000000000"), plain("150x140"));
    let worth = |route: Route| (route.cost, route.rolls());
    let window = |floor: &Floor, problem: &Problem| match cheapest(floor, problem, &control) {
        Err(Failure::No(_)) => None,
        found => Some(found.unwrap()),
    };
    for case in 0..729 {
        let die = Die(std::array::from_fn(|side| {
            [0, 1, 1_000_000_000][case / 3_usize.pow(side as u32) % 3]
        }));
        let near = |random: &mut Random, at: u32| at + random.random_range(0..6);
        let corner = [0, 1, 70, 134][case % 4];
        let [start, end] = [(); 2].map(|()| Square::new(near(random, corner), near(random, 70)));
        let problem = Problem { start, end, die, pay: Pay::Bottom };
        let own;
        let floor = if case % 5 == 0 {
            let cell = |_| ['.', '.', '.', '0', '7', '#'][random.random_range(0..6)];
            let mut cells: Vec<char> = (0..150 * 140).map(cell).collect();
            for square in [start, end] {
                cells[(139 - square.rank as usize) * 150 + square.file as usize] = '.';
            }
            let rows: Vec<String> = cells.chunks(150).map(String::from_iter).collect();
            own = mapped(&rows.join("\n")).unwrap();
            &own
        } else {
            &plain
        };
        let windowed = window(floor, &problem);
        if let Some(route) = &windowed {
            route.replay(floor, &problem).unwrap();
        }
        let whole = search(floor, &problem, &control).unwrap().ok().map(worth);
        assert_eq!(windowed.map(worth), whole, "{problem}");
        if floor.map.is_none() && corner < 100 {
            assert_eq!(window(&vast, &problem).map(worth), whole, "{problem}");
        }
    }
    let far = Problem::parse("a1 20000,20000 1 2 3 4 5 6", &vast, Pay::Bottom).unwrap();
    assert_eq!(cheapest(&vast, &far, &control), Err(Failure::TooLarge(100_000_000)));
}

#[test]
fn no_path_begins_or_ends_off_the_floor() {
    let (finder, control) = (Pathfinder::new(mapped("..#").unwrap()), Control::new());
    for [start, end] in [[0, 2], [2, 2], [0, 99], [u32::MAX, 0]] {
        let [start, end] = [start, end].map(|file| Square::new(file, 0));
        let problem = Problem { start, end, die: Die([u32::MAX; 6]), pay: Pay::Top };
        assert_eq!(finder.cheapest(&problem, &control), Err(Failure::No(NoPath::WalledOff)));
        assert_eq!(finder.heat(&problem, &control), Err(Failure::No(NoPath::WalledOff)));
    }
}

#[test]
fn new_problems_are_as_long_as_asked() {
    let mut setter =
        Setter::new(Floor::new(Size::new(8, 8)).unwrap(), Pay::Bottom, 1, false).unwrap();
    for _ in 0..3 {
        let (problem, _) = setter.pose(39, &Control::new()).unwrap();
        assert!(twin::everywhere(&plain("8"), &problem)[&problem.end].1 >= 39, "{problem}");
        assert!(problem.die.0.iter().all(|&face| face <= 1000));
    }
}

//! The passes over the pieces, against a plain search.

use gambol_base::random::seeded;
use rand::RngExt;

use super::light::{Labels, Table};
use super::pieces::Assembly;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers::Stickers;

fn labels_of(pieces: &Cubies) -> Labels {
    let stickers = Stickers::new(pieces, Orientation::HOME);
    std::array::from_fn(|at| stickers.colour(at) as u8)
}

/// Every way to seat the pieces that are `left` for at most `room`.
fn every(costs: &Table, left: &[Place], room: f64, pieces: &mut Cubies, all: &mut Vec<Cubies>) {
    let Some(place) = Place::all().nth(20 - left.len()) else { return all.push(*pieces) };
    for &piece in left.iter().filter(|piece| piece.sides() == place.sides()) {
        for turn in 0..place.sides() {
            let stickers = place.stickers().iter().cycle().skip(turn.into());
            let cost: f64 =
                piece.faces().iter().zip(stickers).map(|(&it, &at)| costs[at][it as usize]).sum();
            if cost <= room {
                place.put(pieces, piece, turn);
                let rest: Vec<Place> = left.iter().copied().filter(|&it| it != piece).collect();
                every(costs, &rest, room - cost, pieces, all);
            }
        }
    }
}

#[test]
fn the_best_cubes_and_their_rivals_are_those_of_a_plain_search() {
    const WITHIN: f64 = 5.0;
    let (mut random, mut rivalled) = (seeded(Some(1)), 0);
    for round in 0..30 {
        let mut shown = Cubies::random(&mut random);
        match round % 3 {
            0 => shown.edges.swap(0, 1),
            1 => shown.flips[3] ^= 1,
            _ => {}
        }
        let costs: Table = labels_of(&shown).map(|own| {
            let other = |colour| f64::from(colour != usize::from(own));
            std::array::from_fn(|colour| other(colour) * random.random_range(0.0..8.0))
        });
        let cost =
            |labels: &Labels| (0..54).map(|at| costs[at][usize::from(labels[at])]).sum::<f64>();
        let mut assembly = Assembly::new(&costs, WITHIN);
        let (sound, mut all) = (assembly.sound(), Vec::new());
        every(
            &costs,
            &Place::all().collect::<Vec<_>>(),
            cost(&sound) + WITHIN,
            &mut { shown },
            &mut all,
        );
        let cheapest = |is_solvable| {
            let cubes = all.iter().filter(|it| it.is_solvable() == is_solvable).map(labels_of);
            cubes.min_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        assert_eq!((Some(sound), assembly.broken(WITHIN)), (cheapest(true), cheapest(false)));

        let near: Vec<Labels> = all.iter().filter(|it| it.is_solvable()).map(labels_of).collect();
        let rivals = assembly.rivals(&sound, WITHIN);
        for (gap, rival) in &rivals {
            assert!(near.contains(rival) && (cost(rival) - cost(&sound) - gap).abs() < 1e-3);
        }
        for at in 0..54 {
            let is_doubtful = near.iter().any(|it| it[at] != sound[at]);
            assert_eq!(rivals.iter().any(|it| it.1[at] != sound[at]), is_doubtful);
        }
        rivalled += rivals.len();
    }
    assert!(rivalled > 30);
}

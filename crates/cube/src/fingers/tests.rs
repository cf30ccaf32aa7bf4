use rand::seq::IndexedRandom;

use super::*;
use crate::Alg;

fn time(text: &str) -> u32 {
    estimate(&text.parse::<Alg>().unwrap())
}

/// Tries every grip before every move, and every trick.
fn by_trying(moves: &[Move], grips: [Grip; 2], last: Option<(Limb, Move)>) -> u32 {
    let Some((&step, rest)) = moves.split_first() else { return 0 };
    let limb = last.map(|last| last.0);
    let is_parallel =
        last.is_some_and(|it| it.1.axis() == step.axis() && it.1.layers != step.layers);
    let mut quickest = NEVER;
    for trick in tricks::of(step) {
        for other in 0..GRIPS {
            let place =
                |own| if trick.limb.hand == Hand::Right { [own, other] } else { [other, own] };
            let hands = [Hand::Right, Hand::Left].into_iter().zip(place(trick.from)).zip(grips);
            let regrips = hands.filter(|it| it.0.1 != it.1).map(|it| regrip(it.0.0, limb));
            let own = trick.time_after(limb, is_parallel) + trick.unsteadiness(other);
            let later = by_trying(rest, place(trick.to), Some((trick.limb, step)));
            quickest = quickest.min(regrips.sum::<u32>() + own + later);
        }
    }
    quickest
}

#[test]
fn the_estimate_is_the_quickest_of_all_ways() {
    let moves: Vec<Move> = Move::all().filter(|step| !step.is_rotation()).collect();
    let mut random = gambol_base::random::seeded(Some(5));
    for _ in 0..60 {
        let word = [(); 3].map(|()| *moves.choose(&mut random).unwrap());
        let [a, b, c] = word;
        let other_order = match (a.axis() == b.axis(), b.axis() == c.axis()) {
            (true, false) => [b, a, c],
            (false, true) => [a, c, b],
            _ => word,
        };
        let starts = (0..GRIPS).flat_map(|right| (0..GRIPS).map(move |left| [right, left]));
        let times = starts.flat_map(|grips| {
            let start = START * grips.iter().filter(|&&grip| grip != HOME).count() as u32;
            [word, other_order].map(|word| start + by_trying(&word, grips, None))
        });
        assert_eq!(Some(estimate(&word)), times.min(), "{word:?}");
    }
}

#[test]
fn the_sums_that_the_docs_work_out() {
    assert_eq!(time("()"), 0);
    assert_eq!(time("R U R' U'"), 440);
    assert_eq!(time("U D'"), 170);
    assert_eq!(time("y R"), 400);
    assert_eq!(time("R U' R U' R U' R"), 850);
}

#[test]
fn moves_that_commute_take_as_long_in_either_order() {
    assert_eq!(time("F U D' R2 L B"), time("F D' U L R2 B"));
}

#[test]
fn the_left_hand_differs_only_by_its_wrist() {
    assert_eq!(time("U F' D2 M' S"), time("U' F D2 M' S'"));
    assert_eq!(time("L' U' L U"), time("R U R' U'") + 40);
}

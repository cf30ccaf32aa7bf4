//! Joins against trying every word on plain stickers.

use gambol_base::random::seeded;
use rand::RngExt;

use super::*;
use crate::finder::tests::{VARIED, random_word, rules};
use crate::group::canonical::CanonicalSequences;
use crate::group::look::Look;
use crate::model::cube::Cube;
use crate::{Alg, Mask};

fn every_word(set: &MoveSet, home: &Look, start: &Permutation, length: u8) -> Vec<Vec<u8>> {
    let effects: Vec<_> = set.moves().iter().copied().map(Permutation::of_move).collect();
    let (sequences, mut words) = (CanonicalSequences::new(set), Vec::new());
    let mut open = vec![([0; 16], 0, 0, length, home.after(start))];
    while let Some((mut word, made, run, left, look)) = open.pop() {
        words.extend((left == 0 && look == *home).then(|| word[..made].to_vec()));
        for next in sequences.after(run).iter().filter(|next| next.cost <= left) {
            word[made] = next.step;
            let look = look.after(&effects[usize::from(next.step)]);
            open.push((word, made + 1, next.run, left - next.cost, look));
        }
    }
    words.sort_unstable();
    words
}

#[test]
fn any_cut_and_any_buckets_give_every_word() {
    let (mut random, mut total) = (seeded(Some(1)), 0);
    let named = [("R U F", "htm", "oll"), ("R U M", "qtm", "cmll"), ("R F D2", "qtm", "eo")];
    let named = named
        .map(|(moves, metric, name)| (rules((moves, metric, "")).0, Mask::named(name).unwrap()));
    for (set, mask) in VARIED.map(rules).into_iter().chain(named) {
        let mut meeting = Meeting::new(&set, mask.look().labels, 1 << 24);
        let lengths: Vec<u8> = (0..12).take_while(|&it| meeting.count(it) < 60_000.0).collect();
        for (length, moves) in
            lengths.into_iter().flat_map(|it| [0, 1, it / 2, it].map(|moves| (it, moves)))
        {
            let start =
                Permutation::of_cube(&Cube::from(random_word(&set, moves.into(), &mut random)));
            let expected = every_word(&set, &mask.look(), &start, length);
            total += expected.len();
            for (name, processor) in Processor::all() {
                meeting.setting.processor = processor;
                let mut query = meeting.query(&start, &Permutation::identity());
                let mut offer = meeting.offer(&query, length).unwrap();
                if let Some(plan) = &mut offer.plan {
                    let first = random.random_range(1..usize::from(length));
                    plan.lengths = [first, usize::from(length) - first].map(|half| {
                        let outer = random.random_range(0..half);
                        [outer, half - outer]
                    });
                    let most = meeting.setting.pivots.get().unwrap().len().min(2);
                    plan.pivots = random.random_range(0..=most);
                }
                let control = Control::new().with_threads(random.random_range(1..3));
                assert!(meeting.accept(&offer, &mut query, &control).unwrap());
                let words = meeting.words(&mut query, 0, usize::MAX).unwrap();
                assert!(words == expected, "{set} {mask:?} {length} {name} {:?}", offer.plan);
            }
        }
    }
    assert!(total > 5000, "{total}");
}

fn sune(memory: u64) -> (Meeting, Query) {
    let meeting = Meeting::new(&"R U".parse().unwrap(), Mask::default().look().labels, memory);
    let start = Permutation::of_cube(&Cube::from("R U R' U R U2 R'".parse::<Alg>().unwrap()));
    let query = meeting.query(&start, &Permutation::identity());
    (meeting, query)
}

#[test]
fn small_filters_and_lists_lose_no_word() {
    let [roomy, cramped] = [(1 << 28, 3), (0, 0)].map(|(scratch, pivots)| {
        let (mut meeting, mut query) = sune(1 << 28);
        let mut offer = meeting.offer(&query, 21).unwrap();
        (meeting.setting.memory, offer.plan.as_mut().unwrap().pivots) = (scratch, pivots);
        query.page =
            meeting.setting.join(&offer, &query, &|_| true, 1 << 20, &Control::new()).unwrap().ok();
        meeting.words(&mut query, 0, usize::MAX).unwrap()
    });
    assert!(roomy.len() > 100 && roomy == cramped);
}

#[test]
fn a_join_that_cannot_finish_has_no_words() {
    let ((meeting, query), control) = (sune(1 << 28), Control::new());
    let offer = meeting.offer(&query, 19).unwrap();
    let join =
        |room| meeting.setting.join(&offer, &query, &|_| true, room, &control).unwrap().err();
    assert_eq!([join(1 << 20), join(100)], [None, Some(join::Failure::Crowded)]);
    control.cancel();
    assert_eq!(join(1 << 20), Some(join::Failure::Stopped));
    assert!(sune(1 << 16).0.offer(&query, 40).is_none());
}

#[test]
fn the_catalogue_has_every_length_for_a_family_of_four_faces() {
    let set: MoveSet = "R U F D".parse().unwrap();
    let (meeting, control) =
        (Meeting::new(&set, Mask::default().look().labels, 1 << 24), Control::new());
    let counts = |case: &str, longest: u8| -> Vec<usize> {
        let start = Permutation::of_cube(&case.parse().unwrap());
        let mut query = meeting.query(&start, &Permutation::identity());
        let count = |length| {
            assert!(meeting.look_up(&mut query, length, &control).unwrap(), "{length}");
            meeting.words(&mut query, 0, usize::MAX).unwrap().len()
        };
        (0..=longest).map(count).collect()
    };
    // twsearch too finds four shortest words for the T permutation.
    assert_eq!(
        counts("R U R' U' R' F R2 U' R' U' R U R' F'", 11),
        [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]
    );
    // Those pages are without the longer words of the turn U, so they are made again.
    let start = Permutation::of_cube(&"U".parse().unwrap());
    let mut alone = meeting.query(&start, &Permutation::identity());
    meeting.accept(&meeting.offer(&alone, 11).unwrap(), &mut alone, &control).unwrap();
    let expected = meeting.words(&mut alone, 0, usize::MAX).unwrap().len();
    assert!(expected > 0 && counts("U", 11)[11] == expected);
}

//! Lists by joins, of one case and of many, against those by the tables alone.

use std::ops::ControlFlow::{Break, Continue};

use gambol_base::Control;
use gambol_base::random::seeded;

use super::{random_word, rules, scratch};
use crate::finder::search::Search;
use crate::finder::{Listing, Word, list, list_each};
use crate::{Cube, Goal, Mask, MoveSet, Options, Outcome};

type List = (Vec<Word>, Option<Outcome>);

/// What is asked of each case.
struct Job(MoveSet, Goal, Listing, Options);

impl Job {
    fn new(moves: &str, metric: &str, goal: &str, auf: bool, extra: Option<u8>) -> Self {
        let mask = if goal.is_empty() { Mask::default() } else { Mask::named(goal).unwrap() };
        let listing = Listing { auf, extra, ..Listing::default() };
        let options = Options { memory: Some(4 << 20), ..Options::default() };
        Self(rules((moves, metric, "")).0, Goal::default().masked(mask), listing, options)
    }

    fn by_tables(&self, case: &Cube, control: &Control) -> List {
        let mut search =
            Search::new(Some(case), &self.0, &self.1, &self.2, &self.3, control).unwrap();
        search.is_plain = false;
        search.roots.iter_mut().for_each(|root| root.is_crowded = true);
        let mut list = List::default();
        while list.1.is_none() {
            list.1 = search
                .step(control, &mut |word| {
                    list.0.push(word);
                    Continue(())
                })
                .unwrap();
        }
        list
    }

    fn alone(&self, case: &Cube, control: &Control) -> List {
        let mut words = Vec::new();
        let each = &mut |word| {
            words.push(word);
            Continue(())
        };
        let outcome = list(Some(case), &self.0, &self.1, &self.2, &self.3, control, each);
        (words, Some(outcome.unwrap()))
    }

    fn together(&self, cases: &[Cube], control: &Control) -> Vec<List> {
        let (mut words, mut outcomes) = (vec![Vec::new(); cases.len()], vec![None; cases.len()]);
        let each = &mut |case: usize, word| {
            words[case].push(word);
            Continue(())
        };
        let finished =
            &mut |case: usize, outcome| assert!(outcomes[case].replace(outcome).is_none());
        list_each(cases, &self.0, &self.1, &self.2, &self.3, control, each, finished).unwrap();
        words.into_iter().zip(outcomes).collect()
    }
}

fn cases(texts: &[&str]) -> Vec<Cube> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

#[test]
fn joins_list_what_the_tables_list() {
    let (_folder, control) = scratch();
    let two_faces = ["R U R' U R U2 R' U", "(UF UR UL)", "", "U", "(UR UL)(UFR UBR)", "R U2 R'"];
    let three_faces = ["F R U R' U' F'", "U R U R' U R U2 R'", "R' F R F' R U' R' U", "R U F"];
    let slices = ["Rw U R' U R U2 Rw'", "M2 U M U2 M' U M2", "R U R' U' M' U R U' Rw'", "U2"];
    let mut words = 0;
    for (job, texts) in [
        (Job::new("R U", "htm", "", true, Some(3)), &two_faces[..]),
        (Job::new("R U", "qtm", "", false, Some(2)), &two_faces),
        (Job::new("R U", "htm", "", true, None), &two_faces),
        (Job::new("R U F", "htm", "oll", true, Some(2)), &three_faces),
        (Job::new("R U F", "qtm", "coll", true, None), &three_faces),
        (Job::new("", "htm", "", true, Some(0)), &three_faces),
        (Job::new("", "htm", "", false, None), &three_faces[..1]),
        (Job::new("R U M Rw", "stm", "", true, Some(1)), &slices),
        (Job::new("R U M", "htm", "cmll", true, Some(2)), &slices),
        (Job::new("M2 E2 S2 U", "stm", "", false, Some(3)), &["(UF UB)(UR UL)"]),
    ] {
        let cases = cases(texts);
        for (case, together) in cases.iter().zip(job.together(&cases, &control)) {
            let expected = job.by_tables(case, &control);
            assert_eq!(together, expected, "{} {case:?}", job.0);
            if !job.0.is_plain() {
                assert_eq!(job.alone(case, &control), expected, "{} {case:?}", job.0);
            }
            words += expected.0.len();
        }
    }
    assert!(words > 100, "{words}");
}

#[test]
fn a_position_of_no_family_has_the_same_list_whichever_is_chosen() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(1)));
    for (moves, metric, length) in [("R U", "htm", 60), ("R U F", "qtm", 12), ("U M Rw", "stm", 18)]
    {
        let job = Job::new(moves, metric, "", false, Some(1));
        let case = Cube::from(random_word(&job.0, length, &mut random));
        assert_eq!(job.alone(&case, &control), job.by_tables(&case, &control), "{moves}");
    }
}

#[test]
fn a_stop_keeps_the_finished_cases_and_a_break_ends_one_list() {
    let ((_folder, control), job) = (scratch(), Job::new("R U", "htm", "", true, Some(2)));
    let cases = cases(&["(UF UB)(UR UL)", "R U R' U R U2 R'"]);
    let (mut words, mut ended) = (Vec::new(), Vec::new());
    let each = &mut |case, _| {
        words.push(case);
        Break(())
    };
    let finished = &mut |case, outcome: Outcome| {
        ended.push((case, outcome.solution().map(|alg| alg.len())));
        control.cancel();
    };
    list_each(&cases, &job.0, &job.1, &job.2, &job.3, &control, each, finished).unwrap();
    assert_eq!((words, ended), (vec![1], vec![(1, Some(7))]));
}

use std::collections::HashSet;

use gambol_base::{Control, random};
use rand::RngExt;

use super::ask;
use crate::board::{Size, Square};
use crate::knight::{TourRequest, tour};

#[test]
fn an_end_has_one_leap() {
    let map = "#....#\n......\n..##..\n..##..\n......\n#....#";
    for (start, end, which) in [("b1", "c1", "the end"), ("c1", "b1", "the start")] {
        let (map, start, end) = (Some(map.into()), Some(start.into()), Some(end.into()));
        let reply = ask(&TourRequest { map, start, end, ..TourRequest::default() });
        let reason = reply.verdict.reason.unwrap();
        assert!(
            reason.ends_with(&format!("two leaps are forced at c1, and {which} has only one."))
        );
        assert_eq!(reply.squares, Some(vec![Square::new(2, 0)]));
    }
}

#[test]
fn every_proof_begins_alike_and_lists_the_squares_that_it_names() {
    let (mut random, mut codes) = (random::seeded(Some(1)), HashSet::new());
    let russian = Control::new().with_language("ru".parse().unwrap());
    for _ in 0..3000 {
        let size = Size::new(random.random_range(3..=6), random.random_range(3..=6));
        let holes: Vec<bool> = size.squares().map(|_| random.random_ratio(1, 12)).collect();
        let cells = |row: &[bool]| row.iter().map(|&hole| if hole { '#' } else { '.' }).collect();
        let rows: Vec<String> = holes.chunks(size.width as usize).rev().map(cells).collect();
        let [start, end] = [(); 2].map(|()| {
            let at = size.squares().nth(random.random_range(0..2 * holes.len()))?;
            (!holes[(at.rank * size.width + at.file) as usize]).then(|| at.to_string())
        });
        let (map, closed) = (Some(rows.join("\n")), random.random_ratio(1, 4));
        let request = TourRequest { map, start, end, closed, ..TourRequest::default() };
        let reply = ask(&request);
        let Some(reason) = reply.verdict.reason else { continue };
        codes.insert(reply.verdict.code);
        assert!(reason.starts_with("No tour"), "{reason}");
        let translated = tour(&request, &russian).unwrap().verdict.reason.unwrap();
        assert!(translated.starts_with("Обхода нет"), "{translated}");
        let is_end = |at: &Square| [&request.start, &request.end].contains(&&Some(at.to_string()));
        let listed = reply.squares.unwrap_or_default();
        let words = reason.split(|c: char| !c.is_alphanumeric());
        let named: Vec<Square> = words.filter_map(|word| word.parse().ok()).collect();
        assert!(named.iter().all(|at| listed.contains(at) || is_end(at)), "{reason}");
        assert!(listed.iter().all(|at| named.contains(at)) || reason.contains("more squares"));
        let is_at_an_end = !closed && listed.iter().any(is_end);
        assert!(!(is_at_an_end && reason.contains("three leaps")), "{request:?}");
    }
    assert!(codes.len() >= 8, "{codes:?}");
}

//! A position as signed cycles, written with the article's numbers or with the pieces' names.

use super::names::Place;
use super::pieces::Pieces;

/// Pieces that each go to the place of the next.
#[derive(Clone, Debug)]
pub(crate) struct Cycle {
    /// Each place, with the twist (clockwise thirds) or flip of the step from it, as the article measures them.
    pub(crate) steps: Vec<(Place, u8)>,
}

impl Cycle {
    pub(crate) fn first(&self) -> Place {
        self.steps[0].0
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.steps.iter().map(|&(place, _)| place)
    }

    /// How a piece is turned when it has been all the way round.
    pub(crate) fn net_turn(&self) -> u8 {
        self.steps.iter().map(|&(_, turn)| turn).sum::<u8>() % self.first().sides()
    }

    fn numbered(&self) -> String {
        let steps = self
            .steps
            .iter()
            .map(|&(place, turn)| format!("{}{}", place.number(), sign(place, turn)));
        let inside = steps.collect::<Vec<_>>().join(" ");
        if self.first().is_corner() { format!("({inside})") } else { format!("[{inside}]") }
    }

    /// Follows one sticker round. If it comes back to another side, the last name carries the sign.
    fn named(&self) -> String {
        let first = self.first();
        let sides = first.sides();
        let mut from_mark = sides - first.marked_side();
        let mut names = Vec::new();
        for &(place, turn) in &self.steps {
            names.push(place.name_from((place.marked_side() + from_mark) % sides));
            from_mark += turn;
        }
        format!("({}{})", names.join(" "), sign(first, self.net_turn()))
    }
}

/// The sign of a step from a place.
pub(crate) fn sign(place: Place, turn: u8) -> &'static str {
    match turn {
        0 => "",
        1 if place.is_corner() => "+",
        _ => "-",
    }
}

/// The cycles of a position, corners first, each from its least number. Pieces left alone are in none.
pub(crate) fn of(pieces: &Pieces) -> Vec<Cycle> {
    let inverse = pieces.inverse();
    let mut cycles: Vec<Cycle> = Vec::new();
    for start in Place::all() {
        if start.holds(pieces) == (start, 0)
            || cycles.iter().flat_map(Cycle::places).any(|place| place == start)
        {
            continue;
        }
        let mut steps = Vec::new();
        let mut from = start;
        while steps.is_empty() || from != start {
            let to = from.holds(&inverse).0;
            let turn = to.holds(pieces).1 + from.marked_side() + to.marked_side();
            steps.push((from, turn % from.sides()));
            from = to;
        }
        cycles.push(Cycle { steps });
    }
    cycles
}

/// `(1+ 2- 3+ 4-)[1 2 3 4]`; nothing for a solved cube.
pub(crate) fn numbered(pieces: &Pieces) -> String {
    of(pieces).iter().map(Cycle::numbered).collect()
}

/// `(UFR BUR DBR FDR)(FR UR BR DR)`; nothing for a solved cube.
pub(crate) fn named(pieces: &Pieces) -> String {
    of(pieces).iter().map(Cycle::named).collect()
}

/// How many times the effect must be repeated to leave the pieces as they were.
pub(crate) fn order(pieces: &Pieces) -> u32 {
    of(pieces).iter().fold(1, |order, cycle| {
        let rounds = if cycle.net_turn() == 0 { 1 } else { cycle.first().sides() };
        let own: u32 = cycle.places().map(|_| u32::from(rounds)).sum();
        (1..=own)
            .map(|times| times * order)
            .find(|common| common % own == 0)
            .expect("the product is common")
    })
}

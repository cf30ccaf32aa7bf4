//! The cheapest ways to put the twenty pieces together, given what each colour costs on each sticker.
//!
//! The places of one kind are filled in order, so a state is the set of pieces used, the sum of
//! their turns and the parity of their order. One pass from each end gives, exactly, the cheapest
//! solvable cube with any given piece in any given seat.

use std::array::from_fn;
use std::sync::LazyLock;

use super::light::{Labels, Table};
use crate::model::place::Place;

/// The corners or the edges.
pub(super) struct Kind {
    pub(super) sides: usize,
    /// Of each place, its stickers and the colours of the piece that belongs there.
    places: Vec<[(usize, usize); 3]>,
}

/// A piece in a place, turned so many times.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) place: usize,
    pub(super) piece: usize,
    turn: usize,
}

pub(super) fn kinds() -> &'static [Kind; 2] {
    static KINDS: LazyLock<[Kind; 2]> = LazyLock::new(|| {
        [3, 2].map(|sides| {
            let places = Place::all().filter(|place| place.faces().len() == sides).map(|place| {
                from_fn(|side| {
                    (place.stickers()[side % sides], place.faces()[side % sides] as usize)
                })
            });
            Kind { sides, places: places.collect() }
        })
    });
    &KINDS
}

/// For each way to hold a cube, the colour that comes to each face.
pub(super) fn rotations() -> impl Iterator<Item = [usize; 6]> {
    let corners = &kinds()[0];
    corners.seats().take(24).map(|seat| {
        let mut colours = [0; 6];
        for (sticker, colour) in corners.paint(seat) {
            colours[sticker / 9] = colour;
            colours[(sticker / 9 + 3) % 6] = (colour + 3) % 6;
        }
        colours
    })
}

impl Kind {
    pub(super) fn count(&self) -> usize {
        self.places.len()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        let at = move |place, piece| (0..self.sides).map(move |turn| Seat { place, piece, turn });
        (0..self.count()).flat_map(move |place| (0..self.count()).flat_map(move |it| at(place, it)))
    }

    /// The stickers of a seat, each with its colour.
    pub(super) fn paint(&self, seat: Seat) -> impl Iterator<Item = (usize, usize)> {
        let (place, piece) = (&self.places[seat.place], &self.places[seat.piece]);
        let stickers = place[seat.turn..self.sides].iter().chain(&place[..seat.turn]);
        stickers.zip(piece).map(|(sticker, colour)| (sticker.0, colour.1))
    }
}

/// What no cube costs less than: each place with the piece that suits it best.
pub(super) fn floor(costs: &Table) -> f64 {
    let of_kind = |kind: &Kind| {
        let mut least = vec![f64::INFINITY; kind.count()];
        for seat in kind.seats() {
            let cost: f64 = kind.paint(seat).map(|(at, colour)| costs[at][colour]).sum();
            least[seat.place] = least[seat.place].min(cost);
        }
        least.iter().sum::<f64>()
    };
    kinds().iter().map(of_kind).sum()
}

/// A cost for each sum of turns and each parity, at twice the sum plus the parity.
type Classes = [f32; 6];
const NONE: Classes = [f32::INFINITY; 6];

fn least(classes: &Classes) -> f32 {
    classes.iter().fold(f32::INFINITY, |least, &cost| least.min(cost))
}

/// The two passes over one kind of piece.
struct Passes {
    kind: &'static Kind,
    /// In the order of [`Kind::seats`], above the cheapest of the same place.
    seats: Vec<f32>,
    /// By the set of pieces in the first places: the cheapest way to seat them, and to seat the rest.
    before: Vec<Classes>,
    after: Vec<Classes>,
    /// Sets that cost more than this were not followed.
    bound: f32,
}

impl Passes {
    fn new(kind: &'static Kind, costs: &Table) -> Self {
        let cost = |seat| kind.paint(seat).map(|(at, colour)| costs[at][colour] as f32).sum();
        let mut seats: Vec<f32> = kind.seats().map(cost).collect();
        for place in seats.chunks_mut(kind.count() * kind.sides) {
            let best = place.iter().copied().fold(f32::INFINITY, f32::min);
            for cost in place {
                *cost -= best;
            }
        }
        Self { kind, seats, before: Vec::new(), after: Vec::new(), bound: 0.0 }
    }

    fn ends(&self) -> &Classes {
        &self.before[(1 << self.kind.count()) - 1]
    }

    /// Each seat in the next place, with its cost, the set after it and what it adds to the class.
    fn steps(&self, used: usize, mut visit: impl FnMut(Seat, f32, usize, usize)) {
        let (count, sides, place) =
            (self.kind.count(), self.kind.sides, used.count_ones() as usize);
        for piece in (0..count).filter(|piece| used >> piece & 1 == 0) {
            let swaps = (used >> piece).count_ones() as usize % 2;
            for turn in 0..sides {
                let cost = self.seats[(place * count + piece) * sides + turn];
                visit(Seat { place, piece, turn }, cost, used | 1 << piece, 2 * turn + swaps);
            }
        }
    }

    fn sum(&self, class: usize, step: usize) -> usize {
        let (sum, size) = ((class ^ step & 1) + (step & !1), 2 * self.kind.sides);
        if sum < size { sum } else { sum - size }
    }

    fn forward(&mut self, bound: f32) {
        self.bound = bound;
        let mut before = vec![NONE; 1 << self.kind.count()];
        before[0][0] = 0.0;
        for used in 0..before.len() {
            let from = before[used];
            let room = self.bound - least(&from);
            if room >= 0.0 {
                self.steps(used, |_, cost, next, step| {
                    for class in (0..2 * self.kind.sides).take_while(|_| cost <= room) {
                        let to = &mut before[next][self.sum(class, step)];
                        *to = to.min(from[class] + cost);
                    }
                });
            }
        }
        self.before = before;
    }

    /// `ends` is what each class costs in the other kind of piece. For each sticker and colour of
    /// this kind, keeps the cheapest cube that has it: its cost, and a state and a seat on its way.
    fn backward(&mut self, ends: Classes) -> Vec<(f32, usize, usize, Seat)> {
        let (count, sides) = (self.kind.count(), self.kind.sides);
        let mut best: Vec<_> = self.kind.seats().map(|seat| (f32::INFINITY, 0, 0, seat)).collect();
        let mut after = vec![NONE; self.before.len()];
        after[(1 << count) - 1] = ends;
        for used in (0..after.len() - 1).rev() {
            let room = self.bound - least(&self.before[used]);
            if room >= 0.0 {
                self.steps(used, |seat, cost, next, step| {
                    let best = &mut best[(seat.place * count + seat.piece) * sides + seat.turn];
                    for class in (0..2 * sides).take_while(|_| cost <= room) {
                        let rest = cost + after[next][self.sum(class, step)];
                        after[used][class] = after[used][class].min(rest);
                        if self.before[used][class] + rest < best.0 {
                            *best = (self.before[used][class] + rest, used, class, seat);
                        }
                    }
                });
            }
        }
        self.after = after;
        best
    }

    fn paint(&self, seat: Seat, labels: &mut Labels) {
        self.kind.paint(seat).for_each(|(sticker, colour)| labels[sticker] = colour as u8);
    }

    /// Paints the cheapest way to a state.
    fn paint_before(&self, mut used: usize, mut class: usize, labels: &mut Labels) {
        while used != 0 {
            let mut best = (f32::INFINITY, 0, 0, None);
            for from in (0..12).map(|piece| used & !(1 << piece)).filter(|&from| from != used) {
                self.steps(from, |seat, cost, next, step| {
                    for earlier in (0..2 * self.kind.sides).take_while(|_| next == used) {
                        let cost = self.before[from][earlier] + cost;
                        if self.sum(earlier, step) == class && cost < best.0 {
                            best = (cost, from, earlier, Some(seat));
                        }
                    }
                });
            }
            self.paint(best.3.expect("a state of finite cost was reached"), labels);
            (used, class) = (best.1, best.2);
        }
    }

    /// Paints the cheapest way on from a state, through the seat `first`, and returns its last class.
    fn paint_after(
        &self,
        mut used: usize,
        mut class: usize,
        first: Seat,
        to: &mut Labels,
    ) -> usize {
        while used + 1 != self.after.len() {
            let mut best = (f32::INFINITY, 0, 0, first);
            self.steps(used, |seat, cost, next, step| {
                let is_open = seat.place != first.place
                    || (seat.piece, seat.turn) == (first.piece, first.turn);
                let later = self.sum(class, step);
                if is_open && cost + self.after[next][later] < best.0 {
                    best = (cost + self.after[next][later], next, later, seat);
                }
            });
            self.paint(best.3, to);
            (used, class) = (best.1, best.2);
        }
        class
    }
}

/// The ways to put a cube together.
pub(super) struct Assembly([Passes; 2]);

impl Assembly {
    /// Finds the cheapest solvable cube, and all cubes that cost at most `within` more.
    pub(super) fn new(costs: &Table, within: f64) -> Self {
        let mut both: [Passes; 2] = from_fn(|kind| Passes::new(&kinds()[kind], costs));
        // A bound spares most of the states, and is raised until nothing of interest can be past it.
        let mut bounds = [within as f32 + 4.0; 2];
        while (0..2).any(|kind| bounds[kind] > both[kind].bound) {
            for (passes, bound) in both.iter_mut().zip(bounds).filter(|(it, to)| it.bound < *to) {
                passes.forward(bound);
            }
            let [corners, edges] = [both[0].ends(), both[1].ends()];
            let most = (corners[0] + edges[0]).min(corners[1] + edges[1]) + within as f32;
            bounds = from_fn(|kind| {
                let other = least(both[1 - kind].ends()).min(both[1 - kind].bound);
                (most - other).min(2.0 * both[kind].bound)
            });
        }
        Self(both)
    }

    fn painted(&self, classes: [usize; 2]) -> Labels {
        let mut labels = from_fn(|sticker| (sticker / 9) as u8);
        for (passes, class) in self.0.iter().zip(classes) {
            passes.paint_before(passes.before.len() - 1, class, &mut labels);
        }
        labels
    }

    /// The cost and the classes of the cheapest cube that can be solved, or of the cheapest that cannot.
    fn cheapest(&self, is_solvable: bool) -> (f32, [usize; 2]) {
        let classes = (0..24).map(|both| [both / 4, both % 4]);
        let wanted = classes.filter(|&[a, b]| (a == b && a < 2) == is_solvable);
        let costed = wanted.map(|[a, b]| (self.0[0].ends()[a] + self.0[1].ends()[b], [a, b]));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are classes")
    }

    /// The cheapest cube that can be solved.
    pub(super) fn sound(&self) -> Labels {
        self.painted(self.cheapest(true).1)
    }

    /// The cheapest cube that cannot be solved, unless it costs over `within` more than that.
    pub(super) fn broken(&self, within: f64) -> Option<Labels> {
        let (cost, classes) = self.cheapest(false);
        (cost < self.cheapest(true).0 + within as f32).then(|| self.painted(classes))
    }

    /// Other solvable cubes, the cheapest first, with what they cost above the best. Each sticker on
    /// which some cube `within` that cost differs from `best` differs on one of these.
    pub(super) fn rivals(&mut self, best: &Labels, within: f64) -> Vec<(f64, Labels)> {
        let mut ways = Vec::new();
        for kind in 0..2 {
            let [even, odd, ..] = *self.0[1 - kind].ends();
            let ends = from_fn(|class| *[even, odd].get(class).unwrap_or(&f32::INFINITY));
            ways.extend(self.0[kind].backward(ends).into_iter().map(|way| (kind, way)));
        }
        ways.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
        let (floor, mut rivals, mut told) = (ways[0].1.0, Vec::new(), [[false; 6]; 54]);
        for (kind, (cost, used, class, seat)) in ways {
            let (own, other, gap) = (&self.0[kind], &self.0[1 - kind], f64::from(cost - floor));
            let is_news =
                |(at, colour): (usize, usize)| best[at] != colour as u8 && !told[at][colour];
            if gap <= within && own.kind.paint(seat).any(is_news) {
                let mut labels = *best;
                own.paint_before(used, class, &mut labels);
                let parity = own.paint_after(used, class, seat, &mut labels);
                other.paint_before(other.before.len() - 1, parity, &mut labels);
                (0..54).for_each(|at| told[at][usize::from(labels[at])] = true);
                rivals.push((gap, labels));
            }
        }
        rivals
    }
}

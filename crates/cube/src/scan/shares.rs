//! How likely each sticker is to have each colour, by Sinkhorn's scaling of rows and columns.

use std::array::from_fn;

use super::light::Table;
use super::pieces::kinds;

const ROUNDS: usize = 20;

/// Each centre has its own colour, and the other stickers none yet.
pub(super) fn centres() -> Table {
    from_fn(|sticker| from_fn(|colour| f64::from(sticker == 9 * colour + 4)))
}

fn likelihoods(costs: &Table) -> Table {
    costs.map(|row| {
        let least = row.into_iter().fold(f64::INFINITY, f64::min);
        row.map(|cost| (least - cost).exp())
    })
}

/// The factors of the rows and of the columns after which each row sums to 1, and the columns alike.
fn balanced(weights: &[f64], width: usize) -> (Vec<f64>, Vec<f64>) {
    let (mut rows, mut columns) = (vec![1.0; weights.len() / width], vec![1.0; width]);
    for round in 0..=ROUNDS {
        if round > 0 {
            for (at, column) in columns.iter_mut().enumerate() {
                let own = weights[at..].iter().step_by(width);
                *column = 1.0 / own.zip(&rows).map(|(a, b)| a * b).sum::<f64>();
            }
        }
        for (row, own) in rows.iter_mut().zip(weights.chunks(width)) {
            *row = 1.0 / own.iter().zip(&columns).map(|(a, b)| a * b).sum::<f64>();
        }
    }
    (rows, columns)
}

/// Given only that each colour has nine stickers.
pub(super) fn by_counts(costs: &Table) -> Table {
    let (likely, mut shares) = (likelihoods(costs), centres());
    let stickers = || (0..54).filter(|sticker| sticker % 9 != 4);
    let (rows, columns) = balanced(&stickers().flat_map(|at| likely[at]).collect::<Vec<_>>(), 6);
    for (sticker, row) in stickers().zip(rows) {
        shares[sticker] = from_fn(|colour| row * likely[sticker][colour] * columns[colour]);
    }
    shares
}

/// Given that each piece is in one place.
pub(super) fn by_pieces(costs: &Table) -> Table {
    let (likely, mut shares) = (likelihoods(costs), centres());
    for kind in kinds() {
        let count = kind.count();
        let weight = |seat| kind.paint(seat).map(|(at, colour)| likely[at][colour]).product();
        let weights: Vec<f64> = kind.seats().map(weight).collect();
        let sums: Vec<f64> = weights.chunks(kind.sides).map(|turns| turns.iter().sum()).collect();
        let (places, pieces) = balanced(&sums, count);
        for (seat, weight) in kind.seats().zip(weights) {
            for (sticker, colour) in kind.paint(seat) {
                shares[sticker][colour] += places[seat.place] * weight * pieces[seat.piece];
            }
        }
    }
    shares
}

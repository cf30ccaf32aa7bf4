//! Looks for the light and the pieces that suit each other, from as many starts as a scan needs.

use super::account::Account;
use super::light::{Light, Table};
use super::pieces::{Assembly, rotations};
use super::sample::Sample;
use super::shares;

/// The spreads of hue and of shade before anything is known, and a bolder guess.
const VAGUE: (f64, f64) = (0.03, 0.5);
const BOLD: (f64, f64) = (0.015, 0.35);
/// By what cost a sticker may look like another colour, and two colours must differ: for a fit
/// that no other start would better, and for one that is not worth the last start.
const CLEAR: (f64, f64) = (1.0, 7.0);
const FAIR: (f64, f64) = (4.0, 2.5);

/// Fits the light and the shares in turn.
fn settle(mut light: Light, share: fn(&Table) -> Table, rounds: usize) -> Light {
    for _ in 0..rounds {
        light.learn(&share(&light.costs()));
    }
    light
}

/// Here the centres only suggest the colours, since one may be under glare or bear a logo.
fn guess(samples: &[Sample; 54], share: fn(&Table) -> Table) -> Light<'_> {
    let mut light = Light::even(samples, &shares::centres(), VAGUE);
    for _ in 0..2 {
        light = Light::even(samples, &share(&light.costs()), VAGUE);
    }
    light
}

/// Real pieces, whether they can be solved or not.
fn of_pieces(light: Light, rounds: usize) -> Account {
    let light = settle(light, shares::by_pieces, rounds);
    let assembly = Assembly::new(&light.costs(), 0.0);
    Account::new(assembly.broken(0.0).unwrap_or_else(|| assembly.sound()), &light)
}

/// Nine stickers of each colour, with no thought of pieces.
fn of_stickers(samples: &[Sample; 54]) -> Account<'_> {
    let light = settle(guess(samples, shares::by_counts), shares::by_counts, 5);
    let most = |row: [f64; 6]| (0..6).max_by(|&a, &b| row[a].total_cmp(&row[b])).unwrap_or(0) as u8;
    Account::new(shares::by_counts(&light.costs()).map(most), &light)
}

/// The pieces fit as well if the colours change names as in a rotation, and only the centres tell.
/// This is the best such light, unless they tell clearly.
fn renamed<'a>(light: &Light<'a>) -> Option<Light<'a>> {
    let (costs, home) = (light.costs(), [0, 1, 2, 3, 4, 5]);
    let cost = |from: [usize; 6]| (0..6).map(|face| costs[9 * face + 4][from[face]]).sum::<f64>();
    let best = rotations().filter(|&it| it != home).min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
    (cost(best) < cost(home) + CLEAR.1).then(|| light.renamed(best))
}

fn stands(account: &Account, (unlike, apart): (f64, f64)) -> bool {
    let looks = account.looks();
    looks.unlike(unlike).is_empty() && looks.pairs()[0].1 > apart
}

/// Cubes of real pieces, the best first. Unless that one is clear, what the stickers seem to be too.
pub(super) fn fits(samples: &[Sample; 54]) -> (Vec<Account<'_>>, Option<Account<'_>>) {
    let first = of_pieces(Light::even(samples, &shares::centres(), BOLD), 4);
    if stands(&first, CLEAR) {
        return (vec![first], None);
    }
    let seeming = of_stickers(samples);
    let mut fits = vec![first, of_pieces(seeming.light.clone(), 2)];
    fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    if !stands(&fits[0], FAIR) {
        fits.push(of_pieces(guess(samples, shares::by_pieces), 5));
        fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }
    fits[0] = of_pieces(fits[0].light.clone(), 3);
    fits.extend(renamed(&fits[0].light).map(|light| of_pieces(light, 1)));
    fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    (fits, Some(seeming))
}

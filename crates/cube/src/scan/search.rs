//! Looks for the light and the pieces that suit each other, from as many starts as a scan needs.

use super::account::Account;
use super::light::{Labels, Light, Table};
use super::likeness::Spread;
use super::pieces::Assembly;
use super::sample::Sample;
use super::shares;

/// Before anything is known, and a bolder guess.
const VAGUE: Spread = Spread { hue: 0.03, shade: 0.5 };
const BOLD: Spread = Spread { hue: 0.015, shade: 0.35 };
/// Colours whose stickers differ by this cost are so clear that no other start would do better.
const CLEAR: f64 = 7.0;

/// Fits the light and the shares in turn.
fn settle<'a>(mut light: Light<'a>, share: fn(&Table) -> Table, rounds: usize) -> Light<'a> {
    for _ in 0..rounds {
        light.spread = light.refit(&share(&light.costs()));
    }
    light
}

/// The centres only suggest the colours, since one may be under glare or bear a logo.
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
    let costs = light.costs();
    let assembly = Assembly::new(&costs);
    let sum = |labels: &Labels| (0..54).map(|at| costs[at][usize::from(labels[at])]).sum::<f64>();
    let [sound, broken] = [true, false].map(|is_solvable| assembly.cheapest(is_solvable));
    Account::new(if sum(&broken) < sum(&sound) { broken } else { sound }, &light)
}

/// Nine stickers of each colour, with no thought of pieces.
fn of_stickers(light: Light, rounds: usize) -> Account {
    let light = settle(light, shares::by_counts, rounds);
    let most = |row: [f64; 6]| (0..6).max_by(|&a, &b| row[a].total_cmp(&row[b])).unwrap_or(0) as u8;
    Account::new(shares::by_counts(&light.costs()).map(most), &light)
}

fn is_clear(account: &Account) -> bool {
    let looks = account.looks();
    looks.unlike(1.0).is_empty() && looks.pairs()[0].1 > CLEAR
}

/// Cubes of real pieces, the best first. Unless that one is clear, what the stickers seem to be too.
pub(super) fn fits(samples: &[Sample; 54]) -> (Vec<Account<'_>>, Option<Account<'_>>) {
    let mut fits = vec![of_pieces(Light::even(samples, &shares::centres(), BOLD), 5)];
    if is_clear(&fits[0]) {
        return (fits, None);
    }
    fits.push(of_pieces(guess(samples, shares::by_pieces), 6));
    let seeming = of_stickers(guess(samples, shares::by_counts), 6);
    fits.push(of_pieces(seeming.light.clone(), 3));
    fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let loosened = of_stickers(fits[0].light.clone(), 2);
    (fits, Some(if loosened.cost < seeming.cost { loosened } else { seeming }))
}

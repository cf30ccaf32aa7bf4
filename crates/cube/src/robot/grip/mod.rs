//! A two-phase search in order of cost, for machines that bring the faces to their motors.
//!
//! It sees a solution as a *front*, a *bridge* of one turn, a *tail*, a *run* of the second phase,
//! and a *back*. Tails and runs are written out in the table. Fronts and backs are tried in pairs,
//! the cheapest first, a *band* of weights at a time.

mod join;
mod keys;
mod tables;
mod views;
mod words;

use std::ops::Range;

use gambol_base::store::Table;
use gambol_base::{Control, schedule};

use super::podium::Podium;
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::turn::Turn;
use join::{Ends, Join};
use tables::{BORDERING, EFFECTS, Tables};
pub(super) use tables::{BYTES, load, spec};
use views::{EMPTY, Growth, USUAL, View};
use words::{LONGEST, Word};

/// A band takes about twice as long as the one before.
const BAND: u32 = USUAL / 4;
/// From this weight on a band is worth several threads.
const SHARED: u32 = 3 * USUAL;
/// A view's tasks: one for each last turn, and one for each first turn where there is no back.
const TASKS: usize = 2 * Turn::COUNT;

/// No search gets as far as this.
pub(super) const ALL_BANDS: u32 = 100;

/// Offers the solutions of so many bands, or those that it finds until `control` stops.
pub(super) fn search(table: &Table, cube: &Cubies, podium: &Podium, bands: u32, control: &Control) {
    let (tables, (views, usual)) = (Tables::new(table), views::views(cube, podium.ways));
    let alone = control.unshared().with_threads(1);
    for lightest in (0..bands).map(|band| band * BAND) {
        // Such ends leave nothing for the turns between them, even at half of the usual cost.
        let least = u64::from(usual) * u64::from(lightest + LONGEST as u32 * USUAL / 2);
        let is_hopeless = |cost| lightest > 0 && u64::from(cost) * u64::from(USUAL) < least;
        if control.stopped() || podium.dearest().is_some_and(is_hopeless) {
            return;
        }
        let threads = if lightest < SHARED { &alone } else { control };
        schedule::in_order(TASKS * views.len(), threads, |queue| {
            while let Some(Range { start: task, .. }) = queue.take(1) {
                let join = Join::new(tables, &views[task % views.len()], podium, control);
                Band { join, weights: lightest..lightest + BAND }.run(task / views.len())?;
            }
            Some(())
        });
    }
}

/// The ends whose weights lie in a range.
struct Band<'a> {
    join: Join<'a>,
    weights: Range<u32>,
}

impl<'a> Band<'a> {
    fn view(&self) -> &'a View {
        self.join.view
    }

    fn run(mut self, task: usize) -> Option<()> {
        let View { cube, front, back, .. } = self.view();
        let none = Ends { cube: *cube, front: Word::default(), back: Word::default() };
        if task == 0 && self.weights.start == 0 {
            self.join.push(none)?;
        }
        let (effects, first) = (&*EFFECTS, task / 2..=task / 2);
        if task.is_multiple_of(2) {
            self.grow_front(effects, &none, &front[usize::from(EMPTY)][first], 0)?;
        } else {
            self.grow_back(effects, &none, &back[usize::from(EMPTY)][first], 0)?;
        }
        self.join.flush()
    }

    fn grow_back(
        &mut self,
        effects: &[Packed],
        ends: &Ends,
        by: &[Growth],
        spent: u32,
    ) -> Option<()> {
        let (View { front, back, .. }, limit) = (self.view(), self.weights.end);
        for growth in by.iter().take_while(|it| spent + it.weight < limit && !ends.back.is_full()) {
            let (turn, spent) = (usize::from(growth.turn), spent + growth.weight);
            let ends =
                Ends { cube: effects[turn].then(&ends.cube), back: ends.back.then(turn), ..*ends };
            if BORDERING >> turn & 1 == 1 {
                if spent >= self.weights.start {
                    self.join.push(ends)?;
                }
                self.grow_front(effects, &ends, &front[usize::from(EMPTY)], spent)?;
            }
            let next = &back[usize::from(growth.context)];
            if spent + next[0].weight < limit {
                self.grow_back(effects, &ends, next, spent)?;
            }
        }
        Some(())
    }

    fn grow_front(
        &mut self,
        effects: &[Packed],
        ends: &Ends,
        by: &[Growth],
        spent: u32,
    ) -> Option<()> {
        let (front, limit) = (&self.view().front, self.weights.end);
        for growth in by.iter().take_while(|it| spent + it.weight < limit && !ends.front.is_full())
        {
            let (turn, spent) = (usize::from(growth.turn), spent + growth.weight);
            let ends = Ends {
                cube: ends.cube.then(&effects[turn]),
                front: ends.front.then(turn),
                ..*ends
            };
            if spent >= self.weights.start {
                self.join.push(ends)?;
            }
            let next = &front[usize::from(growth.context)];
            if spent + next[0].weight < limit {
                self.grow_front(effects, &ends, next, spent)?;
            }
        }
        Some(())
    }
}

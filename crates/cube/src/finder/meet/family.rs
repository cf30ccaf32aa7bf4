//! Families of positions: all that differ from the goal in one layer alone.
//!
//! To a view in which the pieces of that layer are alike, a whole family is one position. So one
//! join finds the words of all its members, and takes little longer than a join for one of them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::look::{Labels, View, packed};
use super::pivots::Pivot;
use crate::group::permutation::Permutation;
use crate::model::packed::Packed;
use crate::model::place::Place;
use crate::model::turn::Face;

/// With fewer pieces left to tell them apart, nearly all words would be some member's.
pub(super) const LEAST_UNIQUE: usize = 8;

/// The positions that have one look in a view.
pub(super) struct Family {
    pub(super) number: usize,
    /// A family of a lower rank is smaller.
    pub(super) rank: usize,
    pub(super) view: View,
    look: Packed,
    pub(super) pivots: OnceLock<Vec<Pivot>>,
}

impl Family {
    pub(super) fn has(&self, position: &Packed) -> bool {
        self.view.look(position) == self.look
    }
}

/// Makes the pieces alike that a position has in a layer. Where corners or edges stay `oriented`,
/// their stickers on the layer's face remain different from their others.
fn merged(mut labels: Labels, position: &Permutation, face: Face, oriented: [bool; 2]) -> Labels {
    let (mut leaders, lying) = ([None; 4], position.inverse());
    for place in Place::all().filter(|place| place.faces().contains(&face)) {
        let kind = usize::from(!place.is_corner());
        for (&at, &side) in place.stickers().iter().zip(place.faces()) {
            let leader = &mut leaders[2 * kind + usize::from(oriented[kind] && side == face)];
            let (old, new) = (labels[lying.at(at)], labels[*leader.get_or_insert(lying.at(at))]);
            labels = labels.map(|label| if label == old { new } else { label });
        }
    }
    labels
}

#[derive(Default)]
pub(super) struct Families {
    all: Vec<Arc<Family>>,
    about: HashMap<Packed, Arc<[Arc<Family>]>>,
}

impl Families {
    /// Those that differ from a position in one layer, the smallest first. A solved cube starts from
    /// several, since it may end held in any way, and turned by U.
    pub(super) fn about(&mut self, goal: &View, solved: &Permutation) -> Arc<[Arc<Family>]> {
        let (all, position) = (&mut self.all, packed(solved));
        let about = self.about.entry(position).or_insert_with(|| {
            let mut about = Vec::<Arc<Family>>::new();
            let kinds = [[true, true], [true, false], [false, true], [false, false]];
            for (rank, oriented) in kinds.into_iter().enumerate() {
                for face in Face::ALL {
                    let view =
                        View::new(merged(goal.labels, solved, face, oriented), goal.symmetries);
                    let is_it =
                        |it: &&Arc<Family>| it.view.solved == view.solved && it.has(&position);
                    if view.unique().count() < LEAST_UNIQUE || about.iter().any(|it| is_it(&it)) {
                        continue;
                    }
                    let number = all.iter().take_while(|it| !is_it(it)).count();
                    if number == all.len() {
                        let (look, pivots) = (view.look(&position), OnceLock::new());
                        all.push(Arc::new(Family { number, rank, view, look, pivots }));
                    }
                    about.push(all[number].clone());
                }
            }
            about.into()
        });
        about.clone()
    }
}

//! Some solution, for the reply of a search that was stopped before it had a shortest one.

use gambol_base::{Control, Error};

use super::approach::Centres;
use crate::group::{Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::outcome::Options;
use crate::two_phase;

/// The two-phase search's, which takes all six faces.
pub(super) fn solution(
    cube: &Cubies,
    centres: Centres,
    moves: &MoveSet,
    mask: Mask,
    options: &Options,
    control: &Control,
) -> Result<Option<Alg>, Error> {
    if !moves.has_every_face() {
        return Ok(None);
    }
    let held = match centres {
        Centres::Anywhere => Orientation::HOME,
        Centres::HomeFrom(held) => held,
    };
    let cube = Cube::new(cube, Orientation::HOME) * Cube::of_rotation(held);
    let homing = moves.orientations().into_iter().find(|&(end, _)| end == held.inverse());
    let Some((_, homing)) = homing else { return Ok(None) };
    let cube = cube.apply(&homing);
    let Some(mended) = mask.mended(&cube.cubies()) else { return Ok(None) };
    let found = two_phase::at_once(&mended, control)?
        .solutions
        .into_iter()
        .chain(options.known_turns(&cube));
    let best = found.min_by_key(|turns| moves.metric().length(turns));
    Ok(best.map(|turns| (homing + Alg::from_iter(turns)).simplified()))
}

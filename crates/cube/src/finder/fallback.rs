//! Some solution, for the reply of a search that was stopped before it had a shortest one.

use gambol_base::{Control, Error};

use crate::group::permutation::Permutation;
use crate::group::{Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::outcome::Options;
use crate::two_phase;

/// The two-phase search's, which takes all six faces.
pub(super) fn solution(
    start: &Permutation,
    moves: &MoveSet,
    mask: Mask,
    options: &Options,
    control: &Control,
) -> Result<Option<Alg>, Error> {
    if !moves.has_every_face() {
        return Ok(None);
    }
    let homed = moves.orientations().into_iter().find_map(|(_, homing)| {
        let end = homing.iter().fold(*start, |cube, &it| cube.then(&Permutation::of_move(it)));
        let is_home = mask.centres().is_none_or(|centres| centres.after(&end) == centres);
        let mended = mask.mended(&end.cubies()).filter(|_| is_home)?;
        Some((homing, mended))
    });
    let Some((homing, mended)) = homed else { return Ok(None) };
    let cube = Cube::new(&mended, Orientation::HOME);
    let found = two_phase::at_once(&mended, control)?
        .solutions
        .into_iter()
        .chain(options.known_turns(&cube));
    let best = found.min_by_key(|turns| moves.metric().length(turns));
    Ok(best.map(|turns| (homing + Alg::from_iter(turns)).simplified()))
}

//! The shortest algorithms for a goal, with any moves, in any metric, and for any class of positions.
//!
//! The moves and the mask make a puzzle, whose chain of stabilisers tells at once whether an
//! algorithm exists. If one does, the search deepens until it meets the goal (IDA*). Its pruning
//! tables are not fixed: they are planned for the puzzle out of small coordinates, and grow with the
//! work. The six faces with nothing ignored are left to the [`optimal`] solver, whose tables
//! are made for them.

mod alphabet;
mod coordinate;
mod each;
mod fallback;
mod fill;
mod joined;
mod ladder;
mod layout;
mod level;
mod meet;
mod padding;
mod plan;
mod problem;
mod pruning;
mod puzzle;
mod root;
mod round;
mod routes;
mod search;
mod shared;
mod sym_coordinate;
#[cfg(test)]
mod tests;
mod walker;
mod word;

use std::ops::ControlFlow;

use gambol_base::{Control, Error};

use crate::group::{Goal, MoveSet};
use crate::model::cube::Cube;
use crate::outcome::{Options, Outcome};
pub use each::list_each;
use search::Search;
pub use word::{Listing, Word};

/// The shortest algorithms that take a cube to a goal, however it is held then. The mask names the
/// pieces by the sides on which their centres lie at the start.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Goal, MoveSet, Options, finder};
/// let (cube, corners) = ("R U R' U R U2 R'".parse()?, Goal::default().masked("edges".parse()?));
/// let moves: MoveSet = "R U".parse()?;
/// let outcome = finder::solve(&cube, &moves, &corners, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution().map(|alg| alg.len()), Some(7));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(
    cube: &Cube,
    moves: &MoveSet,
    goal: &Goal,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    collected(Some(cube), moves, goal, options, control)
}

/// The shortest algorithms that take a solved cube to a goal, with its centres where they lie there.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Goal, Metric, MoveSet, Options, finder};
/// let goal = Goal::new("(UF UB)(UR UL)".parse()?);
/// let moves = "M2 U".parse::<MoveSet>()?.counted_in(Metric::Stm);
/// let outcome = finder::find(&moves, &goal, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution(), Some(&"M2 U' M2 U2 M2 U' M2".parse()?));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn find(
    moves: &MoveSet,
    goal: &Goal,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    collected(None, moves, goal, options, control)
}

/// Gives `each` the words that take `start` to a goal as [`solve`] does or, without one, that
/// produce the goal as [`find`] does. It may break to end the list, which is then `Solved`.
///
/// Words come by length, in an order that does not depend on threads or tables. Each is listed
/// once, whatever its free turns and the order of its commuting moves, and none passes through the
/// goal or comes back to where it has been. The outcome holds only the first, without its free turns.
///
/// ```
/// # use std::ops::ControlFlow;
/// # use gambol_base::Control;
/// # use gambol_cube::{Goal, Mask, Options, finder};
/// let (cube, oll) = ("R U2 R' U' R U' R' U".parse()?, Goal::default().masked(Mask::named("oll")?));
/// let (mut listing, mut words) = (finder::Listing::default(), Vec::new());
/// (listing.auf, listing.extra) = (true, Some(1));
/// let mut each = |word: finder::Word| ControlFlow::Continue(words.push(word.to_string()));
/// let (moves, options) = ("R U".parse()?, Options::default());
/// finder::list(Some(&cube), &moves, &oll, &listing, &options, &Control::new(), &mut each)?;
/// assert_eq!(words[0], "(U') R U R' U R U2 R'");
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn list(
    start: Option<&Cube>,
    moves: &MoveSet,
    goal: &Goal,
    listing: &Listing,
    options: &Options,
    control: &Control,
    each: &mut dyn FnMut(Word) -> ControlFlow<()>,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    let mut search = Search::new(start, moves, goal, listing, options, control)?;
    loop {
        if let Some(outcome) = search.step(control, each)? {
            return Ok(outcome);
        }
    }
}

fn collected(
    start: Option<&Cube>,
    moves: &MoveSet,
    goal: &Goal,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let mut words = Vec::new();
    let mut outcome =
        list(start, moves, goal, &Listing::default(), options, control, &mut |word| {
            words.push(word.alg);
            ControlFlow::Continue(())
        })?;
    if let Outcome::Solved { algs, .. } | Outcome::Stopped { algs, .. } = &mut outcome {
        *algs = words;
    }
    Ok(outcome)
}

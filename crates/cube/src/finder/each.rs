//! The lists of many cases, which deepen side by side so that one join serves them all.

use std::ops::ControlFlow;
use std::sync::Arc;

use gambol_base::{Control, Error};

use super::meet::Query;
use super::search::Search;
use super::shared::Finder;
use super::word::{Listing, Word};
use crate::group::{Goal, MoveSet};
use crate::model::cube::Cube;
use crate::outcome::{Options, Outcome};

/// The most roots that are searched side by side, at half a kilobyte each.
const TOGETHER: usize = 1 << 16;

/// Gives `each` the words of every case as [`list`](super::list) does, with the case's number, and
/// `finished` its outcome as soon as its list is whole. A break ends that one list.
///
/// Cases that differ from the goal in one layer share a search, in which the shortest finish first.
/// After a stop, the cases that are still open have no outcome, whatever words they have had.
///
/// ```
/// # use std::ops::ControlFlow;
/// # use gambol_base::Control;
/// # use gambol_cube::{Cube, Goal, Options, finder};
/// let cases: [Cube; 2] = ["(UF UB)(UR UL)".parse()?, "(UF UR UL)".parse()?];
/// let (moves, listing, mut lengths) = ("R U".parse()?, finder::Listing::default(), Vec::new());
/// finder::list_each(
///     &cases, &moves, &Goal::default(), &listing, &Options::default(), &Control::new(),
///     &mut |_, _| ControlFlow::Continue(()),
///     &mut |case, outcome| lengths.push((case, outcome.lower_bound())),
/// )?;
/// assert_eq!(lengths.len(), 2);
/// assert!(lengths.contains(&(0, Some(11))));
/// # Ok::<(), gambol_base::Error>(())
/// ```
#[expect(clippy::too_many_arguments, reason = "they are those of `list`, and one more")]
pub fn list_each(
    cases: &[Cube],
    moves: &MoveSet,
    goal: &Goal,
    listing: &Listing,
    options: &Options,
    control: &Control,
    each: &mut dyn FnMut(usize, Word) -> ControlFlow<()>,
    finished: &mut dyn FnMut(usize, Outcome),
) -> Result<(), Error> {
    let _speaking = control.speak();
    // It tells whether the case is still open.
    let mut step = |case: usize, search: &mut Search| {
        if control.stopped() {
            return Ok(false);
        }
        let Some(outcome) = search.step(control, &mut |word| each(case, word))? else {
            return Ok::<_, Error>(true);
        };
        if !matches!(outcome, Outcome::Stopped { .. }) {
            finished(case, outcome);
        }
        Ok(false)
    };
    let mut cases = cases.iter().enumerate().take_while(|_| !control.stopped()).peekable();
    while cases.peek().is_some() {
        let (mut members, mut others, mut roots) = (Vec::new(), Vec::new(), 0);
        while let Some((case, cube)) = cases.next_if(|_| roots < TOGETHER) {
            let mut search = Search::new(Some(cube), moves, goal, listing, options, control)?;
            roots += search.roots.len().max(1);
            let is_member = search.roots.iter_mut().all(|root| root.member().is_some());
            if is_member { &mut members } else { &mut others }.push((case, search));
        }
        for length in 0..=u8::MAX {
            share(&mut members, length, control)?;
            for (case, mut search) in std::mem::take(&mut members) {
                if step(case, &mut search)? {
                    members.push((case, search));
                }
            }
        }
        for (case, mut search) in others {
            while step(case, &mut search)? {}
        }
    }
    Ok(())
}

/// Gets the words of a length ready for all the cases.
fn share(cases: &mut [(usize, Search)], length: u8, control: &Control) -> Result<(), Error> {
    let mut groups = Vec::<(&Arc<Finder>, Vec<&mut Query>)>::new();
    let roots = cases.iter_mut().flat_map(|(_, search)| &mut search.roots);
    for (finder, query) in roots.filter_map(|root| root.member()) {
        match groups.iter_mut().find(|(own, _)| Arc::ptr_eq(own, finder)) {
            Some((_, queries)) => queries.push(query),
            None => groups.push((finder, vec![query])),
        }
    }
    groups.into_iter().try_for_each(|(finder, queries)| {
        finder.meeting().map_or(Ok(()), |meeting| meeting.share(queries, length, control))
    })
}

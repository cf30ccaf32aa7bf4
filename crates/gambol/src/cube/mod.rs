//! Rubik's cube: values to compute with, solvers over them, and commands that take text.
//!
//! # Cubes and algorithms
//!
//! A [`Cube`] is a position, and an [`Alg`] is [`Move`]s in a row.
//!
//! ```
//! use gambol::cube::{Alg, Cube, Move};
//!
//! let sune: Alg = "R U R' U R U2 R'".parse()?;
//! let cube = Cube::SOLVED.apply(&sune).apply(Move::U.half());
//! assert_eq!(cube.order(), 3);
//! assert!(cube.apply(Move::U.half()).apply(sune.inverse()).is_solved());
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! A cube is read from any [`Form`]: moves, stickers, cycles, a link and more. Cubes multiply as
//! moves follow each other, and can be compared and hashed.
//!
//! ```
//! # use gambol::cube::Cube;
//! let (r2, f2): (Cube, Cube) = ("П²".parse()?, "(1 5)(4 6)[1 6][5 7]".parse()?);
//! assert_eq!(r2 * f2, "R2 F2".parse()?);
//! assert_eq!((r2 * f2).cycles().to_string(), "(1 3 5)(2 6 4)[1 3 6][2 4][5 7]");
//! assert_eq!(&f2.facelets()[..9], "UUUUUUDDD");
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! An algorithm can be rewritten, and counted in any [`Metric`].
//!
//! ```
//! # use gambol::cube::{Alg, Metric, Notation};
//! let alg: Alg = "y [R: U U'] M2 R".parse()?;
//! assert_eq!(alg.simplified().to_string(), "y M2 R");
//! assert_eq!(alg.simplified().without_rotations().to_string(), "S2 B");
//! assert_eq!(alg.simplified().mirrored().spelled(Notation::Russian), "Ов' Сл2 Л'");
//! assert_eq!(alg.length(Metric::Stm), 6);
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! Bad input is an [`Error`](gambol_base::Error) that knows its place.
//!
//! ```
//! # use gambol::cube::Alg;
//! let error = "R U Q'".parse::<Alg>().unwrap_err();
//! assert_eq!((error.code(), error.place().map(|it| it.column)), ("unknown_move", Some(5)));
//! ```
//!
//! # Solvers
//!
//! | module | it finds |
//! |---|---|
//! | [`two_phase`] | at most 20 face turns, at once |
//! | [`optimal`] | the fewest face turns or quarter turns |
//! | [`finder`] | the fewest moves of any [`MoveSet`], to any [`Goal`] |
//! | [`kvant`] | five stages that a person can follow |
//!
//! A search ends in an [`Outcome`], which tells a proof from a stop.
//!
//! ```
//! use gambol::Control;
//! use gambol::cube::{Cube, Options, Outcome, two_phase};
//!
//! let cube = Cube::random(7);
//! match two_phase::solve(&cube, &Options::default(), &Control::new())? {
//!     Outcome::Solved { algs, .. } => assert!(cube.apply(&algs[0]).is_solved()),
//!     other => panic!("every cube is within 20 turns: {other:?}"),
//! }
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! ```
//! # use gambol::Control;
//! # use gambol::cube::{Goal, Options, Outcome, Unreachable, finder};
//! let flips = Goal::new("[2-][7-]".parse()?);
//! let outcome = finder::find(&"R U".parse()?, &flips, &Options::default(), &Control::new())?;
//! let positions = Some(73_483_200);
//! assert_eq!(outcome, Outcome::Unreachable(Unreachable::OutsideGroup { positions }));
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! A [`Group`] tells what some moves can reach.
//!
//! ```
//! # use gambol::cube::Group;
//! let group: Group = "[R, U] M2".parse()?;
//! assert!(group.contains(&"R U R' U' M2".parse()?) && !group.contains(&"R".parse()?));
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! # Commands
//!
//! [`solve`], [`find`], [`show`], [`scramble`], [`method`], [`check`], [`group`] and [`rewrite`] are
//! those of the command line. A request takes text as people type it, or a `&Cube` or an `&Alg`,
//! and a reply has sentences for people.
//!
//! ```
//! use gambol::{Control, cube};
//!
//! let twisted: cube::Cube = "(1+)".parse()?;
//! let reply = cube::solve(&cube::SolveRequest::new(&twisted), &Control::new())?;
//! assert_eq!(reply.verdict.code, Some("twisted_corner"));
//! # Ok::<(), gambol::Error>(())
//! ```

mod cases;
mod check;
mod find;
pub(crate) mod goal;
mod group;
mod listing;
mod method;
mod picture;
mod problem;
mod rewrite;
pub mod robot;
mod rules;
mod scramble;
pub(crate) mod search;
mod sheet;
mod show;
mod solve;
#[cfg(test)]
mod tests;
mod unsolvable;

pub use gambol_cube::{
    Alg, Commutator, Cube, Cycles, Depths, Device, Extent, Form, Goal, Group, Lengths, Mask,
    Metric, Move, MoveSet, Notation, Options, Outcome, Place, TableNews, Terms, Unreachable,
    finder, fingers, kvant, optimal, two_phase,
};

pub use cases::{CasesReply, CasesRequest, NamedCase, cases};
pub use check::{CheckReply, CheckRequest, Checker, check};
pub use find::{FindReply, FindRequest, find, find_each};
pub use group::{GroupReply, GroupRequest, group};
pub use listing::{Detail, Each, Remarks};
pub use method::{MethodReply, MethodRequest, Operation, Stage, StageSummary, Step, method};
pub use rewrite::{RewriteReply, RewriteRequest, rewrite};
pub use rules::Sort;
pub use scramble::{Scramble, ScrambleReply, ScrambleRequest, scramble};
pub use sheet::{OwnCase, SheetCase, SheetReply, SheetRequest, sheet};
pub use show::{NumberedPiece, ShowReply, ShowRequest, show};
pub use solve::{Method, SolveReply, SolveRequest, solve, solve_each};
pub use unsolvable::Flaw;

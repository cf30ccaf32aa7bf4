//! Solvers for three puzzles of movement: Rubik's [`cube`], the [`knight`]'s tour and the
//! [`roll`]ing die.
//!
//! Make a cube, turn it, and solve it:
//!
//! ```
//! use gambol::Control;
//! use gambol::cube::{Alg, Cube, Move, Options, two_phase};
//!
//! let scramble: Alg = "[R, U] F2".parse()?;
//! let cube = Cube::SOLVED.apply(&scramble).apply(Move::D);
//! let outcome = two_phase::solve(&cube, &Options::default(), &Control::new())?;
//! assert_eq!(outcome.solution(), Some(&"D' F2 U R U' R'".parse()?));
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! Compute with cubes and algorithms, of which [`cube`] shows more:
//!
//! ```
//! # use gambol::cube::{Alg, Cube};
//! let cube: Cube = "R U".parse()?;
//! assert_eq!((cube.order(), cube * cube.inverse()), (105, Cube::SOLVED));
//! assert_eq!("R U U' R".parse::<Alg>()?.simplified().to_string(), "R2");
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! Take a knight round a board of a million squares, and roll a die the cheapest way:
//!
//! ```
//! use gambol::{Control, knight, roll};
//!
//! let reply = knight::tour(&knight::TourRequest::new("1000x1000"), &Control::new())?;
//! assert_eq!(reply.path.map(|tour| tour.steps()), Some(1_000_000));
//!
//! let reply = roll::solve(&roll::SolveRequest::new("e2 e3 0 8 1 2 1 1"), &Control::new())?;
//! assert_eq!(reply.cost, Some(5));
//! # Ok::<(), gambol::Error>(())
//! ```
//!
//! # Commands
//!
//! Every command is a function from a request and a [`Control`] to a reply. A request holds text
//! as people type it. A reply carries a [`Verdict`] (solved, impossible, gave up) and serialises
//! to what the command line prints with `--json`. Only bad input and faults of the machine are an
//! [`Error`].
//!
//! # Features
//!
//! `cube`, `knight` and `roll` each bring one puzzle, and all are on by default. Only the knight
//! needs a SAT solver. `gpu` adds shortest solutions on a graphics card, through wgpu.

#![cfg_attr(
    not(all(feature = "cube", feature = "knight", feature = "roll")),
    allow(dead_code, reason = "each puzzle draws with a part of the picture writer")
)]

#[cfg(feature = "cube")]
#[doc(hidden)]
pub mod batch;
#[cfg(any(feature = "knight", feature = "roll"))]
pub mod board;
#[cfg(feature = "cube")]
pub mod cube;
#[cfg(feature = "knight")]
pub mod knight;
#[cfg(all(feature = "cube", feature = "knight", feature = "roll"))]
#[doc(hidden)]
pub mod registry;
#[cfg(feature = "roll")]
pub mod roll;
#[cfg(feature = "cube")]
pub mod tables;

mod encoding;
mod svg;

pub use encoding::{Encoding, decode};
#[doc(hidden)]
pub use gambol_base::{Argument, Sentence, grouped, say, text::cause};
pub use gambol_base::{
    Control, Error, Event, Language, Place, Reservation, Speaking, Status, Verdict,
};

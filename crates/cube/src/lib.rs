//! Rubik's cube for [gambol](https://docs.rs/gambol): cubes and algorithms as values, their
//! notations, the groups that they generate, and four solvers. `gambol::cube` exports all of it,
//! beside the commands, and teaches it by examples.
//!
//! ```
//! use gambol_cube::{Alg, Cube};
//!
//! let alg: Alg = "[R, U]".parse()?;
//! assert_eq!(Cube::from(&alg).order(), 6);
//! # Ok::<(), gambol_base::Error>(())
//! ```

pub mod finder;
pub mod fingers;
pub mod kvant;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod notation;
pub mod optimal;
pub mod robot;
#[doc(hidden)]
pub mod sets;
pub mod two_phase;

mod commutator;
mod group;
mod outcome;
mod scan;

pub use commutator::Commutator;
pub use group::{Depths, Extent, Goal, Group, Mask, MoveSet};
pub use model::alg::Alg;
pub use model::cube::Cube;
pub use model::cycles::Cycles;
pub use model::metric::{Lengths, Metric};
pub use model::moves::Move;
pub use model::place::Place;
pub use notation::goals::Terms;
pub use notation::position::Form;
pub use notation::spelling::Notation;
pub use outcome::{Device, Options, Outcome, TableNews, Unreachable};
pub use sets::{Case, Set};

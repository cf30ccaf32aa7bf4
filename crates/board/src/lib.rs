//! The knight's tour and the rolling die: the engines of [gambol](https://docs.rs/gambol), which
//! adds commands, sentences and pictures. The cargo features `knight` and `roll` choose the puzzles.
//!
//! Readers make typed values of text. A solver takes those, and gives an answer that it has
//! replayed, or a [`Failure`].
//!
//! ```
//! # #[cfg(feature = "knight")] {
//! use gambol_base::Control;
//! use gambol_board::Failure;
//! use gambol_board::knight::{self, Board, Problem, Proof};
//!
//! let closed = |size: &str| Board::new(size.parse()?).map(|board| Problem::any(board, true));
//! let tour = knight::solve(&closed("8x8")?, None, &Control::new()).unwrap();
//! assert!(tour.is_closed() && tour.squares().count() == 64);
//! let none = knight::solve(&closed("4x8")?, None, &Control::new());
//! assert!(matches!(none, Err(Failure::No(Proof::SideOfFour))));
//! # } Ok::<(), gambol_base::Error>(())
//! ```
//!
//! ```
//! # #[cfg(feature = "roll")] {
//! use gambol_board::roll::{Die, Floor, Pathfinder, Pay, Problem};
//!
//! let (start, end, die) = ("e2".parse()?, "e3".parse()?, Die([0, 8, 1, 2, 1, 1]));
//! let problem = Problem { start, end, die, pay: Pay::Bottom };
//! let finder = Pathfinder::new(Floor::new("8x8".parse()?)?);
//! let route = finder.cheapest(&problem, &gambol_base::Control::new()).unwrap();
//! assert_eq!((route.cost, route.rolls()), (5, 5));
//! # } Ok::<(), gambol_base::Error>(())
//! ```

#![cfg_attr(not(all(feature = "knight", feature = "roll")), allow(dead_code))]

#[cfg(feature = "knight")]
pub mod knight;
#[cfg(feature = "roll")]
pub mod roll;

mod map;
mod outcome;
mod size;
mod square;

pub use map::{Cells, Map};
pub use outcome::Failure;
pub use size::Size;
pub use square::Square;

impl From<Square> for gambol_base::Sentence {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl From<Size> for gambol_base::Sentence {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

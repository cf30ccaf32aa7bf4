//! What the engines of [gambol](https://docs.rs/gambol) stand on. Programs name the crate `gambol`,
//! which exports all of this that is promised to last.
//!
//! The engines reach clocks, threads, files and the system's memory only through this crate, so
//! they also run in a browser.

pub mod host;
pub mod memory;
pub mod random;
pub mod rows;
pub mod schedule;
pub mod store;
pub mod text;

mod control;
mod countdown;
mod error;
mod language;
mod verdict;

pub use control::{Control, Event, Stopped};
pub use countdown::Countdown;
pub use error::{Error, Place};
pub use language::{Argument, Language, Sentence, Speaking, grouped};
pub use memory::Reservation;
pub use verdict::{Status, Verdict};

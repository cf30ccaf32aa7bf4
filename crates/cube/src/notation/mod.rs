//! A reader and a writer for each way to write moves and positions.

pub mod alg;
pub mod claim;
mod cursor;
pub mod goals;
pub(crate) mod lists;
pub mod misread;
pub mod pieces;
pub mod position;
pub mod spelling;
mod tex;

pub use position::pattern;

//! Sentences for people, in the languages of the files in `languages/`.

mod choice;
mod file;
mod sentence;
#[cfg(test)]
mod tests;

pub use file::{Language, Speaking};
pub use sentence::{Argument, Sentence, grouped};

//! The rolling die.

//! The rolling die: cheapest paths, a checker and test problems for contests, and dice [`maze`]s.
//!
//! A die covers one square and moves by tipping over an edge. A path costs the sum of the numbers
//! that lie at the bottom, on its first and last squares too.

mod check;
mod contest;
mod frame;
mod legend;
pub mod maze;
mod new;
mod picture;
mod shared;
mod solve;
#[cfg(test)]
mod tests;

pub use check::{CheckReply, CheckRequest, check};
pub use contest::{
    PackageFile, PackageFilesReply, PackageFilesRequest, PackageReply, PackageRequest,
    ValidateReply, ValidateRequest, package, package_files, validate,
};
pub use gambol_board::roll::Pay;
pub use new::{NewReply, NewRequest, new, new_series};
pub use solve::{SolveReply, SolveRequest, Solver, solve};

//! `gambol._native`: the library's commands by name, with dicts for requests and replies.
//!
//! The typed functions and the result classes around it are in the folder `python`.

mod alg;
mod call;
mod commands;
mod cube;
mod files;
mod interrupt;
mod language;
mod list;
mod operand;
mod tour;

use std::ffi::OsString;

use gambol::roll::maze;
use gambol::{Control, roll, tables};
use pyo3::prelude::*;

use call::{Call, never};

/// The first `count` problems of a seed.
#[pyfunction]
fn new_problems(fields: Bound<'_, PyAny>, count: usize) -> PyResult<Bound<'_, PyAny>> {
    let first = |request: &_, control: &Control| {
        let series = roll::new_series(request, control)?.take(count);
        series.take_while(|_| !control.is_cancelled()).collect::<Result<Vec<_>, _>>()
    };
    Call::new(fields, None)?.answer(first, never)
}

/// The replies for every maze of a text.
#[pyfunction]
fn solve_mazes(fields: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    let call = Call::new(fields, None)?;
    let replies = call.reply(|it, control| Ok(maze::solve_all(it, control).collect()), never)?;
    commands::list(call.py(), replies)
}

/// The bytes of an amount such as `2.5G`.
#[pyfunction]
fn memory_bytes(py: Python<'_>, amount: &str) -> PyResult<u64> {
    tables::bytes(amount).map_err(|error| call::raise(py, &error))
}

/// Runs the command line and returns its exit code.
#[pyfunction]
fn command_line(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| gambol_cli::run(arguments))
}

#[pymodule]
#[pyo3(name = "_native")]
mod native {
    #[pymodule_export]
    use super::files::{
        check_tour_file, read_problems, read_text, save_animation, save_picture, save_sheet,
    };
    #[pymodule_export]
    use super::language::{languages, say, set_language};
    #[pymodule_export]
    use super::tour::{square_name, tour};
    #[pymodule_export]
    use super::{alg::Alg, cube::Cube, list::Tours};
    #[pymodule_export]
    use super::{command_line, commands::ask, memory_bytes, new_problems, solve_mazes};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

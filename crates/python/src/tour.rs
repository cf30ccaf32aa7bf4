//! A knight's tour as buffers, which `numpy` takes without a copy.

use gambol::board::Square;
use gambol::knight::TourReply;
use gambol::registry::TOUR;
use gambol::{Error, say};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pythonize::pythonize;

use crate::call::{self, Call};

/// The most squares of a tour that Python holds, at nine bytes each.
const MAX_SQUARES: u64 = 250_000_000;
/// A tour of at most this many squares comes with their names.
const MAX_NAMED: u64 = 10_000;
/// The squares between two looks for Ctrl-C.
const CHUNK: usize = 1 << 20;

/// A reply's fields and, if it has a path, its (column, rank) pairs from 1 and its move codes.
pub type Parts<'py> = (Bound<'py, PyAny>, Option<(Bound<'py, PyBytes>, Bound<'py, PyBytes>)>);

#[pyfunction]
pub fn tour(fields: Bound<'_, PyAny>, threads: Option<i64>) -> PyResult<Parts<'_>> {
    let call = Call::new(fields, threads)?;
    parts(call.py(), call.reply(TOUR.run, TOUR.is_brief)?)
}

pub fn parts(py: Python<'_>, mut reply: TourReply) -> PyResult<Parts<'_>> {
    let Some(tour) = reply.path.clone() else { return Ok((pythonize(py, &reply)?, None)) };
    if tour.steps() > MAX_SQUARES {
        let error = Error::invalid("board_too_large", say!("python-tour-too-large"))
            .help(say!("python-tour-too-large-help"));
        return Err(call::raise(py, &error.field("board")));
    }
    reply.path.take_if(|tour| tour.steps() > MAX_NAMED);
    let steps = tour.steps() as usize;
    let squares = filled(py, steps, |step, squares: &mut [[u32; 2]]| {
        tour.fill_squares(step, squares);
        squares.as_flattened_mut().iter_mut().for_each(|coordinate| *coordinate += 1);
    })?;
    let moves = filled(py, steps - 1, |step, codes| {
        tour.fill_moves(step, codes);
    })?;
    Ok((pythonize(py, &reply)?, Some((squares, moves))))
}

/// A buffer of one item for each step. `fill` gets a part, and the step of its first item.
fn filled<T: bytemuck::Pod + Send>(
    py: Python<'_>,
    count: usize,
    fill: impl Fn(u64, &mut [T]) + Sync,
) -> PyResult<Bound<'_, PyBytes>> {
    PyBytes::new_with(py, count * size_of::<T>(), |bytes| {
        for (index, part) in bytemuck::cast_slice_mut(bytes).chunks_mut(CHUNK).enumerate() {
            py.detach(|| fill((index * CHUNK + 1) as u64, part));
            py.check_signals()?;
        }
        Ok(())
    })
}

/// The name of the square at a column and rank from 1.
#[pyfunction]
pub fn square_name(column: u32, rank: u32) -> String {
    Square::new(column - 1, rank - 1).to_string()
}

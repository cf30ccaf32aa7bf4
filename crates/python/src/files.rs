//! Files, read and written as the command line does.

use std::path::PathBuf;

use gambol::batch::{Entry, ListOptions, Reader};
use gambol::{Control, Encoding, knight};
use gambol_cli::files::{self, Inputs};
use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Deserialize;

use crate::call::{self, Call};

fn inputs(py: Python<'_>, encoding: Option<&str>) -> PyResult<Inputs> {
    let encoding = encoding.map_or(Ok(Encoding::default()), str::parse);
    encoding.map(Inputs::new).map_err(|error| call::raise(py, &error))
}

/// A file's text.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn read_text(py: Python<'_>, path: PathBuf, encoding: Option<&str>) -> PyResult<String> {
    let inputs = inputs(py, encoding)?;
    Call::bare(py).run(|control| inputs.read(Some(&path), control))
}

/// What a list of cubes needs to know of a request.
#[derive(Deserialize)]
struct Cubes {
    column: Option<String>,
    form: Option<gambol::cube::Form>,
    face_order: Option<String>,
}

/// A line, a problem or the fields of the error in reading it, a label, and an indentation.
type Problem<'py> = (usize, Bound<'py, PyAny>, Option<String>, usize);

/// The problems of a file: one a line or, unless `cubes` is `None`, a list of cubes.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn read_problems<'py>(
    path: PathBuf,
    encoding: Option<&str>,
    cubes: Bound<'py, PyAny>,
) -> PyResult<Vec<Problem<'py>>> {
    let (py, call) = (cubes.py(), Call::new(cubes, None)?);
    let inputs = inputs(py, encoding)?;
    let cubes: Option<Cubes> = call.request()?;
    let entries = call.run(|control| {
        let options = cubes.map(|Cubes { column, form, face_order }| ListOptions {
            column,
            form,
            face_order,
        });
        let mut reader = Reader::new(inputs.open(Some(&path), control)?, options)?;
        while !reader.ended && !control.is_cancelled() {
            reader.read(control)?;
        }
        Ok(reader.ready)
    })?;
    let convert = |Entry { line, indent, label, problem }| {
        let problem = problem
            .as_ref()
            .map_or_else(|error| pythonize(py, error), |text| pythonize(py, text))?;
        Ok((line, problem, label, indent))
    };
    entries.into_iter().map(convert).collect()
}

/// The judgement on the tour in a file, which is streamed.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn check_tour_file<'py>(
    fields: Bound<'py, PyAny>,
    path: PathBuf,
    encoding: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let inputs = inputs(fields.py(), encoding)?;
    let check = |request: &_, control: &Control| {
        knight::check_reader(inputs.open(Some(&path), control)?, request, control)
    };
    Call::new(fields, None)?.answer(check, call::never)
}

/// Writes a picture as SVG or PNG, whole or not at all.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn save_picture(py: Python<'_>, svg: &str, path: PathBuf) -> PyResult<()> {
    Call::bare(py).run(|control| files::save_picture(&path, svg, control, None))
}

/// Writes a sheet as HTML or CSV, whole or not at all.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn save_sheet(py: Python<'_>, html: &str, csv: &str, path: PathBuf) -> PyResult<()> {
    Call::bare(py).run(|control| files::save_sheet(&path, html, csv, control))
}

/// Writes the tour of a request as an animated GIF, whole or not at all.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "pyo3 makes the path")]
pub fn save_animation(fields: Bound<'_, PyAny>, path: PathBuf) -> PyResult<()> {
    let call = Call::new(fields, None)?;
    let request = call.request()?;
    call.run(|control| {
        let knight::TourReply { path: tour, verdict, .. } = knight::tour(&request, control)?;
        let none = || gambol::Error::invalid("no_tour", verdict.reason.unwrap_or_default());
        files::save_animation(&path, &tour.ok_or_else(none)?, control, None)
    })
}

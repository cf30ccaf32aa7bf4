//! The arguments of the methods of `Cube` and `Alg`.

use std::str::FromStr;

use gambol::{Error, say};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::call::raise;

/// Keeps `None` apart from an argument that was left out, since it is a result's missing field.
#[expect(clippy::unnecessary_wraps, reason = "pyo3 asks for it")]
pub fn given<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    Ok(Some(value.clone()))
}

/// Reads text, or what a result holds of a `kind` of input.
pub fn parsed<T: FromStr<Err = Error>>(value: &Bound<'_, PyAny>, kind: &str) -> PyResult<T> {
    let py = value.py();
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_str()?.parse().map_err(|error| raise(py, &error));
    }
    parsed(&py.import("gambol._input")?.call_method1("written", (value, kind))?, kind)
}

pub fn refuse_modulus(modulus: Option<i64>) -> PyResult<()> {
    modulus.map_or(Ok(()), |_| Err(PyTypeError::new_err(say!("python-modulus").fixed())))
}

//! The process's language, and the sentences that the package makes in Python.

use gambol::{Argument, Language, Sentence};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::raise;

/// Each language's tag and name.
#[pyfunction]
pub fn languages() -> Vec<(&'static str, &'static str)> {
    Language::all().map(|language| (language.tag(), language.name())).collect()
}

#[pyfunction]
pub fn set_language(py: Python<'_>, tag: &str) -> PyResult<()> {
    tag.parse().map(Language::set_default).map_err(|error| raise(py, &error))
}

/// A message of the language files. Its arguments are whole numbers, or else written by `str`.
#[pyfunction]
#[pyo3(signature = (message, /, **arguments))]
pub fn say(message: &str, arguments: Option<&Bound<'_, PyDict>>) -> String {
    let given = arguments.into_iter().flatten().map(|(name, value)| {
        let value =
            value.extract::<i64>().map_or_else(|_| value.to_string().into(), Argument::from);
        (name.to_string(), value)
    });
    let given: Vec<_> = given.collect();
    let borrowed: Vec<_> = given.iter().map(|(name, value)| (&**name, value.clone())).collect();
    Sentence::written(message, &borrowed)
}

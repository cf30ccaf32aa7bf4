//! The registry's commands by name.

use std::io;

use gambol::batch::{self, Entry, Reader};
use gambol::registry::{self, Batch, Command, Reply, Request, Visitor};
use gambol::{Control, Error, Status, say};
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;
use serde::Serialize;

use crate::call::Call;

/// The reply to a command or, with `problems`, its replies to each of them.
#[pyfunction]
#[pyo3(signature = (command, fields, threads = None, watch = None, problems = None))]
pub fn ask<'py>(
    command: &str,
    fields: Bound<'py, PyAny>,
    threads: Option<i64>,
    watch: Option<Py<PyAny>>,
    problems: Option<Vec<String>>,
) -> PyResult<Bound<'py, PyAny>> {
    let call = Call::new(fields, threads)?.watched_by(watch);
    let mut asked = Asked { name: command, call, problems, answer: None };
    registry::each(&mut asked);
    asked.answer.unwrap_or_else(|| Err(PyLookupError::new_err(command.to_owned())))
}

struct Asked<'a, 'py> {
    name: &'a str,
    call: Call<'py>,
    problems: Option<Vec<String>>,
    answer: Option<PyResult<Bound<'py, PyAny>>>,
}

impl Visitor for Asked<'_, '_> {
    fn visit<Q: Request, R: Reply>(&mut self, command: Command<Q, R>) {
        if command.name == self.name {
            self.answer = match self.problems.take() {
                None => Some(self.call.answer(command.run, command.is_brief)),
                Some(problems) => command.batch.map(|batch| each(&self.call, &batch, problems)),
            };
        }
    }
}

/// A fault in a problem's own field is that problem's answer. Any other would meet every problem,
/// and is raised.
fn each<'py, Q: Request, R: Reply>(
    call: &Call<'py>,
    &Batch { field, solver }: &Batch<Q, R>,
    problems: Vec<String>,
) -> PyResult<Bound<'py, PyAny>> {
    let is_common = |error: &Error| {
        error.status() != Status::Invalid || error.faulty_field().is_some_and(|at| at != field)
    };
    let options = call.request()?;
    let replies = call.run(|control| {
        let (solve, mut replies) = (solver(options)?, Vec::with_capacity(problems.len()));
        // Every reply is kept anyway, so none counts as bytes that wait.
        let answer =
            |it: Entry, control: &Control| (it.problem.and_then(|text| solve(&text, control)), 0);
        let done = batch::run(Reader::of(problems), control, &answer, &mut |answers, _| {
            answers.into_iter().try_for_each(|reply| match reply {
                Err(error) if is_common(&error) => Err(io::Error::other(error)),
                reply => {
                    replies.push(reply);
                    Ok(())
                }
            })
        });
        done.map(|()| replies).map_err(|error| Error::of_read(error, say!("batch-itself")))
    })?;
    list(call.py(), replies)
}

/// Replies, with errors among them, as `--json` prints them.
pub fn list<R: Serialize>(
    py: Python<'_>,
    replies: Vec<Result<R, Error>>,
) -> PyResult<Bound<'_, PyAny>> {
    let list = PyList::empty(py);
    for reply in replies {
        py.check_signals()?;
        list.append(match reply {
            Ok(reply) => pythonize(py, &reply)?,
            Err(error) => pythonize(py, &error)?,
        })?;
    }
    Ok(list.into_any())
}

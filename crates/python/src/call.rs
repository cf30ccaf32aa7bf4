//! One call: a request from a dict, the work, and a reply as a dict or an exception.

use gambol::{Control, Error, Status, say};
use pyo3::prelude::*;
use pythonize::{Depythonizer, depythonize, pythonize};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::interrupt;

/// What Python asked: the fields of a request, and the threads for it.
pub struct Call<'py> {
    fields: Bound<'py, PyAny>,
    threads: Option<u16>,
    /// Called now and then during the work, which stops if it raises.
    watch: Option<Py<PyAny>>,
}

impl<'py> Call<'py> {
    pub fn new(fields: Bound<'py, PyAny>, threads: Option<i64>) -> PyResult<Self> {
        if threads.is_some_and(|threads| !(1..=1024).contains(&threads)) {
            let error = Error::invalid("bad_arguments", say!("python-threads"));
            return Err(raise(fields.py(), &error.field("threads")));
        }
        Ok(Self { fields, threads: threads.map(|threads| threads as u16), watch: None })
    }

    /// For work that has no request.
    pub fn bare(py: Python<'py>) -> Self {
        Self { fields: py.None().into_bound(py), threads: None, watch: None }
    }

    pub fn watched_by(self, watch: Option<Py<PyAny>>) -> Self {
        Self { watch, ..self }
    }

    pub fn py(&self) -> Python<'py> {
        self.fields.py()
    }

    pub fn request<Q: DeserializeOwned>(&self) -> PyResult<Q> {
        depythonize(&self.fields).or_else(|_| {
            // Tracking the field is slow, so it is done only to explain a failure.
            serde_path_to_error::deserialize(&mut Depythonizer::from_object(&self.fields)).map_err(
                |error| {
                    let reason = say!(
                        "python-argument",
                        name = error.path().to_string(),
                        error = error.inner().to_string()
                    );
                    raise(self.py(), &Error::invalid("bad_arguments", reason))
                },
            )
        })
    }

    /// Does work that takes no request, or has read its own.
    pub fn run<T: Send>(
        &self,
        work: impl FnOnce(&Control) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.run_as(false, work)
    }

    fn run_as<T: Send>(
        &self,
        is_brief: bool,
        work: impl FnOnce(&Control) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (mut work, mut outcome) = (Some(work), None);
        // Through `dyn`, the threads' machinery is compiled once for all commands.
        let once = &mut |control: &Control| outcome = work.take().map(|work| work(control));
        if is_brief {
            interrupt::run_brief(self.py(), self.threads, once);
        } else {
            interrupt::run(self.py(), self.threads, self.watch.as_ref(), once)?;
        }
        outcome.expect("the work has run").map_err(|error| raise(self.py(), &error))
    }

    /// What `command` makes of the request, at less cost where that `is_brief`.
    pub fn reply<Q: DeserializeOwned + Sync, R: Send>(
        &self,
        command: impl Fn(&Q, &Control) -> Result<R, Error> + Sync,
        is_brief: fn(&Q) -> bool,
    ) -> PyResult<R> {
        let request = self.request()?;
        self.run_as(is_brief(&request), |control| command(&request, control))
    }

    /// The [`reply`](Self::reply), with the fields that `--json` prints.
    pub fn answer<Q: DeserializeOwned + Sync, R: Serialize + Send>(
        &self,
        command: impl Fn(&Q, &Control) -> Result<R, Error> + Sync,
        is_brief: fn(&Q) -> bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(self.py(), &self.reply(command, is_brief)?)?)
    }
}

/// For work that may always take long.
pub fn never<Q>(_: &Q) -> bool {
    false
}

/// `InputError` for bad input, and `MachineError` for a fault of the machine.
pub fn raise(py: Python<'_>, error: &Error) -> PyErr {
    let class = if error.status() == Status::Invalid { "InputError" } else { "MachineError" };
    let exception = || {
        let class = py.import("gambol._errors")?.getattr(class)?;
        class.call1((pythonize(py, error)?,))
    };
    exception().map_or_else(|failure| failure, PyErr::from_value)
}

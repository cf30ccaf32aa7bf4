//! The tours of `knight list`, found a batch at a time.

use gambol::knight::{self, TourReply};
use pyo3::prelude::*;

use crate::call::{Call, never};
use crate::tour::{Parts, parts};

/// The most squares of a batch.
const SQUARES: u64 = 1 << 16;

#[pyclass]
pub struct Tours(knight::Tours);

#[pymethods]
impl Tours {
    #[new]
    fn new(fields: Bound<'_, PyAny>) -> PyResult<Self> {
        Call::new(fields, None)?.reply(knight::list_series, never).map(Self)
    }

    /// Some more replies, `most` at most, and none only at the end.
    fn take<'py>(&mut self, py: Python<'py>, most: usize) -> PyResult<Vec<Parts<'py>>> {
        let replies = Call::bare(py).run(|control| {
            self.0.resume(control)?;
            let (mut replies, mut squares) = (Vec::<TourReply>::new(), 0);
            while replies.len() < most && squares < SQUARES {
                let Some(reply) = self.0.next().transpose()? else { break };
                squares += reply.path.as_ref().map_or(0, knight::Tour::steps);
                replies.push(reply);
            }
            Ok(replies)
        })?;
        replies.into_iter().map(|reply| parts(py, reply)).collect()
    }
}

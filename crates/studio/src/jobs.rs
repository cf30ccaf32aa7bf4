//! Each command runs as a job: on a thread of its own, and only while its connection is open.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use futures_util::{StreamExt, stream};
use gambol::{Control, Error, Event};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::answer::{self, Answer};

/// The most jobs that run at once.
pub const MAX_JOBS: usize = 8;
/// How long a job waits for its turn: long enough for cancelled ones to end.
const PATIENCE: Duration = Duration::from_secs(2);
/// The least time between two lines of progress.
const PACE: Duration = Duration::from_millis(100);
/// A request that accepts this gets the job's number and progress before its answer.
const LINES: &str = "application/x-ndjson";

/// What a job has said of itself last.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct Progress {
    what: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

#[derive(Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    threads: usize,
    turns: Arc<Semaphore>,
    begun: AtomicU64,
    running: Mutex<HashMap<u64, Control>>,
}

/// Dropping a job cancels it. The connection owns it, so closing a tab is enough.
struct Job {
    jobs: Jobs,
    number: u64,
    progress: watch::Receiver<Progress>,
    work: JoinHandle<Answer>,
}

impl Jobs {
    pub fn new(threads: usize) -> Self {
        let turns = Arc::new(Semaphore::new(MAX_JOBS));
        Self(Arc::new(Shared { threads, turns, begun: 0.into(), running: Mutex::default() }))
    }

    fn running(&self) -> MutexGuard<'_, HashMap<u64, Control>> {
        self.0.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn begin(
        self,
        work: impl FnOnce(&Control) -> Answer + Send + 'static,
    ) -> Result<Job, Answer> {
        let Ok(Ok(turn)) = timeout(PATIENCE, self.0.turns.clone().acquire_owned()).await else {
            let error = Error::system("busy", format!("{MAX_JOBS} jobs are running already."))
                .help("Wait for one to end, or cancel one.");
            return Err(Answer::refusal(StatusCode::TOO_MANY_REQUESTS, &error));
        };
        let (report, progress) = watch::channel(Progress::default());
        let control = Control::new().with_threads(self.0.threads).with_listener(move |event| {
            report.send_modify(|progress| match event {
                Event::Progress { what, fraction, .. } => {
                    what.clone_into(&mut progress.what);
                    progress.fraction = fraction;
                }
                Event::Notice(sentence) => progress.notice = Some(sentence.to_owned()),
                _ => {}
            });
        });
        let number = self.0.begun.fetch_add(1, Relaxed) + 1;
        self.running().insert(number, control.clone());
        let work = tokio::task::spawn_blocking(move || {
            // The turn is given back when the work has ended, not when its connection has.
            let _turn = turn;
            work(&control)
        });
        Ok(Job { jobs: self, number, progress, work })
    }
}

impl Job {
    async fn answer(&mut self) -> Answer {
        (&mut self.work).await.unwrap_or_else(|_| {
            let error = Error::system("crashed", "The command crashed.")
                .help("This is a bug in gambol. Please report it, with the input.");
            Answer::failure(&error)
        })
    }

    /// The next line of the stream, and the job again unless that line is its last.
    async fn next_line(mut self) -> (Bytes, Option<Self>) {
        loop {
            if let Ok(answer) = timeout(PACE, self.answer()).await {
                return (answer.into_line(), None);
            }
            if self.progress.has_changed().unwrap_or(false) {
                let line = line(&json!({ "progress": *self.progress.borrow_and_update() }));
                return (line, Some(self));
            }
        }
    }

    fn into_stream(self) -> Response {
        let first = stream::iter([line(&json!({ "job": self.number }))]);
        let rest = stream::unfold(Some(self), |job| async { Some(job?.next_line().await) });
        let body = Body::from_stream(first.chain(rest).map(Ok::<_, Infallible>));
        ([(header::CONTENT_TYPE, LINES)], body).into_response()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(control) = self.jobs.running().remove(&self.number) {
            control.cancel();
        }
    }
}

fn line(value: &serde_json::Value) -> Bytes {
    format!("{value}\n").into()
}

/// A command of the library.
pub type Command<Request, Reply> = fn(&Request, &Control) -> Result<Reply, Error>;

/// The route that runs a command.
pub fn route<Request, Reply>(command: Command<Request, Reply>) -> MethodRouter<Jobs>
where
    Request: DeserializeOwned + Send + 'static,
    Reply: Serialize + 'static,
{
    post(move |State(jobs), headers, body: Result<Bytes, BytesRejection>| async move {
        let request: Request = answer::request(body)?;
        let work = move |control: &Control| Answer::of(command(&request, control));
        Ok::<_, Answer>(respond(Jobs::begin(jobs, work).await?, headers).await)
    })
}

async fn respond(mut job: Job, headers: HeaderMap) -> Response {
    let accepted = headers.get(header::ACCEPT).and_then(|accepted| accepted.to_str().ok());
    if accepted.is_some_and(|accepted| accepted.contains(LINES)) {
        job.into_stream()
    } else {
        job.answer().await.into_response()
    }
}

/// Stops a job, which then answers on its own connection with the best that it has. One that has
/// ended already needs no stopping, so that is no error.
pub async fn cancel(State(jobs): State<Jobs>, Path(number): Path<u64>) -> Answer {
    if let Some(control) = jobs.running().get(&number) {
        control.cancel();
    }
    Answer::of(Ok(json!({ "status": "ok" })))
}

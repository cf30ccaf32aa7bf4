//! Each command runs as a job: on a thread of its own, and only while its connection is open.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use futures_util::stream;
use gambol::registry::Command;
use gambol::{Control, Error, Language, say};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::answer::{self, Answer};
use crate::json::{self, Work};
use crate::progress::Progress;

/// The most jobs at once. A job counts from the first byte of its request to the last of its reply.
pub const MAX_JOBS: usize = 8;
/// How long a job waits for its turn: long enough for cancelled ones to end.
const PATIENCE: Duration = Duration::from_secs(2);
/// How long a request may stop coming, or a reply go unread, before it is dropped.
pub const STALL: Duration = Duration::from_secs(10);
/// The bytes of a reply that are handed to its connection at a time.
const CHUNK: usize = 64 << 10;
/// The least time between two lines of progress.
const PACE: Duration = Duration::from_millis(100);
/// A request that accepts this gets the job's number and progress before its answer.
const LINES: &str = "application/x-ndjson";

#[derive(Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    threads: usize,
    stall: Duration,
    turns: Arc<Semaphore>,
    begun: AtomicU64,
    running: Mutex<HashMap<u64, Control>>,
}

/// Dropping a job cancels it. The connection owns it, so closing a tab is enough.
struct Job {
    jobs: Jobs,
    number: u64,
    language: Language,
    progress: watch::Receiver<Progress>,
    work: JoinHandle<Answer>,
    /// The work holds it too, so it is given back when both that and the reply have ended.
    _turn: Arc<OwnedSemaphorePermit>,
}

impl Jobs {
    pub fn new(threads: usize, stall: Duration) -> Self {
        let turns = Arc::new(Semaphore::new(MAX_JOBS));
        Self(Arc::new(Shared { threads, stall, turns, begun: 0.into(), running: Mutex::default() }))
    }

    fn running(&self) -> MutexGuard<'_, HashMap<u64, Control>> {
        self.0.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn turn(&self) -> Result<OwnedSemaphorePermit, Answer> {
        let turn = timeout(PATIENCE, self.0.turns.clone().acquire_owned()).await;
        turn.ok().and_then(Result::ok).ok_or_else(|| {
            let error = Error::system("busy", say!("studio-busy", n = MAX_JOBS))
                .help(say!("studio-busy-help"));
            Answer::refusal(StatusCode::TOO_MANY_REQUESTS, error)
        })
    }

    fn begin(self, turn: OwnedSemaphorePermit, work: Work) -> Job {
        let (report, progress) = watch::channel(Progress::default());
        let language = Language::current();
        let control = Control::new()
            .with_threads(self.0.threads)
            .with_language(language)
            .with_listener(move |event| report.send_modify(|progress| progress.hear(event)));
        let number = self.0.begun.fetch_add(1, Relaxed) + 1;
        self.running().insert(number, control.clone());
        let turn = Arc::new(turn);
        let held = turn.clone();
        let work = tokio::task::spawn_blocking(move || {
            let _turn = held;
            Answer::of(work(&control))
        });
        Job { jobs: self, number, language, progress, work, _turn: turn }
    }
}

impl Job {
    async fn answer(&mut self) -> Answer {
        (&mut self.work).await.unwrap_or_else(|_| {
            let _speaking = self.language.speak();
            let error = Error::system("crashed", say!("studio-crashed"));
            Answer::of(Err(error.help(say!("failed-check-help"))))
        })
    }

    /// Hands `bytes` to the connection as fast as it takes them, and no longer than it does.
    async fn send(&self, bytes: &[u8], connection: &Connection) -> Option<()> {
        for chunk in bytes.chunks(CHUNK) {
            // A copy, so that a connection that stalls keeps no more than this alive.
            connection
                .send_timeout(Some(Bytes::copy_from_slice(chunk)), self.jobs.0.stall)
                .await
                .ok()?;
        }
        Some(())
    }

    async fn finish(self, last: Vec<u8>, connection: Connection) -> Option<()> {
        self.send(&last, &connection).await?;
        connection.send_timeout(None, self.jobs.0.stall).await.ok()
    }

    /// Sends the job's number, its progress, and its answer.
    async fn stream(mut self, connection: Connection) -> Option<()> {
        self.send(&line(&json!({ "job": self.number })), &connection).await?;
        loop {
            tokio::select! {
                answer = self.answer() => return self.finish(answer.into_line(), connection).await,
                () = connection.closed() => return None,
                () = tokio::time::sleep(PACE) => {}
            }
            if self.progress.has_changed().unwrap_or(false) {
                let line = line(&json!({ "progress": *self.progress.borrow_and_update() }));
                self.send(&line, &connection).await?;
            }
        }
    }
}

/// Takes the parts of a reply, and then `None`.
type Connection = mpsc::Sender<Option<Bytes>>;

/// A body, and the way to fill it. If that is dropped before the end, the connection is cut.
fn connection() -> (Connection, Body) {
    let (connection, mut parts) = mpsc::channel(1);
    let body = stream::poll_fn(move |context| {
        parts.poll_recv(context).map(|part: Option<Option<Bytes>>| match part {
            Some(part) => part.map(Ok),
            None => Some(Err(io::Error::from(io::ErrorKind::TimedOut))),
        })
    });
    (connection, Body::from_stream(body))
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(control) = self.jobs.running().remove(&self.number) {
            control.cancel();
        }
    }
}

fn line(value: &serde_json::Value) -> Vec<u8> {
    format!("{value}\n").into()
}

/// The route that runs a command.
pub fn route<Q, R>(command: &Command<Q, R>) -> MethodRouter<Jobs>
where
    Q: DeserializeOwned + Send + 'static,
    R: Serialize + 'static,
{
    route_to(Arc::new(json::reader(command)))
}

type Reader = dyn Fn(&[u8]) -> Result<Work, Error> + Send + Sync;

/// It has no type parameters, so that the server's machinery is compiled once for all commands.
fn route_to(read: Arc<Reader>) -> MethodRouter<Jobs> {
    post(move |State(jobs): State<Jobs>, headers, body: Body| async move {
        let turn = jobs.turn().await?;
        let work = read(&answer::receive(body, jobs.0.stall).await?);
        let work = work.map_err(|error| Answer::of(Err(error)))?;
        Ok::<_, Answer>(respond(jobs.begin(turn, work), headers).await)
    })
}

async fn respond(mut job: Job, headers: HeaderMap) -> Response {
    let accepted = headers.get(header::ACCEPT).and_then(|accepted| accepted.to_str().ok());
    let (connection, body) = connection();
    if accepted.is_some_and(|accepted| accepted.contains(LINES)) {
        tokio::spawn(job.stream(connection));
        return ([(header::CONTENT_TYPE, LINES)], body).into_response();
    }
    let (head, json) = job.answer().await.into_parts();
    tokio::spawn(job.finish(json, connection));
    head.map(|()| body)
}

/// Stops a job, which then answers on its own connection with the best that it has. One that has
/// ended already needs no stopping, so that is no error.
pub async fn cancel(State(jobs): State<Jobs>, Path(number): Path<u64>) -> Answer {
    if let Some(control) = jobs.running().get(&number) {
        control.cancel();
    }
    Answer::of(Ok(br#"{"status":"ok"}"#.into()))
}

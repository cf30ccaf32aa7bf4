//! A list of words as it is printed: each word as soon as it is found.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use gambol::cube::{Detail, Each, Metric};
use gambol::{Error, Status};

use super::words::write_listed;
use crate::console::{self, Answer, Console, Exit, Failure};
use crate::output;

/// So many words are each written at once, or for JSON are left to the reply, which holds as many.
const FIRST: usize = 1000;
/// Later ones are written together, until they take this long or fill a buffer.
const PAUSE: Duration = Duration::from_millis(20);

/// A reply with a list.
pub trait Listed: Answer {
    /// The list's field in JSON.
    const FIELD: &str;
}

/// Prints the list that `search` hands on. If there is none, `page` writes the reply for people.
pub fn stream<R: Listed>(
    console: &Console,
    metric: Option<&str>,
    search: impl FnOnce(Each) -> Result<R, Error>,
    page: impl FnOnce(&R, &mut dyn Write) -> io::Result<()>,
) -> Exit {
    let metric: Metric = metric.map(str::parse).transpose()?.unwrap_or_default();
    let (mut text, mut count, mut written) = (Vec::new(), 0, Instant::now());
    let mut failure = None;
    let mut write = |word: &str, detail: &Detail| -> Result<(), Failure> {
        count += 1;
        if console.json {
            if count == 1 {
                write!(text, "{{\"{}\":[", R::FIELD)?;
            } else {
                text.push(b',');
            }
            serde_json::to_writer(&mut text, word).map_err(io::Error::from)?;
        } else {
            write_listed(word, detail, metric, &mut text)?;
        }
        let is_due = || text.len() >= output::BUFFER || written.elapsed() > PAUSE;
        if if count <= FIRST { !console.json } else { is_due() } {
            console.write(|out| out.write_all(&text))?;
            text.clear();
            written = Instant::now();
        }
        Ok(())
    };
    let reply = search(&mut |word, detail| {
        failure = write(word, detail).err();
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if let Some(failure) = failure {
        return Err(failure);
    }
    if count == 0 || (console.json && count <= FIRST) {
        let reply = reply?;
        return console.print(&reply, |out| page(&reply, out));
    }
    if console.json {
        return close(console, text, &reply);
    }
    console.write(|out| out.write_all(&text))?;
    let reply = reply?;
    // What reads the list reads nothing else.
    if let (Status::GaveUp, Some(reason)) = (reply.verdict().status, &reply.verdict().reason) {
        console.tell_gave_up(reason);
    }
    console.print(&reply, |_| Ok(()))
}

/// Ends a line of JSON that began with its list.
fn close<R: Listed>(console: &Console, mut text: Vec<u8>, reply: &Result<R, Error>) -> Exit {
    let (status, rest) = match reply {
        Ok(reply) => (reply.verdict().status, serde_json::to_value(reply)),
        Err(error) => (error.status(), serde_json::to_value(error)),
    };
    let mut rest = rest.map_err(io::Error::from)?;
    rest.as_object_mut().and_then(|fields| fields.remove(R::FIELD));
    text.push(b']');
    let brace = text.len();
    console::json_line(&rest, &mut text)?;
    text[brace] = b',';
    console.write(|out| out.write_all(&text))?;
    Ok(status.exit_code())
}

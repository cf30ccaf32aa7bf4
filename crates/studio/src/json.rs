//! JSON in and JSON out, both within a limit.

use std::io::{self, Write};

use gambol::registry::Command;
use gambol::{Control, Error, say};
use gambol_base::memory;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most bytes of a request: room for a 1000×1000 map of the largest weights.
pub const MAX_BODY: usize = 16 << 20;
/// The most bytes of a reply: room for the squares of a 2000×2000 tour.
pub const MAX_RESULT: usize = 64 << 20;

/// Refuses a request of this many bytes, if they are too many.
pub fn admit(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BODY {
        return Ok(());
    }
    let reason = say!("studio-request-too-large", most = memory::display(MAX_BODY as u64));
    Err(Error::invalid("request_too_large", reason).help(say!("studio-too-large-help")))
}

/// Reads a request. An empty body is one with no fields.
pub fn request<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    let parsed = match if json.is_empty() { b"{}" } else { json } {
        json @ [b'{', ..] => serde_json::from_slice(json).map_err(|error| error.to_string()),
        _ => Err(say!("studio-request-no-object").into()),
    };
    parsed.map_err(|why| {
        // The parser quotes the text that it did not expect, which may be the whole body.
        let why: String = why.chars().take(400).collect();
        Error::invalid("bad_request", say!("studio-request-unfit", why))
            .help(say!("studio-request-unfit-help"))
    })
}

/// A request that has been read, and gives the JSON of its reply.
pub type Work = Box<dyn FnOnce(&Control) -> Result<Vec<u8>, Error> + Send>;

/// Reads the requests of a command.
pub fn reader<Q, R>(
    &Command { run, fits, .. }: &Command<Q, R>,
) -> impl Fn(&[u8]) -> Result<Work, Error> + Send + Sync + use<Q, R>
where
    Q: DeserializeOwned + Send + 'static,
    R: Serialize + 'static,
{
    move |body| {
        let request = request(body)?;
        Ok(Box::new(move |control| {
            let _speaking = control.speak();
            let reply = run(&request, control)?;
            fits(&reply)?;
            within_limit(&reply)
        }))
    }
}

pub fn fault(error: &Error) -> Vec<u8> {
    serde_json::to_vec(error).expect("an error is plain data")
}

/// The line that ends a call of the page: `{"reply": …}` or `{"failure": …}`.
pub fn last_line(outcome: Result<Vec<u8>, Error>) -> Vec<u8> {
    let (key, mut json) = match outcome {
        Ok(reply) => ("{\"reply\":", reply),
        Err(error) => ("{\"failure\":", fault(&error)),
    };
    json.splice(..0, key.bytes());
    json.extend(b"}\n");
    json
}

struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_RESULT {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A reply may be lazy and endless, so it is cut off as it is written.
fn within_limit(reply: &impl Serialize) -> Result<Vec<u8>, Error> {
    let mut json = Limited(Vec::new());
    serde_json::to_writer(&mut json, reply).map_err(|error| unwritten(&error))?;
    Ok(json.0)
}

fn unwritten(error: &serde_json::Error) -> Error {
    if error.is_io() {
        let reason = say!("studio-result-too-large", most = memory::display(MAX_RESULT as u64));
        Error::invalid("result_too_large", reason).help(say!("studio-too-large-help"))
    } else {
        Error::system("cannot_write", say!("studio-result-unwritten", error = error.to_string()))
    }
}

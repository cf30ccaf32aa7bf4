//! The commands, from request to reply.

mod algebra;
mod find;
mod lists;
mod sentences;
mod sheet;
mod solve;

use gambol_base::{Control, Error};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A control whose tables go with its folder.
fn scratch() -> (tempfile::TempDir, Control) {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    (folder, control)
}

/// A command's reply or error, as `--json` prints it.
fn ask<Q: DeserializeOwned, R: Serialize>(
    command: fn(&Q, &Control) -> Result<R, Error>,
    request: Value,
    control: &Control,
) -> Value {
    let reply = command(&serde_json::from_value(request).unwrap(), control);
    reply.map_or_else(|error| json!(error), |reply| json!(reply))
}

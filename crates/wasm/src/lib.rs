//! The studio's routes as WebAssembly. `crates/studio/web/src/engine/worker.ts` runs it, and is the
//! `host` that it calls back.

#![cfg(target_family = "wasm")]

mod allocator;
mod browser;

use std::sync::{Mutex, PoisonError};

use gambol_base::{Control, Language, host};
use gambol_studio::Progress;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| browser::panicked(&panic.to_string())));
    host::set(&browser::Browser);
}

/// The JSON of `{reply}` or `{failure}`, as the server would end its answer to this request. A call
/// that is `stopped` from the start gives what it can at once.
///
/// # Panics
///
/// If the command does, which the worker sees as a trap.
#[wasm_bindgen]
pub fn answer(route: &str, body: &str, language: &str, stopped: bool) -> String {
    let progress = Mutex::new(Progress::default());
    let control = Control::new()
        .with_threads(1)
        .with_language(Language::preferred(language))
        .cancelled_when(browser::is_cancelled)
        .with_listener(move |event| {
            let mut progress = progress.lock().unwrap_or_else(PoisonError::into_inner);
            progress.hear(event);
            browser::progress(&serde_json::to_string(&*progress).expect("progress is plain data"));
        });
    if stopped {
        control.cancel();
    }
    String::from_utf8(gambol_studio::answer(route, body.as_bytes(), &control)).expect("it is JSON")
}

//! The studio: gambol's commands over HTTP on loopback, and the page that uses them.
//!
//! ```no_run
//! let studio = gambol_studio::Studio::bind(None)?;
//! println!("{}", studio.address());
//! studio.serve(&gambol::Control::new())?;
//! # Ok::<(), gambol::Error>(())
//! ```

mod drawing;
mod json;
mod progress;
mod routes;
#[cfg(feature = "server")]
mod server;
#[cfg(all(test, feature = "ts"))]
mod typescript;

#[cfg(feature = "server")]
pub use server::{Studio, USUAL_PORT};
#[doc(hidden)]
pub use {progress::Progress, routes::answer};

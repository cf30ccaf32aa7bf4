//! The commands over HTTP on loopback.

mod answer;
mod guard;
mod jobs;
mod language;
mod page;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::routing::post;
use axum::{Router, middleware};
use gambol::registry::{Command, Reply, Request, Visitor};
use gambol::{Control, Error, say};
use gambol_base::text;

use crate::routes;
use jobs::Jobs;

/// The port that is tried first, so that a link made today opens tomorrow.
pub const USUAL_PORT: u16 = 4262;

/// How often the server looks whether it has been told to stop.
const WATCH: Duration = Duration::from_millis(100);

/// A server that holds its port and is ready to [`serve`](Self::serve).
#[derive(Debug)]
pub struct Studio {
    listener: TcpListener,
    address: SocketAddr,
}

impl Studio {
    /// Listens on loopback. Port 0 is any free one; without a port it is [`USUAL_PORT`], or any
    /// free one if that is taken.
    pub fn bind(port: Option<u16>) -> Result<Self, Error> {
        let listen = |port| -> io::Result<Self> {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener })
        };
        port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen).map_err(|error| {
            let (port, error) = (port.unwrap_or(0), text::cause(&error));
            Error::system("cannot_listen", say!("studio-cannot-listen", port, error))
                .help(say!("studio-cannot-listen-help"))
        })
    }

    /// The page's address, such as `http://127.0.0.1:4262/`.
    pub fn address(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until `control` is cancelled. Each job may use as many threads as `control` has.
    pub fn serve(self, control: &Control) -> Result<(), Error> {
        self.serve_commands(commands(), jobs::STALL, control)
    }

    fn serve_commands(
        self,
        commands: Router<Jobs>,
        stall: Duration,
        control: &Control,
    ) -> Result<(), Error> {
        let app = commands
            .route("/api/v1/jobs/{job}/cancel", post(jobs::cancel))
            .merge(page::files())
            .fallback(answer::no_route)
            .method_not_allowed_fallback(answer::wrong_method)
            .layer(middleware::from_fn(guard::guard))
            .layer(middleware::from_fn(language::speak))
            .with_state(Jobs::new(control.threads(), stall));
        let cancelled = async {
            while !control.is_cancelled() {
                tokio::time::sleep(WATCH).await;
            }
        };
        // Dropping the runtime closes every connection, which cancels its job, and waits for the
        // jobs to end, so that none is cut off while it writes a table.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let served = runtime.and_then(|runtime| {
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                tokio::select! {
                    served = axum::serve(listener, app) => served,
                    () = cancelled => Ok(()),
                }
            })
        });
        served.map_err(|error| {
            Error::system("cannot_serve", say!("studio-cannot-serve", error = text::cause(&error)))
        })
    }
}

fn commands() -> Router<Jobs> {
    struct Routes(Router<Jobs>);

    impl Visitor for Routes {
        fn visit<Q: Request, R: Reply>(&mut self, command: Command<Q, R>) {
            let Some(path) = routes::path(&command) else { return };
            self.0 = std::mem::take(&mut self.0)
                .route(&format!("/api/v1/{path}"), jobs::route(&command));
        }
    }

    let mut all = Routes(Router::new());
    routes::each(&mut all);
    all.0
}

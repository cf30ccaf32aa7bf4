//! Keeps other sites out of the server, and other sites' content out of the page.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use gambol::{Error, say};

use super::answer::Answer;

/// `blob:` is for the pictures that the user loads, and for turning SVG into PNG.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match stranger(request.headers()) {
        Some(error) => Answer::refusal(StatusCode::FORBIDDEN, error).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign Host is a site whose name has been pointed at this machine. A foreign Origin is a
/// site's script, or its form, calling from the user's browser.
fn stranger(headers: &HeaderMap) -> Option<Error> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    // Any port will do, since a tunnel may have changed it.
    let Some(port) = host.and_then(loopback_port) else {
        return Some(Error::invalid("foreign_host", say!("studio-foreign-host")));
    };
    let own = |origin: &HeaderValue| {
        let host = origin.to_str().ok().and_then(|origin| origin.strip_prefix("http://"));
        host.and_then(loopback_port) == Some(port)
    };
    let foreign = !headers.get_all(header::ORIGIN).iter().all(own);
    foreign.then(|| Error::invalid("foreign_origin", say!("studio-foreign-origin")))
}

/// The port in `name:port`, if the name can only mean this machine.
fn loopback_port(host: &str) -> Option<u16> {
    let host = host.to_ascii_lowercase();
    let rest =
        ["127.0.0.1", "localhost", "[::1]"].iter().find_map(|name| host.strip_prefix(name))?;
    if rest.is_empty() { Some(80) } else { rest.strip_prefix(':')?.parse().ok() }
}

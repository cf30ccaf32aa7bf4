//! Each request is answered in the language that it asks for.

use std::future::poll_fn;
use std::pin::pin;

use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use gambol::Language;

/// Requests take turns on one thread, so it changes its language with each turn.
pub async fn speak(request: Request, next: Next) -> Response {
    let asked = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let language = Language::preferred(asked.unwrap_or_default());
    let mut response = pin!(next.run(request));
    poll_fn(|context| {
        let _speaking = language.speak();
        response.as_mut().poll(context)
    })
    .await
}

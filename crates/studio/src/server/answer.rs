//! A request's body, and an answer with its HTTP status.

use std::time::Duration;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use gambol::{Error, Status, say};

use crate::json;

/// The object that `--json` prints, and the HTTP status that goes with it.
pub struct Answer {
    status: StatusCode,
    outcome: Result<Vec<u8>, Error>,
}

impl Answer {
    /// Any verdict is 200: "impossible" answers a good question.
    pub fn of(outcome: Result<Vec<u8>, Error>) -> Self {
        let status = match outcome.as_ref().map_err(Error::status) {
            Ok(_) => StatusCode::OK,
            Err(Status::Invalid) => StatusCode::BAD_REQUEST,
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { status, outcome }
    }

    pub fn refusal(status: StatusCode, error: Error) -> Self {
        Self { status, outcome: Err(error) }
    }

    /// The last line of a job's stream, where the HTTP status has long been sent.
    pub fn into_line(self) -> Vec<u8> {
        json::last_line(self.outcome)
    }

    /// The head of a response, and its body.
    pub fn into_parts(self) -> (Response<()>, Vec<u8>) {
        let mut json = self.outcome.unwrap_or_else(|error| json::fault(&error));
        json.push(b'\n');
        let headers = [
            (header::CONTENT_TYPE, "application/json".into()),
            (header::CONTENT_LENGTH, json.len().to_string()),
        ];
        ((self.status, headers).into_response().map(drop), json)
    }
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        let (head, json) = self.into_parts();
        head.map(|()| json.into())
    }
}

/// A request's body, unless it is too long or stops coming for as long as `stall`.
pub async fn receive(body: Body, stall: Duration) -> Result<Vec<u8>, Answer> {
    let (mut parts, mut whole) = (body.into_data_stream(), Vec::new());
    let cut =
        |status| Answer::refusal(status, Error::invalid("bad_request", say!("studio-request-cut")));
    while let Some(part) = tokio::time::timeout(stall, parts.next())
        .await
        .map_err(|_| cut(StatusCode::REQUEST_TIMEOUT))?
    {
        let part = part.map_err(|_| cut(StatusCode::BAD_REQUEST))?;
        json::admit(whole.len() + part.len())
            .map_err(|error| Answer::refusal(StatusCode::PAYLOAD_TOO_LARGE, error))?;
        whole.extend_from_slice(&part);
    }
    Ok(whole)
}

pub async fn no_route() -> Answer {
    Answer::refusal(StatusCode::NOT_FOUND, crate::routes::none())
}

pub async fn wrong_method() -> Answer {
    let error = Error::invalid("wrong_method", say!("studio-wrong-method"));
    Answer::refusal(StatusCode::METHOD_NOT_ALLOWED, error)
}

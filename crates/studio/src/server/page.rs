//! The page's files. They are part of the binary, so no request ever names a file on disk.

use axum::Router;
use axum::http::header;
use axum::routing::get;

use super::jobs::Jobs;

macro_rules! built {
    ($name:literal, $kind:literal) => {
        (concat!("/", $name), $kind, include_bytes!(concat!("../../web/dist/", $name)))
    };
}

/// Each file's path, media type and bytes.
pub const FILES: [(&str, &str, &[u8]); 8] = [
    built!("index.html", "text/html; charset=utf-8"),
    built!("app.js", "text/javascript; charset=utf-8"),
    built!("three.js", "text/javascript; charset=utf-8"),
    built!("app.css", "text/css; charset=utf-8"),
    built!("icon.svg", "image/svg+xml"),
    built!("inter-latin-wght-normal.woff2", "font/woff2"),
    built!("inter-cyrillic-wght-normal.woff2", "font/woff2"),
    built!("licences.txt", "text/plain; charset=utf-8"),
];

pub fn files() -> Router<Jobs> {
    let (_, kind, index) = FILES[0];
    FILES.into_iter().chain([("/", kind, index)]).fold(
        Router::new(),
        |router, (path, kind, bytes)| {
            router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], bytes)))
        },
    )
}

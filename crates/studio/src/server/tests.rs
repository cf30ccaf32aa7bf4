//! The server, through a real socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gambol::registry::Command;
use gambol::{Control, Error};
use serde_json::{Value, json};

use super::jobs::{self, MAX_JOBS};
use super::{Studio, commands, page};
use crate::json::{MAX_BODY, MAX_RESULT};

const STREAM: &str = "Accept: application/x-ndjson\r\n";

/// More bytes than the buffers of a socket hold.
const LONG: usize = 16 << 20;

/// A studio with more commands: one never ends, one says much and one too much, and one panics.
struct Server {
    host: String,
    control: Control,
    thread: Option<JoinHandle<Result<(), Error>>>,
}

struct Response {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        Self::with_stall(Duration::from_mins(5))
    }

    fn with_stall(stall: Duration) -> Self {
        let endless = |_: &Value, control: &Control| {
            while !control.is_cancelled() {
                thread::sleep(Duration::from_millis(5));
            }
            Ok(json!({ "status": "gave_up" }))
        };
        let route = |run| jobs::route::<Value, Value>(&Command::new("", run));
        let commands = commands()
            .route("/api/v1/endless", route(endless))
            .route("/api/v1/wordy", route(|_, _| Ok("x".repeat(MAX_RESULT).into())))
            .route("/api/v1/long", route(|_, _| Ok("x".repeat(LONG).into())))
            .route("/api/v1/broken", route(|_, _| panic!("on purpose")));
        let studio = Studio::bind(Some(0)).unwrap();
        assert!(studio.address.ip().is_loopback());
        let (host, control) = (studio.address.to_string(), Control::new().with_threads(1));
        let held = control.clone();
        let thread = Some(thread::spawn(move || studio.serve_commands(commands, stall, &held)));
        Self { host, control, thread }
    }

    /// HTTP/1.0, so that a body ends with its connection and is not cut into chunks.
    fn open(&self, line: &str, host: &str, headers: &str, body: &str) -> BufReader<TcpStream> {
        let mut socket = TcpStream::connect(&self.host).unwrap();
        socket.set_read_timeout(Some(Duration::from_mins(2))).unwrap();
        let length = body.len();
        let head =
            format!("{line} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}");
        socket.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();
        BufReader::new(socket)
    }

    fn send(&self, line: &str, host: &str, headers: &str, body: &str) -> Response {
        let mut socket = self.open(line, host, headers, body);
        let head = head(&mut socket);
        let mut body = Vec::new();
        socket.read_to_end(&mut body).unwrap();
        Response { status: head[9..12].parse().unwrap(), head, body }
    }

    fn post(&self, route: &str, body: &str) -> (u16, Value) {
        let response = self.send(&format!("POST /api/v1/{route}"), &self.host, "", body);
        (response.status, serde_json::from_slice(&response.body).unwrap())
    }

    fn refusal(&self, route: &str, body: &str) -> String {
        let (status, json) = self.post(route, body);
        format!("{status} {}", json["code"].as_str().unwrap_or("(no code)"))
    }

    /// An endless job's number and the rest of its stream.
    fn endless(&self) -> (u64, BufReader<TcpStream>) {
        let mut socket = self.open("POST /api/v1/endless", &self.host, STREAM, "");
        head(&mut socket);
        (line(&mut socket)["job"].as_u64().unwrap(), socket)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.control.cancel();
        self.thread.take().unwrap().join().unwrap().unwrap();
    }
}

fn head(socket: &mut impl BufRead) -> String {
    let lines = socket.lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

fn line(socket: &mut impl BufRead) -> Value {
    serde_json::from_str(&socket.lines().next().unwrap().unwrap()).unwrap()
}

#[test]
fn every_file_of_the_bundle_is_served_under_the_policy() {
    let server = Server::start();
    let bundle = concat!(env!("CARGO_MANIFEST_DIR"), "/web/dist");
    for entry in std::fs::read_dir(bundle).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let response = server.send(&format!("GET /{name}"), &server.host, "", "");
        assert!(response.body == std::fs::read(entry.path()).unwrap(), "{name}");
        assert!(
            response
                .head
                .contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
    }
    assert_eq!(server.send("GET /", &server.host, "", "").body, page::FILES[0].2);
}

#[test]
fn no_request_reaches_a_file() {
    let server = Server::start();
    for path in ["/../../Cargo.toml", "/%2e%2e/package.json", "/src/main.tsx"] {
        assert_eq!(server.send(&format!("GET {path}"), &server.host, "", "").status, 404);
    }
    for field in ["file", "output"] {
        let request = json!({ "board": "8", field: "Cargo.toml" }).to_string();
        assert_eq!(server.refusal("knight/tour", &request), "400 bad_request");
    }
    // A map is its text, and this one is not a map.
    assert_eq!(server.post("knight/tour", r#"{"map":"Cargo.toml"}"#).1["field"], "map");
}

#[test]
fn strangers_are_refused() {
    let server = Server::start();
    let status = |host: &str, origin: &str| {
        let origin =
            if origin.is_empty() { String::new() } else { format!("Origin: {origin}\r\n") };
        let page = server.send("GET /", host, &origin, "").status;
        assert_eq!(page, server.send("POST /api/v1/cube/show", host, &origin, "").status);
        page
    };
    for host in ["127.0.0.1:7", "localhost:7", "LOCALHOST", "[::1]:7"] {
        assert_eq!((status(host, ""), status(host, &format!("http://{host}"))), (200, 200));
    }
    for host in ["a.example", "localhost.a.example", "127.0.0.1.a.example:7", "127.0.0.10", ""] {
        assert_eq!(status(host, ""), 403, "{host}");
    }
    for origin in ["null", "http://a.example:7", "http://localhost:8", "https://localhost:7"] {
        assert_eq!(status("localhost:7", origin), 403, "{origin}");
    }
}

#[test]
fn a_command_answers_as_the_library_does() {
    let server = Server::start();
    let problem = "e2 e3 0 8 1 2 1 1";
    let reply = gambol::roll::solve(&gambol::roll::SolveRequest::new(problem), &Control::new());
    let expected = serde_json::to_value(reply.unwrap()).unwrap();
    assert_eq!(expected["cost"], 5);
    assert_eq!(
        server.post("roll/solve", &json!({ "problem": problem }).to_string()),
        (200, expected)
    );

    assert_eq!(server.post("cube/group", r#"{"moves":"R U"}"#).1["order"], "73483200");
    assert_eq!(server.post("cube/rewrite", r#"{"moves":"R U","invert":true}"#).1["moves"], "U' R'");
    assert_eq!(server.post("cube/check", r#"{"claim":"R ~ ()"}"#).1["status"], "wrong");

    let (status, reply) = server.post("knight/tour", r#"{"board":"4x4"}"#);
    assert_eq!((status, &reply["status"]), (200, &json!("impossible")));
    let (status, error) = server.post("knight/tour", r#"{"board":"8","start":"z9"}"#);
    assert_eq!(
        (status, &error["status"], &error["field"]),
        (400, &json!("invalid"), &json!("start"))
    );
}

#[test]
fn bad_requests_get_a_reason() {
    let server = Server::start();
    for body in ["{", "[]", "R U", r#"{"position":7}"#, r#"{"positon":"R"}"#] {
        assert_eq!(server.refusal("cube/show", body), "400 bad_request", "{body}");
    }
    assert_eq!(server.post("cube/show", "\u{feff} {\"position\":\"R\"}\r\n").1["order"], 4);
    assert_eq!(server.refusal("cube/melt", ""), "404 no_route");
    assert_eq!(server.refusal("tables/list", ""), "404 no_route");
    assert_eq!(server.send("GET /api/v1/cube/show", &server.host, "", "").status, 405);
    assert_eq!(server.refusal("broken", ""), "500 crashed");
}

#[test]
fn requests_and_results_are_limited() {
    let server = Server::start();
    assert_eq!(server.post("cube/show", &" ".repeat(MAX_BODY)).0, 200);
    assert_eq!(server.refusal("cube/show", &" ".repeat(MAX_BODY + 1)), "413 request_too_large");
    assert_eq!(server.refusal("wordy", ""), "400 result_too_large");
    assert_eq!(server.refusal("knight/tour", r#"{"board":"2000x2001"}"#), "400 result_too_large");
}

#[test]
fn a_cancelled_job_answers_with_its_best() {
    let server = Server::start();
    let (number, mut stream) = server.endless();
    assert_eq!(server.post(&format!("jobs/{number}/cancel"), "").0, 200);
    assert_eq!(line(&mut stream), json!({ "reply": { "status": "gave_up" } }));
}

#[test]
fn jobs_are_limited_and_end_with_their_connections() {
    let server = Server::start();
    let mut running: Vec<_> = (0..MAX_JOBS).map(|_| server.endless().1).collect();
    assert_eq!(server.refusal("cube/show", ""), "429 busy");
    running.pop();
    assert!((0..30).any(|_| server.post("cube/show", "").0 == 200));

    // The same without a stream, where nothing is written that could fail.
    let waiting = server.open("POST /api/v1/endless", &server.host, "", "");
    assert!((0..1000).any(|_| server.post("cube/show", "").0 == 429));
    drop(waiting);
    assert!((0..30).any(|_| server.post("cube/show", "").0 == 200));
    // The jobs still running must not keep the server from stopping.
    drop(server);
}

/// Half of the jobs with a reply that nobody reads, and half with a request that stops coming.
fn stalled(server: &Server) -> Vec<BufReader<TcpStream>> {
    let stall = |job: usize| {
        if job.is_multiple_of(2) {
            let mut socket =
                server.open("POST /api/v1/long", &server.host, ["", STREAM][job / 2 % 2], "");
            head(&mut socket);
            return socket;
        }
        let mut socket = TcpStream::connect(&server.host).unwrap();
        write!(
            socket,
            "POST /api/v1/cube/show HTTP/1.0\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{"
        )
        .unwrap();
        BufReader::new(socket)
    };
    (0..MAX_JOBS).map(stall).collect()
}

#[test]
fn unread_replies_and_stalled_requests_count_as_jobs() {
    let server = Server::start();
    let _held = stalled(&server);
    assert!((0..1000).any(|_| server.post("cube/show", "").0 == 429));
}

#[test]
fn unread_replies_and_stalled_requests_time_out() {
    let server = Server::with_stall(Duration::from_millis(300));
    let mut held = stalled(&server);
    // Each of these needs the turn of one of those.
    let _running: Vec<_> = (0..MAX_JOBS).map(|_| server.endless()).collect();
    assert!(head(&mut held[1]).starts_with("HTTP/1.0 408"));
    let mut rest = Vec::new();
    let _ = held[0].read_to_end(&mut rest);
    assert!(rest.len() < LONG);
}

#[test]
fn a_port_in_use_is_an_error() {
    let first = Studio::bind(Some(0)).unwrap();
    assert_eq!(Studio::bind(Some(first.address.port())).unwrap_err().code(), "cannot_listen");
}

#[test]
fn a_request_is_answered_in_its_language_with_a_server_or_without() {
    let server = Server::start();
    let russian = Control::new().with_language("ru".parse().unwrap());
    // The faults of a command, of a request, and of a route.
    for (route, body) in [("cube/solve", r#"{"time": -1}"#), ("cube/solve", "[]"), ("cube", "")] {
        let ask = |headers| {
            let line = format!("POST /api/v1/{route}");
            serde_json::from_slice::<Value>(&server.send(&line, &server.host, headers, body).body)
        };
        let [asked, unasked] =
            ["Accept-Language: ru-RU, en;q=0.5\r\n", ""].map(|it| ask(it).unwrap());
        assert!(asked["reason"].as_str().unwrap().contains('е'), "{asked}");
        assert!(unasked["reason"].as_str().unwrap().is_ascii(), "{unasked}");
        let alone = crate::answer(route, body.as_bytes(), &russian);
        assert_eq!(serde_json::from_slice::<Value>(&alone).unwrap(), json!({ "failure": asked }));
    }
}

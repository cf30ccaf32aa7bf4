//! Every command's path under `/api/v1/`.

use gambol::registry::{self, Command, Reach, Reply, Request, Visitor};
use gambol::{Control, Error, say};

use crate::drawing;
use crate::json::{self, Work};

/// The library's commands and the page's own. They give both the routes and the page's types.
pub fn each(all: &mut impl Visitor) {
    registry::each(all);
    all.visit(Command::page("square", drawing::square));
    all.visit(Command::page("tour", drawing::tour));
}

/// Where a command is served, if it is.
pub fn path<Q, R>(command: &Command<Q, R>) -> Option<String> {
    match command.reach {
        Reach::Programs => Some(command.name.replace(' ', "/")),
        Reach::Page => Some(format!("page/{}", command.name)),
        Reach::Local => None,
    }
}

pub fn none() -> Error {
    Error::invalid("no_route", say!("studio-no-route")).help(say!("studio-no-route-help"))
}

/// Answers a call without a server, with the line that would end the server's answer.
pub fn answer(route: &str, body: &[u8], control: &Control) -> Vec<u8> {
    struct Lookup<'a> {
        route: &'a str,
        body: &'a [u8],
        work: Option<Result<Work, Error>>,
    }

    impl Visitor for Lookup<'_> {
        fn visit<Q: Request, R: Reply>(&mut self, command: Command<Q, R>) {
            if self.work.is_none() && path(&command).is_some_and(|path| path == self.route) {
                self.work = Some(json::reader(&command)(self.body));
            }
        }
    }

    let _speaking = control.speak();
    json::last_line(json::admit(body.len()).and_then(|()| {
        let mut lookup = Lookup { route, body, work: None };
        each(&mut lookup);
        lookup.work.ok_or_else(none)??(control)
    }))
}

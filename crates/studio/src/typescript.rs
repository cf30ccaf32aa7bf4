//! The page's declarations of every request and reply, written from the Rust types.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::{env, fs};

use gambol::registry::{Command, Reply, Request, Visitor};
use ts_rs::{Config, TS, TypeVisitor};

use crate::progress::Progress;
use crate::routes;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/api/types.ts");

struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    routes: String,
}

impl Visitor for Declarations {
    fn visit<Q: Request, R: Reply>(&mut self, command: Command<Q, R>) {
        let Some(path) = routes::path(&command) else { return };
        TypeVisitor::visit::<Q>(self);
        TypeVisitor::visit::<R>(self);
        let (request, reply) = (Q::name(&self.config), R::name(&self.config));
        writeln!(self.routes, "  {path:?}: {{ request: {request}; reply: {reply} }};").unwrap();
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path; the others are built into TypeScript.
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
        match self.types.insert(name.clone(), declaration.clone()) {
            Some(other) => assert_eq!(other, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_pages_types_are_the_librarys() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new(), routes: String::new() };
    TypeVisitor::visit::<gambol::Error>(&mut all);
    TypeVisitor::visit::<Progress>(&mut all);
    routes::each(&mut all);

    let mut text = "// Written from the Rust types by `npm run types`. Do not edit.\n\n".to_owned();
    writeln!(text, "export interface Routes {{\n{}}}", all.routes).unwrap();
    for declaration in all.types.values() {
        text.push_str("\nexport ");
        declaration.lines().for_each(|line| writeln!(text, "{}", line.trim_end()).unwrap());
    }
    if env::var_os("GAMBOL_WRITE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let kept = fs::read_to_string(FILE).unwrap();
    assert!(kept == text, "{FILE} is stale: run `npm run types` in crates/studio/web");
}

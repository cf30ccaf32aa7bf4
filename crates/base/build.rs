//! Gathers the files in `languages/`, so that a new language is a new file and no code.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

fn main() {
    println!("cargo::rerun-if-changed=languages");
    // English comes first, as the default.
    let mut languages = BTreeMap::<(bool, String), Resource<String>>::new();
    for file in fs::read_dir("languages").unwrap() {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        let Some(tag) = name.strip_suffix(".ftl") else { continue };
        languages.insert((tag != "en", tag.to_owned()), Resource { body: library_entries(&path) });
    }
    let mut code = format!("static FILES: [File; {}] = [\n", languages.len());
    for ((_, tag), resource) in &languages {
        let plain = |id| plain_text(resource, id).or(plain_text(languages.values().next()?, id));
        let name = plain_text(resource, "language-name").unwrap_or(tag);
        let thousands = plain("language-thousand").unwrap().trim_matches(['0', '1']);
        let quotes = plain("language-quotes").unwrap().split_once('…').expect("“…” in quotes");
        let source = records(resource);
        writeln!(
            code,
            "File {{ tag: {tag:?}, name: {name:?}, thousands: {thousands:?}, quotes: {quotes:?}, \
             source: {source:?}, messages: OnceLock::new() }},"
        )
        .unwrap();
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("files.rs"), code + "];").unwrap();
}

/// A file's terms and messages, without its comments and the messages that only the page shows.
fn library_entries(path: &Path) -> Vec<Entry<String>> {
    let source = fs::read_to_string(path).unwrap().trim_start_matches('\u{feff}').to_owned();
    let mut resource = parser::parse_runtime(source.clone()).unwrap_or_else(|(_, errors)| {
        let line = source.as_bytes()[..errors[0].pos.start].split(|&byte| byte == b'\n').count();
        panic!("{}, line {line}: {}", path.display(), errors[0].kind)
    });
    resource.body.retain(|it| !matches!(it, Entry::Message(it) if it.id.name.starts_with("page-")));
    resource.body
}

/// Each message, followed by all that it refers to and a NUL, so that it can be parsed alone.
fn records(resource: &Resource<String>) -> String {
    let named = resource.body.iter().filter_map(|entry| {
        let id = match entry {
            Entry::Message(it) => it.id.name.clone(),
            Entry::Term(it) => format!("-{}", it.id.name),
            _ => return None,
        };
        Some((id, serializer::serialize(&Resource { body: vec![entry.clone()] })))
    });
    let sources: BTreeMap<String, String> = named.collect();
    let mut records = String::new();
    for id in sources.keys().filter(|id| !id.starts_with('-')) {
        let (mut seen, mut next) = (BTreeSet::from([&**id]), vec![&**id]);
        while let Some(id) = next.pop() {
            records += &sources[id];
            // A word that only looks like a reference does no harm.
            let words =
                sources[id].split(|c: char| !(c.is_ascii_alphanumeric() || "-_".contains(c)));
            next.extend(words.filter(|&word| sources.contains_key(word) && seen.insert(word)));
        }
        records.push('\0');
    }
    records
}

/// A message that is needed too often to be looked up.
fn plain_text<'a>(resource: &'a Resource<String>, id: &str) -> Option<&'a str> {
    resource.body.iter().find_map(|entry| match entry {
        Entry::Message(it) if it.id.name == id => match &it.value.as_ref()?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value.as_str()),
            _ => None,
        },
        _ => None,
    })
}

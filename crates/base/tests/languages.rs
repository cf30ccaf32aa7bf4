//! The language files agree with each other, and with every `say!` in the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Names = BTreeSet<String>;
/// The messages of a language by id, and its terms by `-id`.
type Messages = BTreeMap<String, Uses>;

#[derive(Clone, Default)]
struct Uses {
    printed: Names,
    selectors: Names,
    references: Names,
    /// The keys of each selection.
    keys: Vec<Names>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                let mut chosen_by = Self::default();
                chosen_by.inline(selector);
                self.selectors.extend(chosen_by.printed);
                self.references.extend(chosen_by.references);
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name } => name.to_owned(),
                    VariantKey::NumberLiteral { value } => value.to_owned(),
                });
                self.keys.push(keys.collect());
                for variant in variants {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.printed.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()]);
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.extend([format!("-{}", id.name)]);
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }

    fn variables(&self) -> Names {
        &self.printed | &self.selectors
    }
}

/// What a message uses, with the messages that it refers to. A term sees no caller's variables.
fn whole(messages: &Messages, id: &str) -> Uses {
    let mut uses = messages.get(id).cloned().unwrap_or_default();
    for reference in uses.references.clone().iter().filter(|it| !it.starts_with('-')) {
        let inner = whole(messages, reference);
        uses.printed.extend(inner.printed);
        uses.selectors.extend(inner.selectors);
    }
    uses
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files(&path, extension),
        Some(its) if its == extension => vec![path],
        _ => vec![],
    };
    paths.flat_map(found).collect()
}

fn languages() -> BTreeMap<String, Messages> {
    let mut languages = BTreeMap::<String, Messages>::new();
    for path in files(Path::new("languages"), "ftl") {
        let tag = path.file_stem().unwrap().to_str().unwrap();
        let source = fs::read_to_string(&path).unwrap();
        let parsed = fluent_syntax::parser::parse(source.trim_start_matches('\u{feff}'));
        for entry in parsed.map_err(|(_, errors)| (&path, errors)).unwrap().body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            let mut uses = Uses::default();
            let patterns = value.iter().chain(attributes.iter().map(|it| &it.value));
            patterns.for_each(|pattern| uses.pattern(pattern));
            let earlier = languages.entry(tag.into()).or_default().insert(id.clone(), uses);
            assert!(earlier.is_none(), "{tag} has {id} twice");
        }
    }
    languages
}

/// The id and the arguments' names of each `say!` in Rust and `say` in Python.
fn calls() -> Vec<(String, Names)> {
    let crates = fs::read_dir("..").unwrap().map(|entry| entry.unwrap().path().join("src"));
    let sources = crates.filter(|it| it.is_dir()).flat_map(|it| files(&it, "rs"));
    let python =
        files(Path::new("../../python/gambol"), "py").into_iter().map(|path| (path, "say("));
    let mut calls = Vec::new();
    for (path, opening) in sources.map(|path| (path, "say!(")).chain(python) {
        let source = fs::read_to_string(path).unwrap();
        let code: String = source.lines().filter(|it| !it.trim_start().starts_with("//")).collect();
        for (at, start) in code.match_indices(opening) {
            let Some(call) = code[at + start.len()..].trim_start().strip_prefix('"') else {
                continue;
            };
            let (id, arguments) = call.split_once('"').unwrap();
            calls.push((id.to_owned(), names(arguments)));
        }
    }
    calls
}

/// The word after each comma of a call, up to its closing bracket.
fn names(mut rest: &str) -> Names {
    let (mut names, mut depth, mut in_string) = (Names::new(), 0, false);
    loop {
        let mut chars = rest.chars();
        let next = chars.next().unwrap();
        let after = chars.as_str();
        match next {
            '\\' => _ = chars.next(),
            '"' => in_string = !in_string,
            _ if in_string => {}
            '\'' if after.chars().nth(1) == Some('\'') => _ = chars.nth(1),
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => return names,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = after.trim_start().split(|c: char| c != '_' && !c.is_alphanumeric());
                names.extend(name.take(1).filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
        rest = chars.as_str();
    }
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_call_has_its_message_and_gives_its_variables() {
    let (languages, mut faults) = (languages(), Vec::new());
    for (id, given) in calls() {
        let used: Names = languages.values().flat_map(|it| whole(it, &id).variables()).collect();
        if !languages["en"].contains_key(&id) {
            faults.push(format!("{id} is in no English file"));
        } else if given != used {
            faults.push(format!("{id} is given {given:?} and uses {used:?}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used_and_every_reference_leads_to_one() {
    let mut called: Names = calls().into_iter().map(|(id, _)| id).collect();
    // The build reads these.
    called.extend(["language-name", "language-thousand", "language-quotes"].map(String::from));
    let mut faults = Vec::new();
    for (tag, messages) in languages() {
        let referred: Names = messages.values().flat_map(|it| it.references.clone()).collect();
        let is_used = |id: &&String| {
            id.starts_with("page-") || called.contains(*id) || referred.contains(*id)
        };
        let unused = messages.keys().filter(|id| !is_used(id));
        faults.extend(unused.map(|id| format!("{tag}: nothing uses {id}")));
        let missing = referred.iter().filter(|id| !messages.contains_key(*id));
        faults.extend(missing.map(|id| format!("{tag}: {id} is referred to and missing")));
    }
    assert_none(&faults);
}

/// A language may select by a variable that English has no use for, and have helpers of its own.
#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let (languages, mut faults) = (languages(), Vec::new());
    let called: Names = calls().into_iter().map(|(id, _)| id).collect();
    let english = &languages["en"];
    let is_helper = |id: &String| english.values().any(|it| it.references.contains(id));
    for id in english.keys().filter(|id| called.contains(*id) || !is_helper(id)) {
        let ours = whole(english, id);
        for (tag, messages) in &languages {
            let theirs = whole(messages, id);
            if !messages.contains_key(id) {
                faults.push(format!("{tag} lacks {id}"));
            } else if !ours.printed.is_subset(&theirs.variables())
                || !theirs.printed.is_subset(&ours.variables())
            {
                faults.push(format!("{tag}: {id} has {:?}", theirs.variables()));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn russian_plurals_have_their_forms() {
    let messages = &languages()["ru"];
    // Verbs and the oblique cases have only two forms, but 21 always goes with 1.
    let is_whole = |keys: &Names| {
        !(keys.contains("few") || keys.contains("many"))
            || keys.contains("one") && keys.contains("many")
    };
    let faulty = messages.iter().filter(|(_, uses)| !uses.keys.iter().all(is_whole));
    assert_none(&faulty.map(|(id, _)| id.clone()).collect::<Vec<_>>());
}

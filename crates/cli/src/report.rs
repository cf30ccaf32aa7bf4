//! An error, drawn under the user's own text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gambol::Error;

/// `line` is the line of a batch, for an error that has no place of its own.
pub fn draw(error: &Error, line: Option<usize>) -> String {
    let title = match (line, error.place()) {
        (Some(line), None) => format!("line {line}: {}", error.reason()),
        _ => error.reason().to_owned(),
    };
    let level = Level::ERROR.with_name(error.status().to_string());
    let mut group = Group::with_title(level.primary_title(title));
    if let Some(place) = error.place() {
        let source = [&*place.before, &place.text, &place.after].concat();
        let span = place.before.len()..place.before.len() + place.text.len();
        let snippet = Snippet::source(source).line_start(place.line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    if let Some(help) = error.advice() {
        group = group.element(Level::HELP.message(help));
    }
    if let Some(input) = error.suggested() {
        group = group.element(Level::HELP.message(format!("Perhaps you meant: {input}")));
    }
    Renderer::styled().render(&[group])
}

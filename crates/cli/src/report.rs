//! An error, drawn under the user's own text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gambol::{Error, Sentence, Status, say};

/// `line` is the line of a batch, for an error that has no place of its own.
pub fn draw(error: &Error, line: Option<usize>) -> String {
    let title = match (line, error.place()) {
        (Some(line), None) => say!("cli-on-line", line, reason = error.reason()).into(),
        _ => error.reason().to_owned(),
    };
    let level = Level::ERROR.with_name(status(error.status()).to_string());
    let mut group = Group::with_title(level.primary_title(title));
    if let Some(place) = error.place() {
        let source = [&*place.before, &place.text, &place.after].concat();
        let span = place.before.len()..place.before.len() + place.text.len();
        let snippet = Snippet::source(source).line_start(place.line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    let meant = error.suggested().map(|input| say!("cli-perhaps", input));
    for help in [error.advice().map(Sentence::from), flag(error, line.is_some()), meant]
        .into_iter()
        .flatten()
    {
        group = group
            .element(Level::HELP.with_name(say!("cli-help").fixed()).message(help.to_string()));
    }
    Renderer::styled().render(&[group])
}

/// The flag that would mend it. The library names none, since the studio shows its sentences too.
fn flag(error: &Error, is_in_a_batch: bool) -> Option<Sentence> {
    match error.code() {
        "bad_encoding" => Some(say!("cli-flag-encoding")),
        "ambiguous_column" | "bad_column" => Some(say!("cli-flag-column")),
        "sticker_count" if is_in_a_batch && error.suggested().is_none() => {
            Some(say!("cli-flag-whole"))
        }
        "no_moves" if error.place().is_some() => Some(say!("cli-flag-form")),
        _ => None,
    }
}

/// The words that head a reason.
pub fn status(status: Status) -> Sentence {
    say!("cli-status", status = status.to_string())
}

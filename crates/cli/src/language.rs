//! `--lang`, and the complaints of the arguments' parser in that language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use gambol::{Error, Language, say};

use crate::allocator;

/// Speaks the language that the arguments name. It comes before they are parsed, so that their
/// faults are told in it too; the parser refuses a language that there is not.
pub fn choose(arguments: &[OsString]) {
    let words = arguments.iter().map(|word| word.to_str().unwrap_or_default());
    let words: Vec<&str> = words.take_while(|&word| word != "--").collect();
    let joined = words.iter().filter_map(|word| word.strip_prefix("--lang="));
    let apart = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    if let Some(language) = joined.chain(apart).find_map(|tag| tag.parse::<Language>().ok()) {
        language.set_default();
        if language != Language::ENGLISH {
            allocator::prepare_refusal();
        }
    }
}

/// What the parser found wrong, unless its own English is wanted or is all that there is.
pub fn complaint(error: &clap::Error) -> Option<Error> {
    if Language::current() == Language::ENGLISH {
        return None;
    }
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let reason = match (error.kind(), argument, value) {
        (ErrorKind::InvalidSubcommand, ..) => {
            say!("arguments-no-command", name = context(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::MissingSubcommand, ..) => say!("arguments-command-missing"),
        (ErrorKind::UnknownArgument, Some(argument), _) => say!("arguments-unknown", argument),
        (ErrorKind::MissingRequiredArgument, Some(argument), _) => {
            say!("arguments-missing", argument)
        }
        (ErrorKind::ArgumentConflict, Some(argument), _) => match context(ContextKind::PriorArg)? {
            other if other == argument => say!("arguments-twice", argument),
            other => say!("arguments-conflict", argument, other),
        },
        (ErrorKind::InvalidValue, Some(argument), None) => say!("arguments-no-value", argument),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(argument),
            Some(value),
        ) => {
            say!("arguments-bad-value", argument, value)
        }
        _ => return None,
    };
    let own = std::error::Error::source(error).and_then(|it| it.downcast_ref::<Error>());
    let choices =
        context(ContextKind::ValidValue).or_else(|| context(ContextKind::ValidSubcommand));
    let meant =
        context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    Some(Error::invalid("bad_arguments", reason).help(match (own, choices, meant) {
        (Some(own), ..) => own.to_string().into(),
        (_, Some(choices), _) => say!("arguments-choices", choices),
        (.., Some(input)) => say!("cli-perhaps", input),
        _ => say!("arguments-help"),
    }))
}

//! The languages, and which of them each thread speaks.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

struct File {
    tag: &'static str,
    name: &'static str,
    thousands: &'static str,
    quotes: (&'static str, &'static str),
    /// The messages, each with all that it refers to, and a NUL after it.
    source: &'static str,
    messages: OnceLock<HashMap<&'static str, Message>>,
}

/// A run prints a few sentences of a thousand, so each is parsed when somebody first reads it.
struct Message {
    source: &'static str,
    bundle: OnceLock<Box<FluentBundle<FluentResource>>>,
}

include!(concat!(env!("OUT_DIR"), "/files.rs"));

static DEFAULT: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language for reasons, advice, progress and captions. Codes and field names never change.
///
/// ```
/// # use gambol_base as gambol;
/// let russian: gambol::Language = "ru".parse()?;
/// let control = gambol::Control::new().with_language(russian);
/// assert_eq!((russian.tag(), russian.name()), ("ru", "Русский"));
/// # Ok::<(), gambol::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// While this lives, its thread speaks one [`Language`].
#[derive(Debug)]
#[must_use = "the language is spoken only until this is dropped"]
pub struct Speaking {
    before: Option<Language>,
    on_one_thread: PhantomData<*const ()>,
}

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.before);
    }
}

impl Language {
    /// The default, whatever the system's locale.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// Its tag, such as `ru`.
    pub fn tag(self) -> &'static str {
        FILES[self.0].tag
    }

    /// Its own name for itself.
    pub fn name(self) -> &'static str {
        FILES[self.0].name
    }

    /// The language that this thread speaks.
    pub fn current() -> Self {
        SPOKEN.get().unwrap_or_else(|| Self(DEFAULT.load(Relaxed)))
    }

    /// Makes this the language of the whole process, wherever no other is chosen.
    pub fn set_default(self) {
        DEFAULT.store(self.0, Relaxed);
    }

    /// Has this thread speak it for a while: for calls that take no `Control`, such as `parse`
    /// and `svg`. Commands pass it on to the threads that they start.
    pub fn speak(self) -> Speaking {
        Speaking { before: SPOKEN.replace(Some(self)), on_one_thread: PhantomData }
    }

    /// For a thread that ends with its command.
    pub(crate) fn speak_for_good(self) {
        SPOKEN.set(Some(self));
    }

    pub(crate) fn quotes(self) -> (&'static str, &'static str) {
        FILES[self.0].quotes
    }

    pub(crate) fn thousands(self, number: u128) -> String {
        if number < 1000 {
            return number.to_string();
        }
        format!("{}{}{:03}", self.thousands(number / 1000), FILES[self.0].thousands, number % 1000)
    }

    /// The message `id`, if this language has it.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'static, str>> {
        let file = &FILES[self.0];
        let message = file.messages.get_or_init(|| messages(file.source)).get(id)?;
        let bundle = message.bundle.get_or_init(|| Box::new(bundle(file.tag, message.source)));
        let pattern = bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{id} in {}: {faults:?}", file.tag);
        Some(text)
    }
}

fn messages(source: &'static str) -> HashMap<&'static str, Message> {
    let message = |source: &'static str| {
        Some((source.split_once(' ')?.0, Message { source, bundle: OnceLock::new() }))
    };
    source.split('\0').filter_map(message).collect()
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping && number.value >= 1000.0 => {
            Some(Language::current().thousands(number.value as u128))
        }
        _ => None,
    }));
    // The build has refused a file that does not parse.
    bundle.add_resource_overriding(
        FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed),
    );
    bundle
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

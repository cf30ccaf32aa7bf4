//! A message's id and arguments, which become text only when somebody reads them.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};

use super::file::Language;

/// The message with this id in the files of `languages/`, as a [`Sentence`] in the thread's
/// language: `say!("id", name = value, other)`, where `other` is short for `other = other`.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Sentence::new($id, ::std::vec![$(
            (::std::stringify!($name), $crate::Argument::from($crate::say!(@value $name $($value)?)))
        ),*])
    };
}

/// Words for people. They are cheap to make and to throw away; `to_string` writes them out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence(Words);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    Message { language: Language, id: &'static str, arguments: Vec<(&'static str, Argument)> },
    Verbatim(String),
    Several(Vec<Sentence>),
}

/// What a message may hold: text, a whole number, a `bool` to select by, or another message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument(Value);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Words(Sentence),
    Number(i128),
    Grouped(u128),
}

/// A number that is written with its thousands apart, and selects a plural like any other.
pub fn grouped(number: impl Into<u128>) -> Argument {
    Argument(Value::Grouped(number.into()))
}

impl Sentence {
    #[doc(hidden)]
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Words::Message { language: Language::current(), id, arguments })
    }

    /// The text of a message whose id comes from another programming language.
    #[doc(hidden)]
    pub fn written(id: &str, arguments: &[(&str, Argument)]) -> String {
        format(Language::current(), id, arguments).into_owned()
    }

    /// This sentence, a space, and the next.
    #[must_use]
    pub fn and(self, next: impl Into<Self>) -> Self {
        Self(Words::Several(vec![self, next.into()]))
    }

    /// The parts of a message are in the language of the `whole`, wherever they were made.
    fn text(&self, whole: Option<Language>) -> Cow<'_, str> {
        match &self.0 {
            Words::Verbatim(text) => text.into(),
            Words::Several(all) => {
                all.iter().map(|it| it.text(whole)).collect::<Vec<_>>().join(" ").into()
            }
            Words::Message { language, id, arguments } => {
                format(whole.unwrap_or(*language), id, arguments)
            }
        }
    }

    /// The text of a message that has no arguments, which lasts as its file does.
    pub fn fixed(self) -> &'static str {
        let text = match self.0 {
            Words::Message { language, id, ref arguments } => format(language, id, arguments),
            _ => String::from(self).into(),
        };
        match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => text.leak(),
        }
    }
}

fn format(language: Language, id: &str, arguments: &[(&str, Argument)]) -> Cow<'static, str> {
    let spoken = |language: Language| {
        let _speaking = language.speak();
        let values = arguments.iter().map(|(name, it)| (*name, it.value(language)));
        language.format(id, &values.collect::<FluentArgs<'_>>())
    };
    let text = spoken(language).or_else(|| spoken(Language::ENGLISH));
    debug_assert!(text.is_some(), "no message has the id {id}");
    text.unwrap_or_else(|| id.to_owned().into())
}

impl Argument {
    fn value(&self, language: Language) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round larger ones.
        const EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
        let number = |value, use_grouping| {
            let options = FluentNumberOptions { use_grouping, ..FluentNumberOptions::default() };
            FluentValue::Number(FluentNumber::new(value, options))
        };
        match self.0 {
            Value::Words(ref words) => FluentValue::String(words.text(Some(language))),
            // A key such as `[2]` matches only a number with the default options, which group.
            Value::Number(it) if it.unsigned_abs() < EXACT => number(it as f64, it < 1000),
            Value::Number(it) => it.to_string().into(),
            Value::Grouped(it) if it < EXACT => number(it as f64, true),
            Value::Grouped(it) => language.thousands(it).into(),
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(None))
    }
}

impl From<Sentence> for String {
    fn from(sentence: Sentence) -> Self {
        match sentence.0 {
            Words::Verbatim(text) => text,
            _ => sentence.text(None).into_owned(),
        }
    }
}

impl From<&Self> for Sentence {
    fn from(sentence: &Self) -> Self {
        sentence.clone()
    }
}

macro_rules! verbatim {
    ($($text:ty),*) => {$(
        impl From<$text> for Sentence {
            fn from(text: $text) -> Self {
                Self(Words::Verbatim(text.into()))
            }
        }
    )*};
}
verbatim!(String, &String, &str, Box<str>, Cow<'_, str>, char);

impl<T: Into<Sentence>> From<T> for Argument {
    fn from(words: T) -> Self {
        Self(Value::Words(words.into()))
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        if flag { "true" } else { "false" }.into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self(Value::Number(number as i128))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

//! `roll validate`: a test held to the statement, byte for byte.

use gambol_base::{Control, Error, Sentence, Verdict, say, text};
use gambol_board::roll::HIGHEST_FACE;
use serde::{Deserialize, Serialize};

use super::rules::last_square;
use crate::board::{Size, Square};
use crate::roll::shared::floor;

/// A test to be judged.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollValidateRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ValidateRequest {
    /// The text of the test, exactly as a solution would get it.
    pub input: String,
    /// The board, such as `10x6`. Without it, it is the chessboard.
    pub board: Option<String>,
}

impl ValidateRequest {
    /// This test on the chessboard.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), board: None }
    }
}

/// The judgement.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollValidateReply"))]
#[non_exhaustive]
pub struct ValidateReply {
    /// `ok`, or `wrong` with the first fault.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The character at which the fault begins, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

/// Judges a test: one line of two different squares and six faces from 0 to 1000, with single
/// spaces between them and a line feed at its end. It allows none of the other spellings that
/// [`solve`](crate::roll::solve()) reads.
///
/// ```
/// use gambol::roll::{self, ValidateRequest};
///
/// let request = ValidateRequest::new("e2 e3 0 8 1 2 1 1001\n");
/// let reply = roll::validate(&request, &gambol::Control::new())?;
/// assert_eq!((reply.verdict.code, reply.column), (Some("face_too_large"), Some(17)));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn validate(request: &ValidateRequest, control: &Control) -> Result<ValidateReply, Error> {
    let _speaking = control.speak();
    let size = floor(request.board.as_deref(), None)?.size();
    let mut reader = Reader { rest: &request.input };
    Ok(match reader.test(size) {
        Ok(()) => ValidateReply { verdict: Verdict::OK, column: None },
        // All that was passed is ASCII.
        Err(verdict) => {
            ValidateReply { verdict, column: Some(request.input.len() - reader.rest.len() + 1) }
        }
    })
}

/// It stops at the start of the first fault.
struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn test(&mut self, size: Size) -> Result<(), Verdict> {
        let start = self.square(size, None)?;
        self.pass(' ', say!("roll-wants-space-end"))?;
        self.square(size, Some(start))?;
        for _ in 0..6 {
            self.pass(' ', say!("roll-wants-space-face"))?;
            self.face()?;
        }
        self.pass('\n', say!("roll-wants-line-feed"))?;
        if self.rest.is_empty() { Ok(()) } else { Err(self.misplaced(say!("roll-wants-test-end"))) }
    }

    fn pass(&mut self, wanted: char, what: Sentence) -> Result<(), Verdict> {
        self.rest = self.rest.strip_prefix(wanted).ok_or_else(|| self.misplaced(what))?;
        Ok(())
    }

    /// The word that comes next. It is not passed.
    fn word(&self, what: Sentence) -> Result<&'a str, Verdict> {
        let word = self.rest.split(text::is_blank).next().filter(|word| !word.is_empty());
        word.ok_or_else(|| self.misplaced(what))
    }

    fn square(&mut self, size: Size, start: Option<Square>) -> Result<Square, Verdict> {
        let word = self.word(say!("roll-wants-square"))?;
        let (quoted, last) = (text::quote(word), last_square(size));
        let Some(square) = word.parse().ok().filter(|square: &Square| square.to_string() == word)
        else {
            let reason = say!("roll-test-bad-square", text = quoted, last);
            return Err(Verdict::wrong("bad_square", reason));
        };
        if !size.contains(square) {
            return Err(Verdict::wrong("off_board", say!("board-off", square = quoted, size)));
        }
        if start == Some(square) {
            let reason = say!("roll-test-same-squares", square);
            return Err(Verdict::wrong("same_squares", reason));
        }
        self.rest = &self.rest[word.len()..];
        Ok(square)
    }

    fn face(&mut self) -> Result<(), Verdict> {
        let word = self.word(say!("roll-wants-face"))?;
        let quoted = text::quote(word);
        if !word.bytes().all(|byte| byte.is_ascii_digit()) || (word != "0" && word.starts_with('0'))
        {
            let reason = say!("roll-test-bad-face", text = quoted);
            return Err(Verdict::wrong("bad_face", reason));
        }
        if !word.parse().is_ok_and(|face: u32| face <= HIGHEST_FACE) {
            let reason = say!("roll-test-face-too-large", most = HIGHEST_FACE, text = quoted);
            return Err(Verdict::wrong("face_too_large", reason));
        }
        self.rest = &self.rest[word.len()..];
        Ok(())
    }

    fn misplaced(&self, expected: Sentence) -> Verdict {
        let found = match self.rest.chars().next() {
            None => say!("roll-found-test-end"),
            Some('\n') => say!("roll-found-line-feed"),
            Some('\r') => say!("roll-found-return"),
            Some(' ') => say!("roll-found-space"),
            Some('\t') => say!("roll-found-tab"),
            Some('\u{feff}') => say!("roll-found-mark"),
            Some(blank) if text::is_blank(blank) => {
                say!("roll-found", text = format!("U+{:04X}", u32::from(blank)))
            }
            Some(_) => {
                say!(
                    "roll-found",
                    text = text::quote(text::words(self.rest).next().unwrap_or_default())
                )
            }
        };
        Verdict::wrong("bad_layout", say!("roll-expected", expected, found))
    }
}

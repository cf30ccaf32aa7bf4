//! `cube rewrite`: an algorithm undone, mirrored, without rotations or simplified.

use gambol_base::{Control, Error, Verdict, say};
use gambol_cube::notation::position::{Position, Reading};
use gambol_cube::{Alg, Form, Lengths, Notation};
use serde::{Deserialize, Serialize};

/// An algorithm, and what to do to it. That is done in the order of the fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeRewriteRequest"))]
#[non_exhaustive]
pub struct RewriteRequest {
    /// Moves in either alphabet, or a link to some.
    pub moves: String,
    /// `moves` or `russian`, if the alphabet is not to be told from the text.
    pub form: Option<Form>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// Undo it.
    pub invert: bool,
    /// Exchange left and right.
    pub mirror: bool,
    /// Leave out `x`, `y` and `z`, and rename the moves after them.
    pub no_rotations: bool,
    /// Write slices and wide turns as face turns too.
    pub faces_only: bool,
    /// Merge and cancel moves.
    pub simplify: bool,
    /// The letters of the result.
    pub notation: Notation,
}

impl RewriteRequest {
    /// A request to write out the brackets of `moves`.
    pub fn new(moves: impl Into<String>) -> Self {
        Self { moves: moves.into(), ..Self::default() }
    }
}

/// The algorithm, rewritten.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeRewriteReply"))]
#[non_exhaustive]
pub struct RewriteReply {
    /// Always `ok`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The moves as they were given.
    pub input: String,
    /// What stood beside them on their line, such as a number or a case's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A sentence on how they were read, where that may be unexpected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The result.
    pub moves: String,
    /// Its length.
    pub lengths: Lengths,
}

/// Rewrites an algorithm.
///
/// ```
/// use gambol::{Control, cube};
///
/// let mut request = cube::RewriteRequest::new("[R: U] R U'");
/// (request.mirror, request.simplify) = (true, true);
/// assert_eq!(cube::rewrite(&request, &Control::new())?.moves, "L'");
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn rewrite(request: &RewriteRequest, control: &Control) -> Result<RewriteReply, Error> {
    let _speaking = control.speak();
    let &RewriteRequest { moves: ref text, form, niss, notation, .. } = request;
    let reading = Reading { form, face_order: None, niss, notation };
    let position = Position::parse_field("moves", text, &reading)?;
    let Some(mut alg) = position.alg else {
        let reason = say!("cube-not-moves", form = position.form.to_string());
        return Err(Error::invalid("no_moves", reason)
            .help(say!("cube-not-moves-help"))
            .at_part(text, text)
            .field("moves")
            .labelled(position.label));
    };
    for (is_asked, rewritten) in [
        (request.invert, Alg::inverse as fn(&Alg) -> Alg),
        (request.mirror, Alg::mirrored),
        (request.no_rotations, Alg::without_rotations),
        (request.faces_only, Alg::faces_only),
        (request.simplify, Alg::simplified),
    ] {
        if is_asked {
            alg = rewritten(&alg);
        }
    }
    Ok(RewriteReply {
        verdict: Verdict::OK,
        input: text.clone(),
        label: position.label,
        note: position.note,
        moves: alg.spelled(notation),
        lengths: alg.lengths(),
    })
}

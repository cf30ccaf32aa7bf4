//! `cube cases`: the cases of a set, each with its name and a scramble.

use gambol_base::{Control, Error, Verdict, say, text};
use gambol_cube::{Notation, Set};
use serde::{Deserialize, Serialize};

/// A set to list.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeCasesRequest"))]
#[non_exhaustive]
pub struct CasesRequest {
    /// `f2l`, `oll`, `pll`, `coll`, `cmll`, `ell`, `zbll` or `1lll`.
    pub set: String,
    /// The letters of the scrambles.
    pub notation: Notation,
}

impl CasesRequest {
    /// A request for the cases of this set.
    pub fn new(set: impl Into<String>) -> Self {
        Self { set: set.into(), ..Self::default() }
    }
}

/// One case of a set.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeCase"))]
#[non_exhaustive]
pub struct NamedCase {
    /// Such as `Aa`, `OLL 21` or `Pi 3.12`.
    pub name: String,
    /// The 54 stickers of one of its positions.
    pub facelets: String,
    /// Face turns that make that of a solved cube.
    pub scramble: String,
}

/// The cases of a set.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeCasesReply"))]
#[non_exhaustive]
pub struct CasesReply {
    /// `ok`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The name of the goal that solves them, unless that is the whole solved cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<&'static str>,
    /// In the order of their names, without the solved one.
    pub cases: Vec<NamedCase>,
}

/// Lists the cases of a set.
///
/// ```
/// use gambol::{Control, cube};
///
/// let reply = cube::cases(&cube::CasesRequest::new("oll"), &Control::new())?;
/// assert_eq!((reply.cases.len(), reply.cases[26].name.as_str()), (57, "OLL 27"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn cases(request: &CasesRequest, control: &Control) -> Result<CasesReply, Error> {
    let _speaking = control.speak();
    let set = read_set(&request.set, &[])?;
    let cases = set.cases().into_iter().map(|case| NamedCase {
        name: case.name,
        facelets: case.cube.facelets(),
        scramble: case.scramble.spelled(request.notation),
    });
    Ok(CasesReply { verdict: Verdict::OK, goal: set.goal(), cases: cases.collect() })
}

/// A set by its name in either case. The advice lists the `others` that the command takes too.
pub(super) fn read_set(name: &str, others: &[&str]) -> Result<Set, Error> {
    let found = Set::ALL.into_iter().find(|set| set.to_string().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        let sets = Set::ALL.iter().map(Set::to_string);
        let all: Vec<String> = sets.chain(others.iter().map(|&it| it.into())).collect();
        Error::invalid("unknown_set", say!("cube-set-unknown", name = text::quote(name)))
            .help(say!("cube-set-help", all = text::listed(&all)))
            .field("set")
    })
}

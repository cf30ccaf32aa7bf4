//! `cube check`: whether a word has the effect that is claimed for it.

use std::collections::BTreeMap;

use gambol_base::text::listed;
use gambol_base::{Control, Error, Verdict, say, text};
use gambol_cube::model::place::names;
use gambol_cube::notation::claim::{Claim, Names};
use gambol_cube::{Alg, Cube, Form, Notation, Place};
use serde::{Deserialize, Serialize};

/// A claim to check.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeCheckRequest"))]
#[non_exhaustive]
pub struct CheckRequest {
    /// `WORD ~ EFFECT` or `NAME = WORD ~ EFFECT`, as it is printed or in TeX.
    pub claim: String,
    /// The moves of the names that the word may use.
    pub names: BTreeMap<String, String>,
    /// `moves` or `russian`, if the word's alphabet is not to be told from the text.
    pub form: Option<Form>,
    /// The letters of the reply's `moves`.
    pub notation: Notation,
}

impl CheckRequest {
    /// A request to check `claim`.
    pub fn new(claim: impl Into<String>) -> Self {
        Self { claim: claim.into(), ..Self::default() }
    }
}

/// The word's true effect, and how the claim differs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeCheckReply"))]
#[non_exhaustive]
pub struct CheckReply {
    /// `ok` or `wrong`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The claim as it was given.
    pub input: String,
    /// A sentence on how it was read, where that may be unexpected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The name that it gives the word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The word, with its names and brackets written out.
    pub moves: String,
    /// The word's true effect, relative to the centres.
    pub cycles: String,
    /// If it is wrong, the effect that was claimed, multiplied out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed: Option<String>,
    /// The pieces that the word takes elsewhere, or turns otherwise, than was claimed.
    pub pieces: Vec<String>,
}

/// Checks claims one after another, so that later ones may use the names that earlier ones give.
///
/// ```
/// use gambol::cube::{CheckRequest, Checker};
///
/// let mut checker = Checker::new(&CheckRequest::default())?;
/// checker.check(r"A_1 = \Pi T B^2 T^{-1} \sim (1^-)(2^+6^+3^+4^+)[182734]")?;
/// assert!(checker.check("A₁¹² ~ ()")?.verdict.status.is_success());
/// # Ok::<(), gambol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    names: Names,
    alphabet: Option<Notation>,
    notation: Notation,
}

impl Checker {
    /// Takes all of a request but its claim.
    pub fn new(request: &CheckRequest) -> Result<Self, Error> {
        let alphabet = request.form.map(|form| match form {
            Form::Moves => Ok(Notation::Latin),
            Form::Russian => Ok(Notation::Russian),
            _ => Err(Error::invalid("bad_form", say!("cube-word-form")).field("form")),
        });
        let mut names = Names::default();
        for (name, moves) in &request.names {
            let defined = moves.parse().and_then(|alg: Alg| names.define(name, &alg));
            if !defined.map_err(|error| error.field("names"))? {
                return Err(Error::invalid("bad_name", is_a_move(name)).field("names"));
            }
        }
        Ok(Self { names, alphabet: alphabet.transpose()?, notation: request.notation })
    }

    /// Checks one claim. Its name stands for its word from now on, even if it is wrong.
    pub fn check(&mut self, input: &str) -> Result<CheckReply, Error> {
        let claim = Claim::parse(input, self.alphabet, &self.names)
            .map_err(|error| error.field("claim"))?;
        let sound = claim.readings.iter().find(|(_, word)| claim.refuted(word).is_none());
        let (alphabet, word) = sound.unwrap_or(&claim.readings[0]);
        let (cube, claimed) = (Cube::from(word), claim.refuted(word));
        let reading = claim.has_doubtful_b.then(|| match alphabet {
            Notation::Russian => say!("cube-read-russian-b").to_string(),
            _ => say!("cube-read-latin-b").to_string(),
        });
        let mut unnamed = None;
        if let Some(name) = &claim.name
            && !self.names.define(name, word).map_err(|error| error.field("claim"))?
        {
            unnamed = Some(is_a_move(name));
        }
        let pieces = claimed.map_or_else(Vec::new, |claimed| names(&differing(&cube, &claimed)));
        let [cycles, said] = [cube, claimed.unwrap_or(cube)].map(|it| it.cycles().to_string());
        let verdict = claimed.map_or(Verdict::OK, |_| {
            let [cycles, said] = [&cycles, &said].map(|it| if it.is_empty() { "()" } else { it });
            let reason = say!("cube-wrong-effect", cycles, said, pieces = listed(&pieces));
            Verdict::wrong("wrong_effect", reason).given(reading.as_deref())
        });
        Ok(CheckReply {
            verdict,
            input: input.into(),
            note: text::sentences([
                reading.filter(|_| claimed.is_none() && claim.readings.len() > 1),
                unnamed,
            ]),
            moves: word.spelled(self.notation),
            name: claim.name.clone(),
            cycles,
            claimed: claimed.map(|_| said),
            pieces,
        })
    }
}

fn is_a_move(name: &str) -> String {
    say!("cube-name-is-a-move", name = text::quote(name)).into()
}

/// The pieces that two cubes have in different places, or turned differently.
fn differing(one: &Cube, other: &Cube) -> Vec<Place> {
    let [one, other] = [one, other].map(|cube| cube.cubies().inverse());
    Place::all().filter(|piece| piece.holds(&one) != piece.holds(&other)).collect()
}

/// Checks an operation as the Kvant article writes it.
///
/// ```
/// use gambol::{Control, Status, cube};
///
/// let check = |claim| cube::check(&cube::CheckRequest::new(claim), &Control::new());
/// assert_eq!(check("П²Ф² ~ (135)(264)[136][24][57]")?.verdict.status, Status::Ok);
/// assert_eq!(check("П²Ф² ~ (135)(264)[136][24]")?.pieces, ["DF", "UF"]);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn check(request: &CheckRequest, control: &Control) -> Result<CheckReply, Error> {
    let _speaking = control.speak();
    Checker::new(request)?.check(&request.claim)
}

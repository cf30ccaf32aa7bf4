//! The studio's own links, such as `http://127.0.0.1:4262/#v1/cube?moves=R+U&step=2`.

use gambol_base::{say, text};

use super::facelets;
use super::parsed::{Form, Position};
use super::query::{Parameter, parameters};
use crate::model::alg::Alg;
use crate::notation::alg;
use crate::notation::misread::Misread;

/// The keys that change how the cube is shown, and not the cube.
const LOOKS: [&str; 5] = ["steps", "speed", "method", "notation", "labels"];

/// What follows `#v` in an address of the studio, wherever that is served.
pub(super) fn fragment(address: &str) -> Option<&str> {
    let (path, fragment) = address.split_once("#v")?;
    let (version, _) = fragment.split_once('/')?;
    (version.parse::<u32>().is_ok() && !path.contains(char::is_whitespace)).then_some(fragment)
}

/// The cube at the link's step. `fragment` is a slice of `text`.
pub(super) fn read(text: &str, fragment: &str) -> Result<Position, Misread> {
    let (page, query) = fragment.split_once('?').unwrap_or((fragment, &fragment[..0]));
    if page != "1/cube" {
        let reason = say!("cube-link-studio");
        return Err(Misread::new("bad_link", reason).at(text::span(text, page)));
    }
    let all = parameters(text, query);
    let is_known =
        |key| LOOKS.contains(&key) || ["from", "moves", "solution", "step"].contains(&key);
    if let Some(unknown) = all.iter().find(|it| !is_known(&*it.key)) {
        return Err(unknown.unknown());
    }
    let get = |key: &str| all.iter().find(|it| it.key == key);
    let moves = |it: &Parameter| alg::read(&it.value).map_err(|fault| fault.at(it.span.clone()));
    let word = get("moves").map(moves).transpose()?.unwrap_or_default();
    let own = word.len();
    let word = word + get("solution").map(moves).transpose()?.unwrap_or_default();
    let step =
        get("step").map(|it| it.value.parse::<usize>().map_err(|_| it.unknown())).transpose()?;
    let total = word.len();
    let word: Alg = word.iter().copied().take(step.unwrap_or(own)).collect();
    let note = (total > 0 && (step.is_none() || word.len() != own))
        .then(|| say!("cube-link-step", step = word.len(), total).into());
    let position = match get("from") {
        Some(from) => {
            let start =
                facelets::read(&from.value, None).map_err(|fault| fault.at(from.span.clone()))?;
            Position::of_cube(start.cube.apply(&word), Form::Link)
        }
        None => Position::of_alg(word, Form::Link),
    };
    Ok(Position { note, ..position })
}

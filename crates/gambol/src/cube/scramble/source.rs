//! What scrambles are drawn from, and the moves that lead to each position.

use gambol_base::random::Random;
use gambol_base::{Control, Error, Reservation, say};
use gambol_cube::model::cubies::Cubies;
use gambol_cube::model::orientation::Orientation;
use gambol_cube::sets::{self, Ladder, Urn};
use gambol_cube::{Alg, Cube, Goal, Metric, Move, MoveSet, Options, finder, two_phase};

use crate::cube::cases::read_set;
use crate::cube::rules::listed_moves;

/// The largest group in which a shortest word takes only milliseconds. ⟨R, U⟩ is within it.
const SMALL_GROUP: u128 = 100_000_000;

pub(super) enum Source {
    Whole,
    /// The whole cube, between two `R' U' F`.
    Fmc,
    OneKind {
        is_corners: bool,
    },
    Set(Urn),
    Group(MoveSet, Ladder, #[expect(dead_code, reason = "it is only held")] Reservation),
}

impl Source {
    /// `None` if the work is stopped first.
    pub(super) fn read(
        set: Option<&str>,
        moves: Option<&str>,
        control: &Control,
    ) -> Result<Option<Self>, Error> {
        let moves = listed_moves::<MoveSet>(moves)?;
        let every_face = MoveSet::default();
        Ok(Some(match (set, moves) {
            (Some(_), Some(_)) => {
                return Err(
                    Error::invalid("set_and_moves", say!("cube-set-and-moves")).field("moves")
                );
            }
            (Some(set), None) => match set.trim().to_lowercase().as_str() {
                "fmc" => Self::Fmc,
                kind @ ("corners" | "edges") => Self::OneKind { is_corners: kind == "corners" },
                _ => Self::Set(Urn::new(read_set(set, &["corners", "edges", "fmc"])?)),
            },
            (None, Some(moves))
                if every_face.moves().iter().any(|it| !moves.moves().contains(it)) =>
            {
                let room = Reservation::new(Ladder::BYTES, say!("cube-scramble-words"))?;
                let Ok(ladder) = Ladder::new(&moves, control) else { return Ok(None) };
                Self::Group(moves.counted_in(Metric::Stm), ladder, room)
            }
            (None, _) => Self::Whole,
        }))
    }

    /// A position and, in a set, the name of its case.
    pub(super) fn draw(&self, random: &mut Random) -> (Cube, Option<String>) {
        match self {
            Self::Whole | Self::Fmc => {
                (Cube::new(&Cubies::random(random), Orientation::HOME), None)
            }
            Self::OneKind { is_corners } => (sets::draw_one_kind(*is_corners, random), None),
            Self::Set(urn) => {
                let (name, cube) = urn.draw(random);
                (cube, Some(name.into()))
            }
            Self::Group(_, ladder, _) => (ladder.draw(random), None),
        }
    }

    /// Moves that make a position that was drawn, unless the work is stopped first.
    pub(super) fn moves(&self, cube: &Cube, control: &Control) -> Result<Option<Alg>, Error> {
        match self {
            Self::Fmc => padded(cube, control),
            Self::Group(moves, ladder, _) if ladder.order() <= SMALL_GROUP => {
                let outcome = finder::find(moves, &Goal::new(*cube), &Options::default(), control)?;
                Ok(outcome.solution().cloned())
            }
            Self::Group(_, ladder, _) => Ok(Some(ladder.word(cube))),
            Self::Set(_) => match sets::last_layer_scramble(cube) {
                None => in_face_turns(cube, control),
                made => Ok(made),
            },
            Self::Whole | Self::OneKind { .. } => in_face_turns(cube, control),
        }
    }
}

/// At most 20 face turns that make a position whose centres are at home.
pub(in crate::cube) fn in_face_turns(cube: &Cube, control: &Control) -> Result<Option<Alg>, Error> {
    let outcome =
        two_phase::solve(&cube.inverse(), &Options::default(), &control.without_deadline())?;
    Ok(outcome.solution().cloned())
}

/// `R' U' F … R' U' F`, with no turn about the same axis next to either. Where the middle will not
/// do, another is sought for the same position, so that the draw stays even.
fn padded(cube: &Cube, control: &Control) -> Result<Option<Alg>, Error> {
    let pad = Alg::from(vec![Move::R.inverse(), Move::U.inverse(), Move::F]);
    let middle = Cube::from(pad.inverse()) * *cube * pad.inverse();
    let is_about = |step: &Move, faces: [Move; 2]| faces.map(Move::half).contains(&step.half());
    for tries in 0.. {
        let ends: Alg = [Move::U, Move::R, Move::D].into_iter().cycle().take(tries).collect();
        let inner = Cube::from(ends.inverse()) * middle * &ends;
        let Some(inner) = in_face_turns(&inner, control)? else { break };
        let moves = (ends.clone() + inner + ends.inverse()).simplified();
        if !moves.first().is_some_and(|step| is_about(step, [Move::F, Move::B]))
            && !moves.last().is_some_and(|step| is_about(step, [Move::R, Move::L]))
        {
            return Ok(Some(pad.clone() + moves + pad));
        }
    }
    Ok(None)
}

//! A machine: the moves that it makes, and what they cost.

use gambol_base::text::{listed, thousands};
use gambol_base::{Error, say};

use super::costs::{Cost, Costs};
use super::ways::Ways;
use crate::group::{Group, MoveSet};
use crate::model::alg::Alg;
use crate::model::metric::Metric;
use crate::model::moves::{Layers, Move};
use crate::model::turn::Face;
use crate::notation::{lists, pieces};
use crate::two_phase::DIAMETER;

/// The solvable cubes.
const POSITIONS: u128 = 43_252_003_274_489_856_000;

/// A machine that can solve every cube.
///
/// ```
/// # use gambol_cube::{Metric, robot::Machine};
/// let machine = Machine::read(Some("D x y"), Metric::Htm, Some("D=900 x=1200 y=700"))?;
/// let moves = machine.carry_out(&"F R'".parse()?).unwrap();
/// assert_eq!(moves.to_string(), "x' y' D x D'");
/// assert_eq!(machine.cost(&moves), Some(4900));
/// # Ok::<(), gambol_base::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Machine {
    costs: Vec<(Move, u32)>,
    metric: Metric,
    /// None where it only turns five or six faces, at the metric's costs.
    pub(super) ways: Option<Ways>,
    /// The face that it cannot turn by a quarter, if there is one.
    pub(super) without: Option<Face>,
}

impl Machine {
    /// Reads moves such as `D x y`, and costs such as `D=900 D2=1400 x=1200 x'=never y=700`.
    ///
    /// Without a list, the moves are those that the costs name, or else the six faces. Where the
    /// costs have no numbers, a move costs what it counts in the metric, and a rotation as a face.
    pub fn read(moves: Option<&str>, metric: Metric, costs: Option<&str>) -> Result<Self, Error> {
        if metric == Metric::Stm {
            let error = Error::invalid("bad_metric", say!("cube-robot-stm"));
            return Err(error.help(say!("cube-robot-stm-help")).field("metric"));
        }
        let listed = match moves.map(|list| lists::single_moves(list, true)).transpose() {
            Err(_) if moves.is_some_and(pieces::is_any) => None,
            read => read?,
        };
        let costs: Costs = costs.map(str::parse).transpose()?.unwrap_or_default();
        if let Some(listed) = listed {
            return Self::new(&listed, metric, &costs);
        }
        let mut named: Vec<Move> = costs.named().collect();
        if costs.has_numbers()
            && let Ok(machine) = Self::new(&named, metric, &costs)
        {
            return Ok(machine);
        }
        named.extend([Move::U, Move::R, Move::F, Move::D, Move::L, Move::B]);
        Self::new(&named, metric, &costs)
    }

    /// Whether a list of moves has a rotation, which only a machine makes.
    pub fn rotates(moves: &str) -> bool {
        lists::single_moves(moves, true).is_ok_and(|moves| moves.iter().any(|it| it.is_rotation()))
    }

    fn new(given: &[Move], metric: Metric, named: &Costs) -> Result<Self, Error> {
        let (mut costs, mut unnamed) = (Vec::new(), Vec::new());
        for step in
            Move::all().filter(|step| given.iter().any(|own| MoveSet::generates(*own, *step)))
        {
            let like =
                if step.is_rotation() { Move { quarters: step.quarters, ..Move::U } } else { step };
            match named.of(step) {
                Some(Cost::Of(cost)) => costs.push((step, cost)),
                Some(Cost::Never) => {}
                None if named.has_numbers() => unnamed.push(step),
                None => costs.push((step, metric.cost(like))),
            }
        }
        if !unnamed.is_empty() {
            let reason = say!("cube-costs-lack", moves = listed(&least_turns(&unnamed)));
            let error = Error::invalid("bad_costs", reason).help(say!("cube-costs-lack-help"));
            return Err(error.field("costs"));
        }
        let is_plain = *named == Costs::default()
            && given.iter().all(|step| step.is_face_turn() && step.quarters != 2);
        let ways = (!is_plain).then(|| Ways::new(&costs, metric.is_axial()));
        let turns = |face: &Face| match &ways {
            Some(ways) => ways.faces.contains(face),
            None => given.iter().any(|step| step.layers.face() == *face),
        };
        match Face::ALL.into_iter().filter(|face| !turns(face)).collect::<Vec<_>>()[..] {
            [_, _, ..] => Err(too_few(&costs.iter().map(|it| it.0).collect::<Vec<_>>())),
            ref idle => Ok(Self { without: idle.first().copied(), costs, metric, ways }),
        }
    }

    /// How the lengths of its solutions are counted.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The greatest length where the options name none. Only six faces in face turns have one.
    pub fn max_length(&self) -> Option<u8> {
        (!self.has_costs() && self.without.is_none() && self.metric == Metric::Htm)
            .then_some(DIAMETER)
    }

    /// Whether it is after the cheapest solution, and not the shortest in its metric.
    pub fn has_costs(&self) -> bool {
        self.ways.is_some()
    }

    /// What these moves cost, if it makes them all. In an axial metric, opposite faces that turn
    /// at once cost as the dearer turn.
    pub fn cost(&self, moves: &[Move]) -> Option<u32> {
        let of = |step: &Move| self.costs.iter().find(|it| it.0 == *step).map(|it| it.1);
        let dearest = |step: &[Move]| step.iter().try_fold(0, |most, it| Some(of(it)?.max(most)));
        self.metric.steps(moves).try_fold(0_u32, |sum, step| sum.checked_add(dearest(step)?))
    }

    /// Its cheapest moves that turn the faces as an algorithm does, if it has any. The effect
    /// differs only in how the cube is held at the end.
    pub fn carry_out(&self, alg: &Alg) -> Option<Alg> {
        let faces = alg.faces_only().simplified();
        match &self.ways {
            Some(ways) => ways.carry_out(&faces.turns()),
            None => self.cost(&faces).map(|_| faces),
        }
    }

    /// Whether there is a face that it surely never turns.
    pub(super) fn spares_a_face(&self) -> bool {
        let is_turned = |face| self.costs.iter().any(|(step, _)| step.layers.face() == face);
        !self.moves_centres() && !Face::ALL.into_iter().all(is_turned)
    }

    pub(super) fn turns_opposite_faces(&self) -> bool {
        let turns = |face| self.costs.iter().any(|(step, _)| step.layers == Layers::Face(face));
        Face::ALL.into_iter().any(|face| turns(face) && turns(face.opposite()))
    }

    /// Whether it can change how the cube is held.
    pub(super) fn moves_centres(&self) -> bool {
        self.costs.iter().any(|(step, _)| !step.is_face_turn())
    }
}

/// One name for each layer.
fn least_turns(moves: &[Move]) -> Vec<String> {
    let layers = moves.chunk_by(|one, other| one.layers == other.layers);
    layers
        .filter_map(|turns| turns.iter().min_by_key(|it| it.quarters == 2))
        .map(Move::to_string)
        .collect()
}

/// Why these moves do not turn five faces freely.
fn too_few(moves: &[Move]) -> Error {
    // Each element of the group solves one cube, however it leaves that held.
    let order = Group::new(moves.iter().map(|&step| vec![step].into())).order();
    let moves = format!("⟨{}⟩", least_turns(moves).join(", "));
    let reason = if order < POSITIONS {
        say!("cube-robot-too-few", moves, n = thousands(order), all = thousands(POSITIONS))
    } else {
        say!("cube-robot-tied", moves)
    };
    Error::invalid("too_few_moves", reason).help(say!("cube-robot-too-few-help")).field("moves")
}

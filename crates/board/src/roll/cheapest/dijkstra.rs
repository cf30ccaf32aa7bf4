//! Dijkstra's search over states, in eight bytes a square.
//!
//! The price of a roll depends only on the state that it leads to. So the first neighbour to be
//! settled gives a state its final cost: each state is queued once, and no cost is stored.
//!
//! Which neighbours are new cannot be predicted. So they are listed without a branch, and priced
//! and queued in batches, whose reads of memory overlap.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use gambol_base::store::{prefetch, roomy};
use gambol_base::{Control, Stopped, say};

use super::queue::{BucketQueue, Label};
use super::route::MAX_COST;
use crate::roll::die::{Direction, Orientation, SLOTS, State};
use crate::roll::floor::Floor;
use crate::roll::problem::Problem;
use crate::{Map, Size};

// All that is known of a square is one word, its *cell*. From the lowest bits: for each slot
// whether it is reached, then the direction of each slot's parent, then the directions that lead
// off the board, then whether it lies on a seam of a fold, then the weight.
const PARENTS: usize = SLOTS;
const EDGES: usize = PARENTS + 2 * SLOTS;
const SEAM: usize = EDGES + 4;
const WEIGHT: usize = SEAM + 1;
/// With every slot reached, nothing rolls onto it.
const WALL: u64 = (1 << SLOTS) - 1;

/// The ranks or files of a fold: a multiple of the lengths after which a die that rolls on in one
/// pattern lies as it did.
pub(super) const FOLD: u32 = 12;

/// The states between two looks at the clock.
const STINT: u64 = 1 << 16;
/// Room for the states that wait to be priced.
const UNPRICED: usize = 256;
/// How many states before its turn a state's cells are asked for.
const AHEAD: usize = 8;

/// What a roll in one direction does to a state of one orientation.
#[derive(Clone, Copy, Default)]
struct Roll {
    /// What it adds to the state, wrapping.
    step: u32,
    /// The new state's bit among those that are reached.
    slot: u16,
    /// 1 if its price may be so low that it cannot wait to be queued.
    is_urgent: u16,
    /// What it sets in the new state's cell.
    marks: u64,
}

pub(super) struct Dijkstra<'a> {
    cells: Vec<u64>,
    width: usize,
    /// The map's weights, if some are too heavy for a cell.
    heavy: &'a [u32],
    /// The paying face in each orientation.
    faces: [u32; 32],
    /// By orientation and direction.
    rolls: [[Roll; 4]; 32],
    /// States that are reached but not queued, each with its parent's cost.
    unpriced: [Label; UNPRICED],
    unpriced_count: usize,
    queue: BucketQueue,
    /// Whether the search ended because all that is left costs too much.
    pub(super) passed_the_limit: bool,
    /// Sides, each with the outermost and the innermost rank or file of its fold.
    folds: Vec<(Direction, [usize; 2])>,
}

fn cells(floor: &Floor) -> Vec<u64> {
    let area = floor.size.area() as usize;
    let cell =
        |&weight: &u32| if weight == Map::BLOCKED { WALL } else { u64::from(weight) << WEIGHT };
    // The search's front crosses every row, and on ordinary pages each row is a page apart.
    let mut cells = roomy(area);
    match &floor.map {
        Some(map) => cells.extend(map.cells().iter().map(cell)),
        None => cells.resize(area, cell(&1)),
    }
    for side in Direction::ALL {
        let [edge, _] = lines(floor.size, side, 0);
        mark(&mut cells, floor.size, side, edge, EDGES + side as usize);
    }
    cells
}

/// The outermost rank or file on one side, and the one that lies `depth` further in.
fn lines(board: Size, side: Direction, depth: u32) -> [usize; 2] {
    match side {
        Direction::Left | Direction::Down => [0, depth],
        Direction::Right => [board.width - 1, board.width - 1 - depth],
        Direction::Up => [board.height - 1, board.height - 1 - depth],
    }
    .map(|line| line as usize)
}

/// Sets a bit in the cells of a rank or file that runs along `side`.
fn mark(cells: &mut [u64], board: Size, side: Direction, line: usize, bit: usize) {
    let (width, height) = (board.width as usize, board.height as usize);
    let (first, stride, count) =
        if side.step().0 == 0 { (line * width, 1, width) } else { (line, width, height) };
    cells[first..].iter_mut().step_by(stride).take(count).for_each(|cell| *cell |= 1 << bit);
}

impl<'a> Dijkstra<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        problem: &Problem,
        sources: impl IntoIterator<Item = State>,
    ) -> Self {
        let weights = floor.map.as_deref().map_or(&[][..], Map::cells);
        let faces = Orientation::showing(problem.die, problem.pay.side());
        let highest = problem.die.0.into_iter().max().unwrap_or(0);
        let queue = BucketQueue::new(u64::from(highest) * u64::from(floor.heaviest));
        let lightest = u64::from(weights.iter().copied().min().unwrap_or(1));
        let mut rolls = [[Roll::default(); 4]; 32];
        for from in Orientation::all() {
            rolls[from.index()] = Direction::ALL.map(|direction| {
                let (to, (right, up)) = (from.rolled(direction), direction.step());
                let square = (right + up * floor.size.width as i32) as usize;
                let parent = (direction.opposite() as u64) << (PARENTS + 2 * to.slot());
                Roll {
                    step: State::new(square, to).0.wrapping_sub(State::new(0, from).0),
                    slot: 1 << to.slot(),
                    is_urgent: (u64::from(faces[to.index()]) * lightest < queue.width()).into(),
                    marks: parent | 1 << to.slot(),
                }
            });
        }
        let mut search = Self {
            cells: cells(floor),
            width: floor.size.width as usize,
            heavy: if floor.heaviest >> (64 - WEIGHT) == 0 { &[] } else { weights },
            faces,
            rolls,
            unpriced: [Label::default(); UNPRICED],
            unpriced_count: 0,
            queue,
            passed_the_limit: false,
            folds: Vec::new(),
        };
        for state in sources {
            search.cells[state.square()] |= 1 << state.orientation().slot();
            search.queue_priced(Label::new(0, 0, state));
        }
        search
    }

    /// Lets the last [`FOLD`] lines on some sides stand for all that lies beyond too, by joining
    /// the outermost to the innermost. Parents mean nothing after that.
    pub(super) fn fold(&mut self, size: Size, sides: &[Direction]) {
        for &side in sides {
            let seams = lines(size, side, FOLD - 1);
            for line in seams {
                mark(&mut self.cells, size, side, line, SEAM);
            }
            self.folds.push((side, seams));
        }
    }

    /// Queues the states that lie across a seam.
    #[cold]
    fn cross_seams(&mut self, label: Label) {
        let (square, orientation) = (label.state().square(), label.state().orientation());
        for at in 0..self.folds.len() {
            let (side, [outer, inner]) = self.folds[at];
            let (line, stride) = if side.step().0 == 0 {
                (square / self.width, self.width)
            } else {
                (square % self.width, 1)
            };
            let (to, way) = match line {
                _ if line == outer => (inner, side),
                _ if line == inner => (outer, side.opposite()),
                _ => continue,
            };
            let next = State::new(square - line * stride + to * stride, orientation.rolled(way));
            let (cell, slot) = (&mut self.cells[next.square()], 1 << next.orientation().slot());
            if std::mem::replace(cell, *cell | slot) & slot == 0 {
                self.queue_priced(Label::new(label.cost(), label.rolls() + 1, next));
            }
        }
    }

    /// Shows `settle` the states in the order of their labels, until it breaks or none are left
    /// within the limit of cost.
    pub(super) fn run<T>(
        &mut self,
        control: &Control,
        mut settle: impl FnMut(Label) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        let mut settled = 0;
        let has_urgent = self.rolls.as_flattened().iter().any(|roll| roll.is_urgent != 0);
        while let Some(label) = self.next() {
            if label.cost() > MAX_COST {
                self.passed_the_limit = true;
                break;
            }
            if let ControlFlow::Break(result) = settle(label) {
                return Ok(Some(result));
            }
            if let Some(soon) = self.queue.ahead(AHEAD) {
                let square = soon.state().square();
                for square in [square.wrapping_sub(self.width), square, square + self.width] {
                    if let Some(cell) = self.cells.get(square) {
                        prefetch(cell);
                    }
                }
            }
            if has_urgent {
                self.expand::<true>(label);
            } else {
                self.expand::<false>(label);
            }
            settled += 1;
            if settled % STINT == 0 {
                control.check()?;
                let share = settled as f64 / (self.cells.len() * SLOTS) as f64;
                control.progress(say!("roll-rolling"), Some(share));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Label> {
        loop {
            if let Some(label) = self.queue.pop() {
                return Some(label);
            }
            self.price_all();
            self.queue.open_next()?;
        }
    }

    #[inline(always)]
    fn expand<const HAS_URGENT: bool>(&mut self, label: Label) {
        let state = label.state();
        let edges = self.cells[state.square()] >> EDGES & 31;
        if edges >> (SEAM - EDGES) != 0 {
            self.cross_seams(label);
        }
        let cells = &mut self.cells[..];
        let mut rolls = &self.rolls[state.orientation().index()];
        let on_the_board: [Roll; 4];
        if edges != 0 {
            // In place of a roll off the board comes one to the state itself, which is not new.
            let stay = Roll { slot: 1 << state.orientation().slot(), ..Roll::default() };
            on_the_board =
                std::array::from_fn(|way| if edges >> way & 1 == 0 { rolls[way] } else { stay });
            rolls = &on_the_board;
        }
        let (mut count, mut urgent) = (self.unpriced_count, 0);
        for roll in rolls {
            let next = State(state.0.wrapping_add(roll.step));
            let cell = &mut cells[next.square()];
            let is_new = *cell as u16 & roll.slot == 0;
            *cell = select_unpredictable(is_new, *cell | roll.marks, *cell);
            self.unpriced[count % UNPRICED] = Label::new(label.cost(), label.rolls() + 1, next);
            count += usize::from(is_new);
            urgent |= u16::from(is_new) & roll.is_urgent;
        }
        self.unpriced_count = count;
        if (HAS_URGENT && urgent != 0) || count + 4 > UNPRICED {
            self.price_all();
        }
    }

    #[inline(always)]
    fn price_all(&mut self) {
        for at in 0..std::mem::take(&mut self.unpriced_count) {
            self.queue_priced(self.unpriced[at % UNPRICED]);
        }
    }

    #[inline(always)]
    fn queue_priced(&mut self, label: Label) {
        let state = label.state();
        let weight = match self.heavy.get(state.square()) {
            Some(&weight) => weight.into(),
            None => self.cells[state.square()] >> WEIGHT,
        };
        let price = weight * u64::from(self.faces[state.orientation().index()]);
        self.queue.push(Label::new(label.cost() + price, label.rolls(), state));
    }

    /// The state one roll away, unless that is off the board.
    pub(super) fn neighbour(&self, state: State, direction: Direction) -> Option<State> {
        let step = self.rolls[state.orientation().index()][direction as usize].step;
        let is_off = self.cells[state.square()] >> (EDGES + direction as usize) & 1 == 1;
        (!is_off).then(|| State(state.0.wrapping_add(step)))
    }

    /// The state from which this one was reached. For a source the answer means nothing.
    pub(super) fn parent(&self, state: State) -> Option<State> {
        let way = self.cells[state.square()] >> (PARENTS + 2 * state.orientation().slot()) & 3;
        self.neighbour(state, Direction::ALL[way as usize])
    }
}

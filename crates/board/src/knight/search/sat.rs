//! The complete method: a SAT solver with a variable for each open edge.
//!
//! Clauses give each node two edges. A referee watches the solver's choices and objects, with a
//! clause to learn from, as soon as they close a short loop or leave no cover. The second kind of
//! objection is a counting argument, which a solver would need exponential time to find alone.

use batsat::{Lit, SolverInterface, Theory, TheoryArg, lbool};
use gambol_base::Control;

use super::choices::{Choices, Mark};
use super::cover::Cover;
use super::graph::{Edge, Graph, Node};
use super::join::Loops;
use crate::knight::clauses::{self, Solver, exactly};
use crate::knight::proof::{Proof, Snag};

/// The most nodes that get clauses, at some kilobytes each. They only save time: the referee
/// alone would do.
pub(super) const WITH_CLAUSES: usize = 30_000;

pub(super) struct Sat<'a> {
    solver: Solver<'a>,
    referee: Referee<'a>,
}

impl<'a> Sat<'a> {
    pub(super) fn new(
        graph: &'a Graph,
        choices: &Choices<'a>,
        cover: &Cover<'a>,
        control: &'a Control,
    ) -> Self {
        let mut solver = clauses::solver(control);
        let order = nearest_first(graph, choices, cover);
        let (mut takes, mut edges) = (vec![Lit::UNDEF; graph.edges()], Vec::new());
        for (edge, _) in order.iter().flat_map(|&node| choices.marked(node, Mark::Open)) {
            if takes[edge] == Lit::UNDEF {
                // The solver first tries each variable as false, and so begins from the cover.
                takes[edge] = Lit::new(solver.new_var_default(), !cover.has(edge));
                edges.push(edge);
            }
        }
        for &node in order.iter().take(WITH_CLAUSES) {
            let open: Vec<Lit> =
                choices.marked(node, Mark::Open).map(|(edge, _)| takes[edge]).collect();
            exactly(&mut solver, choices.lacking(node), &open);
        }
        let (choices, cover) = (choices.clone(), cover.clone());
        let referee = Referee { graph, choices, cover, takes, edges, seen: 0, levels: Vec::new() };
        Self { solver, referee }
    }

    /// Goes on for this many conflicts. Gives a cover of one loop, or `None` if it is undecided.
    pub(super) fn run(&mut self, conflicts: u64) -> Result<Option<Cover<'a>>, Proof> {
        self.solver.cb_mut().conflicts = conflicts;
        match self.solver.solve_limited_th(&mut self.referee, &[]) {
            answer if answer == lbool::TRUE => Ok(Some(self.referee.cover.clone())),
            answer if answer == lbool::FALSE => Err(Proof::Exhausted(None)),
            _ => Ok(None),
        }
    }

    /// The edges that are proven to be taken (`true`) or dropped.
    pub(super) fn proven(&self) -> impl Iterator<Item = (Edge, bool)> {
        self.solver.proved_at_lvl_0().iter().filter_map(|&literal| self.referee.meaning(literal))
    }
}

/// The nodes by their distance from the loops that the heuristic could not join.
fn nearest_first(graph: &Graph, choices: &Choices, cover: &Cover) -> Vec<Node> {
    let gates = graph.first_gate().unwrap_or(graph.nodes())..graph.nodes();
    let mut listed = vec![false; graph.nodes()];
    let mut is_new = |node: &Node| !std::mem::replace(&mut listed[*node], true);
    let first = gates.clone().chain(Loops::new(graph, cover).strays());
    let mut order: Vec<Node> = first.filter(&mut is_new).collect();
    let mut next = gates.len();
    while let Some(&node) = order.get(next) {
        next += 1;
        let alive = graph.links(node).filter(|&(edge, _)| choices.mark(edge) != Mark::Dropped);
        order.extend(alive.map(|(_, other)| other).filter(&mut is_new));
    }
    order.extend((0..graph.nodes()).filter(is_new));
    order
}

/// Keeps the solver's choices, and a cover that agrees with them.
struct Referee<'a> {
    graph: &'a Graph,
    choices: Choices<'a>,
    cover: Cover<'a>,
    /// For each edge, the literal that takes it; `UNDEF` if it was decided beforehand.
    takes: Vec<Lit>,
    /// The edge of each variable. The gates' own variables come after these.
    edges: Vec<Edge>,
    /// How many of the solver's literals are in `choices`.
    seen: usize,
    /// `seen` and the number of choices at each of the solver's decisions.
    levels: Vec<(usize, usize)>,
}

impl Referee<'_> {
    fn meaning(&self, literal: Lit) -> Option<(Edge, bool)> {
        let edge = *self.edges.get(literal.var().idx() as usize)?;
        Some((edge, literal == self.takes[edge]))
    }

    /// The clause that reverses at least one of these choices. An open edge stands for taking it.
    fn reverse(&self, edges: impl IntoIterator<Item = Edge>) -> Vec<Lit> {
        let variable = edges.into_iter().filter(|&edge| self.takes[edge] != Lit::UNDEF);
        variable
            .map(|edge| match self.choices.mark(edge) {
                Mark::Dropped => self.takes[edge],
                Mark::Open | Mark::Taken => !self.takes[edge],
            })
            .collect()
    }

    /// The objection to an edge that closes a short loop.
    fn against_loop(&self, closing: Edge, solver: &TheoryArg) -> Vec<Lit> {
        let [mut node, last] = self.graph.ends(closing);
        let (mut nodes, mut edges) = (vec![node], vec![closing]);
        while node != last {
            let mut onward = self.choices.marked(node, Mark::Taken);
            let (edge, next) =
                onward.find(|(edge, _)| Some(edge) != edges.last()).expect("a chain");
            node = next;
            nodes.push(node);
            edges.push(edge);
        }
        // That some edge leaves these nodes rules out every loop through them, not just this one.
        nodes.sort_unstable();
        let leaving: Vec<Lit> = (nodes.iter().flat_map(|&node| self.graph.links(node)))
            .filter(|&(edge, other)| {
                self.takes[edge] != Lit::UNDEF && nodes.binary_search(&other).is_err()
            })
            .map(|(edge, _)| self.takes[edge])
            .collect();
        let is_false = |literal: &Lit| solver.value(literal.var()) == lbool::new(!literal.sign());
        if !leaving.is_empty() && leaving.iter().all(is_false) {
            leaving
        } else {
            self.reverse(edges)
        }
    }

    fn objection(&mut self, solver: &TheoryArg) -> Option<Vec<Lit>> {
        for &literal in &solver.model()[self.seen..] {
            if let Some((edge, take)) = self.meaning(literal) {
                let before = self.choices.count();
                match self.choices.decide(edge, take) {
                    Ok(()) => self.cover.obey(&self.choices, before),
                    Err((Snag::Crowded, node)) => {
                        let taken = self.choices.marked(node, Mark::Taken).map(|(edge, _)| edge);
                        return Some(self.reverse(taken.chain([edge])));
                    }
                    Err(_) => return Some(self.against_loop(edge, solver)),
                }
            }
            self.seen += 1;
        }
        let Err((Snag::Outnumbered, node)) = self.cover.mend(&self.choices) else { return None };
        Some(self.reverse(self.cover.blame(&self.choices, node)))
    }
}

impl Theory for Referee<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if let Some(clause) = self.objection(solver) {
            solver.raise_conflict(&clause, false);
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.levels.push((self.seen, self.choices.count()));
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.levels.len() - count;
        if let Some((seen, choices)) = self.levels.drain(kept..).next() {
            self.seen = seen;
            self.choices.undo(choices);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("the referee only objects")
    }
}

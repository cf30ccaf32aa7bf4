//! The complete method: a SAT solver with a variable for each step on each square that it may have.

use batsat::{Lit, SolverInterface, lbool};
use gambol_base::Control;

use super::task::{Node, Task};
use crate::knight::clauses::{self, Outcome, Solver};

pub(super) struct Sat<'a> {
    solver: Solver<'a>,
    /// For each place and node, the literal that puts the one at the other.
    puts: Vec<Vec<Option<Lit>>>,
    /// How many tours it was told to avoid.
    avoided: usize,
}

impl<'a> Sat<'a> {
    pub(super) fn new(task: &Task, control: &'a Control) -> Self {
        let mut solver = clauses::solver(control);
        let variables = |nodes: &Vec<bool>| {
            nodes.iter().map(|allowed| allowed.then(|| clauses::variable(&mut solver))).collect()
        };
        let puts: Vec<Vec<Option<Lit>>> = task.allowed.iter().map(variables).collect();
        let mut clause = Vec::new();
        for (place, nodes) in puts.iter().enumerate() {
            for (put, exits) in nodes.iter().zip(&task.graph.exits) {
                let Some(put) = *put else { continue };
                for other in task.beside(place).into_iter().flatten() {
                    clause.clear();
                    clause.extend(exits.iter().filter_map(|&exit| puts[other][exit]).chain([!put]));
                    solver.add_clause_reuse(&mut clause);
                }
            }
        }
        for index in 0..puts.len() {
            let of_place: Vec<Lit> = puts[index].iter().flatten().copied().collect();
            let of_node: Vec<Lit> = puts.iter().filter_map(|nodes| nodes[index]).collect();
            clauses::exactly_one(&mut solver, &of_place);
            clauses::exactly_one(&mut solver, &of_node);
        }
        Self { solver, puts, avoided: 0 }
    }

    /// Goes on for this many conflicts, in search of a tour that is not in a list that only grows.
    pub(super) fn other_than(&mut self, tours: &[Vec<Node>], conflicts: u64) -> Outcome<Vec<Node>> {
        for tour in &tours[std::mem::replace(&mut self.avoided, tours.len())..] {
            let moved = tour.iter().zip(&self.puts).map(|(&node, puts)| Some(!puts[node]?));
            if let Some(mut clause) = moved.collect::<Option<Vec<Lit>>>() {
                self.solver.add_clause_reuse(&mut clause);
            }
        }
        self.solver.cb_mut().conflicts = conflicts;
        let answer = self.solver.solve_limited(&[]);
        if answer != lbool::TRUE {
            return if answer == lbool::FALSE { Outcome::None } else { Outcome::Undecided };
        }
        let holds =
            |put: &Option<Lit>| put.is_some_and(|put| self.solver.value_lit(put) == lbool::TRUE);
        Outcome::Found(self.puts.iter().filter_map(|nodes| nodes.iter().position(holds)).collect())
    }
}

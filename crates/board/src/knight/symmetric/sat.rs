//! The complete method: a SAT solver with a variable for each open link.
//!
//! Clauses give each node two links, and the cover an odd number of odd ones. Each time the
//! solver's cover has several loops, it gets a clause for each, by which some link must leave it.

use batsat::{Lit, SolverInterface, lbool};
use gambol_base::Control;

use super::fold::{Cover, Fold, codes};
use crate::knight::clauses::{self, Outcome, Solver};

pub(super) struct Sat<'a> {
    fold: &'a Fold<'a>,
    solver: Solver<'a>,
    /// For each node and code of an open link, the literal that takes it.
    takes: Vec<[Lit; 8]>,
}

impl<'a> Sat<'a> {
    pub(super) fn new(fold: &'a Fold, control: &'a Control) -> Self {
        let mut solver = clauses::solver(control);
        let mut takes = vec![[Lit::UNDEF; 8]; fold.nodes()];
        // It holds if the odd links that are taken so far are odd in number.
        let mut is_odd = clauses::variable(&mut solver);
        let is_odd_already = !fold.is_path && fold.stays_whole(&fold.locked);
        solver.add_clause_reuse(&mut vec![if is_odd_already { is_odd } else { !is_odd }]);
        for node in 0..fold.nodes() {
            for code in codes(fold.open[node]) {
                let ((other, back), odd) = fold.across((node, code));
                if other > node {
                    let take = clauses::variable(&mut solver);
                    takes[node][usize::from(code)] = take;
                    takes[other][usize::from(back)] = take;
                    if odd {
                        is_odd = differ(&mut solver, is_odd, take);
                    }
                }
            }
            let open: Vec<Lit> =
                codes(fold.open[node]).map(|it| takes[node][it as usize]).collect();
            clauses::exactly(&mut solver, 2 - fold.locked[node].count_ones() as usize, &open);
        }
        if !fold.is_path {
            solver.add_clause_reuse(&mut vec![is_odd]);
        }
        Self { fold, solver, takes }
    }

    /// Goes on for this many conflicts, in search of a cover that unfolds to a tour.
    pub(super) fn run(&mut self, conflicts: u64) -> Outcome<Cover> {
        let fold = self.fold;
        self.solver.cb_mut().conflicts = conflicts;
        loop {
            let answer = self.solver.solve_limited(&[]);
            if answer != lbool::TRUE {
                return if answer == lbool::FALSE { Outcome::None } else { Outcome::Undecided };
            }
            let taken = |node: usize| {
                let holds = |&code: &u8| {
                    self.solver.value_lit(self.takes[node][usize::from(code)]) == lbool::TRUE
                };
                codes(fold.open[node])
                    .filter(holds)
                    .fold(fold.locked[node], |all, it| all | 1 << it)
            };
            let cover: Cover = (0..fold.nodes()).map(taken).collect();
            let (count, labels) = fold.loops(&cover);
            if count == 1 {
                return Outcome::Found(cover);
            }
            let mut leaving = vec![Vec::new(); count];
            for (node, &label) in labels.iter().enumerate() {
                let leaves = |&code: &u8| labels[fold.across((node, code)).0.0] != label;
                let links = codes(fold.open[node]).filter(leaves);
                leaving[label as usize].extend(links.map(|it| self.takes[node][usize::from(it)]));
            }
            for mut clause in leaving {
                self.solver.add_clause_reuse(&mut clause);
            }
            let budget = self.solver.cb_mut();
            budget.conflicts = budget.conflicts.saturating_sub(count as u64);
        }
    }
}

/// A new literal that holds if just one of two does.
fn differ(solver: &mut Solver, a: Lit, b: Lit) -> Lit {
    let one = clauses::variable(solver);
    for clause in [[!a, !b, !one], [a, b, !one], [a, !b, one], [!a, b, one]] {
        solver.add_clause_reuse(&mut clause.to_vec());
    }
    one
}

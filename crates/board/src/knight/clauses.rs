//! What the complete methods share: a SAT solver whose effort is counted, and clauses that count.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};
use gambol_base::Control;

/// The most literals that are counted by a clause for each subset: a square's leaps and gates.
const FEW: usize = 10;

pub(super) type Solver<'a> = batsat::Solver<Budget<'a>>;

/// How a search with a limit to its effort ended.
pub(super) enum Outcome<T> {
    Found(T),
    None,
    Undecided,
}

pub(super) struct Budget<'a> {
    /// The solver stops after this many more.
    pub(super) conflicts: u64,
    control: &'a Control,
}

impl Callbacks for Budget<'_> {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts = self.conflicts.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.conflicts == 0 || self.control.stopped()
    }
}

pub(super) fn solver(control: &Control) -> Solver<'_> {
    let options = SolverOpts { min_learnts_lim: 5000, ..SolverOpts::default() };
    Solver::new(options, Budget { conflicts: 0, control })
}

/// A new literal, which the solver first tries as false.
pub(super) fn variable(solver: &mut Solver) -> Lit {
    Lit::new(solver.new_var_default(), true)
}

/// Adds clauses by which exactly `count` of `literals` hold. Of many, only one can be asked for.
pub(super) fn exactly(solver: &mut Solver, count: usize, literals: &[Lit]) {
    if literals.len() < count || literals.len() > FEW {
        return exactly_one(solver, if literals.len() < count { &[] } else { literals });
    }
    for subset in 1..1_u32 << literals.len() {
        let members =
            || (0..literals.len()).filter(move |at| subset >> at & 1 == 1).map(|at| literals[at]);
        let size = subset.count_ones() as usize;
        if size == count + 1 {
            solver.add_clause_reuse(&mut members().map(|literal| !literal).collect());
        }
        if size + count == literals.len() + 1 {
            solver.add_clause_reuse(&mut members().collect());
        }
    }
}

/// Each new variable says that one of the literals so far holds.
pub(super) fn exactly_one(solver: &mut Solver, literals: &[Lit]) {
    solver.add_clause_reuse(&mut literals.to_vec());
    let Some((&(mut so_far), rest)) = literals.split_first() else { return };
    let mut buffer = Vec::new();
    for &literal in rest {
        let next = Lit::new(solver.new_var(lbool::UNDEF, false), true);
        for clause in [[!so_far, !literal], [!so_far, next], [!literal, next]] {
            buffer.clear();
            buffer.extend(clause);
            solver.add_clause_reuse(&mut buffer);
        }
        so_far = next;
    }
}

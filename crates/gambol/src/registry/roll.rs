//! The commands of the die and its mazes.

use super::command::{Command, Visitor};
use crate::roll::{self, maze};

pub fn each(all: &mut impl Visitor) {
    all.visit(
        Command::new("roll solve", roll::solve)
            .brief(|it| it.board.is_none() && it.map.is_none())
            .batch("problem", |options| {
                let solver = roll::Solver::new(&options)?;
                Ok(Box::new(move |problem, control| solver.solve(problem, control)))
            }),
    );
    all.visit(Command::new("roll new", roll::new));
    all.visit(Command::new("roll check", roll::check));
    all.visit(Command::new("roll validate", roll::validate).brief(|_| true));
    all.visit(Command::local("roll package", roll::package));
    all.visit(Command::new("roll package files", roll::package_files));
    all.visit(Command::new("roll maze solve", maze::solve));
    all.visit(Command::new("roll maze new", maze::new));
    all.visit(Command::page("mazes", maze::list::list));
    all.visit(Command::page("roll.svg", |it, control| roll::solve(it, control)?.svg()));
    all.visit(Command::page("maze.svg", |it, control| maze::solve(it, control)?.svg()));
    all.visit(Command::page("maze-solution.svg", |it, control| {
        maze::solve(it, control)?.solution_svg()
    }));
}

//! The commands of the cube and its tables.

use std::sync::{Mutex, PoisonError};

use gambol_base::{Control, Error};

use super::command::{Command, Solver, Visitor};
use crate::{cube, tables};

/// A command whose batch puts each problem into one field of the request.
macro_rules! each_in {
    ($field:ident, $name:literal, $run:path) => {
        Command::new($name, $run).batch(stringify!($field), |options| {
            Ok(Box::new(move |problem, control| {
                let mut request = options.clone();
                problem.clone_into(&mut request.$field);
                $run(&request, control)
            }))
        })
    };
}

pub fn each(all: &mut impl Visitor) {
    all.visit(each_in!(position, "cube solve", cube::solve).brief(cube::SolveRequest::is_brief));
    all.visit(each_in!(position, "cube show", cube::show).brief(|_| true));
    let is_one_quick = |it: &cube::ScrambleRequest| it.count.is_none() && it.moves.is_none();
    all.visit(Command::new("cube scramble", cube::scramble).brief(is_one_quick));
    all.visit(Command::new("cube cases", cube::cases));
    all.visit(Command::new("cube sheet", cube::sheet));
    all.visit(each_in!(position, "cube find", cube::find));
    all.visit(Command::new("cube method", cube::method));
    all.visit(Command::new("cube check", cube::check).brief(|_| true).batch("claim", checker));
    all.visit(Command::new("cube group", cube::group).brief(|it| !it.depths));
    all.visit(each_in!(moves, "cube rewrite", cube::rewrite).brief(|_| true));
    all.visit(Command::page("cube.svg", picture).brief(|_| true));
    all.visit(Command::page("goal", cube::goal::goal).brief(|_| true));
    all.visit(Command::local("tables list", tables::list));
    all.visit(Command::local("tables build", tables::build));
    all.visit(Command::local("tables verify", tables::verify));
    all.visit(Command::local("tables clean", tables::clean));
}

/// A claim may use the names that earlier ones gave, so the batch must have one thread.
#[expect(clippy::needless_pass_by_value, reason = "other batches keep their options")]
fn checker(options: cube::CheckRequest) -> Result<Solver<cube::CheckReply>, Error> {
    let checker = Mutex::new(cube::Checker::new(&options)?);
    Ok(Box::new(move |claim, _| {
        checker.lock().unwrap_or_else(PoisonError::into_inner).check(claim)
    }))
}

fn picture(request: &cube::ShowRequest, control: &Control) -> Result<String, Error> {
    let mut request = request.clone();
    request.brief = true;
    Ok(cube::show(&request, control)?.svg())
}

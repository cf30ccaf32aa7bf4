//! The commands of the knight.

use gambol_base::{Control, Error, say};

use super::command::{Command, Visitor};
use crate::knight::{self, Method, TourReply, TourRequest};

/// `knight tour`, for the front ends that have their own forms of a tour.
pub const TOUR: Command<TourRequest, TourReply> =
    Command { fits, ..Command::new("knight tour", knight::tour).brief(is_planned) };

pub fn each(all: &mut impl Visitor) {
    all.visit(TOUR);
    all.visit(Command::new("knight at", knight::at).brief(|it| it.end.is_none()));
    all.visit(Command::new("knight count", knight::count));
    all.visit(Command::new("knight list", knight::list));
    all.visit(Command::new("knight check", knight::check));
    all.visit(Command::new("knight puzzle", knight::puzzle));
    all.visit(Command::new("knight survey", knight::survey));
    all.visit(Command::page("tour.svg", picture));
    all.visit(Command::page("clues", knight::read_sheet));
    all.visit(Command::page("sheet.svg", knight::sheet));
    all.visit(Command::page("survey.svg", knight::plot));
}

/// Whether the tour needs no search.
fn is_planned(request: &TourRequest) -> bool {
    [&request.map, &request.path, &request.end, &request.clues, &request.ties]
        .iter()
        .all(|it| it.is_none())
        && request.symmetry.is_none()
        && request.count.is_none()
        && !request.uniform
        && request.method != Some(Method::Warnsdorff)
}

fn fits(reply: &TourReply) -> Result<(), Error> {
    if reply.path.as_ref().is_some_and(|tour| tour.steps() > 4_000_000) {
        let reason = say!("registry-tour-too-large");
        return Err(Error::invalid("result_too_large", reason)
            .help(say!("registry-tour-too-large-help"))
            .field("board"));
    }
    Ok(())
}

fn picture(request: &TourRequest, control: &Control) -> Result<String, Error> {
    let TourReply { path, verdict, .. } = knight::tour(request, control)?;
    path.ok_or_else(|| Error::invalid("no_tour", verdict.reason.unwrap_or_default()))?.svg()
}

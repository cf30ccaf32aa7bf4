//! Why there is no tour, in sentences.

use gambol_base::text::listed;
use gambol_base::{Control, Error, Sentence, Verdict, grouped, say};
use gambol_board::Failure;
use gambol_board::knight::{Asymmetry, Board, Clash, Clue, End, Proof, Snag, Symmetry, Unfit};

use super::problem::too_many_cells;
use crate::board::Square;

/// The most squares that a reason names.
const NAMED: usize = 5;
/// The most squares that a reply lists.
const LISTED: usize = 10_000;

/// The verdict on a search that gave no tour.
pub(super) fn verdict(
    failure: Failure<Proof>,
    board: &Board,
    control: &Control,
) -> Result<Verdict, Error> {
    match failure {
        Failure::No(proof) => Ok(Verdict::impossible(code(&proof), reason(proof, board))),
        Failure::Stopped => Ok(control.gave_up(say!("knight-before-tour"))),
        Failure::TooLarge(most) => {
            Err(too_many_cells(board.size(), most, say!("knight-limit-search")))
        }
        Failure::Error(error) => Err(error),
    }
}

fn code(proof: &Proof) -> &'static str {
    match proof {
        Proof::TooNarrow(_) => "too_narrow",
        Proof::TooSmall | Proof::TooShortToClose | Proof::TooFewToClose => "too_small",
        Proof::SideOfFour => "side_of_four",
        Proof::InnerLine(..) => "inner_line",
        Proof::BarredEnd(_) => "barred_square",
        Proof::EarlyEnd(..) | Proof::EndsApart(_) => "wrong_end",
        Proof::Lopsided(_) | Proof::EndsAlike(_) | Proof::RareEnd(_) => "colours",
        Proof::NoWayBack(_) | Proof::DeadEnds(..) => "dead_ends",
        Proof::LoneCentre
        | Proof::Stuck(..)
        | Proof::CutOff(..)
        | Proof::BetweenEnds(..)
        | Proof::Rivals(..)
        | Proof::Forced(Snag::Apart, _) => "cut_off",
        Proof::Forced(Snag::Outnumbered, _) => "outnumbered",
        Proof::Forced(Snag::Bottleneck, _) => "bottleneck",
        Proof::Forced(..) | Proof::TwoAtEnd(..) | Proof::NoneAtEnd(..) => "forced",
        Proof::Exhausted(_) | Proof::Asymmetric(_, Asymmetry::Exhausted) => "exhausted",
        Proof::Asymmetric(..) => "asymmetric",
        Proof::Clues(..) => "contradictory_clues",
    }
}

/// The squares that a proof is about.
pub(super) fn squares(proof: &Proof) -> Vec<Square> {
    match proof {
        Proof::LoneCentre => vec![Square::new(1, 1)],
        &(Proof::InnerLine(at, _)
        | Proof::BarredEnd(at)
        | Proof::EarlyEnd(at, _)
        | Proof::RareEnd(at)
        | Proof::NoWayBack(at)
        | Proof::Asymmetric(_, Asymmetry::Centre(at))
        | Proof::Forced(_, Some(at))
        | Proof::TwoAtEnd(at, _)
        | Proof::NoneAtEnd(at, _)) => vec![at],
        Proof::EndsApart(ends)
        | Proof::EndsAlike(ends)
        | Proof::Exhausted(Some(ends))
        | Proof::Asymmetric(_, Asymmetry::Unmatched(ends)) => ends.to_vec(),
        Proof::Stuck(at, lost) | Proof::CutOff(at, lost) => {
            std::iter::once(at).chain(lost).copied().take(LISTED).collect()
        }
        Proof::DeadEnds(dead, _) => dead.iter().copied().take(LISTED).collect(),
        &(Proof::BetweenEnds(one, [two, three]) | Proof::Rivals([one, two], three, _)) => {
            vec![one, two, three]
        }
        Proof::Clues(Clash::OneSquare, clues) => vec![clues[0].square],
        Proof::Clues(_, clues) => clues.iter().map(|clue| clue.square).collect(),
        Proof::TooNarrow(_)
        | Proof::Asymmetric(..)
        | Proof::TooSmall
        | Proof::SideOfFour
        | Proof::TooShortToClose
        | Proof::TooFewToClose
        | Proof::Lopsided(_)
        | Proof::Forced(_, None)
        | Proof::Exhausted(None) => Vec::new(),
    }
}

fn reason(proof: Proof, board: &Board) -> Sentence {
    let size = board.size();
    let colours = |so: Sentence| {
        let [light, dark] = board.colours().map(grouped);
        say!("knight-no-colours", dark, light, so)
    };
    match proof {
        Proof::TooNarrow(1) => say!("knight-no-one-across"),
        Proof::TooNarrow(_) => say!("knight-no-two-across"),
        Proof::LoneCentre => say!("knight-no-lone-centre"),
        Proof::TooSmall => say!("knight-no-too-small", size),
        Proof::SideOfFour => say!("knight-no-side-of-four"),
        Proof::TooShortToClose => say!("knight-no-too-short", size),
        Proof::TooFewToClose => say!("knight-no-too-few"),
        Proof::InnerLine(end, files) => say!("knight-no-inner-line", end, files),
        Proof::BarredEnd(end) => {
            say!("knight-no-barred-end", size, end, centre = size.area() == 21)
        }
        Proof::EarlyEnd(end, 1) => say!("knight-no-same-ends", end),
        Proof::EarlyEnd(end, step) => say!("knight-no-early-end", end, step),
        Proof::EndsApart([start, end]) => say!("knight-no-ends-apart", start, end),
        Proof::Lopsided(true) => colours(say!("knight-colours-closed")),
        Proof::Lopsided(false) => colours(say!("knight-colours-open")),
        Proof::EndsAlike([start, end]) => {
            colours(say!("knight-colours-alike", start, end, dark = end.is_dark()))
        }
        Proof::RareEnd(end) => colours(say!("knight-colours-rare", end, dark = end.is_dark())),
        Proof::NoWayBack(start) => say!("knight-no-way-back", start),
        Proof::Stuck(at, lost) => say!("knight-no-stuck", at, lost = list(&lost)),
        Proof::CutOff(from, lost) => say!("knight-no-cut-off", from, lost = list(&lost)),
        Proof::DeadEnds(squares, why) => dead_ends(&squares, why),
        Proof::BetweenEnds(at, [start, end]) => say!("knight-no-between-ends", at, start, end),
        Proof::Rivals([one, other], end, start) => say!("knight-no-rivals", one, other, end, start),
        Proof::Forced(snag, Some(at)) => forced(snag, at),
        Proof::Forced(_, None) => say!("knight-no-place-for-ends"),
        Proof::TwoAtEnd(at, end) => crowded_end(at, end),
        Proof::NoneAtEnd(at, end) => say!("knight-no-starved-end", at, start = end == End::First),
        Proof::Asymmetric(symmetry, why) => asymmetric(symmetry, why, board),
        Proof::Clues(clash, clues) => contradictory(clash, &clues),
        Proof::Exhausted(None) => say!("knight-no-exhausted"),
        Proof::Exhausted(Some([start, end])) => say!("knight-no-exhausted-between", start, end),
    }
}

fn asymmetric(symmetry: Symmetry, why: Asymmetry, board: &Board) -> Sentence {
    let turn = say!("knight-turn", quarter = symmetry == Symmetry::Quarter);
    match why {
        Asymmetry::Oblong => say!("knight-no-oblong", turn, size = board.size()),
        Asymmetry::Unmatched([square, hole]) => say!("knight-no-unmatched", turn, square, hole),
        Asymmetry::Centre(centre) => say!("knight-no-centre", turn, centre),
        Asymmetry::Colours(leaps) => say!("knight-no-turn-colours", turn, leaps = grouped(leaps)),
        Asymmetry::Exhausted => say!("knight-no-symmetric", turn),
    }
}

fn contradictory(clash: Clash, clues: &[Clue]) -> Sentence {
    let shown = |&Clue { step, square }: &Clue| say!("knight-clue", step, square).to_string();
    match (clash, clues) {
        (Clash::OneSquare, [one, other]) => {
            say!("knight-no-one-square", square = one.square, one = one.step, other = other.step)
        }
        (Clash::OneStep, [one, other]) => {
            say!("knight-no-one-step", step = one.step, one = one.square, other = other.square)
        }
        (Clash::Colour, [clue]) => say!("knight-no-clue-colour", clue = shown(clue)),
        (Clash::Colours, [one, other]) => {
            let alike = one.square.is_dark() == other.square.is_dark();
            say!("knight-no-clue-colours", one = shown(one), other = shown(other), alike)
        }
        (Clash::TooFar { needs, has }, [one, other]) => {
            say!("knight-no-clues-far", one = shown(one), other = shown(other), needs, has)
        }
        _ => {
            let all: Vec<String> = clues.iter().map(shown).collect();
            say!("knight-no-clues-together", clues = listed(&all), several = all.len() > 1)
        }
    }
}

fn dead_ends(squares: &[Square], why: Unfit) -> Sentence {
    let but = match why {
        Unfit::Loop => say!("knight-dead-loop"),
        Unfit::EndIs(end) => say!("knight-dead-end-is", end),
        Unfit::TooMany(1) => say!("knight-dead-one-free"),
        Unfit::TooMany(_) => say!("knight-dead-two-ends"),
        Unfit::FarFrom(start) => say!("knight-dead-far", start),
        Unfit::Colour => say!("knight-dead-colour"),
    };
    say!("knight-no-dead-ends", squares = list(squares), several = squares.len() > 1, but)
}

fn forced(snag: Snag, at: Square) -> Sentence {
    match snag {
        Snag::Crowded => say!("knight-no-crowded", at),
        Snag::CrowdedEnd => crowded_end(at, End::Either),
        Snag::Starved => say!("knight-no-starved", at),
        Snag::ShortLoop => say!("knight-no-short-loop", at),
        Snag::Outnumbered => say!("knight-no-outnumbered", at),
        Snag::Apart => say!("knight-no-apart", at),
        Snag::Bottleneck => say!("knight-no-bottleneck", at),
    }
}

fn crowded_end(at: Square, end: End) -> Sentence {
    let which = match end {
        End::First => "start",
        End::Last => "end",
        End::Either => "either",
    };
    say!("knight-no-crowded-end", at, which)
}

/// `a1`, `a1 and b2`, `a1, b2, c3, d4 and 7 more squares`.
fn list(squares: &[Square]) -> String {
    let shown = if squares.len() > NAMED { NAMED - 1 } else { squares.len() };
    let mut names: Vec<String> = squares[..shown].iter().map(Square::to_string).collect();
    if shown < squares.len() {
        names.push(say!("knight-more-squares", n = grouped((squares.len() - shown) as u64)).into());
    }
    listed(&names)
}

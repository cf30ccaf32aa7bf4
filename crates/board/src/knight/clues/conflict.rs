//! Which clues contradict each other.

use std::collections::HashMap;

use gambol_base::Control;

use super::task::{Graph, Task};
use crate::knight::proof::{Clash, Clue, Proof};

/// The tries that may end undecided, before the clues that are left are all blamed.
const PATIENCE: usize = 12;

/// One clue or two that no tour can have. The clues are in order, and none stands twice.
pub(super) fn at_a_glance(graph: &Graph, clues: &[Clue], closed: bool) -> Option<Proof> {
    let (mut on_square, steps) = (HashMap::new(), graph.len() as u32);
    let clash = |clash, clues: &[Clue]| Some(Proof::Clues(clash, clues.to_vec()));
    let [light, dark] = graph.board.colours();
    for &clue in clues {
        if let Some(earlier) = on_square.insert(clue.square, clue) {
            return clash(Clash::OneSquare, &[earlier, clue]);
        }
    }
    if let Some(pair) = clues.windows(2).find(|pair| pair[0].step == pair[1].step) {
        return clash(Clash::OneStep, pair);
    }
    // Whether a clue makes the odd steps dark.
    let odd_colour = |clue: &Clue| clue.square.is_dark() == (clue.step % 2 == 1);
    if light.abs_diff(dark) == 1
        && let Some(&clue) = clues.iter().find(|clue| odd_colour(clue) != (dark > light))
    {
        return clash(Clash::Colour, &[clue]);
    }
    if let Some(pair) = clues.windows(2).find(|pair| odd_colour(&pair[0]) != odd_colour(&pair[1])) {
        return clash(Clash::Colours, pair);
    }
    let back = clues.last().zip(clues.first()).filter(|_| closed);
    clues.iter().zip(clues.iter().skip(1)).chain(back).find_map(|(&from, &to)| {
        let has = (to.step + steps - from.step) % steps;
        let needs = distance(graph, from, to).filter(|&needs| needs > has)?;
        clash(Clash::TooFar { needs, has }, &[from, to])
    })
}

/// The fewest leaps between two clues, if any lead from one to the other.
fn distance(graph: &Graph, from: Clue, to: Clue) -> Option<u32> {
    let (mut leaps, mut queue) = (vec![None; graph.len()], vec![graph.node(from.square)]);
    leaps[queue[0]] = Some(0);
    let mut next = 0;
    while let Some(&node) = queue.get(next) {
        next += 1;
        for &exit in &graph.exits[node] {
            if leaps[exit].is_none() {
                leaps[exit] = leaps[node].map(|leaps| leaps + 1);
                queue.push(exit);
            }
        }
    }
    leaps[graph.node(to.square)]
}

/// Of clues that no tour fits, some that no tour fits either: a clue is left out wherever a short
/// search proves that the others are enough.
pub(super) fn among(graph: &Graph, mut clues: Vec<Clue>, closed: bool, control: &Control) -> Proof {
    let (mut run, mut patience) = (clues.len().div_ceil(2), PATIENCE);
    while run > 0 {
        let mut first = 0;
        while first < clues.len() && patience > 0 {
            let mut others = clues.clone();
            others.drain(first..clues.len().min(first + run));
            let mut found = Vec::new();
            match Task::new(graph, &others, closed).search(&mut found, 1, 0, 1, control) {
                Ok(true) if found.is_empty() => clues = others,
                Ok(is_decided) => {
                    patience -= usize::from(!is_decided);
                    first += run;
                }
                Err(_) => patience = 0,
            }
        }
        run /= 2;
    }
    Proof::Clues(Clash::Together, clues)
}

//! Every tour from a square, by plain search over bits, on a board of up to 64 cells.

use crate::Square;
use crate::knight::Board;
use crate::knight::leap::neighbours;

/// With `closed`, those that end a leap from `start`.
pub(in crate::knight) fn tours(board: &Board, start: Square, closed: bool) -> Vec<Vec<Square>> {
    let size = board.size;
    let bit = |at: Square| u64::from(board.has(at)) << size.index(at);
    let exits: Vec<u64> = size.squares().map(|at| neighbours(size, at).map(bit).sum()).collect();
    let (mut all, free) = (Vec::new(), size.squares().map(bit).sum::<u64>() - bit(start));
    extend(&exits, free, closed, &mut vec![size.index(start)], &mut all);
    let squares: Vec<Square> = size.squares().collect();
    all.iter().map(|tour| tour.iter().map(|&index| squares[index]).collect()).collect()
}

fn extend(
    exits: &[u64],
    free: u64,
    closed: bool,
    path: &mut Vec<usize>,
    all: &mut Vec<Vec<usize>>,
) {
    let (first, last) = (path[0], path[path.len() - 1]);
    if free == 0 && (!closed || path.len() > 2 && exits[last] >> first & 1 == 1) {
        all.push(path.clone());
    }
    let among = |set: u64| (0..exits.len()).filter(move |at| set >> at & 1 == 1);
    // Only the last square of an open tour can do with one leap.
    let open = free | 1 << last | u64::from(closed) << first;
    if among(free).filter(|&at| (exits[at] & open).count_ones() < 2).count() > usize::from(!closed)
    {
        return;
    }
    for next in among(exits[last] & free) {
        path.push(next);
        extend(exits, free ^ 1 << next, closed, path, all);
        path.pop();
    }
}

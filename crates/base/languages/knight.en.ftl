## Boards, squares and beginnings

knight-no-board = There is no board.
knight-no-board-help = Give its size, such as 8x8, or a map.
knight-board-and-map = The board is { $board }, but the map is { $map }.
knight-board-and-map-help = Leave out one of them.
knight-only-holes = The map has only holes.
knight-in-hole = { $square } is a hole.
knight-in-hole-help = It is cell { $column } in row { $row } of the map; a1 is at the bottom left.
knight-path-other-start = The path begins on { $square }, but the start is { $start }.
knight-path-other-start-help = Leave out the start, which the path gives.
knight-path-no-leap = { $square } is no leap from { $last }.
knight-path-no-leap-help = A knight goes two squares one way and one square the other.
knight-path-repeats = The path has visited { $square } already, at step { $step }.
knight-lonely-number = The number { $number } is not a square by itself.

## Limits

# $what is one of the names below, such as “a search”.
knight-too-many-squares = The board has { $area } squares, and { $what } takes { $most } at most.
knight-too-many-cells = The board is { $size }, and { $what } takes { $most } cells at most.
knight-limit-search = a search
knight-limit-whole-tour = a whole tour
knight-limit-whole-tour-help = The command “knight at” gives any step or square of a larger tour.
knight-limit-rule-help = Leave out the method.
knight-rule = Warnsdorff's rule
knight-room-rule = Warnsdorff's rule
knight-room-search = The search
knight-room-complete-search = The complete search
knight-room-check = The check
knight-room-grid = The grid

## Work in progress

knight-searching = Searching for a tour
knight-following = Following the rule
knight-checking = Checking the tour
knight-writing = Writing the tour: { $mebibytes } MiB
knight-before-tour = before a tour was found or ruled out
knight-before-read = before the tour was read
knight-after-squares = after { $visited } of { $squares } squares

## Warnsdorff's rule

# $after is knight-after-squares.
knight-rule-stuck = Warnsdorff's rule is stuck at { $end }, { $after }.
knight-rule-other-end = Warnsdorff's rule visits every square, but ends at { $end } and not at { $wanted }.
knight-rule-not-closed = Warnsdorff's rule visits every square, but ends at { $end } and not a leap from { $start }.

## Why there is no tour. Each reason begins with the same words.

knight-no-one-across = No tour exists: a knight has no leap on a board that is one square across.
knight-no-two-across = No tour exists: on a board that is two squares across, every leap goes two squares along it, so the knight never reaches the square beside its start.
knight-no-lone-centre = No tour exists: no leap reaches b2, the centre of the 3x3 board.
knight-no-too-small = No tour fits the { $size } board: it is one of the four with sides of 3 or more that have none (3x3, 3x5, 3x6 and 4x4).
knight-no-side-of-four = No tour of a board with a side of 4 is closed: it would take its outer and inner lines by turns, and so visit the outer squares of one colour only.
knight-no-too-short = No tour of the { $size } board is closed: a side of 3 needs an even side of 10 or more.
knight-no-too-few = No tour of fewer than 4 squares is closed.
knight-no-inner-line = No tour starts or ends at { $end }: on a board with a side of 4 both ends are on the outer { $files ->
        [true] files, a and d
       *[false] ranks, 1 and 4
    }, because every leap from them lands on an inner one.
knight-no-barred-end = No tour of the { $size } board starts or ends at { $end }, { $centre ->
        [true] the centre
       *[false] the third or sixth square of the middle line
    }.
knight-no-same-ends = No tour both starts and ends at { $end }, since it visits each square once. A closed tour ends a leap from its start.
knight-no-early-end = No tour with this beginning ends on { $end }: the path visits it at step { $step }.
knight-no-ends-apart = No tour from { $start } to { $end } is closed: these two are no leap apart.
# $so is one of the four messages that follow.
knight-no-colours = No tour fits the colours. Every leap changes colour. The board has { $dark } dark and { $light } light squares, and { $so }.
knight-colours-closed = a closed tour needs as many of each
knight-colours-open = a tour needs them to differ by 1 at most
knight-colours-alike = the ends of a tour differ in colour; but { $start } and { $end } are both { $dark ->
        [true] dark
       *[false] light
    }
knight-colours-rare = { $dark ->
    [true] a tour starts and ends on light ones; but { $end } is dark
   *[false] a tour starts and ends on dark ones; but { $end } is light
}
knight-no-way-back = No tour can close: no square is left from which to leap back to { $start }.
knight-no-stuck = No tour goes on from { $at }: the knight has no leap from there, and has not visited { $lost }.
knight-no-cut-off = No tour is possible: no leaps lead from { $from } to { $lost }.
# $but is one of the six messages that follow.
knight-no-dead-ends = No tour is possible: with one way in and none out, { $squares } { $several ->
        [true] are dead ends
       *[false] is a dead end
    }, but { $but }.
knight-dead-loop = a closed tour leaves every square
knight-dead-end-is = the tour must end on { $end }
knight-dead-one-free = only one end of the tour is free
knight-dead-two-ends = a tour has only two ends
knight-dead-far = it is no leap from the start, { $start }
knight-dead-colour = it is of the wrong colour for an end of the tour
knight-no-between-ends = No tour visits { $at }: its only leaps are to { $start } and { $end }, the two ends.
knight-no-rivals = No tour visits both { $one } and { $other }: each has only two leaps, one of them { $start ->
        [true] from { $end }, and a tour that starts there leaves it once
       *[false] to { $end }, and a tour that ends there enters it once
    }.
knight-no-crowded = No tour is possible: three leaps are forced at { $at }, and a tour has two.
knight-no-crowded-end = No tour is possible: two leaps are forced at { $at }, and { $which ->
        [start] the start
        [end] the end
       *[either] it must be an end of the tour, which
    } has only one.
knight-no-starved = No tour is possible: the leaps that are forced leave no way through { $at }.
knight-no-starved-end = No tour is possible: the leaps that are forced leave no way { $start ->
        [true] out of the start
       *[false] into the end
    }, { $at }.
knight-no-short-loop = No tour is possible: the leaps that are forced through { $at } close up before every square is visited.
knight-no-outnumbered = No tour is possible: some squares of one colour, such as { $at }, have too few neighbours between them for each to be entered and left.
knight-no-apart = No tour is possible: the leaps that it could use split the board in parts, one of them with { $at }.
knight-no-bottleneck = No tour is possible: the knight would have to pass twice through { $at }.
knight-no-place-for-ends = No tour is possible: the leaps that are forced leave no way to place its ends.
knight-no-exhausted = No tour is possible: a complete search has ruled out every way.
knight-no-exhausted-between = No tour leads from { $start } to { $end }: a complete search has ruled out every way.
# The last item of a list of squares.
knight-more-squares = { $n } more squares

## Questions about one step

knight-at-question = Ask about either a step or a square.
knight-at-question-help = Give a step, such as 100, for its square; or a square, such as e4, for its step.
knight-no-such-step = A tour of { $size } has no step { $step }.
knight-bad-step = { $step } is not a step.
knight-step-help = Give a whole number from 1 to { $most }.
knight-step-is-at = Step { $step } is at { $square } ({ $column },{ $rank }).

## Reading a tour

knight-the-tour = the tour
knight-not-utf8 = The tour is not in UTF-8.
knight-grid-too-long = A grid may take { $mebibytes } MiB at most.
knight-grid-too-large = A grid may have { $most } cells at most.
knight-grid-too-large-help = Write a longer tour as squares or move codes, which are streamed.
knight-empty-tour = There is no tour in the text.
knight-empty-tour-help = Give a grid of step numbers, squares such as a1 b3, or move codes from 0 to 7.
knight-ragged-grid = This row has { $cells } of the { $width } cells that the longest has.
knight-ragged-grid-help = Give every row the same number of cells, with # for a hole.
knight-empty-grid = The grid has no cells.
knight-bad-cell = { $cell } is not a step number.
knight-bad-cell-help = Write whole numbers from 0 or 1, with no separator of thousands, and # for a hole.
knight-bad-code = { $code } is not a move code.
knight-bad-code-help = The codes run from 0 to 7. If these are not move codes, set the format to grid or path.
knight-no-start = Move codes need a first square, and { $start } is a hole.
knight-no-start-help = Give the start.
knight-needs-board = The tour is too long to be checked without its board.
knight-needs-board-help = Give the board.
knight-read-long-file = All the letters of { $name } were read as its file.
knight-read-pairs = { $rows ->
    [true] Each pair was read as a row and a column, from { $from } at the top left.
   *[false] Each pair was read as a column and a rank, from { $from } at the bottom left.
}
knight-read-from-zero = The grid writes step 1 as 0.
knight-read-blanks = The grid was read as { $size }, with its blanks and dashes as holes.
knight-read-odd-holes = The grid has holes, but the board that was given has none.
knight-read-no-step = A cell of 0, -1 or . was read as a square with no step; write # for a hole, or give a map.
knight-read-codes = { $corner ->
    [true] The digits were read as move codes from a1; give the start if it is another.
   *[false] The digits were read as move codes.
}

## A wrong tour

knight-wrong-too-long = Step { $step } is on { $at }, but the tour is over.
knight-wrong-off-board = Step { $step } is on { $at }, which is off the { $size } board.
knight-wrong-off-every-board = Step { $step } is off every board.
knight-wrong-leaps-off = Step { $step } is off the board, by code { $code } from { $from }.
knight-wrong-in-hole = Step { $step } is on { $at }, which is a hole.
knight-wrong-start = Step { $step } is on { $at }, but the tour must start on { $start }.
knight-wrong-no-leap = Step { $step } is on { $at }, which is no leap from { $end }.
knight-wrong-repeated = Step { $step } is on { $at }, which was visited before.
knight-wrong-twice = Step { $step } stands twice, on { $one } and on { $other }.
knight-wrong-missing = Step { $step } is missing.
knight-wrong-unnumbered = Step { $step } is missing: no square has its number.
knight-wrong-unvisited = Step { $step } is missing: the walk ends on { $end }, after { $steps } of the { $squares } squares of { $size }, and has not visited { $free }.
knight-wrong-not-closed = The tour is not closed: it ends on { $end }, and no further leap leads back to { $start }.
knight-wrong-size = The grid is { $grid }, but the board is { $size }.

## Pictures

knight-picture-too-large = The board is { $size }, and a picture takes { $area } squares and sides of { $side } at most.
knight-picture-too-large-help = Choose a smaller board, or write the tour as text.
knight-title-closed = A closed tour of { $size } from { $start }
knight-title-open = A tour of { $size } from { $start } to { $end }
knight-title-walk = { $steps } squares of { $size }, from { $start } to { $end }

## The command line

knight-summary = { $kind ->
        [closed] A closed tour
        [open] An open tour
       *[unfinished] An unfinished walk
    } of { $board }, from { $start } to { $end }
knight-whole-board = { $size }
knight-part-of-board = { $squares } squares of { $size }
knight-too-large-to-draw = It is too large to draw here. --format or --output gives all of it.
knight-moves-start = The moves start at { $start }.
# $what is a summary.
knight-saved = { $what }, is in { $file }.
# $tour is a summary.
knight-right = ok: { $tour }.
knight-moves-no-start = Move codes do not show where a tour starts, and not all of these start at a1. Give --start, or --format path.

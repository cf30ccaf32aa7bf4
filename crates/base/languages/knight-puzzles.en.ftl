## Choosing the way to a tour

knight-two-ways = { $one } and { $other } do not go together.
knight-bad-count = One request gives from 1 to { $most } tours of this board.
knight-bad-ties = { $ties } is no rule for ties.
knight-bad-ties-help = Give roth, pohl, chance, or the eight move codes in some order, such as 01234567.
knight-several-saved = Tours in { $file }: { $count }.
knight-tours-so-far = Tours so far: { $count }
knight-animating = Drawing the animation

## Symmetry

knight-turn = { $quarter ->
    [true] a quarter turn
   *[false] a half turn
}
# $turn is knight-turn.
knight-no-oblong = No tour is unchanged by { $turn }: the { $size } board is not square.
knight-no-unmatched = No tour is unchanged by { $turn }: it takes the square { $square } to the hole { $hole }.
knight-no-centre = No tour is unchanged by { $turn }: it leaves the centre, { $centre }, in place, and so would have to leave the square halfway round the tour too.
knight-no-turn-colours = No tour is unchanged by { $turn }: it would move the knight on by { $leaps } leaps, which keep a square's colour, but the turn changes it.
knight-no-symmetric = No tour is unchanged by { $turn }: a complete search has ruled out every way.
knight-is-symmetric = It is unchanged by { $turn }.
knight-is-mirrored = It is its own mirror image.
knight-row-sum = Every row adds up to { $sum }.
knight-column-sum = Every column adds up to { $sum }.

## Clues

knight-clue = { $step } on { $square }
knight-no-one-square = No tour fits the clues: { $square } cannot be both step { $one } and step { $other }.
knight-no-one-step = No tour fits the clues: step { $step } cannot be both on { $one } and on { $other }.
# $clue, $one and $other are each a knight-clue.
knight-no-clue-colour = No tour fits the clue { $clue }: every leap changes colour, so the odd steps are on the colour that has one square more, and the even steps on the other.
knight-no-clue-colours = No tour fits the clues { $one } and { $other }: every leap changes colour, so these two squares should { $alike ->
        [true] differ in colour
       *[false] have the same colour
    }.
knight-no-clues-far = No tour fits the clues { $one } and { $other }: the knight needs { $needs } leaps between them, and has { $has }.
knight-no-clues-together = No tour fits { $several ->
        [true] these clues together
       *[false] this clue
    }: { $clues }.
knight-before-unique = after one tour was found, and before another was found or ruled out
knight-unique = { $unique ->
    [true] This is the only tour that fits the clues.
   *[false] Other tours fit the clues too.
}
knight-no-clues = There are no clues in the text.
knight-clues-help = Write a grid of steps from 1, with . for an empty square and # for a hole; or squares with their steps, such as a1=1 e4=12.
knight-bad-clue = { $clue } is not a square and its step.
knight-clues-no-board = A list of clues does not show its board.
knight-clues-unclear-size = The clues fill { $size } cells, but their blank rows and columns may be no part of the board.
knight-clues-unclear-size-help = Give the board, or write . in each empty square.
knight-clues-too-large = A board with clues may have { $most } cells at most.
knight-clues-other-hole = The clues have a hole at { $square }, and the map has none.
knight-read-clues = The clues were read as a board of { $size } from the top left, with their blanks as empty squares.
knight-read-crosses = Each x was read as a hole.

## Puzzles

knight-limit-puzzle = a puzzle
knight-choosing-clues = Choosing the clues
knight-before-puzzle = before the puzzle was made
knight-sheet-title = The knight's tour
knight-sheet-fill = Write the numbers from 1 to { $last }, one in each square.
knight-sheet-leap = Each is a knight's move from the one before.
knight-puzzle-saved = A puzzle with { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }, from seed { $seed }, is in { $file }.
knight-puzzle-seed = --seed { $seed } gives this puzzle again.
knight-one-file = The puzzle and its solution need a file each.

## Surveys

knight-limit-survey = a survey
knight-surveying = Trying every start of { $size }
knight-before-survey = before every start of { $size } was tried
knight-bad-sides = { $sides } is not a range of sides.
knight-bad-sides-help = Give the smallest side and then the largest, such as 5..76.
knight-survey-total = Warnsdorff's rule gets stuck from { $stuck } of { $starts } { $starts ->
        [one] start that has
       *[other] starts that have
    } a tour.
knight-plot-share = Starts that get stuck
knight-plot-side = Side of the board
knight-column-side = side
knight-column-starts = starts
knight-column-stuck = stuck
knight-column-share = share

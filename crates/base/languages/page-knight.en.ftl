## The knight: the board and its tools

page-knight-stage = The board
page-knight-board = Board
page-knight-width = Columns
page-knight-height = Rows
page-knight-cell = Cell, pixels
page-knight-cell-fit = fit
page-knight-start = Start
page-knight-end = End
page-knight-hole-count =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
page-knight-fill = Fill the holes
page-knight-tool = A click
page-knight-tool-walk = Walk
page-knight-tool-start = Start
page-knight-tool-end = End
page-knight-tool-holes = Holes
page-knight-advice-walk =
    { $pointer ->
        [finger] Press Run, or walk the knight yourself: tap a marked square.
       *[mouse] Press Run, or walk the knight yourself: click a marked square.
    }
page-knight-advice-start = Choose the square on which the knight starts.
page-knight-advice-end = Choose the square on which the tour must end, or the flag to take it away.
page-knight-advice-holes =
    { $pointer ->
        [finger] Tap to make a hole, and again to fill it. For several, hold and then drag.
       *[mouse] Click or drag to make holes, and again to fill them.
    }
page-knight-end-on-start = The tour starts there. For a round trip, choose Closed.
page-knight-no-hole = The start and the end cannot be holes. Move them first.
page-knight-zoom-out = Zoom out
page-knight-zoom-in = Zoom in
page-knight-fit = Fit the board
page-knight-key-arrows = three of them spell a leap
page-knight-key-code = leap by its code
page-knight-key-tool = use the chosen tool on the square
page-knight-key-zoom = zoom

## The knight: the solver's tour

page-knight-tour = Tour
page-knight-run = Run
page-knight-another = Another
page-knight-clear = Clear
page-knight-kind = Kind
page-knight-open = Open
page-knight-closed = Closed
page-knight-method = Method
page-knight-method-auto = Auto
page-knight-method-warnsdorff = Plain rule
page-knight-symmetry = Symmetry
page-knight-symmetry-none = Any
page-knight-symmetry-half = Half turn
page-knight-symmetry-quarter = Quarter turn
page-knight-searching = Looking for a tour…
page-knight-found-open = An open tour: every square, once.
page-knight-found-closed = A closed tour: every square, once.
page-knight-found-half = A closed tour that a half turn leaves unchanged.
page-knight-found-quarter = A closed tour that a quarter turn leaves unchanged.
page-knight-drawn-evenly = Any other was as likely.

## The knight: the plain rule

page-knight-about-rule = Warnsdorff’s rule leaps to the square with the fewest onward leaps. It can get stuck.
page-knight-ties = Tie-break
page-knight-ties-order = Order
page-knight-ties-roth = Roth
page-knight-ties-pohl = Pohl
page-knight-ties-chance = Chance
page-knight-order = Order of the move codes
page-knight-bad-order = Give each of the codes 0 to 7 once, such as 76543210.
page-knight-about-order = Of equal leaps, the earliest code wins. Code 0 is two right and one up, and the others follow anticlockwise.
page-knight-about-roth = Of equal squares, the farthest from the centre wins.
page-knight-about-pohl = Of equal squares, the one whose free neighbours have the fewest onward leaps wins.
page-knight-about-chance = Equal squares draw lots. Another draws them anew.
page-knight-survey = Mark the starts that get stuck
page-knight-stuck-starts = Starts that get stuck
page-knight-surveyed =
    { $stuck ->
        [0] The rule gets stuck from none of the { $starts } starts that have a tour.
       *[other] The rule gets stuck from { $stuck } of the { $starts } starts that have a tour.
    }
page-knight-no-starts = No tour starts anywhere on this board.
page-knight-survey-open = Starts are marked only for an open tour with no fixed end.
page-knight-next-stuck = Run from the next of them
page-knight-advice-stuck = The rule gets stuck from each square with an orange corner. Choose one to watch it.

## The knight: a puzzle

page-knight-new-puzzle = New puzzle
page-knight-make-puzzle = Make a puzzle on this board
page-knight-puzzle-needless = This board has one tour, so it needs no clues.
page-knight-pasted = Or paste clues
page-knight-pasted-note = A grid of steps, with . for an empty square and # for a hole; or a list for this board, such as a1=1 e4=12.
page-knight-pasted-empty = There are no clues in the text.
page-knight-take-pasted = Play these clues
page-knight-puzzle = Puzzle
page-knight-puzzle-rules = Visit all { $last } squares, and be on each numbered square at that step.
page-knight-one-solution = There is one solution.
page-knight-many-solutions = There is more than one solution.
page-knight-start-again = Start again
page-knight-leave = Leave
page-knight-reveal = Show the solution
page-knight-solution-shown = This tour solves the puzzle.
page-knight-refused-revealed = Hide the solution to go on with your walk.
page-knight-advice-place = The clues do not give the start. Choose the square of step 1.
page-knight-advice-puzzle = Walk the knight over every square, and reach each clue at its step.
page-knight-step-told = Step { $number }: { $from } to { $to }, { $way }.
page-knight-next-clue = Next clue: { $step } on { $square }.
page-knight-breach-early = That breaks a clue: { $square } must wait for step { $step }.
page-knight-breach-missed = That breaks a clue: step { $step } must be on { $square }.
page-knight-breach-far = That breaks a clue: the knight can no longer be on { $square } at step { $step }.
page-knight-hint-start = Hint: start on { $square }.
page-knight-wrong-start = Hint: the tour starts on another square. Start again.
page-knight-wrong-step = Hint: step { $wrong } is wrong. Go back to step { $right }.
page-knight-puzzle-solved = Solved: every square once, and every clue met.
page-knight-sheet-puzzle = The puzzle
page-knight-sheet-solution = Its solution

## The knight: a leap in words, by its move code

page-knight-leap = Leap
page-knight-leap-told = Leap { $number }: { $from } to { $to }, { $way }.
page-knight-way-0 = two right and one up
page-knight-way-1 = two up and one right
page-knight-way-2 = two up and one left
page-knight-way-3 = two left and one up
page-knight-way-4 = two left and one down
page-knight-way-5 = two down and one left
page-knight-way-6 = two down and one right
page-knight-way-7 = two right and one down

## The knight: a walk by hand

page-knight-your-walk = Your walk
page-knight-hint = Hint
page-knight-finish = Finish from here
page-knight-show-numbers = Numbers
page-knight-show-line = Line
page-knight-show-access = Accessibility
page-knight-show-warn = Warn of dead ends
page-knight-refused-visited = { $square } has been visited.
page-knight-refused-hole = { $square } is a hole.
page-knight-refused-far = { $square } is not a leap from { $from }.
page-knight-visited =
    { $all ->
        [one] { $count } of { $all } square.
       *[other] { $count } of { $all } squares.
    }
page-knight-possible = A tour is still possible.
page-knight-unknown = Whether it can be finished is not known.
page-knight-dead-end = This walk can no longer be finished.
page-knight-no-leap = The knight has nowhere to leap.
page-knight-hint-square = Hint: { $square } keeps a tour possible.
page-knight-whole-tour = A whole tour: every square, once.

## The knight: counts and pictures

page-knight-count = Count
page-knight-count-from = Count the tours from { $start }
page-knight-count-closed = Count the closed tours
page-knight-count-slow = The chessboard’s open tours take minutes and much memory. Its closed tours take seconds.
page-knight-draw-evenly = Draw one, each with equal chance
page-knight-counted-open =
    { $count ->
        [one] { $figure } tour from { $start }.
       *[other] { $figure } tours from { $start }.
    }
page-knight-counted-closed =
    { $count ->
        [0] No closed tours.
        [one] { $figure } closed tour, or { $directed } with each direction apart.
       *[other] { $figure } closed tours, or { $directed } with each direction apart.
    }
page-knight-counted-between =
    { $count ->
        [one] { $figure } tour from { $start } to { $end }.
       *[other] { $figure } tours from { $start } to { $end }.
    }
page-knight-pictures = Pictures
page-knight-picture-of-horse = Knight picture
page-knight-picture-of-light = Light squares
page-knight-picture-of-dark = Dark squares
page-knight-remove = Remove: { $what }
page-knight-picture-large = “{ $file }” is larger than { $most } MB.
page-knight-picture-unread = “{ $file }” is not a picture that this browser can read. Try PNG, JPEG, BMP or SVG.
page-knight-picture-lost = The browser did not keep this picture. Load it again.
page-knight-pictures-note = Pictures stay in this browser, and are no part of the link.
page-knight-sheet = The whole tour
page-knight-sheet-empty = There is no tour on the board to draw.
page-knight-sheet-large = A whole tour is drawn on boards of up to { $most } squares. Save this view instead.

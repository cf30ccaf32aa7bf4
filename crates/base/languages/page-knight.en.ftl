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
page-knight-about-rule = Warnsdorff’s rule leaps to the square with the fewest onward leaps, so from one start it always goes the same way. It can get stuck: try c5 on 8×8.
page-knight-searching = Looking for a tour…
page-knight-open-tour = An open tour: every square, once.
page-knight-closed-tour = A closed tour: every square, once.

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
page-knight-counted-open =
    { $count ->
        [one] { $figure } tour from { $start }.
       *[other] { $figure } tours from { $start }.
    }
page-knight-counted-closed =
    { $count ->
        [one] { $figure } closed tour from { $start }.
       *[other] { $figure } closed tours from { $start }.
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

## The studio: the cube and its moves

page-cube-stage = The cube
page-cube-in-3d = Cube in 3D
page-cube-move = Move
page-cube-turns = Turns
page-cube-by-hand = Turn and paint
page-cube-labels = On the stickers
page-cube-labels-none = Plain
page-cube-labels-numbers = Numbers
page-cube-labels-letters = Letters
page-cube-letters = Letters of the moves
page-cube-letters-latin = Latin
page-cube-letters-russian = Russian
page-cube-effect = Effect
page-cube-effect-solved = solved
page-cube-order = order { $order }
page-cube-next-move = Next move
page-cube-layer =
    { $family ->
        [U] the top face
        [D] the bottom face
        [R] the right face
        [L] the left face
        [F] the front face
        [B] the back face
        [Uw] the two top layers
        [Dw] the two bottom layers
        [Rw] the two right layers
        [Lw] the two left layers
        [Fw] the two front layers
        [Bw] the two back layers
        [M] the upright middle layer
        [E] the level middle layer
        [S] the layer behind the front
       *[whole] the whole cube
    }
page-cube-quarter-turn =
    Give { $layer } a quarter turn: { $way ->
        [up] its near side goes up.
        [down] its near side goes down.
        [left] its near side goes left.
        [right] its near side goes right.
        [clockwise] its top goes right.
       *[anticlockwise] its top goes left.
    }
page-cube-half-turn = Give { $layer } a half turn, either way.
page-cube-centre =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
       *[blue] blue
    }
page-cube-hold = Hold the { $front } centre towards you, and the { $top } one on top.
page-cube-advice-begin = Enter your own cube, scramble this one, or turn it by hand.
page-cube-advice-solve = Turn it further, or ask for a solution.
page-cube-is-solved = The cube is solved.
page-cube-notation = What the letters mean
page-cube-notation-note = A letter is a quarter turn of a face, clockwise as you look at that face. So { $plain } is clockwise, { $back } is anticlockwise, and { $half } is a half turn. Keep the same centre towards you throughout.
page-cube-cycles-note = A piece is named by its faces, as the corner { $corner } is. In an effect, corners go round in (round brackets) and edges in [square ones], by their numbers. A sign marks a twist or a flip.
page-cube-sheet = Net and cycles
page-cube-key-face = turn a face; with Shift, the other way
page-cube-key-slice = turn a slice
page-cube-key-whole = turn the whole cube
page-cube-key-look = look round the cube, or move on the net
page-cube-key-paint = on the net: paint in that face’s colour

## The studio: entering a cube

page-cube-position = Position
page-cube-position-field = Moves, stickers, cycles or a link
page-cube-reading = How it was read
page-cube-enter = Enter my cube
page-cube-scramble = Scramble
page-cube-reset = Reset
page-cube-mend = Mend it
page-cube-mend-text = Mend the text
page-cube-faults = Faults
page-cube-net = Net
page-cube-palette = Colour to paint with
page-cube-colour =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
        [blue] blue
       *[blank] blank
    }
page-cube-colour-key = { $colour }: key { $key }
page-cube-faulty = { $sticker }, faulty
page-cube-paint-net = Pick a colour, and click a sticker to change it.
page-cube-paint-map = Tap a face to paint it.
page-cube-paint-face =
    Paint the { $face ->
        [U] top
        [D] bottom
        [R] right
        [L] left
        [F] front
       *[B] back
    } face
page-cube-your-cube = Your cube
page-cube-entry = Entry
page-cube-entry-note = Pick a colour, then mark the stickers that have it. The frame shows the centres round this face. If your cube’s centres lie otherwise, paint them too.
page-cube-how-to-hold = How to hold it
page-cube-blanks =
    { $count ->
        [one] { $count } sticker is
       *[other] { $count } stickers are
    } left to paint.
page-cube-complete = This is a real cube.
page-cube-check-marks = These stickers make no cube that can be solved.
page-cube-previous-face = Previous face
page-cube-next-face = Next face
page-cube-close-entry = Close

## The studio: solving a cube

page-cube-solve-card = Solve
page-cube-solve = Solve
page-cube-solver = Solver
page-cube-method = Method
page-cube-method-fast = Fast
page-cube-method-optimal = Optimal
page-cube-method-kvant = Kvant
page-cube-about-fast = At most 20 turns, at once.
page-cube-about-optimal = The fewest turns, with a proof. A scrambled cube can take minutes.
page-cube-about-kvant = Five stages that a person can follow, after Dubrovsky.
page-cube-solution =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-shortest =
    A solution in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, and none is shorter.
page-cube-best-so-far =
    The best so far has { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
page-cube-solved-already = The cube is solved already.
page-cube-false-solution = The solution in this link does not solve its cube.
page-cube-solution-moves = Solution
page-cube-limits = Limits of the search
page-cube-most-turns = Most turns
page-cube-usual = usual
page-cube-seconds = Seconds
page-cube-no-limit = no limit
page-cube-memory = Memory
page-cube-limits-note = Given seconds, Fast uses them all to shorten its solution. Memory caps the tables, for the finder too.

## The studio: the Kvant lesson

page-cube-stage-column = Build the column
page-cube-stage-orient-edges = Orient the edges
page-cube-stage-place-edges = Place the edges
page-cube-stage-place-corners = Place the corners
page-cube-stage-twist-corners = Twist the corners
page-cube-goal-column = Goal: solve the 2×2×3 block of pieces that lie in neither the front face nor the right one. First comes its 2×2×2 part.
page-cube-goal-orient-edges = Goal: flip the other seven edges so that turns of the front and right faces alone can solve them.
page-cube-goal-place-edges = Goal: solve those edges, turning only the front and right faces. Pay no heed to the corners.
page-cube-goal-place-corners = Goal: bring the last six corners to their places, twisted or not, by an operation that moves no edge.
page-cube-goal-twist-corners = Goal: twist the corners where they stand, by an operation that moves nothing else. Then the cube is solved.
page-cube-stage-turns =
    { $turns ->
        [0] done already
        [one] { $turns } turn
       *[other] { $turns } turns
    }
page-cube-step-pieces = For the pieces { $pieces }:
page-cube-part-setup = Set-up
page-cube-part-operation = Operation { $name }
page-cube-part-undoing = Undoing
page-cube-joined = Joined, as played
page-cube-variant = Here it may be done from another side, mirrored or backwards.
page-cube-in-table = { $name } in the table

## The studio: the cube's operations

page-cube-table = Table of operations
page-cube-operations = Operations
page-cube-table-note =
    With these, the Kvant method solves any cube in at most { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Choose one to watch it.
page-cube-play-word = Play it on a solved cube
page-cube-check = Check a word
page-cube-check-status = Check
page-cube-claim = Word ~ effect
page-cube-claim-note = Write a word, then ~ and what you think it does. The word may name operations of the table, such as P1.
page-cube-claim-right = Right: the effect is { $effect }.
page-cube-no-effect = to leave every piece as it is
page-cube-finder = Find an operation
page-cube-finder-status = Finder
page-cube-find = Find
page-cube-find-wanted = Wanted effect
page-cube-find-allowed = Allowed moves
page-cube-find-ignored = Ignored pieces
page-cube-example-wanted = this position, or (1 6 7)
page-cube-example-allowed = any, or R U M2
page-cube-example-ignored = none, or edges
page-cube-metric = Count
page-cube-metric-htm = Face turns
page-cube-metric-qtm = Quarters
page-cube-metric-stm = Slice turns
page-cube-length-htm =
    { $turns ->
        [one] { $turns } face turn
       *[other] { $turns } face turns
    }
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } quarter turn
       *[other] { $turns } quarter turns
    }
page-cube-length-stm =
    { $turns ->
        [one] { $turns } slice turn
       *[other] { $turns } slice turns
    }
page-cube-every-word = Every shortest word
page-cube-words = Words
page-cube-found-one = A shortest word. It counts as { $length }.
page-cube-found-all =
    { $count ->
        [1] The only shortest word. It counts as { $length }.
       *[other] { $count } shortest words. Each counts as { $length }.
    }
page-cube-found-listed = The first { $count } are listed.
page-cube-found-nothing-to-do = This effect takes no moves at all.

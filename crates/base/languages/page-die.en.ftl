## The studio: what the rolling die and the mazes share

page-die-stage = The board
page-die-in-3d = Board in 3D
page-die-status = Die
page-die-roll = Roll
page-die-tool = A click
page-die-roll-left = Roll left
page-die-roll-up = Roll up
page-die-roll-down = Roll down
page-die-roll-right = Roll right
page-die-way-left = left
page-die-way-up = up
page-die-way-down = down
page-die-way-right = right
page-die-faces = The die as it lies
page-die-side-front = Front
page-die-side-back = Back
page-die-side-top = Top
page-die-side-right = Right
page-die-side-bottom = Bottom
page-die-side-left = Left
page-die-columns = Columns
page-die-rows = Rows
page-die-start-again = Start again
page-die-not-in-line = Choose a square in line with the die.
page-die-key-arrows = roll the die; with another tool, choose a square of the board
page-die-key-enter = use the tool on the chosen square

## The studio: the cheapest path

page-roll-tool-roll = Roll
page-roll-tool-start = Start
page-roll-tool-end = End
page-roll-tool-wall = Walls
page-roll-tool-weight = Weights
page-roll-weight = Weight
page-roll-advice-roll = Roll the die to { $end }, by arrows or { $pointer ->
    [finger] taps
   *[mouse] clicks
}. Each square costs the number on its { $pay ->
    [top] top
   *[bottom] bottom
}.
page-roll-advice-start = Choose the square on which the die starts.
page-roll-advice-end = Choose the square that the die must reach.
page-roll-advice-wall = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to build walls, and again to take them down.
page-roll-advice-weight = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to weigh squares: each then costs its weight times the face.
page-roll-told = Roll { $number }: { $way } to { $square }, which costs { $price }. In all, { $total }.
page-roll-arrived-best = Arrived for { $paid }: no path is cheaper.
page-roll-arrived-over = Arrived for { $paid }, which is { $over } more than the cheapest path.
page-roll-blocked = The die cannot roll that way.
page-roll-ends-stay-free = The start and the end cannot be walls.
page-roll-cost = Cost
page-roll-watch = Watch the cheapest
page-roll-so-far = So far
page-roll-best = Best possible
page-roll-paths = { $count } cheapest { $n ->
    [one] path
   *[other] paths
} of { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-roll-heat = Heat map
page-roll-heat-note = Each square shows the least cost of reaching it, and after × its weight.
page-roll-problem = Problem
page-roll-line = As a line
page-roll-random = Random
page-roll-random-problem = Random problem
page-roll-rules = Board and rules
page-roll-pay = A square costs
page-roll-pay-bottom = The bottom face
page-roll-pay-top = The top face
page-roll-clear = Clear walls and weights
page-roll-sheet = The cheapest path

## The studio: playing a maze

page-maze-tool-play = Play
page-maze-tool-home = Home
page-maze-tool-wall = Wall
page-maze-tool-star = Star
page-maze-tool-number = Number
page-maze-brush = The number to paint
page-maze-advice-play = Leave home and come back. The die rolls onto the number on its top, or onto a star.
page-maze-advice-edit = { $pointer ->
    [finger] Tap, or hold and drag,
   *[mouse] Click or drag
} to edit.
page-maze-one-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is the only one.
page-maze-many-shortest = The shortest solution has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}, and is not the only one.
page-maze-told = Roll { $number }: { $way }, onto a { $cell ->
    [star] star
   *[other] { $cell }
}. Now { $top } is on top.
page-maze-barred = With { $top } on top, the die rolls only onto a { $top } or a star.
page-maze-no-solution = This maze has no solution. No way leads back home.
page-maze-home = Home in { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-shortest = No way is shorter.
page-maze-shorter = It can be done in { $rolls }.
page-maze-stuck = The die is stuck. Go back a few rolls.
page-maze-dead-end = No way leads home from here. Go back a few rolls.
page-maze-hint-at = Hint: row { $row }, column { $column }. Home is { $left ->
    [one] { $left } roll
   *[other] { $left } rolls
} away.
page-maze-trip = Round trip
page-maze-hint = Hint
page-maze-watch = Watch the solution
page-maze-so-far = Rolls so far
page-maze-fewest = Fewest possible
page-maze-sheet = The maze
page-maze-solution-sheet = Its solution

## The studio: making and editing a maze

page-maze-new = New maze
page-maze-least-rolls = Fewest rolls
page-maze-usual = usual
page-maze-make = Make a maze
page-maze-too-short = No maze as long as that was found. This one, the best, has { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}.
page-maze-edit = Edit this maze
page-maze-edit-note = The tools Wall, Star and Number paint its squares, and Home moves the die’s home.
page-maze-width = Width
page-maze-height = Height
page-maze-top = On top at the start
page-maze-front = In front at the start
page-maze-file = Maze file
page-maze-text = In the format of UVa 810
page-maze-open = Open a file
page-maze-save = Save the file
page-maze-choose = The file has { $count } mazes. Choose one
page-maze-unreadable = (has a fault)
page-maze-too-large = “{ $name }” is too large: the studio shows mazes of up to { $most }×{ $most }. The command line solves larger ones.
page-maze-file-too-large = “{ $name }” is larger than 1 MB.
page-maze-file-empty = “{ $name }” is empty.
page-maze-file-not-text = This file cannot be read as text. Save “{ $name }” as UTF-8, or paste its text.

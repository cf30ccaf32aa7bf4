## Boards, squares and maps, for the knight and the die

board-off = { $square } is off the { $size } board.
board-off-help = Its squares run from a1 to { $last }, or from 1,1 to { $width },{ $height }.
board-side-zero = A board cannot have a side of 0.
board-side-too-long = A side may be { $most } at most.
board-bad = { $text } is not a board.
board-help = Write columns, then rows: 8x6, or 8 for 8x8.
square-bad = { $text } is not a square.
square-from-one = Columns and ranks are counted from 1.
square-help = Write a file and a rank, such as e4, or a column and a rank from 1, such as 5,4.
map-itself = The map
map-empty = The map has no rows.
map-too-large = The map is { $width }x{ $height }; it may have { $most } cells at most.
map-no-title = This line has the shape of a row. If it is a title, remove it or change its length.
map-mixed = The map mixes two alphabets: it has { $drawn } and { $number }.
map-mixed-help = Write . for a square and # for a hole, or else 1 for a square and 0 for a hole.
map-uneven = These spaces set the cells out of line.
map-uneven-help = A space is no cell. Write # for a hole or a wall, or remove the spaces.
map-read-as = The map was read as { $width }x{ $height }, with 1 as a square and 0 as a hole.
map-title = { $text } was taken for a title.
map-weight-too-large = A weight may be { $most } at most.
map-cell-empty = This cell of the map is empty.
map-cell-bad = { $text } is not a cell of a map.
map-squares-help = Write . for a square and # for a hole, or else 1 and 0.
map-weights-help = Write a whole number for a weight, . for a weight of 1, and # for a wall.

## The die: a problem

roll-rolls = { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}
roll-problem-help = Write the start, the end, and the front, back, top, right, bottom and left faces: e2 e3 0 8 1 2 1 1.
roll-bad-pay = The paying face is bottom or top.
roll-square-missing = The { $which ->
    [start] start
   *[end] end
} square is missing.
roll-on-wall = The { $which ->
    [start] start
   *[end] end
}, { $square }, is a wall.
roll-on-wall-help = A map is written top row first, so a1 is the first cell of its last row.
roll-one-or-two = { $text } may be one number or two.
roll-one-or-two-help = Write whole numbers in digits alone, and set them all apart in one way.
roll-too-many-faces = A die has six faces, but more follows them.
roll-too-few-faces = A die has six faces, but this one has { $count }.
roll-face-too-large = { $text } is too large.
roll-face-bad = { $text } is not a face.
roll-face-help = A face is a whole number from 0 to { $most }, in digits alone.
roll-board-and-map = The board is { $size }, but the map is { $map }.
roll-board-and-map-help = Leave the board out: a map has its own size.
roll-board-too-large = { $what } may have { $most } squares at most; this one is { $size }.
roll-counted-board = A board on which paths are counted
roll-heat-map = A heat map
roll-new-board = The board of a new problem
roll-drawn-map = A map in a picture
roll-smaller-board = Use a smaller board.

## The die: its searches

roll-the-search = The search
roll-the-survey = The count or the heat map
roll-rolling = rolling the die
roll-counting = counting paths
roll-longest-so-far = the longest so far has { $rolls } rolls
roll-walled-off = Walls part { $start } from { $end }.
roll-before-path = before a path was found
roll-before-survey = before the count or the heat map was whole
roll-too-dear = Every path costs more than the limit, 2⁵³ = { $most }.
roll-too-dear-help = Use smaller faces or weights.
roll-too-far = The squares are too far apart: a search takes { $most } squares round them at most.
roll-all-walls = Every square of the map is a wall.
roll-before-problem = before a problem of { roll-rolls } was found
roll-no-problem-so-long = No problem of { roll-rolls } was found; the longest has { $best }.

## The die: a picture

roll-picture-title = { $start } to { $end }: cost { $cost } in { roll-rolls }
roll-picture-no-path = { $start } to { $end }: no path was found
roll-picture-die = front { $front }, back { $back }, top { $top }, right { $right }, bottom { $bottom }, left { $left }; the { $pays_top ->
    [true] top
   *[false] bottom
} pays
roll-legend-heat = Shade and top left number: the least cost from the start.
roll-legend-heat-shade = Shade: the least cost from the start.
roll-legend-weight-shade = Shade: the square’s weight.
roll-legend-walls = Black squares are walls.
roll-legend-face = Circle: the die’s { $pays_top ->
    [true] top
   *[false] bottom
} face on that square.
roll-legend-weight = After ×: the square’s weight, by which the face is multiplied.

## The die: judging an answer

roll-check-before = before the test was solved
roll-check-jury = The jury's answer is not right. { $fault }
roll-check-wrong-start = The path starts at { $at }, not at { $start }.
roll-check-leaves = Roll { $roll } leaves the { $size } board, from { $from }.
roll-check-stays = Roll { $roll } stays on { $from }.
roll-check-jump = Roll { $roll } is a jump: { $from } and { $to } share no side.
roll-check-wall = Roll { $roll } goes onto the wall at { $at }.
roll-check-wrong-end = The path ends at { $at }, not at { $end }.
roll-check-wrong-sum = The sum is given as { $claimed }, but the path costs { $cost }.
roll-check-no-problem = The test holds no problem.
roll-check-problem = Problem { $number }: { $why }
roll-check-path-exists = The answer is that there is no path, but one costs { $least }.
roll-check-least = The least cost is { $least }, not { $claimed }.
roll-check-no-path = There is no path, so none costs { $claimed }.
roll-check-off-board = { $text } is off the board.
roll-check-not-cheapest = The path costs { $claimed }, but the cheapest costs { $least }.
roll-check-help = An answer is the cost and then the path: 5 e2 d2 d1 e1 e2 e3.

## The die: what a test or an answer should have held, and what it holds

roll-expected = Expected { $expected }, but { $found }.
roll-wants-text-end = the end of the text
roll-wants-test-end = the end of the test
roll-wants-square = a square
roll-wants-number = a whole number
roll-wants-face = a face
roll-wants-space-end = a space and the end square
roll-wants-space-face = a space and a face
roll-wants-line-feed = a line feed
roll-found = found { $text }
roll-found-text-end = the text ends
roll-found-test-end = the test ends
roll-found-line-feed = found a line feed
roll-found-return = found a carriage return
roll-found-space = found a space
roll-found-tab = found a tab
roll-found-mark = found a byte-order mark
roll-test-bad-square = { $text } is not a square from a1 to { $last }, in small Latin letters and digits.
roll-test-same-squares = The start and the end must differ, but both are { $square }.
roll-test-bad-face = { $text } is not a face: digits alone, with no leading zero.
roll-test-face-too-large = A face may be { $most } at most, but one is { $text }.

## The die: a contest package. Its files are the same in every language.

roll-package-no-folder = The package needs a folder.
roll-package-not-a-folder = { $path } exists, and is not a folder.
roll-package-not-empty = The folder { $path } is not empty.
roll-package-folder-help = Name a new folder or an empty one.
roll-package-cannot-write = Cannot write { $path }: { $error }.
roll-package-before = before the package was whole, so none of it was written
roll-package-left-out = These wrong solutions are right on this board, and are left out: { $names }.
roll-package-rename = Rename { $name } for Kattis, which allows only a to z and digits.
roll-package-one-square = The start and the end must differ, but the 1x1 board has one square.
roll-package-one-square-help = Use a larger board.
roll-package-too-large = A package's board may have sides of { $most } at most; this one is { $size }.
roll-package-too-large-help = On a larger one, a solution in Python is too slow for a contest.

## Mazes: a file

maze-help = A maze is a name; then rows, columns, the die's row and column, its top and its front; then the grid.
maze-no-header = This maze has { $count ->
    [one] { $count } number
   *[other] { $count } numbers
} in all.
maze-bad-header = { $what ->
    [rows] The number of rows
    [columns] The number of columns
    [row] The die's row
    [column] The die's column
    [top] The die's top
   *[front] The die's front
} must be from 1 to { $most }, not { $found }.
maze-too-large = A maze may have { $most } cells at most.
maze-no-such-die = No die has { $top } on top and { $front } in front.
maze-no-such-die-help = Top and front are two faces that touch, and opposite faces add to 7.
maze-transposed = The grid has { $columns } rows of { $rows }, not { $rows } of { $columns }.
maze-ragged = This row has { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}, not { $columns }.
maze-extra-row = The maze has more than { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}.
maze-cut-short = The maze ends after { $lines } of its { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}.
maze-bad-cell = { $text } is not a cell of a maze.
maze-bad-cell-help = Write a number from 1 to 6, 0 for a wall, or -1 for a star.
maze-after-end = A maze follows END.
maze-after-end-help = Keep one END, after the last maze.
maze-second = A second maze begins on line { $line }, but one is wanted here.
maze-none = The text holds no maze.

## Mazes: solving and making them

maze-itself = The maze
maze-before-solved = before the maze was solved
maze-dead-end = No way leads home from the walk's end.
maze-no-way-home = No way leads back home.
maze-bad-walk = The walk breaks the rules: { $fault }.
maze-wrong-start = the path does not start at { $home }
maze-jump = roll { $roll } cannot go from { $from } to { $to }
maze-barred = roll { $roll } goes onto { $to } with { $top } on top
maze-before-made = before a maze of { roll-rolls } was found; the best has { $best }
maze-none-so-long = No maze of { roll-rolls } was found; the best has { $best }.
maze-new-too-large = A new maze may have { $most } cells at most.
maze-one-square = On one square the die cannot roll.
maze-one-square-help = Try 6x6.

## Mazes: a sheet to print. A line of it holds about 80 letters.

maze-sheet-put = Put a die on the framed square: { $top } on top, { $front } facing you, { $right } on the right.
maze-sheet-tip = Tip it over an edge onto a square that shows the number now on its top.
maze-sheet-star = It may always roll onto a star. Bring it back to the framed square.
maze-sheet-solution = { $name }: the solution, in { roll-rolls }
maze-sheet-no-solution = { $name }: no solution was found
maze-sheet-too-large = A maze on a sheet may have sides of { $most } at most.

## The die on the command line and in Python

roll-cli-kattis = A Kattis validator takes INPUT ANSWER FEEDBACK_DIR, and reads standard input.
roll-cli-cheapest = A cheapest path, of cost { $cost }.
roll-cli-no-path = There is no path.
roll-cli-all-right = All { $all } answers are right.
roll-cli-placed = { $reason } (line { $line }, column { $column } of the { $file }).
roll-cli-no-room-for-heat = The judge's line has no room for a heat map.
roll-cli-no-room-for-heat-help = Add --output heat.png, or --json.
roll-cli-one-problem = A picture shows one problem, but more follows it.
roll-cli-one-problem-help = Give one problem: two squares and six faces.
roll-cli-valid = ok: The test keeps to the statement.
roll-cli-wrote = ok: Wrote { $dir } with seed { $seed }: { $tests } tests, { $right } right solutions and { $wrong } wrong ones.
roll-cli-interrupted = The work was interrupted before every problem was made.
roll-cli-maze-drawn = The maze is drawn in { $path }, and its solution in { $beside }.
roll-python-mixed-rules = These problems have different rules. Give each kind apart.
roll-python-no-output = Give the output that is to be judged.

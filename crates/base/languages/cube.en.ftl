## The Kvant method: each stage's title and goal

kvant-column = Build the column
kvant-column-goal = every piece outside F and R is solved
kvant-orient-edges = Orient the edges
kvant-orient-edges-goal = no edge is flipped
kvant-place-edges = Place the edges
kvant-place-edges-goal = the edges are solved, by turns of F and R
kvant-place-corners = Place the corners
kvant-place-corners-goal = the corners are in their places
kvant-twist-corners = Twist the corners
kvant-twist-corners-goal = the cube is solved
kvant-stopped = before every operation was found

## Moves of the cube, as they are read

cube-not-one-move = { $text } is not one move.
cube-stray-bracket = This “{ $closer }” closes no bracket.
cube-nested-niss = Moves on the inverse cannot stand inside other brackets.
cube-commutator-parts = A commutator has only two parts.
cube-commutator-help = Write it as [R, U] or [R U, F].
cube-wrong-bracket = “{ $opener }” is closed by “{ $found }”.
cube-write-bracket = Write “{ $closer }”.
cube-open-bracket = This “{ $opener }” is never closed.
cube-add-bracket = Add “{ $closer }”.
cube-repeat-or-rotation = After a bracket, this may be a repeat or a rotation.
cube-repeat-or-rotation-help = Write (R U)2 or (R U)3 to repeat. To rotate, { $spaced ->
    [true] write it as x, x2 or x'
   *[false] put a space before it
}.
cube-too-deep = Brackets may be nested at most { $max_nesting } deep.
cube-stray-colon = This colon is in no conjugate.
cube-stray-colon-help = A colon follows the set-up moves in square brackets: [F: R U].
cube-no-such-layers = The 3×3×3 has no such layers.
cube-no-such-layers-help = A number before a move counts layers, from 1 to 3: 2R, 3Rw, 2-3Rw.
cube-unknown-move = { $shown } is no move.
cube-leading-number = The text begins with a number, which is no move.
cube-leading-number-help = Write a label as 1. R U, or set it apart by a tab or a comma.
cube-stray-count = This count has no move.
cube-stray-count-help = A count stands right after its move or bracket, as in U2 or (R U)3.
cube-stray-prime = This prime has no move.
cube-stray-prime-help = A prime stands right after its move, as in R U' F.
cube-stray-minus-help = Write an inverse as R' or R^-1, and put spaces between moves.
cube-russian-letter-help = If it is the Russian letter, type it in Cyrillic.
cube-latin-moves-help = The moves are U D R L F B, wide as Rw or r, the slices M E S and the rotations x y z.
cube-mixed-alphabets = { $shown } is a Latin move, but { $other } is a Cyrillic or Greek letter.
cube-latin-in-russian = { $shown } is a Latin move, but the word is read as Russian.
cube-mixed-alphabets-help = Write the whole word in one alphabet: F B U D R L are Ф Т В Н П Л.
cube-small-letter = A small { $shown } may mean one layer or two.
cube-small-letter-help = Write { $capital } for the face, or Д{ $found } for two layers.
cube-russian-moves-help = The Russian moves are Ф Т В Н П Л; Дп is two layers, Сп a slice and Оп a rotation.
cube-too-many-moves = Written out, this passes the limit of { $limit } moves.
cube-too-many-moves-help = No word needs more than 1,260 repeats to come back to its start.
cube-two-primes = Two primes may mean a half turn or cancel out.
cube-two-primes-help = Write R2 for a half turn.
cube-two-counts = A move takes only one count.
cube-two-counts-help = Write a power of a power as (R2)3.
cube-bad-power = This is no power.
cube-bad-power-help = Write ^2, ^-1 or ^{"{"}-1{"}"}.

## Lists of moves and of pieces

cube-bad-metric = { $text } is no metric.
cube-bad-metric-help = Write htm for face turns, qtm for quarter turns, or stm for slice turns.
cube-moves-help = List face, slice and wide turns, such as "R U M2" or "Rw U".
cube-word-in-moves = A word of several moves cannot be one of the allowed moves.
cube-rotation-in-moves = { $alg } turns the whole cube, which no metric counts as a move.
cube-no-moves = The list of moves is empty.
cube-long-list = The list has more than 1,000 items.
cube-ignore-unknown = { $name } is no piece.
cube-ignore-help = Write names such as UF and UFR, numbers as in (7 8)[1 2], or corners, edges, twists or flips.
cube-ignore-which = The number { $shown } does not say whether it is a corner or an edge.
cube-ignore-numbers = Put corners in round brackets and edges in square ones: (7 8)[1 2].

## Words that may be typed in those lists, in small letters. Those of every language are always read.

cube-words-any = any, all
cube-words-none = none, nothing
cube-words-corners = corners
cube-words-edges = edges
cube-words-twists = twists
cube-words-flips = flips

## Claims: a word and its effect

cube-claim-shape = Write a word, a tilde and its effect: R2 F2 ~ (135)(264)[136][24][57]. If this is a title or a remark, begin it with #.
cube-names-too-long = Together, the names stand for more than 10,000,000 moves.
cube-bad-name = { $text } is no name.
cube-bad-name-help = A name is a letter and up to 31 more letters or digits, such as A1, A_1 or Sune.
cube-claim-too-long = The claim is longer than 1 MiB.
cube-no-effect = No effect follows the word.

## A position, and how it was read

cube-form-link = a link
cube-form-kpattern = a KPattern
cube-form-reid = Reid's piece names
cube-form-cycles = cycles
cube-form-stickers = stickers
cube-form-russian = Russian moves
cube-form-moves = moves
cube-position-too-long = The position is longer than 1 MiB.
cube-only-comment = There is no position here: only a comment, or punctuation.
cube-only-comment-help = A comment runs from # or // to the end of its line. The solved cube is an empty text.
cube-read-latin-b-hint = B was read as the Latin letter, the back face; the Cyrillic В is the top face.
cube-read-cycles = The input was read as the cycles { $cycles }.
cube-read-stickers = The stickers were read face by face, in the order URFDLB.
cube-read-b-in-russian = In this Russian word, the Latin B was read as the top face.
cube-read-label = { $label } was taken for a label.
cube-name-the-column = In a table, name the column that holds the positions, or head it “alg”.
cube-no-position = { $text } is no position.
cube-no-position-help = If it is a title or a remark, begin it with #.
cube-only-label = No position follows the label.
cube-several-cells = More than one cell of this line could be the position.
cube-maybe-a-name = { $name } may be moves, or the name of a case.
cube-maybe-a-name-help = If it is all moves, set them apart by spaces.

## Cycles, Reid's names and KPatterns

cube-named-twice = The { $kind ->
    [corner] corner
   *[edge] edge
} { $number } ({ $name }) is named twice, and a piece can go only one way.
cube-named-twice-help = If these are moves, put a space after each.
cube-mixed-cycle = A corner and an edge cannot trade places.
cube-mixed-cycle-help = Give each kind its own cycle.
cube-edge-digits-help = Without spaces each digit is an edge. Write edges 10 to 12 with spaces, as in [9 10 11].
cube-no-edge = There is no edge { $shown }: edges, in square brackets, are 1 to 12.
cube-no-corner = There is no corner { $shown }: corners, in round brackets, are 1 to 8.
cube-no-such-piece = No piece has this name: a name lists two or three faces that meet, as in UF or UFR.
cube-outside-cycles = This is outside the brackets of the cycles.
cube-outside-cycles-help = Write cycles as (1+ 2- 3)[1 2- 3-].
cube-open-cycle = This bracket is never closed.
cube-cycle-bracket = This cycle needs “{ $closer }” to close it.
cube-bad-cycle = A cycle holds numbers or piece names, each with at most one sign right after it.
cube-name-with-number = A piece's name takes no number.
cube-reid-count = Reid's notation has 20 names, 12 edges and then 8 corners, and here are { $count }.
cube-reid-name = The place { $name } needs a name of { $letters } of the letters U R F D L B.
cube-kpattern-bad = This is no KPattern: { $error }.
cube-kpattern-lacks = A KPattern of the 3×3×3 has { $key }, and this one has none.
cube-kpattern-numbers = { $key }.{ $field } needs { $count } numbers from 0 to { $most }.
cube-kpattern-open = { $key }.orientationMod leaves orientations open, so this is not one position.
cube-kpattern-centres = CENTERS.pieces is no way to hold a cube: at rest it is [0,1,2,3,4,5].

## Links to a cube

cube-link-alone = A link stands alone, on one line.
cube-link-site = Only links to Twizzle, alg.cubing.net, cubedb.net and gambol's studio can be read.
cube-link-puzzle = This link is to a puzzle other than the 3×3×3.
cube-link-twice = The link gives { $key } twice.
cube-link-passed-over = { $second ->
    [true] The link's second { $key } was passed over, as its site does.
   *[false] The link's { $key } was passed over, as its site does.
}
cube-link-empty = This link holds no moves that its site would read.
cube-link-undone = The link's moves end at its set-up, so this is the case that they solve: the set-up, then the moves undone.
cube-link-unknown = It is not known what { $parameter } means here.
cube-link-studio = Of the studio's links, only those of version 1 to its cube can be read.
cube-link-step = This is the link's cube after { $step } of its { $total } moves.

## Stickers that no cube shows. A $face is U, R, F, D, L or B, and a $kind is corner or edge.

cube-colour = { $colour ->
    [white] white
    [red] red
    [green] green
    [yellow] yellow
    [orange] orange
   *[blue] blue
}
cube-side = { $face ->
    [U] top
    [R] right
    [F] front
    [D] bottom
    [L] left
   *[B] back
}
# $sides is two or three of cube-side.
cube-piece = the { $sides } { $kind ->
    [corner] corner
   *[edge] edge
} ({ $name })
cube-sticker = the { cube-side } sticker of { cube-piece }
cube-sticker-centre = the centre of the { cube-side } face
cube-fault-mirrored = { $piece } shows { $shown }, the mirror image of a real corner
cube-fault-unknown = { $piece } shows { $shown }, which no cube has
cube-fault-repeated = { $pieces } are the same piece, { $shown }
cube-fault-more = { $faults }; check all of { $places }
cube-colour-has = { $colour } has { $n }
cube-colour-count = Each colour needs 9 stickers, but { $counts }: { $faults }.
cube-unknown-colour = No centre has the colour { $colour }: { $faults }.
cube-same-centres = The { $sides } centres have one colour, { $colour }.
cube-sticker-count = A cube has 54 stickers, and here are { $count }.
cube-other-size = A cube has 54 stickers, and here are { $count }: this is a { $side }×{ $side }×{ $side }, and gambol knows only the 3×3×3.
cube-sticker-count-help = If one cube takes several lines, give them all together. If these are moves, put spaces between them.
cube-face-count = A face has 9 stickers, and this one has { $count }.
cube-stickers-or-moves-help = If these are moves, put them in square brackets.
cube-face-order = A face order has each of the letters U R F D L B once.
cube-face-order-help = For example: ULFRBD.

## The slip that would explain such stickers

cube-repair-likely = Most likely, { $slip }.
cube-repair-possible = One possibility: { $slip }.
cube-slip-missing = { $sticker } is missing, and should be { $colour }
cube-slip-extra = symbol { $n } of the text, { $colour }, is one too many
cube-slip-wrong = { $sticker } should be { $colour }
cube-slip-swapped = { $first } and { $second } are swapped
cube-slip-turned = the { cube-side } face was entered { $quarters ->
    [1] a quarter turn anticlockwise
    [2] upside down
   *[3] a quarter turn clockwise
}
cube-repair-net = Most likely, this is a net read row by row: the top face, three rows of twelve across L, F, R and B, and the bottom face. Give it face by face, or in nine lines.
cube-repair-order = Most likely, the faces are in another order: { $letters }.

## The cube's searches and their tables

cube-face-turns = { $n } face { $n ->
    [one] turn
   *[other] turns
}
cube-quarter-turns = { $n } quarter { $n ->
    [one] turn
   *[other] turns
}
cube-slice-turns = { $n } slice { $n ->
    [one] turn
   *[other] turns
}
cube-building-for-moves = Building a table for these moves
cube-gpu-rules = A GPU searches with the six faces, in htm or qtm, and with nothing ignored.
cube-gpu-rules-help = Search on the processor.
cube-cache-limit = GAMBOL_CACHE_LIMIT is set wrongly: { $reason }
cube-cache-limit-help = Write a number and a unit, such as 500M or 4G.
cube-trying-words = Trying words of { $length }
cube-counting-depth = Counting the positions at depth { $depth }
cube-the-count = The count
cube-finding-operation = finding { $name }
cube-building-table = Building the table { $name }
cube-trying-depth = No solution below { $length }; trying { $n }
cube-optimal-metric = The optimal method has tables for htm and qtm, not { $metric }.
cube-searching = Searching: no solution is shorter than { $n } turns
cube-building-sized-table = Building the table { $name } ({ $size })
cube-too-little-memory = The { $method } method needs { $least } for tables, not { $memory }.
cube-too-little-memory-help = Allow more memory, with a unit: 256M, 2.5G.

## The graphics card

gpu-not-built = This gambol was built without GPU support.
gpu-not-built-help = Build it with the Cargo feature “gpu”, or install the Python package, which has it.
gpu-none = No graphics adapter was found.
gpu-cannot-open = { $name } cannot be opened: { $error }.
gpu-out-of-memory = { $name } is out of memory.
gpu-takes-no-work = it takes no work
gpu-silent = it does not answer
gpu-driver-help = Install a Vulkan, Metal or Direct3D 12 driver, or search on the processor.
gpu-memory-help = Allow the tables less memory.
gpu-lost = { $name } was lost during the search{ $why }.
gpu-unreadable = its answer cannot be read
gpu-work-undone = it left work undone
gpu-table-too-large = { $name } takes a table of { $room } at most, not { $table }.
gpu-sending = Sending the table to { $name }

## Why no moves solve a cube

cube-flaw = No moves solve this cube: { $faults }.
cube-flaw-target = No moves reach the target: { $faults }.
cube-flaw-stickers = Check the stickers first, since a slip in entering them looks just the same. If they are right, { $remedies }.
cube-flaw-also = { $first }; also { $second }
cube-flaw-doubt = { $faults }, and nothing can tell which
cube-flaw-twisted = the corner at { $place } is twisted { $clockwise ->
    [true] clockwise
   *[false] anticlockwise
}
cube-flaw-twisted-remedy = twist the corner back by hand
cube-flaw-twist = one corner is twisted { $clockwise ->
    [true] clockwise
   *[false] anticlockwise
}
cube-flaw-twist-remedy = twist any corner { $clockwise ->
    [true] anticlockwise
   *[false] clockwise
} by hand
cube-flaw-flipped = the edge at { $place } is flipped
cube-flaw-flipped-remedy = take the edge out and flip it back
cube-flaw-flip = one edge is flipped
cube-flaw-flip-remedy = take out any edge and flip it
cube-flaw-swapped = the { $kind ->
    [corner] corners
   *[edge] edges
} at { $places } are swapped
cube-flaw-swapped-remedy = take the two out and swap them back
cube-flaw-swap = two pieces are swapped
cube-flaw-swap-remedy = take out any two edges and swap them

## How a search for a solution or a word ended. A $noun is solution or word.

cube-smaller-table = The time allowed is too short to build the large table, so the search uses a smaller, slower one. A search with no time limit builds it.
cube-building-notice = Building a table of { $size } in { $folder }. It takes about { $time }, once; the memory allowed decides its size.
cube-seconds = { $n } { $n ->
    [one] second
   *[other] seconds
}
cube-minutes = { $n } { $n ->
    [one] minute
   *[other] minutes
}
cube-too-short = No { $noun ->
    [word] word
   *[solution] solution
} has { $most } or fewer.
cube-before-every = before every shortest { $noun ->
    [word] word
   *[solution] solution
} was found
cube-before-search = before the search began
cube-before-found = before { $wanted } was found; none has fewer than { $least }
cube-wanted-shortest-solution = a shortest solution
cube-wanted-solution = a solution of at most { $n } { $n ->
    [one] turn
   *[other] turns
}
cube-untouched = No move of { $moves } touches { $pieces }, which would have to change.
cube-ignored-apart = , ignored pieces apart
cube-only-solved = With the centres in place, { $moves } reaches only the solved position{ $apart }.
cube-outside-group = With the centres in place, { $moves } reaches { $n } positions{ $apart }, and this is none of them.
cube-no-word-solves = No word of { $moves } solves this cube{ $apart }, however it is held at the end.
cube-no-word-has-effect = No word of { $moves } has this effect{ $apart }. That of typed moves includes where they take the centres.
cube-wanted-word = a shortest word
cube-wrong-method = Only the optimal method { $option ->
    [moves] takes a list of moves
    [metric] takes a metric
    [ignore] can ignore pieces
    [all] lists all shortest solutions
   *[device] searches on a GPU
}.
cube-wrong-method-help = Choose the optimal method, or leave that out.
cube-method-too-long = The method needs more than { $limit } turns for this cube.
cube-of-target = Of the target: { $reading }

## The cube's other commands

cube-word-form = A word's form is moves or russian.
cube-read-russian-b = B was read as the Russian letter, the top face.
cube-read-latin-b = B was read as the Latin letter, the back face.
cube-wrong-effect = The effect is { $cycles }, not { $said }. They differ in { $pieces }.
cube-name-is-a-move = { $name } is a move, so it cannot stand for a word.
cube-depth-memory = Depth { $depth } needs more memory than is allowed.
cube-before-depth = before depth { $depth } was counted
cube-not-moves = This was read as { $form }, and only moves can be rewritten.
cube-not-moves-help = If these are moves, name the form “moves”. The finder gives moves for a position.
cube-scramble-count = One request makes from 1 to 100,000 scrambles.
cube-scramble-count-help = For more, ask again with the same seed and a `skip`.
cube-before-scrambles = before every scramble was made
cube-highlight-unknown = No piece is called { $name }.
cube-highlight-help = A name lists two or three faces that meet, as in UF or UFR.
cube-picture-title = Rubik's cube { $effect }

## Batches and lists

batch-broken-net = These lines begin a net, which breaks off.
batch-broken-net-help = A net has nine lines.
batch-json-too-large = A list in JSON may take { $most } MiB at most.
batch-bad-json = This is no list of cubes in JSON: { $error }.
batch-other-puzzle = The scramble is of the kind { $kind }, which is not the 3×3×3's.
batch-heading = Line { $first } is a heading, and was skipped.
batch-headings = Lines { $first } to { $last } are headings, and were skipped.
batch-bad-column = A column is named by its heading, or counted from 1.
batch-empty-cell = This row has nothing in column { $column }, which holds the positions.
batch-ragged = This row has { $filled } cells, and the headings have { $width }.
batch-ragged-help = Put a cell that holds the separator in double quotes.
batch-no-heading = No row above this one has the heading { $name }.
batch-no-cell = No cell of this row is a position.
batch-itself = the batch
batch-long-line = The line is longer than 1 MiB.
batch-long-line-help = Put one problem on a line.
batch-interrupted = The work was interrupted before every line was answered.
rows-ragged = This row has { $cells } { $cells ->
    [one] cell
   *[other] cells
}, but the first has { $width }.
rows-ragged-help = Give every row the same number of cells, with # for a hole or a wall.
encoding-unknown = { $label } is no encoding.
encoding-unknown-help = Give one such as windows-1251, windows-1252, koi8-r or utf-16le.
encoding-wrong = The text is not in { $name }, from byte { $byte } on.
encoding-wrong-help = Save it as UTF-8, or name its encoding, such as windows-1251.
registry-tour-too-large = The studio sends tours of 4,000,000 squares at most.
registry-tour-too-large-help = Ask knight/at for one step of it, or use the command line.

## Checking and building tables

tables-checking = Checking the table { $name }
tables-before-checked = before { $name } was checked
tables-before-built = before { $name } was built
tables-damaged = The table { $name } is damaged: { $why }.
tables-foreign = The table { $name } is not of this version of gambol.
tables-missing = The table { $name } is missing.
tables-rebuilt = It is rebuilt when it is next needed.
tables-unwritten = The table { $name } could not be written. Is the disk full?

## The language itself: its own name, how it writes a thousand, and its quotation marks

language-name = English
language-thousand = 1,000
language-quotes = “…”
language-unknown = There is no language { $tag }.
language-unknown-help = The languages are { $all }.

## Lists and counts

list-and = { $most } and { $last }
list-or = { $most } or { $last }
count-moves = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}

## Any command

cannot-read = Cannot read { $what }: { $error }.
# $error is in the system’s words. $kind is missing, denied, folder, file, full, readonly, busy or other.
system-cause = { $error }
failed-check = An answer failed its check: { $what }.
failed-check-help = This is a bug in gambol. Please report it, with the input.
# $when is a message such as “before a tour was found”.
gave-up-interrupted = The work was interrupted { $when }.
gave-up-out-of-time = The time ran out { $when }.

## Time and memory

time-bad = { $seconds } is not a time.
time-bad-help = Give seconds, from 0 to a year's worth, such as 0.5.
memory-bad = { $text } is not an amount of memory.
memory-bad-help = Write a number and a unit, such as 256M or 2.5G.
memory-bytes = { $n } bytes
memory-kib = { $n } KiB
memory-mib = { $n } MiB
memory-gib = { $whole }.{ $tenths } GiB
# $what is a subject, such as “The search”.
memory-lacking = { $what } needs { $needed } of memory, and only { $free } is free.
memory-browser-help = In a browser gambol keeps within { $total }, which a phone can spare. Installed on a computer, it can use more.
memory-refused = The system refused { $amount } of memory: { $error }.
memory-less-help = Allow the tables less memory.

## Tables

store-table = The table { $name }
store-loading = Loading the table { $name }
store-waiting = Waiting for another process to build the table { $name }
# $why is one of the next five.
store-damaged = Rebuilding the damaged table { $path }: { $why }.
store-cut-short = it is cut short
store-unreadable = it cannot be read ({ $error })
store-bad-header = its header is not a table's
store-bad-length = it is not as long as its header says
store-bad-checksum = its checksum is wrong
store-foreign = Rebuilding the table { $path }: it is not of this version of gambol.
store-unwritten = Working from memory: the table { $path } cannot be written ({ $error }). { store-folder-help }
store-folder-help = GAMBOL_CACHE can name another folder.
store-cannot = Cannot { $action ->
    [read] read
    [write] write to
   *[remove] remove
} { $path }: { $error }.

## The command line: arguments that do not fit. In English their parser has words of its own.

arguments-unfit = The arguments do not fit: { $reason }.
arguments-no-command = There is no command { $name }.
arguments-command-missing = A command is missing.
arguments-unknown = The argument { $argument } is not expected here.
arguments-missing = The command needs { $argument }.
arguments-twice = { $argument } is given twice.
arguments-conflict = { $argument } cannot be used with { $other }.
arguments-no-value = { $argument } needs a value.
arguments-bad-value = “{ $value }” does not suit { $argument }.
arguments-choices = The choices are { $choices }.
arguments-help = --help lists the arguments.

## The command line: errors, notes and files

cli-status = { $status ->
    [impossible] impossible
    [wrong] wrong
    [invalid] invalid
    [gave_up] gave up
   *[error] error
}
cli-help = help
cli-note = note: { $note }
cli-note-on-line = note: Line { $line }: { $note }
cli-on-line = line { $line }: { $reason }
cli-perhaps = Perhaps you meant: { $input }
cli-flag-encoding = The flag for that is --encoding.
cli-flag-column = --column names the column, by its heading or by a number from 1.
cli-flag-whole = With --whole, all of the input is one cube.
cli-flag-form = The flag for that is --form moves, and the finder is `gambol cube find`.
cli-memory-refused = The system has refused more memory.
cli-answered = { $count } answered
cli-output-is-input = { $path } is read by this command, and would be overwritten.
cli-output-is-input-help = Write to another file.
cli-cannot-write-output = Cannot write the output: { $error }.
cli-standard-input = standard input
cli-keyboard = Reading from the keyboard. Ctrl-D ends the input; --help shows examples.
cli-input-too-large = There is more than { $most } MiB in { $name }.
cli-input-interrupted = The work was interrupted before the input ended.
cli-bad-ending = The name { $path } promises a format that is not written here.
cli-bad-ending-help = End it in one of { $endings }.
cli-read-only = it is read-only
cli-cannot-write = Cannot write { $path }: { $error }.
cli-output-interrupted = The work was interrupted before all of the output was written.
cli-nothing-to-write = There is no answer to write, so { $path } is kept as it is.
cli-renderer-crashed = the renderer crashed
cli-picture-empty = it is empty
cli-the-picture = The picture
cli-picture-interrupted = The work was interrupted before the picture was drawn.
cli-picture-out-of-time = The time ran out before the picture was drawn.
cli-cannot-draw = Cannot draw the picture: { $why }.
cli-studio-running = The studio is running. Press Ctrl-C to stop it.
cli-no-browser = No browser could be started: open the address above in one.
cli-no-tables = No such tables in { $folder }
cli-tables = { $n ->
    [one] { $n } table of { $size }
   *[other] { $n } tables of { $size } together
}, { $done ->
    [build] ready in
    [verify] sound, in
    [clean] removed from
   *[list] in
} { $folder }

## The command line: the labels of a cube's rows, of nine letters at most

cli-row-label = label
cli-row-read-as = read as
cli-row-perhaps = perhaps
cli-row-word = word
cli-row-effect = effect
cli-row-words = words
cli-row-so-far = so far
cli-row-length = length
cli-row-in-all = in all
cli-row-group = group
cli-row-order = order
cli-row-contains = contains
cli-row-moves = moves
cli-row-lengths = lengths
cli-row-cycles = cycles
cli-row-by-name = by name
cli-row-inverse = inverse
cli-row-stickers = stickers
cli-row-reid = reid
cli-row-link = link
cli-row-flaw = flaw
cli-row-solution = solution
cli-row-cost = cost
cli-row-device = device

## The command line: a cube's answers

cli-stage-done = already done
cli-operation = operation { $operation } as { $variant }
cli-operation-set-up = operation { $operation } as { $variant }, with the set-up { $setup }
cli-best-so-far = Best so far: { $best }
cli-no-moves = no moves
cli-none = none
cli-fewest = { $length }, the fewest possible
cli-words = { $n } { $n ->
    [one] word
   *[other] words
}
cli-claim-holds = ok
cli-word-of = word { $number } of { $count }
cli-fingers = { $seconds } s
cli-cost = cost { $cost }
cli-on-side = on { $side }
cli-with-pair = with the pair { $slot }
cli-yes = yes
cli-no = no
cli-column-stage = stage
cli-column-cases = cases
cli-column-worst = worst
cli-column-mean = mean
cli-column-goal = goal
cli-method-proven = Every case was solved: { $bound }.
cli-method-bound = no cube takes more than { $n } face turns
cli-method-table = name turns  moves, Russian moves and effect
cli-picture-of-batch = A picture shows one cube, not a batch.
cli-picture-of-batch-help = Give the position as an argument, or add --whole.
cli-no-position = There is no position in the input.
cli-no-position-help = The solved cube is an empty argument: "".
cli-several-positions = A position is one argument, and here are { $count }.
cli-several-positions-help = Put it in double quotes, or the shell eats its primes: "R U R' U'".

## The Python package

python-no-such-move = The algorithm has no such move.
python-threads = The threads must be from 1 to 1024.
python-argument = The argument { $name } does not fit: { $error }.
python-modulus = This power takes no modulus.
python-tour-too-large = Python holds 250 million squares at most.
python-tour-too-large-help = knight.at looks into a tour of any size, and the command line streams one.
# A $kind is the name of an argument, such as position.
python-wrong-type = The { $kind } cannot be of the type { $type }.
python-holds-no = This { $type } holds no { $kind }.
python-only-for-text = { $name } is for text, not for the type { $type }.
python-no-list = Give a list of problems, or a file as a pathlib.Path.
python-column = A column is one of a file: give a pathlib.Path.
python-no-picture = There is nothing to draw. { $reason }
python-empty-part = A part must have at least one position.
python-cluster-failed = The cluster failed: { $type }: { $error }
python-other-positions = { $folder } holds a job with other positions. Use a new folder.
python-other-options = { $folder } holds a job with other options, { $options }. Use a new folder.
python-worker-memory = A worker with a limit of { $limit } MiB has room for { $room } MiB of tables, not { $memory }. Ask for less memory, or raise the workers' --memory-limit.
python-no-job = { $path } does not describe a job.
python-later-job = { $path } has format { $found }, which needs a later gambol.
python-parts-alone = { $folder } holds parts but no { $manifest }. Use a new folder.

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
cube-bad-metric-help = Write htm for face turns, qtm for quarter turns, or stm for slice turns. For a robot that turns opposite faces at once, write axial or axial-qtm.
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
cube-wrong-method = Only { $needs ->
    [fast] the fast method
    [either] the fast or the optimal method
   *[optimal] the optimal method
} { $option ->
    [moves] takes a list of moves
    [metric] takes a metric
    [costs] takes costs
    [best] lists the best solutions
    [ignore] can ignore pieces
    [position] can ignore stickers
    [all] lists all shortest solutions
    [extra] lists longer solutions
    [sort] sorts its solutions
    [auf] takes free turns of U
    [device] searches on a GPU
   *[goal] takes a goal
}.
cube-wrong-method-help = { $needs ->
    [both] Costs, rotations and the axial metrics need the fast method. Leave out either them or that.
    [either] Choose one of those, or leave that out.
   *[one] Choose that method, or leave that out.
}
cube-best-count = The number of best words must be from 1 to { $most }.
cube-too-many-words = The list has more than { $most } words, which is the most that are held at once. Ask for the best few, or for shorter ones.
cube-before-list = before the list was complete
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

## Goals: names, lists of pieces, and stickers with question marks

cube-words-centres = centres, centers
cube-no-goal = There is no goal { $name }.
cube-no-goal-help = Choose { $names }.
cube-only-ignored = This list takes pieces, and { $name } is none.
cube-alike-alone = { $piece } has no other piece of its kind in its group.
cube-alike-twice = { $piece } is in two groups.
cube-alike-help = Put spaces between the pieces of a group, and commas between groups: UF UB, UR UL.
cube-pattern-count = A cube has 54 stickers, and with its question marks this has { $n }.
cube-pattern-centres = Two centres are { $symbol }.
cube-pattern-colour = No centre is { $symbol }, so nothing tells where that colour belongs.
cube-pattern-colour-help = Give its centre, or write all stickers in the letters URFDLB or WRGYOB.
cube-pattern-no-piece = No piece has the stickers that are given at { $place }.
cube-pattern-too-many = The pieces that fit the stickers at { $places } are too few, or are shown elsewhere.
cube-pattern-unsure = The colour { $symbol } at { $places } could be that of { $options }.
cube-pattern-unsure-help = Give a second sticker of a piece, or that colour on all of these pieces.
cube-goal-unknown = The goal depends on stickers of the position that are question marks.
cube-goal-unknown-help = Give those stickers, or a goal without their pieces.

## Meeting in the middle

cube-the-search = The search

## Sets of cases, and scrambles for training

cube-set-unknown = There is no set { $name }.
cube-set-help = The sets are { $all }.
cube-set-and-moves = A scramble is drawn from a set or from the group of some moves, not from both.
cube-scramble-words = The words for a group's scrambles

## Sheets

sheet-one-source = A sheet is of a set, or of a list of cases, and not of both.
sheet-no-cases = There are no cases to put on a sheet.
sheet-too-many-cases = A sheet has at most { $most } cases.
sheet-too-many-words = The list is cut short: this sheet has room for { $most } words of this case. Ask for only the best.
sheet-progress = Cases finished: { $done } of { $all }
sheet-before-case = before this case was finished
sheet-before-all = before every case was finished; { $done } of { $all } are
sheet-no-word = No word of { $moves } solves this case.
sheet-title = { $set } algorithms
sheet-title-own = Algorithms
sheet-cases = { $n ->
    [one] { $n } case
   *[other] { $n } cases
}
sheet-goal = goal: { $goal }
sheet-metric = { $metric ->
    [qtm] lengths in quarter turns
    [stm] lengths in slice turns
   *[htm] lengths in face turns
}
sheet-extra = up to { $n } longer than the shortest
sheet-sort = { $sort ->
    [fingers] quickest for the hands first
   *[length] shortest first
}
sheet-partial = Partial sheet: { $done } of { $all } cases.
sheet-unfinished = Not finished: { $names }.
sheet-setup = Setup
sheet-solved = no moves
sheet-seconds = { $whole }.{ $hundredths } s
sheet-side = on { $side }
sheet-slot = with the pair { $slot }
sheet-legend = Hold the cube with yellow on top and green in front. Grey stickers do not matter, and an arrow leads to where a piece belongs. A turn in brackets only lines up the top, and is not counted. Beside each word are its length and the time that a model of the hands takes over it. The setup makes the case from a solved cube.
cli-sheet-summary = { $cases }, { $solved } with words: { $path }
cli-sheet-rescued = The sheet was not written, so its cases are printed instead.

## Robots: their moves and costs

cube-axial-turns = { $n } axial { $n ->
    [one] turn
   *[other] turns
}
cube-axial-quarter-turns = { $n } axial quarter { $n ->
    [one] turn
   *[other] turns
}
cube-axial-only-fast = Only the fast method of solving counts in { $metric }.
cube-axial-only-fast-help = Write htm, qtm or stm here.
cube-robot-moves-help = List the turns and rotations that the machine makes, such as "U R F D L" or "D x y".
cube-robot-stm = The fast method does not count slice turns.
cube-robot-stm-help = Write htm, qtm, axial or axial-qtm, or take the optimal method.
cube-robot-too-few = The moves { $moves } cannot solve every cube: they solve at most { $n } of the { $all }.
cube-robot-tied = The fast method cannot plan for the moves { $moves }: they do not make a quarter turn of any five faces at will.
cube-robot-too-few-help = A machine needs quarter turns of five faces, by its own motors or after rotations, as with "U R F D L", "D F y" or "D x y". The optimal method takes any turns.
cube-robot-best = The fast method gives from 1 to { $most } solutions.
cube-robot-too-long = No solution within { $most } was found that this machine can carry out. This one is longer.
cube-robot-before-found = before a solution within { $most } was found
cube-robot-wanted = a solution of at most { $most }
cube-costs-help = Write whole numbers by move, as in "D=900 D2=1400 x=1200 y=700", and x'=never for a move that the machine cannot make.
cube-no-costs = The list of costs is empty.
cube-cost-missing = { $name } has no cost after it.
cube-bad-cost = { $text } is no cost: a cost is a whole number from 0 to { $most }.
cube-cost-twice = { $name } has two different costs.
cube-costs-lack = The costs have no number for { $moves }.
cube-costs-lack-help = Give a cost to every move that the machine makes, or list only its own moves.

## A camera's colours

cube-form-rgb = a camera's colours
cube-rgb-stray = { $text } is not a colour.
cube-rgb-help = A scan is 54 colours, each as #rrggbb or as three numbers from 0 to 255.
cube-rgb-range = { $text } is not from 0 to 255.
cube-rgb-range-help = Scale all the numbers of the scan by one factor, so that the greatest is at most 255.
cube-rgb-count = A scan has 54 colours, and here are { $count }.
cube-rgb-count-help = If one scan takes several lines, give them all together.
cube-rgb-numbers = A scan has 162 numbers, three for each sticker, and here are { $count }.
cube-rgb-triple = A colour has three numbers, and this one has { $count }.
cube-rgb-mixed = This scan has both colours such as #rrggbb and bare numbers.
cube-rgb-keys = The keys of a scan are the numbers from 1 to 54, or the letters of the six faces, each once.
cube-scan-repeated = The { $first } and { $second } faces look the same, as if one face was scanned twice.
cube-scan-repeated-help = Scan each of the six faces once.
cube-scan-alike = The colours of the { $first } and { $second } centres cannot be told apart in these samples.
cube-scan-unclear = These samples do not fall into a cube's six colours.
cube-scan-unclear-help = Scan it again in even light without glare, and see that each sample lies on its sticker.
cube-scan-turned = These colours make a cube only if one face is turned.
cube-scan-misfit = These colours make no cube: they do not add up to its twenty pieces.
cube-scan-misfit-help = Check the order of the faces, and which way up each was scanned.
cube-repair-mirrored = Most likely, each face is mirrored, as a camera's preview often is. If not, two opposite faces have changed places.
cube-read-rgb = The colours were read face by face, in the order URFDLB.
cube-scan-doubtful =
    Another cube fits these colours nearly as well: check { $count ->
        [1] sticker
       *[other] stickers
    } { $stickers }.
cube-scan-unlike =
    { $count ->
        [1] Sticker { $stickers } does not look like the colour that the other stickers leave for it.
       *[other] Stickers { $stickers } do not look like the colours that the other stickers leave for them.
    }
cli-row-doubtful = doubtful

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

## A count at work

counting-forecast = Sizing up the count
counting-progress = Counting tours
counting-time-left = { $what }: about { $n } { $unit ->
    [second] s
    [minute] min
   *[hour] h
} left
counting-needs-memory = The count needs at least { $needed } of memory, and only { $limit } is allowed.
counting-part = Even a part of the count

## A count's answer

counting-stopped = before the count was finished
counting-noun = a count
counting-too-wide = The { $size } board is too wide for its tours to be counted.
counting-too-wide-help = The shorter side may be { $most } at most, or more on a map with many holes. Up to 7 it takes seconds or minutes; { $most } can take gigabytes.
counting-memory-help = Allow more memory, or count a shorter or narrower board.
counting-tours = { $n } { $closed ->
    [true] closed{" "}
   *[false] {""}
}{ $form ->
    [single] tour
   *[several] tours
}
counting-both-ways = { $n } directed { $closed ->
    [true] closed tours
   *[false] tours
}; { $undirected } if a tour and its reverse are one

## Lists of tours

listing-noun = a list
listing-bad-limit = The limit must be 1 or more.
listing-too-long = One reply holds { $most } tours of this board at most.
listing-too-long-help = Set a limit, or take the tours one after another from the command line or Python.
listing-stopped = after { $n } { $n ->
    [one] tour
   *[other] tours
}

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

## Requests and replies

studio-request-cut = The request's body did not arrive whole.
studio-request-too-large = A request may have { $most } at most.
studio-request-unfit = The request does not fit: { $why }.
studio-request-unfit-help = Send a JSON object whose fields are the command's flags.
studio-request-no-object = it is not a JSON object
studio-result-too-large = The result is larger than { $most }.
studio-result-unwritten = Cannot write the result: { $error }.
studio-too-large-help = The command line takes larger problems.

## The server

studio-no-route = There is nothing at this address.
studio-no-route-help = The page is at /, and a command at its name, such as /api/v1/cube/solve.
studio-wrong-method = Commands take POST, and the page's files GET.
studio-foreign-host = The studio answers only at 127.0.0.1 and localhost.
studio-foreign-origin = The studio answers only its own page.
studio-busy = { $n } jobs are running already.
studio-busy-help = Wait for one to end, or cancel one.
studio-crashed = The command crashed.
studio-cannot-listen = Cannot listen on port { $port }: { $error }.
studio-cannot-listen-help = Give another port, or 0 for any free one.
studio-cannot-serve = Cannot serve: { $error }.

## The studio: its frame and its links

page-language = Language
page-puzzles = Puzzles
page-tab-cube = Cube
page-tab-knight = Knight
page-tab-roll = Die
page-tab-maze = Maze
page-title-cube = Rubik’s cube
page-title-knight = The knight’s tour
page-title-roll = The rolling die
page-title-maze = Dice mazes
page-undo = Undo
page-redo = Redo
page-menu = Menu
page-copy-link = Copy link
page-copied = Copied
page-no-clipboard = The browser keeps the clipboard from this page. Copy the link from the address bar.
page-light-theme = Light theme
page-dark-theme = Dark theme
page-dismiss = Dismiss
page-link-unread = Part of this link could not be read and was left out: { $parts }.
page-link-newer = This link is of version { $version }, from a newer gambol. This one reads version { $known }.
page-link-foreign = This is not a link to one of the studio’s puzzles.

## The studio: controls that every puzzle has

page-controls = Controls
page-fold = More room for the controls
page-unfold = More room for the puzzle
page-working = Working
page-progress = Progress
page-cancel = Cancel
page-try-again = Try again
page-whole-number = Give a whole number from { $least } to { $most }.
page-any-square = any
page-off-board = That square is off the board, which runs from a1 to { $last }.
page-no-webgl = The 3D view needs WebGL, which this browser lacks or has turned off.
page-playback = Playback
page-place = Place
page-to-start = To the start
page-step-back = Step back
page-play = Play
page-pause = Pause
page-step-forward = Step forward
page-to-end = To the end
page-speed = Speed
page-per-second = { $speed } / s
page-export = Export
page-export-as = { $what } as { $kind }
page-export-view = This view
page-export-no-png = The browser could not make a PNG of this picture. Save it as SVG.
page-keys = Keys
page-key-play = play or pause
page-key-step = one step back, one forward
page-key-undo = undo, redo

## When the library gives no answer at all

page-engine-unreachable = The studio's server does not answer.
page-engine-unreachable-help = Start gambol studio again.
page-engine-unloaded = The solver could not be loaded.
page-engine-unloaded-help = Check the connection, and reload the page. The browser must allow WebAssembly.
page-engine-crashed = The solver crashed.
page-engine-crashed-help = Try again. If it crashes again, that is a bug in gambol: please report it, with the link.
page-engine-exhausted = The browser has no more memory for this work.
page-engine-exhausted-help = Close other tabs, or try a smaller problem. Installed on a computer, gambol can use more memory.
page-engine-interrupted = The work was interrupted before it had an answer.
page-engine-interrupted-help = You can start it again.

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
page-cube-finder = Find algorithms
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
page-cube-found-nothing-to-do = This takes no moves at all.

## The studio's camera

page-scan = Scan my cube
page-scan-card = Camera and photos
page-scan-view = The picture, and the grid for the face
page-scan-take = Take this face
page-scan-use = Use this photo
page-scan-photos = Load photos
page-scan-camera = Use the camera
page-scan-other-camera = Other camera
page-scan-rotate = Turn the photo
page-scan-close = Cancel
page-scan-face =
    Scan the { $face ->
        [U] top
        [D] bottom
        [F] front
        [B] back
        [R] right
       *[L] left
    } face
page-scan-hold = Show the camera the { $front } centre, with the { $top } one on top.
page-scan-hold-photo = This photo should show the { $front } centre, with the { $top } one on top.
page-scan-corner = Corner { $number } of the grid
page-scan-status = Scanning
page-scan-lens-waiting = Waiting for the camera. Allow it if the browser asks.
page-scan-fill = Fill the grid with the face, away from glare.
page-scan-fit = Drag the grid’s corners to the corners of the face.
page-scan-no-photo = Load a photo of this face.
page-scan-lens-refused = The camera is not allowed. Allow it in the browser’s settings for this page, or load photos.
page-scan-lens-missing = No camera was found. Load photos instead.
page-scan-lens-busy = The camera does not answer, and another program may be using it. Try again, or load photos.
page-scan-lens-insecure = A browser gives its camera only to a page on https or localhost. Load photos instead.
page-scan-bad-photo = “{ $name }” is not a picture that this browser can read.
page-scan-many-photos = A cube has six faces, and here are { $count } photos.
page-scan-no-cube = These colours make no cube. Choose a face to scan it again.
page-scan-note = Choose a face to scan it again. Six photos are taken in the order of their names: green, red, blue, orange, white, yellow. If your cube has other colours, go by where its faces lie: front, right, back, left, top, bottom.
page-scan-private = The pictures stay on this device, and are not kept.
page-scan-by-hand = Mend it by hand
page-scan-doubtful = { $sticker }, doubtful
page-scan-check =
    Check { $count ->
        [one] the sticker
       *[other] the { $count } stickers
    } marked “?” against your cube.

## The studio: the finder's goals and lists

page-cube-seeks = What the words do
page-cube-seeks-effect = Make an effect
page-cube-seeks-solution = Solve this cube
page-cube-goal = Goal
page-cube-goal-whole = The whole cube
page-cube-goal-cross = Cross
page-cube-goal-xcross = X-cross: the cross and a pair
page-cube-goal-f2l = F2L: the first two layers
page-cube-goal-oll = OLL: the last layer oriented
page-cube-goal-coll = COLL: corners solved, edges oriented
page-cube-goal-eo = EO: edges oriented
page-cube-goal-eoline = EOLine
page-cube-goal-eocross = EOCross
page-cube-goal-2x2x2 = Block 2×2×2
page-cube-goal-2x2x3 = Block 2×2×3
page-cube-goal-first-block = Roux's first block
page-cube-goal-cmll = CMLL: both blocks and the corners
page-cube-goal-dr = DR: domino reduction
page-cube-goal-htr = HTR: half-turn reduction
page-cube-goal-painted = Painted
page-cube-mask = Pieces that count
page-cube-mask-face = Face to paint
page-cube-mask-piece = { $piece } on { $face }: { $need ->
    [kept] solved
    [oriented] only oriented
   *[free] free
}
page-cube-mask-note = Grey stickers do not matter. Press a piece to make it free, then only oriented, then solved again.
page-cube-find-extra = Longer by up to
page-cube-find-best = Only the best
page-cube-example-extra = 0
page-cube-example-best = all
page-cube-sort = Order
page-cube-sort-length = By length
page-cube-sort-fingers = For the fingers
page-cube-auf = Free turns of U
page-cube-neutral = Any side and colour
page-cube-found-so-far = Words so far: { $count }.
page-cube-found-list =
    { $count ->
        [one] { $count } word.
       *[other] { $count } words.
    }
page-cube-word-detail = length { $turns }, about { NUMBER($seconds, minimumFractionDigits: 2) } s
page-cube-word-side = on { $side }
page-cube-partial-solution = This word is for a step, and leaves the rest of the cube unsolved.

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

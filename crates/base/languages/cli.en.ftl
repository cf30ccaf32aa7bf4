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
cli-word-of = { $length }, word { $number } of { $count }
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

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

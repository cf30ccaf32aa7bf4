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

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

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

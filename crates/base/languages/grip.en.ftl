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

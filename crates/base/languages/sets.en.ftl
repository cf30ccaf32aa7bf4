## Sets of cases, and scrambles for training

cube-set-unknown = There is no set { $name }.
cube-set-help = The sets are { $all }.
cube-set-and-moves = A scramble is drawn from a set or from the group of some moves, not from both.
cube-scramble-words = The words for a group's scrambles

## Sheets

sheet-one-source = A sheet is of a set, or of a list of cases, and not of both.
sheet-no-cases = There are no cases to put on a sheet.
sheet-too-many-cases = A sheet has at most { $most } cases.
sheet-too-many-words = The list is cut short: each case of this sheet has room for { $most } words. Ask for only the best.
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

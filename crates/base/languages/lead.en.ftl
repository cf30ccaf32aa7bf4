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

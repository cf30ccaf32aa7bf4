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

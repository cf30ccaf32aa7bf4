## Goals: names, lists of pieces, and stickers with question marks

cube-words-centres = центры, центр
cube-no-goal = Цели { $name } нет.
cube-no-goal-help = Выберите { $names }.
cube-only-ignored = В этом списке перечисляют элементы, а { $name } — не элемент.
cube-alike-alone = В группе с { $piece } нет другого элемента того же вида.
cube-alike-twice = { $piece } стоит в двух группах.
cube-alike-help = Элементы группы разделяйте пробелами, а группы — запятыми: UF UB, UR UL.
cube-pattern-count = У кубика 54 наклейки, а здесь их вместе со знаками вопроса { $n }.
cube-pattern-centres = Цвет { $symbol } стоит на двух центрах.
cube-pattern-colour = Центра цвета { $symbol } нет, поэтому не понять, какой грани он принадлежит.
cube-pattern-colour-help = Укажите этот центр или пишите все наклейки буквами URFDLB либо WRGYOB.
cube-pattern-no-piece = Элемента с такими наклейками, как на месте { $place }, не бывает.
cube-pattern-too-many = Элементов с такими наклейками, как на { $places }, не хватает или они уже показаны на других местах.
cube-pattern-unsure = Цвет { $symbol } на { $places } может принадлежать { $options }.
cube-pattern-unsure-help = Укажите вторую наклейку элемента или этот цвет на всех таких элементах.
cube-goal-unknown = Цель зависит от наклеек, вместо которых в позиции стоят знаки вопроса.
cube-goal-unknown-help = Укажите эти наклейки или цель, в которой их элементы не важны.

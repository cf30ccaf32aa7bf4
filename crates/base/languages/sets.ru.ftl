## Sets of cases, and scrambles for training

cube-set-unknown = Набора { $name } нет.
cube-set-help = Есть наборы { $all }.
cube-set-and-moves = Скрамбл выбирают либо из набора, либо из группы заданных ходов, но не из обоих сразу.
cube-scramble-words = Слова для скрамблов из группы

## Sheets

sheet-one-source = Таблицу составляют либо по набору, либо по списку случаев, но не по обоим сразу.
sheet-no-cases = Нет ни одного случая для таблицы.
sheet-too-many-cases = Случаев в таблице может быть не больше { $most }.
sheet-too-many-words = Список оборван: слов на каждый случай этой таблицы помещается не больше { $most }. Запросите только лучшие.
sheet-progress = Готово случаев: { $done } из { $all }
sheet-before-case = до того, как этот случай был разобран
sheet-before-all = до того, как были разобраны все случаи; готово { $done } из { $all }
sheet-no-word = Ни одно слово из { $moves } не решает этот случай.
sheet-title = Алгоритмы { $set }
sheet-title-own = Алгоритмы
sheet-cases = { $n ->
    [one] { $n } случай
    [few] { $n } случая
   *[many] { $n } случаев
}
sheet-goal = цель: { $goal }
sheet-metric = { $metric ->
    [qtm] длина в четвертях оборота
    [stm] длина в поворотах слоёв
   *[htm] длина в поворотах граней
}
sheet-extra = длиннее кратчайших не больше чем на { $n }
sheet-sort = { $sort ->
    [fingers] сначала самые быстрые для рук
   *[length] сначала самые короткие
}
sheet-partial = Неполная таблица: готово случаев { $done } из { $all }.
sheet-unfinished = Не готовы: { $names }.
sheet-setup = Скрамбл
sheet-solved = без ходов
sheet-seconds = { $whole },{ $hundredths } с
sheet-side = на грани { $side }
sheet-slot = с парой { $slot }
sheet-legend = Держите кубик жёлтой гранью вверх и зелёной к себе. Серые наклейки не важны, а стрелка ведёт туда, где элемент должен стоять. Поворот в скобках только подгоняет верхний слой и не считается. Рядом со словом — его длина и время, которое тратит на него модель рук. Скрамбл получает случай из собранного кубика.
cli-sheet-summary = { $cases }, со словами — { $solved }: { $path }
cli-sheet-rescued = Таблица не записана, поэтому её случаи напечатаны здесь.

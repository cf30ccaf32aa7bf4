## Choosing the way to a tour

knight-two-ways = { $one } и { $other } нельзя задать вместе.
knight-bad-count = За один запрос можно получить от 1 до { $most } обходов этой доски.
knight-bad-ties = { $ties } — не правило выбора среди равных ходов.
knight-bad-ties-help = Укажите roth, pohl, chance или все восемь кодов ходов в любом порядке, например 01234567.
knight-several-saved = Обходов в { $file }: { $count }.
knight-tours-so-far = Обходов готово: { $count }
knight-animating = Рисуется анимация

## Symmetry

knight-turn = { $quarter ->
    [true] поворот на четверть оборота
   *[false] поворот на пол-оборота
}
knight-no-oblong = Обхода нет: { $turn } меняет саму доску { $size }, ведь она не квадратная.
knight-no-unmatched = Обхода нет: { $turn } меняет саму доску, ведь клетка { $square } попадает на дыру { $hole }.
knight-no-centre = Обхода нет: { $turn } оставляет на месте центр, { $centre }, а значит, должен оставить и клетку на полпути от него.
knight-no-turn-colours = Обхода нет: { $turn } меняет цвет клетки, а коня он сдвигал бы по обходу на чётное число ходов ({ $leaps }), отчего цвет не меняется.
knight-no-symmetric = Обхода нет: полный перебор не нашёл ни одного, который { $turn } оставлял бы прежним.
knight-is-symmetric = Его не меняет { $turn }.
knight-is-mirrored = Он совпадает со своим зеркальным отражением.
knight-row-sum = Сумма в каждой строке равна { $sum }.
knight-column-sum = Сумма в каждом столбце равна { $sum }.

## Clues

knight-clue = { $step } на { $square }
knight-no-one-square = Обхода нет: клетка { $square } не может быть сразу шагом { $one } и шагом { $other }.
knight-no-one-step = Обхода нет: шаг { $step } не может стоять сразу на { $one } и на { $other }.
knight-no-clue-colour = Обхода нет: подсказка { $clue } не того цвета. Каждый ход меняет цвет, поэтому нечётные шаги стоят на цвете, которого на клетку больше, а чётные — на другом.
knight-no-clue-colours = Обхода нет: подсказки { $one } и { $other } противоречат друг другу. Каждый ход меняет цвет, поэтому эти клетки должны быть { $alike ->
        [true] разного цвета
       *[false] одного цвета
    }.
knight-no-clues-far = Обхода нет: между подсказками { $one } и { $other } коню нужно ходов: { $needs }, а есть только { $has }.
knight-no-clues-together = Обхода нет: { $several ->
        [true] эти подсказки несовместимы
       *[false] эта подсказка невыполнима
    }: { $clues }.
knight-before-unique = после того, как нашёлся один обход, и до того, как второй был найден или исключён
knight-unique = { $unique ->
    [true] Это единственный обход с такими подсказками.
   *[false] Подсказкам отвечают и другие обходы.
}
knight-no-clues = В тексте нет подсказок.
knight-clues-help = Запишите таблицу шагов, считая с 1, где точка — пустая клетка, а # — дыра; или клетки с их шагами, например a1=1 e4=12.
knight-bad-clue = { $clue } — не клетка с номером шага.
knight-clues-no-board = По списку подсказок не видно, какая у него доска.
knight-clues-unclear-size = Таблица подсказок занимает { $size }, но её пустые строки и столбцы могут не относиться к доске.
knight-clues-unclear-size-help = Укажите доску или поставьте точку в каждой свободной клетке.
knight-clues-too-large = На доске с подсказками может быть не больше { $most } клеток.
knight-clues-other-hole = В подсказках на месте { $square } дыра, а на карте её нет.
knight-read-clues = Подсказки прочитаны как доска { $size }, считая от левого верхнего угла, а пустые ячейки — как свободные клетки.
knight-read-crosses = Каждый знак x прочитан как дыра.

## Puzzles

knight-limit-puzzle = головоломка
knight-choosing-clues = Выбор подсказок
knight-before-puzzle = до того, как головоломка была готова
knight-sheet-title = Обход коня
knight-sheet-fill = Впишите числа от 1 до { $last }, по одному в каждую клетку.
knight-sheet-leap = От каждого числа к следующему ведёт ход коня.
knight-puzzle-saved = Головоломка с { $clues ->
        [one] { $clues } подсказкой
        [few] { $clues } подсказками
       *[many] { $clues } подсказками
    } (--seed { $seed }) записана в { $file }.
knight-puzzle-seed = Эту же головоломку даёт --seed { $seed }.
knight-one-file = Головоломке и её решению нужны разные файлы.

## Surveys

knight-limit-survey = проверка правила
knight-surveying = Проверка всех начальных клеток доски { $size }
knight-before-survey = до того, как были проверены все начальные клетки доски { $size }
knight-bad-sides = { $sides } — не диапазон сторон.
knight-bad-sides-help = Укажите наименьшую сторону, а затем наибольшую, например 5..76.
knight-survey-total = Правило Варнсдорфа заводит в тупик с { $stuck } из { $starts } { $starts ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }, с которых есть обход.
knight-plot-share = Доля начальных клеток, ведущих в тупик
knight-plot-side = Сторона доски
knight-column-side = сторона
knight-column-starts = клеток
knight-column-stuck = тупиков
knight-column-share = доля

## Boards, squares and beginnings

knight-no-board = Доска не задана.
knight-no-board-help = Укажите её размер, например 8x8, или карту.
knight-board-and-map = Размер доски — { $board }, а карты — { $map }.
knight-board-and-map-help = Оставьте что-нибудь одно.
knight-only-holes = На карте одни дыры.
knight-in-hole = На месте { $square } дыра.
knight-in-hole-help = Это ячейка { $column } в строке { $row } карты; a1 находится слева внизу.
knight-path-other-start = Путь начинается с { $square }, а начальная клетка — { $start }.
knight-path-other-start-help = Не указывайте начальную клетку: её задаёт путь.
knight-path-no-leap = С { $last } на { $square } конь не ходит.
knight-path-no-leap-help = Конь ходит на две клетки в одну сторону и на одну вбок.
knight-path-repeats = Путь уже прошёл через { $square } на шаге { $step }.
knight-lonely-number = Одно число { $number } не задаёт клетку.

## Limits

knight-too-many-squares = Клеток на доске { $area }, а { $what } допускает не больше { $most }.
knight-too-many-cells = Размер доски — { $size }, а { $what } допускает не больше { $most } клеток.
knight-limit-search = поиск
knight-limit-whole-tour = обход целиком
knight-limit-whole-tour-help = Любой шаг и любую клетку более длинного обхода даёт команда «knight at».
knight-limit-rule-help = Не указывайте метод.
knight-rule = правило Варнсдорфа
knight-room-rule = Правило Варнсдорфа
knight-room-search = Поиск
knight-room-complete-search = Полный перебор
knight-room-check = Проверка
knight-room-grid = Таблица

## Work in progress

knight-searching = Поиск обхода
knight-following = Конь идёт по правилу
knight-checking = Проверка обхода
knight-writing = Запись обхода: { $mebibytes } МиБ
knight-before-tour = до того, как обход был найден или исключён
knight-before-read = до того, как обход был прочитан
knight-after-squares = (пройдено клеток: { $visited } из { $squares })

## Warnsdorff's rule

knight-rule-stuck = Правило Варнсдорфа завело коня в тупик на { $end } { $after }.
knight-rule-other-end = По правилу Варнсдорфа конь обходит все клетки, но заканчивает на { $end }, а не на { $wanted }.
knight-rule-not-closed = По правилу Варнсдорфа конь обходит все клетки, но заканчивает на { $end }, откуда нет хода на { $start }.

## Why there is no tour. Each reason begins with the same words.

knight-no-one-across = Обхода нет: на доске шириной в одну клетку коню некуда ходить.
knight-no-two-across = Обхода нет: на доске шириной в две клетки каждый ход сдвигает коня на две клетки вдоль неё, и на клетку рядом с начальной он не попадёт.
knight-no-lone-centre = Обхода нет: на b2, в центр доски 3x3, не ведёт ни один ход.
knight-no-too-small = Обхода нет: { $size } — одна из четырёх досок со сторонами от 3, которые нельзя обойти (3x3, 3x5, 3x6 и 4x4).
knight-no-side-of-four = Обхода нет: замкнутый обход доски со стороной 4 чередовал бы крайние и средние линии и прошёл бы крайние клетки только одного цвета.
knight-no-too-short = Обхода нет: на доске { $size } он не замыкается, ведь при стороне 3 другая должна быть чётной и не меньше 10.
knight-no-too-few = Обхода нет: для замкнутого нужны хотя бы 4 клетки.
knight-no-inner-line = Обхода нет: на доске со стороной 4 он начинается и кончается на крайних { $files ->
        [true] вертикалях, a и d
       *[false] горизонталях, 1 и 4
    }, ведь любой ход с них ведёт на среднюю; а клетка { $end } не на них.
knight-no-barred-end = Обхода нет: на доске { $size } он не может ни начаться, ни закончиться на { $end }, { $centre ->
        [true] в центре
       *[false] на третьей или шестой клетке средней линии
    }.
knight-no-same-ends = Обхода нет: конь бывает на { $end } один раз и не может там и начать, и закончить. Замкнутый обход кончается в одном ходе от начала.
knight-no-early-end = Обхода нет: он должен закончиться на { $end }, а путь проходит эту клетку на шаге { $step }.
knight-no-ends-apart = Обхода нет: замкнутый кончается в одном ходе от начала, а с { $end } на { $start } конь не ходит.
knight-no-colours = Обхода нет: каждый ход меняет цвет. Тёмных клеток на доске { $dark }, светлых { $light }, { $so }.
knight-colours-closed = а замкнутому обходу их нужно поровну
knight-colours-open = а для обхода разница должна быть не больше 1
knight-colours-alike = поэтому концы обхода разного цвета; но { $start } и { $end } обе { $dark ->
        [true] тёмные
       *[false] светлые
    }
knight-colours-rare = { $dark ->
    [true] поэтому обход начинается и кончается на светлых; но { $end } тёмная
   *[false] поэтому обход начинается и кончается на тёмных; но { $end } светлая
}
knight-no-way-back = Обхода нет: не осталось клетки, с которой можно вернуться на { $start }.
knight-no-stuck = Обхода нет: с { $at } коню некуда ходить, а без него остались { $lost }.
knight-no-cut-off = Обхода нет: с { $from } никакими ходами не попасть на { $lost }.
knight-no-dead-ends = Обхода нет: { $squares } — { $several ->
        [true] тупики
       *[false] тупик
    }, куда можно войти, но откуда нельзя выйти, а { $but }.
knight-dead-loop = замкнутый обход покидает каждую клетку
knight-dead-end-is = обход должен закончиться на { $end }
knight-dead-one-free = свободен только один конец обхода
knight-dead-two-ends = концов у обхода только два
knight-dead-far = хода с этой клетки на начальную, { $start }, нет
knight-dead-colour = для конца обхода эта клетка не того цвета
knight-no-between-ends = Обхода нет: клетка { $at } отрезана, ведь ходы с неё ведут только на { $start } и { $end }, в оба конца обхода.
knight-no-rivals = Обхода нет: у клеток { $one } и { $other } всего по два хода, и один из них — на { $end }, а { $start ->
        [true] с начальной клетки конь уходит
       *[false] на последнюю клетку конь приходит
    } только раз.
knight-no-crowded = Обхода нет: у клетки { $at } три вынужденных хода, а в обходе их два.
knight-no-crowded-end = Обхода нет: у клетки { $at } два вынужденных хода, а { $which ->
        [start] у начальной клетки
        [end] у последней клетки
       *[either] она должна быть концом обхода, где
    } ход только один.
knight-no-starved = Обхода нет: после вынужденных ходов через { $at } уже не пройти.
knight-no-starved-end = Обхода нет: после вынужденных ходов уже { $start ->
        [true] не уйти с начальной клетки
       *[false] не попасть на последнюю клетку
    }, { $at }.
knight-no-short-loop = Обхода нет: вынужденные ходы через { $at } смыкаются раньше, чем пройдены все клетки.
knight-no-outnumbered = Обхода нет: у нескольких клеток одного цвета, среди них { $at }, слишком мало соседей на всех, чтобы в каждую войти и из каждой выйти.
knight-no-apart = Обхода нет: ходы, которые ему доступны, делят доску на несвязанные части; в одной из них лежит { $at }.
knight-no-bottleneck = Обхода нет: коню пришлось бы дважды пройти через { $at }.
knight-no-place-for-ends = Обхода нет: после вынужденных ходов не остаётся места для его концов.
knight-no-exhausted = Обхода нет: полный перебор исключил все пути.
knight-no-exhausted-between = Обхода нет: полный перебор исключил все пути с { $start } на { $end }.
knight-more-squares = ещё { $n }

## Questions about one step

knight-at-question = Спросите либо о шаге, либо о клетке.
knight-at-question-help = Укажите шаг, например 100, чтобы узнать его клетку, или клетку, например e4, чтобы узнать её шаг.
knight-no-such-step = В обходе доски { $size } нет шага { $step }.
knight-bad-step = { $step } — не номер шага.
knight-step-help = Укажите целое число от 1 до { $most }.
knight-step-is-at = Шаг { $step } — на клетке { $square } ({ $column },{ $rank }).

## Reading a tour

knight-the-tour = обход
knight-not-utf8 = Обход записан не в кодировке UTF-8.
knight-grid-too-long = Таблица может занимать не больше { $mebibytes } МиБ.
knight-grid-too-large = В таблице может быть не больше { $most } ячеек.
knight-grid-too-large-help = Более длинный обход запишите клетками или кодами ходов: они читаются потоком.
knight-empty-tour = В тексте нет обхода.
knight-empty-tour-help = Дайте таблицу с номерами шагов, список клеток вроде a1 b3 или коды ходов от 0 до 7.
knight-ragged-grid = Ячеек в этой строке { $cells }, а в самой длинной — { $width }.
knight-ragged-grid-help = Во всех строках ячеек должно быть поровну; дыру обозначайте знаком #.
knight-empty-grid = В таблице нет ячеек.
knight-bad-cell = { $cell } — не номер шага.
knight-bad-cell-help = Пишите целые числа от 0 или 1 без разделителя тысяч, а дыру обозначайте знаком #.
knight-bad-code = { $code } — не код хода.
knight-bad-code-help = Коды бывают от 0 до 7. Если это не коды ходов, задайте формат grid или path.
knight-no-start = Для кодов ходов нужна начальная клетка, а на месте { $start } дыра.
knight-no-start-help = Укажите начальную клетку.
knight-needs-board = Обход слишком длинный, чтобы проверить его, не зная доски.
knight-needs-board-help = Укажите доску.
knight-read-long-file = Все буквы в { $name } прочитаны как название вертикали.
knight-read-pairs = { $rows ->
    [true] Каждая пара прочитана как строка и столбец; счёт идёт с { $from } от левого верхнего угла.
   *[false] Каждая пара прочитана как вертикаль и горизонталь; счёт идёт с { $from } от левого нижнего угла.
}
knight-read-from-zero = Шаг 1 в таблице записан как 0.
knight-read-blanks = Таблица прочитана как доска { $size }, а её пустые ячейки и прочерки — как дыры.
knight-read-odd-holes = В таблице есть дыры, а на заданной доске их нет.
knight-read-no-step = Ячейка с 0, -1 или точкой прочитана как клетка без шага; обозначьте дыру знаком # или задайте карту.
knight-read-codes = { $corner ->
    [true] Цифры прочитаны как коды ходов с клетки a1; если начальная клетка другая, укажите её.
   *[false] Цифры прочитаны как коды ходов.
}

## A wrong tour

knight-wrong-too-long = Шаг { $step } стоит на { $at }, но обход уже закончен.
knight-wrong-off-board = Шаг { $step } стоит на { $at }, за краем доски { $size }.
knight-wrong-off-every-board = Шаг { $step } не помещается ни на какой доске.
knight-wrong-leaps-off = Шаг { $step } уходит за край доски: это ход с кодом { $code } с клетки { $from }.
knight-wrong-in-hole = Шаг { $step } стоит на { $at }, а там дыра.
knight-wrong-start = Шаг { $step } стоит на { $at }, а обход должен начинаться с { $start }.
knight-wrong-no-leap = Шаг { $step } стоит на { $at }, а с { $end } конь туда не ходит.
knight-wrong-repeated = Шаг { $step } стоит на { $at }, где конь уже был.
knight-wrong-twice = Шаг { $step } стоит дважды: на { $one } и на { $other }.
knight-wrong-missing = Шага { $step } нет.
knight-wrong-unnumbered = Шага { $step } нет: ни на одной клетке не стоит этот номер.
knight-wrong-unvisited = Шага { $step } нет: путь кончается на { $end } и не заходит на { $free }; пройдено клеток доски { $size }: { $steps } из { $squares }.
knight-wrong-not-closed = Обход не замкнут: он кончается на { $end }, и ещё одним ходом на { $start } не вернуться.
knight-wrong-size = Размер таблицы — { $grid }, а доски — { $size }.

## Pictures

knight-picture-too-large = Размер доски — { $size }, а на картинке помещается не больше { $area } клеток при сторонах до { $side }.
knight-picture-too-large-help = Возьмите доску поменьше или запишите обход текстом.
knight-title-closed = Замкнутый обход доски { $size } с { $start }
knight-title-open = Обход доски { $size } от { $start } до { $end }
knight-title-walk = { $steps } { $steps ->
        [one] клетка
        [few] клетки
       *[many] клеток
    } доски { $size }, от { $start } до { $end }

## The command line

knight-summary = { $kind ->
        [closed] Замкнутый обход
        [open] Незамкнутый обход
       *[unfinished] Незаконченный обход
    } { $board }, от { $start } до { $end }
knight-whole-board = доски { $size }
knight-part-of-board = { $squares } { $squares ->
        [one] клетки
        [few] клеток
       *[many] клеток
    } доски { $size }
knight-too-large-to-draw = Он слишком велик, чтобы нарисовать его здесь. Целиком его дают --format и --output.
knight-moves-start = Ходы начинаются с { $start }.
knight-saved = { $what }, записан в { $file }.
knight-right = верно: { $tour }.
knight-moves-no-start = По кодам ходов не видно, где обход начинается, а не все эти обходы идут с a1. Задайте --start или --format path.

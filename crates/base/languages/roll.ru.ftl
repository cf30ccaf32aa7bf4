## Boards, squares and maps, for the knight and the die

board-off = Клетки { $square } нет на доске { $size }.
board-off-help = Её клетки идут от a1 до { $last }, то есть от 1,1 до { $width },{ $height }.
board-side-zero = Сторона доски не может быть равна 0.
board-side-too-long = Сторона доски — не больше { $most }.
board-bad = { $text } — не размер доски.
board-help = Укажите число столбцов, затем строк: 8x6, или 8 вместо 8x8.
square-bad = { $text } — не клетка.
square-from-one = Столбцы и строки нумеруются с 1.
square-help = Укажите букву и цифру, например e4, или номера столбца и строки, начиная с 1, например 5,4.
map-itself = Карта
map-empty = В карте нет ни одной строки.
map-too-large = Размер карты — { $width }x{ $height }, а клеток в ней может быть не больше { $most }.
map-no-title = Эта строка похожа на ряд клеток. Если это заголовок, удалите его или измените его длину.
map-mixed = В карте смешаны два способа записи: есть и { $drawn }, и { $number }.
map-mixed-help = Обозначайте клетку точкой, а дыру — знаком #, либо клетку — 1, а дыру — 0.
map-uneven = Из-за этих пробелов клетки стоят неровно.
map-uneven-help = Пробел — не клетка. Обозначьте дыру или стену знаком # либо уберите пробелы.
map-read-as = Карта прочитана как доска { $width }x{ $height }, где 1 — клетка, а 0 — дыра.
map-title = Строка { $text } принята за заголовок.
map-weight-too-large = Вес может быть не больше { $most }.
map-cell-empty = Эта клетка карты пуста.
map-cell-bad = { $text } не обозначает клетку карты.
map-squares-help = Обозначайте клетку точкой, а дыру — знаком #, либо пишите 1 и 0.
map-weights-help = Вес пишется целым числом, вес 1 — также точкой, а стена — знаком #.

## The die: a problem

roll-rolls = { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}
roll-problem-help = Укажите начальную и конечную клетки, затем переднюю, заднюю, верхнюю, правую, нижнюю и левую грани: e2 e3 0 8 1 2 1 1.
roll-bad-pay = Стоимость задаёт либо нижняя грань (bottom), либо верхняя (top).
roll-square-missing = Не указана { $which ->
    [start] начальная
   *[end] конечная
} клетка.
roll-on-wall = { $which ->
    [start] Начальная
   *[end] Конечная
} клетка, { $square }, занята стеной.
roll-on-wall-help = Карта пишется сверху вниз, поэтому a1 — первая клетка её последней строки.
roll-one-or-two = Неясно, одно число в { $text } или два.
roll-one-or-two-help = Пишите целые числа одними цифрами и разделяйте их одинаково.
roll-too-many-faces = У кости шесть граней, а после них написано что-то ещё.
roll-too-few-faces = У кости шесть граней, а здесь их { $count }.
roll-face-too-large = Число { $text } слишком велико.
roll-face-bad = { $text } не может стоять на грани.
roll-face-help = На грани стоит целое число от 0 до { $most }, записанное одними цифрами.
roll-board-and-map = Размер доски — { $size }, а карты — { $map }.
roll-board-and-map-help = Не указывайте доску: у карты свой размер.
roll-board-too-large = { $what } может иметь не больше { $most } клеток, а здесь { $size }.
roll-counted-board = Доска для подсчёта путей
roll-heat-map = Тепловая карта
roll-new-board = Доска новой задачи
roll-drawn-map = Карта на рисунке
roll-smaller-board = Возьмите доску поменьше.

## The die: its searches

roll-the-search = Поиск
roll-the-survey = Подсчёт путей или тепловая карта
roll-rolling = кость катится
roll-counting = идёт подсчёт путей
roll-longest-so-far = лучшее на сейчас — { roll-rolls }
roll-walled-off = Стены отделяют { $start } от { $end }.
roll-before-path = до того, как путь был найден
roll-before-survey = до конца подсчёта путей или построения тепловой карты
roll-too-dear = Любой путь стоит больше предела, равного 2⁵³ = { $most }.
roll-too-dear-help = Уменьшите числа на гранях или веса.
roll-too-far = Клетки слишком далеки друг от друга: поиск охватывает вокруг них не больше { $most } клеток.
roll-all-walls = На карте одни стены.
roll-before-problem = до того, как нашлась задача на { roll-rolls }
roll-no-problem-so-long = Задача на { roll-rolls } не нашлась; в самой длинной их { $best }.

## The die: a picture

roll-picture-title = От { $start } до { $end }: стоимость { $cost }, { roll-rolls }
roll-picture-no-path = От { $start } до { $end }: путь не найден
roll-picture-die = спереди { $front }, сзади { $back }, сверху { $top }, справа { $right }, снизу { $bottom }, слева { $left }; считается { $pays_top ->
    [true] верх
   *[false] низ
}
roll-legend-heat = Цвет и число слева вверху — наименьшая стоимость пути от старта.
roll-legend-heat-shade = Цвет — наименьшая стоимость пути от старта.
roll-legend-weight-shade = Цвет — вес клетки.
roll-legend-walls = Чёрные клетки — стены.
roll-legend-face = В кружке — { $pays_top ->
    [true] верхняя
   *[false] нижняя
} грань кости на этой клетке.
roll-legend-weight = После × — вес клетки, на который умножается число грани.

## The die: judging an answer

roll-check-before = до того, как тест был решён
roll-check-jury = Ответ жюри неверен. { $fault }
roll-check-wrong-start = Путь начинается на { $at }, а не на { $start }.
roll-check-leaves = Перекат { $roll } с клетки { $from } уводит за край доски { $size }.
roll-check-stays = После переката { $roll } кость остаётся на { $from }.
roll-check-jump = Перекат { $roll } — это прыжок: у { $from } и { $to } нет общей стороны.
roll-check-wall = Перекат { $roll } ведёт на стену { $at }.
roll-check-wrong-end = Путь кончается на { $at }, а не на { $end }.
roll-check-wrong-sum = Указана сумма { $claimed }, но путь стоит { $cost }.
roll-check-no-problem = В тесте нет ни одной задачи.
roll-check-problem = Задача { $number }: { $why }
roll-check-path-exists = В ответе сказано, что пути нет, но есть путь стоимостью { $least }.
roll-check-least = Наименьшая стоимость — { $least }, а не { $claimed }.
roll-check-no-path = Пути нет, а указана стоимость { $claimed }.
roll-check-off-board = Клетки { $text } нет на доске.
roll-check-not-cheapest = Путь стоит { $claimed }, а самый дешёвый — { $least }.
roll-check-help = Ответ — это стоимость, а за ней путь: 5 e2 d2 d1 e1 e2 e3.

## The die: what a test or an answer should have held, and what it holds

roll-expected = Здесь { $expected }, но { $found }.
roll-wants-text-end = текст должен кончиться
roll-wants-test-end = тест должен кончиться
roll-wants-square = должна быть клетка
roll-wants-number = должно быть целое число
roll-wants-face = должно быть число грани
roll-wants-space-end = должны быть пробел и конечная клетка
roll-wants-space-face = должны быть пробел и число грани
roll-wants-line-feed = должен быть перевод строки
roll-found = стоит { $text }
roll-found-text-end = текст кончается
roll-found-test-end = тест кончается
roll-found-line-feed = стоит перевод строки
roll-found-return = стоит возврат каретки
roll-found-space = стоит пробел
roll-found-tab = стоит табуляция
roll-found-mark = стоит метка порядка байтов (BOM)
roll-test-bad-square = { $text } — не клетка от a1 до { $last }, записанная строчными латинскими буквами и цифрами.
roll-test-same-squares = Начальная и конечная клетки должны различаться, а обе они — { $square }.
roll-test-bad-face = { $text } не может стоять на грани: нужны одни цифры, без ведущего нуля.
roll-test-face-too-large = Число на грани — не больше { $most }, а здесь { $text }.

## The die: a contest package. Its files are the same in every language.

roll-package-no-folder = Для пакета нужна папка.
roll-package-not-a-folder = { $path } уже существует, и это не папка.
roll-package-not-empty = Папка { $path } не пуста.
roll-package-folder-help = Укажите новую или пустую папку.
roll-package-cannot-write = Не удаётся записать { $path }: { $error }.
roll-package-before = до того, как пакет был собран, поэтому ничего не записано
roll-package-left-out = Эти неверные решения на такой доске верны, поэтому в пакет не вошли: { $names }.
roll-package-rename = Для Kattis переименуйте { $name }: там допустимы только буквы от a до z и цифры.
roll-package-one-square = Начальная и конечная клетки должны различаться, а на доске 1x1 клетка одна.
roll-package-one-square-help = Возьмите доску побольше.
roll-package-too-large = Сторона доски в пакете — не больше { $most }, а здесь { $size }.
roll-package-too-large-help = На большей доске решение на Python слишком медленно для соревнования.

## Mazes: a file

maze-help = Лабиринт записывается так: имя; число строк и столбцов, строка и столбец кости, её верхняя и передняя грани; затем клетки.
maze-no-header = В этом лабиринте всего { $count ->
    [one] { $count } число
    [few] { $count } числа
   *[many] { $count } чисел
}.
maze-bad-header = { $what ->
    [rows] Число строк должно
    [columns] Число столбцов должно
    [row] Номер строки кости должен
    [column] Номер столбца кости должен
    [top] Число на верхней грани должно
   *[front] Число на передней грани должно
} быть от 1 до { $most }, а не { $found }.
maze-too-large = В лабиринте может быть не больше { $most } клеток.
maze-no-such-die = Не бывает кости, у которой сверху { $top }, а спереди { $front }.
maze-no-such-die-help = Верхняя и передняя грани соседние, а сумма противоположных граней равна 7.
maze-transposed = В таблице { $columns ->
    [one] { $columns } строка
    [few] { $columns } строки
   *[many] { $columns } строк
} по { $rows }, а не { $rows } по { $columns }.
maze-ragged = В этой строке { $cells ->
    [one] { $cells } клетка
    [few] { $cells } клетки
   *[many] { $cells } клеток
}, а не { $columns }.
maze-extra-row = В лабиринте больше { $rows ->
    [one] { $rows } строки
    [few] { $rows } строк
   *[many] { $rows } строк
}.
maze-cut-short = Лабиринт обрывается: строк в нём { $lines } из { $rows }.
maze-bad-cell = { $text } не обозначает клетку лабиринта.
maze-bad-cell-help = Пишите число от 1 до 6, 0 для стены или -1 для звезды.
maze-after-end = После END идёт ещё один лабиринт.
maze-after-end-help = Оставьте один END, после последнего лабиринта.
maze-second = В строке { $line } начинается второй лабиринт, а здесь нужен только один.
maze-none = В тексте нет лабиринта.

## Mazes: solving and making them

maze-itself = Лабиринт
maze-before-solved = до того, как лабиринт был решён
maze-dead-end = С конца этого пути домой не вернуться.
maze-no-way-home = Вернуться домой невозможно.
maze-bad-walk = Путь нарушает правила: { $fault }.
maze-wrong-start = он начинается не в { $home }
maze-jump = перекат { $roll } не может вести из { $from } в { $to }
maze-barred = перекат { $roll } ведёт в { $to }, когда сверху { $top }
maze-before-made = до того, как нашёлся лабиринт на { roll-rolls }; в лучшем их { $best }
maze-none-so-long = Лабиринт на { roll-rolls } не нашёлся; в лучшем их { $best }.
maze-new-too-large = В новом лабиринте может быть не больше { $most } клеток.
maze-one-square = На одной клетке кости некуда катиться.
maze-one-square-help = Попробуйте 6x6.

## Mazes: a sheet to print. A line of it holds about 80 letters.

maze-sheet-put = Поставьте кость на клетку в рамке: { $top } сверху, { $front } к вам, { $right } справа.
maze-sheet-tip = Перекатывайте её через ребро на клетку с тем числом, что сейчас сверху.
maze-sheet-star = На звезду можно катиться всегда. Верните кость на клетку в рамке.
maze-sheet-solution = { $name }: решение в { roll-rolls }
maze-sheet-no-solution = { $name }: решение не найдено
maze-sheet-too-large = Сторона лабиринта на листе — не больше { $most }.

## The die on the command line and in Python

roll-cli-kattis = Валидатор Kattis принимает INPUT ANSWER FEEDBACK_DIR и читает стандартный ввод.
roll-cli-cheapest = Самый дешёвый путь, стоимость { $cost }.
roll-cli-no-path = Пути нет.
roll-cli-all-right = Верны все ответы: { $all } из { $all }.
roll-cli-placed = { $reason } (строка { $line }, столбец { $column } { $file ->
    [input] теста
    [output] ответа участника
    [answer] ответа жюри
    [map] карты
    [board] размера доски
   *[other] в { $file }
}).
roll-cli-no-room-for-heat = В строке ответа нет места для тепловой карты.
roll-cli-no-room-for-heat-help = Добавьте --output heat.png или --json.
roll-cli-one-problem = На рисунке помещается одна задача, а после неё написано что-то ещё.
roll-cli-one-problem-help = Задайте одну задачу: две клетки и шесть граней.
roll-cli-valid = верно: Тест соответствует условию.
roll-cli-wrote = готово: Пакет { $dir } записан, зерно { $seed }. Тестов: { $tests }, верных решений: { $right }, неверных: { $wrong }.
roll-cli-interrupted = Работа прервана до того, как были составлены все задачи.
roll-cli-maze-drawn = Лабиринт нарисован в { $path }, а его решение — в { $beside }.
roll-python-mixed-rules = У этих задач разные правила. Передайте каждую группу отдельно.
roll-python-no-output = Передайте ответ, который нужно проверить.

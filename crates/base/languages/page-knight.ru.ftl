## The knight: the board and its tools

page-knight-stage = Доска с конём
page-knight-board = Доска
page-knight-width = Столбцы
page-knight-height = Строки
page-knight-cell = Клетка, пикс.
page-knight-cell-fit = по окну
page-knight-start = Начало
page-knight-end = Конец
page-knight-hole-count =
    { $count ->
        [one] { $count } дыра
        [few] { $count } дыры
       *[many] { $count } дыр
    }
page-knight-fill = Заделать дыры
page-knight-tool = Нажатие на клетку
page-knight-tool-walk = Ход
page-knight-tool-start = Начало
page-knight-tool-end = Конец
page-knight-tool-holes = Дыры
page-knight-advice-walk =
    { $pointer ->
        [finger] Нажмите «Пуск» или ходите сами: коснитесь отмеченной клетки.
       *[mouse] Нажмите «Пуск» или ходите сами: щёлкните по отмеченной клетке.
    }
page-knight-advice-start = Выберите клетку, с которой конь начинает.
page-knight-advice-end = Выберите клетку, на которой обход должен закончиться, или флажок, чтобы убрать его.
page-knight-advice-holes =
    { $pointer ->
        [finger] Касание делает дыру, второе её заделывает. Чтобы сделать несколько, задержите палец и ведите.
       *[mouse] Щёлкните или проведите по клеткам, чтобы сделать дыры, и ещё раз, чтобы их заделать.
    }
page-knight-end-on-start = Здесь обход начинается. Чтобы вернуться в начало, выберите «Замкнутый».
page-knight-no-hole = Начало и конец не могут быть дырами. Сначала перенесите их.
page-knight-zoom-out = Отдалить
page-knight-zoom-in = Приблизить
page-knight-fit = Показать всю доску
page-knight-key-arrows = три стрелки составляют ход
page-knight-key-code = ход по его коду
page-knight-key-tool = применить выбранный инструмент к клетке
page-knight-key-zoom = масштаб

## The knight: the solver's tour

page-knight-tour = Обход
page-knight-run = Пуск
page-knight-another = Другой
page-knight-clear = Очистить
page-knight-kind = Вид
page-knight-open = Открытый
page-knight-closed = Замкнутый
page-knight-method = Метод
page-knight-method-auto = Авто
page-knight-method-warnsdorff = Правило
page-knight-symmetry = Симметрия при повороте
page-knight-symmetry-none = Не важна
page-knight-symmetry-half = На 180°
page-knight-symmetry-quarter = На 90°
page-knight-searching = Идёт поиск обхода…
page-knight-found-open = Открытый обход: все клетки по одному разу.
page-knight-found-closed = Замкнутый обход: все клетки по одному разу.
page-knight-found-half = Замкнутый обход, который не меняется при повороте на 180°.
page-knight-found-quarter = Замкнутый обход, который не меняется при повороте на 90°.
page-knight-drawn-evenly = Шансы у всех были равны.

## The knight: the plain rule

page-knight-about-rule = По правилу Варнсдорфа конь идёт на клетку, с которой меньше всего ходов. Правило может завести в тупик.
page-knight-ties = Выбор среди равных ходов
page-knight-ties-order = Коды
page-knight-ties-roth = По Роту
page-knight-ties-pohl = По Полу
page-knight-ties-chance = Жребий
page-knight-order = Порядок кодов ходов
page-knight-bad-order = Укажите каждый код от 0 до 7 по одному разу, например 76543210.
page-knight-about-order = Выбирается ход, чей код стоит раньше. Код 0 — две вправо и одна вверх, остальные идут против часовой стрелки.
page-knight-about-roth = Выбирается клетка, которая дальше от центра.
page-knight-about-pohl = Выбирается клетка, у свободных соседей которой меньше всего ходов.
page-knight-about-chance = Клетка выбирается случайно. «Другой» бросает жребий заново.
page-knight-survey = Отметить начала, ведущие в тупик
page-knight-stuck-starts = Начала, ведущие в тупик
page-knight-surveyed = Начал, с которых есть обход: { $starts }. Из них правило заводит в тупик: { $stuck }.
page-knight-no-starts = На этой доске обхода нет ни с какой клетки.
page-knight-survey-open = Начала отмечаются только для открытого обхода без заданного конца.
page-knight-next-stuck = Пуск со следующего из них
page-knight-advice-stuck = С клеток с оранжевым уголком правило заводит в тупик. Выберите любую и посмотрите.

## The knight: a puzzle

page-knight-new-puzzle = Новая головоломка
page-knight-make-puzzle = Составить для этой доски
page-knight-puzzle-needless = У этой доски один обход, и загадывать нечего.
page-knight-pasted = Или вставьте условие
page-knight-pasted-note = Таблица шагов, где точка — пустая клетка, а # — дыра; или список для этой доски, например a1=1 e4=12.
page-knight-pasted-empty = В тексте не задано ни одного шага.
page-knight-take-pasted = Решать это условие
page-knight-puzzle = Головоломка
page-knight-puzzle-rules = Пройдите все клетки, с шага 1 до шага { $last }. На клетке с числом конь должен быть именно на этом шаге.
page-knight-one-solution = Решение одно.
page-knight-many-solutions = Решений несколько.
page-knight-start-again = Заново
page-knight-leave = Выйти
page-knight-reveal = Показать решение
page-knight-solution-shown = Этот обход решает головоломку.
page-knight-refused-revealed = Скройте решение, чтобы продолжить свой путь.
page-knight-advice-place = Начало не задано. Выберите клетку для шага 1.
page-knight-advice-puzzle = Обойдите конём все клетки и попадите на каждое число на его шаге.
page-knight-step-told = Шаг { $number }: с { $from } на { $to }, { $way }.
page-knight-next-clue = Впереди { $step } на { $square }.
page-knight-breach-early = Условие нарушено: на { $square } нужно прийти только на шаге { $step }.
page-knight-breach-missed = Условие нарушено: шаг { $step } должен быть на { $square }.
page-knight-breach-far = Условие нарушено: коню уже не попасть на { $square } на шаге { $step }.
page-knight-hint-start = Подсказка: начните с { $square }.
page-knight-wrong-start = Подсказка: обход начинается с другой клетки. Начните заново.
page-knight-wrong-step = Подсказка: шаг { $wrong } неверен. Вернитесь к шагу { $right }.
page-knight-puzzle-solved = Решено: все клетки пройдены, и все числа на месте.
page-knight-sheet-puzzle = Головоломка
page-knight-sheet-solution = Её решение

## The knight: a leap in words, by its move code

page-knight-leap = Ход
page-knight-leap-told = Ход { $number }: с { $from } на { $to }, { $way }.
page-knight-way-0 = две вправо и одна вверх
page-knight-way-1 = две вверх и одна вправо
page-knight-way-2 = две вверх и одна влево
page-knight-way-3 = две влево и одна вверх
page-knight-way-4 = две влево и одна вниз
page-knight-way-5 = две вниз и одна влево
page-knight-way-6 = две вниз и одна вправо
page-knight-way-7 = две вправо и одна вниз

## The knight: a walk by hand

page-knight-your-walk = Ваш путь
page-knight-hint = Подсказка
page-knight-finish = Закончить обход
page-knight-show-numbers = Номера
page-knight-show-line = Линия
page-knight-show-access = Доступность
page-knight-show-warn = Предупреждать о тупиках
page-knight-refused-visited = На { $square } конь уже был.
page-knight-refused-hole = На { $square } дыра.
page-knight-refused-far = С { $from } на { $square } конь не ходит.
page-knight-visited = Пройдено клеток: { $count } из { $all }.
page-knight-possible = Обход ещё возможен.
page-knight-unknown = Можно ли закончить обход, неизвестно.
page-knight-dead-end = Этот путь уже не закончить.
page-knight-no-leap = Коню некуда ходить.
page-knight-hint-square = Подсказка: после { $square } обход ещё возможен.
page-knight-whole-tour = Полный обход: все клетки по одному разу.

## The knight: counts and pictures

page-knight-count = Подсчёт
page-knight-count-from = Сосчитать обходы с началом на { $start }
page-knight-count-closed = Сосчитать замкнутые обходы
page-knight-count-slow = На открытые обходы шахматной доски уйдут минуты и много памяти, а на замкнутые — секунды.
page-knight-draw-evenly = Выбрать один равновероятно
page-knight-counted-open = Обходов с началом на { $start }: { $figure }.
page-knight-counted-closed =
    { $count ->
        [0] Замкнутых обходов нет.
       *[other] Замкнутых обходов: { $figure }, а с учётом направления — { $directed }.
    }
page-knight-counted-between = Обходов от { $start } до { $end }: { $figure }.
page-knight-pictures = Свои картинки
page-knight-picture-of-horse = Картинка коня
page-knight-picture-of-light = Светлые клетки
page-knight-picture-of-dark = Тёмные клетки
page-knight-remove = Убрать: { $what }
page-knight-picture-large = Файл «{ $file }» больше { $most } МБ.
page-knight-picture-unread = Браузер не может прочитать «{ $file }» как картинку. Попробуйте PNG, JPEG, BMP или SVG.
page-knight-picture-lost = Браузер не сохранил эту картинку. Загрузите её снова.
page-knight-pictures-note = Картинки остаются в этом браузере и не входят в ссылку.
page-knight-sheet = Весь обход
page-knight-sheet-empty = На доске нет обхода, который можно нарисовать.
page-knight-sheet-large = Весь обход рисуется, только если клеток на доске не больше { $most }. Сохраните этот вид.

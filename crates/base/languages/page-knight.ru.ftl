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
page-knight-about-rule = По правилу Варнсдорфа конь идёт на клетку, с которой меньше всего ходов, поэтому из одного начала путь всегда один и тот же. Правило может завести в тупик: попробуйте c5 на доске 8×8.
page-knight-searching = Идёт поиск обхода…
page-knight-open-tour = Открытый обход: все клетки по одному разу.
page-knight-closed-tour = Замкнутый обход: все клетки по одному разу.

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
page-knight-counted-open = Обходов с началом на { $start }: { $figure }.
page-knight-counted-closed = Замкнутых обходов с началом на { $start }: { $figure }.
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

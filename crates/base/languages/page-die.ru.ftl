## The studio: what the rolling die and the mazes share

page-die-stage = Доска
page-die-in-3d = Объёмная доска
page-die-status = Кость
page-die-roll = Перекат
page-die-tool = Инструмент
page-die-roll-left = Катить влево
page-die-roll-up = Катить вверх
page-die-roll-down = Катить вниз
page-die-roll-right = Катить вправо
page-die-way-left = влево
page-die-way-up = вверх
page-die-way-down = вниз
page-die-way-right = вправо
page-die-faces = Как лежит кость
page-die-side-front = Спереди
page-die-side-back = Сзади
page-die-side-top = Сверху
page-die-side-right = Справа
page-die-side-bottom = Снизу
page-die-side-left = Слева
page-die-columns = Столбцов
page-die-rows = Строк
page-die-start-again = Заново
page-die-not-in-line = Выберите клетку на одной линии с костью.
page-die-key-arrows = катить кость; с другим инструментом — выбрать клетку
page-die-key-enter = применить инструмент к выбранной клетке

## The studio: the cheapest path

page-roll-tool-roll = Катить
page-roll-tool-start = Старт
page-roll-tool-end = Финиш
page-roll-tool-wall = Стены
page-roll-tool-weight = Веса
page-roll-weight = Вес
page-roll-advice-roll = Докатите кость до { $end } стрелками или { $pointer ->
    [finger] касаниями
   *[mouse] щелчками
}. Клетка стоит столько, сколько у кости { $pay ->
    [top] сверху
   *[bottom] снизу
}.
page-roll-advice-start = Выберите клетку, с которой кость начинает путь.
page-roll-advice-end = Выберите клетку, до которой кость должна дойти.
page-roll-advice-wall = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы поставить стены; ещё раз — чтобы убрать.
page-roll-advice-weight = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните или проведите мышью
}, чтобы задать вес: он умножается на число грани.
page-roll-told = Перекат { $number }: { $way }, на { $square }, за { $price }. Всего { $total }.
page-roll-arrived-best = Кость дошла за { $paid }: дешевле пути нет.
page-roll-arrived-over = Кость дошла за { $paid }: это на { $over } дороже лучшего пути.
page-roll-blocked = Туда кость покатиться не может.
page-roll-ends-stay-free = На старте и финише стены быть не может.
page-roll-cost = Стоимость
page-roll-watch = Показать лучший путь
page-roll-so-far = Пока
page-roll-best = Наименьшая
page-roll-paths = { $count } { $n ->
    [one] самый дешёвый путь
    [few] самых дешёвых пути
   *[many] самых дешёвых путей
} в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-roll-heat = Тепловая карта
page-roll-heat-note = В каждой клетке — наименьшая стоимость пути до неё, а после × — её вес.
page-roll-problem = Задача
page-roll-line = Одной строкой
page-roll-random = Случайная
page-roll-random-problem = Случайная задача
page-roll-rules = Доска и правила
page-roll-pay = Стоимость клетки задаёт
page-roll-pay-bottom = Нижняя грань
page-roll-pay-top = Верхняя грань
page-roll-clear = Убрать стены и веса
page-roll-sheet = Лучший путь

## The studio: playing a maze

page-maze-tool-play = Игра
page-maze-tool-home = Дом
page-maze-tool-wall = Стена
page-maze-tool-star = Звезда
page-maze-tool-number = Число
page-maze-brush = Какое число ставить
page-maze-advice-play = Выйдите из дома и вернитесь. Кость катится на то число, что у неё сверху, или на звезду.
page-maze-advice-edit = { $pointer ->
    [finger] Коснитесь клетки или задержите палец и ведите
   *[mouse] Щёлкните по клетке или проведите мышью
}.
page-maze-one-shortest = Кратчайшее решение одно, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-many-shortest = Кратчайших решений несколько, в { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-told = Перекат { $number }: { $way }, на { $cell ->
    [star] звезду
   *[other] { $cell }
}. Теперь сверху { $top }.
page-maze-barred = Сверху { $top }: можно только на { $top } или на звезду.
page-maze-no-solution = У этого лабиринта нет решения: домой не вернуться.
page-maze-home = Кость вернулась за { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-shortest = Короче пути нет.
page-maze-shorter = Можно за { $rolls }.
page-maze-stuck = Тупик. Вернитесь на несколько перекатов.
page-maze-dead-end = Отсюда домой не попасть. Вернитесь на несколько перекатов.
page-maze-hint-at = Подсказка: строка { $row }, столбец { $column }. До дома { $left ->
    [one] { $left } перекат
    [few] { $left } переката
   *[many] { $left } перекатов
}.
page-maze-trip = Туда и обратно
page-maze-hint = Подсказка
page-maze-watch = Показать решение
page-maze-so-far = Перекатов
page-maze-fewest = Минимум
page-maze-sheet = Лабиринт
page-maze-solution-sheet = Его решение

## The studio: making and editing a maze

page-maze-new = Новый лабиринт
page-maze-least-rolls = Перекатов, от
page-maze-usual = обычно
page-maze-make = Создать лабиринт
page-maze-too-short = Такой длинный лабиринт найти не удалось. Этот — лучший, в нём { $rolls ->
    [one] { $rolls } перекат
    [few] { $rolls } переката
   *[many] { $rolls } перекатов
}.
page-maze-edit = Изменить этот лабиринт
page-maze-edit-note = Инструменты «Стена», «Звезда» и «Число» меняют клетки, а «Дом» переносит дом кости.
page-maze-width = Ширина
page-maze-height = Высота
page-maze-top = Сверху в начале
page-maze-front = Спереди в начале
page-maze-file = Файл лабиринта
page-maze-text = В формате UVa 810
page-maze-open = Открыть файл
page-maze-save = Сохранить
page-maze-choose = В файле { $count ->
    [one] { $count } лабиринт
    [few] { $count } лабиринта
   *[many] { $count } лабиринтов
}. Выберите один
page-maze-unreadable = (с ошибкой)
page-maze-too-large = «{ $name }» слишком велик: студия показывает лабиринты до { $most }×{ $most }. Более крупные решает командная строка.
page-maze-file-too-large = Файл «{ $name }» больше 1 МБ.
page-maze-file-empty = Файл «{ $name }» пуст.
page-maze-file-not-text = Этот файл не читается как текст. Сохраните «{ $name }» в UTF-8 или вставьте его текст.

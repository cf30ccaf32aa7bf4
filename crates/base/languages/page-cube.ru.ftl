## The studio: the cube and its moves

page-cube-stage = Кубик
page-cube-in-3d = Кубик в объёме
page-cube-move = Ход
page-cube-turns = Повороты
page-cube-by-hand = Крутить и красить
page-cube-labels = На наклейках
page-cube-labels-none = Цвета
page-cube-labels-numbers = Номера
page-cube-labels-letters = Буквы
page-cube-letters = Буквы ходов
page-cube-letters-latin = Латиница
page-cube-letters-russian = Кириллица
page-cube-effect = Действие
page-cube-effect-solved = собран
page-cube-order = порядок { $order }
page-cube-next-move = Следующий ход
page-cube-layer =
    { $family ->
        [U] верхнюю грань
        [D] нижнюю грань
        [R] правую грань
        [L] левую грань
        [F] переднюю грань
        [B] заднюю грань
        [Uw] два верхних слоя
        [Dw] два нижних слоя
        [Rw] два правых слоя
        [Lw] два левых слоя
        [Fw] два передних слоя
        [Bw] два задних слоя
        [M] средний вертикальный слой
        [E] средний горизонтальный слой
        [S] слой за передней гранью
       *[whole] весь кубик
    }
page-cube-quarter-turn =
    Поверните { $layer } на четверть оборота: { $way ->
        [up] ближней стороной вверх.
        [down] ближней стороной вниз.
        [left] ближней стороной влево.
        [right] ближней стороной вправо.
        [clockwise] верхом вправо.
       *[anticlockwise] верхом влево.
    }
page-cube-half-turn = Поверните { $layer } на пол-оборота, в любую сторону.
page-cube-centre =
    { $colour ->
        [white] белым
        [red] красным
        [green] зелёным
        [yellow] жёлтым
        [orange] оранжевым
       *[blue] синим
    }
page-cube-hold = Держите кубик { $front } центром к себе, { $top } — вверх.
page-cube-advice-begin = Введите свой кубик, перемешайте этот или крутите его сами.
page-cube-advice-solve = Крутите дальше или найдите решение.
page-cube-is-solved = Кубик собран.
page-cube-notation = Что значат буквы
page-cube-notation-note = Буква — это поворот грани на четверть оборота по часовой стрелке, если смотреть на эту грань. Так, { $plain } — по часовой стрелке, { $back } — против, а { $half } — на пол-оборота. Всё время держите к себе один и тот же центр.
page-cube-cycles-note = Элемент называют по его граням, как угол { $corner }. В записи действия углы переходят друг в друга в (круглых скобках), а рёбра — в [квадратных], по своим номерам. Знак отмечает разворот.
page-cube-sheet = Развёртка и циклы
page-cube-key-face = повернуть грань; с Shift — в другую сторону
page-cube-key-slice = повернуть средний слой
page-cube-key-whole = повернуть весь кубик
page-cube-key-look = осмотреть кубик или двигаться по развёртке
page-cube-key-paint = на развёртке: покрасить в цвет этой грани

## The studio: entering a cube

page-cube-position = Состояние кубика
page-cube-position-field = Ходы, наклейки, циклы или ссылка
page-cube-reading = Как прочитано
page-cube-enter = Ввести свой
page-cube-scramble = Смешать
page-cube-reset = Сброс
page-cube-mend = Исправить
page-cube-mend-text = Исправить текст
page-cube-faults = Ошибки
page-cube-net = Развёртка
page-cube-palette = Цвет для раскраски
page-cube-colour =
    { $colour ->
        [white] белый
        [red] красный
        [green] зелёный
        [yellow] жёлтый
        [orange] оранжевый
        [blue] синий
       *[blank] без цвета
    }
page-cube-colour-key = { $colour }: клавиша { $key }
page-cube-faulty = { $sticker }, ошибка
page-cube-paint-net = Выберите цвет и щёлкните наклейку.
page-cube-paint-map = Коснитесь грани, чтобы раскрасить её.
page-cube-paint-face =
    Раскрасить { $face ->
        [U] верхнюю
        [D] нижнюю
        [R] правую
        [L] левую
        [F] переднюю
       *[B] заднюю
    } грань
page-cube-your-cube = Ваш кубик
page-cube-entry = Ввод
page-cube-entry-note = Выберите цвет и отметьте наклейки этого цвета. Рамка показывает цвета соседних центров. Если у вашего кубика центры расположены иначе, перекрасьте и их.
page-cube-how-to-hold = Как держать
page-cube-blanks =
    Осталось раскрасить { $count ->
        [one] { $count } наклейку
        [few] { $count } наклейки
       *[many] { $count } наклеек
    }.
page-cube-complete = Такой кубик можно собрать.
page-cube-check-marks = Кубик с такими наклейками собрать нельзя.
page-cube-previous-face = Предыдущая грань
page-cube-next-face = Следующая грань
page-cube-close-entry = Закрыть

## The studio: solving a cube

page-cube-solve-card = Решение
page-cube-solve = Решить
page-cube-solver = Итог
page-cube-method = Метод
page-cube-method-fast = Быстро
page-cube-method-optimal = Кратчайше
page-cube-method-kvant = «Квант»
page-cube-about-fast = Не больше 20 поворотов, сразу.
page-cube-about-optimal = Наименьшее число поворотов, с доказательством. На перемешанный кубик могут уйти минуты.
page-cube-about-kvant = Пять этапов, понятных человеку, по Дубровскому.
page-cube-solution =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-shortest =
    Решение за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }, и короче не бывает.
page-cube-best-so-far =
    Лучшее из найденных — за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
page-cube-solved-already = Кубик уже собран.
page-cube-false-solution = Решение из этой ссылки не собирает её кубик.
page-cube-solution-moves = Ходы решения
page-cube-limits = Ограничения поиска
page-cube-most-turns = Ходов до
page-cube-usual = обычно
page-cube-seconds = Секунд
page-cube-no-limit = без счёта
page-cube-memory = Память
page-cube-limits-note = Если заданы секунды, быстрый метод тратит их все, чтобы сократить решение. Память ограничивает таблицы, в том числе для поиска операций.

## The studio: the Kvant lesson

page-cube-stage-column = Соберите столбик
page-cube-stage-orient-edges = Разверните рёбра
page-cube-stage-place-edges = Расставьте рёбра
page-cube-stage-place-corners = Расставьте углы
page-cube-stage-twist-corners = Разверните углы
page-cube-goal-column = Цель: собрать блок 2×2×3 из элементов, которые не лежат ни в передней грани, ни в правой. Сначала — его часть 2×2×2.
page-cube-goal-orient-edges = Цель: развернуть остальные семь рёбер так, чтобы их можно было собрать поворотами одних лишь передней и правой граней.
page-cube-goal-place-edges = Цель: поставить эти рёбра на места, поворачивая только переднюю и правую грани. На углы не смотрите.
page-cube-goal-place-corners = Цель: поставить последние шесть углов на места, пусть и развёрнутыми, операцией, которая не трогает рёбер.
page-cube-goal-twist-corners = Цель: развернуть углы на их местах операцией, которая больше ничего не трогает. После этого кубик собран.
page-cube-stage-turns =
    { $turns ->
        [0] уже готово
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }
page-cube-step-pieces = Для элементов { $pieces }:
page-cube-part-setup = Подготовка
page-cube-part-operation = Операция { $name }
page-cube-part-undoing = Возврат
page-cube-joined = Слитно, как играется
page-cube-variant = Здесь она может идти с другой стороны, зеркально или наоборот.
page-cube-in-table = { $name } в таблице

## The studio: the cube's operations

page-cube-table = Таблица операций
page-cube-operations = Операции
page-cube-table-note =
    С ними метод «Кванта» собирает любой кубик самое большее за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }. Выберите операцию, чтобы посмотреть её.
page-cube-play-word = Показать на собранном кубике
page-cube-check = Проверить слово
page-cube-check-status = Проверка
page-cube-claim = Слово ~ действие
page-cube-claim-note = Напишите слово, затем ~ и то, что оно, по-вашему, делает. В слове можно называть операции из таблицы, например P1.
page-cube-claim-right = Верно: действие — { $effect }.
page-cube-no-effect = оставить всё на месте
page-cube-finder = Найти операцию
page-cube-finder-status = Итог поиска
page-cube-find = Найти
page-cube-find-wanted = Нужное действие
page-cube-find-allowed = Разрешённые ходы
page-cube-find-ignored = Неважные элементы
page-cube-example-wanted = это состояние или (1 6 7)
page-cube-example-allowed = любые или R U M2
page-cube-example-ignored = нет или рёбра
page-cube-metric = Что считать
page-cube-metric-htm = Грани
page-cube-metric-qtm = Четверти
page-cube-metric-stm = Слои
page-cube-length-htm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } граней
page-cube-length-qtm =
    { $turns ->
        [one] { $turns } четверть
        [few] { $turns } четверти
       *[many] { $turns } четвертей
    } оборота
page-cube-length-stm =
    { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    } слоёв
page-cube-every-word = Все кратчайшие слова
page-cube-words = Слова
page-cube-found-one = Одно из кратчайших слов. Его длина — { $length }.
page-cube-found-all =
    { $count ->
        [1] Единственное кратчайшее слово. Его длина — { $length }.
       *[other] Кратчайших слов: { $count }. Длина каждого — { $length }.
    }
page-cube-found-listed = Показаны первые { $count }.
page-cube-found-nothing-to-do = Для этого действия ходы не нужны.

## The language itself: its own name, how it writes a thousand, and its quotation marks

language-name = Русский
language-thousand = 1 000
language-quotes = «…»
language-unknown = Языка { $tag } нет.
language-unknown-help = Есть языки { $all }.

## Lists and counts

list-and = { $most } и { $last }
list-or = { $most } или { $last }
count-moves = { $n ->
    [one] { $n } ход
    [few] { $n } хода
   *[many] { $n } ходов
}

## Any command

cannot-read = Не удаётся прочитать { $what }: { $error }.
system-cause = { $kind ->
    [missing] нет такого файла или папки
    [denied] нет прав доступа
    [folder] это папка
    [file] это не папка
    [full] на диске нет места
    [readonly] диск доступен только для чтения
    [busy] адрес уже занят
   *[other] { $error }
}
failed-check = Ответ не прошёл проверку: { $what }.
failed-check-help = Это ошибка в gambol. Пожалуйста, сообщите о ней и приложите входные данные.
gave-up-interrupted = Работа прервана { $when }.
gave-up-out-of-time = Время вышло { $when }.

## Time and memory

time-bad = { $seconds } — не время.
time-bad-help = Укажите секунды, от 0 до года, например 0.5.
memory-bad = { $text } — не объём памяти.
memory-bad-help = Напишите число и единицу, например 256M или 2.5G.
memory-bytes = { $n } Б
memory-kib = { $n } КиБ
memory-mib = { $n } МиБ
memory-gib = { $whole },{ $tenths } ГиБ
memory-lacking = { $what }: нужно { $needed } памяти, а свободно только { $free }.
memory-browser-help = В браузере gambol занимает не больше { $total }: столько может выделить телефон. Установленный на компьютер, он может занять больше.
memory-refused = Система не выделила { $amount } памяти: { $error }.
memory-less-help = Отведите таблицам меньше памяти.

## Tables

store-table = Таблица { $name }
store-loading = Загружается таблица { $name }
store-waiting = Ожидание: таблицу { $name } строит другой процесс
store-damaged = Повреждённая таблица { $path } строится заново: { $why }.
store-cut-short = она обрывается
store-unreadable = её не удаётся прочитать ({ $error })
store-bad-header = её заголовок — не заголовок таблицы
store-bad-length = её длина не та, что указана в заголовке
store-bad-checksum = её контрольная сумма не сходится
store-foreign = Таблица { $path } строится заново: она от другой версии gambol.
store-unwritten = Работа идёт из памяти: таблицу { $path } не удаётся записать ({ $error }). { store-folder-help }
store-folder-help = В GAMBOL_CACHE можно указать другую папку.
store-cannot = Не удаётся { $action ->
    [read] прочитать
    [write] записать в
   *[remove] удалить
} { $path }: { $error }.

## The command line: arguments that do not fit. In English their parser has words of its own.

arguments-unfit = Аргументы не подходят: { $reason }.
arguments-no-command = Команды { $name } нет.
arguments-command-missing = Не указана команда.
arguments-unknown = Аргумент { $argument } здесь не предусмотрен.
arguments-missing = Нужно указать { $argument }.
arguments-twice = Аргумент { $argument } указан дважды.
arguments-conflict = { $argument } нельзя указывать вместе с { $other }.
arguments-no-value = Для { $argument } нужно значение.
arguments-bad-value = Значение «{ $value }» не подходит для { $argument }.
arguments-choices = Можно выбрать: { $choices }.
arguments-help = Список аргументов выводит --help.

## The command line: errors, notes and files

cli-status = { $status ->
    [impossible] невозможно
    [wrong] неверно
    [invalid] ошибка ввода
    [gave_up] не завершено
   *[error] сбой
}
cli-help = совет
cli-note = примечание: { $note }
cli-note-on-line = примечание: Строка { $line }: { $note }
cli-on-line = строка { $line }: { $reason }
cli-perhaps = Возможно, имелось в виду: { $input }
cli-flag-encoding = Для этого есть флаг --encoding.
cli-flag-column = Столбец задаёт флаг --column: заголовком или номером, начиная с 1.
cli-flag-whole = С флагом --whole весь ввод читается как один кубик.
cli-flag-form = Для этого есть флаг --form moves, а слова ищет `gambol cube find`.
cli-memory-refused = Система не выделяет больше памяти.
cli-answered = готово ответов: { $count }
cli-output-is-input = Эта команда читает { $path }, и файл был бы перезаписан.
cli-output-is-input-help = Запишите результат в другой файл.
cli-cannot-write-output = Не удаётся вывести результат: { $error }.
cli-standard-input = стандартный ввод
cli-keyboard = Ввод читается с клавиатуры. Ctrl-D завершает его; примеры покажет --help.
cli-input-too-large = { $name }: данных больше { $most } МиБ.
cli-input-interrupted = Работа прервана до конца ввода.
cli-bad-ending = Имя { $path } указывает на формат, который здесь не записывается.
cli-bad-ending-help = Выберите одно из расширений: { $endings }.
cli-read-only = файл доступен только для чтения
cli-cannot-write = Не удаётся записать { $path }: { $error }.
cli-output-interrupted = Работа прервана до того, как был записан весь результат.
cli-nothing-to-write = Записывать нечего, поэтому файл { $path } оставлен как есть.
cli-renderer-crashed = произошёл сбой отрисовки
cli-picture-empty = он пуст
cli-the-picture = Рисунок
cli-picture-interrupted = Работа прервана до того, как рисунок был готов.
cli-picture-out-of-time = Время вышло до того, как рисунок был готов.
cli-cannot-draw = Не удаётся построить рисунок: { $why }.
cli-studio-running = Студия запущена. Чтобы остановить её, нажмите Ctrl-C.
cli-no-browser = Не удалось запустить браузер: откройте адрес выше сами.
cli-no-tables = В { $folder } таких таблиц нет
cli-tables = { $done ->
    [build] Готово в
    [verify] Проверено в
    [clean] Удалено из
   *[list] В
} { $folder }: { $n } { $n ->
    [one] таблица
    [few] таблицы
   *[many] таблиц
}, всего { $size }

## The command line: the labels of a cube's rows, of nine letters at most

cli-row-label = метка
cli-row-read-as = запись
cli-row-perhaps = возможно
cli-row-word = слово
cli-row-effect = действие
cli-row-words = слова
cli-row-so-far = пока что
cli-row-length = длина
cli-row-in-all = всего
cli-row-group = группа
cli-row-order = порядок
cli-row-contains = содержит
cli-row-moves = ходы
cli-row-lengths = длины
cli-row-cycles = циклы
cli-row-by-name = по именам
cli-row-inverse = обратное
cli-row-stickers = наклейки
cli-row-reid = по Риду
cli-row-link = ссылка
cli-row-flaw = изъян
cli-row-solution = решение
cli-row-cost = стоимость
cli-row-device = адаптер

## The command line: a cube's answers

cli-stage-done = уже выполнено
cli-operation = операция { $operation } в виде { $variant }
cli-operation-set-up = операция { $operation } в виде { $variant }, с подготовкой { $setup }
cli-best-so-far = Лучшее из найденного: { $best }
cli-no-moves = ни одного хода
cli-none = нет
cli-fewest = { $length }, меньше нельзя
cli-words = { $n } { $n ->
    [one] слово
    [few] слова
   *[many] слов
}
cli-claim-holds = верно
cli-word-of = слово { $number } из { $count }
cli-fingers = { $seconds } с
cli-cost = стоимость { $cost }
cli-on-side = на { $side }
cli-with-pair = с парой { $slot }
cli-yes = да
cli-no = нет
cli-column-stage = этап
cli-column-cases = случаев
cli-column-worst = макс.
cli-column-mean = средн.
cli-column-goal = цель
cli-method-proven = Решены все случаи: { $bound }.
cli-method-bound = любой кубик собирается не более чем за { cube-face-turns }
cli-method-table = имя  длина  ходы, ходы русскими буквами и действие
cli-picture-of-batch = На рисунке изображается один кубик, а не список.
cli-picture-of-batch-help = Передайте позицию аргументом или добавьте --whole.
cli-no-position = Во вводе нет позиции.
cli-no-position-help = Собранный кубик — это пустой аргумент: "".
cli-several-positions = Позиция — это один аргумент, а здесь их { $count }.
cli-several-positions-help = Заключите её в двойные кавычки, иначе оболочка съест штрихи: "R U R' U'".

## The Python package

python-no-such-move = В алгоритме нет такого хода.
python-threads = Потоков должно быть от 1 до 1024.
python-argument = Аргумент { $name } не подходит: { $error }.
python-modulus = У этой степени не бывает модуля.
python-tour-too-large = В Python помещается не больше 250 миллионов клеток.
python-tour-too-large-help = knight.at заглядывает в обход любого размера, а командная строка выводит его потоком.
python-wrong-type = Значение { $kind } не может иметь тип { $type }.
python-holds-no = В этом { $type } нет значения { $kind }.
python-only-for-text = Аргумент { $name } относится к тексту, а не к типу { $type }.
python-no-list = Передайте список задач или файл в виде pathlib.Path.
python-column = Столбцы бывают только в файле: передайте pathlib.Path.
python-no-picture = Рисовать нечего. { $reason }
python-empty-part = В каждой части должна быть хотя бы одна позиция.
python-cluster-failed = Сбой кластера: { $type }: { $error }
python-other-positions = В { $folder } лежит задание с другими позициями. Возьмите новую папку.
python-other-options = В { $folder } лежит задание с другими параметрами: { $options }. Возьмите новую папку.
python-worker-memory = У рабочего процесса с лимитом { $limit } МиБ для таблиц есть { $room } МиБ, а не { $memory }. Запросите меньше памяти или поднимите им --memory-limit.
python-no-job = { $path } — не описание задания.
python-later-job = Файл { $path } записан в формате { $found }, для которого нужен более новый gambol.
python-parts-alone = В { $folder } есть части задания, но нет { $manifest }. Возьмите новую папку.

## The Kvant method: each stage's title and goal

kvant-column = Собираем столбик
kvant-column-goal = собраны все элементы вне передней и правой граней
kvant-orient-edges = Ориентируем рёберные кубики
kvant-orient-edges-goal = ни один рёберный кубик не перевёрнут
kvant-place-edges = Расставляем рёберные кубики
kvant-place-edges-goal = рёберные кубики собраны поворотами передней и правой граней
kvant-place-corners = Расставляем угловые кубики
kvant-place-corners-goal = угловые кубики стоят на своих местах
kvant-twist-corners = Разворачиваем угловые кубики
kvant-twist-corners-goal = кубик собран
kvant-stopped = до того, как были найдены все операции

## Moves of the cube, as they are read

cube-not-one-move = { $text } — это не один ход.
cube-stray-bracket = Скобка «{ $closer }» ничего не закрывает.
cube-nested-niss = Ходы на обратной позиции не могут стоять внутри других скобок.
cube-commutator-parts = У коммутатора только две части.
cube-commutator-help = Запишите его как [R, U] или [R U, F].
cube-wrong-bracket = Скобка «{ $opener }» закрыта скобкой «{ $found }».
cube-write-bracket = Напишите «{ $closer }».
cube-open-bracket = Скобка «{ $opener }» не закрыта.
cube-add-bracket = Добавьте «{ $closer }».
cube-repeat-or-rotation = После скобки это может быть и повтор, и поворот всего кубика.
cube-repeat-or-rotation-help = Для повтора пишите (R U)2 или (R U)3. Для поворота всего кубика { $spaced ->
    [true] пишите x, x2 или x'
   *[false] поставьте перед ним пробел
}.
cube-too-deep = Глубина вложенных скобок — не больше { $max_nesting }.
cube-stray-colon = Это двоеточие стоит вне сопряжения.
cube-stray-colon-help = Двоеточие ставят после подготовительных ходов в квадратных скобках: [F: R U].
cube-no-such-layers = У кубика 3×3×3 нет таких слоёв.
cube-no-such-layers-help = Число перед ходом считает слои, от 1 до 3: 2R, 3Rw, 2-3Rw.
cube-unknown-move = { $shown } — не ход.
cube-leading-number = Текст начинается с числа, а это не ход.
cube-leading-number-help = Метку пишут так: 1. R U — или отделяют табуляцией либо запятой.
cube-stray-count = У этого числа нет хода.
cube-stray-count-help = Число ставят сразу после хода или скобки: U2, (R U)3.
cube-stray-prime = У этого штриха нет хода.
cube-stray-prime-help = Штрих ставят сразу после хода: R U' F.
cube-stray-minus-help = Обратный ход пишут как R' или R^-1, а между ходами ставят пробелы.
cube-russian-letter-help = Если это русская буква, наберите её кириллицей.
cube-latin-moves-help = Ходы — это U D R L F B, повороты двух слоёв Rw или r, средних слоёв M E S и всего кубика x y z.
cube-mixed-alphabets = { $shown } — латинский ход, а { $other } — русская или греческая буква.
cube-latin-in-russian = { $shown } — латинский ход, а слово читается как русское.
cube-mixed-alphabets-help = Запишите всё слово одним алфавитом: F B U D R L — это Ф Т В Н П Л.
cube-small-letter = Строчная { $shown } может означать и один слой, и два.
cube-small-letter-help = Пишите { $capital } для грани или Д{ $found } для двух слоёв.
cube-russian-moves-help = Русские ходы — это Ф Т В Н П Л; Дп поворачивает два слоя, Сп — средний слой, Оп — весь кубик.
cube-too-many-moves = Если раскрыть скобки, ходов получится больше, чем допускается: { $limit }.
cube-too-many-moves-help = Любое слово возвращает кубик в исходное состояние не более чем за 1260 повторов.
cube-two-primes = Два штриха могут означать пол-оборота, а могут отменять друг друга.
cube-two-primes-help = Пол-оборота пишут как R2.
cube-two-counts = У хода может быть только один показатель.
cube-two-counts-help = Степень степени пишут как (R2)3.
cube-bad-power = Это не степень.
cube-bad-power-help = Пишите ^2, ^-1 или ^{"{"}-1{"}"}.

## Lists of moves and of pieces

cube-bad-metric = { $text } — не метрика.
cube-bad-metric-help = Пишите htm, чтобы считать повороты граней, qtm — повороты на 90°, stm — повороты любых слоёв. Для робота, который вращает противоположные грани разом, пишите axial или axial-qtm.
cube-moves-help = Перечислите повороты граней, средних и двойных слоёв, например "R U M2" или "Rw U".
cube-word-in-moves = Слово из нескольких ходов не может быть одним из разрешённых ходов.
cube-rotation-in-moves = { $alg } поворачивает весь кубик, а это ни в одной метрике не считается ходом.
cube-no-moves = Список ходов пуст.
cube-long-list = В списке больше 1000 элементов.
cube-ignore-unknown = { $name } — не название элемента.
cube-ignore-help = Пишите имена вроде UF и UFR, номера вроде (7 8)[1 2] или слова: углы, рёбра, развороты, перевороты.
cube-ignore-which = По номеру { $shown } не понять, угловой это кубик или рёберный.
cube-ignore-numbers = Угловые кубики пишут в круглых скобках, а рёберные — в квадратных: (7 8)[1 2].

## Words that may be typed in those lists, in small letters. Those of every language are always read.

cube-words-any = любые, любой, все
cube-words-none = нет, ничего, никакие, никаких
cube-words-corners = углы, угол, угловые, угловой
cube-words-edges = рёбра, ребра, ребро, рёберные, реберные, рёберный, реберный
cube-words-twists = развороты
cube-words-flips = перевороты

## Claims: a word and its effect

cube-claim-shape = Напишите слово, тильду и его действие: R2 F2 ~ (135)(264)[136][24][57]. Если это заголовок или примечание, начните его со знака #.
cube-names-too-long = Все имена вместе обозначают больше 10 000 000 ходов.
cube-bad-name = { $text } не годится как имя.
cube-bad-name-help = Имя — это буква и ещё не больше 31 буквы или цифры, например A1, A_1 или Sune.
cube-claim-too-long = Утверждение длиннее 1 МиБ.
cube-no-effect = После слова не указано его действие.

## A position, and how it was read

cube-form-link = ссылка
cube-form-kpattern = KPattern
cube-form-reid = имена элементов по Риду
cube-form-cycles = циклы
cube-form-stickers = наклейки
cube-form-russian = ходы русскими буквами
cube-form-moves = ходы
cube-position-too-long = Позиция длиннее 1 МиБ.
cube-only-comment = Здесь нет позиции: только комментарий или знаки препинания.
cube-only-comment-help = Комментарий идёт от # или // до конца строки. Собранный кубик — это пустой текст.
cube-read-latin-b-hint = B прочитана как латинская буква, задняя грань; верхнюю грань обозначает русская В.
cube-read-cycles = Ввод прочитан как циклы { $cycles }.
cube-read-stickers = Наклейки прочитаны грань за гранью, в порядке URFDLB.
cube-read-b-in-russian = В этом русском слове латинская B прочитана как верхняя грань.
cube-read-label = Текст { $label } принят за метку.
cube-name-the-column = В таблице укажите столбец с позициями или озаглавьте его «alg».
cube-no-position = { $text } — не позиция.
cube-no-position-help = Если это заголовок или примечание, начните его со знака #.
cube-only-label = После метки нет позиции.
cube-several-cells = В этой строке позицией может быть не одна ячейка, а несколько.
cube-maybe-a-name = { $name } — это могут быть и ходы, и название случая.
cube-maybe-a-name-help = Если всё это ходы, разделите их пробелами.

## Cycles, Reid's names and KPatterns

cube-named-twice = { $kind ->
    [corner] Угловой
   *[edge] Рёберный
} кубик { $number } ({ $name }) назван дважды, а попасть он может только в одно место.
cube-named-twice-help = Если это ходы, поставьте пробел после каждого.
cube-mixed-cycle = Угловой и рёберный кубики не могут поменяться местами.
cube-mixed-cycle-help = Запишите для них отдельные циклы.
cube-edge-digits-help = Без пробелов каждая цифра — отдельный рёберный кубик. Номера от 10 до 12 пишите с пробелами: [9 10 11].
cube-no-edge = Рёберного кубика { $shown } нет: их номера, в квадратных скобках, — от 1 до 12.
cube-no-corner = Углового кубика { $shown } нет: их номера, в круглых скобках, — от 1 до 8.
cube-no-such-piece = Элемента с таким именем нет: в имени перечисляют две или три смежные грани, например UF или UFR.
cube-outside-cycles = Это стоит вне скобок циклов.
cube-outside-cycles-help = Циклы пишут так: (1+ 2- 3)[1 2- 3-].
cube-open-cycle = Эта скобка не закрыта.
cube-cycle-bracket = Этот цикл нужно закрыть скобкой «{ $closer }».
cube-bad-cycle = В цикле стоят номера или имена элементов, и сразу после каждого — не больше одного знака.
cube-name-with-number = После имени элемента число не ставят.
cube-reid-count = В записи Рида 20 имён: 12 рёберных кубиков и затем 8 угловых, а здесь имён { $count }.
cube-reid-name = Для места { $name } нужно имя из { $letters } букв, взятых из U R F D L B.
cube-kpattern-bad = Это не KPattern: { $error }.
cube-kpattern-lacks = В KPattern кубика 3×3×3 должно быть поле { $key }, а здесь его нет.
cube-kpattern-numbers = В { $key }.{ $field } должно быть { $count } чисел от 0 до { $most }.
cube-kpattern-open = Поле { $key }.orientationMod оставляет ориентации неопределёнными, так что это не одна позиция.
cube-kpattern-centres = Так, как сказано в CENTERS.pieces, кубик держать нельзя: в исходном положении там [0,1,2,3,4,5].

## Links to a cube

cube-link-alone = Ссылка должна стоять отдельно, на одной строке.
cube-link-site = Читаются только ссылки на Twizzle, alg.cubing.net, cubedb.net и студию gambol.
cube-link-puzzle = Эта ссылка ведёт не на кубик 3×3×3, а на другую головоломку.
cube-link-twice = В ссылке дважды указан параметр { $key }.
cube-link-passed-over = { $second ->
    [true] Второй параметр
   *[false] Параметр
} { $key } в ссылке пропущен, как и на самом сайте.
cube-link-empty = В этой ссылке нет ходов, которые прочитал бы её сайт.
cube-link-undone = Ходы ссылки заканчиваются в её начальной позиции, поэтому взят случай, который они решают: начальная позиция, а затем ходы в обратную сторону.
cube-link-unknown = Неизвестно, что здесь означает { $parameter }.
cube-link-studio = Из ссылок студии читаются только ссылки версии 1 на кубик.
cube-link-step = Это кубик из ссылки после { $step } { $step ->
    [one] хода
   *[other] ходов
} из { $total }.

## Stickers that no cube shows. A $face is U, R, F, D, L or B, and a $kind is corner or edge.

cube-colour = { $colour ->
    [white] белый
    [red] красный
    [green] зелёный
    [yellow] жёлтый
    [orange] оранжевый
   *[blue] синий
}
cube-side = { $face ->
    [U] сверху
    [R] справа
    [F] спереди
    [D] снизу
    [L] слева
   *[B] сзади
}
cube-side-feminine = { $face ->
    [U] верхняя
    [R] правая
    [F] передняя
    [D] нижняя
    [L] левая
   *[B] задняя
}
cube-piece = { $kind ->
    [corner] угловой
   *[edge] рёберный
} кубик { $sides } ({ $name })
cube-sticker = { cube-side-feminine } наклейка { $kind ->
    [corner] углового
   *[edge] рёберного
} кубика { $sides } ({ $name })
cube-sticker-centre = центральная наклейка { cube-side }
cube-fault-mirrored = { $piece } окрашен как { $shown }, а это зеркальное отражение настоящего
cube-fault-unknown = { $piece } окрашен как { $shown }, а такого не бывает
cube-fault-repeated = { $pieces } окрашены одинаково: { $shown }
cube-fault-more = { $faults }; проверьте места { $places }
cube-colour-has = { $colour } встречается { $n } { $n ->
    [one] раз
    [few] раза
   *[many] раз
}
cube-colour-count = Наклеек каждого цвета должно быть по 9, но { $counts }: { $faults }.
cube-unknown-colour = Цвет { $colour } не встречается ни на одном центре: { $faults }.
cube-same-centres = У центров { $sides } один и тот же цвет: { $colour }.
cube-sticker-count = У кубика 54 наклейки, а здесь их { $count }.
cube-other-size = У кубика 54 наклейки, а здесь их { $count }: это кубик { $side }×{ $side }×{ $side }, а gambol знает только 3×3×3.
cube-sticker-count-help = Если кубик занимает несколько строк, задайте их все вместе. Если это ходы, поставьте между ними пробелы.
cube-face-count = На грани 9 наклеек, а на этой их { $count }.
cube-stickers-or-moves-help = Если это ходы, заключите их в квадратные скобки.
cube-face-order = В порядке граней каждая из букв U R F D L B стоит один раз.
cube-face-order-help = Например: ULFRBD.

## The slip that would explain such stickers

cube-repair-likely = Скорее всего, { $slip }.
cube-repair-possible = Возможно, { $slip }.
cube-slip-missing = пропущена { $sticker }, её цвет — { $colour }
cube-slip-extra = { $n }-й символ текста, { $colour }, — лишний
cube-slip-wrong = { $sticker } должна быть другого цвета: нужен { $colour }
cube-slip-swapped = перепутаны { $first } и { $second }
cube-slip-turned = { cube-side-feminine } грань введена { $quarters ->
    [1] с поворотом на 90° против часовой стрелки
    [2] вверх ногами
   *[3] с поворотом на 90° по часовой стрелке
}
cube-repair-net = Скорее всего, это развёртка, прочитанная по строкам: верхняя грань, три ряда по двенадцать наклеек через L, F, R и B и нижняя грань. Задайте её грань за гранью или в девяти строках.
cube-repair-order = Скорее всего, грани идут в другом порядке: { $letters }.

## The cube's searches and their tables

cube-face-turns = { $n } { $n ->
    [one] поворот грани
    [few] поворота граней
   *[many] поворотов граней
}
cube-quarter-turns = { $n } { $n ->
    [one] поворот
    [few] поворота
   *[many] поворотов
} на 90°
cube-slice-turns = { $n } { $n ->
    [one] поворот слоя
    [few] поворота слоёв
   *[many] поворотов слоёв
}
cube-building-for-moves = Строится таблица для этих ходов
cube-gpu-rules = Видеокарта ищет только поворотами шести граней, в метрике htm или qtm, и учитывает все элементы.
cube-gpu-rules-help = Ищите на процессоре.
cube-cache-limit = Переменная GAMBOL_CACHE_LIMIT задана неверно: { $reason }
cube-cache-limit-help = Напишите число и единицу, например 500M или 4G.
cube-trying-words = Перебираются слова длиной { $length }
cube-counting-depth = Подсчёт позиций на глубине { $depth }
cube-the-count = Подсчёт
cube-finding-operation = поиск операции { $name }
cube-building-table = Строится таблица { $name }
cube-trying-depth = Решений короче чем в { $length } нет; проверяется длина { $n }
cube-optimal-metric = У оптимального метода есть таблицы для htm и qtm, но не для { $metric }.
cube-searching = Идёт поиск: решений короче { $n } { $n ->
    [one] хода
   *[other] ходов
} нет
cube-building-sized-table = Строится таблица { $name } ({ $size })
cube-too-little-memory = { $method ->
    [fast] Быстрому
   *[optimal] Оптимальному
} методу нужно для таблиц { $least }, а не { $memory }.
cube-too-little-memory-help = Разрешите больше памяти, указав единицу: 256M, 2.5G.

## The graphics card

gpu-not-built = Этот gambol собран без поддержки видеокарт.
gpu-not-built-help = Соберите его с опцией Cargo «gpu» или установите пакет для Python, где она уже есть.
gpu-none = Видеокарта не найдена.
gpu-cannot-open = Не удаётся открыть { $name }: { $error }.
gpu-out-of-memory = У { $name } кончилась память.
gpu-takes-no-work = она не принимает задания
gpu-silent = она не отвечает
gpu-driver-help = Установите драйвер Vulkan, Metal или Direct3D 12 либо ищите на процессоре.
gpu-memory-help = Отведите таблицам меньше памяти.
gpu-lost = Во время поиска пропала связь с видеокартой { $name }{ $why }.
gpu-unreadable = её ответ не читается
gpu-work-undone = она выполнила не всю работу
gpu-table-too-large = В { $name } помещается таблица не больше { $room }, а не { $table }.
gpu-sending = Таблица передаётся в { $name }

## Why no moves solve a cube

cube-flaw = Этот кубик не собрать никакими ходами: { $faults }.
cube-flaw-target = Эту позицию не получить никакими ходами: { $faults }.
cube-flaw-stickers = Сначала проверьте наклейки: ошибка при вводе выглядит точно так же. Если они верны, { $remedies }.
cube-flaw-also = { $first }; кроме того, { $second }
cube-flaw-doubt = { $faults }, а где именно, узнать нельзя
cube-flaw-twisted = угловой кубик на месте { $place } развёрнут { $clockwise ->
    [true] по часовой стрелке
   *[false] против часовой стрелки
}
cube-flaw-twisted-remedy = разверните этот угловой кубик обратно рукой
cube-flaw-twist = один угловой кубик развёрнут { $clockwise ->
    [true] по часовой стрелке
   *[false] против часовой стрелки
}
cube-flaw-twist-remedy = разверните рукой любой угловой кубик { $clockwise ->
    [true] против часовой стрелки
   *[false] по часовой стрелке
}
cube-flaw-flipped = рёберный кубик на месте { $place } перевёрнут
cube-flaw-flipped-remedy = выньте этот рёберный кубик и переверните его обратно
cube-flaw-flip = один рёберный кубик перевёрнут
cube-flaw-flip-remedy = выньте любой рёберный кубик и переверните его
cube-flaw-swapped = { $kind ->
    [corner] угловые
   *[edge] рёберные
} кубики на местах { $places } переставлены
cube-flaw-swapped-remedy = выньте оба и поменяйте их местами
cube-flaw-swap = два элемента переставлены
cube-flaw-swap-remedy = выньте любые два рёберных кубика и поменяйте их местами

## How a search for a solution or a word ended. A $noun is solution or word.

cube-smaller-table = За отведённое время большую таблицу не построить, поэтому поиск идёт с меньшей и более медленной. Поиск без ограничения времени построит большую.
cube-building-notice = В папке { $folder } строится таблица размером { $size }. Это займёт примерно { $time }, один раз; размер зависит от разрешённой памяти.
cube-seconds = { $n } { $n ->
    [one] секунду
    [few] секунды
   *[many] секунд
}
cube-minutes = { $n } { $n ->
    [one] минуту
    [few] минуты
   *[many] минут
}
cube-too-short = Нет { $noun ->
    [word] слова
   *[solution] решения
} длиной { $most } или короче.
cube-before-every = до того, как были найдены все кратчайшие { $noun ->
    [word] слова
   *[solution] решения
}
cube-before-search = до начала поиска
cube-before-found = до того, как было найдено { $wanted }; нужно как минимум { $least }
cube-wanted-shortest-solution = кратчайшее решение
cube-wanted-solution = решение не длиннее { $n } { $n ->
    [one] хода
   *[other] ходов
}
cube-untouched = Ни один ход из { $moves } не затрагивает { $pieces }, а без этого не обойтись.
cube-ignored-apart = {" "}(не считая неважных элементов)
cube-only-solved = При неподвижных центрах ходы { $moves } дают только собранную позицию{ $apart }.
cube-outside-group = При неподвижных центрах ходы { $moves } дают { $n } { $n ->
    [one] позицию
    [few] позиции
   *[many] позиций
}{ $apart }, и этой среди них нет.
cube-no-word-solves = Никакое слово из ходов { $moves } не собирает этот кубик{ $apart }, как бы его ни держать в конце.
cube-no-word-has-effect = Никакое слово из ходов { $moves } так не действует{ $apart }. В действие набранных ходов входит и то, куда они переводят центры.
cube-wanted-word = кратчайшее слово
cube-wrong-method = Только { $needs ->
    [fast] быстрый метод
    [either] быстрый или оптимальный метод
   *[optimal] оптимальный метод
} умеет { $option ->
    [moves] ограничиваться заданными ходами
    [metric] считать в другой метрике
    [costs] учитывать стоимость ходов
    [best] перечислять лучшие решения
    [ignore] не учитывать часть элементов
    [position] не учитывать часть наклеек
    [all] находить все кратчайшие решения
    [extra] перечислять более длинные решения
    [sort] упорядочивать решения
    [auf] не считать довороты верха
    [device] искать на видеокарте
   *[goal] собирать кубик до заданной цели
}.
cube-wrong-method-help = { $needs ->
    [both] Для стоимостей, перехватов и осевых метрик нужен быстрый метод. Уберите либо их, либо это условие.
    [either] Выберите один из них или уберите это условие.
   *[one] Выберите этот метод или уберите это условие.
}
cube-best-count = Число лучших слов должно быть от 1 до { $most }.
cube-too-many-words = Слов в списке больше { $most }, а столько сразу не хранится. Запросите несколько лучших или только более короткие.
cube-before-list = до того, как список был закончен
cube-method-too-long = Для этого кубика методу нужно больше { $limit } { $limit ->
    [one] хода
   *[other] ходов
}.
cube-of-target = О целевой позиции: { $reading }

## The cube's other commands

cube-word-form = Форма записи слова — moves или russian.
cube-read-russian-b = B прочитана как русская буква, верхняя грань.
cube-read-latin-b = B прочитана как латинская буква, задняя грань.
cube-wrong-effect = Слово действует как { $cycles }, а не { $said }. Расходятся элементы: { $pieces }.
cube-name-is-a-move = { $name } — это ход, поэтому так нельзя назвать слово.
cube-depth-memory = Для глубины { $depth } нужно разрешить больше памяти.
cube-before-depth = до того, как была подсчитана глубина { $depth }
cube-not-moves = Это прочитано как { $form }, а переписывать можно только ходы.
cube-not-moves-help = Если это ходы, укажите форму записи «moves». Ходы для позиции даёт поиск слов.
cube-scramble-count = Один запрос даёт от 1 до 100 000 скрамблов.
cube-scramble-count-help = Если нужно больше, повторите запрос с тем же `seed` и с полем `skip`.
cube-before-scrambles = до того, как были готовы все скрамблы
cube-highlight-unknown = Элемента с именем { $name } нет.
cube-highlight-help = В имени перечисляют две или три смежные грани, например UF или UFR.
cube-picture-title = Кубик Рубика { $effect }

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

## Meeting in the middle

cube-the-search = Поиск

## Sets of cases, and scrambles for training

cube-set-unknown = Набора { $name } нет.
cube-set-help = Есть наборы { $all }.
cube-set-and-moves = Скрамбл выбирают либо из набора, либо из группы заданных ходов, но не из обоих сразу.
cube-scramble-words = Слова для скрамблов из группы

## Sheets

sheet-one-source = Таблицу составляют либо по набору, либо по списку случаев, но не по обоим сразу.
sheet-no-cases = Нет ни одного случая для таблицы.
sheet-too-many-cases = Случаев в таблице может быть не больше { $most }.
sheet-too-many-words = Список оборван: слов для этого случая в таблице помещается не больше { $most }. Запросите только лучшие.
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

## Robots: their moves and costs

cube-axial-turns = { $n } { $n ->
    [one] осевой поворот
    [few] осевых поворота
   *[many] осевых поворотов
}
cube-axial-quarter-turns = { $n } { $n ->
    [one] осевой поворот
    [few] осевых поворота
   *[many] осевых поворотов
} на 90°
cube-axial-only-fast = В метрике { $metric } считает только быстрый метод сборки.
cube-axial-only-fast-help = Здесь пишите htm, qtm или stm.
cube-robot-moves-help = Перечислите повороты и вращения кубика, которые делает машина, например "U R F D L" или "D x y".
cube-robot-stm = Быстрый метод не считает повороты слоёв.
cube-robot-stm-help = Пишите htm, qtm, axial или axial-qtm либо возьмите оптимальный метод.
cube-robot-too-few = Ходами { $moves } собирается не всякий кубик: не больше { $n } из { $all }.
cube-robot-tied = Быстрый метод не работает с ходами { $moves }: ими нельзя в любой момент повернуть на 90° каждую из пяти граней.
cube-robot-too-few-help = Машине нужны повороты пяти граней на 90°, своими моторами или после вращений кубика, как с "U R F D L", "D F y" или "D x y". Оптимальный метод работает с любыми поворотами.
cube-robot-best = Быстрый метод даёт от 1 до { $most } решений.
cube-robot-too-long = Для этой машины не найдено решения длиной { $most } или короче. Это решение длиннее.
cube-robot-before-found = до того, как было найдено решение длиной { $most } или короче
cube-robot-wanted = решение длиной { $most } или короче
cube-costs-help = Пишите целые числа по ходам, например "D=900 D2=1400 x=1200 y=700", и x'=never для хода, которого машина не делает.
cube-no-costs = Список стоимостей пуст.
cube-cost-missing = После { $name } нет стоимости.
cube-bad-cost = { $text } — не стоимость: нужно целое число от 0 до { $most }.
cube-cost-twice = У { $name } две разные стоимости.
cube-costs-lack = Не указана стоимость для { $moves }.
cube-costs-lack-help = Укажите стоимость каждого хода машины или перечислите только её ходы.

## A camera's colours

cube-form-rgb = цвета с камеры
cube-rgb-stray = { $text } — не цвет.
cube-rgb-help = Скан — это 54 цвета, каждый в виде #rrggbb или трёх чисел от 0 до 255.
cube-rgb-range = { $text } — не число от 0 до 255.
cube-rgb-range-help = Умножьте все числа скана на один множитель так, чтобы наибольшее не превышало 255.
cube-rgb-count = В скане 54 цвета, а здесь их { $count }.
cube-rgb-count-help = Если скан занимает несколько строк, задайте их все вместе.
cube-rgb-numbers = В скане 162 числа, по три на наклейку, а здесь их { $count }.
cube-rgb-triple = Цвет задают три числа, а здесь их { $count }.
cube-rgb-mixed = В этом скане есть и цвета вида #rrggbb, и отдельные числа.
cube-rgb-keys = Ключи скана — это числа от 1 до 54 или буквы шести граней, каждый ключ по одному разу.
cube-scan-repeated = Грани { $first } и { $second } выглядят одинаково, как будто одну грань сняли дважды.
cube-scan-repeated-help = Снимите каждую из шести граней по одному разу.
cube-scan-alike = По этим замерам не различить цвета центров { $first } и { $second }.
cube-scan-unclear = Эти замеры не делятся на шесть цветов кубика.
cube-scan-unclear-help = Снимите кубик заново при ровном свете без бликов и проверьте, что каждый замер попадает на свою наклейку.
cube-scan-turned = Из этих цветов выходит кубик, только если повернуть одну грань.
cube-scan-misfit = Из этих цветов не выходит кубик: они не складываются в его двадцать элементов.
cube-scan-misfit-help = Проверьте порядок граней и то, какой стороной вверх снята каждая.
cube-repair-mirrored = Скорее всего, каждая грань отражена зеркально, как часто бывает в окне камеры. Если нет, перепутаны две противоположные грани.
cube-read-rgb = Цвета прочитаны грань за гранью, в порядке URFDLB.
cube-scan-doubtful =
    К этим цветам почти так же подходит другой кубик: проверьте { $count ->
        [1] наклейку
       *[other] наклейки
    } { $stickers }.
cube-scan-unlike =
    { $count ->
        [1] Наклейка { $stickers } не похожа на тот цвет, который следует из остальных.
       *[other] Наклейки { $stickers } не похожи на те цвета, которые следуют из остальных.
    }
cli-row-doubtful = спорные

## Batches and lists

batch-broken-net = Эти строки начинают развёртку, но она обрывается.
batch-broken-net-help = В развёртке девять строк.
batch-json-too-large = Список в JSON может занимать не больше { $most } МиБ.
batch-bad-json = Это не список кубиков в JSON: { $error }.
batch-other-puzzle = Это скрамбл вида { $kind }, он не для кубика 3×3×3.
batch-heading = Строка { $first } — заголовок, она пропущена.
batch-headings = Строки { $first }–{ $last } — заголовки, они пропущены.
batch-bad-column = Столбец задают заголовком или номером, начиная с 1.
batch-empty-cell = В этой строке пуст столбец { $column }, где стоят позиции.
batch-ragged = В этой строке { $filled } { $filled ->
    [one] ячейка
    [few] ячейки
   *[many] ячеек
}, а в заголовке — { $width }.
batch-ragged-help = Ячейку, в которой есть разделитель, заключите в двойные кавычки.
batch-no-heading = Выше этой строки нет заголовка { $name }.
batch-no-cell = Ни в одной ячейке этой строки нет позиции.
batch-itself = список задач
batch-long-line = Строка длиннее 1 МиБ.
batch-long-line-help = Пишите по одной задаче в строке.
batch-interrupted = Работа прервана до того, как были получены ответы на все строки.
rows-ragged = В этой строке { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а в первой — { $width }.
rows-ragged-help = Во всех строках должно быть поровну клеток; дыру или стену обозначает #.
encoding-unknown = Кодировки { $label } нет.
encoding-unknown-help = Укажите, например, windows-1251, windows-1252, koi8-r или utf-16le.
encoding-wrong = Начиная с байта { $byte }, текст записан не в кодировке { $name }.
encoding-wrong-help = Сохраните его в UTF-8 или укажите его кодировку, например windows-1251.
registry-tour-too-large = Студия передаёт обходы не больше чем из 4 000 000 клеток.
registry-tour-too-large-help = Запросите один его шаг через knight/at или воспользуйтесь командной строкой.

## Checking and building tables

tables-checking = Проверяется таблица { $name }
tables-before-checked = до того, как таблица { $name } была проверена
tables-before-built = до того, как таблица { $name } была построена
tables-damaged = Таблица { $name } повреждена: { $why }.
tables-foreign = Таблица { $name } — от другой версии gambol.
tables-missing = Таблицы { $name } нет.
tables-rebuilt = Она будет построена заново, когда понадобится.
tables-unwritten = Таблицу { $name } не удалось записать. Может быть, на диске нет места?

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

## A count at work

counting-forecast = Оценка объёма подсчёта
counting-progress = Подсчёт обходов
counting-time-left = { $what }: осталось около { $n } { $unit ->
    [second] с
    [minute] мин
   *[hour] ч
}
counting-needs-memory = Для подсчёта нужно не меньше { $needed } памяти, а разрешено только { $limit }.
counting-part = Часть подсчёта

## A count's answer

counting-stopped = до окончания подсчёта
counting-noun = подсчёт
counting-too-wide = Доска { $size } слишком широка, чтобы подсчитать её обходы.
counting-too-wide-help = Короткая сторона может быть не больше { $most }, а на карте со множеством дыр и больше. До 7 подсчёт занимает секунды или минуты; при { $most } могут понадобиться гигабайты памяти.
counting-memory-help = Разрешите больше памяти или возьмите доску покороче или поуже.
counting-tours = { $closed ->
    [true] Замкнутых обходов
   *[false] Обходов
}: { $n }
counting-both-ways = { $closed ->
    [true] Замкнутых обходов
   *[false] Обходов
} с учётом направления: { $n }; без учёта направления: { $undirected }

## Lists of tours

listing-noun = перечисление
listing-bad-limit = Предел должен быть не меньше 1.
listing-too-long = Обходов этой доски в одном ответе может быть не больше { $most }.
listing-too-long-help = Задайте предел или получайте обходы по одному в командной строке или в Python.
listing-stopped = после { $n } { $n ->
    [one] обхода
   *[many] обходов
}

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

## Requests and replies

studio-request-cut = Тело запроса пришло не целиком.
studio-request-too-large = Запрос может занимать не больше { $most }.
studio-request-unfit = Запрос не подходит: { $why }.
studio-request-unfit-help = Отправьте объект JSON, поля которого — флаги команды.
studio-request-no-object = это не объект JSON
studio-result-too-large = Результат больше { $most }.
studio-result-unwritten = Не удаётся записать результат: { $error }.
studio-too-large-help = Задачи побольше можно решать в командной строке.

## The server

studio-no-route = По этому адресу ничего нет.
studio-no-route-help = Страница находится по адресу /, а команда — по своему имени, например /api/v1/cube/solve.
studio-wrong-method = Команды принимают POST, а файлы страницы — GET.
studio-foreign-host = Студия отвечает только по адресам 127.0.0.1 и localhost.
studio-foreign-origin = Студия отвечает только своей странице.
studio-busy = Заданий уже выполняется: { $n }.
studio-busy-help = Дождитесь конца одного из них или отмените его.
studio-crashed = Команда завершилась аварийно.
studio-cannot-listen = Не удаётся занять порт { $port }: { $error }.
studio-cannot-listen-help = Укажите другой порт или 0, чтобы взять любой свободный.
studio-cannot-serve = Сервер не может работать: { $error }.

## The studio: its frame and its links

page-language = Язык
page-puzzles = Головоломки
page-tab-cube = Кубик
page-tab-knight = Конь
page-tab-roll = Кость
page-tab-maze = Лабиринт
page-title-cube = Кубик Рубика
page-title-knight = Обход доски конём
page-title-roll = Катящаяся кость
page-title-maze = Лабиринты с костью
page-undo = Отменить
page-redo = Повторить
page-menu = Меню
page-copy-link = Копировать ссылку
page-copied = Скопировано
page-no-clipboard = Браузер не даёт странице доступа к буферу обмена. Скопируйте ссылку из адресной строки.
page-light-theme = Светлая тема
page-dark-theme = Тёмная тема
page-dismiss = Скрыть
page-link-unread = Часть ссылки не удалось прочитать, и она пропущена: { $parts }.
page-link-newer = Это ссылка версии { $version }, из более нового gambol. Этот читает версию { $known }.
page-link-foreign = Это не ссылка на головоломку студии.

## The studio: controls that every puzzle has

page-controls = Управление
page-fold = Больше места для управления
page-unfold = Больше места для головоломки
page-working = Идёт работа
page-progress = Ход работы
page-cancel = Прервать
page-try-again = Попробовать снова
page-whole-number = Введите целое число от { $least } до { $most }.
page-any-square = любая
page-off-board = Такой клетки нет: доска идёт от a1 до { $last }.
page-no-webgl = Для объёмного вида нужен WebGL, а в этом браузере его нет или он выключен.
page-playback = Воспроизведение
page-place = Позиция
page-to-start = В начало
page-step-back = Шаг назад
page-play = Воспроизвести
page-pause = Пауза
page-step-forward = Шаг вперёд
page-to-end = В конец
page-speed = Скорость
page-per-second = { $speed } / с
page-export = Сохранить картинку
page-export-as = { $what } в формате { $kind }
page-export-view = Этот вид
page-export-no-png = Браузер не смог сделать PNG из этой картинки. Сохраните её как SVG.
page-keys = Клавиши
page-key-play = воспроизвести или остановить
page-key-step = шаг назад, шаг вперёд
page-key-undo = отменить, повторить

## When the library gives no answer at all

page-engine-unreachable = Сервер студии не отвечает.
page-engine-unreachable-help = Запустите gambol studio снова.
page-engine-unloaded = Не удалось загрузить решатель.
page-engine-unloaded-help = Проверьте соединение и обновите страницу. В браузере должен быть разрешён WebAssembly.
page-engine-crashed = Решатель завершился аварийно.
page-engine-crashed-help = Попробуйте ещё раз. Если сбой повторится, это ошибка в gambol: пожалуйста, сообщите о ней и приложите ссылку.
page-engine-exhausted = У браузера не хватило памяти на эту работу.
page-engine-exhausted-help = Закройте другие вкладки или возьмите задачу поменьше. Установленный на компьютер, gambol может занять больше памяти.
page-engine-interrupted = Работа прервана до того, как появился ответ.
page-engine-interrupted-help = Её можно запустить снова.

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
page-cube-finder = Найти алгоритмы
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
page-cube-found-nothing-to-do = Для этого ходы не нужны.

## The studio's camera

page-scan = Снять камерой
page-scan-card = Камера и фотографии
page-scan-view = Изображение и сетка для грани
page-scan-take = Снять грань
page-scan-use = Взять это фото
page-scan-photos = Загрузить фото
page-scan-camera = Включить камеру
page-scan-other-camera = Другая камера
page-scan-rotate = Повернуть фото
page-scan-close = Отмена
page-scan-face =
    Снять { $face ->
        [U] верхнюю
        [D] нижнюю
        [F] переднюю
        [B] заднюю
        [R] правую
       *[L] левую
    } грань
page-scan-hold = Держите кубик { $front } центром к камере, { $top } — вверх.
page-scan-hold-photo = На этом фото кубик должен быть { $front } центром к вам, { $top } — вверх.
page-scan-corner = Угол сетки { $number }
page-scan-status = Съёмка
page-scan-lens-waiting = Ждём камеру. Если браузер спросит, разрешите её.
page-scan-fill = Грань должна заполнить сетку, без бликов.
page-scan-fit = Перетащите углы сетки на углы грани.
page-scan-no-photo = Загрузите фото этой грани.
page-scan-lens-refused = Камера запрещена. Разрешите её в настройках браузера для этой страницы или загрузите фото.
page-scan-lens-missing = Камера не найдена. Загрузите фото.
page-scan-lens-busy = Камера не отвечает: возможно, она занята другой программой. Попробуйте снова или загрузите фото.
page-scan-lens-insecure = Браузер даёт камеру только страницам на https или localhost. Загрузите фото.
page-scan-bad-photo = «{ $name }» — не изображение, которое может прочитать этот браузер.
page-scan-many-photos = У кубика шесть граней, а фотографий здесь { $count }.
page-scan-no-cube = Из этих цветов не выходит кубик. Выберите грань, чтобы снять её заново.
page-scan-note = Выберите грань, чтобы снять её заново. Шесть фото берутся по порядку имён: зелёная, красная, синяя, оранжевая, белая, жёлтая. Если у вашего кубика другие цвета, идите по граням: передняя, правая, задняя, левая, верхняя, нижняя.
page-scan-private = Изображения остаются на этом устройстве и не сохраняются.
page-scan-by-hand = Исправить вручную
page-scan-doubtful = { $sticker }, под вопросом
page-scan-check =
    Сверьте со своим кубиком { $count ->
        [one] { $count } наклейку
        [few] { $count } наклейки
       *[many] { $count } наклеек
    } со знаком «?».

## The studio: the finder's goals and lists

page-cube-seeks = Что делают слова
page-cube-seeks-effect = Дают действие
page-cube-seeks-solution = Собирают кубик
page-cube-goal = Цель
page-cube-goal-whole = Весь кубик
page-cube-goal-cross = Крест
page-cube-goal-xcross = X-крест: крест и пара
page-cube-goal-f2l = F2L: первые два слоя
page-cube-goal-oll = OLL: ориентация последнего слоя
page-cube-goal-coll = COLL: углы и ориентация рёбер
page-cube-goal-eo = EO: ориентация рёбер
page-cube-goal-eoline = EO и линия
page-cube-goal-eocross = EO и крест
page-cube-goal-2x2x2 = Блок 2×2×2
page-cube-goal-2x2x3 = Блок 2×2×3
page-cube-goal-first-block = Первый блок метода Ру
page-cube-goal-cmll = CMLL: оба блока и углы
page-cube-goal-dr = DR: сведение к домино
page-cube-goal-htr = HTR: сведение к полуоборотам
page-cube-goal-painted = Своя маска
page-cube-mask = Важные элементы
page-cube-mask-face = Грань для разметки
page-cube-mask-piece = { $piece } на { $face }: { $need ->
    [kept] собран
    [oriented] только ориентирован
   *[free] свободен
}
page-cube-mask-note = Серые наклейки не важны. Нажмите на элемент: он станет свободным, затем только ориентированным, затем снова собранным.
page-cube-find-extra = Запас длины
page-cube-find-best = Только лучшие
page-cube-example-extra = 0
page-cube-example-best = все
page-cube-sort = Порядок
page-cube-sort-length = По длине
page-cube-sort-fingers = По удобству
page-cube-auf = Довороты верха не в счёт
page-cube-neutral = Любая сторона и цвет
page-cube-found-so-far = Пока найдено слов: { $count }.
page-cube-found-list = Найдено слов: { $count }.
page-cube-word-detail = длина { $turns }, около { NUMBER($seconds, minimumFractionDigits: 2) } с
page-cube-word-side = на { $side }
page-cube-partial-solution = Это слово решает один этап, а остальное оставляет несобранным.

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

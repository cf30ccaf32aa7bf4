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
cube-bad-metric-help = Пишите htm, чтобы считать повороты граней, qtm — повороты на 90°, stm — повороты любых слоёв.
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
cube-wrong-method = Только оптимальный метод умеет { $option ->
    [moves] ограничиваться заданными ходами
    [metric] считать в другой метрике
    [ignore] не учитывать часть элементов
    [all] находить все кратчайшие решения
   *[device] искать на видеокарте
}.
cube-wrong-method-help = Выберите оптимальный метод или уберите это условие.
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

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
cli-word-of = { $length }, слово { $number } из { $count }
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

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

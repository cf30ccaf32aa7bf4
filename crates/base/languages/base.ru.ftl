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

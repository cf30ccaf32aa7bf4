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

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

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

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
page-cube-goal-eoline = EOLine
page-cube-goal-eocross = EOCross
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

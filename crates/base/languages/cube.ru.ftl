## The Kvant method: each stage's title and goal

kvant-column = Собираем столбик
kvant-column-goal = собраны все кубики вне фасадной и правой граней
kvant-orient-edges = Ориентируем рёберные кубики
kvant-orient-edges-goal = ни один рёберный кубик не перевёрнут
kvant-place-edges = Расставляем рёберные кубики
kvant-place-edges-goal = рёберные кубики собраны поворотами фасадной и правой граней
kvant-place-corners = Расставляем угловые кубики
kvant-place-corners-goal = угловые кубики стоят на своих местах
kvant-twist-corners = Разворачиваем угловые кубики
kvant-twist-corners-goal = кубик собран
kvant-stopped = до того, как были найдены все операции

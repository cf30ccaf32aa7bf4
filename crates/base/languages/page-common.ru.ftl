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

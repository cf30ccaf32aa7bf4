## Requests and replies

studio-request-cut = Тело запроса пришло не целиком.
studio-request-too-large = Запрос может занимать не больше { $most }.
studio-request-unfit = Запрос не подходит: { $why }.
studio-request-unfit-help = Отправьте объект JSON, поля которого — флаги команды.
studio-request-no-object = это не объект JSON
studio-result-too-large = Результат больше { $most }.
studio-result-unwritten = Не удаётся записать результат: { $error }.
studio-too-large-help = Задачи побольше можно решать в командной строке.
studio-the-file = файл

## The server

studio-no-route = По этому адресу ничего нет.
studio-no-route-help = Страница находится по адресу /, а команда — по своему имени, например /api/v1/cube/solve.
studio-wrong-method = Команды принимают POST, а файлы страницы — GET.
studio-foreign-host = Студия отвечает только по адресам 127.0.0.1 и localhost.
studio-foreign-origin = Студия отвечает только своей странице.
studio-busy = Заданий уже выполняется: { $n }.
studio-busy-help = Дождитесь конца одного из них или отмените его.
studio-crashed = Команда завершилась аварийно.
studio-cannot-listen = Не удаётся занять порт { $port }: { $error }.
studio-cannot-listen-help = Укажите другой порт или 0, чтобы взять любой свободный.
studio-cannot-serve = Сервер не может работать: { $error }.

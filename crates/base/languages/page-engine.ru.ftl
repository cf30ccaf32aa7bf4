## When the library gives no answer at all

page-engine-unreachable = Сервер студии не отвечает.
page-engine-unreachable-help = Запустите gambol studio снова.
page-engine-unloaded = Не удалось загрузить решатель.
page-engine-unloaded-help = Проверьте соединение и обновите страницу. В браузере должен быть разрешён WebAssembly.
page-engine-crashed = Решатель завершился аварийно.
page-engine-crashed-help = Попробуйте ещё раз. Если сбой повторится, это ошибка в gambol: пожалуйста, сообщите о ней и приложите ссылку.
page-engine-exhausted = У браузера не хватило памяти на эту работу.
page-engine-exhausted-help = Закройте другие вкладки или возьмите задачу поменьше. Установленный на компьютер, gambol может занять больше памяти.
page-engine-interrupted = Работа прервана до того, как появился ответ.
page-engine-interrupted-help = Её можно запустить снова.

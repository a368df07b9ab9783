records-scores = Рекорды
records-how-to-review = Клик открывает разбор. Или выберите игру клавишами j и k и нажмите Enter.
records-clear-out = Убрать старые записи
records-why-lost = Почему проиграны игры
records-practise = Упражнения
records-date-format = %d.%m.%Y, %H:%M
records-delete-all = Удалить все
records-games = Игры
records-statistics = Статистика
records-promise = Здесь появится каждая законченная или брошенная партия с разбором. А через несколько партий — и ваши самые дорогие привычки.
records-no-games = Игр пока нет
records-won = побед
records-best = лучшее
records-median = медиана
records-streak = серия / лучшая
records-kilobytes = { $size } кБ
records-megabytes = { $size } МБ
records-room =
    { $replays ->
        [one] { $replays } запись занимает { $size }.
        [few] { $replays } записи занимают { $size }.
       *[other] { $replays } записей занимают { $size }.
    }
records-page = { $page } из { $pages }
records-place = { $place }-е
records-assisted = { $game } (с помощью)
records-open = Открыть запись, поле или снимок
records-up = Вверх
records-import-folder = Импортировать записи из этой папки…
records-import = Импорт записей
records-import-what = Эти игры войдут в статистику, а ваши ошибки в них станут задачами. В рекорды они не попадут.
records-import-whose = Чтобы взять игры одного игрока, введите его имя:
records-import-start = Импорт
records-import-meanwhile = Можно закрыть это окно и пока поиграть.
records-import-files =
    { $files ->
        [one] { $files } файл
        [few] { $files } файла
       *[other] { $files } файлов
    }
records-newest = Новые
records-fastest = Быстрые
records-all = Все
records-unpaused = Без пауз
records-restarts = Рестарты
records-paused = с паузой
records-imported = импорт
records-luck =
    { $games ->
        [one] Ходы наугад стоили вам { $games } игры. По их риску ожидалось { $expected }.
        [few] Ходы наугад стоили вам { $games } игр. По их риску ожидалось { $expected }.
       *[other] Ходы наугад стоили вам { $games } игр. По их риску ожидалось { $expected }.
    }
records-false-starts = Не учтено быстрых рестартов: { $count }.
records-import-more = Если какое-то из этих имён тоже ваше, нажмите на него:
records-earlier-page = Назад
records-later-page = Далее
records-clicks-per-second = Клики/с
records-day-format = %-d.%m.%Y
records-record = рекорд { $figure }
records-seconds-lost = потери, с
records-bbbv = { $bbbv } 3BV
records-best-by-bbbv = Лучшее время по 3BV
records-list-best = Показать в списке партий
records-best-listed = Самая быстрая победа для каждого 3BV, по возрастанию.
records-games-counted = партий
records-trends = Динамика
records-oldest = Самая ранняя
records-undated = У этих игр нет дат, поэтому их порядок неизвестен и динамику не показать.
records-game-counted = игра

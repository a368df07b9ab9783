game-level-menu = Уровень
game-type-menu = Сетка
game-more-menu = Ещё
game-new = Новая игра
game-scores = Рекорды
game-quit = Выход
game-pause = Пауза
game-hint = Подсказка
game-undo = Отменить
game-paused = Пауза
game-go-on-advice = Кликните здесь или нажмите p, чтобы продолжить.
game-time = Время:
game-marks = Флаги:
game-uxb = Мины:
game-go-on = Дальше
game-explain = Объяснить
game-can-bring-back = «Отменить» (u) вернёт оставленную игру.
game-searching = Ищу поле без угадывания. Escape — отмена.
game-new-here = Откройте любую клетку или сначала научитесь.
game-first-advice = Откройте все клетки без мин. Правая кнопка ставит флаг.
game-start = Откройте любую клетку. F1 — как играть.
game-next = Следующая игра: { $game }
game-squares = Квадраты
game-hexagons = Соты
game-triangles = Треугольники
game-easy = Лёгкий
game-medium = Средний
game-difficult = Трудный
game-beginner = Новичок
game-intermediate = Любитель
game-expert = Профессионал
game-hex-easy = Соты: легко
game-hex-medium = Соты: средне
game-hex-hard = Соты: трудно
game-no-guess = без угадывания
game-simple-logic = простая логика
game-pairs-logic = логика пар
game-deep-logic = глубокая логика
game-unranked-by-seed = номер поля
game-unranked-by-board = готовое поле
game-unranked-by-cheat = подглядывание
game-unranked-by-undo = отмена хода
game-unranked-by-retry = повтор
game-unranked-by-hint = совет
game-unranked-by-odds = шансы
game-unranked-by-review = разбор
game-unranked-by-unsaved = ходы не сохранены
game-custom-level =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } мина
        [few] { $width }x{ $height }, { $bombs } мины
       *[other] { $width }x{ $height }, { $bombs } мин
    }
game-level-and-rules = { $level }, { $rules }
game-title = { $grid }, { $level }
game-title-unranked = { $game } (вне зачёта: { $reason })
game-seconds = { $seconds } с
game-learn = Учёба
game-learn-to-play = Научиться играть
game-clicks =
    { $clicks ->
        [one] { $clicks } клик
        [few] { $clicks } клика
       *[other] { $clicks } кликов
    }
game-speed = { $speed } 3BV/с
game-safe-start = турнирный старт
game-language = Русский
game-unranked-by-copy = скопирована
game-number = { $number }
-decimal-sign = ,
game-fair = честная игра
game-start-fair = Угадывать можно, лишь если в области нет безопасных клеток. См. F1.

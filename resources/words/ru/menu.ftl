menu-key-shift-insert = Shift+Insert
menu-key-space = Пробел
menu-key-arrows = Стрелки
menu-key-page-up = PgUp
menu-key-page-down = PgDn
menu-key-enter = Enter
menu-key-escape = Escape
menu-key-tab = Tab
menu-key-home = Home
menu-key-end = End
menu-custom = Свой…
menu-why = Почему?
menu-odds = Шансы
menu-retry = Это поле заново
menu-review = Разбор последней игры
menu-statistics = Статистика…
menu-paste = Вставить поле
menu-settings = Настройки…
menu-help = Как играть
menu-no-guess = Без угадывания
menu-simple = Простая логика
menu-pairs = Логика пар
menu-deep = Глубокая логика
menu-resume = Продолжить…
menu-simple-detail = хватит одного числа за раз
menu-pairs-detail = нужны два числа сразу
menu-deep-detail = нужно больше двух
menu-key-control = Ctrl+{ $key }
menu-level-size =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } мина
        [few] { $width }x{ $height }, { $bombs } мины
       *[other] { $width }x{ $height }, { $bombs } мин
    }
menu-size-heading = Размер и число мин
menu-deal-heading = Как расставлены мины
menu-open = Открыть или импорт…
menu-ordinary = Обычно
menu-safe-start = Турнирный старт
menu-ordinary-detail = первый ход открывает область
menu-safe-start-detail = первый ход лишь безопасен
menu-no-guess-detail = угадывать не придётся
menu-share = Копировать…
menu-edit = Составить поле…
menu-fair = Честная игра
menu-fair-detail = безопасен лишь вынужденный ход
menu-boards = Игры и поля…

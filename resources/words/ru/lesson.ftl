lesson-rules = Правила
lesson-gist-rules = Открыть, отметить и открыть вокруг числа — в одной маленькой игре.
lesson-gist-counting = Под конец считайте мины, оставшиеся на всём поле.
lesson-done = Пройден
lesson-progress = { $solved } из { $target }
lesson-leave = Выйти
lesson-try = Попробовать
lesson-ask = Откройте точно безопасную клетку или отметьте точную мину.
lesson-show = Показать
lesson-one-more = Ещё одну
lesson-next = Другой урок
lesson-won = Все безопасные клетки открыты — вы победили. Это все правила; остальное — приёмы.
lesson-mark = Отметьте мину правой кнопкой.
lesson-open = Кликните по клетке с галочкой.
lesson-bombs-left =
    { $bombs ->
        [one] ещё { $bombs } мина
        [few] ещё { $bombs } мины
       *[other] ещё { $bombs } мин
    }
lesson-puzzles-gist = По вашим силам
lesson-sprint-gist = Три минуты
lesson-course = Курс
lesson-drills = Спринт на один приём
lesson-reset = Сбросить успехи
lesson-best = Рекорд: { $best }
lesson-continue = Следующий урок: { $lesson }
lesson-mistakes-done = Это была последняя.
lesson-mistakes = Ваши ошибки
lesson-ask-mixed = Откройте точно безопасную клетку или скажите, что её нет.
lesson-no-safe-cell = Безопасных нет (g)
lesson-time-up = Время вышло
lesson-sprint-again = Ещё спринт
lesson-misses = Разобрать ошибки
lesson-your-rating = Ваш рейтинг: { $rating }
lesson-to-go = Осталось: { $count }
lesson-score = Счёт: { $score }
lesson-puzzle-was = Рейтинг { $rating }
lesson-penalty = Это стоит { $seconds } с.
lesson-clicks-right = Верно. Меньшим числом кликов не обойтись.
lesson-clicks-ask =
    { $clicks ->
        [one] Откройте остальное за { $clicks } клик.
        [few] Откройте остальное за { $clicks } клика.
       *[other] Откройте остальное за { $clicks } кликов.
    }
lesson-sprint-first = Теперь побейте этот результат.
lesson-sprint-solved = Решено
lesson-sprint-each = Время на задачу
lesson-sprint-score =
    { $count ->
        [one] Вы решили { $count } задачу.
        [few] Вы решили { $count } задачи.
       *[other] Вы решили { $count } задач.
    }
lesson-sprint-best = Ваш рекорд — { $best }.
lesson-sprint-record = Это лучше вашего рекорда ({ $best }).
lesson-finish = Завершить
lesson-right = Верно.
lesson-finale = Вы прошли курс
lesson-learnt-one = Вы читаете одно число: когда оно полно и когда ему тесно.
lesson-learnt-two = Вы сопоставляете два числа и узнаёте их обычные формы.
lesson-learnt-deep = Вы считаете последние мины и доводите допущение до конца.
lesson-learnt-guess = Вы знаете, как угадывать с умом и когда аккорд бережёт клики.
lesson-puzzles = Задачи
lesson-play = Сыграть
lesson-ask-guess = Безопасных клеток нет. Сделайте лучшую догадку.
lesson-ask-safe = Откройте точно безопасную клетку.
lesson-guessing = Угадывание
lesson-reduced = Сокращения
lesson-corner = Углы
lesson-hole = Дыры
lesson-odds = Чтение шансов
lesson-toss = 50 на 50
lesson-beyond = Безопаснее — не всегда лучше
lesson-clicks = Когда выгоден аккорд
lesson-gist-one-one = Если ряд закрытых клеток начинается с 1-1, третья клетка безопасна.
lesson-gist-one-two-one = Мины стоят напротив единиц, а клетка напротив 2 безопасна.
lesson-gist-one-two-two-one = Мины стоят напротив двоек, а клетки напротив единиц безопасны.
lesson-sprint-paused = Часы остановлены. Если выйти, этот спринт не засчитается.

lesson-rules = Правила
lesson-gist-rules = Открыть, отметить и открыть вокруг числа — в одной маленькой игре.
lesson-gist-no-room = Число без лишних закрытых клеток выдаёт свои мины.
lesson-gist-full = Когда все мины числа найдены, остальные его клетки безопасны.
lesson-gist-inside = Найдите число, все закрытые клетки которого касаются другого числа.
lesson-gist-overlap = В общих клетках не больше мин, чем нужно меньшему числу.
lesson-gist-counting = Под конец считайте мины, оставшиеся на всём поле.
lesson-gist-what-if = Допустите, что в клетке мина или её нет, и проверьте, не нарушится ли число.
lesson-done = Пройден
lesson-progress = { $solved } из { $target }
lesson-leave = Выйти
lesson-try = Попробовать
lesson-ask = Откройте точно безопасную клетку или отметьте точную мину.
lesson-show = Показать
lesson-one-more = Ещё одну
lesson-next = Другой урок
lesson-is-bomb = В этой клетке мина.
lesson-is-safe = Эта клетка безопасна.
lesson-is-guess = Это догадка.
lesson-won = Все безопасные клетки открыты — вы победили. Это все правила; остальное — приёмы.
lesson-first-click = Откройте все клетки без мин. Открытая клетка показывает, сколько мин рядом. Кликните по клетке с галочкой.
lesson-chord = Кликните по числу средней кнопкой или двумя сразу, чтобы открыть всё вокруг.
lesson-mark = Отметьте мину правой кнопкой.
lesson-open = Кликните по клетке с галочкой.
lesson-example = { $lesson }: пример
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
lesson-due =
    { $count ->
        [0] Пока нет
       *[other] К повтору: { $count }
    }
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
lesson-clicks-more = Ваших кликов: { $taken }. Минимум: { $fewest }. «Показать» сыграет их.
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
lesson-other-pattern = Верно, но по другой причине. Найдите приём этого урока.
lesson-there-was-safe = Нет: клетки с галочкой безопасны.
lesson-right = Верно.
lesson-right-last-step = Верно. Вот последний шаг.
lesson-none-was-safe = Безопасных клеток здесь нет: у этой риск { $risk } %.
lesson-unproved = Эта клетка не доказана: риск { $risk } %. Клетки с галочкой безопасны.
lesson-finale = Вы прошли курс
lesson-learnt-one = Вы читаете одно число: когда оно полно и когда ему тесно.
lesson-learnt-two = Вы сопоставляете два числа и узнаёте их обычные формы.
lesson-learnt-deep = Вы считаете последние мины и доводите допущение до конца.
lesson-learnt-guess = Вы знаете, как угадывать с умом и когда аккорд бережёт клики.
lesson-what-next = Скорость придёт с практикой. После каждой игры разбор подскажет, над чем работать.
lesson-puzzles = Задачи
lesson-play = Сыграть
lesson-ask-guess = Безопасных клеток нет. Сделайте лучшую догадку.
lesson-ask-safe = Откройте точно безопасную клетку.
lesson-guessing = Угадывание
lesson-reduced = Сокращения
lesson-corner = Углы
lesson-hole = Дыры
lesson-triangle = Треугольники
lesson-odds = Чтение шансов
lesson-toss = 50 на 50
lesson-beyond = Безопаснее — не всегда лучше
lesson-last-bombs = Подсчёт в конце
lesson-clicks = Когда выгоден аккорд
lesson-gist-one-one = Если ряд закрытых клеток начинается с 1-1, третья клетка безопасна.
lesson-gist-one-two = В ряду закрытых клеток за 2 стоит мина, а клетка за 1 безопасна.
lesson-gist-one-two-one = Мины стоят напротив единиц, а клетка напротив 2 безопасна.
lesson-gist-one-two-two-one = Мины стоят напротив двоек, а клетки напротив единиц безопасны.
lesson-gist-reduced = Мысленно вычтите флаги из каждого числа — и появится знакомый приём.
lesson-gist-corner = Число на углу касается многих клеток, и его сосед решает сразу несколько.
lesson-gist-hole = Число в дыре делит клетки по бокам с числом позади. Это решает остальное.
lesson-gist-triangle = У двух чисел могут быть три общие клетки. Всё так же, как с двумя.
lesson-gist-equal = Обоим нужно поровну. Если все клетки одного касаются другого, остальные клетки другого безопасны.
lesson-gist-unequal = В общих клетках лишь столько мин, сколько нужно меньшему, и остальные мины большего — в других.
lesson-gist-odds = Даже когда безопасных клеток нет, одни намного надёжнее других.
lesson-gist-toss = Если две клетки не различит ни одно число, угадывайте сразу: риск не исчезнет, а новое число может помочь.
lesson-gist-beyond = Хорошая догадка ещё и даёт достаточно, чтобы обойтись без следующей.
lesson-gist-last-bombs = Если числам нужны почти все оставшиеся мины, безопаснее всего клетка вдали от них.
lesson-gist-clicks = Флаг и аккорд — два клика. Они выгодны, если откроют три клетки или флаг пригодится снова.
lesson-motif = { $low }-{ $high }, общих: { $shared }
lesson-guess-best = Риск этой догадки { $risk } %, и она выигрывает { $win } % таких игр. Лучше нет.
lesson-guess-worse = Эта догадка выигрывает { $win } % таких игр, а клетка с вопросом — { $best } %.
lesson-guess-fair = Риск этой догадки { $risk } %, и явно лучшей нет.
lesson-guess-riskier = Риск этой догадки { $risk } %, а у клетки с вопросом всего { $best } %.
lesson-sprint-paused = Часы остановлены. Если выйти, этот спринт не засчитается.

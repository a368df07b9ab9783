lesson-rules = Правила
lesson-gist-rules = Открыть, отметить и открыть вокруг числа — в одной маленькой игре.
lesson-gist-counting = Под конец считайте мины, оставшиеся на всём поле.
lesson-done = Пройден
lesson-progress = { $solved } из { $target }
lesson-leave = Закрыть
lesson-try = Попробовать
lesson-ask = Откройте точно безопасную клетку или отметьте явную мину.
lesson-show = Показать
lesson-one-more = Ещё одну
lesson-next = Другой урок
lesson-won = Все безопасные клетки открыты — вы победили. Это все правила; остальное — приёмы.
lesson-mark = Отметьте мину правой кнопкой.
lesson-open = Кликните по клетке с галочкой.
lesson-bombs-left = Осталось мин: { $bombs }
lesson-puzzles-gist = По вашим силам
lesson-sprint-gist = Три минуты
lesson-course = Курс
lesson-drills = Спринт на один приём
lesson-reset = Сбросить прогресс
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
lesson-clicks-ask = Откройте все безопасные клетки; щелчков: { $clicks }. Один флаг годится для нескольких аккордов.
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
lesson-learnt-one = Вы читаете одно число: когда все его мины найдены и когда для них хватает места впритык.
lesson-learnt-two = Вы сопоставляете два числа и узнаёте их обычные формы.
lesson-learnt-deep = Вы считаете последние мины и доводите допущение до конца.
lesson-learnt-guess = Вы знаете, как угадывать с умом и когда аккорд бережёт клики.
lesson-puzzles = Задачи
lesson-play = Сыграть
lesson-ask-guess = Безопасных клеток нет. Сделайте лучший ход наугад.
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
lesson-all-bombs =
    { $count ->
        [1] Мина — { $cells }.
       *[other] Мины — { $cells }.
    }
lesson-all-safe =
    { $count ->
        [1] Безопасна { $cells }.
       *[other] Безопасны { $cells }.
    }
lesson-ask-piece = Откройте точно безопасную клетку. Бледные лежат за краем фрагмента.
lesson-beside-a-one = { $number } рядом с 1
lesson-best-guesses =
    { $count ->
        [1] Лучший ход наугад — клетка с ?.
       *[other] Лучшие ходы наугад — клетки с ?.
    }
lesson-chord = Щёлкните по числу, у которого отмечены все мины: откроются все его безопасные клетки. Это аккорд.
lesson-chord-pays = Щелчков по одной клетке: { $cells }. Флаг и аккорд — это 2.
lesson-clicks-more = Ваших щелчков { $taken }, а хватает { $fewest }. Нажмите «Показать», чтобы увидеть как.
lesson-coloured-numbers =
    { $count ->
        [1] выделенное число
       *[other] выделенные числа
    }
lesson-due = Пора повторить: { $count }
lesson-due-later =
    { $count ->
        [0] Пока нет
       *[other] В запасе: { $count }
    }
lesson-easier = Проще
lesson-example = Пример, { $slide } из { $slides }
lesson-figure-means = Эти { $figures } — проценты: из 100 таких полей мина в обведённой клетке будет на { $risk }.
lesson-first-click = Откройте все клетки без мин; открыть мину — проиграть. Щёлкните по клетке с галочкой.
lesson-from-blunder = В игре от { $day }, на { $time }, вы открыли здесь мину.
lesson-from-guess = В игре от { $day }, на { $time }, вы сходили здесь наугад.
lesson-from-left = В игре от { $day }, на { $time }, вы оставили это место нерешённым.
lesson-from-slow = В игре от { $day }, на { $time }, это заняло { $seconds } с — минимум втрое дольше обычного.
lesson-gist-beyond = Клетка, число в которой известно заранее, ничего не сообщит. Тогда лучше наименее рискованная из тех, что сообщат.
lesson-gist-clicks = Флаг и аккорд — два щелчка, так что они выгодны от трёх клеток.
lesson-gist-corner = Число на углу касается многих клеток. Если сосед загоняет его мины в несколько из них, остальные безопасны.
lesson-gist-full = Если все мины числа найдены, остальные его клетки безопасны.
lesson-gist-hole = Дырка — открытая клетка в стене. Если ей нужно не больше мин, чем числу за ней, они могут быть только в двух клетках по бокам.
lesson-gist-no-room = Если закрытых клеток у числа столько же, сколько ему нужно мин, все они — мины.
lesson-gist-odds = Иногда безопасных клеток нет. Тогда в игре клавиша o покажет риск каждой.
lesson-gist-one-two = Если 1 и 2 стоят у стены и каждое касается трёх клеток, за двойкой мина, а за единицей безопасно.
lesson-gist-reduced = Вычтите из чисел их флаги, и появится знакомый шаблон: 2-3 с одним флагом у каждого — это 1-2.
lesson-gist-three-beside-one = В общих клетках 1 и 3 не больше одной мины. Значит, ещё две мины тройки лежат в других.
lesson-gist-three-shared = Треугольник касается многих клеток, и у двух единиц часто три общих. Всё так же, как с двумя.
lesson-gist-toss = Иногда на две клетки одна мина, и ни одно число не скажет, где она. Угадывайте такую пару сразу.
lesson-gist-two-beside-one = В общих клетках 1 и 2 не больше одной мины. Значит, вторая мина двойки лежит в другой.
lesson-gist-two-ones = Если мина одной единицы может быть только в клетках, которых касается и вторая, то остальные клетки второй безопасны.
lesson-gist-two-twos = С двойками так же: если мины одной могут быть только в клетках, которых касается и вторая, второй больше мин не нужно.
lesson-gist-what-if = Если ничто не помогает, допустите, что в клетке у нескольких чисел мина или её нет, и ищите противоречие.
lesson-go-on = Безопасные клетки открыты. Найдите следующую.
lesson-guess-best = У вашей клетки (?) риск { $risk } %, и она выигрывает { $win } % таких игр. Лучше нет.
lesson-guess-fair = У вашей клетки (?) риск { $risk } %, и явно лучшей нет.
lesson-guess-riskier = У вашей клетки риск { $risk } %, а хватило бы { $best } %.
lesson-guess-worse = У вашей клетки риск { $risk } %, и она выигрывает { $win } % таких игр, а можно { $best } %.
lesson-harder = Сложнее
lesson-in-all = Вот всё, что дают { $numbers }.
lesson-is-bomb = В выбранной клетке мина.
lesson-is-no-bomb = В выбранной клетке нет мины.
lesson-is-unproved-bomb = Ничто не доказывает, что в выбранной клетке мина.
lesson-look-here = Посмотрите на { $numbers }.
lesson-lowest-figure = Все { $figures } больше 0, так что придётся угадывать. Берите клетку с наименьшим, { $risk }, например обведённую.
lesson-middle-chord = Щёлкните средней кнопкой по числу, у которого отмечены все мины: откроются все его безопасные клетки. Это аккорд.
lesson-move-of = Ход { $step } из { $steps }
lesson-none-is-safe = Безопасных клеток здесь нет.
lesson-not-made = Этот ход не доказан, поэтому он не сделан.
lesson-proved-bomb = Мина — { $cells }. Доказательство длиннее; его покажет «Объяснить».
lesson-proved-safe = Безопасна { $cells }. Доказательство длиннее; его покажет «Объяснить».
lesson-rating-easier = Рейтинг: { $rating }, проще
lesson-rating-harder = Рейтинг: { $rating }, сложнее
lesson-safe-cells =
    { $count ->
        [1] Клетка с галочкой безопасна.
       *[other] Клетки с галочкой безопасны.
    }
lesson-see-game = К игре
lesson-there-was-safe = Безопасная клетка есть.
lesson-three-shared = Три общие клетки
lesson-two-ones = Две единицы
lesson-two-twos = Две двойки
lesson-unproved = Выбранная клетка не доказана: риск { $risk } %.
lesson-unproved-in-piece = В этом фрагменте выбранная клетка не доказана.
lesson-what-next = Скорость приходит с практикой. После нескольких игр статистика подскажет, над чем работать.
lesson-wrong = Нет.
lesson-you-played = В игре вы выбрали клетку в рамке.
lesson-touches = Число считает мины, которых касается: { $cells } посчитает те, что { $shared }.
lesson-looks-best = Если смотреть на { $figures }, обведённая клетка ({ $risk } %) кажется лучшей. Так ли это?
lesson-risks-and-wins = Итак, обведённая клетка с риском { $risk } % (см. { $figures }) выигрывает { $win } % таких игр.
lesson-would-count = Если в { $cell } нет мины, число там посчитает мины { $shared } и отмеченные рядом.
lesson-must-show = Как бы ни лежали мины, в { $cell } будет { $number }. Ничего нового вы не узнаете.
lesson-may-show = В зависимости от мин в { $cell } будет от { $fewest } до { $most }. Это число вам поможет.
lesson-is-foretold = Число в ней известно заранее и ничего не сообщит.
lesson-corners-touch = Хватает и угла.
lesson-blank-then-mark = Отметьте мину правой кнопкой. (Рядом с пустой клеткой мин нет, и соседи открываются сами.)

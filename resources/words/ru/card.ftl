card-misled-chord =
    { $marks ->
        [1] Аккорд на обведённом числе { $number } доверился неверному флагу, он зачёркнут.
       *[other] Аккорд на обведённом числе { $number } доверился неверным флагам, они зачёркнуты.
    }
card-first-win = Первая победа здесь
card-one-click = Победа одним ходом в рекорды не идёт.
card-efficiency = КПД
card-unranked = вне зачёта
card-review = Разбор
card-enter-keeps = Enter — сохранить
card-your-name = Ваше имя
card-won = Победа за { $seconds } с
card-cleared = Открыто { $percent } %
card-lost = Взрыв через { $seconds } с
card-under-best = На { $gap } с быстрее вашего лучшего
card-under-record = На { $gap } с быстрее рекорда
card-new-best = Личный рекорд, на { $gap } с
card-behind-best = На { $gap } с хуже вашего лучшего
card-behind-record = На { $gap } с хуже рекорда
card-placed = { $name }: { $place } место. Enter — изменить имя.
card-unplaced = { $name }: вне десятки. Enter — изменить имя.
card-entering = Записываю результат: { $name }.
card-guesses =
    { $guesses ->
        [one] ход наугад
        [few] хода наугад
       *[other] ходов наугад
    }
card-speed = 3BV/с
card-coin-toss = Вынужденный ход наугад 50 на 50: решить было нельзя.
card-bomb-by-total =
    { $numbers ->
        [0] Подсчёт мин доказывал, что там мина.
        [1] Обведённое число и подсчёт мин доказывали, что там мина.
       *[other] Обведённые числа и подсчёт мин доказывали, что там мина.
    }
card-bomb-by-numbers =
    { $numbers ->
        [1] Обведённое число доказывало, что там мина.
       *[other] Обведённые числа доказывали, что там мина.
    }
card-needless-by-mark = Лишний ход наугад ({ $risk } %): неверный флаг скрыл безопасную клетку.
card-needless = Лишний ход наугад ({ $risk } %): клетка с галочкой была безопасна.
card-forced-riskier = Вынужденный ход наугад ({ $risk } %); у лучшего риск { $best } %.
card-forced-worse = Вынужденный ход наугад ({ $risk } %); другой выигрывал бы чаще.
card-forced = Вынужденный ход наугад ({ $risk } %); явно лучшего не было.
card-bbbv = 3BV
card-percent = { $percent }%
card-not-saved = Пока не сохранено
card-still-trying = Не закрывайте окно: xbomb пробует сохранить снова.
card-fair-needless = В честной игре лишний ход наугад — всегда мина. Клетка с галочкой была безопасна.
card-fair-unjudged = Позиция слишком запутанна, и клетка осталась, как была роздана.
card-fair-by-mark = В честной игре ход наугад — мина, пока рядом есть безопасная клетка: её скрыл неверный флаг.
card-fair-undone = Увиденное до отмены уже сделало эту клетку миной.
card-fair-chord = Этот аккорд был лишним ходом наугад, а в честной игре это мина. Клетка с галочкой была безопасна.

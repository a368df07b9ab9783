explain-mark-it = Флаг
explain-unmark-it = Снять флаг
explain-open-it = Открыть
explain-close = Закрыть
explain-back = Назад
explain-practise = Упражнения
explain-more = Подробнее
explain-next = Далее
explain-done = Готово
explain-slide-number = { $slide } из { $slides }
explain-study-advice = Кликните по закрытой клетке, чтобы узнать, безопасна ли она и почему. Правая кнопка ставит флаг.
explain-study = Позиция для разбора
explain-study-bombs = Осталось мин: { $left } из { $bombs }
explain-label-first-click = Первый ход
explain-label-too-long = Длинное доказательство
explain-label-unknown = Пока неизвестно
explain-label-could-be-bomb = Может быть миной
explain-label-could-be-safe = Может быть безопасной
explain-label-guess = Догадка
explain-unproved-marks = (Недоказанный флаг считается закрытой клеткой.)
explain-all-found = Все мины на поле найдены.
explain-must-serve-twice = Мин хватит, только если эти числа делят их как можно больше.
explain-must-not-serve-twice = Все мины поместятся, только если у этих чисел нет общих.
explain-too-many-on-board = Но тогда мин было бы больше, чем есть на поле.
explain-cannot-be-bomb = Мины там быть не может.
explain-cannot-be-safe = Эта клетка не может быть безопасной.
explain-first-click = Мины расставляются после первого хода и никогда не под ним.
explain-best-start = Старт у угла выигрывает чуть чаще: края дают больше подсказок.
explain-too-long-bomb = Здесь точно мина, но доказательство слишком длинное.
explain-too-long-safe = Клетка точно безопасна, но доказательство слишком длинное.
explain-twin = Ни одно число не отличит эту клетку от заштрихованной.
explain-untouched = Рядом с ней нет чисел.
explain-label-supposed = А что, если › { $pattern }
explain-wrong-marks =
    { $marks ->
        [1] Флаг там неверен.
       *[other] Флаги там неверны.
    }
explain-no-room-more =
    { $bombs ->
        [one] Числу { $number } нужна ещё { $bombs } мина, а места — всего { $bombs } клетка.
        [few] Числу { $number } нужны ещё { $bombs } мины, а места — всего { $bombs } клетки.
       *[other] Числу { $number } нужно ещё { $bombs } мин, а места — всего { $bombs } клеток.
    }
explain-no-room =
    { $bombs ->
        [one] Числу { $number } нужна { $bombs } мина, а места — всего { $bombs } клетка.
        [few] Числу { $number } нужны { $bombs } мины, а места — всего { $bombs } клетки.
       *[other] Числу { $number } нужно { $bombs } мин, а места — всего { $bombs } клеток.
    }
explain-each-full = Все { $numbers } полны: их мины найдены.
explain-each-no-room = Все { $numbers } имеют ровно столько клеток, сколько им нужно мин.
explain-must-be-shared =
    { $bombs ->
        [1] Эта мина должна быть { $shared }.
       *[other] Эти мины должны быть { $shared }.
    }
explain-shared-at-most =
    { $bombs ->
        [0] Значит, { $shared } мин нет.
        [one] Значит, { $shared } не больше { $bombs } мины.
        [few] Значит, { $shared } не больше { $bombs } мин.
       *[other] Значит, { $shared } не больше { $bombs } мин.
    }
explain-rest-is-shared =
    { $bombs ->
        [1] Последняя мина числа { $number } — { $shared }.
       *[other] Последние мины ({ $bombs }) числа { $number } — { $shared }.
    }
explain-makes-both-full = Тогда оба числа, { $number }, полны.
explain-makes-full =
    { $bombs ->
        [1] Эта мина касается и числа { $number }, так что оно полно.
       *[other] Эти мины касаются и числа { $number }, так что оно полно.
    }
explain-makes-full-so-safe =
    { $count ->
        [1] Тогда число { $number } полно, и { $cells } безопасна.
       *[other] Тогда число { $number } полно, и { $cells } безопасны.
    }
explain-bombs-fill-board =
    { $bombs ->
        [one] На всём поле ещё { $bombs } мина и всего { $bombs } клетка.
        [few] На всём поле ещё { $bombs } мины и всего { $bombs } клетки.
       *[other] На всём поле ещё { $bombs } мин и всего { $bombs } клеток.
    }
explain-bombs-left =
    { $bombs ->
        [0] На поле не осталось мин.
        [one] На всём поле ещё { $bombs } мина. Где искать?
        [few] На всём поле ещё { $bombs } мины. Где искать?
       *[other] На всём поле ещё { $bombs } мин. Где искать?
    }
explain-count-at-least =
    { $bombs ->
        [one] Итого { $bombs } мина { $shared }.
        [few] Итого { $bombs } мины { $shared }.
       *[other] Итого { $bombs } мин { $shared }.
    }
explain-count-sharing =
    { $bombs ->
        [one] Даже если делить всё, что можно, выходит { $bombs } мина { $shared }.
        [few] Даже если делить всё, что можно, выходит { $bombs } мины { $shared }.
       *[other] Даже если делить всё, что можно, выходит { $bombs } мин { $shared }.
    }
explain-count-at-most =
    { $bombs ->
        [0] Пока { $shared } мин быть не может.
        [one] Итого не больше { $bombs } мины { $shared }.
        [few] Итого не больше { $bombs } мин { $shared }.
       *[other] Итого не больше { $bombs } мин { $shared }.
    }
explain-shared-hold-all =
    { $bombs ->
        [0] Мин не осталось.
        [1] Последняя мина — { $shared }.
       *[other] Все оставшиеся мины ({ $bombs }) — { $shared }.
    }
explain-too-many-for-shared =
    { $bombs ->
        [one] Остаётся { $bombs } мина и всего { $bombs } другая клетка.
        [few] Остаётся { $bombs } мины и всего { $bombs } другие клетки.
       *[other] Остаётся { $bombs } мин и всего { $bombs } других клеток.
    }
explain-suppose-bomb = Допустим, в { $cell } мина. Что из этого следует?
explain-suppose-safe = Допустим, в { $cell } мины нет. Что из этого следует?
explain-too-many-bombs = Но тогда у числа { $number } было бы слишком много мин.
explain-only-room-for =
    { $room ->
        [0] Но места не было бы ни для одной.
       *[other] Но места хватило бы только для { $room }.
    }
explain-only-left =
    { $bombs ->
        [0] Но мин бы не осталось.
        [one] Но в запасе всего { $bombs } мина.
        [few] Но в запасе всего { $bombs } мины.
       *[other] Но в запасе всего { $bombs } мин.
    }
explain-no-room-for-all =
    { $bombs ->
        [1] Но тогда последней мине не хватило бы места.
       *[other] Но тогда оставшимся минам ({ $bombs }) не хватило бы места.
    }
explain-example-bomb = Эти мины подходят всем числам, и одна из них в { $cell }.
explain-example-safe = Эти мины подходят всем числам, а в { $cell } мины нет.
explain-would-be-safe = Тогда без мин: { $cells }.
explain-so-safe =
    { $count ->
        [1] Значит, { $cells } безопасна.
       *[other] Значит, { $cells } безопасны.
    }
explain-would-be-bombs =
    { $count ->
        [1] Тогда { $cells } — мина.
       *[other] Тогда { $cells } — мины.
    }
explain-so-bombs =
    { $count ->
        [1] Значит, { $cells } — мина.
       *[other] Значит, { $cells } — мины.
    }
explain-zero = У числа { $number } нет мин рядом.
explain-full =
    { $bombs ->
        [one] Число { $number } полно: рядом уже есть { $bombs } мина.
        [few] Число { $number } полно: рядом уже есть { $bombs } мины.
       *[other] Число { $number } полно: рядом уже есть { $bombs } мин.
    }
explain-needs-more =
    { $bombs ->
        [one] Числу { $number } нужна ещё { $bombs } мина.
        [few] Числу { $number } нужны ещё { $bombs } мины.
       *[other] Числу { $number } нужно ещё { $bombs } мин.
    }
explain-needs =
    { $bombs ->
        [one] Числу { $number } нужна { $bombs } мина.
        [few] Числу { $number } нужны { $bombs } мины.
       *[other] Числу { $number } нужно { $bombs } мин.
    }
explain-both-need =
    { $bombs ->
        [0] Числа { $number } полны.
        [one] Числам { $number } вместе нужна ещё { $bombs } мина.
        [few] Числам { $number } вместе нужны ещё { $bombs } мины.
       *[other] Числам { $number } вместе нужно ещё { $bombs } мин.
    }
explain-both-need-beyond =
    { $bombs ->
        [one] Числам { $number } вместе нужна ещё { $bombs } мина, а { $shared } их не больше { $most }.
        [few] Числам { $number } вместе нужны ещё { $bombs } мины, а { $shared } их не больше { $most }.
       *[other] Числам { $number } вместе нужно ещё { $bombs } мин, а { $shared } их не больше { $most }.
    }
explain-needs-all-beyond =
    { $bombs ->
        [one] Числу { $number } нужна ещё { $bombs } мина, а { $shared } мин быть не может.
        [few] Числу { $number } нужны ещё { $bombs } мины, а { $shared } мин быть не может.
       *[other] Числу { $number } нужно ещё { $bombs } мин, а { $shared } мин быть не может.
    }
explain-needs-more-beyond =
    { $bombs ->
        [one] Числу { $number } нужна ещё { $bombs } мина, а { $shared } их не больше { $most }.
        [few] Числу { $number } нужны ещё { $bombs } мины, а { $shared } их не больше { $most }.
       *[other] Числу { $number } нужно ещё { $bombs } мин, а { $shared } их не больше { $most }.
    }
explain-needs-beyond =
    { $bombs ->
        [one] Числу { $number } нужна { $bombs } мина, а { $shared } их не больше { $most }.
        [few] Числу { $number } нужны { $bombs } мины, а { $shared } их не больше { $most }.
       *[other] Числу { $number } нужно { $bombs } мин, а { $shared } их не больше { $most }.
    }
explain-two-numbers = { $first } и { $second }
explain-number-at = { $number } в { $place }
explain-left = { $number } слева
explain-right = { $number } справа
explain-upper = { $number } сверху
explain-lower = { $number } снизу
explain-middle = { $number } посередине
explain-numbers-at = числа в { $places }
explain-lit-numbers = выделенные числа ({ $count })
explain-cells-at =
    { $count ->
        [1] клетка { $places }
       *[other] клетки { $places }
    }
explain-ringed-cells =
    { $count ->
        [1] обведённая клетка
       *[other] обведённые клетки
    }
explain-ticked-cells =
    { $count ->
        [1] клетка с галочкой
       *[other] клетки с галочкой
    }
explain-in-cells-at =
    { $count ->
        [1] в клетке { $places }
       *[other] в клетках { $places }
    }
explain-in-striped-cells =
    { $count ->
        [1] в заштрихованной клетке
       *[other] в заштрихованных клетках
    }
explain-safer-but-worse = У другой клетки шанс мины всего { $some } из { $all }. Но она скажет меньше.
explain-progress = В { $percent } % таких игр эта догадка удаётся и даёт безопасную клетку.
explain-wins = С этой догадкой и идеальной игрой вы выиграете { $percent } % таких игр.
explain-unknown = Здесь возможно и то и другое: шанс мины { $some } из { $all }.
explain-pattern-full = Полное число
explain-pattern-no-room = Впритык
explain-pattern-inside = Одно в другом
explain-pattern-overlap = Пересечение
explain-pattern-counting = Подсчёт мин
explain-pattern-what-if = А что, если
explain-reduced-nickname = { $pattern } (сокращённое { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = Бледные клетки лежат за краем фрагмента. Без числа мин нет вероятностей, но «Совет» найдёт точный ход. «Правка» добавит стены или число мин.
explain-undecided = Здесь возможно и то и другое. Без числа мин вероятность неизвестна.
explain-no-total = Без числа мин
explain-no-total-advice = Число мин неизвестно, поэтому вероятностей нет. Подсказка найдёт точные выводы, а число можно ввести в Правке.
explain-study-assumed = Осталось мин: { $left } из { $bombs } (условно)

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
explain-too-many-on-board = Но тогда мин было бы больше, чем есть на поле.
explain-cannot-be-bomb = Мины там быть не может.
explain-cannot-be-safe = Эта клетка не может быть безопасной.
explain-first-click = Мины расставляются после первого хода и никогда не под ним.
explain-best-start = Старт у угла выигрывает чуть чаще: края дают больше подсказок.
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
explain-suppose-bomb = Допустим, в { $cell } мина. Что из этого следует?
explain-suppose-safe = Допустим, в { $cell } мины нет. Что из этого следует?
explain-only-room-for =
    { $room ->
        [0] Но места не было бы ни для одной.
       *[other] Но места хватило бы только для { $room }.
    }
explain-no-room-for-all =
    { $bombs ->
        [1] Но тогда последней мине не хватило бы места.
       *[other] Но тогда оставшимся минам ({ $bombs }) не хватило бы места.
    }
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
explain-pattern-full = Полное число
explain-pattern-no-room = Впритык
explain-pattern-inside = Одно в другом
explain-pattern-overlap = Пересечение
explain-pattern-counting = Подсчёт мин
explain-pattern-what-if = А что, если
explain-reduced-nickname = { $pattern } (сокращённое { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = Бледные клетки лежат за краем фрагмента. Без числа мин нет вероятностей, но «Совет» найдёт точный ход. «Правка» добавит стены или число мин.
explain-no-total = Без числа мин
explain-no-total-advice = Число мин неизвестно, поэтому вероятностей нет. Подсказка найдёт точные выводы, а число можно ввести в Правке.
explain-study-assumed = Осталось мин: { $left } из { $bombs } (условно)

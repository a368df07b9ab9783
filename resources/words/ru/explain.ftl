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
explain-label-guess = Ход наугад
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
explain-each-full = Все { $numbers } уже касаются всех своих мин.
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
        [1] Тогда числу { $number } больше мин не нужно, и { $cells } безопасна.
       *[other] Тогда числу { $number } больше мин не нужно, и { $cells } безопасны.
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
        [one] У числа { $number } всё найдено: рядом уже есть { $bombs } мина.
        [few] У числа { $number } всё найдено: рядом уже есть { $bombs } мины.
       *[other] У числа { $number } всё найдено: рядом уже есть { $bombs } мин.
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
explain-number-at = { $number } в { $place }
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
explain-pattern-full = Число закрыто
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
explain-allows-only =
    { $bombs ->
        [0] Число { $first } не допускает мин { $shared }. Значит, мины числа { $second } — это { $cells }.
        [one] Число { $first } допускает { $shared } не больше { $bombs } мины. Значит, остальные мины числа { $second } — это { $cells }.
       *[other] Число { $first } допускает { $shared } не больше { $bombs } мин. Значит, остальные мины числа { $second } — это { $cells }.
    }
explain-crossed-cells =
    { $count ->
        [1] перечёркнутая клетка
       *[other] перечёркнутые клетки
    }
explain-example-bomb = Вот вариант, который подходит к числам вокруг: мина в { $cell } и { $example }.
explain-example-safe = Вот вариант, который подходит к числам вокруг: в { $cell } мины нет, а есть { $example }.
explain-figures = значения
explain-groups-share = Мина { $shared } считалась бы дважды, так что на деле их может быть меньше.
explain-label-if-bomb = Если в ? мина
explain-label-if-safe = Если в ? нет мины
explain-label-risk = Откуда такой риск
explain-lone-example-bomb = Мина в { $cell } подходит к числам вокруг.
explain-lone-example-safe = Числа вокруг допускают, что в { $cell } мины нет.
explain-makes-full = Больше ему мин не нужно.
explain-only-room-beside = Но { $shared } их не больше { $most }, а в других его клетках — { $rest }: этого мало.
explain-pale-bombs =
    { $count ->
        [1] бледная мина
       *[other] бледные мины
    }
explain-progress = В { $percent } % таких игр в { $cell } мины нет, а число там укажет следующую безопасную клетку.
explain-puts-in-shared =
    { $bombs ->
        [1] Последняя мина числа { $number } лежит { $shared }.
       *[other] Оставшиеся мины числа { $number } ({ $bombs }) лежат { $shared }.
    }
explain-safer-but-worse = Риск { $shared } ниже: { $risk } %. Но число там поможет меньше, чем число в { $cell }.
explain-shared-evenly = Его клетки равноправны, так что риск каждой — { $bombs } из { $cells }. Эти { $figures } — в процентах.
explain-shared-unevenly = Но его клетки не равноправны: их касаются и другие числа. Эти { $figures } — риск в процентах.
explain-step-cells =
    { $count ->
        [1] клетка шага { $step }
       *[other] клетки шага { $step }
    }
explain-sum-at-most = Из оставшихся { $left } в цветных клетках и { $shared } не больше { $sum }.
explain-sum-exactly = В цветных клетках { $sum } из { $left }.
explain-sum-is-all = В цветных клетках { $sum }: это все оставшиеся мины. Другим клеткам мин не остаётся.
explain-sum-leaves = Ещё { $bombs } — в других клетках, а их ровно столько.
explain-sum-needs-sharing = Сумма { $sum } на { $extra } больше оставшихся { $left }.
explain-sum-so-far = Пока выходит { $sum }, а всего на поле { $left }.
explain-sum-takes-the-rest = Если считать каждую мину один раз, на { $groups } приходится { $sum } − { $twice } = { $left }: все оставшиеся. Другим клеткам мин не остаётся.
explain-sum-too-high = Но числам понадобилось бы { $sum }, а осталось только { $left }.
explain-sum-too-low = Но в цветных клетках было бы лишь { $sum }, а в другие не поместится остаток из { $left }.
explain-suppose-also-bomb = Допустим ещё, что { $cells } — мина.
explain-suppose-also-safe = Допустим ещё, что { $cells } безопасна.
explain-ticked-and-crossed-cells = клетки с галочкой и перечёркнутые
explain-too-long-bomb = Здесь { $cells } — точно мина, но доказательство слишком длинное.
explain-too-long-safe = Здесь { $cells } точно безопасна, но доказательство слишком длинное.
explain-too-many-bombs = Но тогда рядом с числом { $number } было бы слишком много мин ({ $bombs }): { $cells }.
explain-twin = Никакое число не отличит мину в { $cell } от мины { $shared }.
explain-undecided = В клетке { $cell } может быть что угодно. Без числа мин риск не посчитать.
explain-unknown = В клетке { $cell } может быть что угодно. Риск мины — { $risk } %.
explain-untouched =
    { $count ->
        [1] Для { $cell }, вдали от чисел, остаётся лишь { $about }: { $risk } %.
       *[other] Остальные { $about } лежат в { $cell } или { $shared }, вдали от чисел: { $about } / { $count } = { $risk } %.
    }
explain-ways = Вариантов расставить мины в { $cell } и { $shared }: { $all }. Из них с миной в { $cell }: { $some }.
explain-ways-equal = Все варианты равновероятны, так что это { $risk } %.
explain-wins = Если открыть { $cell } и дальше играть идеально, вы выиграете { $percent } % таких игр.
explain-would-make-full = Тогда числу { $number } больше мин не нужно. Без мин: { $cells }.
explain-numbers-use = Осталось мин: { $left }. В среднем числам достаётся { $used }.
explain-ways-share = С учётом этого мина в { $cell } выходит в { $risk } %.
explain-also-touch =
    { $bombs ->
        [1] Эта мина { $shared } касается и числа { $number }.
       *[other] Эти мины { $shared } ({ $bombs }) касаются и числа { $number }.
    }
explain-makes-full-with-supposed = Вместе с { $cell } больше ему мин не нужно.
explain-makes-full-with-found = Вместе с уже найденными ({ $bombs }) больше ему мин не нужно.
explain-full-with-supposed = Числу { $number } хватило бы мин: вместе с { $cell } их рядом { $bombs }.
explain-sum-of-apart = Общих клеток у них нет, поэтому вместе им нужно { $sum }.
explain-sum-touches = Число { $number } касается всех этих клеток, значит, { $shared } у него мин: { $sum }.
explain-shared-at-most-sum = Значит, { $shared } мин не больше { $sum }.
explain-rest-of-sum = Остальные мины чисел { $pair } ({ $bombs }) лежат { $shared }.
explain-makes-groups-full = Больше числам { $pair } и не нужно.
explain-only-room-for-sum = Но числам { $pair } нужно { $sum }, а места хватит только для { $room }.
explain-bombs-left = На всём поле осталось мин: { $left }. Где они могут быть?
explain-supposed-left = На всём поле осталось мин: { $before }. Минус { $supposed } по допущению — { $left }.
explain-must-count-twice = Значит, дважды посчитано мин: { $bombs }. Так бывает лишь там, где цвета перекрываются, а таких клеток ровно столько.
explain-must-all-share = Мины там, где цвета перекрываются, считаются повторно, и сойдётся, только если мина есть в каждой такой клетке.
explain-label-step = { $supposition }: шаг { $step }
explain-more-guesses = Возможно, угадывать придётся ещё.
explain-ways-differ = Но варианты не равновероятны: на одни уходит больше мин, чем на другие.
explain-kind-uses = Вариантов, где мин { $bombs }: { $ways }.
explain-kind-example =
    { $ways ->
        [1] Он показан: { $example }.
       *[other] Один показан: { $example }.
    }
explain-kind-rarest = Такой вариант самый редкий: остальному полю он оставляет меньше всего возможностей. Пусть его вес 1.
explain-kind-times = Такой вариант оставляет остальному полю больше возможностей: его вес { $times }.
explain-ways-add-up = Вес всех вариантов: { $all }. С миной в { $cell }: { $some }, то есть { $risk } %.
explain-sum-has-the-rest = Всех неясных клеток касаются { $groups }, так что там и все оставшиеся мины: { $bombs }. Может ли одна лежать { $shared }?
explain-rest-outside = Ещё { $bombs } { $shared } не помещается, а других клеток у чисел { $pair } ровно столько.
explain-would-be-full = Числу { $number } хватило бы мин: их рядом было бы { $bombs }.
explain-guess-it-first = Значит, угадывать здесь придётся, что бы вы ни открыли. Лучше сразу: проиграв, не потеряете времени.
explain-two-numbers = { $first } и { $second }
explain-sum-is-more = Выходит { $sum } против оставшихся { $left }.
explain-makes-full-with-both = Считая { $cell }, рядом есть ещё { $bombs }, и больше ему мин не нужно.
explain-layouts = Оставшиеся мины ({ $bombs }) лежат в { $cell } и { $shared }; подходящих вариантов: { $all }.
explain-one-layout =
    { $some ->
        [1] Вот этот вариант: мина в { $cell } и { $example }.
       *[other] Вот один из этих { $some } вариантов: мина в { $cell } и { $example }.
    }
explain-kind-is-safe = В нём в { $cell } мины нет.
explain-kind-is-bomb = В нём в { $cell } мина.
explain-kind-with-bomb = Из них с миной в { $cell }: { $some }.
explain-sharing-fills-early = Пусть там { $example }. Она считалась бы для нескольких чисел, и на их { $sum } хватило бы { $bombs }. Одной мине не нашлось бы места.
explain-needs-more-with-supposed = С учётом { $cell } числу { $number } нужно ещё { $bombs }.
explain-needless-guess = В этой области { $cells } доказуемо безопасна, а { $cell } — нет. Значит, ход в { $cell } лишний, а в честной игре это мина.
explain-sum-exceeds-shared = Числам { $pair } нужно { $sum }; из них { $shared } не больше { $most }.
explain-shared-sum-too-high = Даже если { $shared } всюду мины, на { $groups } нужно { $sum } − { $again } = { $fewest }. А осталось только { $left }.
explain-other-wins = Начав оттуда, даже идеальной игрой не выиграть больше { $percent } % таких игр.
explain-stays-as-dealt = Позиция слишком запутанна для честного правила, и { $cell } остаётся, как была роздана.
explain-none-is-shared = Там, где { $groups } делят клетку, мины быть не может.
explain-bomb-at = мина в { $places }
explain-would-need-more = У этого числа { $number } уже есть { $found }, и нужно ещё { $bombs }.
explain-undone-bomb = Из открытого до отмены следует, что в { $cell } мина, и честное правило этого не изменит.
explain-undone-safe = Из открытого до отмены следует, что в { $cell } мины нет, и честное правило этого не изменит.
explain-label-exception = Исключение из честного правила
explain-area =
    { $count ->
        [1] Область клетки { $cell } — всё закрытое, кроме бледной клетки: с ней нет связи.
       *[other] Область клетки { $cell } — всё закрытое, кроме бледных клеток: с ними нет связи.
    }
explain-area-walls = Доказанные мины считаются стенами.
explain-forced-guess = В этой области нет доказуемо безопасных клеток. Значит, ход в { $cell } вынужден, а в честной игре такой ход безопасен.
explain-area-whole = Область всего одна: её закрытые клетки связаны напрямую или через число.

advice-odds-at-start = Первый ход безопасен. Шансы после него снимают игру с зачёта.
advice-odds = Вероятность мины в каждой закрытой клетке, в процентах.
advice-choose-cell = Выберите закрытую клетку. Escape — отмена.
advice-thinking-escape = Думаю. Escape — отмена.
advice-odds-elsewhere = Вероятность мины в процентах. Клетки без числа: { $percent } %.
advice-only-bombs = Остались только мины.
advice-thinking = Думаю.
advice-again-unranked = Ещё раз ? — объяснение. Игра теперь вне зачёта.
advice-again = Нажмите ? ещё раз для объяснения.
advice-impossible = Этой позиции не подходит ни одна расстановка мин.
advice-tangled = Позиция слишком запутана для точного расчёта.
advice-cancelled = Поиск отменён.
advice-mark-is-wrong = Значит, этот флаг неверен.
advice-overfull =
    { $room ->
        [0] Число { $number } в { $place } не касается закрытых клеток.
        [one] У числа { $number } в { $place } всего { $room } закрытый сосед.
        [few] У числа { $number } в { $place } всего { $room } закрытых соседа.
       *[other] У числа { $number } в { $place } всего { $room } закрытых соседей.
    }
advice-conflict = Эти числа противоречат друг другу: { $places }
advice-total-is = Мин должно быть { $only }, а не { $given }.
advice-total-between = Мин должно быть от { $least } до { $most }, а не { $given }.
advice-total-is-not = Мин не может быть { $given }.
advice-best-guess = Безопасных клеток нет. Это лучший ход наугад, риск { $risk } %.
advice-guess-wins = При идеальной игре она выигрывает { $win } % таких партий.
advice-safe-by-total =
    { $numbers ->
        [0] Подсчёт мин доказывает, что клетка безопасна.
        [1] Обведённое число и подсчёт мин доказывают, что клетка безопасна.
       *[other] Обведённые числа и подсчёт мин доказывают, что клетка безопасна.
    }
advice-safe-by-numbers =
    { $numbers ->
        [1] Обведённое число доказывает, что клетка безопасна.
       *[other] Обведённые числа доказывают, что клетка безопасна.
    }
advice-first-click = Первый ход всегда безопасен.
advice-best-start = Первый ход всегда безопасен, а здесь он лучший.
advice-is-bomb = В этой клетке мина.
advice-is-wrong-mark = Этот флаг неверен.
advice-is-safe = Клетка с галочкой безопасна.
advice-must-guess = Придётся угадывать.
advice-odds-of-fragment = Без числа мин вероятностей нет. 0 — точно безопасно, 100 — мина.
advice-no-total = Точно безопасных клеток нет, а для лучшего хода наугад нужно число мин.
advice-ringed-conflict = Обведённые числа противоречат друг другу. Их можно исправить в редакторе.
advice-choices = Придётся угадывать. Лучше A:
advice-choice-wins = победа { $win } %
advice-choice-risk = риск { $risk } %
advice-choice-tells = но даёт больше
advice-marks-untrusted = Расчёт не полагается на ваши флаги.
advice-crossed-mark = Зачёркнутый флаг неверен: клетка безопасна.
advice-best-bet = Лучше всего открыть клетку { $cell }: риск { $risk } %.
advice-coin-toss = Клетка { $cell } — это 50 на 50, и ничто его не решит. Открывайте сразу.
advice-nothing-to-open = Открывать больше нечего: на каждой видимой закрытой клетке флаг или точно мина.
advice-safest = Клетка { $cell } самая безопасная: риск { $risk } %.
advice-take-it-now = Риск { $risk } % в { $cell } никуда не денется. Открывайте сразу.
advice-fair-odds = 0 — безопасно, 100 — мина. О прочих клетках спросите «Почему?».
advice-was-forced = Там угадывать пришлось, поэтому мины не было.
advice-fair-odds-none = Безопасных клеток не доказать: любой ход наугад безопасен.
advice-fair-guess = Придётся угадывать. В честной игре клетка ? будет безопасна.

print-no-hint = Совет: позиция слишком запутана для точного расчёта.
print-only-bombs = Совет: остались только мины.
print-layout-no-guess = { $board }: 3BV { $bbbv }, без угадывания
print-layout-guess = { $board }: 3BV { $bbbv }, придётся угадывать
print-layout = { $board }: 3BV { $bbbv }
print-odds = { $board }: вероятность мины, открытые клетки в скобках
print-hint = Совет: откройте { $cell }.
print-many-ringed = Обведены: { $cells } и ещё { $rest }
print-ringed = Обведены: { $cells }
print-autoplay-progress = сыграно { $played } из { $all }, выиграно { $won }
print-autoplay = { $game }: выиграно { $won } из { $all }, { $rate } % (95 % интервал от { $low } % до { $high } %)
print-no-games = Игр пока нет. Каждая сохраняется, когда окончена или заменена.
print-games = Игры
print-win-rate = Доля побед
print-best = Лучшее время
print-median = Медиана
print-streak = Серия
print-lost-by = Проигрыши
print-costs-most = Дороже всего
print-results = { $all }: выиграно { $won }, проиграно { $lost }, брошено { $abandoned }
print-streaks = сейчас { $now }, лучшая { $best }
print-result = Итог
print-note = Заметка
print-sound-moves =
    { $moves ->
        [one] { $percent } % из { $moves } хода
        [few] { $percent } % из { $moves } ходов
       *[other] { $percent } % из { $moves } ходов
    }
print-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
print-moment = { $kind } в { $cell }.
print-see = См. { $cell }.
print-no-old-scores = Импортировано 0 результатов: в { $folders } их нет.
print-imported = Импортировано результатов: { $scores }.
print-imported-some = Импортировано результатов: { $scores }; уже были или вне десятки: { $rest }.
print-too-long = Безопасная клетка есть, но доказательство слишком длинное.
print-none-safe = Безопасных клеток нет.
print-restarts = Рестарты
print-luck = Удача
print-zini = ZiNi: { $zini }.
print-advice = Совет
print-importing =
    { $games ->
        [one] Импорт: пока { $games } игра.
        [few] Импорт: пока { $games } игры.
       *[other] Импорт: пока { $games } игр.
    }
print-puzzle-answer = Рейтинг { $rating }. Верные ответы: { $cells }
print-fragment = { $board }: фрагмент. Без числа мин нет вероятностей, но 0% и 100% верны, что бы ни было за краем. Если это всё поле, задайте число мин через -mines.
print-no-name = (без имени)
print-more-players = Чтобы добавить имя, укажите -player ещё раз.
print-no-total = { $board }: без числа мин вероятностей нет, но 0 % и 100 % верны. Задайте его через -mines.

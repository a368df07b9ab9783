coach-risk = Риск
coach-lost-clicks =
    { $clicks ->
        [one] Это стоило { $clicks } клика.
        [few] Это стоило { $clicks } кликов.
       *[other] Это стоило { $clicks } кликов.
    }
coach-pace = Темп
coach-heat = Чем краснее клетка, тем дольше вы думали перед кликом.
coach-tints = Красные клики были явно лишними, фиолетовые — лишь задним числом.
coach-unproven = Сравнение идёт с лучшим найденным путём; не доказано, что он кратчайший.
coach-play-line = Показать кратчайший путь
coach-import = Добавить к моим играм
coach-line-open = Далее: открыть обведённую клетку.
coach-line-chord = Далее: аккорд на обведённом числе.
coach-line-unmark = Далее: снять обведённый флаг.
coach-line-mark = Далее: поставить флаг на обведённую клетку.
coach-line = Кратчайший путь
coach-fewest-label = Минимум
coach-in-sight = Было видно
coach-hindsight = Задним числом
coach-accuracy = Точность
coach-too-large = Игра слишком велика, чтобы оценить каждый клик.
coach-lost-scatter = Вы попали на мину в поисках проёма. Такова цена быстрого старта.
coach-lost-blunder = Вы подорвались на мине, которую доказывали числа.
coach-lost-toss = Не повезло в 50 на 50. Спасти игру было нельзя.
coach-waste-idle-chord = Аккорд, ничего не открывший
coach-waste-idle-click = Клик впустую
coach-waste-wrong-mark = Неверный или снятый флаг
coach-waste-unused-mark = Флаг, не нужный аккордам
coach-waste-undone = Отменённый ход
coach-waste-ready-chord = Одна клетка, когда был готов аккорд
coach-waste-shore = Клетка, которую открыл бы проём
coach-waste-early-cell = Клетка, которую открыл бы аккорд
coach-waste-poor-chord = Невыгодный флаг или аккорд
coach-lost-needless = Вы проиграли, рискнув на { $risk } %. Безопасные клетки дали бы ответ.
coach-lost-poor = Угадывать пришлось, но был ход лучше вашего с риском { $risk } %.
coach-lost-forced = Не повезло: угадывать пришлось, и риск в { $risk } % был разумным.
coach-fewest =
    { $clicks ->
        [one] Поле решается за { $clicks } клик, и не меньше.
        [few] Поле решается за { $clicks } клика, и не меньше.
       *[other] Поле решается за { $clicks } кликов, и не меньше.
    }
coach-fewest-unproven =
    { $clicks ->
        [one] Лучший найденный путь — { $clicks } клик. Не доказано, что он кратчайший.
        [few] Лучший найденный путь — { $clicks } клика. Не доказано, что он кратчайший.
       *[other] Лучший найденный путь — { $clicks } кликов. Не доказано, что он кратчайший.
    }
coach-correctness = Попадание
coach-throughput = Отдача
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Прогноз
coach-plain-name = Простые ходы
coach-wandering-name = Метания
coach-searching-name = Поиск
coach-pattern-name = Приёмы
coach-deep-name = Долгий расчёт
coach-guess-name = Угадывание
coach-idle-chord-name = Пустые аккорды
coach-idle-click-name = Пустые клики
coach-unused-mark-name = Лишние флаги
coach-correction-name = Исправления
coach-rest-name = Остальное
coach-gambles-name = Лишнее угадывание
coach-plain-means = Ход, который виден по одному числу, рядом с предыдущим.
coach-left-pattern-means = Уход в другое место, хотя рядом два числа показывают безопасную клетку.
coach-pattern-means = Ход, для которого нужны два числа.
coach-guess-means = Выбор хода, который может оказаться миной.
coach-idle-click-means = Клик, который ничего не меняет.
coach-correction-means = Неверный флаг, снятый флаг или отменённый ход.
coach-rest-means = Клик по доказанной мине, долгий перерыв или время после последнего хода.
coach-slips-means = Проигрыш на мине, которую доказывали числа.
coach-gambles-means = Проигрыш при угадывании, хотя безопасные клетки дали бы ответ.
coach-plain-remedy = Читайте на одно число вперёд, чтобы рука не ждала глаз.
coach-wandering-remedy = Закончите клетки возле последнего хода, прежде чем уходить.
coach-searching-remedy = Идите вдоль края открытой области в одну сторону: так видно, куда дальше.
coach-left-pattern-remedy = Перед уходом сравните соседние числа с общими закрытыми клетками.
coach-pattern-remedy = Упражняйтесь, пока не станете видеть ответ без расчёта.
coach-guess-remedy = Если ясно, что придётся угадывать, делайте это сразу.
coach-idle-click-remedy = Нажимайте, когда указатель уже на месте, и только раз.
coach-correction-remedy = Ставьте флаги только там, где числа это доказывают.
coach-slips-remedy = Сосчитайте мины числа, прежде чем открывать рядом.
coach-gambles-remedy = Откройте все безопасные клетки, прежде чем угадывать.
coach-habits = Привычки
coach-all-habits = Показать остальные
coach-catching-up = Разбираем ваши прошлые партии…
coach-too-few = Привычки видны только за несколько партий. Пока сыграно: { $games } из { $fewest }.
coach-no-habit = Ни одна привычка не выделяется на фоне случайности. Партий: { $games }.
coach-mostly-one-one = Больше всего теряется на 1-1, где каждому числу не хватает одной мины.
coach-mostly-one-two = Больше всего теряется на 1-2, где одному числу не хватает одной мины, а другому двух.
coach-mostly-corner = Больше всего теряется на углах открытой области.
coach-bar-own = Вы
coach-bar-peers = Более быстрые
coach-bar-no-stalls = Без заминок
coach-better = Становится лучше.
coach-worse = Становится хуже.
coach-unchanged = За эти партии заметных изменений нет.
coach-watch = Пример { $number }
coach-slowest = Самый долгий ход занял { $seconds } с, а обычный — { $usual } с.
coach-slowest-plain = Он был виден по одному числу.
coach-slowest-wandering = Вы ушли далеко, хотя рядом была безопасная клетка.
coach-slowest-searching = Пришлось искать новое место.
coach-slowest-left-pattern = Вы не заметили приём рядом.
coach-slowest-pattern = Для него нужны были два числа.
coach-slowest-deep = Для него нужен был долгий расчёт.
coach-slowest-guess = Это было угадывание.
coach-avoidable-label = Устранимые
coach-lost-early = Вы проиграли, рискнув на { $risk } %. Были безопасные клетки, но ответа они бы не дали.
coach-unshown = Остальные клики потеряны из-за общего порядка ходов.
coach-fewest-without-marks = Без флагов минимум кликов равен 3BV: { $clicks }.
coach-how-often = раз
coach-in-all = всего
coach-longest = макс.
coach-usual-move = Обычный ход
coach-avoidable = Вы угадывали зря ({ $times }): безопасные клетки дали бы ответ.
coach-against-own = На что ушло больше всего времени в последних играх ({ $games }).
coach-against-peers = Ваши последние игры ({ $games }; { $own } 3BV/s) против чуть более быстрых турнирных игроков ({ $speed }). Здесь вы теряете время, а в другом, возможно, отыгрываете.
coach-bar-plain = В таком темпе
coach-cost-all = На это уходит { $spent } с за игру.
coach-cost-own = На это уходит { $spent } с за игру. В темпе ваших простых ходов было бы { $due } с.
coach-cost-pace = На них уходит { $spent } с за игру, а у более быстрых игроков — { $due } с.
coach-cost-peers = На это уходит { $spent } с за игру. На уровне более быстрых игроков было бы { $due } с.
coach-cost-stalls = На них уходит { $spent } с за игру. Без долгих пауз было бы { $due } с.
coach-cost-thrown = Так закончились { $games } из последних { $all }; это стоило { $spent } с на каждую сыгранную игру.
coach-deep-means = Безопасный ход, который доказывается в несколько шагов.
coach-idle-chord-means = Аккорд, то есть щелчок по открытому числу, который ничего не открыл.
coach-idle-chord-remedy = Щёлкайте по числу, только когда стоят все его флаги и есть что открыть.
coach-left-pattern-name = Пропущенные шаблоны
coach-loss = стоит { $seconds } с за игру
coach-lost-slip = Игру решила ошибка: на эту мину указывало одно число.
coach-path = Путь, в клетках
coach-risk-taken = Общий риск
coach-searching-means = Переход в другое место, когда в двух клетках нет простого хода.
coach-slips-name = Ошибки
coach-unused-mark-means = Флаг, который не пригодился для аккорда — щелчка по числу, открывающего соседей.
coach-unused-mark-remedy = Когда у числа стоят все флаги, щёлкните по нему. Не собираетесь — не ставьте флаги.
coach-wandering-means = Уход дальше двух клеток, хотя рядом есть простой ход.
coach-lost-fair = Вы сходили наугад, хотя в этой области была доказуемо безопасная клетка. В честной игре это всегда мина.
coach-lost-unprotected = Честная игра не спасает ни клетку, решённую до отмены, ни слишком запутанную позицию.

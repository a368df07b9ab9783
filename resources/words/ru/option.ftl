option-heading-game = Игра:
option-heading-window = Окно:
option-heading-batch = Без окна:
option-heading-toolkit = Взяты из X Toolkit и не действуют:
option-hexagon = играть на сотах
option-square = играть на квадратах
option-triangle = играть на треугольниках
option-1 = Лёгкий: 8x8, 10 мин
option-2 = Средний: 16x16, 40 мин
option-3 = Трудный: 30x16, 99 мин
option-mode =
    easy, medium, difficult, beginner, intermediate,
    expert, hex-easy, hex-medium или hex-hard
option-width = столбцы, от 2 до 1000
option-height = строки, от 2 до 1000
option-mines = мины, от 1 до числа клеток без одной
option-noguess = только поля, решаемые логикой
option-not-noguess = обычные поля
option-logic = без угадывания: simple, pairs или deep
option-seed = повторяемые поля (вне зачёта)
option-board =
    сыграть поле (вне зачёта) или изучить позицию:
    файл, картинка, код или ссылка
option-zero = что значит 0 в набранном поле, или none
option-replay = разобрать запись; last — последняя игра
option-learn = открыть уроки
option-cheat = показать мины (вне зачёта)
option-player =
    имя для рекордов; с -import —
    чьи игры брать
option-theme = classic, light, dark или contrast
option-scale = от 0.5 до 8, вместо Xft.dpi / 96
option-display = X-сервер
option-geometry = размер и место
option-name = имя для ресурсов и WM_CLASS
option-title = заголовок окна
option-iconic = запуститься свёрнутым
option-background = общий фон
option-foreground = текст вне поля
option-font = шрифт кнопок и цифр
option-reverse = тёмная игра
option-not-rv = без инверсии цветов
option-bordercolor = рамки окна и его кнопок
option-borderwidth = рамка окна, в пикселях
option-xrm = ресурс, например 'grid.number2: red'
option-hiscore = вывести рекорды одной сетки или всех
option-history = вывести статистику, а с -json все игры
option-review = вывести показатели и моменты записей
option-convert = сохранить запись в другом формате
option-output = с -convert: файл .xbomb или .evf
option-import =
    импортировать записи, папки с ними и рекорды
    xbomb 2.2b
option-resources = вывести настройки и их источники
option-analyse = шансы в позициях, 3BV полей; - это stdin
option-hint = с -analyse: добавить совет и доказательство
option-explain = с -analyse: добавить шаги к безопасной клетке
option-deal = вывести N полей
option-autoplay = сыграть N игр по советам
option-first = с -deal или -autoplay: первый ход
option-json = выводить JSON, по объекту в строке
option-help = вывести эту справку
option-version = вывести версию
option-usage = Вызов: xbomb [OPTION...] [FILE]
option-closing =
    Параметры можно писать с двумя дефисами, а параметры xbomb 2.2b — сокращать.
    Работают и width=N height=N mines=N mode=MODE cheat=true из Minesweeper 3.
    В игре F1 покажет правила. См. также: man xbomb
option-opening = первый ход открывает несколько клеток (по умолчанию)
option-not-opening = первый ход лишь безопасен, как на турнирах
option-clicks = с -analyse или -review: добавить минимум кликов
option-train = открыть задачи
option-puzzles = вывести N задач для сетки
option-rating = их трудность: 800 — легко, 2400 — очень трудно
option-coach = показать ваши привычки и их цену
option-fair = вынужденный ход наугад безопасен, любой другой — мина

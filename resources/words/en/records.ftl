records-scores = High scores
records-how-to-review = Click a game to review it, or choose it with j and k and press Enter.
records-clear-out = Clear out old replays
records-why-lost = Why games were lost
records-practise = Practise it
records-date-format = %-d %b %Y, %H:%M
records-delete-all = Delete all games
records-games = Games
records-statistics = Statistics
records-promise = Every game that you finish or leave will appear here, with its review. After a few, so will the habits that cost you most.
records-no-games = No games yet
records-won = won
records-best = best
records-median = median
records-streak = streak / best
records-kilobytes = { $size } kB
records-megabytes = { $size } MB
records-room =
    { $replays ->
        [one] { $replays } replay takes { $size }.
       *[other] { $replays } replays take { $size }.
    }
records-page = { $page } of { $pages }
records-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
records-assisted = { $game } (assisted)
records-open = Open a replay, a board or a screenshot
records-up = Up
records-import-folder = Import the replays in this folder…
records-import = Import replays
records-import-what = These games will join your statistics, and your mistakes in them become puzzles. They never enter the score tables.
records-import-whose = To take only one player's games, type their name:
records-import-start = Import
records-import-meanwhile = You can close this, and play meanwhile.
records-import-files =
    { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
records-newest = Newest
records-fastest = Fastest
records-all = All
records-unpaused = Unpaused
records-restarts = Restarts
records-paused = paused
records-imported = imported
records-luck =
    { $games ->
        [one] Guesses lost you { $games } game. By their risks, you could expect { $expected }.
       *[other] Guesses lost you { $games } games. By their risks, you could expect { $expected }.
    }
records-false-starts =
    { $count ->
        [one] { $count } quick restart is left out.
       *[other] { $count } quick restarts are left out.
    }
records-import-more = If one of these names is yours too, click it:
records-earlier-page = Previous
records-later-page = Next
records-clicks-per-second = Clicks/s
records-day-format = %-d %b %Y
records-record = best { $figure }
records-seconds-lost = s lost
records-bbbv = { $bbbv } 3BV
records-best-by-bbbv = Best time for each 3BV
records-list-best = List these under Games
records-best-listed = The fastest win of each 3BV, from the lowest.
records-games-counted = games
records-trends = Trends
records-oldest = Oldest
records-undated = These games came without dates, so their order is unknown and they show no trend.
records-game-counted = game

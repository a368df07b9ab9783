records-scores = High scores
records-how-to-review = A click reviews a game. So do j and k to choose, and then Enter.
records-clear-out = Clear out old ones
records-times = Winning times, seconds
records-speeds = 3BV/s of wins
records-why-lost = Why games were lost
records-practise = Practise it
records-costliest = The pattern that costs you most
records-date-format = %-d %b %H:%M
records-delete = Delete?
records-delete-all = Delete all games
records-newer = Newer
records-older = Older
records-games = Games
records-statistics = Statistics
records-promise = Every game that you finish or leave will appear here, with its review. So will your win rate, your times, why games were lost, and the pattern that costs you most.
records-no-games = No games yet
records-played = played
records-won = won
records-best = best
records-median = median
records-streak = streak
records-best-streak = best streak
records-kilobytes = { $size } kB
records-megabytes = { $size } MB
records-room =
    { $replays ->
        [one] { $replays } replay takes { $size }.
       *[other] { $replays } replays take { $size }.
    }
records-really-clear = Really delete { $count }?
records-clearing-rule = Clearing out deletes replays older than { $days } days, but not records. The figures stay.
records-speed = { $speed } 3BV/s
records-really-delete-all = Really delete all { $count }?
records-page = { $page } of { $pages }
records-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
records-assisted = { $game } (assisted)
records-cost-time = It has cost you { $seconds } s of thought.
records-cost-games =
    { $games ->
        [one] It has lost you { $games } game.
       *[other] It has lost you { $games } games.
    }
records-cost-both =
    { $games ->
        [one] It has cost you { $games } game and { $seconds } s of thought.
       *[other] It has cost you { $games } games and { $seconds } s of thought.
    }

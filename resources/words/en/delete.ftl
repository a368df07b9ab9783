delete-game = Delete this game?
delete-game-goes = It is removed from your statistics, with its replay. If it has a high score, that stays.
delete-all =
    { $games ->
        [one] Delete your { $games } game?
       *[other] Delete all { $games } games?
    }
delete-all-go = The statistics and replays of every grid and level go, not only of this page.
delete-all-stay = High scores stay, but lose their replays. Unfinished games and your progress in Learn are not touched.
delete-whose = You played { $played } of these games here, and imported { $imported }.
delete-old =
    { $replays ->
        [one] Clear out { $replays } old replay?
       *[other] Clear out { $replays } old replays?
    }
delete-old-go = Games that are over { $days } days old lose their replays, on every grid and level, and can then not be reviewed.
delete-old-stay = Their figures stay in your statistics. Every game in a score table keeps its replay, and so do the ten fastest imported wins of each level.
delete-progress = Reset your progress?
delete-progress-goes = On every grid, these go: the lessons that you have done, your puzzle rating and its plot, your mistakes to repeat, and your sprint bests.
delete-progress-stays = Your games, statistics and high scores stay.
delete-until-quit = You can take this back until you quit.
delete-keep = Cancel
delete-do = Delete
delete-reset = Reset
delete-done-games =
    { $games ->
        [one] { $games } game is deleted.
       *[other] { $games } games are deleted.
    }
delete-done-replays =
    { $replays ->
        [one] { $replays } replay is cleared out.
       *[other] { $replays } replays are cleared out.
    }
delete-done-progress = Your progress is reset.
delete-take-back = Take it back
delete-from-review = The game is deleted. Statistics (t) can take that back until you quit.
delete-nothing-to-take-back = There is nothing here to take back.
delete-taken-back = What you deleted is back.

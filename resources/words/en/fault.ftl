fault-line = line { $line }: { $cause }
fault-header = expected a header such as 'hexagon 4x3 2', found { $found }
fault-size = a board is at least one cell and at most 1000 cells each way
fault-not-a-cell = { $found } is not a cell; try . for covered and F for marked
fault-row-width = the row has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }, not { $wanted }
fault-row-count = the board has { $found ->
        [one] { $found } row
       *[other] { $found } rows
    }, not { $wanted }
fault-extra-row = the header gives only { $wanted ->
        [one] { $wanted } row
       *[other] { $wanted } rows
    }
fault-total = the total is { $stated ->
        [one] { $stated } bomb
       *[other] { $stated } bombs
    }, but the rows have { $found }
fault-second-first-click = a second 'o'; a layout has one first click
fault-blank-line = a blank line parts rows of one width; if they are one board, remove it, and if they are several, put a size such as 5x4 above each
fault-sheet-size = the sheet is { $size }, which does not fit the size above it
fault-margins = the empty rows or columns at its edge could be board or margin; if they are board, put { $size } on a line above it; if not, remove them
fault-margins-within = the empty rows or columns at its edge could be board or margin; remove those that are margin
fault-zero = two readings fit, with { $one } or { $other } for zero; say which with -zero, or write zeros as 0
fault-nothing = nothing
fault-long-line = a line may take 2 MB at most
fault-long-board = a board with its comments may take 8 MB at most
fault-many-lines = there may be 100,000 lines at most from one header to the next
fault-many-boards = a line may have 20 boards at most
fault-damaged-code = this code is mistyped or cut short
fault-newer-code = a newer xbomb made this code
fault-damaged-link = the { $part }= of this link is damaged or cut short
fault-empty-link = a minesweeper.online address holds no board; take a screenshot of the game instead
fault-undealt-id = this Mines game has no bombs yet; copy its id after the first click
fault-id-length = a Mines id of this size ends in { $digits ->
        [one] { $digits } hexadecimal digit
       *[other] { $digits } hexadecimal digits
    }
fault-first-click = its first click is not a safe cell
fault-empty = it is empty
fault-cut = it is cut short
fault-not-of-format = it is not in the { $format } format
fault-unknown-version = its version, { $version }, is not one that this xbomb knows
fault-unknown-event = it has an event with the unknown code { $code }
fault-level = it gives a board of { $size } with a total of { $total }, which is no game
fault-two-bombs = it has two bombs at { $place }
fault-off-board = it has a bomb or a mark at { $place }, which is off its board
fault-bomb-count = it gives { $stated ->
        [one] { $stated } bomb
       *[other] { $stated } bombs
    }, but its board has { $found }
fault-missing-field = it has no line for { $name }, so it is cut short or not in the RAWVF format
fault-bad-field = its { $name } cannot be { $value }
fault-bad-heading = its first line is damaged ({ $cause })
fault-bad-line = line { $line }: { $text } does not fit this game
fault-event-count = it is cut short or too long: it has { $found ->
        [one] { $found } event
       *[other] { $found } events
    }, and its first line gives { $stated }
fault-section-length = one of its sections has another length than it says
fault-no-game = it holds no game
fault-packing = it cannot be unpacked
fault-many-games = it has more than the limit of 5,000 games
fault-many-events = it has more than the limit of 1,000,000 events
fault-many-changes = its moves change more than the limit of 50,000,000 cells
fault-many-bytes = it unpacks to more than the limit of 48 MB
fault-other-rules = it was played by other rules ({ $rules })
fault-read-only = xbomb writes only { $endings }
fault-evf-grid = EVF cannot hold this game: it has only squares
fault-evf-size = EVF cannot hold this game: its boards are at most 255 cells each way
fault-evf-no-clicks = EVF cannot hold this game: it has no clicks
fault-evf-time = EVF cannot hold this game: its games last at most 49 days
fault-evf-undo = EVF cannot hold this game: it has no undo
fault-would-pass = it would pass the limit of { $size } MB
fault-past-megabytes = larger than the limit of { $size } MB
fault-past-bytes = larger than the limit of { $size } bytes
fault-picture-damaged = the picture is damaged: { $cause }
fault-picture-size = the picture is too large: the limits are 36 million pixels, and 16384 each way
fault-not-found = No such file or directory
fault-denied = Permission denied
fault-disk-full = No space left on device
fault-disk-read-only = Read-only file system
fault-not-a-file = not a regular file
fault-many-links = too many symbolic links
fault-no-home = there is no home folder
fault-locked = locked by another program: { $file }
fault-damaged-file = damaged file { $file } ({ $cause })
fault-newer-file = a newer xbomb wrote { $file } (format { $version }), so it is left untouched
fault-panicked = a fault in xbomb stopped it; standard error has the details

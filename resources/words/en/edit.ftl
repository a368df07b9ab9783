edit-which = Which board is it?
edit-which-why = The text can be read in more than one way. Choose the board that you meant.
edit-title = Edit
edit-as-text = Text
edit-as-link = Link
edit-copy = Copy
edit-position = Position
edit-position-purpose = What you see, to ask about it.
edit-layout-purpose = The whole board, for a friend to play.
edit-layout-secret = The bombs of a game can be copied too, once it is over.
edit-notations = A code is one word, which xbomb reads. A link opens a solver on the web, and xbomb reads it too.
edit-no-link = No web page can open this one, so there is no link. Send its code.
edit-confirm-closing = Closing drops your changes. Do it again to close.
edit-doubts =
    { $count ->
        [one] One kind of cell, shown with ?, is still to check.
       *[other] { $count } kinds of cell, shown with ?, are still to check.
    }
edit-bomb = Bomb
edit-left = Left
edit-top = Top
edit-right = Right
edit-bottom = Bottom
edit-walls = Walls, where the board ends
edit-layout-keys = Click a cell to put a bomb in or take it out. The right button sets the first click.
edit-position-keys = Choose one, and click cells. Or point at a cell and type: a digit, f for a mark, Space to cover.
edit-study = Study
edit-clear = Clear
edit-fragment = With no total, only sure cells get a figure: 0 is safe, 100 a bomb. Any pale cells lie beyond this piece.
edit-no-first-click = Set a first click to see whether it needs a guess.
edit-needs-guess = It needs a guess.
edit-simple = Simple logic clears it.
edit-pairs = It takes pairs logic, and no guess.
edit-deep = It takes deep logic, and no guess.
edit-bbbv = Its 3BV is { $bbbv }.
edit-costs-rank = Copying a game that is under way makes it unranked: it can then set no high score.
edit-heading = Set up a board
edit-heading-picture = Read from a picture
edit-picture-keys = Each kind of cell, and what it was read as. Click one to correct all of its kind. If the frame misses the board, drag its edges.
edit-teach = What do the ringed cells show? Type a digit, f for a mark, or Space for covered.
edit-teach-doubt = The ringed cells are unclear. Type what they show: a digit, f for a mark, or Space for covered.
edit-is-right = It is right
edit-doubtful-edges = The frame may not fit the board. If it does not, drag its edges on the picture.
edit-total-counted = By the picture: { $left } left, and { $marks } marked.
edit-total-assumed = No counter was found. This is the usual total at this size.
edit-total-unknown = Not known. If the frame holds the whole board, type its total.
edit-single-cells = For single cells, choose here and click them:
edit-they-show = Or click what they show:

use crate::grid::{Board, Cell};

/// What the player sees of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seen {
    /// Nothing.
    Covered,
    /// A mark, which may be wrong.
    Marked,
    /// How many of its neighbours are bombs.
    Open(u8),
    /// It lies past the edge of a fragment, and may not even be there.
    Beyond,
}

impl Seen {
    pub(super) fn is_on_board(self) -> bool {
        matches!(self, Self::Covered | Self::Marked | Self::Open(..=12))
    }
}

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens it, and all around it if it is a zero.
    Open(Cell),
    /// Opens the unmarked neighbours of a number that has as many marks around it.
    Chord(Cell),
    /// Places or removes a mark.
    Mark(Cell),
}

impl Move {
    /// Where it is made.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell)) = self;
        cell
    }
}

/// All that the player sees, and so all that the solver is given.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// assert_eq!(position.number(Cell(4)), Some(2));
/// assert_eq!(position.to_string(), "square 3x2 2\n...\n121\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) bombs: Option<u32>,
    pub(crate) seen: Vec<Seen>,
}

/// a board needs one value for each cell, with no number above 12 and nothing that lies beyond it
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub struct CellsError;

impl std::error::Error for CellsError {}

impl Position {
    /// From what is seen of each cell, row by row. That no layout fits it is for the solver to say.
    pub fn new(board: Board, bombs: u32, seen: Vec<Seen>) -> Result<Self, CellsError> {
        let is_sound = seen.len() == board.area() && seen.iter().all(|own| own.is_on_board());
        if is_sound { Ok(Self { board, bombs: Some(bombs), seen }) } else { Err(CellsError) }
    }

    /// Its grid and size. That of a fragment has a rim of cells that are `Seen::Beyond`.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The total. None for a fragment.
    pub fn bombs(&self) -> Option<u32> {
        self.bombs
    }

    /// Row by row. A `Cell` is an index into it.
    pub fn seen(&self) -> &[Seen] {
        &self.seen
    }

    /// Returns whether it could: the cell must be in sight, and `seen` as `new` takes it.
    pub fn set(&mut self, cell: Cell, seen: Seen) -> bool {
        let is_sound = seen.is_on_board() && self.board.has(cell) && self.seen[cell] != Seen::Beyond;
        if is_sound {
            self.seen[cell] = seen;
        }
        is_sound
    }

    /// With nothing open or marked.
    pub fn covered(board: Board, bombs: u32) -> Self {
        Self { board, bombs: Some(bombs), seen: vec![Seen::Covered; board.area()] }
    }

    /// The board without what lies beyond the edges of a fragment.
    pub fn in_sight(&self) -> Board {
        let last = self.seen.iter().rposition(|&seen| seen != Seen::Beyond).unwrap_or(0);
        let (right, bottom) = self.place(Cell(last as u32));
        Board { width: right as u32 + 1, height: bottom as u32 + 1, ..self.board }
    }

    /// Whether the board may go on beyond some edge.
    pub fn has_open_edge(&self) -> bool {
        self.in_sight() != self.board
    }

    /// The column and row of `cell`, counted from the first that is in sight.
    pub fn place(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.board.place(cell);
        let first = self.seen.iter().position(|&seen| seen != Seen::Beyond).unwrap_or(0);
        let (left, top) = self.board.place(Cell(first as u32));
        (x - left, y - top)
    }

    /// None unless `cell` is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        match self.seen[cell] {
            Seen::Open(number) => Some(number),
            Seen::Covered | Seen::Marked | Seen::Beyond => None,
        }
    }

    /// The neighbours that are not open, marked or not.
    pub fn covered_near(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.neighbours(cell).filter(|&near| !self.is_open(near))
    }

    /// Whether any neighbour is open.
    pub fn touches_number(&self, cell: Cell) -> bool {
        self.board.neighbours(cell).any(|near| self.is_open(near))
    }

    /// Of safe cells that are equally easy to see, a wrong mark matters most, and then the nearest.
    pub(crate) fn distance_for_hint(&self, safe: Cell, focus: Cell) -> i64 {
        i64::from(self.board.squared_distance(safe, focus))
            + if self.seen[safe] == Seen::Marked { 0 } else { i64::from(i32::MAX) }
    }

    /// Opens a covered cell, and chords on an open one.
    pub fn opening_move(&self, cell: Cell) -> Move {
        if self.is_open(cell) { Move::Chord(cell) } else { Move::Open(cell) }
    }

    /// Whether it shows a number, which may be 0.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.number(cell).is_some()
    }
}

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Its grid and size.
    pub board: Board,
    /// The total. None for a fragment.
    pub bombs: Option<u32>,
    /// One for each cell, row by row.
    pub seen: Vec<Seen>,
}

impl Position {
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

    /// The 3BV that is cleared, as far as the player can tell. It counts a number that a covered opening
    /// touches, since leaving that out would give the opening away.
    pub fn seen_bbbv(&self) -> u32 {
        let is_zero = |cell: Cell| self.number(cell) == Some(0);
        let mut is_counted = vec![false; self.board.area()];
        let mut count = 0;
        for start in self.board.cells().filter(|&cell| self.is_open(cell)) {
            if !is_zero(start) {
                count += u32::from(!self.board.neighbours(start).any(is_zero));
            } else if !is_counted[start] {
                count += 1;
                let mut reached = vec![start];
                while let Some(zero) = reached.pop() {
                    if !is_counted[zero] {
                        is_counted[zero] = true;
                        reached.extend(self.board.neighbours(zero).filter(|&near| is_zero(near)));
                    }
                }
            }
        }
        count
    }

    /// Whether any neighbour is open.
    pub fn touches_number(&self, cell: Cell) -> bool {
        self.board.neighbours(cell).any(|near| self.is_open(near))
    }

    /// Of safe cells that are equally easy to see, a wrong mark matters most, and then the nearest.
    pub fn distance_for_hint(&self, safe: Cell, focus: Cell) -> i64 {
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

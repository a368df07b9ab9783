use crate::grid::{Board, Cell};

/// What the player sees of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Covered,
    Marked,
    Open(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Opens the unmarked neighbours of a number that has as many marks around it.
    Chord(Cell),
    /// Places or removes a mark.
    Mark(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell)) = self;
        cell
    }
}

/// All that the player sees, and so all that the solver is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub bombs: u32,
    pub seen: Vec<Seen>,
}

impl Position {
    pub fn covered(board: Board, bombs: u32) -> Self {
        Self { board, bombs, seen: vec![Seen::Covered; board.area()] }
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        match self.seen[cell] {
            Seen::Open(number) => Some(number),
            Seen::Covered | Seen::Marked => None,
        }
    }

    pub fn covered_near(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.neighbours(cell).filter(|&near| !self.is_open(near))
    }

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

    pub fn is_open(&self, cell: Cell) -> bool {
        self.number(cell).is_some()
    }
}

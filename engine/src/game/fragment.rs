//! A piece of a board, whose surroundings and total are not known.

use super::position::{CellsError, Position, Seen};
use crate::grid::{Board, Cell, Grid};

/// One of a board's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// Before the first column.
    Left,
    /// Above the first row.
    Top,
    /// After the last column.
    Right,
    /// Under the last row.
    Bottom,
}

impl Border {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    /// How many columns or rows beyond it a number can reach. Above, an even number keeps each cell's shape.
    fn reach(self, grid: Grid) -> u32 {
        match (self, grid) {
            (Self::Left | Self::Right, _) => grid.reach(),
            (Self::Top, Grid::Hexagon | Grid::Triangle) => 2,
            (Self::Top, Grid::Square) | (Self::Bottom, _) => 1,
        }
    }
}

/// The cells that are in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    pub(crate) board: Board,
    pub(crate) seen: Vec<Seen>,
    /// For each `Border`, whether the board is known to end there.
    pub(crate) walls: [bool; 4],
}

impl Fragment {
    /// With anything at all beyond its edges.
    pub fn new(board: Board, seen: Vec<Seen>) -> Result<Self, CellsError> {
        Ok(Self::unchecked(board, Position::new(board, 0, seen)?.seen))
    }

    pub(crate) fn unchecked(board: Board, seen: Vec<Seen>) -> Self {
        Self { board, seen, walls: [false; 4] }
    }

    /// Its grid and size.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Row by row.
    pub fn seen(&self) -> &[Seen] {
        &self.seen
    }

    /// As `Position::set`.
    pub fn set(&mut self, cell: Cell, seen: Seen) -> bool {
        let is_sound = seen.is_on_board() && self.board.has(cell);
        if is_sound {
            self.seen[cell] = seen;
        }
        is_sound
    }

    /// Whether the board is known to end there.
    pub fn has_wall(&self, border: Border) -> bool {
        self.walls[border as usize]
    }

    /// Says whether it is.
    pub fn set_wall(&mut self, border: Border, is_wall: bool) {
        self.walls[border as usize] = is_wall;
    }

    /// As a whole board with so many bombs.
    pub fn with_total(&self, bombs: u32) -> Position {
        Position { board: self.board, bombs: Some(bombs), seen: self.seen.clone() }
    }

    /// `position` without the cells beyond its edges. That of a whole board has four walls.
    pub fn of(position: &Position) -> Self {
        let whole = position.board;
        let board = position.in_sight();
        let mut seen = position.seen.clone();
        if board != whole {
            seen.retain(|&own| own != Seen::Beyond);
        }
        let (left, top) = position.place(Cell(0));
        let (right, bottom) = position.place(Cell(whole.area() as u32 - 1));
        Self { board, seen, walls: [left == 0, top == 0, right < board.width as i32, bottom < board.height as i32] }
    }

    /// For the solver: with no total, and with the cells that its numbers may count beyond its edges.
    pub fn position(&self) -> Position {
        let reach = |border: Border| if self.walls[border as usize] { 0 } else { border.reach(self.board.grid) };
        let [left, top, right, bottom] = Border::ALL.map(reach);
        let width = left + self.board.width + right;
        let board = Board { width, height: top + self.board.height + bottom, ..self.board };
        let mut seen = vec![Seen::Beyond; board.area()];
        for (y, row) in (top..).zip(self.seen.chunks(self.board.width as usize)) {
            let start = (y * width + left) as usize;
            seen[start..start + row.len()].copy_from_slice(row);
        }
        Position { board, bombs: None, seen }
    }
}

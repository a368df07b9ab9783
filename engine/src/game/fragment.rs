//! A piece of a board, whose surroundings and total are not known.

use super::position::{Position, Seen};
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
    /// In the order of `Fragment::walls`.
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
    /// Its grid and size.
    pub board: Board,
    /// One for each cell, row by row.
    pub seen: Vec<Seen>,
    /// For each `Border`, whether the board is known to end there.
    pub walls: [bool; 4],
}

impl Fragment {
    /// With anything at all beyond its edges.
    pub fn new(board: Board, seen: Vec<Seen>) -> Self {
        Self { board, seen, walls: [false; 4] }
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

use std::collections::VecDeque;

use super::level::{Level, LevelError, Setup};
use crate::grid::{Board, Cell};

/// Where the bombs are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    board: Board,
    bombs: u32,
    is_bomb: Vec<bool>,
    numbers: Vec<u8>,
    /// The safe cell that the layout is meant to be started from.
    pub first: Option<Cell>,
}

impl Layout {
    /// The cells must be on the board.
    pub fn new(board: Board, bombs: impl IntoIterator<Item = Cell>, first: Option<Cell>) -> Self {
        let area = board.area();
        let mut layout = Self { board, bombs: 0, is_bomb: vec![false; area], numbers: vec![0; area], first };
        for cell in bombs {
            layout.set_bomb(cell, true);
        }
        layout
    }

    /// Its grid and size.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many there are.
    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    /// The game that this layout makes, if it is within the limits of one.
    pub fn setup(&self) -> Result<Setup, LevelError> {
        let level = Level::new(self.board.width.into(), self.board.height.into(), self.bombs.into())?;
        Ok(Setup::classic(self.board.grid, level))
    }

    /// Whether `cell` holds one.
    pub fn is_bomb(&self, cell: Cell) -> bool {
        self.is_bomb[cell]
    }

    /// How many of the neighbours of `cell` are bombs.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Puts a bomb in `cell` or takes it out, and mends the numbers.
    pub fn set_bomb(&mut self, cell: Cell, bomb: bool) {
        let change = i8::from(bomb) - i8::from(self.is_bomb[cell]);
        self.is_bomb[cell] = bomb;
        self.bombs = self.bombs.wrapping_add_signed(change.into());
        self.board.visit_neighbours(cell, |near| self.numbers[near] = self.numbers[near].wrapping_add_signed(change));
    }

    /// Offers `start` to `open`, and then the neighbours of every zero that `open` accepts.
    /// `open` must accept a cell only once.
    pub fn cascade(&self, start: Cell, mut open: impl FnMut(Cell) -> bool) {
        let mut zeros = VecDeque::new();
        if open(start) && self.number(start) == 0 {
            zeros.push_back(start);
        }
        while let Some(zero) = zeros.pop_front() {
            for cell in self.board.neighbours(zero) {
                if open(cell) && self.number(cell) == 0 {
                    zeros.push_back(cell);
                }
            }
        }
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> u32 {
        let mut done = self.is_bomb.clone();
        let mut openings = 0;
        for cell in self.board.cells() {
            if !done[cell] && self.number(cell) == 0 {
                self.cascade(cell, |cell| !std::mem::replace(&mut done[cell], true));
                openings += 1;
            }
        }
        openings + done.iter().filter(|&&done| !done).count() as u32
    }
}

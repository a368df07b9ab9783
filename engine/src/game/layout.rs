use std::collections::VecDeque;

use super::level::{Level, LevelError, Setup};
use crate::grid::{Board, Cell};

/// Where the bombs are.
///
/// ```
/// # use xbomb_engine::game::Layout;
/// # use xbomb_engine::grid::Cell;
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// assert!(layout.is_bomb(Cell(2)));
/// assert_eq!(layout.bbbv(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    board: Board,
    bombs: u32,
    is_bomb: Vec<bool>,
    numbers: Vec<u8>,
    pub(crate) first: Option<Cell>,
}

impl Layout {
    /// With no first click.
    pub fn from_fn(board: Board, mut is_bomb: impl FnMut(Cell) -> bool) -> Self {
        Self::new(board, board.cells().filter(|&cell| is_bomb(cell)), None)
    }

    /// The cells must be on the board, and `first` is still to be checked.
    pub(crate) fn new(board: Board, bombs: impl IntoIterator<Item = Cell>, first: Option<Cell>) -> Self {
        let area = board.area();
        let mut layout = Self { board, bombs: 0, is_bomb: vec![false; area], numbers: vec![0; area], first: None };
        for cell in bombs {
            layout.set_bomb(cell, true);
        }
        Self { first, ..layout }
    }

    /// Its grid and size.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many there are.
    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    /// The safe cell that it is meant to be started from.
    pub fn first(&self) -> Option<Cell> {
        self.first
    }

    /// A cell that is a bomb, or off the board, leaves it with none.
    pub fn set_first(&mut self, first: Option<Cell>) {
        self.first = first.filter(|&cell| self.board.has(cell) && !self.is_bomb(cell));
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

    /// Puts a bomb in `cell` or takes it out, and mends the numbers. A bomb is no first click.
    pub fn set_bomb(&mut self, cell: Cell, bomb: bool) {
        let change = i8::from(bomb) - i8::from(self.is_bomb[cell]);
        self.is_bomb[cell] = bomb;
        if bomb && self.first == Some(cell) {
            self.first = None;
        }
        self.bombs = self.bombs.wrapping_add_signed(change.into());
        self.board.visit_neighbours(cell, |near| self.numbers[near] = self.numbers[near].wrapping_add_signed(change));
    }

    /// Offers `start` to `open`, and then the neighbours of every zero that `open` accepts.
    /// `open` must accept a cell only once.
    pub(crate) fn cascade(&self, start: Cell, mut open: impl FnMut(Cell) -> bool) {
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

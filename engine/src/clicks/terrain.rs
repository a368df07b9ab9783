//! The parts of a layout that make up its 3BV, and how many of them are cleared.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::game::Layout;
use crate::grid::{Board, Cell};

const LONE: u32 = u32::MAX;
const OTHER: u32 = u32::MAX - 1;

/// What a cell is to the 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A zero of the opening with this number.
    Zero(u32),
    /// A safe cell that no opening reaches.
    Lone,
    /// A bomb, or the shore of an opening.
    Other,
}

#[derive(Clone, Debug)]
pub struct Terrain {
    /// Each cell's opening, or `LONE` or `OTHER`. This takes half the memory of a `Ground`.
    codes: Rc<Vec<u32>>,
    /// For each opening, its zeros that are not open.
    zeros_left: Vec<u32>,
    is_open: Vec<bool>,
    pub islands: u32,
    pub bbbv: u32,
    pub solved_bbbv: u32,
}

impl Terrain {
    /// With nothing open.
    pub fn of(layout: &Layout) -> Self {
        let board = layout.board();
        let is_zero = |cell: Cell| !layout.is_bomb(cell) && layout.number(cell) == 0;
        let is_lone = |cell: Cell| !layout.is_bomb(cell) && !is_zero(cell) && !board.neighbours(cell).any(is_zero);
        let mut codes = vec![OTHER; board.area()];
        let zeros_left = group_sizes(board, is_zero, |cell, opening| codes[cell] = opening);
        let islands = group_sizes(board, is_lone, |cell, _| codes[cell] = LONE);
        let bbbv = zeros_left.len() as u32 + islands.iter().sum::<u32>();
        Self {
            codes: Rc::new(codes),
            zeros_left,
            is_open: vec![false; board.area()],
            islands: islands.len() as u32,
            bbbv,
            solved_bbbv: 0,
        }
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match self.codes[cell] {
            LONE => Ground::Lone,
            OTHER => Ground::Other,
            opening => Ground::Zero(opening),
        }
    }

    pub fn openings(&self) -> u32 {
        self.zeros_left.len() as u32
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_open[cell]
    }

    /// Returns whether that changed anything.
    pub fn set_open(&mut self, cell: Cell, is_open: bool) -> bool {
        if std::mem::replace(&mut self.is_open[cell], is_open) == is_open {
            return false;
        }
        let change = if is_open { 1 } else { -1 };
        let counts = match self.ground(cell) {
            Ground::Zero(opening) => {
                let left = &mut self.zeros_left[opening as usize];
                let was_cleared = *left == 0;
                *left = left.wrapping_add_signed(-change);
                was_cleared || *left == 0
            }
            Ground::Lone => true,
            Ground::Other => false,
        };
        self.solved_bbbv = self.solved_bbbv.wrapping_add_signed(if counts { change } else { 0 });
        true
    }
}

/// Finds the connected groups of the cells that belong, and shows each cell with its group's number.
fn group_sizes(board: Board, belongs: impl Fn(Cell) -> bool, mut visit: impl FnMut(Cell, u32)) -> Vec<u32> {
    let mut is_waiting: Vec<bool> = board.cells().map(belongs).collect();
    let mut sizes = Vec::new();
    let mut reached = VecDeque::new();
    for start in board.cells() {
        if !is_waiting[start] {
            continue;
        }
        is_waiting[start] = false;
        reached.push_back(start);
        let mut size = 0;
        while let Some(cell) = reached.pop_front() {
            visit(cell, sizes.len() as u32);
            size += 1;
            reached.extend(board.neighbours(cell).filter(|&near| std::mem::take(&mut is_waiting[near])));
        }
        sizes.push(size);
    }
    sizes
}

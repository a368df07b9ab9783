//! The same position mirrored or turned, so that its picture is no help.

use crate::deal::{Dice, Seed};
use crate::game::Position;
use crate::grid::{Board, Cell};

/// Where each cell goes.
pub struct Symmetry {
    pub board: Board,
    pub places: Vec<Cell>,
}

/// All but the one that changes nothing. Every board has some.
pub fn symmetries(board: Board) -> Vec<Symmetry> {
    let mut all = Vec::new();
    for bits in 1..8 {
        let swaps_axes = bits & 4 != 0;
        let turned = if swaps_axes { Board::clamped(board.grid(), board.height(), board.width()) } else { board };
        let mut places = Vec::new();
        for cell in board.cells() {
            let (mut x, mut y) = board.place(cell);
            if bits & 1 != 0 {
                x = board.width() as i32 - 1 - x;
            }
            if bits & 2 != 0 {
                y = board.height() as i32 - 1 - y;
            }
            places.push(if swaps_axes { turned.nearest(y, x) } else { turned.nearest(x, y) });
        }
        // Which of these suit a grid depends on its rows and columns, so each is simply tried.
        let keeps_neighbours = |cell: Cell| {
            let mut moved: Vec<Cell> = board.neighbours(cell).map(|near| places[near]).collect();
            moved.sort_unstable();
            moved.into_iter().eq(turned.neighbours(places[cell]))
        };
        if board.cells().all(keeps_neighbours) {
            all.push(Symmetry { board: turned, places });
        }
    }
    all
}

impl Symmetry {
    pub fn apply(&self, position: &Position) -> Position {
        let mut turned = Position::covered(self.board, position.bombs().unwrap_or_default());
        for cell in position.board().cells() {
            turned.set(self.places[cell], position.seen()[cell]);
        }
        turned
    }
}

/// By one of the board's symmetries, which `seed` chooses.
pub fn turned(position: &Position, seed: Seed) -> Position {
    match Dice::new(seed).take(&mut symmetries(position.board())) {
        Some(symmetry) => symmetry.apply(position),
        None => position.clone(),
    }
}

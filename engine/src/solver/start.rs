//! Where to click first. Near a corner, the opening meets the edges, which give more to go on.
//!
//! A hint offers the start that won most often in autoplay, of six to thirteen that were tried for each game (three for
//! Difficult squares): 2,2, but 3,3 on dense squares, and on triangles 3,1, or 2,0 if the board is small.

use crate::grid::{Board, Cell, Grid};

/// In per cent. Among more bombs, an opening needs more room.
const DENSE: usize = 18;
const SMALL_AREA: usize = 100;

/// The start that won most often in autoplay of the classic game that is most like this one.
pub fn best_start(board: Board, bombs: u32) -> Cell {
    let (x, y) = match board.grid {
        Grid::Square if 100 * bombs as usize >= DENSE * board.area() => (3, 3),
        Grid::Square | Grid::Hexagon => (2, 2),
        Grid::Triangle if board.area() <= SMALL_AREA => (2, 0),
        Grid::Triangle => (3, 1),
    };
    let (middle_x, middle_y) = board.place(board.centre());
    board.nearest(middle_x.min(x), middle_y.min(y))
}

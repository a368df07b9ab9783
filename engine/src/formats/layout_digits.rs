//! A layout as one hexadecimal digit for every four cells, with the first cell in the lowest bit.

use super::fault::{ReplayFault, excerpt};
use crate::game::{Layout, Setup};
use crate::grid::Cell;

pub fn write(layout: &Layout) -> String {
    let board = layout.board();
    let digit = |start: u32| {
        let is_bomb = |bit: &u32| board.has(Cell(start + bit)) && layout.is_bomb(Cell(start + bit));
        char::from_digit((0..4).filter(is_bomb).map(|bit| 1 << bit).sum(), 16)
    };
    (0..board.area() as u32).step_by(4).filter_map(digit).collect()
}

pub fn read(text: &str, setup: Setup, first: Option<Cell>) -> Result<Layout, ReplayFault> {
    let board = setup.board();
    let digits: Option<Vec<u8>> = text.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let Some(digits) = digits.filter(|digits| digits.len() == board.area().div_ceil(4)) else {
        return Err(ReplayFault::BadField { name: "layout", value: excerpt(text) });
    };
    let bombs = board.cells().filter(|cell| digits[cell.0 as usize / 4] >> (cell.0 % 4) & 1 == 1);
    let layout = Layout::new(board, bombs, first);
    if first.is_some_and(|first| !board.has(first) || layout.is_bomb(first)) {
        return Err(ReplayFault::FirstClick);
    }
    if layout.bombs() != setup.level.bombs() {
        return Err(ReplayFault::BombCount { stated: setup.level.bombs(), found: layout.bombs() });
    }
    Ok(layout)
}

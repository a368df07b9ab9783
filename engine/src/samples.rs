//! Small positions for tests, and their answers by brute force. The program's tests include this file too.

use crate::deal::{Dice, Seed};
use crate::game::{Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};

pub fn layout(text: &str) -> Layout {
    text.parse::<Layout>().unwrap()
}

pub fn position(text: &str) -> Position {
    text.parse::<Position>().unwrap()
}

/// Safe cells are opened at random, without cascades, and some cells are marked at random.
pub fn random_positions(count: u64) -> impl Iterator<Item = (Layout, Position)> {
    (0..count).map(|seed| {
        let mut dice = Dice::new(Seed::new(seed));
        let board = Board::new(Grid::ALL[seed as usize % 3], 2 + dice.below(5), 2 + dice.below(3)).unwrap();
        let density = 2 + dice.below(4);
        let layout = Layout::from_fn(board, |_| dice.below(10) < density);
        let mut position = Position::covered(board, layout.bombs());
        let mut covered: Vec<Cell> = board.cells().filter(|&cell| !layout.is_bomb(cell)).collect();
        let stay_covered = (3 + dice.below(10)).saturating_sub(layout.bombs()) as usize;
        while covered.len() > stay_covered {
            let cell = dice.take(&mut covered).unwrap();
            position.set(cell, Seen::Open(layout.number(cell)));
        }
        for cell in board.cells() {
            if dice.below(8) == 0 && !position.is_open(cell) {
                position.set(cell, Seen::Marked);
            }
        }
        (layout, position)
    })
}

/// Every set of bombs, as bits by cell, that fits `numbers` and, if it is used, the total.
pub fn layouts_fitting(position: &Position, numbers: &[Cell], uses_total: bool) -> Vec<u32> {
    let bits = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| 1 << cell.0).sum::<u32>();
    let covered = bits(&mut position.board().cells().filter(|&cell| !position.is_open(cell)));
    let clue = |&cell: &Cell| (bits(&mut position.board().neighbours(cell)), u32::from(position.number(cell).unwrap()));
    let clues: Vec<_> = numbers.iter().map(clue).chain(uses_total.then_some(covered).zip(position.bombs())).collect();
    let subsets = std::iter::successors(Some(covered), |&bombs| bombs.checked_sub(1).map(|less| less & covered));
    subsets.filter(|bombs| clues.iter().all(|&(near, number)| (bombs & near).count_ones() == number)).collect()
}

/// By every number and the total.
pub fn all_layouts(position: &Position) -> Vec<u32> {
    layouts_fitting(
        position,
        &position.board().cells().filter(|&cell| position.is_open(cell)).collect::<Vec<_>>(),
        true,
    )
}

/// The share of `layouts` with a bomb in `cell`.
pub fn chance_in(layouts: &[u32], cell: Cell) -> f64 {
    layouts.iter().filter(|&&bombs| bombs >> cell.0 & 1 == 1).count() as f64 / layouts.len() as f64
}

//! Deals boards by chance alone.

use super::dice::{Dice, Seed};
use crate::game::{Layout, Rules, Setup};
use crate::grid::Cell;

/// A layout drawn uniformly from those that keep the first click safe.
///
/// ```
/// # use xbomb_engine::deal::{Seed, ordinary};
/// # use xbomb_engine::game::{Preset, Setup};
/// # use xbomb_engine::grid::{Cell, Grid};
/// let setup = Setup::classic(Grid::Square, Preset::Easy.level());
/// let layout = ordinary(setup, Cell(0), Seed::new(7));
/// assert_eq!(layout.number(Cell(0)), 0);
/// ```
pub fn ordinary(setup: Setup, first: Cell, seed: Seed) -> Layout {
    scatter(setup, first, &mut Dice::new(seed))
}

/// The cells that stay free of bombs: the first click, and its neighbours where there is room and the rules ask for it.
fn sheltered(setup: Setup, first: Cell) -> Vec<Cell> {
    let area: Vec<Cell> = setup.board().neighbours(first).chain([first]).collect();
    let has_room = area.len() as u32 + setup.level.bombs() <= setup.level.area();
    if has_room && setup.rules != Rules::SafeStart { area } else { vec![first] }
}

pub(super) fn scatter(setup: Setup, first: Cell, dice: &mut Dice) -> Layout {
    let board = setup.board();
    let bombs = setup.level.bombs();
    let sheltered = sheltered(setup, first);
    let free = setup.level.area() - sheltered.len() as u32;
    // Drawing whichever of bombs and safe cells is rarer keeps repeats few at any density.
    let draws_bombs = bombs <= free / 2;
    let mut is_bomb = vec![!draws_bombs; board.area()];
    for &cell in &sheltered {
        is_bomb[cell] = draws_bombs;
    }
    let mut to_draw = if draws_bombs { bombs } else { free - bombs };
    while to_draw > 0 {
        let cell = Cell(dice.below(setup.level.area()));
        if is_bomb[cell] != draws_bombs {
            is_bomb[cell] = draws_bombs;
            to_draw -= 1;
        }
    }
    for &cell in &sheltered {
        is_bomb[cell] = false;
    }
    Layout::new(board, board.cells().filter(|&cell| is_bomb[cell]), Some(first))
}

//! Repair drives bombs into clumps. This breaks them up again, as far as logic still clears the board.

use super::dice::Dice;
use super::walk;
use crate::game::{Grade, Layout};
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};

/// One buried bomb in this many is left alone.
const TOLERATED: usize = 16;

const WORK: u64 = 100 * Budget::MILLISECOND;

/// `layout` must need no guess from `first`, and stays so.
pub fn loosen(layout: &mut Layout, first: Cell, dice: &mut Dice, budget: &mut Budget) {
    // Where the work runs out, the layout is as good as it got.
    let _ = budget.allow(WORK, |budget| unbury(layout, first, dice, budget));
}

/// Puts a bomb in a gap, and then takes one from a clump. Each half is checked alone, since few whole moves pass.
fn unbury(layout: &mut Layout, first: Cell, dice: &mut Dice, budget: &mut Budget) -> Result<(), Unsolved> {
    let board = layout.board();
    loop {
        budget.spend(50 * board.area())?;
        let buried: Vec<Cell> = board.cells().filter(|&cell| is_buried(cell, layout)).collect();
        if buried.len() * TOLERATED <= layout.bombs() as usize {
            return Ok(());
        }
        let gaps = board.cells().filter(|&cell| is_gap(cell, first, layout)).collect();
        let covers =
            buried.iter().flat_map(|&deep| board.neighbours(deep)).filter(|&near| !is_buried(near, layout)).collect();
        let mut changed = layout.clone();
        if !flip_one(gaps, &mut changed, first, dice, budget)? || !flip_one(covers, &mut changed, first, dice, budget)?
        {
            return Ok(());
        }
        *layout = changed;
    }
}

/// Adds or removes the bomb of one of `cells`, so that logic still clears the board. Returns whether any would do.
fn flip_one(
    mut cells: Vec<Cell>,
    layout: &mut Layout,
    first: Cell,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, Unsolved> {
    while let Some(cell) = dice.take(&mut cells) {
        let was_bomb = layout.is_bomb(cell);
        layout.set_bomb(cell, !was_bomb);
        let buries = !was_bomb && layout.board().neighbours(cell).any(|near| is_buried(near, layout));
        if !buries && walk::clears(Grade::Pairs, &mut walk::starting_at(first, layout), layout, budget)? {
            return Ok(true);
        }
        layout.set_bomb(cell, was_bomb);
    }
    Ok(false)
}

/// A bomb that touches no safe cell.
fn is_buried(cell: Cell, layout: &Layout) -> bool {
    layout.is_bomb(cell) && layout.board().neighbours(cell).all(|near| layout.is_bomb(near))
}

/// A safe cell, away from the first click.
fn is_gap(cell: Cell, first: Cell, layout: &Layout) -> bool {
    let is_at_start = cell == first || layout.board().neighbours(first).any(|near| near == cell);
    !layout.is_bomb(cell) && !is_at_start
}

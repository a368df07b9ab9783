use crate::game::Layout;
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved, best_guess};

/// Plays `layout` from the safe cell `first` by following the hint, and returns whether it wins.
/// The order of safe moves cannot change that, so they are made without their proofs.
pub fn autoplay(layout: &Layout, first: Cell) -> Result<bool, Unsolved> {
    let mut deduction = Deduction::new(layout.board(), layout.bombs());
    let mut cell = first;
    while !layout.is_bomb(cell) {
        let budget = &mut Budget::for_analysis();
        deduction.trust(cell);
        if open_safe_cells(&mut deduction, layout, budget)? {
            return Ok(true);
        }
        (cell, _) = best_guess(&deduction, budget)?.ok_or(Unsolved::Impossible)?;
    }
    Ok(false)
}

/// Opens every cell that can be proved safe. Returns whether that clears the board.
fn open_safe_cells(deduction: &mut Deduction, layout: &Layout, budget: &mut Budget) -> Result<bool, Unsolved> {
    loop {
        while let Some(cell) = deduction.next_safe(budget)? {
            deduction.reveal(cell, layout.number(cell));
        }
        if deduction.is_finished() || !deduction.think_hard(budget)? {
            return Ok(deduction.is_finished());
        }
    }
}

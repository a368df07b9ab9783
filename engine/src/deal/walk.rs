//! Plays a layout by logic, to see how far that goes.

use crate::game::{Grade, Layout};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved};

pub fn starting_at(first: Cell, layout: &Layout) -> Deduction {
    let mut deduction = Deduction::new(layout.board(), layout.bombs());
    deduction.trust(first);
    deduction
}

/// Opens every cell that quick reasoning proves safe.
pub fn open_plain_cells(deduction: &mut Deduction, layout: &Layout, budget: &mut Budget) -> Result<(), Unsolved> {
    while let Some(cell) = deduction.next_safe(budget)? {
        deduction.reveal(cell, layout.number(cell));
    }
    Ok(())
}

/// Opens every cell that steps of `grade` prove safe. Returns whether that clears the board.
pub fn clears(grade: Grade, deduction: &mut Deduction, layout: &Layout, budget: &mut Budget) -> Result<bool, Unsolved> {
    deduction.compare_pairs(grade > Grade::Simple);
    loop {
        open_plain_cells(deduction, layout, budget)?;
        if deduction.is_finished() {
            return Ok(true);
        }
        let goes_on = match grade {
            Grade::Simple => false,
            Grade::Pairs => deduction.compare_with_total(),
            Grade::Deep => deduction.think_hard(budget)?,
        };
        if !goes_on {
            return Ok(deduction.is_finished());
        }
    }
}

/// Whether opening only provably safe cells, from the safe cell `first`, clears the board.
pub fn needs_no_guess(layout: &Layout, first: Cell, budget: &mut Budget) -> Result<bool, Unsolved> {
    clears(Grade::Deep, &mut starting_at(first, layout), layout, budget)
}

/// The least that clears `layout` from `first`. None if that takes a guess.
pub fn grade_of(layout: &Layout, first: Cell, budget: &mut Budget) -> Result<Option<Grade>, Unsolved> {
    let mut deduction = starting_at(first, layout);
    for grade in Grade::ALL {
        if clears(grade, &mut deduction, layout, budget)? {
            return Ok(Some(grade));
        }
    }
    Ok(None)
}

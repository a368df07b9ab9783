//! Deals boards that logic alone can clear.
//!
//! The nine classic games are dealt again until logic clears one, which is uniform among such boards. Other small or
//! sparse games try that briefly. The rest are repaired, which is not uniform: the dealer plays the board, and where it
//! is stuck, it moves bombs between undecided cells until a number settles its neighbours. Where bombs wall the rest
//! in, it moves one of those, and then plays the board again from the start. That drives bombs into clumps, so it then
//! moves bombs out of them, one at a time, while logic still clears the board. On hexagons 30x16 with 230, 8% of the
//! bombs touch no safe cell (200 boards from the centre), against 2% in ordinary deals.

use super::dice::{Dice, Seed};
use super::loosen::loosen;
use super::ordinary::scatter;
use super::repair;
use super::walk::needs_no_guess;
use crate::game::{Layout, Setup};
use crate::grid::Cell;
use crate::solver::Budget;

/// About two seconds.
pub fn no_guess_budget() -> Budget {
    Budget::of_seconds(2)
}

/// None where the budget runs out first, as it must where no such board exists.
pub fn no_guess(setup: Setup, first: Cell, seed: Seed, budget: &mut Budget) -> Option<Layout> {
    let mut dice = Dice::new(seed);
    for _ in 0..fair_tries(setup) {
        let layout = scatter(setup, first, &mut dice);
        budget.spend(10 * layout.board().area()).ok()?;
        if !has_coin_toss(&layout, first) && needs_no_guess(&layout, first, budget) == Ok(true) {
            return Some(layout);
        }
    }
    let mut layout = repair::repaired(setup, first, &mut dice, budget).ok()?;
    loosen(&mut layout, first, &mut dice, budget);
    Some(layout)
}

/// How often to deal afresh, which is uniform among the boards that need no guess, before turning
/// to repair, which is not.
fn fair_tries(setup: Setup) -> u32 {
    let area = setup.level.area();
    let bombs = setup.level.bombs();
    match area {
        // One deal in eight or more passes, so all of these failing is beyond any chance.
        _ if setup.level.is_classic() => 5000,
        ..=100 => 200,
        ..=2500 if bombs * 100 <= area * 22 => 50,
        _ => 0,
    }
}

/// Whether some bomb could change places with a neighbour, and no other number show it. It may miss some.
fn has_coin_toss(layout: &Layout, first: Cell) -> bool {
    const MOST_SAFE_NEIGHBOURS: usize = 5;
    let board = layout.board();
    let safe_near = |cell| board.neighbours_where(cell, |near| !layout.is_bomb(near));
    board.cells().filter(|&cell| layout.is_bomb(cell)).map(safe_near).any(|safe| {
        let is_twin =
            |&twin: &Cell| twin != first && safe_near(twin).iter().eq(safe.iter().filter(|&&other| other != twin));
        safe.len() <= MOST_SAFE_NEIGHBOURS && safe.iter().any(is_twin)
    })
}

//! What to open next, with the fewest numbers that prove it.

use super::budget::{Budget, Unsolved};
use super::deduction::Deduction;
use super::guess::{best_guess, chance_of_winning};
use super::odds::Odds;
use super::proof::{Proof, Prover};

use crate::game::{Position, Seen};
use crate::grid::Cell;

/// Whether a hint is certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintKind {
    /// The cell is provably safe.
    Safe,
    /// No cell is, and this is the one to try.
    Guess {
        /// Of a bomb.
        chance: f64,
        /// The exact chance of winning with it, where the search was exhaustive.
        win: Option<f64>,
    },
}

/// A cell to open.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Whether it is certain.
    pub kind: HintKind,
    /// The cell.
    pub cell: Cell,
    /// The numbers that force a safe cell. None of them is spare.
    pub because: Vec<Cell>,
    /// Whether those numbers need the bomb total too.
    pub uses_total: bool,
}

/// What to open next, for a player who is looking at `focus`. None when only bombs are left. In a
/// fragment there is no best guess, and that is an error.
pub fn hint(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Hint>, Unsolved> {
    let prover = Prover::new(position, false);
    let by_interest = |mut cells: Vec<Cell>| {
        cells.sort_by_cached_key(|&cell| (position.distance_for_hint(cell, focus), cell));
        cells
    };
    if position.bombs.is_none() {
        let mut safe = Deduction::complete(position, budget)?.safe().to_vec();
        safe.retain(|&cell| position.seen[cell] != Seen::Beyond);
        if safe.is_empty() {
            return Err(Unsolved::NoTotal);
        }
        return Ok(Some(safe_hint(prover.simplest(&by_interest(safe), budget)?)));
    }
    let deduction = Deduction::of(position, budget)?;
    let plainly_safe = deduction.safe().to_vec();
    // A tangle in one place need not stop a simple hint in another.
    let odds = match budget.allow(u64::MAX, |budget| Odds::after(deduction, budget)) {
        Err(Unsolved::Tangled) if !plainly_safe.is_empty() => {
            return Ok(Some(safe_hint(prover.simplest(&by_interest(plainly_safe), budget)?)));
        }
        odds => odds?,
    };
    let safe: Vec<Cell> = odds.covered().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell).collect();
    if !safe.is_empty() {
        return Ok(Some(safe_hint(prover.simplest(&by_interest(safe), budget)?)));
    }
    let Some((cell, chance)) = best_guess(&odds.deduction, budget)? else { return Ok(None) };
    let win = chance_of_winning(&odds.deduction, cell, budget)?;
    Ok(Some(Hint { kind: HintKind::Guess { chance, win }, cell, because: Vec::new(), uses_total: false }))
}

fn safe_hint(proof: Proof) -> Hint {
    Hint { kind: HintKind::Safe, cell: proof.cell, because: proof.numbers, uses_total: proof.uses_total }
}

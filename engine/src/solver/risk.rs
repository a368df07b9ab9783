//! What a move risks, by all that the player can see.

use super::budget::{Budget, Unsolved};
use super::deduction::{Deduction, Fact};
use crate::grid::Cell;

/// Smaller differences are rounding.
const TOLERANCE: f64 = 1e-9;

/// Whether a risk had to be taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RiskKind {
    /// There was none.
    Safe,
    /// The cell was provably a bomb.
    Bomb,
    /// This is the nearest cell of its area that was safe.
    Needless {
        /// That cell.
        safe: Cell,
    },
    /// No cell of its area was safe, and this was the lowest chance of a bomb.
    Forced {
        /// That chance.
        lowest: f64,
    },
    /// An even chance that no number could ever have settled.
    CoinToss,
}

/// Of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Risk {
    /// The riskiest of the cells that the move opens, and its chance of a bomb.
    pub cell: Cell,
    /// Of a bomb in that cell.
    pub chance: f64,
    /// Whether it had to be taken.
    pub kind: RiskKind,
}

impl Risk {
    /// Of opening `cells`, of which there must be some. `deduction` keeps what it learns.
    pub(crate) fn of(cells: &[Cell], deduction: &mut Deduction, budget: &mut Budget) -> Result<Self, Unsolved> {
        deduction.think_quickly(budget)?;
        if let Some(plain) = Self::certain(cells, deduction) {
            return Ok(plain);
        }
        let tally = deduction.count(budget)?;
        if let Some(counted) = Self::certain(cells, deduction) {
            return Ok(counted);
        }
        let with_chance = |cell: Cell| (cell, tally.chance(cell));
        let doubtful = cells.iter().copied().filter(|&cell| deduction.is_undecided(cell)).map(with_chance);
        let (cell, chance) = doubtful.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or(Unsolved::Impossible)?;
        let board = deduction.board();
        budget.spend(2 * board.area())?;
        let nearest = deduction.nearest_safe_in_area(cell);
        let kind = match nearest {
            Some(safe) => RiskKind::Needless { safe },
            None if (chance - 0.5).abs() < TOLERANCE && is_coin_toss(cell, deduction, budget)? => RiskKind::CoinToss,
            None => {
                let undecided = board.cells().filter(|&other| deduction.is_undecided(other));
                RiskKind::Forced { lowest: undecided.map(|other| tally.chance(other)).fold(chance, f64::min) }
            }
        };
        Ok(Self { cell, chance, kind })
    }

    fn certain(cells: &[Cell], deduction: &Deduction) -> Option<Self> {
        if let Some(&cell) = cells.iter().find(|&&cell| deduction.certain(cell) == Some(true)) {
            return Some(Self { cell, chance: 1.0, kind: RiskKind::Bomb });
        }
        if cells.iter().any(|&cell| deduction.is_undecided(cell)) {
            return None;
        }
        let &cell = cells.first()?;
        Some(Self { cell, chance: 0.0, kind: RiskKind::Safe })
    }
}

/// Whether `cell` is one of a set that can be filled in just two ways, each the other's opposite, which
/// look the same to the total and to every cell that could ever show a number.
fn is_coin_toss(cell: Cell, deduction: &Deduction, budget: &mut Budget) -> Result<bool, Unsolved> {
    let board = deduction.board();
    budget.spend(10 * board.area())?;
    let mut if_bomb = deduction.clone();
    let mut if_safe = deduction.clone();
    if_bomb.suppose(cell, true, budget)?;
    if_safe.suppose(cell, false, budget)?;
    // How many more bombs a cell holds in the first case than in the second.
    let swing = |own: Cell| match (if_bomb.certain(own), if_safe.certain(own)) {
        (Some(first), Some(second)) => i32::from(first) - i32::from(second),
        _ => 0,
    };
    let set: Vec<Cell> = board.cells().filter(|&own| swing(own) != 0).collect();
    let can_tell = |witness: Cell| {
        swing(witness) == 0
            && deduction.fact(witness) != Fact::Bomb
            && board.neighbours(witness).map(swing).sum::<i32>() != 0
    };
    Ok(set.iter().map(|&own| swing(own)).sum::<i32>() == 0
        && !set.iter().flat_map(|&own| board.neighbours(own)).any(can_tell))
}

//! What the end card says of a loss.

use super::better::Better;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Prover, Risk, RiskKind, Unsolved};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These numbers showed that the cell was a bomb.
    Provable {
        because: Vec<Cell>,
        uses_total: bool,
    },
    /// A safe cell was to be had, if only under a wrong mark.
    Needless {
        safe: Cell,
        is_marked: bool,
        chance: f64,
    },
    /// No cell was safe.
    Forced {
        chance: f64,
        better: Option<Better>,
    },
    CoinToss,
}

impl Verdict {
    /// Judges the opening of the covered cell `fatal` in `position`.
    pub fn of(position: &Position, fatal: Cell, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut deduction = Deduction::of(position, budget)?;
        let Risk { chance, kind, .. } = Risk::of(&[fatal], &mut deduction, budget)?;
        let better = || Better::than(fatal, position, &mut budget.apart(Budget::for_analysis())).ok().flatten();
        Ok(match kind {
            RiskKind::Needless { safe } => {
                let safe = better().map_or(safe, Better::cell);
                Self::Needless { safe, is_marked: position.seen[safe] == Seen::Marked, chance }
            }
            RiskKind::Forced { .. } => Self::Forced { chance, better: better() },
            RiskKind::CoinToss => Self::CoinToss,
            RiskKind::Safe => return Err(Unsolved::Impossible),
            RiskKind::Bomb => {
                let proof = Prover::new(position, true).simplest(&[fatal], budget)?;
                Self::Provable { because: proof.numbers, uses_total: proof.uses_total }
            }
        })
    }
}

//! What the end card says of a loss.

use super::better::Better;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Proof, Risk, RiskKind, Unsolved};

/// Whether a loss could have been avoided.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::review::Verdict;
/// # use xbomb_engine::solver::Budget;
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// let verdict = Verdict::of(&position, Cell(0), &mut Budget::for_analysis())?;
/// assert!(matches!(verdict, Verdict::Provable { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These numbers showed that the cell was a bomb.
    Provable {
        /// The numbers.
        because: Vec<Cell>,
        /// Whether they needed the bomb total.
        uses_total: bool,
    },
    /// A safe cell was to be had, if only under a wrong mark.
    Needless {
        /// That cell.
        safe: Cell,
        /// Whether it was marked.
        is_marked: bool,
        /// Of a bomb in the fatal cell.
        chance: f64,
    },
    /// No cell of its area was safe.
    Forced {
        /// Of a bomb in the fatal cell.
        chance: f64,
        /// A better guess, if there was one.
        better: Option<Better>,
    },
    /// An even chance that no number could ever have settled.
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
                let proof = Proof::of(fatal, true, position, budget)?;
                Self::Provable { because: proof.numbers, uses_total: proof.uses_total }
            }
        })
    }
}

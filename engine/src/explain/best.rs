//! The best move in a position. The hint, the end card and the review all ask here.

use super::chain::{Chain, Unexplained};
use super::search::Goal;
use super::step::Step;
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Prospect, Unsolved};

/// A cell that can only be one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certainty {
    /// Which cell it is.
    pub cell: Cell,
    /// Whether it is a bomb, or safe.
    pub is_bomb: bool,
    /// None where the proof is too long to show.
    pub chain: Option<Chain>,
}

impl Certainty {
    /// None where nothing that the goal wants is certain.
    pub fn of(goal: Goal, position: &Position, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        match Chain::to(goal, position, budget) {
            Ok(chain) => {
                let findings = chain.steps.last().map(Step::findings).unwrap_or_default();
                let (cell, is_bomb) = goal.best_of(findings.into_iter(), position).ok_or(Unsolved::Impossible)?;
                Ok(Some(Self { cell, is_bomb, chain: Some(chain) }))
            }
            Err(Unexplained::TooLong { cell, is_bomb }) => Ok(Some(Self { cell, is_bomb, chain: None })),
            Err(Unexplained::Uncertain) => Ok(None),
            Err(Unexplained::Unsolved(unsolved)) => Err(unsolved),
        }
    }
}

/// What to open next.
#[derive(Clone, Debug, PartialEq)]
pub enum BestMove {
    /// A cell that is provably safe.
    Safe(Certainty),
    /// No cell is safe, and this is the one to try.
    Guess(Cell, Prospect),
}

impl BestMove {
    /// A safe cell, the nearest to `focus` among the easiest, or else the best guess. None when only
    /// bombs are left.
    pub fn of(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        if let Some(safe) = Certainty::of(Goal::SafeNear(focus), position, budget)? {
            return Ok(Some(Self::Safe(safe)));
        }
        let deduction = Deduction::of(position, budget)?;
        let Some((cell, _)) = solver::best_guess(&deduction, budget)? else { return Ok(None) };
        Ok(Some(Self::Guess(cell, Prospect::of(&deduction, cell, budget)?)))
    }
}

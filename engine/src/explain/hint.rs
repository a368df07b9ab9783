//! What to open next. Whoever names a best move asks here.

use super::chain::{Chain, Unexplained};
use super::search::Goal;
use super::step::Step;
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Prospect, Unsolved};

/// A cell that can only be one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// Whether a hint is certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintKind {
    /// The cell is provably safe.
    Safe,
    /// No cell is, and this is the one to try.
    Guess(Prospect),
}

/// A cell to open.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// Which cell it is.
    pub cell: Cell,
    /// Whether it is certain.
    pub kind: HintKind,
    /// The steps to a safe cell, unless they are too many to show.
    pub chain: Option<Chain>,
}

/// A safe cell, the nearest to `focus` among the easiest, or else the best guess. None when only bombs
/// are left. A fragment has no best guess, and that is an error.
///
/// ```
/// # use xbomb_engine::explain::hint;
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::Budget;
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// let next = hint(&position, Cell(0), &mut Budget::for_analysis())?.ok_or("only bombs are left")?;
/// assert_eq!(next.cell, Cell(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Hint>, Unsolved> {
    if let Some(Certainty { cell, chain, .. }) = Certainty::of(Goal::SafeNear(focus), position, budget)? {
        return Ok(Some(Hint { cell, kind: HintKind::Safe, chain }));
    }
    let deduction = Deduction::of(position, budget)?;
    let Some(cell) = solver::best_guess(&deduction, budget)? else { return Ok(None) };
    let prospect = Prospect::of(&deduction, cell, budget)?;
    Ok(Some(Hint { cell, kind: HintKind::Guess(prospect), chain: None }))
}

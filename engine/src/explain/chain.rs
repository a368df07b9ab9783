//! The chain of steps that answers one question about a position.

use std::rc::Rc;

use super::focus;
use super::knowledge::Knowledge;
use super::search::{ChainSearch, Goal};
use super::step::{Pattern, Step};
use super::tidy;
use crate::game::{Grade, Position, Seen};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved};

/// The search for a deep chain gives up after this much work.
const DEEP_SEARCH: u64 = 400 * Budget::MILLISECOND;
/// On a large board it is held to a multiple of what the odds take, as if for this many cells at least.
const DEEP_SEARCH_PER_CELL: u64 = 700;
const LEAST_CELLS: usize = 10_000;

/// Why there is no chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum Unexplained {
    /// nothing that was asked for is certain
    Uncertain,
    /// the proof is too long to show
    TooLong {
        /// The cell.
        cell: Cell,
        /// Whether it is a bomb, or safe.
        is_bomb: bool,
    },
    /// {0}
    Unsolved(Unsolved),
}

impl std::error::Error for Unexplained {}

impl From<Unsolved> for Unexplained {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unsolved(unsolved)
    }
}

/// A proof.
///
/// ```
/// # use xbomb_engine::explain::{Chain, Goal, Pattern};
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::Budget;
/// let position: Position = "square 5x3 4\n.....\n.....\n11...".parse()?;
/// let chain = Chain::to(Goal::Decide(Cell(7)), &position, &mut Budget::for_analysis())?;
/// assert_eq!(chain.hardest_pattern(), Some(Pattern::Inside));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The marks that are provably right, which count as known.
    pub given: Vec<Cell>,
    /// In the order to take them. The last one meets the goal.
    pub steps: Vec<Step>,
}

impl Chain {
    /// What a player must see to follow it. Where every step is of one number, that of the last.
    pub fn hardest_pattern(&self) -> Option<Pattern> {
        let hardest = self.steps.iter().map(Step::pattern).filter(|pattern| !pattern.is_of_one_number()).max();
        hardest.or(self.steps.last().map(Step::pattern))
    }

    /// Of the lowest grade that reaches the goal.
    pub fn to(goal: Goal, position: &Position, budget: &mut Budget) -> Result<Self, Unexplained> {
        let mut certain = Deduction::of(position, budget)?;
        // A tangle in one place need not stop a simple explanation in another.
        let counted = match budget.allow(u64::MAX, |budget| certain.think_hard(budget)) {
            Err(other @ (Unsolved::Impossible | Unsolved::Cancelled)) => return Err(other.into()),
            counted => counted,
        };
        let covered = position.board.cells().filter(|&cell| !position.is_open(cell));
        let is_given = |&cell: &Cell| {
            position.seen[cell] == Seen::Marked && certain.certain(cell) == Some(true) && goal != Goal::Decide(cell)
        };
        let given: Vec<Cell> = covered.clone().filter(is_given).collect();
        let answers = covered.filter(|cell| !is_given(cell)).filter_map(|cell| Some((cell, certain.certain(cell)?)));
        let Some((cell, is_bomb)) = goal.best_of(answers.clone(), position) else {
            return Err(counted.map_or_else(Into::into, |_| Unexplained::Uncertain));
        };

        let mut knowledge = Knowledge::new(position, &given);
        let mut deep_search = DEEP_SEARCH;
        if focus::is_large(&knowledge) {
            let alike = answers
                .filter(|&answer| answer.1 == is_bomb && goal.wants(answer.0, is_bomb, position))
                .map(|(cell, _)| cell);
            let heeded = focus::cells_to_heed(alike.collect(), is_bomb, goal, &knowledge, budget)?;
            knowledge.heeded = Some(Rc::new(heeded.ok_or(Unexplained::TooLong { cell, is_bomb })?));
            deep_search = deep_search.min(DEEP_SEARCH_PER_CELL * position.board.area().max(LEAST_CELLS) as u64);
        }
        for grade in [Grade::Simple, Grade::Pairs, Grade::Deep] {
            let steps = if grade == Grade::Deep { deep_search } else { u64::MAX };
            match budget.allow(steps, |budget| ChainSearch::new(knowledge.clone(), &certain, goal, grade, budget).run())
            {
                Ok(Some(steps)) => return Ok(Self { steps: tidy::tidied(steps, goal, &mut knowledge), given }),
                Ok(None) => {}
                Err(Unsolved::Tangled) => break,
                Err(other) => return Err(other.into()),
            }
        }
        Err(Unexplained::TooLong { cell, is_bomb })
    }
}

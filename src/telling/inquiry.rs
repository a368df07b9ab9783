//! Questions about a game, answered by the rules that it is played by.

use super::explanation::Explanation;
use super::fair;
use crate::game::{Game, Position, Rules};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved};

/// A copy of as much of a game as the answers need, so that another thread can work on it.
pub enum Inquiry {
    ByOdds(Position),
    Fair(Box<Game>),
}

impl Inquiry {
    pub fn about(game: &Game, rules: Rules) -> Self {
        if rules == Rules::Fair { Self::Fair(Box::new(game.clone())) } else { Self::ByOdds(game.position().clone()) }
    }

    fn position(&self) -> &Position {
        match self {
            Self::ByOdds(position) => position,
            Self::Fair(game) => game.position(),
        }
    }

    /// None when only bombs are left.
    pub fn next_move(&self, focus: Cell, budget: &mut Budget) -> Result<Option<Explanation>, Unsolved> {
        match (Explanation::of_next_move(self.position(), focus, budget)?, self) {
            (Some(hint), Self::Fair(game)) if hint.is_guess() => {
                Ok(Some(fair::guess(hint.cell, game, &Deduction::complete(game.position(), budget)?)))
            }
            (hint, _) => Ok(hint),
        }
    }

    /// Of a covered cell.
    pub fn why(&self, cell: Cell, budget: &mut Budget) -> Result<Explanation, Unsolved> {
        if let Self::Fair(game) = self {
            let certain = Deduction::complete(game.position(), budget)?;
            if certain.is_undecided(cell) {
                return fair::why(cell, game, &certain, budget);
            }
        }
        Explanation::of_cell(cell, &[true, false], self.position(), budget)
    }
}

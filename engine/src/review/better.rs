//! What the player could have done instead of a guess.

use crate::explain::{HintKind, Pattern, hint};
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Prospect, Unsolved, percent};

/// A move that beats a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    /// No guess was needed.
    Safe {
        /// The safe cell.
        cell: Cell,
        /// The hardest step on the way to it, if it shares a number with the cell that was played.
        pattern: Option<Pattern>,
    },
    /// Where the exact chances of winning are known, they alone count.
    WinsMore {
        /// The better guess.
        cell: Cell,
        /// The chance of winning with it.
        win: f64,
        /// That with the guess that was played.
        played_win: f64,
    },
    /// A guess that is less often a bomb.
    RisksLess {
        /// That guess.
        cell: Cell,
        /// Its chance of a bomb.
        chance: f64,
        /// That of the guess that was played.
        played_chance: f64,
    },
}

impl Better {
    /// The hint's move, if that is better than guessing at `played`. A safe cell is better only in the same area.
    pub fn than(played: Cell, position: &Position, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        let Some(hint) = hint(position, played, budget)? else { return Ok(None) };
        let cell = hint.cell;
        let HintKind::Guess(best) = hint.kind else {
            // It is a safe cell of its own area that makes a guess needless.
            let certain = Deduction::complete(position, budget)?;
            let Some(nearest) = certain.nearest_safe_in_area(played) else { return Ok(None) };
            if !certain.safe_in_area(played).any(|own| own == cell) {
                return Ok(Some(Self::Safe { cell: nearest, pattern: None }));
            }
            // A pattern elsewhere on the board is not what the player got wrong.
            let is_shared = |near| position.is_open(near) && position.board.neighbours(near).any(|own| own == cell);
            let is_near = position.board.neighbours(played).any(is_shared);
            let pattern = if is_near { hint.chain.and_then(|chain| chain.hardest_pattern()) } else { None };
            return Ok(Some(Self::Safe { cell, pattern }));
        };
        if cell == played {
            return Ok(None);
        }
        let deduction = Deduction::of(position, budget)?;
        if !deduction.is_undecided(played) {
            return Ok(None);
        }
        let own = Prospect::of(&deduction, played, budget)?;
        Ok(match (best.win, own.win) {
            (Some(win), Some(played_win)) if percent(win) > percent(played_win) => {
                Some(Self::WinsMore { cell, win, played_win })
            }
            (Some(_), Some(_)) => None,
            _ if percent(best.chance) < percent(own.chance) => {
                Some(Self::RisksLess { cell, chance: best.chance, played_chance: own.chance })
            }
            _ => None,
        })
    }

    /// The cell to open.
    pub fn cell(self) -> Cell {
        match self {
            Self::Safe { cell, .. } | Self::WinsMore { cell, .. } | Self::RisksLess { cell, .. } => cell,
        }
    }
}

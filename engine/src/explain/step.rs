//! One step of an explanation, and the name of its pattern.

use super::knowledge::{Comparison, Findings};
use crate::grid::Cell;

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// A number is full, so its other cells are safe.
    AllFound,
    /// A number needs all its covered cells.
    NoRoom,
    /// The cells of one number lie among those of another.
    Inside,
    /// Two numbers share some cells, which settles the rest of both.
    Overlap,
    /// Numbers are set against the bomb total.
    Counting,
    /// A supposition leads to a contradiction.
    WhatIf,
}

impl Pattern {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 6] =
        [Self::AllFound, Self::NoRoom, Self::Inside, Self::Overlap, Self::Counting, Self::WhatIf];

    /// As in JSON and stored progress.
    pub fn word(self) -> &'static str {
        match self {
            Self::AllFound => "all found",
            Self::NoRoom => "no room",
            Self::Inside => "one inside another",
            Self::Overlap => "overlap",
            Self::Counting => "counting the bombs",
            Self::WhatIf => "what if",
        }
    }

    /// Whether one number is all that it takes.
    pub fn is_of_one_number(self) -> bool {
        matches!(self, Self::AllFound | Self::NoRoom)
    }

    /// Of a comparison that settles `findings`.
    pub(crate) fn of(comparison: &Comparison, findings: &Findings) -> Self {
        let has = |wanted: bool| findings.iter().any(|&(_, is_bomb)| is_bomb == wanted);
        match (comparison.more.len(), comparison.fewer.len()) {
            _ if comparison.uses_total() => Self::Counting,
            (0, _) => Self::AllFound,
            (_, 0) => Self::NoRoom,
            _ if has(true) && has(false) => Self::Overlap,
            _ => Self::Inside,
        }
    }
}

/// One link of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A comparison, and the cells that it settles.
    Compare(Comparison, Findings),
    /// Taking `cell` to be a bomb, or safe, leads by `steps` to a comparison that cannot hold.
    Suppose {
        /// The cell in question.
        cell: Cell,
        /// What is supposed of it. The opposite is true.
        is_bomb: bool,
        /// What would follow.
        steps: Vec<Step>,
        /// What would then fail.
        contradiction: Comparison,
    },
}

impl Step {
    /// The cells that it settles, each with whether it is a bomb.
    pub fn findings(&self) -> Findings {
        match self {
            Self::Compare(_, findings) => findings.clone(),
            Self::Suppose { cell, is_bomb, .. } => vec![(*cell, !is_bomb)],
        }
    }

    /// The kind of step that it is.
    pub fn pattern(&self) -> Pattern {
        match self {
            Self::Compare(comparison, findings) => Pattern::of(comparison, findings),
            Self::Suppose { .. } => Pattern::WhatIf,
        }
    }

    /// Whether one number is all that it takes.
    pub fn is_of_one_number(&self) -> bool {
        self.pattern().is_of_one_number()
    }
}

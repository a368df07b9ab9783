//! One step of an explanation, and the name of its pattern.

use super::knowledge::{Comparison, Findings};
use crate::grid::Cell;

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    AllFound,
    NoRoom,
    Inside,
    Overlap,
    Counting,
    WhatIf,
}

impl Pattern {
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

    pub fn is_of_one_number(self) -> bool {
        self <= Self::NoRoom
    }

    /// Of a comparison that settles `findings`.
    pub fn of(comparison: &Comparison, findings: &Findings) -> Self {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Compare(Comparison, Findings),
    /// Taking `cell` to be a bomb, or safe, leads by `steps` to a comparison that cannot hold.
    Suppose {
        cell: Cell,
        is_bomb: bool,
        steps: Vec<Step>,
        contradiction: Comparison,
    },
}

impl Step {
    pub fn findings(&self) -> Findings {
        match self {
            Self::Compare(_, findings) => findings.clone(),
            Self::Suppose { cell, is_bomb, .. } => vec![(*cell, !is_bomb)],
        }
    }

    pub fn pattern(&self) -> Pattern {
        match self {
            Self::Compare(comparison, findings) => Pattern::of(comparison, findings),
            Self::Suppose { .. } => Pattern::WhatIf,
        }
    }

    pub fn is_of_one_number(&self) -> bool {
        self.pattern().is_of_one_number()
    }
}

//! What the history keeps of a game for ever.

use super::figures::Figures;
use super::judge::Judgement;
use crate::explain::Pattern;
use crate::game::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// With the verdict on the fatal move, and the pattern that would have spared it.
    Lost(Judgement, Option<Pattern>),
    Abandoned,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost(..) => "lost",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub setup: Setup,
    pub outcome: Outcome,
    pub is_ranked: bool,
    pub figures: Figures,
    /// The milliseconds of long thinks before each pattern, in the order of `Pattern::ALL`.
    pub thinks: [u32; Pattern::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// No other game has it.
    pub number: u64,
    /// When it ended, in Unix time.
    pub date: i64,
    pub summary: Summary,
}

//! What the history keeps of a game for ever.

use super::figures::Figures;
use super::judge::Judgement;
use crate::explain::Pattern;
use crate::game::Setup;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// With the verdict on the fatal move, and the pattern that would have spared it.
    Lost(Judgement, Option<Pattern>),
    /// It was left unfinished.
    Abandoned,
}

impl Outcome {
    /// As in JSON and the history.
    pub fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost(..) => "lost",
            Self::Abandoned => "abandoned",
        }
    }
}

/// A game in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The kind of game.
    pub setup: Setup,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether it was played without help.
    pub is_ranked: bool,
    /// Its time, clicks and 3BV.
    pub figures: Figures,
    /// The milliseconds of long thinks before each pattern, in the order of `Pattern::ALL`.
    pub thinks: [u32; Pattern::ALL.len()],
}

/// A line of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// No other game has it.
    pub number: u64,
    /// When it ended, in Unix time.
    pub date: i64,
    /// The game.
    pub summary: Summary,
}

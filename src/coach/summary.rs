//! What the history keeps of a game for ever.

use super::ledger::Ledger;
use crate::explain::Pattern;
use crate::game::Setup;
use crate::review::{Figures, Judgement};

const FALSE_START_MS: u64 = 5000;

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
    /// None for a game that an earlier release entered, until its replay has been gone through.
    pub ledger: Option<Ledger>,
    /// The sum of its guesses' chances of a bomb, in thousandths. None unless every move was judged.
    pub risk_taken: Option<u32>,
    /// Whether play went on after a pause.
    pub was_paused: bool,
    /// Whether it was lost by a blind click at the start.
    pub is_lost_scatter: bool,
    /// Whether it came from a file.
    pub is_imported: bool,
}

impl Summary {
    /// Whether it was only a try for a good start: given up or gambled away at once.
    pub fn is_false_start(&self) -> bool {
        // A line of the history may hold any number.
        let is_barely_begun = self.figures.solved_bbbv.saturating_mul(4) < self.figures.bbbv;
        let is_brief = self.figures.milliseconds < FALSE_START_MS && is_barely_begun;
        is_brief && (self.outcome == Outcome::Abandoned || self.is_lost_scatter)
    }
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

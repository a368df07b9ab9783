//! The whole review of a game.

use super::caveat::Caveat;
use super::figures::{Figures, Progress};
use super::highlight::{Highlight, HighlightKind, highlights};
use super::judge::{JudgedMove, Judgement, judge};
use super::summary::{Outcome, Summary};
use crate::explain::Pattern;
use crate::game::Stage;
use crate::recording::Recording;
use crate::solver::Budget;

/// All that can be said of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What the history keeps.
    pub summary: Summary,
    /// The 3BV that was cleared, over time.
    pub progress: Progress,
    /// Every move that opened something.
    pub moves: Vec<JudgedMove>,
    /// The moments that mattered, in order.
    pub highlights: Vec<Highlight>,
    /// Why some verdicts are not passed.
    pub caveat: Option<Caveat>,
}

impl Review {
    /// Where the budget runs out, verdicts are unknown. The summary needs none of it.
    pub fn of(recording: &Recording, budget: &mut Budget) -> Self {
        let (figures, progress, end) = Figures::of(recording);
        let stage = end.game().stage();
        let is_ranked = end.unranked().is_none();
        // On a huge board, each copy of the game takes megabytes.
        drop(end);
        let moves = judge(recording, budget);
        let highlights = highlights(recording, &moves, budget);
        let fatal = moves.last().filter(|last| last.is_fatal);
        let outcome = match (stage, fatal) {
            (Stage::Won, _) => Outcome::Won,
            (Stage::Lost { .. }, Some(fatal)) => {
                let own = highlights.iter().find(|highlight| highlight.kind == HighlightKind::Move(*fatal));
                Outcome::Lost(fatal.judgement, own.and_then(|highlight| highlight.pattern))
            }
            (Stage::Lost { .. }, None) => Outcome::Lost(Judgement::Unknown, None),
            _ => Outcome::Abandoned,
        };
        let mut thinks = [0u32; Pattern::ALL.len()];
        for highlight in &highlights {
            if let (HighlightKind::LongThink { milliseconds }, Some(pattern)) = (highlight.kind, highlight.pattern) {
                thinks[pattern as usize] =
                    thinks[pattern as usize].saturating_add(milliseconds.try_into().unwrap_or(u32::MAX));
            }
        }
        let summary = Summary { setup: recording.setup, outcome, is_ranked, figures, thinks };
        Self { summary, progress, moves, highlights, caveat: Caveat::of(recording) }
    }

    /// As in the whole review, without the work of judging every move.
    pub fn summary_of(recording: &Recording) -> Summary {
        Self::of(recording, &mut Budget::of_steps(0)).summary
    }

    /// How many moves have no verdict.
    pub fn unjudged(&self) -> usize {
        self.count(|own| own == Judgement::Unknown)
    }

    /// How many have one.
    pub fn judged(&self) -> usize {
        self.moves.len() - self.unjudged()
    }

    /// How many have a wanted one.
    pub fn count(&self, is_wanted: impl Fn(Judgement) -> bool) -> usize {
        self.moves.iter().filter(|judged| is_wanted(judged.judgement)).count()
    }

    /// None unless every move was judged.
    pub fn guesses(&self) -> Option<usize> {
        (self.unjudged() == 0).then(|| self.count(Judgement::is_guess))
    }

    /// The share of the judged moves that were no blunder and no needless guess, in per cent, rounded down.
    pub fn percent_sound(&self) -> usize {
        let unsound = self.count(|own| matches!(own, Judgement::Blunder | Judgement::Needless));
        100 - (100 * unsound).div_ceil(self.judged().max(1))
    }
}

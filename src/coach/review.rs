//! The whole review of a game.

use std::cmp::Reverse;

use super::charge::{Charge, GameRecord};
use super::highlight::{Highlight, highlights};
use super::ledger::{Ledger, LedgerLine};
use super::pace::Pace;
use super::summary::{Outcome, Summary};
use super::technique::Technique;
use crate::clicks::CountedClick;
use crate::game::Stage;
use crate::recording::{Event, Recording};
use crate::review::{Caveat, Headway, JudgedMove, Judgement, Performance, judge};
use crate::solver::Budget;

/// Enough to judge every move of any ordinary game.
const WORK_FOR_SUMMARY: u64 = 200 * Budget::MILLISECOND;

/// All that can be said of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What the history keeps.
    pub summary: Summary,
    /// The 3BV that was cleared, over time.
    pub progress: Headway,
    /// Every move that opened something.
    pub moves: Vec<JudgedMove>,
    /// Every click that counts.
    pub clicks: Vec<CountedClick>,
    /// Every move and every wasted click, with the time that it took.
    pub charges: Vec<Charge>,
    /// The gaps between clicks.
    pub pace: Pace,
    /// The figures of the hand.
    pub technique: Technique,
    /// The moments that mattered, in order.
    pub highlights: Vec<Highlight>,
    /// Why some verdicts are not passed.
    pub caveat: Option<Caveat>,
}

impl Review {
    /// Where the budget runs out, verdicts are unknown.
    pub fn of(recording: &Recording, budget: &mut Budget) -> Self {
        Self::with(recording, true, budget)
    }

    /// Enough for the history: only the fatal move is looked into.
    pub fn in_brief(recording: &Recording) -> Self {
        Self::with(recording, false, &mut Budget::of_steps(WORK_FOR_SUMMARY))
    }

    fn with(recording: &Recording, is_thorough: bool, budget: &mut Budget) -> Self {
        let Performance { figures, headway: progress, end, .. } = Performance::of(recording);
        let stage = end.game().stage();
        let is_ranked = end.unranked().is_none();
        let position = end.game().position().clone();
        // On a huge board, each copy of the game takes megabytes.
        drop(end);
        let clicks = CountedClick::all_of(recording);
        let mut pace = Pace::of(recording, &clicks, figures.milliseconds);
        if is_thorough {
            pace.find_patterns(recording, &clicks, budget);
        }
        let moves = judge(recording, is_thorough, budget);
        let highlights =
            budget.allow(if is_thorough { u64::MAX } else { 0 }, |budget| highlights(recording, &moves, &pace, budget));
        let record = GameRecord {
            recording,
            end: &position,
            clicks: &clicks,
            moves: &moves,
            usual_gap: pace.usual_ms,
            length: figures.milliseconds,
        };
        let charges = record.charges(budget);
        let ledger = record.ledger(&charges);
        let fatal = moves.last().filter(|last| last.is_fatal);
        let outcome = match (stage, fatal) {
            (Stage::Won, _) => Outcome::Won,
            (Stage::Lost { .. }, Some(fatal)) => {
                let pattern =
                    highlights.iter().find(|highlight| highlight.is_fatal).and_then(|highlight| highlight.pattern);
                Outcome::Lost(fatal.judgement, pattern.filter(|&pattern| pace.blames(pattern)))
            }
            (Stage::Lost { .. }, None) => Outcome::Lost(Judgement::Unknown, None),
            _ => Outcome::Abandoned,
        };
        let summary = Summary {
            setup: recording.setup(),
            outcome,
            is_ranked,
            figures,
            ledger: Some(ledger),
            risk_taken: risk_taken(&moves),
            was_paused: was_paused(recording),
            is_lost_scatter: fatal.is_some_and(|fatal| fatal.is_scatter),
            is_imported: false,
        };
        let technique = Technique::of(recording, &clicks, &figures);
        Self { summary, progress, moves, clicks, charges, pace, technique, highlights, caveat: Caveat::of(recording) }
    }

    /// As in the whole review, with less work.
    pub fn summary_of(recording: &Recording) -> Summary {
        Self::in_brief(recording).summary
    }

    pub fn ledger(&self) -> Ledger {
        self.summary.ledger.unwrap_or_default()
    }

    /// The longest first.
    pub fn slowest(&self, is_wanted: impl Fn(LedgerLine) -> bool) -> Vec<Charge> {
        let mut charges: Vec<Charge> = self.charges.iter().copied().filter(|charge| is_wanted(charge.line)).collect();
        charges.sort_by_key(|charge| Reverse(charge.milliseconds));
        charges
    }

    /// What the median move took, in milliseconds.
    pub fn usual_move(&self) -> Option<u64> {
        let moves = self.slowest(LedgerLine::is_of_moves);
        Some(moves.get(moves.len() / 2)?.milliseconds)
    }

    /// Those that waiting would have settled.
    pub fn avoidable_guesses(&self) -> usize {
        self.moves.iter().filter(|judged| judged.was_avoidable && !judged.is_scatter).count()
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

    /// The share of the judged moves that were no blunder and no avoidable or poor guess, in per cent, rounded
    /// down. A scatter is no mistake.
    pub fn accuracy(&self) -> usize {
        let is_mistake = |judged: &&JudgedMove| {
            !judged.is_scatter
                && (judged.was_avoidable || matches!(judged.judgement, Judgement::Blunder | Judgement::Poor))
        };
        100 - (100 * self.moves.iter().filter(is_mistake).count()).div_ceil(self.judged().max(1))
    }
}

fn risk_taken(moves: &[JudgedMove]) -> Option<u32> {
    let mut sum = 0.0;
    for judged in moves {
        let chance = judged.chance()?;
        if judged.judgement.is_guess() {
            sum += chance;
        }
    }
    Some((1000.0 * sum).round() as u32)
}

/// A pause at the very end, as when a game is left, does not count.
fn was_paused(recording: &Recording) -> bool {
    let mut later = recording.events().iter().skip_while(|timed| timed.event != Event::Pause);
    later.any(|timed| matches!(timed.event, Event::Move(..)))
}

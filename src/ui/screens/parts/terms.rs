//! The game's jargon, as the help and the status line explain it.

use crate::coach::LedgerLine;
use crate::words::{self, Measure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Mark,
    Chord,
    Uxb,
    Unranked,
    NoGuess,
    Fair,
    Area,
    SafeStart,
    Pattern,
    Blunder,
    NeedlessGuess,
    PoorGuess,
    ForcedGuess,
    CoinToss,
    Line(LedgerLine),
    Fewest,
    InSight,
    Hindsight,
    Streak,
    Rating,
    Sprint,
    Fragment,
    Code,
    Figure(Measure),
}

impl Term {
    pub fn all() -> Vec<Self> {
        let mut all = vec![
            Self::Mark,
            Self::Chord,
            Self::Uxb,
            Self::Unranked,
            Self::NoGuess,
            Self::Fair,
            Self::Area,
            Self::SafeStart,
            Self::Pattern,
            Self::Blunder,
            Self::NeedlessGuess,
            Self::PoorGuess,
            Self::ForcedGuess,
            Self::CoinToss,
            Self::Line(LedgerLine::Plain),
            Self::Line(LedgerLine::Wandering),
            Self::Line(LedgerLine::Searching),
            Self::Fewest,
            Self::InSight,
            Self::Hindsight,
            Self::Streak,
            Self::Rating,
            Self::Sprint,
            Self::Fragment,
            Self::Code,
        ];
        all.extend(Measure::OTHERS.into_iter().chain(Measure::OF_TECHNIQUE).map(Self::Figure));
        all
    }

    /// Its name, and what it means.
    pub fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Mark => (say!("help-mark"), say!("help-mark-means")),
            Self::Chord => (say!("help-chord"), say!("help-chord-means")),
            Self::Uxb => (say!("help-uxb"), say!("help-uxb-means")),
            Self::Unranked => (say!("help-unranked"), say!("help-unranked-means")),
            Self::NoGuess => (say!("menu-no-guess"), say!("help-no-guess-means")),
            Self::Fair => (say!("menu-fair"), say!("help-fair-means")),
            Self::Area => (say!("help-area"), say!("help-area-means")),
            Self::SafeStart => (say!("menu-safe-start"), say!("help-safe-start-means")),
            Self::Pattern => (say!("help-pattern"), say!("help-pattern-means")),
            Self::Blunder => (say!("review-blunder"), say!("help-blunder-means")),
            Self::NeedlessGuess => (say!("review-needless"), say!("help-needless-means")),
            Self::PoorGuess => (say!("review-poor"), say!("help-poor-means")),
            Self::ForcedGuess => (say!("review-forced"), say!("help-forced-means")),
            Self::CoinToss => (say!("help-coin-toss"), say!("help-coin-toss-means")),
            Self::Line(line) => (words::ledger_line(line), words::ledger_meaning(line)),
            Self::Fewest => (say!("coach-fewest-label"), say!("help-fewest-means")),
            Self::InSight => (say!("coach-in-sight"), say!("help-in-sight-means")),
            Self::Hindsight => (say!("coach-hindsight"), say!("help-hindsight-means")),
            Self::Streak => (say!("help-streak"), say!("help-streak-means")),
            Self::Rating => (say!("help-rating"), say!("help-rating-means")),
            Self::Sprint => (say!("help-sprint"), say!("help-sprint-means")),
            Self::Fragment => (say!("help-fragment"), say!("help-fragment-means")),
            Self::Code => (say!("help-code"), say!("help-code-means")),
            Self::Figure(measure) => (measure.name(), measure.meaning()),
        }
    }

    pub fn explained(self) -> String {
        let (name, meaning) = self.entry();
        words::labelled(name, meaning)
    }
}

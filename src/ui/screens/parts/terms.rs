//! The game's jargon, as the help and the status line explain it.

use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Uxb,
    Bbbv,
    Speed,
    Efficiency,
    Guesses,
    Unranked,
}

impl Term {
    pub const ALL: [Self; 6] = [Self::Uxb, Self::Bbbv, Self::Speed, Self::Efficiency, Self::Guesses, Self::Unranked];

    /// Its name, and what it means.
    pub fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Uxb => (say!("help-uxb"), say!("help-uxb-means")),
            Self::Bbbv => (say!("card-bbbv"), say!("help-bbbv-means")),
            Self::Speed => (say!("card-speed"), say!("help-speed-means")),
            Self::Efficiency => (say!("review-efficiency"), say!("help-efficiency-means")),
            Self::Guesses => (say!("help-guesses"), say!("help-guesses-means")),
            Self::Unranked => (say!("help-unranked"), say!("help-unranked-means")),
        }
    }

    pub fn explained(self) -> String {
        let (name, meaning) = self.entry();
        words::labelled(name, meaning)
    }
}

//! The game's jargon, as the help and the status line explain it.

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
            Self::Uxb => ("UXB", "unexploded bombs, or bombs less marks"),
            Self::Bbbv => ("3BV", "the fewest left clicks that would clear this board"),
            Self::Speed => ("3BV/s", "how much 3BV you cleared in a second"),
            Self::Efficiency => ("Efficiency", "the 3BV that you cleared, over your clicks"),
            Self::Guesses => ("Guesses", "moves that could have hit a bomb"),
            Self::Unranked => ("Unranked", "no high score, after help or on a known board"),
        }
    }

    pub fn explained(self) -> String {
        let (name, meaning) = self.entry();
        format!("{name}: {meaning}.")
    }
}

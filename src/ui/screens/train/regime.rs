//! Where the puzzles come from, and what an answer counts for.

use super::sprint::Sprint;
use crate::store::Mistake;
use crate::training::Challenge;

#[derive(Clone)]
pub enum Regime {
    Rated,
    Drill(Challenge),
    /// These are still to come, the next one last.
    Mistakes(Vec<Mistake>),
    Sprint(Sprint),
}

impl Regime {
    /// The one kind of puzzle that it has. None where the player must tell for themselves.
    pub fn only(&self) -> Option<Challenge> {
        match self {
            Self::Drill(challenge) => Some(*challenge),
            Self::Sprint(sprint) => sprint.only,
            Self::Rated | Self::Mistakes(_) => None,
        }
    }
}

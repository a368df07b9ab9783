//! What the solver has said, or is working out, about the current position.

use super::job::PendingJob;
use crate::moment::Moment;
use crate::solver::{Hint, Unsolved, Verdict};

#[derive(Debug, Default)]
pub enum Asked<T> {
    #[default]
    No,
    Waiting(PendingJob),
    Answered(T),
}

impl<T> Asked<T> {
    pub fn is_asked(&self) -> bool {
        !matches!(self, Self::No)
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    fn pending(&self) -> Option<&PendingJob> {
        if let Self::Waiting(pending) = self { Some(pending) } else { None }
    }
}

#[derive(Debug, Default)]
pub struct Advice {
    pub hint: Asked<Result<Hint, Unsolved>>,
    pub odds: Asked<Result<Vec<u8>, Unsolved>>,
    /// The odds before the latest move. They stay up for the moment that new ones usually take,
    /// or the whole board would blink at each click.
    pub previous_odds: Option<Vec<u8>>,
    pub verdict: Asked<Result<Verdict, Unsolved>>,
    pub bbbv: Asked<u32>,
}

impl Advice {
    pub fn pending_jobs(&self) -> impl Iterator<Item = &PendingJob> {
        [self.hint.pending(), self.odds.pending(), self.verdict.pending()].into_iter().flatten()
    }

    pub fn percents(&self, now: Moment) -> Option<&Vec<u8>> {
        match &self.odds {
            Asked::Answered(odds) => odds.as_ref().ok(),
            Asked::Waiting(pending) if !pending.is_slow(now) => self.previous_odds.as_ref(),
            _ => None,
        }
    }
}

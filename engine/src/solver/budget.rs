use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub enum Unsolved {
    /// no layout fits this position
    Impossible,
    /// this position is too tangled to work out exactly
    Tangled,
    /// there are no odds without the total of bombs
    NoTotal,
    /// the search was cancelled
    Cancelled,
}

impl std::error::Error for Unsolved {}

/// A bound on work. It counts steps, not time, so that every machine gives the same answer.
///
/// ```
/// # use xbomb_engine::solver::Budget;
/// let mut budget = Budget::of_steps(10);
/// assert!(budget.spend(4).is_ok());
/// assert!(budget.spend(7).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    cancelled: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// A step is weighed to take about a nanosecond on a desktop machine.
    pub const MILLISECOND: u64 = 1_000_000;

    /// The steps of `for_analysis`.
    pub const ANALYSIS: u64 = 4000 * Self::MILLISECOND;

    /// Of exactly so many.
    pub fn of_steps(steps: u64) -> Self {
        Self { steps, cancelled: None }
    }

    /// Of about so long.
    pub fn of_seconds(seconds: u64) -> Self {
        Self::of_steps(seconds * 1000 * Self::MILLISECOND)
    }

    /// What one question about one position may take.
    pub fn for_analysis() -> Self {
        Self::of_steps(Self::ANALYSIS)
    }

    /// What all the moves of one game may take.
    pub fn for_review() -> Self {
        Self::of_seconds(10)
    }

    /// The work stops soon after `flag` is set.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// `other`, cancelled whenever this is. It is for an answer that must not depend on earlier work.
    pub fn apart(&self, other: Self) -> Self {
        Self { steps: other.steps, cancelled: self.cancelled.clone() }
    }

    /// How many have not been spent.
    pub fn steps_left(&self) -> u64 {
        self.steps
    }

    /// Fails once nothing is left, or the work is cancelled.
    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolved> {
        self.steps = self.steps.saturating_sub(steps as u64);
        if self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Unsolved::Cancelled);
        }
        if self.steps == 0 { Err(Unsolved::Tangled) } else { Ok(()) }
    }

    /// Runs optional `work` on at most `steps` of this budget, and never on more than half of it.
    pub fn allow<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let steps = steps.min(self.steps / 2);
        let mut share = Self { steps, cancelled: self.cancelled.clone() };
        let result = work(&mut share);
        self.steps -= steps - share.steps;
        result
    }
}

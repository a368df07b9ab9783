//! Work that may take long, and so is done off the event loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::deal::{self, Seed};
use crate::game::{Layout, Position, Setup};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::solver::{self, Budget, Hint, Odds, Unsolved, Verdict};

/// Work that ends sooner than this passes without a word, so that nothing flickers.
const SLOW: Duration = Duration::from_millis(150);

#[derive(Debug)]
pub enum Task {
    NoGuessDeal { setup: Setup, first: Cell, seed: Seed },
    Hint { position: Position, focus: Cell },
    Odds(Position),
    Verdict { position: Position, fatal: Cell },
    Bbbv(Arc<Layout>),
}

#[derive(Debug)]
pub enum Outcome {
    Dealt {
        first: Cell,
        layout: Option<Layout>,
    },
    Hint(Result<Option<Hint>, Unsolved>),
    /// In per cent, for every cell.
    Odds(Result<Vec<u8>, Unsolved>),
    Verdict(Result<Verdict, Unsolved>),
    Bbbv(u32),
}

#[derive(Debug)]
pub struct Job {
    task: Task,
    cancelled: Arc<AtomicBool>,
}

/// Held while an answer is wanted. Dropping it cancels the job.
#[derive(Debug)]
pub struct PendingJob {
    cancelled: Arc<AtomicBool>,
    slow_from: Moment,
}

#[derive(Debug)]
pub struct Answer {
    outcome: Outcome,
    cancelled: Arc<AtomicBool>,
}

impl Job {
    pub fn new(task: Task, now: Moment) -> (Self, PendingJob) {
        let cancelled = Arc::new(AtomicBool::new(false));
        (Self { task, cancelled: cancelled.clone() }, PendingJob { cancelled, slow_from: now + SLOW })
    }

    pub fn run(self) -> Answer {
        let budget = &mut Budget::for_analysis().cancelled_by(self.cancelled.clone());
        let outcome = match self.task {
            Task::NoGuessDeal { setup, first, seed } => {
                let budget = &mut deal::no_guess_budget().cancelled_by(self.cancelled.clone());
                Outcome::Dealt { first, layout: deal::no_guess(setup, first, seed, budget) }
            }
            Task::Hint { position, focus } => Outcome::Hint(solver::hint(&position, focus, budget)),
            Task::Odds(position) => {
                let percents =
                    |odds: Odds| position.board.cells().map(|cell| odds.at(cell).map_or(0, solver::percent)).collect();
                Outcome::Odds(Odds::of(&position, budget).map(percents))
            }
            Task::Verdict { position, fatal } => Outcome::Verdict(solver::verdict(&position, fatal, budget)),
            Task::Bbbv(layout) => Outcome::Bbbv(layout.bbbv()),
        };
        Answer { outcome, cancelled: self.cancelled }
    }
}

impl PendingJob {
    pub fn is_slow(&self, now: Moment) -> bool {
        now >= self.slow_from
    }

    pub fn turns_slow(&self, now: Moment) -> Option<Moment> {
        (!self.is_slow(now)).then_some(self.slow_from)
    }
}

impl Drop for PendingJob {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Answer {
    /// None if the job was cancelled, in which case the answer is about a position that is gone.
    pub(super) fn outcome(self) -> Option<Outcome> {
        (!self.cancelled.load(Ordering::Relaxed)).then_some(self.outcome)
    }
}

//! Work that may take long, and so is done off the event loop.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::panics::{self, Panicked};
use crate::time::Time;

/// Work that ends sooner than this passes without a word, so that nothing flickers.
const SLOW: Duration = Duration::from_millis(150);

/// Is set once the answer is no longer wanted.
pub type Cancelled = Arc<AtomicBool>;

pub struct Job(Box<dyn FnOnce() -> Result<(), Panicked> + Send>);

impl Job {
    pub fn new<T: Send + 'static>(work: impl FnOnce(Cancelled) -> T + Send + 'static, now: Time) -> (Self, Asked<T>) {
        let answer = Arc::new(Mutex::new(None));
        let cancelled = Cancelled::default();
        let pending = PendingJob { answer: answer.clone(), cancelled: cancelled.clone(), slow_from: now + SLOW };
        let job = move || {
            let found = panics::caught(|| work(cancelled));
            let outcome = if found.is_ok() { Ok(()) } else { Err(Panicked) };
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(found);
            }
            outcome
        };
        (Self(Box::new(job)), Asked::Waiting(pending))
    }

    pub fn run(self) -> Result<(), Panicked> {
        self.0()
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Job")
    }
}

/// Dropping it cancels the job, so an answer about an earlier position can never arrive.
#[derive(Debug)]
pub struct PendingJob<T> {
    /// A channel would do, but brings many kilobytes of code for each type of answer.
    answer: Arc<Mutex<Option<Result<T, Panicked>>>>,
    cancelled: Cancelled,
    slow_from: Time,
}

impl<T> PendingJob<T> {
    fn take(&self) -> Option<Result<T, Panicked>> {
        self.answer.lock().ok()?.take()
    }
}

impl<T> Drop for PendingJob<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A question for a job.
#[derive(Debug, Default)]
pub enum Asked<T> {
    #[default]
    No,
    Waiting(PendingJob<T>),
    Answered(T),
    /// No answer will come.
    Failed,
}

impl<T> Asked<T> {
    pub fn is_asked(&self) -> bool {
        !matches!(self, Self::No)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    /// Returns whether the wait has just ended.
    pub fn poll(&mut self) -> bool {
        let Self::Waiting(pending) = self else { return false };
        match pending.take() {
            Some(Ok(answer)) => *self = Self::Answered(answer),
            Some(Err(Panicked)) => *self = Self::Failed,
            None => return false,
        }
        true
    }

    /// The answer, if it has just come, which leaves nothing asked.
    pub fn take_answer(&mut self) -> Option<T> {
        let Self::Waiting(pending) = self else { return None };
        let outcome = pending.take()?;
        *self = Self::No;
        outcome.ok()
    }

    /// Returns whether there was anything to cancel or put away.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(self).is_asked()
    }

    pub fn is_slow(&self, now: Time) -> bool {
        matches!(self, Self::Waiting(pending) if now >= pending.slow_from)
    }

    pub fn turns_slow(&self, now: Time) -> Option<Time> {
        if let Self::Waiting(pending) = self { Some(pending.slow_from).filter(|&slow| slow > now) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_ends_its_wait() {
        let (job, mut asked) = Job::new::<()>(|_| panic!("a fault"), Time(0));
        assert_eq!(job.run(), Err(Panicked));
        assert!(asked.poll());
        assert!(!asked.is_waiting());
        assert!(asked.answer().is_none());
    }
}

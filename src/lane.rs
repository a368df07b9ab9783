//! Work that may block, done in order on a thread of its own, which starts with the first of it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;

use crate::panics;

/// A lane that is stuck drops what comes after this much, rather than grow without end.
const MOST_WAITING: usize = 1000;

type Work = Box<dyn FnOnce() + Send>;

/// Its clones are the same lane.
#[derive(Clone, Default)]
pub struct Lane {
    sender: Arc<OnceLock<mpsc::Sender<Work>>>,
    unfinished: Arc<AtomicUsize>,
}

impl Lane {
    pub fn push(&self, work: impl FnOnce() + Send + 'static) {
        if self.waiting() > MOST_WAITING {
            return;
        }
        let sender = self.sender.get_or_init(|| {
            let (sender, receiver) = mpsc::channel::<Work>();
            let _ = thread::Builder::new().spawn(|| {
                for work in receiver {
                    work();
                }
            });
            sender
        });
        let unfinished = self.unfinished.clone();
        unfinished.fetch_add(1, Ordering::Relaxed);
        let counted = move || {
            // Standard error tells of a panic, and the lane goes on.
            let _ = panics::caught(work);
            unfinished.fetch_sub(1, Ordering::Release);
        };
        // With no thread to be had, blocking is better than losing the work.
        if let Err(mpsc::SendError(work)) = sender.send(Box::new(counted)) {
            work();
        }
    }

    /// Counts the work under way too.
    pub fn waiting(&self) -> usize {
        self.unfinished.load(Ordering::Acquire)
    }
}

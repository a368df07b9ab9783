//! A fault of our own in work beside the event loop must end in a message, and not in a wait for ever.

use std::panic::{self, AssertUnwindSafe};

use crate::words::say;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("fault-panicked"))]
pub struct Panicked;

pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

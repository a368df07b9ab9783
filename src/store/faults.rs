//! Makes the file operations of this thread fail, for tests.

use std::cell::Cell;
use std::io;

use super::operation::Operation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    FailsOnce,
    PanicsOnce,
    /// From then on, nothing that takes room can be written.
    DiskFills,
    /// From then on, nothing at all is done.
    Killed,
}

thread_local! {
static OPERATIONS: Cell<usize> = const { Cell::new(0) };
static PLAN: Cell<Option<(usize, Mishap)>> = const { Cell::new(None) };
}

/// The mishap comes at this operation, counted from 0 and from now.
pub fn plan(operation: usize, mishap: Mishap) {
    OPERATIONS.set(0);
    PLAN.set(Some((operation, mishap)));
}

pub fn has_struck() -> bool {
    PLAN.get().is_some_and(|(operation, _)| OPERATIONS.get() > operation)
}

/// Runs `work` outside the plan, and without counting its operations.
pub fn spared<T>(work: impl FnOnce() -> T) -> T {
    let plan = PLAN.take();
    let operations = OPERATIONS.get();
    let result = work();
    PLAN.set(plan);
    OPERATIONS.set(operations);
    result
}

pub fn repair() {
    PLAN.set(None);
}

pub fn before(operation: Operation) -> io::Result<()> {
    let number = OPERATIONS.replace(OPERATIONS.get() + 1);
    let fails = match PLAN.get() {
        Some((planned, Mishap::FailsOnce)) => number == planned,
        Some((planned, Mishap::PanicsOnce)) if number == planned => panic!("a planned fault"),
        Some((planned, Mishap::DiskFills)) => number >= planned && operation == Operation::Write,
        Some((planned, Mishap::Killed)) => number >= planned,
        _ => false,
    };
    if fails { Err(io::Error::other("a planned fault")) } else { Ok(()) }
}

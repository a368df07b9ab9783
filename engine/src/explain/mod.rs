//! Why a cell is safe or a bomb, as a chain of steps that a person can check. A step sets the bombs
//! that some numbers need against those that others need.
//!
//! The grades are tried in turn, so a chain has the lowest that can reach its goal. Within a grade, cells are settled
//! in order of how many steps their proofs take, with shared steps counted once. That finds a short chain, though not
//! always the shortest. Among equals, the one that ends nearest the pointer or cursor wins (for `-analyse`, the top
//! left). Every step that the chain can do without is then dropped.
//!
//! A deep step is looked for only where single numbers and pairs are spent: first the total against many numbers, and
//! one number against two, and then suppositions, on cells that the solver knows to be certain.

mod chain;
mod counting;
mod focus;
mod hint;
mod knowledge;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod tidy;

pub use chain::{Chain, Unexplained};
pub use hint::{Certainty, Hint, HintKind, hint};
pub use knowledge::{Comparison, Findings, Knowledge, Source};
pub use search::Goal;
pub use step::{Pattern, Step};

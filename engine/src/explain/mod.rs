//! Why a cell is safe or a bomb, as a chain of steps that a person can check. A step sets the bombs
//! that some numbers need against those that others need. `docs/explanations.md` has the method.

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

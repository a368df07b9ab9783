//! Why a cell is safe or a bomb, as a chain of steps that a person can check. A step sets the bombs
//! that some numbers need against those that others need. `docs/explanations.md` has the method.

mod chain;
mod claim;
mod counting;
mod doubt;
mod explanation;
mod focus;
mod hint;
mod knowledge;
mod nickname;
mod search;
mod slide;
mod step;
mod teller;
mod telling;
#[cfg(test)]
mod tests;
mod tidy;

pub use chain::{Chain, Unexplained};
pub use claim::{Claim, Mention, Need, Side, Which};
pub use explanation::Explanation;
pub use hint::{Certainty, Hint, HintKind, hint};
pub use knowledge::Source;
pub use nickname::Nickname;
pub use search::Goal;
pub use slide::Slide;
pub use step::{Pattern, Step};
pub use telling::Telling;

//! The engine's steps as slides, each with one inference and its cells. `docs/explanations.md` has the method.

mod claim;
mod doubt;
mod explanation;
mod nickname;
mod slide;
mod steps;
mod sums;
mod teller;
#[cfg(test)]
mod tests;
mod untangle;
mod ways;

pub use claim::{Claim, Mention, Side, WayKind};
pub use explanation::Explanation;
pub use nickname::Nickname;
pub use slide::{Followed, Slide};
pub use steps::{Telling, slides_of};

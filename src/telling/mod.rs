//! The engine's steps as slides, each with one inference and its cells.
//!
//! A slide's sentences and its picture come from the same claims, and a test holds every language to naming all that is
//! lit and nothing else. An overlap takes three slides: the most that the shared cells hold, what that forces for the
//! larger number, and what follows for the smaller. A sum gives each number a colour, and adds one at a time. A what-if
//! draws what is supposed in pale colours, with the number of its step. Three or more steps of one number and one kind
//! share a slide. A guess shows how the nearest number shares out its bombs. Where that is uneven it counts ways: up to
//! 200 for the cells around, if they are equally likely; else up to 500 for the whole board; else those around again,
//! in up to three kinds by the bombs that they use, each with its weight.

mod claim;
mod comparing;
mod doubt;
mod explanation;
mod fair;
mod inquiry;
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
pub use inquiry::Inquiry;
pub use nickname::Nickname;
pub use slide::{Followed, Slide};
pub use steps::{Telling, slides_of};

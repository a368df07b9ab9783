//! Odds, proofs and guesses. The solver is given a `Position` and never a layout, so it cannot
//! peek, and it treats a marked cell as any other covered one.
//!
//! Single numbers and overlapping pairs settle what they can. The other cells beside a number are grouped by the
//! numbers that touch them, and the groups fall into independent regions. Each region is swept group by group, merging
//! the partial fillings that leave every number needing the same, and counting fillings by their bombs. The bomb total
//! joins the regions with the cells that no number touches, and a sweep backwards gives each cell its share. Counts are
//! floating point, with a wider exponent above 1000 undecided cells. They are only added and multiplied, so a count is
//! zero only when nothing fits, and certainty is exact.

mod backdrop;
mod budget;
mod contradiction;
mod count;
mod deduction;
mod draw;
mod endgame;
mod frontier;
mod guess;
mod layouts;
mod odds;
mod outlook;
mod paring;
mod problem;
mod proof;
#[cfg(feature = "replays")]
mod risk;
mod start;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod toss;
mod weight;

pub use budget::{Budget, Unsolved};
pub use contradiction::{Contradiction, PlacedNumber, could_fit};
pub use deduction::Deduction;
pub(crate) use draw::draw_bombs;
pub use guess::{Prospect, best_guess, best_guesses, chances_of_winning};
pub use odds::{Odds, known_chances, percent};
pub use proof::Proof;
pub(crate) use proof::Prover;
#[cfg(feature = "replays")]
pub use risk::{Risk, RiskKind};
pub use start::best_start;

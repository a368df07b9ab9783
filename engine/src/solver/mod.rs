//! Odds, proofs and guesses. The solver is given a `Position` and never a layout, so it cannot
//! peek, and it treats a marked cell as any other covered one. `docs/solver.md` has the method.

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

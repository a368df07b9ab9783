//! What the game makes of the engine's figures and verdicts: what mattered in one game, and in many.

mod focus;
mod highlight;
mod pace;
mod peers;
mod review;
mod statistics;
mod summary;
mod technique;
#[cfg(test)]
mod tests;

pub use focus::Focus;
pub use highlight::{Highlight, HighlightKind};
pub use pace::{Stall, TimeSplit};
pub use peers::Peers;
pub use review::Review;
pub use statistics::{Category, Cost, Luck, Statistics, Totals, order_of};
pub use summary::{Outcome, PastGame, Summary};

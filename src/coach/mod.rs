//! What the game makes of the engine's figures and verdicts: what mattered in one game, and in many.

mod charge;
mod click_bill;
mod habit;
mod highlight;
mod lead;
mod ledger;
mod pace;
mod peers;
mod review;
mod sample;
#[cfg(test)]
pub mod sample_player;
mod statistics;
mod summary;
mod technique;
#[cfg(test)]
mod tests;
mod vantage;

pub use charge::Charge;
pub use click_bill::ClickBill;
pub use habit::{FEWEST_GAMES, Habit, HabitChange, HabitKind, Habits, RECENT_GAMES, has_true_order};
pub use highlight::{Highlight, HighlightKind};
pub use lead::Lead;
pub use ledger::{Ledger, LedgerEntry, LedgerLine, PairShape};
pub use review::Review;
pub use statistics::{Category, Luck, Statistics, order_of};
pub use summary::{Outcome, PastGame, Summary};

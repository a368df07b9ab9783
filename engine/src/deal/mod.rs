//! Turns a seed and a first click into a layout, the same on every machine. A board that is dealt by
//! chance, once or until logic clears it, is also the same in every release, and the tests pin those.
//! A repaired or graded one depends on the order in which the solver works.

mod autoplay;
mod dice;
mod fair;
mod graded;
mod loosen;
mod no_guess;
mod ordinary;
mod repair;
#[cfg(test)]
mod tests;
mod walk;

pub use autoplay::{autoplay, autoplay_fair};
pub use dice::{Dice, Seed};
pub use fair::{Ruling, fair_ruling};
pub use graded::by_rules;
pub use no_guess::no_guess_budget;
pub use ordinary::ordinary;
pub use walk::grade_of;

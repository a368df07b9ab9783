//! Turns a seed and a first click into a layout. The same seed must give the same layout on every
//! machine and in every release, so the tests pin each dealer's output.

mod autoplay;
mod dice;
mod exercise;
mod frozen;
mod graded;
mod no_guess;
mod ordinary;
mod repair;
#[cfg(test)]
mod tests;

pub use autoplay::autoplay;
pub use dice::{Dice, Seed};
pub use exercise::{exercise, first_game};
pub use graded::{by_rules, grade_of};
pub use no_guess::no_guess_budget;
pub use ordinary::ordinary;

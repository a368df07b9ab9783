//! What can be said of a game afterwards: its figures, a verdict on each move, and what mattered.

mod figures;
mod highlight;
mod judge;
mod report;
mod summary;
mod terrain;
#[cfg(test)]
pub mod tests;
mod zini;

pub use report::Review;

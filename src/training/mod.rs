//! Small positions to train on: how they are found and rated, the course that is made of them, and a
//! player's rating. Their seeds are not promised. `docs/training.md` has the method.

mod clearing;
mod course;
mod example;
mod mistakes;
mod motif;
mod puzzle;
mod rating;
mod search;
mod skill;
#[cfg(test)]
mod tests;
mod turning;

pub use clearing::{clearing, first_game};
pub use course::{Topic, is_foretold, news_slide};
pub use example::Example;
pub use mistakes::{FoundMistake, Lapse, mistakes};
pub use motif::Motif;
pub use puzzle::{Challenge, Puzzle};
pub use search::Wish;
pub use skill::Skill;
pub use turning::turned;

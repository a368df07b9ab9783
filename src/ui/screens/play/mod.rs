//! The game itself.

mod advice;
mod card;
mod cells;
mod ending;
mod footer;
mod games;
mod journalling;
mod screen;
mod status;

pub use games::DealOptions;
pub use screen::PlayScreen;

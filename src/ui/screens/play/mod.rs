//! The game itself.

mod card;
mod ending;
mod footer;
mod games;
mod journalling;
mod screen;
mod status;

pub use games::DealOptions;
pub use screen::PlayScreen;

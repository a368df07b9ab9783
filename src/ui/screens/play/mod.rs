//! The game itself.

mod card;
mod counters;
mod ending;
mod footer;
mod games;
mod invitation;
mod journalling;
mod pause;
mod screen;
mod status;

pub use games::DealOptions;
pub use pause::PauseScreen;
pub use screen::PlayScreen;

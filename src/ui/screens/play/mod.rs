//! The game itself.

mod card;
mod ending;
mod footer;
mod games;
mod journalling;
mod pause;
mod screen;
mod status;

pub use games::DealOptions;
pub use pause::PauseScreen;
pub use screen::PlayScreen;

//! The review of a finished game.

mod action;
mod areas;
mod controls;
mod hand;
mod screen;
mod side;
mod subject;
mod timeline;
mod transport;

pub use screen::ReviewScreen;

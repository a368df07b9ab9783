//! The review of a finished game.

mod action;
mod controls;
mod hand;
mod regions;
mod screen;
mod side;
mod subject;
mod timeline;
mod transport;

pub use screen::ReviewScreen;

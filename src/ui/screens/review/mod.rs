//! The review of a finished game.

mod action;
mod areas;
mod controls;
mod hand;
mod lens;
mod line;
mod screen;
mod side;
mod stop;
mod subject;
mod timeline;
mod transport;

pub use line::LineScreen;
pub use screen::ReviewScreen;
pub use subject::Provenance;

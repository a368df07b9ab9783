//! The rules. No clock, no files and no randomness: a game is handed its layout.

mod fragment;
mod layout;
mod level;
mod play;
mod position;
mod rules;

pub use fragment::{Border, Fragment};
pub use layout::Layout;
pub use level::{Level, LevelError, Preset, Setup};
pub use play::{Game, Stage};
pub use position::{CellsError, Move, Position, Seen};
pub use rules::{Grade, Rules};

//! The three grids, and which of their cells touch.

mod board;
mod kind;

pub use board::{Board, Cell, Cells};
pub use kind::{Facing, Grid};

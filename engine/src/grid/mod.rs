//! The three grids: which cells touch, and where each lies.

mod board;
mod kind;
mod tiling;

pub use board::{Board, Cell, Cells};
pub use kind::{Facing, Grid};
pub use tiling::Tiling;

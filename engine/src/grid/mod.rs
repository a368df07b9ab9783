//! The three grids, and which of their cells touch.

mod board;
mod kind;

pub use board::{Board, Cell, Cells, SizeError};
pub use kind::{Facing, Grid, UnknownWord};

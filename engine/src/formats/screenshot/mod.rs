//! Reads a position of squares from a picture of any minesweeper. It finds the lattice, groups the cells by
//! their looks, names the groups, and lets the solver check the naming. `docs/boards.md` has the limits.

// A module uses only those above it.
mod photo;

mod comb;
mod rhythm;

mod lattice;
mod tints;

mod appearance;

mod blanks;
mod signs;

mod naming;

mod reading;
#[cfg(test)]
mod tests;

pub use photo::{Photo, PictureFault};
pub use reading::Screenshot;

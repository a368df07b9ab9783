//! Reads a position of squares from a picture of any minesweeper. It finds the lattice, groups the cells by
//! their looks, names the groups, and lets the solver check the naming. xbomb's `docs/boards.md` has the limits.
//!
//! ```
//! use xbomb_engine::formats::board_text::Assumptions;
//! use xbomb_screenshot::{Photo, PictureFault, Screenshot};
//!
//! fn print_board(file: &[u8]) -> Result<(), PictureFault> {
//!     let screenshot = Screenshot::read(&Photo::decode(file)?)?;
//!     println!("{:?}", screenshot.position(Assumptions::default()));
//!     println!("In doubt: {:?}", screenshot.doubtful);
//!     Ok(())
//! }
//!
//! assert!(matches!(print_board(b"\x89PNG, and no more"), Err(PictureFault::Damaged(_))));
//! ```

#![deny(missing_docs, unnameable_types)]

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

//! Reads a position of squares from a picture of any minesweeper. It finds the lattice, has a small classifier
//! name the cells and the counter, and lets the solver check the naming. xbomb's `docs/screenshots.md` has the method.
//!
//! ```
//! use xbomb_engine::formats::board_text::Assumptions;
//! use xbomb_screenshot::{Photo, PictureFault, Screenshot};
//!
//! fn print_board(file: &[u8]) -> Result<(), PictureFault> {
//!     let screenshot = Screenshot::read(Photo::decode(file)?)?;
//!     println!("{:?}", screenshot.position(Assumptions::default()));
//!     println!("Beyond doubt: {}", screenshot.is_sure());
//!     Ok(())
//! }
//!
//! assert!(matches!(print_board(b"\x89PNG\r\n\x1a\n, and no more"), Err(PictureFault::Damaged(_))));
//! ```

#![deny(missing_docs, unnameable_types)]

// A module uses only those above it.
mod photo;

mod comb;
mod glimpse;
mod rhythm;

mod ink;
mod network;

mod sight;

mod blanks;
mod kindred;
mod looks;
mod numerals;
mod survey;

mod counter;
mod lattice;
mod naming;

mod reading;

pub use looks::CellLook;
pub use photo::{Photo, PictureFault};
pub use reading::{BombTotal, Screenshot};

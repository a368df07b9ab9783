//! Reads a position of squares from a picture of any minesweeper. It finds the lattice, has a small classifier
//! name the cells and the counter, and lets the solver check the naming.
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
//!
//! # The method
//!
//! 1. **The lattice.** Where edges repeat at one distance across and down, a few cells are shown to the classifier. If
//!    it takes them for cells, the lattice grows, and the board is the rectangle with the best odds for its cells and
//!    its walls.
//! 2. **The signs.** Cells with one imprint are named together: a digit, a flag, a bomb, a cross, or a remark such as
//!    `?`.
//! 3. **The blanks.** A zero has no covered neighbour, so blank cells that touch are all zeros or all covered. The
//!    numbers settle most such fields, and the rest go by their likeness to those and to the numbers' cells.
//! 4. **The doubts.** A look is in doubt where another likely sign fits the solver too, and every look is where nothing
//!    fits. With many cells against the rules, it is no minesweeper.
//! 5. **The counter.** Numbers are read within seven cells of the board. It is the one of the form `3/10`; else one
//!    that, with the marks, gives the usual total of that size; else the one by a flag or a bomb; else the one beside a
//!    clock, the left one of a pair above the board, or the right one below. A total that does not fit the numbers is
//!    dropped.
//!
//! A board with no numbers is taken only with its counter, or where it has a level's size and plainly raised covers.
//!
//! # The classifier
//!
//! It has five convolutions and 173,000 weights of one byte each, in `screenshot/classifier.bin`. It sees 28x28 samples
//! of a cell or a character, densest in the middle, as differences from its ground.
//!
//! `screenshot/tests/skins` draws a minesweeper from a seed: colours, gradients, bevels, gaps or none, fonts, flags,
//! frames, counters, a hovered or focused cell, crops, scaling and JPEG noise. `make classifier` trains on 50,000 of
//! those, in about a quarter of an hour, and on no real picture. Run it after any change to `glimpse.rs`, `ink.rs` or
//! `network.rs`.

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

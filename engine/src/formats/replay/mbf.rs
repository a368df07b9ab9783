//! MBF, or ABF as Arbiter calls it, which holds a layout of squares and nothing else.

use super::bytes::Bytes;
use super::fault::ReplayFault;
use super::tape;
use crate::game::Layout;
use crate::text;

/// With a bomb in every cell of the largest board.
pub const LARGEST: usize = 4 + 2 * 255 * 255;

/// Whether a file's name says that it is one.
pub fn is_named(name: &str) -> bool {
    text::has_extension(name, "mbf") || text::has_extension(name, "abf")
}

/// The whole file must be one layout.
pub fn read(file: &[u8]) -> Result<Layout, ReplayFault> {
    let mut bytes = Bytes(file);
    let layout = tape::board_block(&mut bytes, 0)?;
    match bytes.0.len() {
        0 => Ok(layout),
        spare => Err(ReplayFault::Unsound(format!("it has {} after its last bomb", text::counted(spare, "byte")))),
    }
}

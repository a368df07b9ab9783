//! MBF, or ABF as Arbiter calls it, which holds a layout of squares and nothing else.

use super::bytes::Bytes;
use super::fault::ReplayFault;
use super::files::has_extension;
use crate::game::{Layout, Level, Setup};
use crate::grid::Grid;

/// In bytes, with a bomb in every cell of the largest board.
pub const LARGEST: usize = 4 + 2 * 255 * 255;

/// Whether a file's name says that it is one.
pub fn is_named(name: &str) -> bool {
    has_extension(name, "mbf") || has_extension(name, "abf")
}

/// The whole file must be one layout.
pub fn read(file: &[u8]) -> Result<Layout, ReplayFault> {
    let mut bytes = Bytes(file);
    let layout = board_block(&mut bytes, 0)?;
    if bytes.0.is_empty() { Ok(layout) } else { Err(ReplayFault::SectionLength) }
}

/// A width, a height, a count, and each bomb's column and row, which count from `origin`. Replays have such a block too.
pub(super) fn board_block(bytes: &mut Bytes, origin: i32) -> Result<Layout, ReplayFault> {
    let width = bytes.u8()?;
    let height = bytes.u8()?;
    let count = bytes.u16()?;
    let level = level_of(width, height, count)?;
    layout_of(level, bytes.pairs(count)?.into_iter().map(|(x, y)| (x - origin, y - origin)))
}

pub(super) fn level_of(
    width: impl Into<i64>,
    height: impl Into<i64>,
    bombs: impl Into<i64>,
) -> Result<Level, ReplayFault> {
    let width = width.into();
    let height = height.into();
    let bombs = bombs.into();
    Level::new(width, height, bombs).map_err(|error| ReplayFault::Level { width, height, bombs, error })
}

/// `bombs` are columns and rows, from 0.
pub(super) fn layout_of(level: Level, bombs: impl IntoIterator<Item = (i32, i32)>) -> Result<Layout, ReplayFault> {
    let board = Setup::classic(Grid::Square, level).board();
    let mut layout = Layout::new(board, [], None);
    for (x, y) in bombs {
        match board.cell(x, y) {
            Some(cell) if !layout.is_bomb(cell) => layout.set_bomb(cell, true),
            Some(_) => return Err(ReplayFault::TwoBombs { x, y }),
            None => return Err(ReplayFault::OffBoard { x, y }),
        }
    }
    if layout.bombs() != level.bombs() {
        return Err(ReplayFault::BombCount { stated: level.bombs(), found: layout.bombs() });
    }
    Ok(layout)
}

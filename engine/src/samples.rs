//! Small games for tests, here and in the program.

use std::sync::Arc;

use crate::formats::board_text::{read_layout, read_position};
use crate::game::{Layout, Move, Position};
use crate::grid::Cell;
use crate::recording::{Device, Event, Session};

/// From text that must be sound.
pub fn layout(text: &str) -> Layout {
    read_layout(text).unwrap()
}

/// From text that must be sound.
pub fn position(text: &str) -> Position {
    read_position(text).unwrap()
}

/// Its bombs are in cells 7 and 9, and opening 0 leaves 3, 8, 10 and 11 to open.
pub fn small_session() -> Session {
    let layout = layout("square 4x3 2\n....\n...*\n.*..");
    Session::new(layout.setup().unwrap(), Some(Arc::new(layout)))
}

/// A move by the mouse.
pub fn click(played: fn(Cell) -> Move, cell: u32) -> Event {
    Event::Move(played(Cell(cell)), Device::Mouse)
}

//! Boards as text: our own plain form, and the many that people type. `docs/boards.md` has the rules.

mod diagram;
mod heading;
mod lines;
mod margins;
mod mines_id;
mod passage;
mod plain;
mod reader;
mod sheet;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub use diagram::{Assumptions, Diagram, Interpretation, TextError, TypedBoard, Zero};
pub use plain::{header_of, rows_of, seen_rows, text_of};
pub use reader::{Reader, read_layout, read_position};

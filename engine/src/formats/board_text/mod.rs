//! Boards as text: our own plain form, and the many that people type. `docs/boards.md` has the rules.

pub mod code;
mod diagram;
mod emoji;
mod error;
mod foreign;
mod heading;
mod lines;
pub mod link;
mod margins;
mod mbf_digits;
mod metasweeper;
mod mines_id;
mod passage;
mod plain;
mod quoting;
mod reader;
mod sheet;
mod stray;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub use diagram::{Assumptions, Diagram, Interpretation, TypedBoard, Zero};
pub use error::{TextError, TextProblem};
pub use foreign::is_in_one_line;
pub use plain::{header_of, position_header, rows_of, seen_rows};
pub use reader::Reader;

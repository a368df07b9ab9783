//! File formats: bytes in and values out, with one file for each. `docs/files.md` describes them.

pub mod board_text;
mod layout_digits;
pub mod recording_text;
pub mod replay;

//! File formats: bytes in and values out, with one file for each. `docs/files.md` describes them.

pub mod board_text;
mod bytes;
mod decoding;
mod fault;
mod layout_digits;
pub mod mbf;
pub mod recording_text;
pub mod replay;

pub use decoding::decode;
pub use fault::{Misfit, ReplayFault};

const MEGABYTE: usize = 1 << 20;

/// In any letter case.
fn has_extension(name: &str, extension: &str) -> bool {
    name.to_ascii_lowercase().ends_with(&format!(".{extension}"))
}

/// The start of a text that is at fault, which is all that an error keeps.
fn excerpt(text: &str) -> String {
    text.chars().take(100).collect()
}

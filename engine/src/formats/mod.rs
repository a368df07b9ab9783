//! File formats: bytes in and values out, with one file for each. `docs/files.md` describes them.

pub mod board_text;
#[cfg_attr(not(feature = "replays"), allow(dead_code))]
mod bytes;
#[cfg(feature = "replays")]
mod decoding;
mod fault;
#[cfg(feature = "replays")]
mod layout_digits;
pub mod mbf;
#[cfg(feature = "replays")]
pub mod recording_text;
#[cfg(feature = "replays")]
pub mod replay;

#[cfg(feature = "replays")]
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

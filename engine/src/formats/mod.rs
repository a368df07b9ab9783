//! File formats: bytes in and values out, with one file for each. `docs/files.md` describes them.

pub mod board_text;
#[cfg_attr(not(feature = "replays"), allow(dead_code))]
mod bytes;
#[cfg(feature = "replays")]
mod decoding;
mod fault;
mod files;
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

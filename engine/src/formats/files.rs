//! The names and sizes of files.

pub const MEGABYTE: usize = 1 << 20;

/// In any letter case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.to_ascii_lowercase().ends_with(&format!(".{extension}"))
}

//! Reading files within limits, and writing times and messages.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::OFlags;

pub use crate::formats::decode;

/// In bytes.
pub const MEGABYTE: usize = 1 << 20;

/// Whether they start with its byte order mark.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Whether `character` could drive a terminal or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// With a question mark for each character that is unprintable.
pub fn printable(text: &str) -> String {
    text.chars().map(|character| if is_unprintable(character) { '?' } else { character }).collect()
}

/// `text` in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("'{}'", shortened(text, 80))
}

/// At most `longest` characters of `text`, made printable, with dots for the rest.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

/// A count with its noun, as in "1 bomb" and "2 bombs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Reads a whole file of at most `limit` bytes. Never waits: a pipe with no writer is empty.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::options().read(true).custom_flags(OFlags::NONBLOCK.bits() as i32).open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large(limit));
    }
    read_all(file, limit)
}

/// To its end, which must come within `limit` bytes.
pub fn read_all(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// The limit that a file has passed, in bytes.
#[derive(Debug, thiserror::Error)]
#[error("larger than the limit of {0} bytes")]
pub struct PastLimit(pub usize);

pub fn too_large(limit: usize) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, PastLimit(limit))
}

/// The local files among a list of addresses.
pub fn files_in(list: &[u8]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for line in list.split(|byte| b"\r\n\0".contains(byte)) {
        let Some(address) = line.strip_prefix(b"file:") else { continue };
        // After two slashes comes the name of the host.
        let path = match address.strip_prefix(b"//") {
            Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/').unwrap_or(0)..],
            None => address,
        };
        files.push(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into());
    }
    files
}

/// Milliseconds as "1:05".
pub fn minutes(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

/// A Unix time in local time, by a `strftime` pattern.
pub fn local_date(date: i64, pattern: &str) -> String {
    match jiff::Timestamp::from_second(date) {
        Ok(moment) => moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(pattern).to_string(),
        Err(_) => "Unknown".into(),
    }
}

/// The Unix time at which the local clock shows what a clock in UTC shows at `as_if_utc`.
pub fn from_local_time(as_if_utc: i64) -> i64 {
    let shown = jiff::Timestamp::from_second(as_if_utc).map(|moment| jiff::tz::Offset::UTC.to_datetime(moment));
    let local = shown.and_then(|shown| jiff::tz::TimeZone::system().to_timestamp(shown));
    local.map_or(as_if_utc, |moment| moment.as_second())
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A message as a sentence of its own.
pub fn sentence(message: &str) -> String {
    capitalised(message) + "."
}

/// True or false, in any of the X Toolkit's spellings.
pub fn boolean(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("expected true or false".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_are_taken_from_a_list_however_they_are_spelt() {
        let list = b"# note\r\nfile:///a/b%20c.avf\r\nfile://host/d\r\nfile:/e\r\nhttps://example.org/f\r\n";
        assert_eq!(files_in(list), ["/a/b c.avf", "/d", "/e"].map(PathBuf::from));
    }

    #[test]
    fn an_endless_file_is_refused_with_its_limit() {
        let error = read_file(Path::new("/dev/zero"), MEGABYTE).unwrap_err();
        assert_eq!(crate::words::cause(&error), "larger than the limit of 1 MB");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }
}

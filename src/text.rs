//! Reading files within limits, and writing times and messages.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use rustix::fs::OFlags;

pub use xbomb_engine::text::{
    MEGABYTE, cause, counted, decode, is_unprintable, is_utf16, printable, quoted, shortened,
};

/// Reads a whole file of at most `limit` bytes. Never waits: a pipe with no writer is empty.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::options().read(true).custom_flags(OFlags::NONBLOCK.bits() as i32).open(path)?;
    let too_large = || {
        let limit = if limit >= MEGABYTE { format!("{} MB", limit / MEGABYTE) } else { format!("{limit} bytes") };
        io::Error::new(io::ErrorKind::FileTooLarge, format!("larger than the limit of {limit}"))
    };
    let stated = file.metadata()?.len();
    if stated > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(stated as usize + 1);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Milliseconds as "12.345".
pub fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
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
    fn an_endless_file_is_refused_with_its_limit() {
        let error = read_file(Path::new("/dev/zero"), MEGABYTE).unwrap_err();
        assert_eq!(cause(&error), "larger than the limit of 1 MB");
    }
}

//! Reading what people write, within limits, and showing it back safely.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use rustix::fs::OFlags;

pub const MEGABYTE: usize = 1 << 20;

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

/// What went wrong, without the "(os error 2)" that means nothing to a player.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or_default().to_owned()
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector gives the same answer for these, at a hundred times the cost.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// By its byte order mark, or else as a browser would guess.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    text
}

/// Whether `character` could drive a terminal or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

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

/// As "a, b and c", with `word` for "and".
pub fn listed(items: &[String], word: &str) -> String {
    match items {
        [leading @ .., last] if !leading.is_empty() => format!("{} {word} {last}", leading.join(", ")),
        _ => items.concat(),
    }
}

/// In any letter case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.to_ascii_lowercase().ends_with(&format!(".{extension}"))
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
    fn every_common_encoding_is_read() {
        assert_eq!(decode(b"\xef\xbb\xbfa"), "a");
        assert_eq!(decode(b"! caf\xe9\nplayer: Zo\xeb"), "! café\nplayer: Zoë");
        assert_eq!(decode(b"\xff\xfea\0\xe9\0"), "aé");
        assert_eq!(decode(b"\xfe\xff\0a"), "a");
    }

    #[test]
    fn a_name_in_a_code_page_comes_out_as_it_was_written() {
        use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};
        for (name, encoding) in [
            ("Jürgen Müller", WINDOWS_1252),
            ("François", WINDOWS_1252),
            ("Дмитрий Иванов", WINDOWS_1251),
            ("王嘉宁", GBK),
            ("Frédéric", UTF_8),
        ] {
            let (bytes, _, _) = encoding.encode(name);
            assert_eq!(decode(&bytes), name);
        }
    }

    #[test]
    fn an_endless_file_is_refused_with_its_limit() {
        let error = read_file(Path::new("/dev/zero"), MEGABYTE).unwrap_err();
        assert_eq!(cause(&error), "larger than the limit of 1 MB");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }
}

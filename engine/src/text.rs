//! Reading what people write, and showing it back safely in an error.

use std::borrow::Cow;
use std::io;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// In bytes.
pub const MEGABYTE: usize = 1 << 20;

/// What went wrong, without the "(os error 2)" that means nothing to a player.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or_default().to_owned()
}

/// Whether they start with its byte order mark.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// As a browser would guess.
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
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }
}

//! Text in whatever encoding a player's system had.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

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

/// The text of a file, as replays are read: by its byte order mark, or else as a browser would guess.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    text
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
}

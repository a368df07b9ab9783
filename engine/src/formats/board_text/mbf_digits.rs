//! The bytes of an MBF file, as pairs of hexadecimal digits.

use super::lines::TextLine;
use super::table;
use crate::formats::mbf;
use crate::game::Layout;

/// Words such as "face" may stand before the digits, and look like them.
const MOST_WORDS_BEFORE: usize = 3;
const MOST_LINES: usize = 200;

fn bytes_of(word: &str) -> Option<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let (pairs, []) = word.as_bytes().as_chunks() else { return None };
    pairs.iter().map(|&[high, low]| Some((digit(high)? << 4 | digit(low)?) as u8)).collect()
}

/// Each word as bytes, or None where it is no run of pairs.
fn words_of(line: &TextLine) -> Vec<Option<Vec<u8>>> {
    line.text.split(|own: char| !own.is_alphanumeric()).filter(|word| !word.is_empty()).map(bytes_of).collect()
}

/// With how many lines it takes. Its count of bombs must match its length, which rows of numbers hardly do.
pub fn at_start_of(lines: &[TextLine]) -> Option<(Layout, usize)> {
    let is_all_digits = |line: &&TextLine| {
        !line.text.trim().is_empty() && line.text.split_whitespace().all(|word| bytes_of(word).is_some())
    };
    let block = &lines[..lines.iter().take(MOST_LINES).take_while(is_all_digits).count()];
    let is_above_row =
        lines.get(block.len()).is_some_and(|next| table::width_of(&next.text) > 0 && !table::is_prose(&next.text));
    if !block.is_empty() {
        let bytes: Vec<u8> = block.iter().flat_map(words_of).flatten().flatten().collect();
        if let Ok(layout) = mbf::read(&bytes) {
            return (!is_above_row || block[0].text.trim().contains(' ')).then_some((layout, block.len()));
        }
    }
    // Among other lines of digits, one is a layout only if no row of a board could look like it.
    let first = lines.first()?;
    if !table::is_prose(&first.text) && first.text.split_whitespace().any(|word| word.len() != 2) {
        return None;
    }
    for run in words_of(first).split(Option::is_none) {
        for start in 0..run.len().min(MOST_WORDS_BEFORE + 1) {
            let bytes: Vec<u8> = run[start..].iter().flatten().flatten().copied().collect();
            let &[_, _, high, low, ..] = &bytes[..] else { break };
            let length = 4 + 2 * usize::from(u16::from_be_bytes([high, low]));
            // Such a word may follow them too.
            let is_whole =
                bytes.get(length..).is_some_and(|rest| rest.iter().all(|byte| byte >> 4 > 9 && byte & 15 > 9));
            if is_whole && let Ok(layout) = mbf::read(&bytes[..length]) {
                return Some((layout, 1));
            }
        }
    }
    None
}

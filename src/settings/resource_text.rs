//! The lines, comments and escapes of resource text.

use crate::text;

/// Cuts a `! comment` that follows a value.
pub fn without_comment(text: &str) -> &str {
    let comment = text.match_indices('!').find(|&(at, _)| text[..at].ends_with([' ', '\t']));
    text[..comment.map_or(text.len(), |(at, _)| at)].trim_end()
}

/// The lines that say something, with their numbers: trimmed, joined where they end in a
/// backslash, and without comment lines. `/* */` comments go too, unless the text `is_preprocessed`.
pub fn logical_lines(text: &str, is_preprocessed: bool) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let mut in_comment = false;
    // What nothing closes is no comment.
    let numbered = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let last_closing = if is_preprocessed { None } else { numbered.filter(|(_, line)| line.contains("*/")).last() };
    std::iter::from_fn(move || {
        let mut joined = String::new();
        let mut start = None;
        for (number, line) in lines.by_ref() {
            if start.is_none()
                && !in_comment
                && (line.trim_start().starts_with('!') || line.trim_start().starts_with("//"))
            {
                continue;
            }
            start.get_or_insert(number);
            let mut rest = line.trim_end();
            while !rest.is_empty() {
                if in_comment {
                    let closing = rest.split_once("*/");
                    in_comment = closing.is_none();
                    rest = closing.map_or("", |(_, after)| after);
                } else {
                    // Within a word, as in a path, or within quotes, `/*` is no comment.
                    let opens = |&(at, _): &(usize, &str)| {
                        last_closing.is_some_and(|(last, _)| last >= number)
                            && (at == 0 || rest[..at].ends_with([' ', '\t']))
                    };
                    let opening = rest
                        .match_indices("/*")
                        .find(opens)
                        .map(|(at, _)| at)
                        .filter(|&at| rest[..at].matches('"').count() % 2 == 0)
                        .filter(|&at| without_comment(&rest[..at]).len() == rest[..at].trim_end().len());
                    joined.push_str(&rest[..opening.unwrap_or(rest.len())]);
                    in_comment = opening.is_some();
                    rest = opening.map_or("", |at| &rest[at + 2..]);
                }
            }
            if is_continued(line.trim_end()) && joined.ends_with('\\') {
                joined.pop();
            } else if joined.trim().is_empty() {
                joined.clear();
                start = None;
            } else {
                break;
            }
        }
        start.map(|number| (number, joined.trim().to_owned())).filter(|(_, line)| !line.is_empty())
    })
}

/// A line goes on in the next if it ends in a backslash that is not itself escaped.
fn is_continued(line: &str) -> bool {
    line.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// Decodes Xrm's `\\`, `\n`, `\101` and an escaped space. Any other backslash stays.
pub fn unescaped(value: &str) -> String {
    let mut bytes = Vec::with_capacity(value.len());
    let mut rest = value.as_bytes();
    loop {
        let (byte, length) = match *rest {
            [] => return text::decode(&bytes).into(),
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', ..] => {
                ((high & 7) << 6 | (middle & 7) << 3 | low & 7, 4)
            }
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', own @ (b'\\' | b' ' | b'\t'), ..] => (own, 2),
            [own, ..] => (own, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

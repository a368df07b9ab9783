//! Takes the `>` off the lines that a reply quotes. In a board, the same sign is a mark.

use super::heading::{self, Heading};
use super::lines::TextLine;
use super::table;

/// It bounds the work.
const DEEPEST_QUOTE: usize = 8;

fn is_quoted(line: &TextLine) -> bool {
    line.text.trim_start().starts_with('>')
}

/// Whether the signs are the first cells of their rows, going by the line beside them: another row of the same
/// board, or its header.
fn are_marks(quoted: &TextLine, beside: &TextLine) -> bool {
    let width = table::width_of(&quoted.text);
    let mut heading = Heading::default();
    if table::is_prose(&beside.text) {
        heading.take_words(beside);
    } else if table::width_of(&beside.text) == width {
        return !table::is_prose(&quoted.text);
    } else if heading::is_bare(&beside.text) {
        heading.take_figures(beside);
    }
    heading.size.is_some_and(|(stated, _)| stated == width)
}

pub fn unquote(lines: &mut [TextLine]) {
    for _ in 0..DEEPEST_QUOTE {
        if !take_off_one_level(lines) {
            return;
        }
    }
}

/// Returns whether there was any.
fn take_off_one_level(lines: &mut [TextLine]) -> bool {
    let mut has_changed = false;
    let mut start = 0;
    while start < lines.len() {
        let end = start + lines[start..].iter().take_while(|line| is_quoted(line)).count();
        let is_quote = end > start
            && !lines[..start].last().is_some_and(|above| are_marks(&lines[start], above))
            && !lines.get(end).is_some_and(|below| are_marks(&lines[end - 1], below));
        if is_quote {
            for line in &mut lines[start..end] {
                let rest = &line.text.trim_start()[1..];
                line.text = rest.strip_prefix(' ').unwrap_or(rest).into();
            }
            has_changed = true;
        }
        start = end + 1;
    }
    has_changed
}

//! Tells directives from shell comments. `# if you like it dark` must not switch off what follows.

use super::condition;
use super::macros::{Macros, split_word};

/// A directive's word, and what follows it.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (word, argument) = split_word(line.strip_prefix('#')?.trim_start());
    Some((word, argument.trim()))
}

fn is_spaced(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("#\t")
}

fn opens(line: &str) -> bool {
    matches!(split(line), Some(("if" | "ifdef" | "ifndef", _)))
}

fn closes(line: &str) -> bool {
    matches!(split(line), Some(("endif", _)))
}

/// Whether it reads as a directive, and not as a sentence.
fn is_well_formed(line: &str) -> bool {
    let Some((word, argument)) = split(line) else { return true };
    let argument = super::resource_text::without_comment(argument);
    let is_one_word = !argument.is_empty() && split_word(argument).1.is_empty();
    match word {
        "if" | "elif" => condition::holds(argument, &Macros::default(), &mut 0).is_some(),
        "ifdef" | "ifndef" | "undef" => is_one_word,
        "else" | "endif" => !argument.starts_with(char::is_lowercase),
        "include" => argument.starts_with(['"', '<']) || (is_one_word && !argument.contains(char::is_lowercase)),
        _ => true,
    }
}

/// With a space after the `#`, a line is a directive only if it is well formed and, for a condition,
/// an `endif` is there for it.
pub fn without_comments(mut lines: Vec<(usize, String)>) -> Vec<(usize, String)> {
    lines.retain(|(_, line)| !is_spaced(line) || is_well_formed(line));
    // How many conditions are surely open at each line. Those have first claim to the endifs.
    let sure_depths = lines.iter().scan(0usize, |depth, (_, line)| {
        *depth = (*depth + usize::from(opens(line) && !is_spaced(line))).saturating_sub(closes(line).into());
        Some(*depth)
    });
    let mut free_ends = 0usize;
    for (sure_depth, (_, line)) in sure_depths.collect::<Vec<_>>().into_iter().zip(&mut lines).rev() {
        if opens(line) && is_spaced(line) && free_ends <= sure_depth {
            line.clear();
        }
        free_ends = (free_ends + usize::from(closes(line))).saturating_sub(opens(line).into());
    }
    let mut depth = 0usize;
    lines.retain(|(_, line)| {
        depth = (depth + usize::from(opens(line))).saturating_sub(closes(line).into());
        !line.is_empty() && (depth > 0 || !is_spaced(line) || !matches!(split(line), Some(("else" | "elif", _))))
    });
    lines
}

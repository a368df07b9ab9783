//! Cuts typed rows into a table of symbols, without their separators, labels and frames.

use super::error::{TextError, TextProblem};
use super::lines::TextLine;
use super::symbols::{self, BLANK};
use crate::grid::Board;

/// So many in order are labels, since no numbers of a game run like that along an edge.
pub const SURE_RUN: usize = 6;
const BARS: [char; 4] = ['|', '│', '┃', '║'];

type Rows = Vec<Vec<char>>;

fn is_separator(own: char) -> bool {
    // The last are box drawing, and what makes a digit an emoji.
    own.is_whitespace()
        || "|[]{}(),;:\"'`+=".contains(own)
        || matches!(own, '\u{2500}'..='\u{257f}' | '\u{fe0f}' | '\u{20e3}')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn width_of(text: &str) -> usize {
    text.chars().filter(|&own| !is_separator(own)).count()
}

/// Whether it has a word that is no run of cells. A row's own comment does not count.
pub fn is_prose(text: &str) -> bool {
    let has_word = |text: &str| {
        let is_word =
            |run: &str| run.chars().count() > 1 && symbol_of(run).is_none() && !run.chars().all(symbols::is_known);
        text.to_lowercase().split(|own: char| !own.is_alphabetic()).any(is_word)
    };
    let before_comment = text.split_once(" #").map_or(text, |(row, _)| row);
    has_word(text) && (has_word(before_comment) || before_comment.trim().is_empty()) && ruler_length(text).is_none()
}

/// Whether it may be part of a frame. It may also be a row of covered cells.
pub fn is_rule(text: &str) -> bool {
    words(text).all(|word| word.chars().all(|own| "-_~".contains(own)))
}

/// A field of a sheet, without the spaces and quotes around it.
pub fn bare_field(field: &str) -> &str {
    field.trim().trim_matches('"').trim()
}

/// Programs often write whole numbers as decimals.
pub fn without_decimals(word: &str) -> &str {
    word.strip_suffix(".0").filter(|whole| whole.parse::<i16>().is_ok()).unwrap_or(word)
}

/// A word that stands for one cell.
pub fn symbol_of(word: &str) -> Option<char> {
    let word = without_decimals(word);
    match word {
        "10" | "11" | "12" => symbols::ABOVE_NINE.get(usize::from(word.as_bytes()[1] - b'0')).copied(),
        "-1" => Some('x'),
        "none" | "null" | "nan" => Some('?'),
        _ => word.parse().ok(),
    }
}

pub fn label_value(label: &str) -> Option<i64> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((letter.to_ascii_lowercase() - b'a').into()),
        _ if label.len() <= 4 => label.parse().ok(),
        _ => None,
    }
}

/// A table may have a word over the labels of its rows. The delimiter after it stays.
pub fn without_corner_word(text: &str) -> &str {
    let is_word = |field: &str| field.len() > 1 && field.chars().all(char::is_alphabetic) && symbol_of(field).is_none();
    match text.trim_start_matches(BARS).split_once([',', '\t', ';', '|']) {
        Some((corner, rest)) if is_word(&bare_field(corner).to_lowercase()) => &text[text.len() - rest.len() - 1..],
        _ => text,
    }
}

/// How many columns it labels, if it counts them from 0, 1 or a.
pub fn ruler_length(text: &str) -> Option<usize> {
    let labels: Vec<&str> = match words(without_corner_word(text)).collect::<Vec<_>>()[..] {
        [only] => only.split_inclusive(|_| true).collect(),
        ref several => several.into(),
    };
    let values: Vec<i64> = labels.into_iter().map(label_value).collect::<Option<_>>()?;
    let is_counting = values.windows(2).all(|pair| (pair[0] + 1) % 10 == pair[1] % 10);
    (values.len() >= 2 && values[0] <= 1 && is_counting).then_some(values.len())
}

/// Whether it labels columns, and could be no row of cells.
pub fn is_sure_ruler(text: &str) -> bool {
    ruler_length(text).is_some_and(|length| length >= SURE_RUN || text.contains(char::is_alphabetic))
}

/// A row's label, the rest of it, and whether the label is plainly set apart.
fn split_label(text: &str) -> Option<(i64, &str, bool)> {
    let text = text.trim_start().trim_start_matches(BARS).trim_start();
    let (label, rest) = text.split_at(text.find(|own: char| !own.is_ascii_alphanumeric())?);
    let (rest, is_apart) =
        match (rest.strip_prefix(". ").or(rest.strip_prefix([':', ')'])), rest.trim_start().strip_prefix(BARS)) {
            (Some(rest), _) => (rest, true),
            (_, Some(after_bar)) => (rest.trim_start(), after_bar.matches(BARS).count() <= 1),
            _ if rest.starts_with(char::is_whitespace) => (rest, words(rest).count() == 1 && width_of(rest) > 2),
            _ => return None,
        };
    Some((label_value(label)?, rest, is_apart || label.starts_with(char::is_alphabetic)))
}

/// Whether the rows start with labels in order and, if so, whether those can be nothing else.
fn row_labels(lines: &[TextLine]) -> Option<bool> {
    let solid = lines.iter().filter(|line| !is_rule(&line.text));
    let labels: Vec<(i64, &str, bool)> = solid.map(|line| split_label(&line.text)).collect::<Option<_>>()?;
    let runs_by = |step: i64| labels.windows(2).all(|pair| (pair[1].0 - pair[0].0 - step) % 10 == 0);
    (labels.len() >= 2 && (runs_by(1) || runs_by(-1)))
        .then(|| labels.len() >= SURE_RUN || labels.iter().all(|label| label.2))
}

/// Drops the labels of the columns, above or below. Returns whether there were any.
fn drop_rulers(lines: &mut Vec<TextLine>, height: Option<usize>) -> bool {
    let solid: Vec<usize> = (0..lines.len()).filter(|&index| !is_rule(&lines[index].text)).collect();
    let ([top, below, ..], [.., above, bottom]) = (&solid[..], &solid[..]) else { return false };
    let is_ruler = |own: usize, next: usize, rest: &[TextLine]| {
        ruler_length(&lines[own].text).is_some_and(|length| {
            let is_underlined =
                lines[own.min(next) + 1..own.max(next)].iter().any(|rule| width_of(&rule.text) != length);
            let is_set_in = row_labels(rest).is_some() && words(&lines[next].text).count() != length;
            is_sure_ruler(&lines[own].text) || is_underlined || is_set_in || height == Some(solid.len() - 1)
        })
    };
    let has_top = is_ruler(*top, *below, &lines[top + 1..]);
    let repeats_top = has_top && words(&lines[*top].text).eq(words(&lines[*bottom].text));
    let has_bottom = repeats_top || (!has_top && is_ruler(*bottom, *above, &lines[..*bottom]));
    let kept = if has_top { top + 1 } else { 0 }..if has_bottom { *bottom } else { lines.len() };
    *lines = lines[kept].into();
    has_top || has_bottom
}

fn drop_labels(lines: &mut Vec<TextLine>, size: Option<(usize, usize)>) {
    let had_ruler = drop_rulers(lines, size.map(|(_, height)| height));
    let is_one_too_wide = |line: &TextLine| size.is_some_and(|(width, _)| words(&line.text).count() == width + 1);
    if row_labels(lines).is_some_and(|is_sure| is_sure || had_ruler || lines.iter().any(is_one_too_wide)) {
        // They may stand at the right too.
        let ends_alike = |line: &TextLine| is_rule(&line.text) || words(&line.text).next() == words(&line.text).last();
        let is_on_both_sides = lines.iter().all(ends_alike);
        for line in lines.iter_mut().filter(|line| !is_rule(&line.text)) {
            let rest = split_label(&line.text).map_or("", |(_, rest, _)| rest).trim_end();
            line.text = if is_on_both_sides { rest.trim_end_matches(char::is_alphanumeric) } else { rest }.into();
        }
    }
}

/// A line of dashes is a row only if it is as wide as one, and nothing else stands for covered.
fn drop_frame(lines: &mut Vec<TextLine>) {
    let solid: String = lines.iter().filter(|line| !is_rule(&line.text)).map(|line| line.text.as_str()).collect();
    let widest = lines.iter().filter(|line| !is_rule(&line.text)).map(|line| width_of(&line.text)).max();
    let is_cell: Vec<char> =
        "-_~".chars().filter(|&own| solid.contains(own) || !solid.contains(symbols::is_covered)).collect();
    // Where cells stand apart, a run of dashes is none.
    let has_run = |line: &TextLine| words(&line.text).any(|word| word.chars().count() > 2);
    let are_cells_apart =
        widest.is_some_and(|widest| widest > 2) && !lines.iter().any(|line| !is_rule(&line.text) && has_run(line));
    lines.retain(|line| {
        let text = &line.text;
        let width = width_of(&line.text);
        // One that is nearly as wide is a faulty row, and must not go unnoticed.
        let fits = widest
            .is_none_or(|widest| width == widest || (solid.contains(&is_cell[..]) && width.abs_diff(widest) == 1));
        !is_rule(text)
            || (width > 0
                && fits
                && text.contains(&is_cell[..])
                && !text.contains('+')
                && !(are_cells_apart && has_run(line)))
    });
}

/// Between bars or commas, where an empty place is a cell too.
fn by_fields(text: &str) -> Option<Vec<char>> {
    let is_divider = |own: char| BARS.contains(&own) || own == ',';
    let text = text.trim().trim_start_matches('[').trim_end_matches([']', ',']);
    let text = text.strip_prefix(BARS).and_then(|text| text.strip_suffix(BARS)).unwrap_or(text);
    let cell = |field: &str| match words(field).collect::<Vec<_>>()[..] {
        [] if !field.is_empty() || text.contains(',') => Some(BLANK),
        [word] => symbol_of(word),
        _ => None,
    };
    text.split(is_divider).map(cell).collect::<Option<Vec<char>>>().filter(|row| row.len() > 1)
}

fn by_words(text: &str) -> Option<Vec<char>> {
    words(text).map(symbol_of).collect::<Option<Vec<char>>>().filter(|row| row.len() > 1)
}

fn by_letters(text: &str) -> Vec<char> {
    words(text).flat_map(str::chars).collect()
}

/// In fixed columns, where a space is a cell. A row that is only too short must not pass for this.
fn by_columns(lines: &[TextLine], width: Option<usize>) -> Option<Rows> {
    let letters = |line: &TextLine| {
        let framed = line.text.trim().strip_prefix(BARS).and_then(|text| text.strip_suffix(BARS));
        framed.unwrap_or(line.text.trim_end()).chars().collect()
    };
    let mut rows: Rows = lines.iter().map(letters).collect();
    let is_spacing =
        |rows: &Rows, start: usize| rows.iter().all(|row| row.iter().skip(start).step_by(2).all(|&own| own == BLANK));
    if let Some(spacing) = [1, 0].into_iter().find(|&start| is_spacing(&rows, start)) {
        rows = rows.iter().map(|row| row.iter().copied().skip(1 - spacing).step_by(2).collect()).collect();
    }
    let width = rows.iter().map(Vec::len).chain(width).max().filter(|&width| width <= Board::LONGEST_SIDE as usize)?;
    let has_blanks = rows.iter().any(|row| row.contains(&BLANK)) && !rows.iter().all(|row| row.first() == Some(&BLANK));
    for row in &mut rows {
        row.resize(width, BLANK);
    }
    (has_blanks && rows.iter().flatten().all(|&own| own != '0' && symbols::is_known(own))).then_some(rows)
}

/// At least one row, all of one width and of known symbols. `start` is the line of the board's header.
pub fn cut(mut lines: Vec<TextLine>, size: Option<(usize, usize)>, start: usize) -> Result<Rows, TextError> {
    let fault = |problem| TextError::new(start, problem);
    let longest = Board::LONGEST_SIDE as usize;
    let beyond_limits = || fault(TextProblem::Size);
    if size.is_some_and(|(width, height)| !(1..=longest).contains(&width) || !(1..=longest).contains(&height))
        || lines.len() > 3 * longest
    {
        return Err(beyond_limits());
    }
    for line in &mut lines {
        let comment = line.text.rfind(" #").filter(|&at| is_prose(&line.text[at + 2..]));
        line.text = line.text[..comment.unwrap_or(line.text.len())].to_lowercase();
    }
    drop_labels(&mut lines, size);
    drop_frame(&mut lines);
    let width = size.map(|(width, _)| width);
    let is_even = |rows: &Rows| rows.iter().all(|row| row.len() == width.unwrap_or(rows[0].len()));
    let all = |by: fn(&str) -> Option<Vec<char>>| lines.iter().map(|line| by(&line.text)).collect::<Option<Rows>>();
    let letters: Rows = lines.iter().map(|line| by_letters(&line.text)).collect();
    let even = [all(by_fields), all(by_words), Some(letters.clone())].into_iter().flatten().find(is_even);
    let rows = even.or_else(|| by_columns(&lines, width).filter(is_even)).unwrap_or(letters);
    let width = width.unwrap_or_else(|| usual_width(&rows));
    for (index, (line, row)) in lines.iter().zip(&rows).enumerate() {
        if let Some((_, height)) = size.filter(|&(_, height)| index == height) {
            return Err(line.error(TextProblem::ExtraRow(height)));
        } else if let Some(symbol) = row.iter().find(|&&own| !symbols::is_known(own)) {
            return Err(line.error(TextProblem::NotACell(symbol.to_string())));
        } else if row.len() != width {
            return Err(line.error(TextProblem::RowWidth { found: row.len(), wanted: width }));
        }
    }
    match size {
        Some((_, height)) if rows.len() != height => {
            Err(fault(TextProblem::RowCount { found: rows.len(), wanted: height }))
        }
        _ if width == 0 || width.max(rows.len()) > longest => Err(beyond_limits()),
        _ => Ok(rows),
    }
}

/// The commonest, and of those the one that comes first, so that the odd row gets the blame.
fn usual_width(rows: &[Vec<char>]) -> usize {
    let count = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    rows.iter().map(Vec::len).rev().max_by_key(|&width| count(width)).unwrap_or(0)
}

//! Decides whether the empty rows and columns at the edges of a spreadsheet are board or margin.

use std::ops::Range;

use super::symbols::{self, BLANK};

/// The part of a sheet that is taken for the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutting {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Cutting {
    pub fn cut(&self, sheet: &[Vec<char>]) -> Vec<Vec<char>> {
        let cell = |x: usize, y: usize| sheet[y].get(x).copied().unwrap_or(BLANK);
        self.rows.clone().map(|y| self.columns.clone().map(|x| cell(x, y)).collect()).collect()
    }
}

/// From the first place that is filled to the last. All of them, if none is.
fn filled_span(length: usize, is_filled: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&place| is_filled(place)).unwrap_or(0);
    start..(0..length).rfind(|&place| is_filled(place)).map_or(length, |last| last + 1)
}

/// The spans that hold `filled` and lie within `length`, the widest first.
fn spans(filled: &Range<usize>, length: usize, wanted: Option<usize>) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    if let Some(wanted) = wanted {
        for start in 0..=filled.start {
            if (filled.end..=length).contains(&(start + wanted)) {
                spans.push(start..start + wanted);
            }
        }
        return spans;
    }
    // Beyond the first, one more empty row fits as well as another.
    for start in [0, filled.start.saturating_sub(1), filled.start] {
        for end in [length, length.min(filled.end + 1), filled.end] {
            if !spans.contains(&(start..end)) {
                spans.push(start..end);
            }
        }
    }
    spans
}

/// Every way to cut the board from `sheet` that is worth trying. `size` is its width and height, if those are known.
pub fn cuttings(sheet: &[Vec<char>], size: Option<(usize, usize)>) -> Vec<Cutting> {
    let width = sheet[0].len();
    let height = sheet.len();
    let filled = Cutting {
        columns: filled_span(width, |x| sheet.iter().any(|row| row[x] != BLANK)),
        rows: filled_span(height, |y| sheet[y].iter().any(|&cell| cell != BLANK)),
    };
    let cells = filled.cut(sheet).concat();
    let needs_no_blank =
        cells.contains(&'0') && cells.iter().any(|&cell| symbols::is_covered(cell)) && !cells.contains(&BLANK);
    if needs_no_blank && size.is_none() {
        return vec![filled];
    }
    let mut cuttings = Vec::new();
    for rows in spans(&filled.rows, height, size.map(|(_, height)| height)) {
        // The rows may have lost their empty ends.
        for columns in
            spans(&filled.columns, width.max(size.map_or(0, |(width, _)| width)), size.map(|(width, _)| width))
        {
            cuttings.push(Cutting { columns, rows: rows.clone() });
        }
    }
    cuttings
}

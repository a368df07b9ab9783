//! A board from a spreadsheet, as CSV or TSV, in which some cells are empty.

use super::lines::TextLine;
use super::symbols::{self, BLANK};
use super::table::{self, SURE_RUN};
use crate::grid::Board;

const DELIMITERS: [char; 3] = [',', '\t', ';'];
/// That of a label.
const LONGEST_FIELD: usize = 4;

type Fields = Vec<String>;

pub struct Spreadsheet {
    /// All of one width, with `BLANK` for an empty cell.
    pub rows: Vec<Vec<char>>,
    /// How many lines of the text it takes.
    pub lines: usize,
}

/// None unless each field could be a cell or a label.
fn fields_of(text: &str, delimiter: char) -> Option<Fields> {
    let mut fields = Vec::new();
    for field in text.split(delimiter) {
        let field = table::without_decimals(table::bare_field(field)).to_lowercase();
        let is_label = field.len() <= LONGEST_FIELD && field.chars().all(|own| own.is_ascii_alphanumeric());
        if !is_label && cell_of(&field).is_none() {
            return None;
        }
        fields.push(field);
    }
    Some(fields)
}

fn cell_of(field: &str) -> Option<char> {
    if field.is_empty() { Some(BLANK) } else { table::symbol_of(field).filter(|&symbol| symbols::is_known(symbol)) }
}

/// A header that a spreadsheet has filled out with empty cells, without them.
pub fn without_empty_end(text: &str) -> &str {
    text.trim_end().trim_end_matches(DELIMITERS)
}

impl Spreadsheet {
    /// None unless `lines` start with one. `height` is that of the header, if there is one.
    pub fn at_start_of(lines: &[TextLine], height: Option<usize>) -> Option<Self> {
        let first = &lines.first()?.text;
        let delimiter = DELIMITERS.into_iter().find(|&own| first.contains(own))?;
        let mut table: Vec<Fields> = Vec::new();
        let mut taken = 0;
        for (index, line) in lines.iter().enumerate() {
            let is_due = height.is_some_and(|height| table.len() < height);
            let is_blank = !line.text.contains(delimiter) && line.text.trim().is_empty();
            let next_fields =
                lines.get(index + 1).and_then(|next| fields_of(&next.text, delimiter)).map_or(0, |next| next.len());
            // Where every row has all its delimiters, an empty row would have them too.
            let is_even = || table.iter().all(|row| row.len() == table[0].len());
            if is_blank && is_even() && next_fields == table[0].len() && (is_due || height.is_none()) {
                continue;
            }
            // An editor may have cut the tabs from a row's end, and even all of them.
            let may_be_cut =
                delimiter == '\t' && (is_due || (is_blank && next_fields > 1) || line.text.trim().chars().count() == 1);
            let is_row = line.text.contains(delimiter) || may_be_cut;
            let is_ruler = index == 0 && table::ruler_length(&line.text).is_some();
            let text = if is_ruler { table::without_corner_word(&line.text) } else { &line.text };
            match fields_of(text, delimiter) {
                Some(fields) if is_row && table.len() <= 2 * Board::LONGEST_SIDE as usize => table.push(fields),
                _ => break,
            }
            taken = index + 1;
        }
        // The corner of the labels counts as an empty cell.
        let has_empty_cell = table.iter().flatten().any(String::is_empty);
        drop_labels(&mut table);
        let width = table.iter().map(Vec::len).max()?;
        if table.len() < 2 || width > 2 * Board::LONGEST_SIDE as usize || !has_empty_cell {
            return None;
        }
        let mut rows = Vec::new();
        for fields in &table {
            let mut row = fields.iter().map(|field| cell_of(field)).collect::<Option<Vec<char>>>()?;
            row.resize(width, BLANK);
            rows.push(row);
        }
        Some(Self { rows, lines: taken })
    }
}

/// Whether the labels count up from 0, 1 or a.
fn is_counting(labels: &[&str]) -> bool {
    let Some(values) = labels.iter().map(|label| table::label_value(label)).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    values.len() >= 2 && values[0] <= 1 && values.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

fn drop_labels(table: &mut Vec<Fields>) {
    let Some((top, rest)) = table.split_first() else { return };
    let top: Vec<&str> = top.iter().map(String::as_str).collect();
    let left: Vec<&str> = rest.iter().map(|row| row[0].as_str()).collect();
    let is_sure = |labels: &[&str]| is_counting(labels) && (labels.len() >= SURE_RUN || labels[0] == "a");
    let has_both = top[0].is_empty() && is_counting(&top[1..]) && is_counting(&left);
    let has_top = has_both || is_sure(&top);
    let has_left = has_both || (!has_top && is_sure(&[&top[..1], &left].concat()));
    if has_top {
        table.remove(0);
    }
    if has_left {
        for row in table {
            row.remove(0);
        }
    }
}

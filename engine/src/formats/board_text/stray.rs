//! A row with a word in it: a slip of the hand, or a spreadsheet's `#REF!`. Were it passed over like
//! a title, the rows around it would be read as a smaller board.

use super::error::{TextError, TextProblem};
use super::heading::Heading;
use super::lines::TextLine;
use super::{symbols, table};
use crate::formats::fault::excerpt;
use crate::grid::Board;

const DELIMITERS: [char; 5] = [',', '\t', ';', '|', ' '];
/// With fewer, the line is more likely a title.
const FEWEST_OTHER_CELLS: usize = 2;
/// More, with no sound row among them, are a list and no board. This also bounds the search.
const MOST_BEFORE_A_SOUND_ROW: usize = 3;

/// A board that has such a row.
pub struct SpoiltBoard {
    pub error: TextError,
    /// How many lines of the text it takes.
    pub lines: usize,
}

enum RowState {
    Sound,
    /// With what is no cell.
    Spoilt(String),
    NoRow,
}

/// What the rows of one board have in common.
#[derive(PartialEq, Eq)]
enum RowForm {
    Fields { delimiter: char, delimiters: usize },
    Letters { count: usize },
}

impl RowForm {
    fn of(line: &TextLine) -> Self {
        let text = line.text.trim_matches(' ');
        match DELIMITERS.into_iter().find(|&own| text.contains(own)) {
            Some(delimiter) => Self::Fields { delimiter, delimiters: text.matches(delimiter).count() },
            None => Self::Letters { count: text.chars().count() },
        }
    }
}

fn state_of_fields(text: &str, delimiter: char) -> RowState {
    let mut cells = 0;
    let mut strays = Vec::new();
    for field in text.split(delimiter) {
        let field = table::bare_field(field);
        if table::symbol_of(&field.to_lowercase()).is_some() {
            cells += 1;
        } else if !field.is_empty() {
            strays.push(field);
        }
    }
    match strays[..] {
        [] => RowState::Sound,
        [stray] if table::is_prose(text) && cells >= FEWEST_OTHER_CELLS => RowState::Spoilt(stray.into()),
        _ => RowState::NoRow,
    }
}

fn state_of_letters(text: &str) -> RowState {
    if !table::is_prose(text) {
        return RowState::Sound;
    }
    let letters: Vec<char> = text.trim().to_lowercase().chars().collect();
    let sure_cells = letters.iter().filter(|&&own| !own.is_alphabetic() && symbols::is_known(own)).count();
    match letters.iter().find(|&&own| !symbols::is_known(own)) {
        Some(stray) if 2 * sure_cells >= letters.len() => RowState::Spoilt(stray.to_string()),
        _ => RowState::NoRow,
    }
}

fn is_header(line: &TextLine) -> bool {
    let mut heading = Heading::default();
    heading.take_words(line);
    heading.line.is_some()
}

impl SpoiltBoard {
    /// None unless `lines` start with one.
    pub fn at_start_of(lines: &[TextLine]) -> Option<Self> {
        let form = RowForm::of(lines.first().filter(|first| table::width_of(&first.text) > 0)?);
        let mut error = None;
        let mut has_sound_row = false;
        let mut taken = 0;
        for line in lines.iter().take(Board::LONGEST_SIDE as usize).take_while(|line| RowForm::of(line) == form) {
            let state = match form {
                RowForm::Fields { delimiter, .. } => state_of_fields(&line.text, delimiter),
                RowForm::Letters { .. } => state_of_letters(&line.text),
            };
            match state {
                RowState::Sound => has_sound_row |= !table::is_rule(&line.text),
                RowState::Spoilt(stray) if !is_header(line) => {
                    error.get_or_insert_with(|| line.error(TextProblem::NotACell(excerpt(&stray))));
                }
                _ => break,
            }
            taken += 1;
            if !has_sound_row && taken > MOST_BEFORE_A_SOUND_ROW {
                return None;
            }
        }
        if has_sound_row { Some(Self { error: error?, lines: taken }) } else { None }
    }
}

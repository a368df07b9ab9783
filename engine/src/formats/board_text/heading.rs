//! What the lines around a board say of it: its grid, its size and its total.

use super::error::{TextError, TextProblem};
use super::lines::TextLine;
use crate::formats::fault::excerpt;
use crate::game::Preset;
use crate::grid::Grid;

#[derive(Clone, Copy, Debug)]
pub enum Total {
    All(u32),
    /// Beside those that are marked.
    Left(u32),
}

#[derive(Default)]
pub struct Heading {
    /// Of the first line that said anything.
    pub line: Option<usize>,
    pub grid: Option<Grid>,
    /// The width and the height.
    pub size: Option<(usize, usize)>,
    pub total: Option<Total>,
    /// The header is mistyped, so the board under it cannot be trusted to mean anything.
    pub fault: Option<TextError>,
}

/// The runs of letters and of digits, in lower case.
fn pieces(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().replace('×', "x").chars().collect();
    let runs =
        letters.chunk_by(|a, b| (a.is_ascii_digit(), a.is_alphabetic()) == (b.is_ascii_digit(), b.is_alphabetic()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn is_bomb_word(word: &str) -> bool {
    ["mine", "mines", "bomb", "bombs", "total"].contains(&word)
}

/// Whether `text` is only figures that could head a board: `30x16x99`, `30x16`, `30 16 99` or `99`.
pub fn is_bare(text: &str) -> bool {
    let is_number = |piece: &String| piece.parse::<u32>().is_ok_and(|number| number.to_string() == *piece);
    let all = pieces(text);
    let shape: String = all
        .iter()
        .map(|piece| {
            if is_number(piece) {
                '9'
            } else if piece == "x" {
                'x'
            } else {
                '?'
            }
        })
        .collect();
    let has_no_cells = text.chars().all(|own| own.is_alphanumeric() || "× \t/,:".contains(own));
    has_no_cells && ["9x9x9", "9x99", "9x9", "999", "9"].contains(&shape.as_str())
}

impl Heading {
    /// Takes a line for which `is_bare` holds.
    pub fn take_figures(&mut self, line: &TextLine) {
        let numbers: Vec<u32> = pieces(&line.text).iter().filter_map(|piece| piece.parse().ok()).collect();
        if let [width, height, ..] = numbers[..] {
            self.size = Some((width as usize, height as usize));
        }
        if let [total] | [_, _, total] = numbers[..] {
            self.total = Some(Total::All(total));
        }
        self.line.get_or_insert(line.number);
    }

    /// Takes a header with words in it, or whatever a title says of the size and the total.
    pub fn take_words(&mut self, line: &TextLine) {
        let all = pieces(line.plain());
        let number = |index: usize| all.get(index)?.parse::<u32>().ok();
        let size_at = |at: usize| if all.get(at + 1)? == "x" { Some((at, number(at)?, number(at + 2)?)) } else { None };
        let size = (0..all.len()).find_map(size_at);
        let in_size = |index: usize| size.is_some_and(|(at, ..)| (at..at + 3).contains(&index));
        let beside_word = all.iter().enumerate().filter(|(_, word)| is_bomb_word(word)).find_map(|(at, _)| {
            let after_left = (at + 2, all.get(at + 1).is_some_and(|word| is_left_word(word)));
            let places = [(at.wrapping_sub(1), true), (at + 1, true), after_left];
            places.into_iter().filter(|&(place, counts)| counts && !in_size(place)).find_map(|(place, _)| number(place))
        });
        let after_size = size.and_then(|(at, ..)| match &all[at + 3..] {
            [total] => total.parse().ok(),
            [x, total] if x == "x" => total.parse().ok(),
            _ => None,
        });
        let first = all.first().map_or("", String::as_str);
        if is_mistyped(first, size.map(|(at, ..)| at), after_size.is_some(), &all) {
            self.fault = Some(line.error(TextProblem::Header(excerpt(line.plain()))));
        }
        let kind = if all.iter().any(|word| is_left_word(word)) { Total::Left } else { Total::All };
        if size.is_some() || all.len() == 1 {
            self.grid = first.parse().ok().or(self.grid);
        }
        self.size = size.map(|(_, width, height)| (width as usize, height as usize)).or(self.size);
        self.total = beside_word.or(after_size).map(kind).or(self.total);
        if self.grid.is_some() || self.size.is_some() || self.total.is_some() {
            self.line.get_or_insert(line.number);
        }
    }
}

fn is_left_word(word: &str) -> bool {
    ["left", "remain", "remaining"].contains(&word)
}

/// Whether the line was meant as a header. Taken for a title, it would leave its board on the wrong grid.
fn is_mistyped(first: &str, size_at: Option<usize>, has_total: bool, all: &[String]) -> bool {
    let has_figures = all.len() <= 6 && all.iter().any(|piece| piece.starts_with(|own: char| own.is_ascii_digit()));
    let is_known = first.parse::<Preset>().is_ok() || ["board", "size", "grid", "custom", "game"].contains(&first);
    let is_near_grid = Grid::ALL.iter().any(|grid| strsim::levenshtein(first, grid.word()) <= 2);
    match first.parse::<Grid>() {
        Ok(_) => has_figures && size_at != Some(1),
        Err(_) => (is_near_grid && has_figures) || (size_at == Some(1) && has_total && !is_known),
    }
}

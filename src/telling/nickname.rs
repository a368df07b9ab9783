//! The names that players give to patterns on squares.

use crate::explain::{Comparison, Knowledge, Source};

/// A name such as 1-2-1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nickname {
    /// The bombs that each number still needs, with dashes between them.
    pub digits: String,
    /// Whether the numbers show more than that, because some of their bombs are found.
    pub is_reduced: bool,
}

impl Nickname {
    /// A slide compares two numbers, even where they begin a longer pattern.
    pub fn of_first_two(&self) -> Self {
        Self { digits: self.digits.chars().take(3).collect(), is_reduced: self.is_reduced }
    }

    /// As in JSON.
    pub fn word(&self) -> String {
        if self.is_reduced { format!("reduced {}", self.digits) } else { self.digits.clone() }
    }
}

/// Players name two numbers that stand side by side, with those in line beyond them, by the bombs
/// that each still needs.
pub fn nickname(comparison: &Comparison, knowledge: &Knowledge) -> Option<Nickname> {
    let board = knowledge.position().board();
    let (&[Source::Number(high)], &[Source::Number(low)]) = (&comparison.more[..], &comparison.fewer[..]) else {
        return None;
    };
    if !board.grid().is_standard() || board.squared_distance(high, low) != 1 {
        return None;
    }
    let (x, y) = board.place(low);
    let (high_x, high_y) = board.place(high);
    let in_line = |index: i32| {
        board
            .cell(x + index * (high_x - x), y + index * (high_y - y))
            .filter(|&cell| knowledge.position().is_open(cell))
    };
    let line: Vec<Source> = (0..4).map_while(in_line).map(Source::Number).collect();
    let needs: Vec<i32> = line.iter().map(|&number| knowledge.need(number)).collect();
    let is_along_wall = |middle: &[Source]| middle.iter().all(|&number| knowledge.room(number) == 3);
    let length = match needs[..] {
        [1, 2, 2, 1] if is_along_wall(&line[1..3]) => 4,
        [1, 2, 1, ..] if is_along_wall(&line[1..2]) => 3,
        [1, 1 | 2, ..] => 2,
        _ => return None,
    };
    let mut is_reduced = false;
    for (source, &need) in line[..length].iter().zip(&needs) {
        is_reduced |= source.cell().and_then(|number| knowledge.position().number(number)) != Some(need as u8);
    }
    let digits: Vec<String> = needs[..length].iter().map(i32::to_string).collect();
    Some(Nickname { digits: digits.join("-"), is_reduced })
}

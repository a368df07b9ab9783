//! Our own form: a header such as `hexagon 4x3 2`, then one line for each row. Text that is sound in
//! this form has no other reading.

use std::fmt;

use super::diagram::Diagram;
use super::lines::TextLine;
use crate::game::{Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell};

/// In the place of a fragment's total.
const NO_TOTAL: &str = "?";

pub struct PlainHeader {
    board: Board,
    bombs: Option<u32>,
}

pub fn header(line: &str) -> Option<PlainHeader> {
    let (name, rest) = line.split_once(char::is_whitespace)?;
    let (width, rest) = rest.split_once(['x', 'X', '×'])?;
    let (height, bombs) = rest.trim_start().split_once(char::is_whitespace)?;
    let number = |text: &str| text.trim().parse::<u32>().ok();
    let board = Board::new(name.parse().ok()?, number(width)?, number(height)?).ok()?;
    let bombs = if bombs.trim() == NO_TOTAL { None } else { Some(number(bombs)?) };
    Some(PlainHeader { board, bombs })
}

/// The board that `lines` start with, and the lines after it.
pub fn read(lines: &[TextLine]) -> Option<(Diagram, &[TextLine])> {
    let PlainHeader { board, bombs: total } = header(lines.first()?.plain())?;
    let mut seen = Vec::with_capacity(board.area());
    let mut bombs = Vec::new();
    let mut first = None;
    let mut rest = lines[1..].iter();
    for row in 1..=board.height {
        let text = rest.by_ref().map(TextLine::plain).find(|text| !text.is_empty())?;
        // Most rows are only dots and digits, which need none of the checks below.
        let (simple, other) = text.split_at(text.bytes().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9')).count());
        seen.extend(simple.bytes().map(|byte| byte.checked_sub(b'0').map_or(Seen::Covered, Seen::Open)));
        for symbol in other.chars().filter(|symbol| !symbol.is_whitespace()) {
            let cell = Cell(seen.len() as u32);
            match symbol {
                '*' => bombs.push(cell),
                'o' | 'O' if first.replace(cell).is_some() => return None,
                _ => {}
            }
            seen.push(match symbol {
                '.' | '*' | 'o' | 'O' => Seen::Covered,
                'f' | 'F' => Seen::Marked,
                _ => Seen::Open(symbol.to_digit(13)? as u8),
            });
        }
        if seen.len() != (row * board.width) as usize {
            return None;
        }
    }
    if bombs.is_empty() && first.is_none() {
        let position = match total {
            Some(_) => Position { board, bombs: total, seen },
            None => Fragment::unchecked(board, seen).position(),
        };
        return Some((Diagram::Position(position), rest.as_slice()));
    }
    let is_sound = Some(bombs.len() as u32) == total && seen.iter().all(|&own| own == Seen::Covered);
    is_sound.then(|| (Diagram::Layout(Layout::new(board, bombs, first)), rest.as_slice()))
}

/// In the plain form, with its header.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", position_header(self), seen_rows(self).join("\n"))
    }
}

/// In the plain form, with its header.
impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", header_of(self.board(), self.bombs()), rows_of(self).join("\n"))
    }
}

/// As `square 8x8 10`, or `square 6x5 ?` for a fragment.
pub fn position_header(position: &Position) -> String {
    let inside = position.in_sight();
    let total = position.bombs.map_or(NO_TOTAL.into(), |bombs| bombs.to_string());
    format!("{} {}x{} {total}", position.board.grid.word(), inside.width, inside.height)
}

/// In the plain form.
pub fn seen_rows(position: &Position) -> Vec<String> {
    let symbol = |seen: &Seen| match *seen {
        Seen::Covered | Seen::Beyond => b'.',
        Seen::Marked => b'F',
        Seen::Open(number) => b"0123456789ABC"[usize::from(number.min(12))],
    };
    let mut rows = Vec::new();
    for row in position.seen.chunks(position.board.width as usize) {
        let mut symbols = Vec::with_capacity(row.len());
        symbols.extend(row.iter().filter(|&&seen| seen != Seen::Beyond).map(symbol));
        if !symbols.is_empty() {
            rows.push(String::from_utf8(symbols).unwrap_or_default());
        }
    }
    rows
}

/// As `square 8x8 10`.
pub fn header_of(board: Board, bombs: u32) -> String {
    format!("{} {}x{} {bombs}", board.grid.word(), board.width, board.height)
}

/// With `*` for a bomb and `o` for the first click.
pub fn rows_of(layout: &Layout) -> Vec<String> {
    let board = layout.board();
    let symbol = |cell| match layout.is_bomb(cell) {
        true => '*',
        false if layout.first == Some(cell) => 'o',
        false => '.',
    };
    (0..board.height).map(|y| (0..board.width).map(|x| symbol(Cell(y * board.width + x))).collect()).collect()
}

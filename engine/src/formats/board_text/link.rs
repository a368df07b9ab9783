//! The addresses by which players share boards of squares: `b=` and `m=` for a layout, and JSMinesweeper's
//! `analysis=` for a position. The board is in the address, so nothing is fetched.

use super::diagram::Diagram;
use super::error::TextProblem;
use super::metasweeper::square_board;
use crate::game::{Layout, Position, Seen};
use crate::grid::{Board, Cell};

const LAYOUT_PAGE: &str = "https://llamasweeper.com/#/game/board-editor";
const POSITION_PAGE: &str = "https://davidnhill.github.io/JSMinesweeper/index.html";
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// Each has its place in the list, from 1, as `b`.
const NUMBERED_SIZES: [(u32, u32); 3] = [(9, 9), (16, 16), (30, 16)];
/// LlamaSweeper refuses a longer one.
const LONGEST_LINKED_SIDE: u32 = 100;
const CELLS_PER_DIGIT: usize = 5;

/// Each symbol of a position, with the digits in which the lengths of its runs are written.
const RUN_DIGITS: [(char, &str); 13] = [
    ('0', "abcdefghij"),
    ('1', "klmnopq"),
    ('2', "rstuv"),
    ('3', "wxyzA"),
    ('4', "BCDE"),
    ('5', "FGH"),
    ('6', "IJK"),
    ('7', "L"),
    ('8', "M"),
    ('I', "NOPQ"),
    ('H', "RSTUVWXYZ0"),
    ('F', "12345678"),
    ('O', "9"),
];

/// The letters and digits after `name=`.
fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let mut pieces = address.split(|own: char| !own.is_ascii_alphanumeric() && own != '=');
    pieces.find_map(|piece| piece.strip_prefix(name)?.strip_prefix('='))
}

/// None if `word` is no such address.
pub(super) fn find(word: &str) -> Option<Result<Diagram, TextProblem>> {
    if let Some(data) = parameter(word, "analysis") {
        return Some(read_position(data).map(Diagram::Position));
    }
    if word.contains("minesweeper.online/game/") {
        return Some(Err(TextProblem::EmptyLink));
    }
    let size = parameter(word, "b").filter(|size| size.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(read_layout(size, parameter(word, "m")?).map(Diagram::Layout))
}

fn read_layout(size: &str, digits: &str) -> Result<Layout, TextProblem> {
    let (width, height) = match size.as_bytes() {
        [place @ b'1'..=b'3'] => NUMBERED_SIZES[usize::from(place - b'1')],
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            (width.parse().unwrap_or(0), height.parse().unwrap_or(0))
        }
    };
    let board = square_board(width, height)?;
    let mut bombs = Vec::new();
    for (index, digit) in digits.chars().enumerate() {
        let bits = digit.to_digit(32).ok_or(TextProblem::DamagedLink("m"))?;
        for place in (0..CELLS_PER_DIGIT).filter(|place| bits & (16 >> place) != 0) {
            bombs.push(Cell((CELLS_PER_DIGIT * index + place) as u32));
        }
    }
    bombs.retain(|&cell| board.has(cell));
    Ok(Layout::new(board, bombs, None))
}

/// The most significant digit comes first. A base of one counts its characters.
fn value_of(text: &[u8], digits: &str) -> Option<u32> {
    if digits.len() == 1 {
        return u32::try_from(text.len()).ok();
    }
    let mut value = 0u32;
    for &byte in text {
        value = value.checked_mul(digits.len() as u32)?.checked_add(digits.find(char::from(byte))? as u32)?;
    }
    Some(value)
}

fn spelt(mut value: usize, digits: &str, least_length: usize) -> String {
    if digits.len() == 1 {
        return digits.repeat(value);
    }
    let mut text = String::new();
    while value > 0 || text.len() < least_length {
        text.insert(0, digits.as_bytes()[value % digits.len()].into());
        value /= digits.len();
    }
    text
}

fn read_position(data: &str) -> Result<Position, TextProblem> {
    let damaged = || TextProblem::DamagedLink("analysis");
    let (head, runs) = data.as_bytes().split_at_checked(8).ok_or_else(damaged)?;
    let number = |text: &[u8]| value_of(text, BASE_62).ok_or_else(damaged);
    let board = square_board(number(&head[..2])?, number(&head[2..4])?)?;
    let owner = |byte: u8| RUN_DIGITS.into_iter().find(|(_, digits)| digits.contains(char::from(byte)));
    let mut symbols = Vec::new();
    for run in runs.chunk_by(|&a, &b| owner(a) == owner(b)) {
        let (symbol, digits) = owner(run[0]).ok_or_else(damaged)?;
        let length = value_of(run, digits).ok_or_else(damaged)? as usize;
        if symbols.len() + length > board.area() {
            return Err(damaged());
        }
        symbols.resize(symbols.len() + length, symbol);
    }
    if symbols.len() < board.area() {
        return Err(damaged());
    }
    let seen = |cell: Cell| match symbols[cell] {
        'H' | 'I' => Seen::Covered,
        'F' | 'O' => Seen::Marked,
        digit => {
            let taken_off = board.neighbours(cell).filter(|&near| matches!(symbols[near], 'F' | 'I')).count();
            Seen::Open((digit as u8 - b'0' + taken_off as u8).min(9))
        }
    };
    Ok(Position { board, bombs: Some(number(&head[4..])?), seen: board.cells().map(seen).collect() })
}

/// None but on squares with no side over 100. It loses the first click.
pub fn to_layout(layout: &Layout) -> Option<String> {
    let Board { grid, width, height } = layout.board();
    if !grid.is_standard() || width.max(height) > LONGEST_LINKED_SIDE {
        return None;
    }
    let length = width.max(height).to_string().len().max(2);
    let size = match NUMBERED_SIZES.iter().position(|&own| own == (width, height)) {
        Some(place) => (place + 1).to_string(),
        None => format!("{width:0length$}{height:0length$}"),
    };
    let mut digits = vec![0; layout.board().area().div_ceil(CELLS_PER_DIGIT)];
    for Cell(index) in layout.board().cells().filter(|&cell| layout.is_bomb(cell)) {
        digits[index as usize / CELLS_PER_DIGIT] |= 16 >> (index as usize % CELLS_PER_DIGIT);
    }
    let digits: String = digits.into_iter().filter_map(|digit| char::from_digit(digit, 32)).collect();
    Some(format!("{LAYOUT_PAGE}?b={size}&m={digits}"))
}

/// Each F is taken off the numbers around it. A mark that would take one below 0 is an O, which is not.
fn symbols_of(position: &Position) -> Vec<char> {
    let board = position.board;
    let mut numbers: Vec<Option<u8>> = board.cells().map(|cell| position.number(cell)).collect();
    let mut symbols = vec!['H'; board.area()];
    for mark in board.cells().filter(|&cell| position.seen[cell] == Seen::Marked) {
        let is_surplus = board.neighbours(mark).any(|near| numbers[near] == Some(0));
        if !is_surplus {
            symbols[mark] = 'F';
            for near in board.neighbours(mark) {
                numbers[near] = numbers[near].map(|number| number - 1);
            }
        } else if mark != Cell(0) {
            // JSMinesweeper drops an O at the start, so that cell is left covered.
            symbols[mark] = 'O';
        }
    }
    for cell in board.cells() {
        if let Some(number) = numbers[cell] {
            symbols[cell] = char::from(b'0' + number);
        }
    }
    symbols
}

/// None but for a whole board of squares, with no number above 8.
pub fn to_position(position: &Position) -> Option<String> {
    let board @ Board { grid, width, height } = position.board;
    if !grid.is_standard() {
        return None;
    }
    let bombs = position.bombs.filter(|&bombs| bombs as usize <= board.area())?;
    let mut data =
        spelt(width as usize, BASE_62, 2) + &spelt(height as usize, BASE_62, 2) + &spelt(bombs as usize, BASE_62, 4);
    for run in symbols_of(position).chunk_by(|a, b| a == b) {
        let (_, digits) = RUN_DIGITS.into_iter().find(|&(own, _)| own == run[0])?;
        data.push_str(&spelt(run.len(), digits, 1));
    }
    Some(format!("{POSITION_PAGE}?board={width}x{height}x{bombs}&analysis={data}"))
}

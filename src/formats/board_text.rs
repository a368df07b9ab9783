//! The board text format: a header such as `hexagon 4x3 2`, then one line for each row.

use std::io::{self, BufRead, Read};

use crate::game::{Layout, Level, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::text::{self, MEGABYTE, counted, quoted};

const LONGEST_LINE: usize = 64 * 1024;
/// One board with its comments, or a whole file in UTF-16.
const LONGEST_BOARD: usize = 8 * MEGABYTE;

#[derive(Debug, PartialEq, Eq)]
pub enum Diagram {
    Layout(Layout),
    Position(Position),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TextError {
    pub line: usize,
    pub problem: String,
}

/// The boards of a text, each with the line of its header. After a faulty one, reading goes on at
/// the next header.
pub struct Reader<'a> {
    source: Box<dyn BufRead + 'a>,
    /// The current line, without its comment and the space around it.
    line: String,
    line_number: usize,
    /// Whether `line` is a header that ended the board before it.
    held: bool,
    in_faulty_board: bool,
    board_bytes: usize,
    ended: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        let (source, line) = (Box::new(source), String::new());
        Self { source, line, line_number: 0, held: false, in_faulty_board: false, board_bytes: 0, ended: false }
    }

    fn error(&self, problem: impl Into<String>) -> TextError {
        TextError { line: self.line_number, problem: problem.into() }
    }

    /// Moves to the next line that says something. False at the end.
    fn advance(&mut self) -> Result<bool, TextError> {
        if std::mem::take(&mut self.held) {
            return Ok(true);
        }
        while !self.ended {
            self.line_number += 1;
            let bytes = self.read_line().map_err(|error| {
                self.ended = true;
                self.error(text::cause(&error))
            })?;
            self.line.clear();
            self.line.push_str(text::decode(&bytes).split('#').next().unwrap_or_default().trim());
            if !self.line.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads up to LF, CRLF or a lone CR.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let too_long = || io::Error::other("a board with its comments may take 8 MB at most");
        if self.line_number == 1 && text::is_utf16(self.source.fill_buf()?) {
            let mut bytes = Vec::new();
            if self.source.by_ref().take(LONGEST_BOARD as u64).read_to_end(&mut bytes)? == LONGEST_BOARD {
                return Err(too_long());
            }
            self.source = Box::new(io::Cursor::new(text::decode(&bytes).into_owned()));
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let (taken, ending) = end.map_or((buffer.len(), None), |end| (end + 1, Some(buffer[end])));
            self.source.consume(taken);
            self.board_bytes += taken;
            self.ended = taken == 0;
            if line.len() > LONGEST_LINE {
                return Err(io::Error::other("a line may take 64 kB at most"));
            }
            if self.board_bytes > LONGEST_BOARD {
                return Err(too_long());
            }
            if ending == Some(b'\r') && self.source.fill_buf()?.first() == Some(&b'\n') {
                self.source.consume(1);
            }
            if ending.is_some() || self.ended {
                return Ok(line);
            }
        }
    }

    /// A header starts with a word, which no row does.
    fn at_header(&self) -> bool {
        let word = self.line.bytes().take_while(u8::is_ascii_alphabetic);
        word.clone().count() >= 3 && word.map(|letter| letter.to_ascii_lowercase()).any(|l| !b"abcfo".contains(&l))
    }

    fn next_board(&mut self) -> Result<Option<(usize, Diagram)>, TextError> {
        loop {
            if !self.advance()? {
                return Ok(None);
            }
            if !self.in_faulty_board || header(&self.line).is_ok() {
                break;
            }
        }
        let start = self.line_number;
        self.board_bytes = 0;
        let (board, bombs) = header(&self.line).map_err(|problem| self.error(problem))?;
        let mut rows = RowsSoFar::new(board);
        for row in 0..board.height {
            let more = self.advance()?;
            if !more || self.at_header() {
                self.held = more;
                let problem = format!("the board has {}, not {}", counted(row as usize, "row"), board.height);
                return Err(TextError { line: start, problem });
            }
            rows.add_row(&self.line).map_err(|problem| self.error(problem))?;
        }
        if self.advance()? {
            if !self.at_header() {
                return Err(self.error(format!("the header gives only {}", counted(board.height as usize, "row"))));
            }
            self.held = true;
        }
        rows.finish(bombs).map(|diagram| Some((start, diagram))).map_err(|problem| TextError { line: start, problem })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<(usize, Diagram), TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_board();
        self.in_faulty_board = next.is_err();
        next.transpose()
    }
}

fn header(line: &str) -> Result<(Board, u32), String> {
    let malformed = || format!("expected a header such as 'hexagon 4x3 2', found {}", quoted(line));
    let (name, rest) = line.split_once(char::is_whitespace).ok_or_else(malformed)?;
    let grid = Grid::named(name).ok_or_else(malformed)?;
    let (width, rest) = rest.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
    let (height, bombs) = rest.trim_start().split_once(char::is_whitespace).ok_or_else(malformed)?;
    let number = |text: &str| text.trim().parse::<u32>().map_err(|_| malformed());
    let (board, bombs) = (Board { grid, width: number(width)?, height: number(height)? }, number(bombs)?);
    if ![board.width, board.height].iter().all(|side| (1..=Level::LONGEST_SIDE).contains(side)) {
        return Err(format!("a board is at least one cell and at most {} cells each way", Level::LONGEST_SIDE));
    }
    Ok((board, bombs))
}

/// The rows read so far, before it is known whether they are a layout or a position.
struct RowsSoFar {
    board: Board,
    seen: Vec<Seen>,
    bombs: Vec<Cell>,
    first: Option<Cell>,
    played: bool,
}

impl RowsSoFar {
    fn new(board: Board) -> Self {
        Self { board, seen: Vec::with_capacity(board.area()), bombs: Vec::new(), first: None, played: false }
    }

    fn is_layout(&self) -> bool {
        !self.bombs.is_empty() || self.first.is_some()
    }

    fn add_row(&mut self, row: &str) -> Result<(), String> {
        let start = self.seen.len();
        for symbol in row.chars().filter(|symbol| !symbol.is_whitespace()) {
            let cell = Cell(self.seen.len() as u32);
            let mut seen = Seen::Covered;
            match (symbol.to_ascii_lowercase(), symbol.to_digit(13)) {
                (_, Some(number)) => seen = Seen::Open(number as u8),
                ('.', _) => {}
                ('f', _) => seen = Seen::Marked,
                ('*', _) => self.bombs.push(cell),
                ('o', _) if self.first.is_none() => self.first = Some(cell),
                ('o', _) => return Err("a second 'o'; a layout has one first click".into()),
                _ => {
                    let symbol = quoted(&symbol.to_string());
                    return Err(format!("{symbol} is not a cell: a layout has . * o, and a position . F 0-9 A-C"));
                }
            }
            self.played |= seen != Seen::Covered;
            self.seen.push(seen);
        }
        let length = self.seen.len() - start;
        if length != self.board.width as usize {
            return Err(format!("the row has {}, not {}", counted(length, "cell"), self.board.width));
        }
        if self.played && self.is_layout() {
            return Err("a layout (with * or o) cannot have numbers or marks".into());
        }
        Ok(())
    }

    fn finish(self, bombs: u32) -> Result<Diagram, String> {
        if !self.is_layout() {
            return Ok(Diagram::Position(Position { board: self.board, bombs, seen: self.seen }));
        }
        if self.bombs.len() != bombs as usize {
            let drawn = self.bombs.len();
            return Err(format!("the header gives {}, but the rows have {drawn}", counted(bombs as usize, "bomb")));
        }
        Ok(Diagram::Layout(Layout::new(self.board, self.bombs, self.first)))
    }
}

pub fn header_of(board: Board, bombs: u32) -> String {
    format!("{} {}x{} {bombs}", board.grid.word(), board.width, board.height)
}

pub fn rows_of(layout: &Layout) -> Vec<String> {
    let board = layout.board();
    let symbol = |cell| match layout.is_bomb(cell) {
        true => '*',
        false if layout.first == Some(cell) => 'o',
        false => '.',
    };
    (0..board.height).map(|y| (0..board.width).map(|x| symbol(Cell(y * board.width + x))).collect()).collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::Layout;
    use crate::game::Position;

    fn read(text: &[u8]) -> Vec<Result<Diagram, TextError>> {
        Reader::new(text).map(|result| result.map(|(_, diagram)| diagram)).collect()
    }

    pub fn layout(text: &str) -> Layout {
        let Ok(Diagram::Layout(layout)) = read(text.as_bytes()).remove(0) else { panic!("no layout: {text}") };
        layout
    }

    pub fn position(text: &str) -> Position {
        let Ok(Diagram::Position(position)) = read(text.as_bytes()).remove(0) else { panic!("no position: {text}") };
        position
    }

    #[test]
    fn a_layout_reads_the_same_however_it_was_typed() {
        let plain = layout("hexagon 4x3 2\no...\n...*\n.*..\n");
        assert_eq!(rows_of(&plain), ["o...", "...*", ".*.."]);
        let utf16 = "\u{feff}hexagon 4x3 2\r\no...\r\n...*\r\n.*..".encode_utf16().flat_map(u16::to_le_bytes);
        for typed in [
            b"\xef\xbb\xbf# caf\xe9\r\n\r\n HEXAGONS  4 X 3\t2 # mine\r\nO . . .\r\n\r\n . . . *\r\n.*..  ".to_vec(),
            b"hexagon 4x3 2\ro...\r...*\r.*..\r".to_vec(),
            utf16.collect(),
        ] {
            assert_eq!(read(&typed), [Ok(Diagram::Layout(plain.clone()))]);
        }
    }

    #[test]
    fn an_error_names_its_line_and_cause() {
        for (text, message) in [
            ("\nround 2x2 1", "line 2: expected a header"),
            ("square 2000x2 1", "line 1: a board is at least"),
            ("square 2x2 1\r\n..\r\n.*.", "line 3: the row has 3 cells, not 2"),
            ("square 2x2 1\n.x\n.*", "line 2: 'x' is not a cell"),
            ("square 2x2 1\n.*", "line 1: the board has 1 row, not 2"),
            ("square 2x2 1\n.*\n..\n..", "line 4: the header gives only 2 rows"),
            ("square 2x2 2\n.*\n..", "line 1: the header gives 2 bombs, but the rows have 1"),
            ("square 2x2 1\no*\no.", "line 3: a second 'o'"),
            ("square 2x2 1\n1.\n.*", "line 3: a layout (with * or o) cannot"),
        ] {
            let error = read(text.as_bytes()).remove(0).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn reading_goes_on_after_a_faulty_board() {
        let results = read(b"square 2x2 1\n.\n..\nsquare 2x2 1\n..\ntriangle 2x2 1\nfa\n..");
        assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, true]);
    }

    #[test]
    fn endless_text_is_refused() {
        for byte in [0, b'\n'] {
            let results: Vec<_> = Reader::new(io::BufReader::new(io::repeat(byte))).collect();
            assert!(matches!(&results[..], [Err(error)] if error.problem.contains("at most")));
        }
    }
}

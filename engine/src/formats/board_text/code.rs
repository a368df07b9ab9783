//! A whole board in one word, with a version and a check. `docs/boards.md` has the format.

use super::diagram::Diagram;
use super::error::TextProblem;
use crate::game::{Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};

const START: &str = "xb";
const VERSION: u8 = b'1';
/// Crockford's, which leave out the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CHECK_LENGTH: usize = 7;
/// The start, the version, the size and the check. A shorter word is taken for something else.
const SHORTEST: usize = 3 + 5 + CHECK_LENGTH;
const GRIDS: [Grid; 3] = [Grid::Square, Grid::Hexagon, Grid::Triangle];

// The kinds of board.
const LAYOUT: u32 = 0;
const POSITION: u32 = 1;
const FRAGMENT: u32 = 2;

// The widths of the fields, in bits.
const SIDE_BITS: u32 = 10;
const COUNT_BITS: u32 = 20;

struct CodeWriter {
    word: Vec<u8>,
    /// Its lowest bits are those that have yet to be written.
    pending: u64,
    pending_bits: u32,
}

impl CodeWriter {
    fn new(kind: u32, board: Board) -> Self {
        let mut word = Vec::with_capacity(SHORTEST + board.area());
        word.extend(START.bytes().chain([VERSION]));
        let mut writer = Self { word, pending: 0, pending_bits: 0 };
        writer.put(kind, 2);
        writer.put(GRIDS.iter().position(|&grid| grid == board.grid).unwrap_or(0) as u32, 2);
        writer.put(board.width - 1, SIDE_BITS);
        writer.put(board.height - 1, SIDE_BITS);
        writer
    }

    fn put(&mut self, value: u32, bits: u32) {
        self.pending = self.pending << bits | u64::from(value);
        self.pending_bits += bits;
        if self.pending_bits >= 40 {
            self.write_digits();
        }
    }

    fn write_digits(&mut self) {
        while self.pending_bits >= 5 {
            self.pending_bits -= 5;
            self.word.push(DIGITS[(self.pending >> self.pending_bits) as usize % 32]);
        }
    }

    fn finish(mut self) -> String {
        self.put(0, (5 - self.pending_bits % 5) % 5);
        self.write_digits();
        let check = check_of(&self.word);
        self.word.extend(check);
        String::from_utf8(self.word).unwrap_or_default()
    }
}

fn check_of(start: &[u8]) -> [u8; CHECK_LENGTH] {
    let crc = const_crc32::crc32(start);
    std::array::from_fn(|place| DIGITS[(crc >> (5 * (CHECK_LENGTH - 1 - place))) as usize % 32])
}

/// With its first click.
pub fn of_layout(layout: &Layout) -> String {
    let mut writer = CodeWriter::new(LAYOUT, layout.board());
    writer.put(layout.first.map_or(0, |Cell(index)| index + 1), COUNT_BITS);
    for cell in layout.board().cells() {
        writer.put(layout.is_bomb(cell).into(), 1);
    }
    writer.finish()
}

/// With its total, or with a fragment's walls.
///
/// ```
/// # use xbomb_engine::formats::board_text::code;
/// # use xbomb_engine::game::Position;
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// assert_eq!(code::of_position(&position).parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn of_position(position: &Position) -> String {
    let Fragment { board, seen, walls } = Fragment::of(position);
    let mut writer = CodeWriter::new(if position.bombs.is_some() { POSITION } else { FRAGMENT }, board);
    match position.bombs {
        // Any total past this is as impossible as another.
        Some(bombs) => writer.put(bombs.min((1 << COUNT_BITS) - 1), COUNT_BITS),
        None => {
            for is_wall in walls {
                writer.put(is_wall.into(), 1);
            }
        }
    }
    for own in seen {
        match own {
            Seen::Covered | Seen::Beyond => writer.put(0, 1),
            Seen::Open(0) => writer.put(0b10, 2),
            Seen::Marked => writer.put(0b11_0000, 6),
            Seen::Open(number) => writer.put(0b11_0000 | u32::from(number), 6),
        }
    }
    writer.finish()
}

struct CodeReader {
    digits: Vec<u8>,
    bits_read: usize,
}

impl CodeReader {
    fn take(&mut self, bits: u32) -> Option<u32> {
        let mut value = 0;
        for _ in 0..bits {
            let digit = self.digits.get(self.bits_read / 5)?;
            value = value << 1 | u32::from(digit >> (4 - self.bits_read % 5) & 1);
            self.bits_read += 1;
        }
        Some(value)
    }

    fn seen(&mut self) -> Option<Seen> {
        if self.take(1)? == 0 {
            return Some(Seen::Covered);
        }
        if self.take(1)? == 0 {
            return Some(Seen::Open(0));
        }
        match self.take(4)? {
            0 => Some(Seen::Marked),
            number @ ..=12 => Some(Seen::Open(number as u8)),
            _ => None,
        }
    }

    fn diagram(&mut self) -> Option<Diagram> {
        let kind = self.take(2)?;
        let grid = *GRIDS.get(self.take(2)? as usize)?;
        let board = Board { grid, width: self.take(SIDE_BITS)? + 1, height: self.take(SIDE_BITS)? + 1 };
        if board.width.max(board.height) > Board::LONGEST_SIDE {
            return None;
        }
        match kind {
            LAYOUT => self.layout(board).map(Diagram::Layout),
            POSITION => {
                let bombs = Some(self.take(COUNT_BITS)?);
                let seen = board.cells().map(|_| self.seen()).collect::<Option<_>>()?;
                Some(Diagram::Position(Position { board, bombs, seen }))
            }
            FRAGMENT => {
                let bits = self.take(4)?;
                let walls = [8, 4, 2, 1].map(|bit| bits & bit != 0);
                let seen = board.cells().map(|_| self.seen()).collect::<Option<_>>()?;
                Some(Diagram::Position(Fragment { board, seen, walls }.position()))
            }
            _ => None,
        }
    }

    fn layout(&mut self, board: Board) -> Option<Layout> {
        let first = self.take(COUNT_BITS)?.checked_sub(1).map(Cell);
        let mut bombs = Vec::new();
        for cell in board.cells() {
            if self.take(1)? == 1 {
                bombs.push(cell);
            }
        }
        let layout = Layout::new(board, bombs, first);
        first.is_none_or(|first| board.has(first) && !layout.is_bomb(first)).then_some(layout)
    }
}

/// None if `text` has no word that starts as a code does.
pub(super) fn find(text: &str) -> Option<Result<Diagram, TextProblem>> {
    let is_code = |word: &&str| {
        word.len() >= SHORTEST
            && word[..2].eq_ignore_ascii_case(START)
            && word.as_bytes()[2].is_ascii_digit()
            // A row of a board may start so too, but has no other letters.
            && word.bytes().any(|byte| !b"xb012345678".contains(&byte.to_ascii_lowercase()))
    };
    text.split(|own: char| !own.is_ascii_alphanumeric()).find(is_code).map(read)
}

fn read(typed: &str) -> Result<Diagram, TextProblem> {
    let word = typed.to_ascii_lowercase().replace('o', "0").replace(['i', 'l'], "1").into_bytes();
    let (start, check) = word.split_at(word.len() - CHECK_LENGTH);
    if check != check_of(start) {
        return Err(TextProblem::DamagedCode);
    }
    if start[2] != VERSION {
        return Err(TextProblem::NewerCode);
    }
    let digits = start[3..].iter().map(|byte| DIGITS.iter().position(|digit| digit == byte).map(|value| value as u8));
    let mut reader =
        CodeReader { digits: digits.collect::<Option<_>>().ok_or(TextProblem::DamagedCode)?, bits_read: 0 };
    reader.diagram().ok_or(TextProblem::DamagedCode)
}

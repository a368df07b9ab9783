//! Cuts a text at its headers, and hands out its boards in order.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::BufRead;
use std::str::FromStr;

use super::diagram::{Assumptions, Diagram, TypedBoard};
use super::error::{TextError, TextProblem};
use super::lines::{LineSource, TextLine};
use super::{passage, plain, quoting};

use crate::game::{Layout, Position};

/// From one header to the next, not counting comments. It bounds the memory.
const MOST_LINES: usize = 100_000;

/// Every board gets a result. After a faulty one, reading goes on.
///
/// ```
/// # use xbomb_engine::formats::board_text::{Assumptions, Diagram, Reader};
/// let text = "square 3x2 2\n...\n121\n\nsquare 3x2 1\n..*\n...";
/// let boards = Reader::new(text.as_bytes(), Assumptions::default()).collect::<Result<Vec<_>, _>>()?;
/// assert!(matches!(boards[0].diagram, Diagram::Position(_)));
/// assert!(matches!(boards[1].diagram, Diagram::Layout(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    source: LineSource<'a>,
    assumptions: Assumptions,
    /// The header that ended the passage before it.
    held: Option<TextLine>,
    waiting: VecDeque<Result<TypedBoard, TextError>>,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// Nothing is read until a board is asked for.
    pub fn new(source: impl BufRead + 'a, assumptions: Assumptions) -> Self {
        Self { source: LineSource::new(source), assumptions, held: None, waiting: VecDeque::new(), has_ended: false }
    }

    /// Without this, the text must be UTF-8. `decode` gets each line, or all of a text in UTF-16.
    pub fn decoding_by(mut self, decode: fn(&[u8]) -> Cow<'_, str>) -> Self {
        self.source.decode = decode;
        self
    }

    /// The lines up to the next header of the plain form.
    fn next_passage(&mut self) -> Result<Vec<TextLine>, TextError> {
        let mut lines = Vec::from_iter(self.held.take());
        while let Some(line) = self.source.next_line()? {
            if is_header(&line) {
                self.source.begin_board();
                self.held = Some(line);
                break;
            } else if lines.len() < MOST_LINES {
                lines.push(line);
            } else if !line.plain().is_empty() {
                return Err(line.error(TextProblem::ManyLines));
            }
        }
        Ok(lines)
    }

    /// A quote may have headers of its own.
    fn read_passage(&mut self, mut lines: Vec<TextLine>) {
        quoting::unquote(&mut lines);
        let mut parts = lines.chunk_by(|_, next| !is_header(next)).peekable();
        while let Some(part) = parts.next() {
            let is_before_header = self.held.is_some() || parts.peek().is_some();
            self.waiting.extend(passage::boards_of(part, is_before_header, self.assumptions));
        }
    }
}

fn is_header(line: &TextLine) -> bool {
    line.text.trim_start().starts_with(char::is_alphabetic) && plain::header(line.plain()).is_some()
}

impl Iterator for Reader<'_> {
    type Item = Result<TypedBoard, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.waiting.is_empty() && !self.has_ended {
            match self.next_passage() {
                Ok(lines) => self.read_passage(lines),
                Err(error) => self.waiting.push_back(Err(error)),
            }
            self.has_ended = self.held.is_none();
        }
        self.waiting.pop_front()
    }
}

impl FromStr for Position {
    type Err = TextError;

    /// The first board of `text`, which must be a position.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let board = first_board(text)?;
        match board.diagram {
            Diagram::Position(position) => Ok(position),
            Diagram::Layout(_) => Err(TextError::new(board.line, TextProblem::NotAPosition)),
        }
    }
}

impl FromStr for Layout {
    type Err = TextError;

    /// The first board of `text`, which must be a layout.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let board = first_board(text)?;
        match board.diagram {
            Diagram::Layout(layout) => Ok(layout),
            Diagram::Position(_) => Err(TextError::new(board.line, TextProblem::NotALayout)),
        }
    }
}

fn first_board(text: &str) -> Result<TypedBoard, TextError> {
    match Reader::new(text.as_bytes(), Assumptions::default()).next() {
        Some(result) => result,
        None => Err(TextError::new(1, TextProblem::NoBoard)),
    }
}

//! The lines of a text of any length, read within limits.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use super::emoji;
use super::error::{TextError, TextProblem};
use crate::formats::files::MEGABYTE;

/// It holds the code of the largest board.
const LONGEST_LINE: usize = 2 * MEGABYTE;
/// One board with its comments, or a whole file in UTF-16.
const LONGEST_BOARD: usize = 8 * MEGABYTE;

#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: usize,
    pub text: String,
}

impl TextLine {
    pub fn error(&self, problem: TextProblem) -> TextError {
        TextError::new(self.number, problem)
    }

    /// As the plain form reads it: without its comment, and the space around it.
    pub fn plain(&self) -> &str {
        self.text.split('#').next().unwrap_or_default().trim()
    }
}

fn of_utf8(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

pub struct LineSource<'a> {
    source: Box<dyn BufRead + 'a>,
    pub decode: fn(&[u8]) -> Cow<'_, str>,
    /// The bytes of the last line that was read.
    line: Vec<u8>,
    line_number: usize,
    board_bytes: usize,
    ended: bool,
}

impl<'a> LineSource<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self {
            source: Box::new(source),
            decode: of_utf8,
            line: Vec::new(),
            line_number: 0,
            board_bytes: 0,
            ended: false,
        }
    }

    pub fn begin_board(&mut self) {
        self.board_bytes = 0;
    }

    /// None at the end, and after an error.
    pub fn next_line(&mut self) -> Result<Option<TextLine>, TextError> {
        if self.ended {
            return Ok(None);
        }
        self.line_number += 1;
        self.read_line().map_err(|problem| {
            self.ended = true;
            TextError::new(self.line_number, problem)
        })?;
        Ok(Some(TextLine { number: self.line_number, text: emoji::as_symbols((self.decode)(&self.line).into()) }))
    }

    /// Reads up to LF, CRLF or a lone CR.
    fn read_line(&mut self) -> Result<(), TextProblem> {
        let unreadable = |error: io::Error| TextProblem::Unreadable(error.kind());
        if self.line_number == 1
            && matches!(self.source.fill_buf().map_err(unreadable)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
        {
            let mut bytes = Vec::new();
            if self.source.by_ref().take(LONGEST_BOARD as u64).read_to_end(&mut bytes).map_err(unreadable)?
                == LONGEST_BOARD
            {
                return Err(TextProblem::LongBoard);
            }
            self.source = Box::new(io::Cursor::new((self.decode)(&bytes).into_owned()));
        }
        self.line.clear();
        loop {
            let buffer = self.source.fill_buf().map_err(unreadable)?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let (taken, ending) = end.map_or((buffer.len(), None), |end| (end + 1, Some(buffer[end])));
            self.source.consume(taken);
            self.board_bytes += taken;
            self.ended = taken == 0;
            if self.line.len() > LONGEST_LINE {
                return Err(TextProblem::LongLine);
            }
            if self.board_bytes > LONGEST_BOARD {
                return Err(TextProblem::LongBoard);
            }
            if ending == Some(b'\r') && self.source.fill_buf().map_err(unreadable)?.first() == Some(&b'\n') {
                self.source.consume(1);
            }
            if ending.is_some() || self.ended {
                return Ok(());
            }
        }
    }
}

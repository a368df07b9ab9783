//! The lines of a text of any length, read within limits.

use std::io::{self, BufRead, Read};

use super::diagram::TextError;
use super::emoji;
use crate::text::{self, MEGABYTE};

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
    pub fn error(&self, problem: impl Into<String>) -> TextError {
        TextError::new(self.number, problem)
    }

    /// As the plain form reads it: without its comment, and the space around it.
    pub fn plain(&self) -> &str {
        self.text.split('#').next().unwrap_or_default().trim()
    }
}

pub struct LineSource<'a> {
    source: Box<dyn BufRead + 'a>,
    /// The bytes of the last line that was read.
    line: Vec<u8>,
    line_number: usize,
    board_bytes: usize,
    ended: bool,
}

impl<'a> LineSource<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self { source: Box::new(source), line: Vec::new(), line_number: 0, board_bytes: 0, ended: false }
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
        self.read_line().map_err(|error| {
            self.ended = true;
            TextError::new(self.line_number, text::cause(&error))
        })?;
        Ok(Some(TextLine { number: self.line_number, text: emoji::as_symbols(text::decode(&self.line).into()) }))
    }

    /// Reads up to LF, CRLF or a lone CR.
    fn read_line(&mut self) -> io::Result<()> {
        let too_long = || io::Error::other("a board with its comments may take 8 MB at most");
        if self.line_number == 1 && text::is_utf16(self.source.fill_buf()?) {
            let mut bytes = Vec::new();
            if self.source.by_ref().take(LONGEST_BOARD as u64).read_to_end(&mut bytes)? == LONGEST_BOARD {
                return Err(too_long());
            }
            self.source = Box::new(io::Cursor::new(text::decode(&bytes).into_owned()));
        }
        self.line.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let (taken, ending) = end.map_or((buffer.len(), None), |end| (end + 1, Some(buffer[end])));
            self.source.consume(taken);
            self.board_bytes += taken;
            self.ended = taken == 0;
            if self.line.len() > LONGEST_LINE {
                return Err(io::Error::other("a line may take 2 MB at most"));
            }
            if self.board_bytes > LONGEST_BOARD {
                return Err(too_long());
            }
            if ending == Some(b'\r') && self.source.fill_buf()?.first() == Some(&b'\n') {
                self.source.consume(1);
            }
            if ending.is_some() || self.ended {
                return Ok(());
            }
        }
    }
}

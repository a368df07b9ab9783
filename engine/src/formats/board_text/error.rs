//! Why a text is no board.

use std::io::ErrorKind;

use super::diagram::Diagram;

/// line {line}: {problem}
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub struct TextError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: TextProblem,
    /// Where the text could mean several boards, those.
    pub readings: Vec<Diagram>,
}

impl std::error::Error for TextError {}

impl TextError {
    pub(super) fn new(line: usize, problem: TextProblem) -> Self {
        Self { line, problem, readings: Vec::new() }
    }
}

/// What is wrong with the text of a board.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum TextProblem {
    /// there is no board
    NoBoard,
    /// this is a layout, not a position
    NotAPosition,
    /// this is a position, not a layout
    NotALayout,
    /// it cannot be read: {0}
    Unreadable(ErrorKind),
    /// expected a header such as 'hexagon 4x3 2', found {0:?}
    Header(String),
    /// a board is at least one cell and at most 1000 cells each way
    Size,
    /// {0:?} is not a cell
    NotACell(String),
    /// the row's length is {found}, not {wanted}
    RowWidth { found: usize, wanted: usize },
    /// the board's height is {found}, not {wanted}
    RowCount { found: usize, wanted: usize },
    /// the header gives a height of only {0}
    ExtraRow(usize),
    /// the total is {stated}, but the rows have {found}
    Total { stated: u32, found: u32 },
    /// a layout has only one first click
    SecondFirstClick,
    /// a blank line parts rows of one width
    BlankLine,
    /// the sheet has {width}x{height} cells, which does not fit the header
    SheetSize { width: usize, height: usize },
    /// the empty rows or columns at the edge of {width}x{height} could be board or margin
    Margins { width: usize, height: usize, is_size_given: bool },
    /// two readings fit, with {one:?} or {other:?} for zero
    Zero { one: Option<char>, other: Option<char> },
    /// a line may take 2 MB at most
    LongLine,
    /// a board with its comments may take 8 MB at most
    LongBoard,
    /// there may be 100,000 lines at most from one header to the next
    ManyLines,
    /// a line may have 20 boards at most
    ManyBoards,
    /// this code is mistyped or cut short
    DamagedCode,
    /// a newer release made this code
    NewerCode,
    /// the {0}= of this link is damaged or cut short
    DamagedLink(&'static str),
    /// a minesweeper.online address holds no board
    EmptyLink,
    /// this Mines game has no bombs yet
    UndealtId,
    /// a Mines id of this size ends in hexadecimal digits, {0} of them
    IdLength(usize),
    /// the first click of this Mines id is no safe cell
    IdFirstClick,
}

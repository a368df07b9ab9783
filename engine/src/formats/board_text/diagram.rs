//! What goes into the reading of a board, and what comes out.

use crate::game::{Layout, Level, Position};
use crate::grid::Grid;

/// A board as it was written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagram {
    /// With its bombs.
    Layout(Layout),
    /// As the player sees it.
    Position(Position),
}

/// One board of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedBoard {
    /// Where it starts.
    pub line: usize,
    /// The board itself.
    pub diagram: Diagram,
    /// How it was taken, unless it is in the plain form.
    pub interpretation: Option<Interpretation>,
}

/// What the text of a board was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interpretation {
    /// The id of a game of Simon Tatham's Mines.
    MinesId,
    /// A layout.
    Layout {
        /// The symbol for a bomb.
        bomb: char,
    },
    /// A position, with the symbols for each kind of cell.
    Position {
        /// For a covered cell.
        covered: Vec<char>,
        /// For a mark.
        marked: Vec<char>,
        /// For an open cell with no bomb beside it.
        zero: Vec<char>,
    },
}

impl Interpretation {
    /// The symbol of a cell that was left empty.
    pub const BLANK: char = ' ';
}

/// Why a text is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TextError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: String,
}

/// What stands for an open cell with no bomb around it, beside the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zero {
    /// Only the digit does.
    Nothing,
    /// This does too.
    Symbol(char),
}

impl Zero {
    /// Takes one symbol, or `none`.
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.to_lowercase().chars().collect::<Vec<_>>()[..] {
            ['0'] | ['n', 'o', 'n', 'e'] => Ok(Self::Nothing),
            [symbol] if !symbol.is_ascii_digit() => Ok(Self::Symbol(symbol)),
            _ => Err("expected one symbol, or none".into()),
        }
    }
}

/// What holds where the text does not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assumptions {
    /// The shape of the cells.
    pub grid: Grid,
    /// The total.
    pub bombs: Option<u32>,
    /// It gives the total for a board of its own size.
    pub level: Option<Level>,
    /// None leaves it to the reader.
    pub zero: Option<Zero>,
}

//! What goes into the reading of a board, and what comes out.

use crate::game::{Fragment, Layout, Level, Position, Preset};
use crate::grid::Grid;
use crate::solver;

/// A board as it was written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagram {
    /// With its bombs.
    Layout(Layout),
    /// As the player sees it. It may be a fragment.
    Position(Position),
}

/// One board of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedBoard {
    /// Where it starts.
    pub line: usize,
    /// The board itself.
    pub diagram: Diagram,
    /// How it was taken, unless it is in the plain form.
    pub interpretation: Option<Interpretation>,
    /// Whether nothing gave the total but the size, which is that of a level.
    pub is_total_assumed: bool,
    /// Where the bombs of a position are, if the text says that too.
    pub layout: Option<Layout>,
}

impl TypedBoard {
    /// Of a board that says all there is to say.
    pub fn new(line: usize, diagram: Diagram, interpretation: Option<Interpretation>) -> Self {
        Self { line, diagram, interpretation, is_total_assumed: false, layout: None }
    }
}

/// What the text of a board was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interpretation {
    /// The id of a game of Simon Tatham's Mines.
    MinesId,
    /// One of our own codes.
    Code,
    /// The address of another program's page, or the end of one.
    Link,
    /// The bytes of an MBF file.
    Mbf,
    /// Metasweeper's board text, or its array.
    Metasweeper,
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

/// What stands for an open cell with no bomb around it, beside the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zero {
    /// Only the digit does.
    Nothing,
    /// This does too.
    Symbol(char),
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

impl Assumptions {
    /// For cells that come with no total. Where the size is that of a level whose total fits, they are a whole
    /// board, and else a fragment.
    pub fn position(&self, cells: &Fragment) -> Position {
        let board = cells.board;
        let has_size = |level: &Level| level.width() == board.width && level.height() == board.height;
        if let Some(bombs) = self.bombs.or(self.level.filter(has_size).map(Level::bombs)) {
            return cells.with_total(bombs);
        }
        let presets = Preset::ALL.into_iter().filter(|preset| preset.grid().is_none_or(|grid| grid == board.grid));
        if let Some(level) = presets.map(Preset::level).find(has_size) {
            let whole = cells.with_total(level.bombs());
            if solver::could_fit(&whole) {
                return whole;
            }
        }
        cells.position()
    }
}

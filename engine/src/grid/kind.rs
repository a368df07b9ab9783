use std::fmt;
use std::str::FromStr;

/// The shape of the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Grid {
    /// With 8 neighbours.
    #[default]
    Square,
    /// With 6. Odd rows lie half a cell to the right.
    Hexagon,
    /// With 12. The one at the top left points up.
    Triangle,
}

impl Grid {
    /// In the order of the score tables.
    pub const ALL: [Self; 3] = [Self::Square, Self::Hexagon, Self::Triangle];

    /// As in options and files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hexagon => "hexagon",
            Self::Triangle => "triangle",
        }
    }

    /// How many a cell has, away from the edges.
    pub fn neighbours(self) -> u8 {
        match self {
            Self::Square => 8,
            Self::Hexagon => 6,
            Self::Triangle => 12,
        }
    }

    /// How many columns to each side a number reaches.
    pub fn reach(self) -> u32 {
        match self {
            Self::Square | Self::Hexagon => 1,
            Self::Triangle => 2,
        }
    }

    /// Whether it is the grid of other minesweepers, and so of their files, links and names of patterns.
    pub fn is_standard(self) -> bool {
        match self {
            Self::Square => true,
            Self::Hexagon | Self::Triangle => false,
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.word())
    }
}

impl FromStr for Grid {
    type Err = UnknownWord;

    /// Takes the singular or the plural, in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        Self::ALL.into_iter().find(|grid| grid.word().eq_ignore_ascii_case(singular)).ok_or(UnknownWord)
    }
}

/// the word names none of them
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub struct UnknownWord;

impl std::error::Error for UnknownWord {}

/// Which way a triangle points. Squares and hexagons all face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// With its base at the bottom.
    Up,
    /// With its base at the top.
    Down,
}

impl Facing {
    /// Of the cell in column `x` and row `y`.
    pub fn of(grid: Grid, x: i32, y: i32) -> Self {
        match grid {
            Grid::Triangle if (x + y) % 2 != 0 => Self::Down,
            Grid::Square | Grid::Hexagon | Grid::Triangle => Self::Up,
        }
    }
}

use crate::grid::{Cell, Cells};

/// Exactly `bombs` of `cells` are bombs.
#[derive(Clone, Debug)]
pub struct Clue {
    pub cells: Cells,
    pub bombs: u8,
}

impl Clue {
    pub fn assuming(cell: Cell, bomb: bool) -> Self {
        Self { cells: [cell].into_iter().collect(), bombs: bomb.into() }
    }
}

/// A position boiled down to clues about undecided cells.
#[derive(Clone, Debug)]
pub struct Problem {
    pub clues: Vec<Clue>,
    /// How many cells are undecided, whether or not a clue names them.
    pub cells: u32,
    /// How many of them are bombs, if the total may be used.
    pub bombs: Option<u32>,
}

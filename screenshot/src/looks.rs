//! Sorts a board's cells into the looks that a player is shown.

use std::cmp::Reverse;

use xbomb_engine::game::{Fragment, Seen};
use xbomb_engine::grid::Cell;

use super::glimpse::Backing;
use super::network::Sign;

/// Blank cells in doubt are one look while their backings are this near.
const SAME_BACKING: f32 = 12.0;

/// Cells that look the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellLook {
    /// There is at least one.
    pub cells: Vec<Cell>,
    /// What they are taken for.
    pub seen: Seen,
    /// Whether that may be wrong.
    pub is_doubtful: bool,
}

/// Why one cell may be misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellDoubt {
    None,
    /// With the place of its kindred.
    OfSign(usize),
    OfBlank,
}

/// Those in doubt come first. The others are one for each sign and meaning.
pub fn looks_of(cells: &Fragment, signs: &[Sign], doubts: &[CellDoubt], backings: &[Backing]) -> Vec<CellLook> {
    let mut looks: Vec<CellLook> = Vec::new();
    for cell in cells.board().cells() {
        let seen = cells.seen()[cell];
        let is_same = |look: &&mut CellLook| {
            let first = look.cells[0];
            let is_near = || backings[first].distance(&backings[cell], SAME_BACKING) < SAME_BACKING;
            look.seen == seen
                && signs[first] == signs[cell]
                && doubts[first] == doubts[cell]
                && (doubts[cell] != CellDoubt::OfBlank || is_near())
        };
        match looks.iter_mut().find(is_same) {
            Some(look) => look.cells.push(cell),
            None => looks.push(CellLook { cells: vec![cell], seen, is_doubtful: doubts[cell] != CellDoubt::None }),
        }
    }
    let order = |seen: Seen| match seen {
        Seen::Open(number) => 2 + number,
        Seen::Marked => 1,
        Seen::Covered | Seen::Beyond => 0,
    };
    looks.sort_by_key(|look| (!look.is_doubtful, order(look.seen), Reverse(look.cells.len())));
    looks
}

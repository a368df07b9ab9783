//! The shape of a step of two numbers, apart from where it lies.

use crate::explain::{Source, Step};
use crate::game::{Position, Seen};
use crate::grid::Cell;

/// Two numbers that settle something between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Motif {
    /// The bombs that the one still needs.
    pub fewer: u8,
    /// Those that the other needs.
    pub more: u8,
    /// How many covered cells they share.
    pub shared: u8,
}

/// A motif as it lies in a position whose marks are right.
pub struct PlacedMotif {
    pub motif: Motif,
    /// Whether marks have reduced either number.
    pub is_reduced: bool,
    /// Whether no shared cell touches another.
    pub is_split: bool,
    /// Whether the covered cells of both lie in one row or column.
    pub is_straight: bool,
    /// The covered cells of the number that has more of them.
    pub widest: usize,
}

impl PlacedMotif {
    /// None unless `step` is of two numbers.
    pub fn of(step: &Step, position: &Position) -> Option<Self> {
        let Step::Compare(comparison, _) = step else { return None };
        let (&[Source::Number(high)], &[Source::Number(low)]) = (&comparison.more[..], &comparison.fewer[..]) else {
            return None;
        };
        let board = position.board();
        let around = |number: Cell, seen: Seen| board.neighbours_where(number, |near| position.seen()[near] == seen);
        let need = |number: Cell| {
            position.number(number).unwrap_or(0).saturating_sub(around(number, Seen::Marked).len() as u8)
        };
        let mut shared = around(high, Seen::Covered);
        shared.retain(|cell| around(low, Seen::Covered).contains(cell));
        let places: Vec<_> = [high, low]
            .iter()
            .flat_map(|&number| around(number, Seen::Covered))
            .map(|cell| board.place(cell))
            .collect();
        let (x, y) = *places.first()?;
        Some(Self {
            is_straight: places.iter().all(|place| place.0 == x) || places.iter().all(|place| place.1 == y),
            motif: Motif { fewer: need(low), more: need(high), shared: shared.len() as u8 },
            is_reduced: [high, low].iter().any(|&number| !around(number, Seen::Marked).is_empty()),
            is_split: shared.iter().all(|&cell| !board.neighbours(cell).any(|near| shared.contains(&near))),
            widest: around(high, Seen::Covered).len().max(around(low, Seen::Covered).len()),
        })
    }
}

//! Clicks, as competitive players count them.

use crate::game::Move;

/// A kind of click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// To open.
    Left,
    /// To mark or unmark.
    Right,
    /// To chord, with whatever buttons.
    Chord,
}

impl Click {
    /// A key counts as the click that it stands for.
    pub(crate) fn of(played: Move) -> Self {
        match played {
            Move::Open(_) => Self::Left,
            Move::Mark(_) => Self::Right,
            Move::Chord(_) => Self::Chord,
        }
    }
}

/// Every click counts, whether or not it did anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// To open.
    pub left: u32,
    /// To mark or unmark.
    pub right: u32,
    /// To chord.
    pub chord: u32,
    /// The wasted clicks of a game that was saved in format 1.
    pub unknown: u32,
}

impl Clicks {
    /// Counts one more.
    pub(crate) fn add(&mut self, click: Click) {
        let count = match click {
            Click::Left => &mut self.left,
            Click::Right => &mut self.right,
            Click::Chord => &mut self.chord,
        };
        *count = count.saturating_add(1);
    }

    /// Of all kinds.
    pub fn total(self) -> u32 {
        [self.left, self.right, self.chord, self.unknown].into_iter().fold(0, u32::saturating_add)
    }
}

//! One inference, with the cells that it is about.

use super::claim::{Claim, Side};
use super::nickname::Nickname;
use crate::explain::{Findings, Pattern};
use crate::grid::Cell;

/// What an explanation shows at one time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    /// That of its step. None outside a proof.
    pub pattern: Option<Pattern>,
    /// What players call its step.
    pub nickname: Option<Nickname>,
    /// What it says, in order.
    pub claims: Vec<Claim>,
    /// The numbers that it speaks of.
    pub numbers: Vec<(Cell, Side)>,
    /// The cells whose bombs it counts.
    pub shared: Vec<Cell>,
    /// What it settles.
    pub findings: Findings,
    /// What was settled before it.
    pub earlier: Findings,
    /// The cells in question, the innermost last, each with whether it is taken to be a bomb.
    pub queried: Vec<(Cell, Option<bool>)>,
}

impl Slide {
    /// The cells that it finds to be bombs, or to be safe.
    pub fn found(&self, are_bombs: bool) -> Vec<Cell> {
        self.findings.iter().filter(|&&(_, is_bomb)| is_bomb == are_bombs).map(|&(cell, _)| cell).collect()
    }

    /// Whether its findings hold only within a supposition.
    pub fn is_supposed(&self) -> bool {
        self.queried.iter().any(|(_, supposed)| supposed.is_some())
    }
}

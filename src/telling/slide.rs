//! One inference, with the cells that it is about.

use super::claim::{Claim, Mention, Side};
use super::nickname::Nickname;
use crate::explain::{Findings, Pattern};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Followed {
    pub cell: Cell,
    pub is_bomb: bool,
    pub step: u8,
}

/// The covered cells of one number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountedGroup {
    pub cells: Vec<Cell>,
    pub number: Mention,
}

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
    /// Those that it counts with but does not point at. They stay bright.
    pub counted: Vec<Cell>,
    /// The cells whose bombs it counts.
    pub shared: Vec<Cell>,
    /// Those that it sets apart, where all others stay bright.
    pub faded: Vec<Cell>,
    /// What it settles.
    pub findings: Findings,
    /// What was settled before it.
    pub earlier: Findings,
    /// The cells in question, the innermost last, each with whether it is taken to be a bomb.
    pub queried: Vec<(Cell, Option<bool>)>,
    /// Within a supposition, the number of the step that its findings are.
    pub step: Option<u8>,
    /// What the earlier steps of that supposition would settle.
    pub followed: Vec<Followed>,
    /// The numbers of a sum so far, each with what it needs.
    pub groups: Vec<CountedGroup>,
    /// Chances of a bomb, in per cent.
    pub figures: Vec<(Cell, u8)>,
    /// One of those that it points at.
    pub ringed: Option<Cell>,
    /// One way in which the bombs might lie.
    pub example: Findings,
    /// The bombs around a number that has too many.
    pub excess: Vec<Cell>,
}

impl Slide {
    /// With a ? on `cell`.
    pub fn about(cell: Cell, claims: Vec<Claim>) -> Self {
        Self { claims, queried: vec![(cell, None)], ..Self::default() }
    }

    /// The slides of a step that compares two numbers, as one. None where that would say too much at once.
    pub fn of_pair(slides: &[Self]) -> Option<Self> {
        let (first, later) = slides.split_first()?;
        let Some(&Claim::Needs(inner)) = first.claims.first() else { return None };
        if !first.groups.is_empty() {
            return None;
        }
        let mut slide = Self { claims: Vec::new(), ..first.clone() };
        for other in later {
            slide.numbers.extend(&other.numbers);
            slide.findings.extend(&other.findings);
            for claim in &other.claims {
                match *claim {
                    Claim::AlsoTouch(outer) => {
                        slide.claims.extend([Claim::PutsInShared(inner), Claim::MakesFullSoSafe(outer)])
                    }
                    Claim::NeedsMoreThanShared(outer, _) => slide.claims.push(Claim::AllowsOnly(inner, outer)),
                    Claim::MakesFullSoSafe(_) | Claim::WrongMarks(_) => slide.claims.push(claim.clone()),
                    Claim::Needs(_) => return None,
                    _ => {}
                }
            }
        }
        Some(slide)
    }

    /// The cells that it finds to be bombs, or to be safe.
    pub fn found(&self, are_bombs: bool) -> Vec<Cell> {
        self.findings.iter().filter(|&&(_, is_bomb)| is_bomb == are_bombs).map(|&(cell, _)| cell).collect()
    }

    /// What its groups need together.
    pub fn sum(&self) -> i32 {
        self.groups.iter().map(|group| group.number.needs).sum()
    }

    /// Whether its findings hold only within a supposition.
    pub fn is_supposed(&self) -> bool {
        self.queried.iter().any(|(_, supposed)| supposed.is_some())
    }
}

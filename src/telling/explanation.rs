//! The answers that the window gives: what to open next, and why a cell is what it is.

use super::claim::Claim;
use super::doubt;
use super::slide::Slide;
use super::steps::{Telling, slides_of};
use super::untangle::untangled;
use crate::explain::{Certainty, Chain, Goal, Hint, HintKind, Knowledge, Pattern, Step, hint};
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Prospect, Unsolved};

/// All that there is to say of one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The cell that it is about.
    pub cell: Cell,
    /// Whether it is a bomb, if that is certain.
    pub is_bomb: Option<bool>,
    /// The numbers of the last step.
    pub because: Vec<Cell>,
    /// How many its proof has.
    pub steps: usize,
    /// At least one.
    pub slides: Vec<Slide>,
}

impl Explanation {
    /// Of the best move. None when only bombs are left.
    pub fn of_next_move(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        let Some(Hint { cell, kind, chain, .. }) = hint(position, focus, budget)? else { return Ok(None) };
        Ok(Some(match kind {
            HintKind::Safe => Self::of_proof(cell, false, chain, position),
            HintKind::Guess(prospect) => Self::of_doubt(cell, doubt::guess(cell, prospect, position, budget)),
        }))
    }

    /// The chain that decides a covered cell. Failing that, its odds, and a layout that fits for each of
    /// the `examples`: with a bomb there, or without.
    pub fn of_cell(cell: Cell, examples: &[bool], position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        if let Some(certain) = Self::of_certain(Goal::Decide(cell), position, budget)? {
            return Ok(certain);
        }
        let deduction = Deduction::complete(position, budget)?;
        Ok(Self::of_doubt(cell, doubt::unknown(cell, examples, &deduction, position, budget)?))
    }

    /// Of an undecided cell, as the guess to make.
    pub fn of_guess(cell: Cell, position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let prospect = Prospect::of(&Deduction::of(position, budget)?, cell, budget)?;
        Ok(Self::of_doubt(cell, doubt::guess(cell, prospect, position, budget)))
    }

    /// Why any first click is safe.
    pub fn of_first_click(cell: Cell) -> Self {
        Self::without_proof(cell, false, vec![Claim::FirstClick, Claim::SoSafe])
    }

    /// Why `cell` is the one to start with.
    pub fn of_start(cell: Cell) -> Self {
        Self::without_proof(cell, false, vec![Claim::FirstClick, Claim::SoSafe, Claim::BestStart])
    }

    /// None where nothing that the goal wants is certain.
    pub fn of_certain(goal: Goal, position: &Position, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        let certainty = Certainty::of(goal, position, budget)?;
        Ok(certainty.map(|found| Self::of_proof(found.cell, found.is_bomb, found.chain, position)))
    }

    fn of_proof(cell: Cell, is_bomb: bool, chain: Option<Chain>, position: &Position) -> Self {
        let Some(chain) = chain else { return Self::without_proof(cell, is_bomb, vec![Claim::TooLong(is_bomb)]) };
        let mut because = Vec::new();
        if let Some(Step::Compare(last, _) | Step::Suppose { contradiction: last, .. }) = chain.steps.last() {
            because.extend(last.sources().filter_map(|(source, _)| source.cell()));
        }
        let knowledge = Knowledge::new(position, &chain.given);
        let steps = untangled(&chain.steps, cell, &knowledge);
        Self {
            cell,
            is_bomb: Some(is_bomb),
            because,
            steps: steps.len(),
            slides: slides_of(&Telling::of_steps(&steps, &knowledge)),
        }
    }

    fn without_proof(cell: Cell, is_bomb: bool, claims: Vec<Claim>) -> Self {
        let slide = Slide { claims, findings: vec![(cell, is_bomb)], ..Slide::default() };
        Self { cell, is_bomb: Some(is_bomb), because: Vec::new(), steps: 0, slides: vec![slide] }
    }

    pub(super) fn of_doubt(cell: Cell, slides: Vec<Slide>) -> Self {
        Self { cell, is_bomb: None, because: Vec::new(), steps: 0, slides }
    }

    /// All of its reason at once, where that is one step.
    pub fn in_one_slide(&self) -> Option<Slide> {
        let last = self.slides.last()?;
        let is_one_step = self.steps == 1 && self.is_bomb.is_some();
        match last.pattern? {
            _ if !is_one_step => None,
            _ if self.slides.len() == 1 => Some(last.clone()),
            // Its last slide has the whole sum.
            Pattern::Counting => {
                (self.slides.iter().filter(|slide| !slide.findings.is_empty()).count() == 1).then(|| last.clone())
            }
            Pattern::Inside | Pattern::Overlap => Slide::of_pair(&self.slides),
            _ => None,
        }
    }

    /// Whether it advises a guess.
    pub fn is_guess(&self) -> bool {
        let advises = |claim: &Claim| matches!(claim, Claim::MustGuess | Claim::ForcedGuess);
        self.slides.first().is_some_and(|slide| slide.claims.iter().any(advises))
    }

    /// The first slide of the hardest pattern. Of one-number steps, the last is the one that matters.
    pub fn hardest(&self) -> Option<&Slide> {
        let beyond_one_number = self.slides.iter().rev().filter(|slide| slide.pattern > Some(Pattern::NoRoom));
        beyond_one_number.max_by_key(|slide| slide.pattern).or(self.slides.last())
    }
}

//! The topics of the course on each grid, and exercises that only their own topic solves.

use super::motif::{Motif, PlacedMotif};
use super::puzzle::{Challenge, Puzzle};
use super::search::{USUAL_SIZE, Wish};
use crate::deal::{Dice, Seed};
use crate::explain::{Pattern, Step};
use crate::game::{Position, Seen};
use crate::grid::{Cell, Grid};
use crate::solver::{self, Budget, Deduction, Odds, Prospect, Unsolved};
use crate::telling::{Claim, Slide, Telling};

/// After this much work, the cleanest so far will do.
const PATIENCE: u64 = 150 * Budget::MILLISECOND;
/// A longer supposition is no exercise for a learner.
const LONGEST_SUPPOSITION: usize = 3;

const fn shape(fewer: u8, more: u8, shared: u8) -> Topic {
    Topic::Motif(Motif { fewer, more, shared })
}

/// By `commonest_motifs`, which a test holds them to.
const HEXAGON_SHAPES: [Topic; 3] = [shape(1, 1, 2), shape(1, 2, 2), shape(1, 3, 2)];
const TRIANGLE_SHAPES: [Topic; 3] = [shape(1, 1, 2), shape(1, 1, 3), shape(2, 2, 3)];

/// What one lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A first game, with guidance.
    Rules,
    /// A pattern in any form.
    Pattern(Pattern),
    /// On squares, numbers in a line along a wall, by their digits.
    Named(&'static str),
    /// Any of those, once marks are taken off the numbers.
    Reduced,
    /// On squares, a pair of which one stands at a corner of the open cells.
    Corner,
    /// On squares, a pair whose two shared cells lie apart.
    Hole,
    /// On the other grids, a common pair.
    Motif(Motif),
    /// A guess that the odds decide.
    Odds,
    /// A guess that can never be avoided, and is best taken at once.
    CoinToss,
    /// A guess where a safest cell is not the best.
    BeyondOdds,
    /// When a mark and a chord pay.
    Clicks,
}

impl Topic {
    /// In the order in which they are taught.
    pub fn course(grid: Grid) -> Vec<Self> {
        let mut course = vec![Self::Rules, Self::Pattern(Pattern::NoRoom), Self::Pattern(Pattern::AllFound)];
        match grid {
            Grid::Square => {
                course.extend(["1-1", "1-2", "1-2-1", "1-2-2-1"].map(Self::Named));
                course.extend([Self::Reduced, Self::Corner, Self::Hole]);
            }
            Grid::Hexagon => course.extend(HEXAGON_SHAPES),
            Grid::Triangle => course.extend(TRIANGLE_SHAPES),
        }
        course.extend([Self::Clicks, Self::Pattern(Pattern::Counting), Self::Pattern(Pattern::WhatIf)]);
        course.extend([Self::Odds, Self::CoinToss, Self::BeyondOdds]);
        course
    }

    /// As in stored progress.
    pub fn word(self) -> String {
        match self {
            Self::Rules => "the rules".into(),
            Self::Pattern(pattern) => pattern.word().into(),
            Self::Named(digits) => digits.into(),
            Self::Reduced => "reduced".into(),
            Self::Corner => "corner".into(),
            Self::Hole => "hole".into(),

            Self::Motif(Motif { fewer, more, shared }) => format!("{fewer}-{more} sharing {shared}"),
            Self::Odds => "odds".into(),
            Self::CoinToss => "coin toss".into(),
            Self::BeyondOdds => "beyond the odds".into(),

            Self::Clicks => "clicks".into(),
        }
    }

    fn challenge(self) -> Challenge {
        match self {
            Self::Pattern(pattern) => Challenge::Pattern(pattern),
            Self::Odds | Self::CoinToss | Self::BeyondOdds => Challenge::Guess,
            _ => Challenge::Pattern(Pattern::Overlap),
        }
    }

    /// Whether `puzzle` is an exercise in it.
    pub fn is_shown_by(self, puzzle: &Puzzle, budget: &mut Budget) -> bool {
        let position = &puzzle.position;
        let Some(chain) = &puzzle.chain else { return self.is_guess_shown_by(puzzle, budget) };
        let [first, later @ ..] = &chain.steps[..] else { return false };
        if later.len() > 1 || !later.iter().all(Step::is_of_one_number) {
            return false;
        }
        if let Self::Pattern(pattern) = self {
            return first.pattern() == pattern && is_plain(first);
        }
        let Some(placed) = PlacedMotif::of(first, position) else { return false };
        let nickname = Telling::all_of(chain, position).swap_remove(0).nickname;
        let is_along_wall = placed.motif.shared == 2 && placed.is_straight && placed.widest == 3;
        match self {
            Self::Named(digits) => is_along_wall && nickname.is_some_and(|own| own.digits == digits && !own.is_reduced),
            Self::Reduced => is_along_wall && nickname.is_some() && placed.is_reduced,
            Self::Corner => placed.motif.shared == 2 && !placed.is_split && placed.widest >= 5,
            Self::Hole => placed.motif.shared == 2 && placed.is_split && placed.motif.fewer == placed.motif.more,

            Self::Motif(motif) => placed.motif == motif,
            _ => false,
        }
    }

    fn is_guess_shown_by(self, puzzle: &Puzzle, budget: &mut Budget) -> bool {
        let position = &puzzle.position;
        let mut has_twin = |cell| {
            Deduction::of(position, budget)
                .and_then(|deduction| Prospect::of(&deduction, cell, budget))
                .is_ok_and(|own| own.twin.is_some())
        };
        match self {
            Self::Odds => {
                puzzle.is_safest_best()
                    && puzzle.answers.iter().all(|&cell| puzzle.is_safest(cell) && position.touches_number(cell))
            }
            Self::CoinToss => puzzle.answers.iter().all(|&cell| puzzle.odds[cell] == Some(0.5) && has_twin(cell)),
            Self::BeyondOdds => {
                !puzzle.is_safest_best()
                    && !puzzle.answers.iter().any(|&cell| has_twin(cell))
                    && is_won_by_news(puzzle, budget)
            }
            _ => false,
        }
    }

    /// The cleanest of up to `choices` exercises. `Rules` and `Clicks` have games instead.
    pub fn exercise(self, grid: Grid, choices: usize, seed: Seed, budget: &mut Budget) -> Result<Puzzle, Unsolved> {
        let wish = Wish { grid, rating: 0, challenge: self.challenge(), is_strict: true };
        let mut dice = Dice::new(seed);
        let start = budget.steps_left();
        let mut found = Vec::new();
        while found.is_empty() || (found.len() < choices && start - budget.steps_left() < PATIENCE) {
            for puzzle in wish.try_a_game(USUAL_SIZE, false, &mut dice, budget)? {
                if self.is_shown_by(&puzzle, budget) {
                    found.push(puzzle);
                }
            }
        }
        found.into_iter().min_by_key(clutter).ok_or(Unsolved::Tangled)
    }
}

/// What a covered cell may show if it is safe.
fn fitting_numbers(cell: Cell, position: &Position, budget: &mut Budget) -> Vec<u8> {
    let mut opened = position.clone();
    let mut fitting = Vec::new();
    for number in 0..=position.covered_near(cell).count() as u8 {
        opened.set(cell, Seen::Open(number));
        if Odds::of(&opened, budget).is_ok() {
            fitting.push(number);
        }
    }
    fitting
}

/// Whether opening a covered cell would tell anything, with the cells that its number would count.
pub fn news_slide(cell: Cell, position: &Position, budget: &mut Budget) -> Slide {
    Slide {
        claims: vec![Claim::MayShow(fitting_numbers(cell, position, budget))],
        queried: vec![(cell, None)],
        shared: position.covered_near(cell).filter(|&near| position.seen()[near] == Seen::Covered).collect(),
        counted: position.board().cells().collect(),
        ..Slide::default()
    }
}

/// Whether only one number fits a covered cell.
pub fn is_foretold(cell: Cell, position: &Position, budget: &mut Budget) -> bool {
    fitting_numbers(cell, position, budget).len() == 1
}

/// Whether the lesson's rule finds a best guess: the safest of the cells whose number cannot be foretold.
fn is_won_by_news(puzzle: &Puzzle, budget: &mut Budget) -> bool {
    let mut risks = Vec::new();
    for cell in puzzle.position.board().cells() {
        if let Some(chance) = puzzle.odds[cell].filter(|&chance| chance < 1.0)
            && !is_foretold(cell, &puzzle.position, budget)
        {
            risks.push((cell, solver::percent(chance)));
        }
    }
    let Some(lowest) = risks.iter().map(|&(_, risk)| risk).min() else { return false };
    risks.iter().all(|(cell, risk)| *risk > lowest || puzzle.answers.contains(cell))
}

fn is_plain(step: &Step) -> bool {
    match step {
        Step::Compare(comparison, _) => comparison.sources().count() <= 2 + usize::from(comparison.uses_total()),
        Step::Suppose { steps, .. } => {
            steps.len() <= LONGEST_SUPPOSITION && steps.iter().all(|inner| inner.pattern() < Pattern::Counting)
        }
    }
}

/// How much there is to see beside the point.
fn clutter(puzzle: &Puzzle) -> u32 {
    let marks = puzzle.position.seen().iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
    let first = puzzle.chain.as_ref().and_then(|chain| PlacedMotif::of(&chain.steps[0], &puzzle.position));
    puzzle.rating + 25 * marks + if first.is_some_and(|placed| placed.is_reduced) { 300 } else { 0 }
}

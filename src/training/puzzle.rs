//! A position with a question, and every right answer to it.

use std::sync::Arc;

use super::rating;
use crate::explain::{Chain, Goal, Pattern, Unexplained};
use crate::game::{Game, Layout, Move, Position, Seen};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved, best_guess, chances_of_winning, known_chances};

/// With more, the exact chances of winning are not tried.
const MOST_LAYOUTS: usize = 120;
/// Smaller differences are rounding.
const TOLERANCE: f64 = 1e-9;

/// What a puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    /// To find a safe cell, with this as the hardest step.
    Pattern(Pattern),
    /// To make the best guess, since no cell is safe.
    Guess,
}

impl Challenge {
    /// From the easiest, with guessing last.
    pub const ALL: [Self; 7] = [
        Self::Pattern(Pattern::AllFound),
        Self::Pattern(Pattern::NoRoom),
        Self::Pattern(Pattern::Inside),
        Self::Pattern(Pattern::Overlap),
        Self::Pattern(Pattern::Counting),
        Self::Pattern(Pattern::WhatIf),
        Self::Guess,
    ];

    /// Its place in `ALL`.
    pub fn index(self) -> usize {
        match self {
            Self::Pattern(pattern) => pattern as usize,
            Self::Guess => Pattern::ALL.len(),
        }
    }

    /// As in JSON and stored progress.
    pub fn word(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.word(),
            Self::Guess => "guess",
        }
    }
}

/// A question about a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// What the player sees.
    pub position: Position,
    /// What it takes.
    pub challenge: Challenge,
    /// Every right cell, ascending: all that are safe, or else the best guesses.
    pub answers: Vec<Cell>,
    /// The easiest way to a safe cell. None for a guess.
    pub chain: Option<Chain>,
    /// For a guess: the chance of winning with each undecided cell. Empty where that is not known, and the
    /// safest cells are the answers.
    pub wins: Vec<(Cell, f64)>,
    /// The chance of a bomb in each cell, row by row. In a piece, only the certain ones have one.
    pub odds: Vec<Option<f64>>,
    /// The moves that follow, each in the position that the safe cells of the last give.
    pub sequel: Vec<Puzzle>,
    /// An estimate of how hard it is.
    pub rating: u32,
}

impl Puzzle {
    /// None where only bombs are left, or the proof is too long.
    pub fn of(position: Position, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        let odds = known_chances(&position, budget)?;
        let answers: Vec<Cell> = position.board().cells().filter(|&cell| odds[cell] == Some(0.0)).collect();
        let mut puzzle = Self {
            position,
            challenge: Challenge::Guess,
            answers,
            chain: None,
            wins: Vec::new(),
            odds,
            sequel: Vec::new(),
            rating: 0,
        };
        if puzzle.answers.is_empty() && puzzle.position.bombs().is_none() {
            return Ok(None);
        } else if puzzle.answers.is_empty() {
            puzzle.find_best_guesses(budget)?;
        } else {
            let chain = match Chain::to(Goal::SafeNear(Cell(0)), &puzzle.position, budget) {
                Ok(chain) => chain,
                Err(Unexplained::Unsolved(unsolved)) => return Err(unsolved),
                Err(_) => return Ok(None),
            };
            let Some(hardest) = chain.steps.iter().map(|step| step.pattern()).max() else { return Ok(None) };
            puzzle.challenge = Challenge::Pattern(hardest);
            puzzle.chain = Some(chain);
        }
        puzzle.rating = match &puzzle.chain {
            Some(chain) => rating::of_proof(chain, &puzzle.position, puzzle.answers.len()),
            None => rating::of_guess(puzzle.in_doubt(), puzzle.is_safest_best()),
        };
        Ok((!puzzle.answers.is_empty()).then_some(puzzle))
    }

    fn find_best_guesses(&mut self, budget: &mut Budget) -> Result<(), Unsolved> {
        let mut deduction = Deduction::of(&self.position, budget)?;
        deduction.think_hard(budget)?;
        if let Some(wins) = chances_of_winning(&deduction, MOST_LAYOUTS, budget)? {
            let best = wins.iter().map(|&(_, win)| win).fold(0.0, f64::max);
            self.answers = wins.iter().filter(|&&(_, win)| win > best - TOLERANCE).map(|&(cell, _)| cell).collect();
            self.wins = wins;
        } else if let Some(hinted) = best_guess(&deduction, budget)? {
            self.answers =
                self.position.board().cells().filter(|&cell| cell == hinted || self.is_safest(cell)).collect();
        }
        Ok(())
    }

    /// Whether a player could find an answer by taking any cell that no number touches.
    pub fn is_solved_blindly(&self) -> bool {
        let mut untouched = self
            .position
            .board()
            .cells()
            .filter(|&cell| self.position.seen()[cell] == Seen::Covered && !self.position.touches_number(cell));
        untouched.clone().next().is_none() || untouched.any(|cell| self.answers.contains(&cell))
    }

    /// Lets it go on for up to `moves` more, as far as each follows from the last. `layout` is what lies under it.
    pub fn extend(&mut self, moves: usize, layout: &Arc<Layout>, budget: &mut Budget) -> Result<(), Unsolved> {
        while self.sequel.len() < moves {
            let last = self.sequel.last().unwrap_or(self);
            let mut game = Game::new(layout.clone());
            for cell in last
                .position
                .board()
                .cells()
                .filter(|&cell| last.position.is_open(cell) || last.odds[cell] == Some(0.0))
            {
                game.play(Move::Open(cell));
            }
            let mut position = game.position().clone();
            for cell in position.board().cells().filter(|&cell| last.odds[cell] == Some(1.0)) {
                position.set(cell, Seen::Marked);
            }
            let Some(next) = Self::of(position, budget)? else { break };
            let can_follow = next.rating <= self.rating && !game.is_over();
            let chain = if can_follow { next.chain.as_ref() } else { None };
            let Some(chain) = chain else {
                break;
            };
            self.rating += rating::of_later_move(chain);
            self.sequel.push(next);
        }
        Ok(())
    }

    /// A chord is as good as its worst cell.
    pub fn worst_of(&self, opened: &[Cell]) -> Option<Cell> {
        opened.iter().find(|cell| !self.answers.contains(cell)).or(opened.first()).copied()
    }

    /// How many cells could be either.
    pub fn in_doubt(&self) -> usize {
        self.odds.iter().flatten().filter(|&&chance| chance > 0.0 && chance < 1.0).count()
    }

    /// Whether no cell has less chance of a bomb.
    pub fn is_safest(&self, cell: Cell) -> bool {
        self.odds[cell].is_some_and(|own| self.odds.iter().flatten().all(|&other| own < other + TOLERANCE))
    }

    /// Whether the odds alone lead to a right answer.
    pub fn is_safest_best(&self) -> bool {
        self.position.board().cells().all(|cell| !self.is_safest(cell) || self.answers.contains(&cell))
    }

    /// The chance of winning with `cell`, where that is known.
    pub fn win_with(&self, cell: Cell) -> Option<f64> {
        self.wins.iter().find(|&&(own, _)| own == cell).map(|&(_, win)| win)
    }

    /// Whether nothing easier than its pattern solves it, a blind click seldom does, and a guess has an
    /// exact answer that is clearly the best.
    pub fn is_fair(&self, budget: &mut Budget) -> bool {
        let is_candidate = |&cell: &Cell| self.position.seen()[cell] == Seen::Covered;
        if 3 * self.answers.len() > self.position.board().cells().filter(is_candidate).count() {
            return false;
        }
        let Challenge::Pattern(pattern) = self.challenge else {
            let Some(best) = self.answers.first().and_then(|&cell| self.win_with(cell)) else { return false };
            let is_close = |&(cell, win): &(Cell, f64)| !self.answers.contains(&cell) && win > best - 0.04;
            return 2 * self.answers.len() <= self.in_doubt() && !self.wins.iter().any(is_close);
        };
        // Where not even a first step is easier, no way is.
        Chain::to(Goal::AnyStep, &self.position, budget)
            .is_ok_and(|easiest| easiest.steps.iter().all(|step| step.pattern() == pattern))
    }
}

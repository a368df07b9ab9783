//! Finds puzzles by playing small games.

use std::sync::Arc;

use super::puzzle::{Challenge, Puzzle};
use crate::deal::{self, Dice, Seed};
use crate::explain::Pattern;
use crate::game::{Game, Layout, Level, Move, Position, Seen, Setup};
use crate::grid::{Cell, Grid};
use crate::solver::{Budget, Deduction, Unsolved};

/// A puzzle this near the wanted rating ends the search.
const NEAR_ENOUGH: u32 = 100;
/// After this much work, the nearest so far will do.
const PATIENCE: u64 = 2 * Budget::MILLISECOND;
/// A position that takes more is no puzzle for a person.
const WORK_FOR_ONE: u64 = Budget::MILLISECOND;
/// How far off in rating a puzzle of another kind counts as.
const OTHER_KIND: u32 = 300;
/// A guess among more cells has no exact answer in time.
const MOST_IN_DOUBT: u32 = 12;

/// All puzzles on a grid have one size, so that the board stays still.
pub fn small_layout(grid: Grid, percent: u32, dice: &mut Dice) -> Arc<Layout> {
    let (width, height) = match grid {
        Grid::Square | Grid::Hexagon => (9, 7),
        Grid::Triangle => (11, 6),
    };
    let level = Level::new(width, height, width * height * i64::from(percent) / 100).unwrap_or_default();
    let first = Cell(dice.below(level.area()));
    Arc::new(deal::ordinary(Setup::classic(grid, level), first, Seed::new(dice.below(u32::MAX).into())))
}

/// What ends a pause in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOn {
    OneNumber,
    Pair,
    Deep,
    /// Among this many undecided cells.
    Guess(u32),
}

fn with_marks(game: &Game, deduction: &Deduction) -> Position {
    let mut position = game.position().clone();
    for cell in position.board().cells().filter(|&cell| deduction.certain(cell) == Some(true)) {
        position.set(cell, Seen::Marked);
    }
    position
}

fn next_covered_safe(deduction: &mut Deduction, game: &Game, budget: &mut Budget) -> Result<Option<Cell>, Unsolved> {
    while let Some(cell) = deduction.next_safe(budget)? {
        if !game.position().is_open(cell) {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// Plays to the end by the easiest way, with luck in its guesses. Returns the position before each move, with
/// the bombs that are found marked.
pub fn pauses(layout: &Arc<Layout>, dice: &mut Dice, budget: &mut Budget) -> Result<Vec<(WayOn, Position)>, Unsolved> {
    let board = layout.board();
    let mut game = Game::new(layout.clone());
    let mut deduction = Deduction::new(board, layout.bombs());
    let mut pauses = Vec::new();
    let mut next = layout.first();
    while let Some(cell) = next {
        budget.spend(20 * board.area())?;
        game.play(Move::Open(cell));
        if game.is_over() {
            break;
        }
        for &opened in game.last_changes() {
            deduction.learn(opened, layout.number(opened));
        }
        let before_marking = with_marks(&game, &deduction);
        deduction.compare_pairs(false);
        next = next_covered_safe(&mut deduction, &game, budget)?;
        if next.is_some() {
            pauses.push((WayOn::OneNumber, before_marking));
            continue;
        }
        let position = with_marks(&game, &deduction);
        deduction.compare_pairs(true);
        let mut way = WayOn::Pair;
        next = next_covered_safe(&mut deduction, &game, budget)?;
        if next.is_none() {
            way = WayOn::Deep;
            deduction.think_hard(budget)?;
            next = next_covered_safe(&mut deduction, &game, budget)?;
        }
        if next.is_none() {
            let mut lucky =
                board.cells().filter(|&cell| deduction.is_undecided(cell) && !layout.is_bomb(cell)).collect();
            next = dice.take(&mut lucky);
            pauses.push((WayOn::Guess(deduction.undecided()), with_marks(&game, &deduction)));
        } else {
            pauses.push((way, position));
        }
    }
    Ok(pauses)
}

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    /// Its grid.
    pub grid: Grid,
    /// It will be near this, as far as its kind allows.
    pub rating: u32,
    /// Its kind.
    pub challenge: Challenge,
    /// Whether no other kind will do.
    pub is_strict: bool,
}

impl Wish {
    fn may_come_of(self, way: WayOn) -> bool {
        match (self.challenge, way) {
            (Challenge::Guess, WayOn::Guess(cells)) => (4..=MOST_IN_DOUBT).contains(&cells),
            (Challenge::Guess, _) | (_, WayOn::Guess(_)) => false,
            (Challenge::Pattern(Pattern::AllFound | Pattern::NoRoom), _) => way == WayOn::OneNumber,
            (Challenge::Pattern(Pattern::Inside | Pattern::Overlap), _) => {
                way == WayOn::Pair || (way == WayOn::Deep && self.rating > 1700)
            }
            (Challenge::Pattern(Pattern::Counting | Pattern::WhatIf), _) => way == WayOn::Deep,
        }
    }

    /// The fair puzzles of one more game, which may be of a kind like the one that is wanted.
    pub(super) fn try_a_game(self, dice: &mut Dice, budget: &mut Budget) -> Result<Vec<Puzzle>, Unsolved> {
        let percent = match self.challenge {
            Challenge::Pattern(Pattern::WhatIf) => 26 + dice.below(8),
            Challenge::Guess => 20 + dice.below(6),
            Challenge::Pattern(_) => 15 + dice.below(11),
        };
        let layout = small_layout(self.grid, percent, dice);
        let mut positions: Vec<Position> = Vec::new();
        for (way, position) in pauses(&layout, dice, budget)? {
            if self.may_come_of(way) {
                positions.push(position);
            }
        }
        let mut puzzles = Vec::new();
        for _ in 0..3 {
            let Some(position) = dice.take(&mut positions) else { break };
            budget.spend(30_000)?;
            puzzles.extend(budget.allow(WORK_FOR_ONE, |budget| {
                Puzzle::of(position, budget).ok()?.filter(|puzzle| puzzle.is_fair(budget))
            }));
        }
        Ok(puzzles)
    }

    /// The same seed gives the same puzzle.
    pub fn find(self, seed: Seed, budget: &mut Budget) -> Result<Puzzle, Unsolved> {
        let mut dice = Dice::new(seed);
        let distance = |puzzle: &Puzzle| {
            puzzle.rating.abs_diff(self.rating) + if puzzle.challenge == self.challenge { 0 } else { OTHER_KIND }
        };
        let start = budget.steps_left();
        let mut best: Option<Puzzle> = None;
        loop {
            let is_late = start - budget.steps_left() > PATIENCE;
            if let Some(puzzle) = best.take_if(|best| is_late || distance(best) <= NEAR_ENOUGH) {
                return Ok(puzzle);
            }
            // A rare kind must not keep the player waiting.
            let fallback = Self { challenge: Challenge::Pattern(Pattern::Overlap), ..self };
            let wish = if is_late && !self.is_strict { fallback } else { self };
            for puzzle in wish.try_a_game(&mut dice, budget)? {
                let is_allowed = !self.is_strict || puzzle.challenge == self.challenge;
                if is_allowed && best.as_ref().is_none_or(|best| distance(&puzzle) < distance(best)) {
                    best = Some(puzzle);
                }
            }
        }
    }
}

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
/// From this rating on, a puzzle goes on for more moves.
const LONGER: u32 = 1500;
/// After this much work, the nearest so far will do.
const PATIENCE: u64 = 40 * Budget::MILLISECOND;
/// A position that takes more is no puzzle for a person.
const WORK_FOR_ONE: u64 = Budget::MILLISECOND;
/// How far off in rating a puzzle of another kind counts as.
const OTHER_KIND: u32 = 300;
const COUNTING: Challenge = Challenge::Pattern(Pattern::Counting);
/// A guess among more cells has no exact answer in time.
const MOST_IN_DOUBT: u32 = 12;

/// The size of every exercise of a lesson, so that its board stays still.
pub const USUAL_SIZE: usize = 2;

/// `size` is from 0 to 4.
pub fn small_layout(grid: Grid, size: usize, percent: u32, dice: &mut Dice) -> Arc<Layout> {
    let (width, height) = match grid {
        Grid::Square | Grid::Hexagon => [(7, 6), (8, 7), (9, 7), (10, 8), (11, 8)][size],
        Grid::Triangle => [(9, 5), (11, 5), (11, 6), (13, 6), (13, 7)][size],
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

/// The same, but that every cell which touches no number is a bomb. No number changes.
fn with_bombs_apart(position: &Position, layout: &Layout) -> Option<(Position, Arc<Layout>)> {
    let is_apart = |cell: Cell| !position.is_open(cell) && !position.touches_number(cell);
    let filled = Layout::from_fn(position.board(), |cell| layout.is_bomb(cell) || is_apart(cell));
    Some((Position::new(position.board(), filled.bombs(), position.seen().to_vec()).ok()?, Arc::new(filled)))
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
    pub(super) fn try_a_game(
        self,
        size: usize,
        wants_trap: bool,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Vec<Puzzle>, Unsolved> {
        let percent = match self.challenge {
            Challenge::Pattern(Pattern::WhatIf) => 26 + dice.below(8),
            Challenge::Guess => 20 + dice.below(6),
            Challenge::Pattern(_) => 15 + dice.below(11),
        };
        let layout = small_layout(self.grid, size, percent, dice);
        let mut positions: Vec<Position> = Vec::new();
        for (way, position) in pauses(&layout, dice, budget)? {
            let is_late = matches!(way, WayOn::Deep | WayOn::Guess(..=MOST_IN_DOUBT));
            if self.may_come_of(way) || (wants_trap && is_late) {
                positions.push(position);
            }
        }
        let mut puzzles = Vec::new();
        for _ in 0..3 {
            let Some(mut position) = dice.take(&mut positions) else { break };
            let mut layout = layout.clone();
            if wants_trap {
                (position, layout) = with_bombs_apart(&position, &layout).ok_or(Unsolved::Impossible)?;
            }
            budget.spend(30_000)?;
            puzzles.extend(budget.allow(WORK_FOR_ONE, |budget| {
                let mut puzzle = Puzzle::of(position, budget).ok()?.filter(|puzzle| puzzle.is_fair(budget))?;
                if self.rating >= LONGER && puzzle.chain.is_some() && puzzle.challenge == self.challenge {
                    puzzle.extend(1 + dice.below(2) as usize, &layout, budget).ok()?;
                }
                Some(puzzle)
            }));
        }
        Ok(puzzles)
    }

    /// The same seed gives the same puzzle.
    pub fn find(self, seed: Seed, budget: &mut Budget) -> Result<Puzzle, Unsolved> {
        let mut dice = Dice::new(seed);
        let size = dice.below(5) as usize;
        // Else a count would always end in a cell that no number touches.
        let wants_trap = self.challenge == COUNTING && dice.below(2) > 0;
        let distance = |puzzle: &Puzzle| {
            let is_too_plain = wants_trap && puzzle.is_solved_blindly();
            let is_too_short = self.rating >= LONGER && puzzle.chain.is_some() && puzzle.sequel.is_empty();
            let is_other_kind = puzzle.challenge != self.challenge || is_too_plain;
            puzzle.rating.abs_diff(self.rating)
                + u32::from(is_other_kind) * OTHER_KIND
                + u32::from(is_too_short) * NEAR_ENOUGH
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
            for puzzle in wish.try_a_game(size, wants_trap, &mut dice, budget)? {
                let is_allowed = !self.is_strict || puzzle.challenge == self.challenge;
                if is_allowed && best.as_ref().is_none_or(|best| distance(&puzzle) < distance(best)) {
                    best = Some(puzzle);
                }
            }
        }
    }
}

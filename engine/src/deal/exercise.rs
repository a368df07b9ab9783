//! Small games for the lessons. They are dealt by chance and checked by the explainer, so they never
//! run out. Their seeds are not promised.

use std::sync::Arc;

use super::dice::{Dice, Seed};
use super::ordinary::scatter;
use crate::explain::{Chain, Goal, Pattern, Step, Unexplained};
use crate::game::{Game, Layout, Level, Move, Setup};
use crate::grid::{Cell, Grid};
use crate::solver::{Budget, Unsolved};

/// A longer supposition is no exercise for a learner.
const LONGEST_SUPPOSITION: usize = 3;
const LUCKY_GUESSES: usize = 4;

fn small_setup(grid: Grid, pattern: Pattern) -> Setup {
    // On the smallest boards, counting the bombs nearly always does what a supposition would.
    let (extra, bombs) = match pattern {
        Pattern::WhatIf => (2, 15),
        Pattern::AllFound | Pattern::NoRoom => (0, 6),
        _ => (0, 8),
    };
    let width = extra + if grid == Grid::Triangle { 11 } else { 7 };
    let height = 5 + extra / 2;
    Setup::classic(grid, Level::new(width, height, bombs).unwrap_or_default())
}

/// A game in which `pattern` is the easiest way on, with every bomb that is found so far marked.
pub fn exercise(grid: Grid, pattern: Pattern, seed: Seed, budget: &mut Budget) -> Result<Game, Unsolved> {
    let setup = small_setup(grid, pattern);
    let mut dice = Dice::new(seed);
    loop {
        let layout = dealt(setup, &mut dice);
        let mut fitting = Vec::new();
        let mut game = begun(&layout);
        // On hexagons, the numbers around one opening hardly ever overlap. Lucky guesses leave ones that do.
        let guesses = if pattern.is_of_one_number() { 0 } else { LUCKY_GUESSES };
        for cell in (0..guesses).map(|_| Cell(dice.below(setup.level.area()))).filter(|&cell| !layout.is_bomb(cell)) {
            game.play(Move::Open(cell));
        }
        play_out(game, budget, |game, step| fitting.extend(is_example(step, pattern).then(|| game.clone())))?;
        if let Some(game) = dice.take(&mut fitting) {
            return Ok(game);
        }
    }
}

/// A game, still to be begun, that single numbers clear in a few steps of both kinds.
pub fn first_game(grid: Grid, seed: Seed, budget: &mut Budget) -> Result<Game, Unsolved> {
    let setup = small_setup(grid, Pattern::NoRoom);
    let mut dice = Dice::new(seed);
    loop {
        let layout = dealt(setup, &mut dice);
        let mut patterns = Vec::new();
        let is_won = play_out(begun(&layout), budget, |_, step| patterns.push(step.pattern()))?;
        if is_won && (4..=9).contains(&patterns.len()) && patterns.iter().all(|pattern| pattern.is_of_one_number()) {
            return Ok(Game::new(layout.board(), layout.bombs(), Some(layout)));
        }
    }
}

fn dealt(setup: Setup, dice: &mut Dice) -> Arc<Layout> {
    let first = Cell(dice.below(setup.level.area()));
    Arc::new(scatter(setup, first, dice))
}

fn begun(layout: &Arc<Layout>) -> Game {
    let mut game = Game::new(layout.board(), layout.bombs(), Some(layout.clone()));
    if let Some(first) = layout.first {
        game.play(Move::Open(first));
    }
    game
}

/// Takes the easiest step while there is one, showing each to `watch` first. Returns whether that wins.
fn play_out(mut game: Game, budget: &mut Budget, mut watch: impl FnMut(&Game, &Step)) -> Result<bool, Unsolved> {
    budget.spend(100 * game.position().board.area())?;
    while !game.is_over() {
        let steps = match Chain::to(Goal::AnyStep, game.position(), budget) {
            Ok(chain) => chain.steps,
            Err(Unexplained::Unsolved(unsolved)) => return Err(unsolved),
            Err(_) => return Ok(false),
        };
        for step in &steps {
            watch(&game, step);
            for (cell, is_bomb) in step.findings() {
                game.play(if is_bomb { Move::Mark(cell) } else { Move::Open(cell) });
            }
        }
    }
    Ok(true)
}

fn is_example(step: &Step, pattern: Pattern) -> bool {
    let is_plain = match step {
        Step::Compare(comparison, _) if pattern == Pattern::Counting => comparison.sources().count() <= 3,
        Step::Compare(comparison, _) => comparison.sources().count() <= 2,
        Step::Suppose { steps, .. } => {
            steps.len() <= LONGEST_SUPPOSITION && steps.iter().all(|inner| inner.pattern() < Pattern::Counting)
        }
    };
    step.pattern() == pattern && is_plain
}

//! Lessons that are played to the end: the first game, and the last few clicks of another.

use super::search::{USUAL_SIZE, WayOn, pauses, small_layout};
use crate::clicks::{ClickLine, Planner};
use crate::deal::{Dice, Seed};
use crate::explain::{Chain, Goal};
use crate::game::{Game, Move, Seen};
use crate::grid::Grid;
use crate::solver::{Budget, Deduction, Unsolved};

/// A game, still to be begun, that single numbers clear in a few steps.
pub fn first_game(grid: Grid, seed: Seed, budget: &mut Budget) -> Result<Game, Unsolved> {
    let mut dice = Dice::new(seed);
    loop {
        let layout = small_layout(grid, USUAL_SIZE, 10, &mut dice);
        let fresh = Game::new(layout.clone());
        let mut game = fresh.clone();
        let first = layout.first().ok_or(Unsolved::Impossible)?;
        game.play(Move::Open(first));
        // The lesson shows by this cell which ones touch.
        let touching = |cell| layout.board().neighbours(cell).count();
        let is_inside = layout.board().cells().all(|cell| touching(cell) <= touching(first));
        let mut steps = 0;
        budget.spend(10_000)?;
        while let Ok(Chain { steps: easiest, .. }) = Chain::to(Goal::AnyStep, game.position(), budget)
            && !game.is_over()
            && easiest[0].is_of_one_number()
        {
            steps += 1;
            for (cell, is_bomb) in easiest[0].findings() {
                game.play(if is_bomb { Move::Mark(cell) } else { Move::Open(cell) });
            }
        }
        if is_inside && game.is_over() && (4..=9).contains(&steps) {
            return Ok(fresh);
        }
    }
}

/// A game without marks, in which single numbers show every cell and no opening is left, with its shortest
/// line. That line has a chord if `chord_pays`.
pub fn clearing(grid: Grid, chord_pays: bool, seed: Seed, budget: &mut Budget) -> Result<(Game, ClickLine), Unsolved> {
    let mut dice = Dice::new(seed);
    loop {
        let layout = small_layout(grid, USUAL_SIZE, 13, &mut dice);
        for (way, position) in pauses(&layout, &mut dice, budget)? {
            let board = position.board();
            let left: Vec<_> =
                board.cells().filter(|&cell| position.seen()[cell] == Seen::Covered && !layout.is_bomb(cell)).collect();
            if way != WayOn::OneNumber
                || !(3..=7).contains(&left.len())
                || left.iter().any(|&cell| layout.number(cell) == 0)
            {
                continue;
            }
            let deduction = Deduction::of(&position, budget)?;
            if left.iter().any(|&cell| deduction.is_undecided(cell)) {
                continue;
            }
            let mut game = Game::new(layout.clone());
            for cell in board.cells().filter(|&cell| position.is_open(cell)) {
                game.play(Move::Open(cell));
            }
            let line = Planner::new(&layout).shortest(game.position(), budget)?;
            if (line.clicks.len() < left.len()) == chord_pays {
                return Ok((game, line));
            }
        }
    }
}

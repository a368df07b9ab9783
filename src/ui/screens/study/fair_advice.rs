//! Advice in a fair game, which must hold even where an Undo or a tangle has tied the rule's hands.

use crate::deal;
use crate::game::{Game, Move, Seen};
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};
use crate::telling::Explanation;

/// `ordinary` is the hint of any other game. A guess moves to the nearest cell that will in fact be safe.
pub fn hint(mut ordinary: Explanation, game: &Game, budget: &mut Budget) -> Result<Explanation, Unsolved> {
    let first = ordinary.cell;
    if let Some(layout) = game.layout()
        && ordinary.is_guess()
        && would_lose(first, game)
    {
        let board = layout.board();
        let safe = board.cells().filter(|&cell| !game.position().is_open(cell) && !layout.is_bomb(cell));
        ordinary.cell = safe.min_by_key(|&cell| board.squared_distance(cell, first)).unwrap_or(first);
    }
    ordinary.in_fair_game(game.position(), budget)
}

/// `ordinary` is what Why? says of a cell in any other game.
pub fn why(ordinary: Explanation, game: &Game, budget: &mut Budget) -> Result<Explanation, Unsolved> {
    let cell = ordinary.cell;
    let by_rule = ordinary.in_fair_game(game.position(), budget)?;
    let is_needless = by_rule.slides.iter().any(|slide| !slide.findings.is_empty());
    if by_rule.is_bomb.is_none() && game.seen(cell) == Seen::Covered && would_lose(cell, game) != is_needless {
        return Ok(Explanation::beyond_the_rule(cell, !is_needless, !game.once_shown().is_empty()));
    }
    Ok(by_rule)
}

fn would_lose(cell: Cell, game: &Game) -> bool {
    let drawn_again = deal::fair_ruling(game, Move::Open(cell)).unwrap_or_default().layout;
    drawn_again.as_ref().or(game.layout()).is_some_and(|layout| layout.is_bomb(cell))
}

//! Guesses in a fair game, where the rule decides them and their risk does not matter. What is said must hold even
//! where an Undo or a tangle has tied the rule's hands.

use std::collections::HashSet;

use super::claim::Claim;
use super::doubt;
use super::explanation::Explanation;
use super::slide::Slide;
use crate::deal;
use crate::explain::Goal;
use crate::game::{Game, Move, Position, Seen, Stage};
use crate::grid::Cell;
use crate::review::Better;
use crate::solver::{Budget, Deduction, Unsolved};

/// The hint where no cell is sure to be safe: `best`, or else the nearest cell that will in fact be safe.
pub fn guess(best: Cell, game: &Game, certain: &Deduction) -> Explanation {
    let position = game.position();
    let mut cell = best;
    if let Some(layout) = game.layout()
        && is_bomb_when_opened(best, game) == Some(true)
    {
        let board = layout.board();
        let safe = board.cells().filter(|&own| !position.is_open(own) && !layout.is_bomb(own));
        cell = safe.min_by_key(|&own| board.squared_distance(own, best)).unwrap_or(best);
    }
    Explanation::of_doubt(cell, vec![of_area(cell, Claim::ForcedGuess, certain, position)])
}

/// What the rule makes of the undecided `cell`. For a needless guess, the proof of the better move follows.
pub fn why(cell: Cell, game: &Game, certain: &Deduction, budget: &mut Budget) -> Result<Explanation, Unsolved> {
    let position = game.position();
    let is_needless = certain.safe_in_area(cell).next().is_some();
    if let Some(is_bomb) = is_bomb_when_opened(cell, game)
        && is_bomb != is_needless
    {
        let claim = Claim::BeyondTheRule { has_undone: !game.once_shown().is_empty(), is_bomb };
        return Ok(Explanation::of_doubt(cell, vec![Slide::about(cell, vec![claim])]));
    }
    if !is_needless {
        return Ok(Explanation::of_doubt(cell, vec![of_area(cell, Claim::ForcedGuess, certain, position)]));
    }
    let safe = Better::than(cell, position, budget)?.ok_or(Unsolved::Impossible)?.cell();
    let mut slide = of_area(cell, Claim::NeedlessGuess, certain, position);
    slide.findings.push((safe, false));
    if position.seen()[safe] == Seen::Marked {
        slide.claims.push(Claim::WrongMarks(1));
    }
    let mut proof = Explanation::of_certain(Goal::Decide(safe), position, budget)?.ok_or(Unsolved::Impossible)?;
    proof.slides.insert(0, slide);
    Ok(proof)
}

/// It fades the other areas, and shows the proved bombs, which are their walls.
fn of_area(cell: Cell, verdict: Claim, certain: &Deduction, position: &Position) -> Slide {
    let area: HashSet<Cell> = certain.area_of(cell).collect();
    let mut slide = Slide { ringed: Some(cell), ..Slide::about(cell, vec![Claim::Area, verdict]) };
    for own in position.board().cells().filter(|&own| !position.is_open(own)) {
        if certain.certain(own) == Some(true) {
            slide.earlier.push((own, true));
        } else if !area.contains(&own) {
            slide.faded.push(own);
        }
    }
    if doubt::is_near_unproved_mark(cell, certain, position) {
        slide.claims.insert(1, Claim::UnprovedMarks);
    }
    slide
}

/// None where the game is over, unless it was lost there.
fn is_bomb_when_opened(cell: Cell, game: &Game) -> Option<bool> {
    if game.is_over() {
        return (game.stage() == Stage::Lost { fatal: cell }).then_some(true);
    }
    let mut unmarked = game.clone();
    if game.seen(cell) == Seen::Marked {
        unmarked.play(Move::Mark(cell));
    }
    let ruling = deal::fair_ruling(&unmarked, Move::Open(cell)).unwrap_or_default();
    Some(ruling.layout.as_ref().or(game.layout())?.is_bomb(cell))
}

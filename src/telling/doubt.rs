//! What there is to say of a cell that cannot be known.

use super::claim::{Claim, Side};
use super::slide::Slide;
use crate::explain::Findings;
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Prospect, Unsolved};

/// An example shows the bombs up to this far from its cell, as a squared distance.
const EXAMPLE_REACH: i32 = 25;

fn about(cell: Cell, claims: Vec<Claim>, position: &Position) -> Slide {
    let numbers = position.board().neighbours(cell).filter(|&near| position.is_open(near));
    Slide {
        claims,
        numbers: numbers.map(|near| (near, Side::First)).collect(),
        queried: vec![(cell, None)],
        ..Slide::default()
    }
}

/// What to do and its risk, and then the reasons, for those who ask.
pub fn guess(cell: Cell, prospect: Prospect, position: &Position) -> Vec<Slide> {
    let is_safest = solver::percent(prospect.chance) <= solver::percent(prospect.lowest);
    let advice = match prospect.twin {
        Some(_) => Claim::TakeItNow(prospect.chance),
        None if is_safest => Claim::Safest(prospect.chance),
        None => Claim::BestBet(prospect.chance),
    };
    let mut slides = vec![about(cell, vec![Claim::MustGuess, advice], position)];
    if let Some(twin) = prospect.twin {
        slides.push(Slide { shared: vec![twin], ..about(cell, vec![Claim::Twin], position) });
    } else if !is_safest {
        slides.push(about(cell, vec![Claim::SaferButWorse(prospect.lowest)], position));
    }
    match (prospect.win, prospect.progress) {
        (Some(win), _) => slides.push(about(cell, vec![Claim::Wins(win)], position)),
        (None, Some(progress)) => slides.push(about(cell, vec![Claim::Progress(progress)], position)),
        (None, None) => {}
    }
    slides
}

/// Its odds, and then a layout that fits for each of the `examples`: with a bomb there, or without.
pub fn unknown(
    cell: Cell,
    examples: &[bool],
    certain: &Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Slide>, Unsolved> {
    let mut odds = about(cell, vec![Claim::Undecided], position);
    if position.bombs().is_some() {
        let prospect = Prospect::of(certain, cell, budget)?;
        odds.claims = vec![Claim::Unknown(prospect.chance)];
        if let Some(twin) = prospect.twin {
            odds.claims.push(Claim::Twin);
            odds.shared.push(twin);
        } else if !position.touches_number(cell) {
            odds.claims.push(Claim::Untouched);
        }
    }
    let mut slides = vec![odds];
    for &is_bomb in examples {
        let earlier = example(cell, is_bomb, certain.clone(), position, budget)?;
        let queried = vec![(cell, Some(is_bomb))];
        slides.push(Slide { earlier, queried, ..about(cell, vec![Claim::Example(is_bomb)], position) });
    }
    Ok(slides)
}

/// The cells near `cell`, in some layout that fits the whole position.
fn example(
    cell: Cell,
    is_bomb: bool,
    mut deduction: Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Findings, Unsolved> {
    let board = position.board();
    let near: Vec<Cell> = board
        .cells()
        .filter(|&own| !position.is_open(own) && board.squared_distance(own, cell) <= EXAMPLE_REACH)
        .collect();
    deduction.suppose(cell, is_bomb, budget)?;
    // Whatever is still undecided can be either.
    for &other in near.iter().filter(|&&other| position.touches_number(other)) {
        if deduction.is_undecided(other) {
            deduction.suppose(other, false, budget)?;
        }
    }
    Ok(near.into_iter().filter_map(|other| Some((other, deduction.certain(other)?))).collect())
}

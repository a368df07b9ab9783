//! What there is to say of a cell that cannot be known.

use super::knowledge::Findings;
use super::slide::Slide;
use super::words::{Phrase, Side};
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Prospect, Unsolved};

/// An example shows the bombs up to this far from its cell, as a squared distance.
const EXAMPLE_REACH: i32 = 25;

fn words(words: impl Into<String>) -> Phrase {
    Phrase::Words(words.into())
}

fn about(cell: Cell, title: &str, text: Vec<Phrase>, prospect: Prospect, position: &Position) -> Slide {
    let numbers = position
        .board
        .neighbours(cell)
        .filter(|&near| position.is_open(near))
        .map(|near| (near, Side::First))
        .collect();
    let mut slide = Slide { title: title.into(), text, numbers, queried: vec![(cell, None)], ..Slide::default() };
    if let Some(twin) = prospect.twin {
        slide.shared = vec![twin];
        slide.text.extend([
            words(" Every number that can ever show touches both it and "),
            Phrase::Shared,
            words(", or neither, so nothing can settle which it is."),
        ]);
    }
    slide
}

pub fn is_coin_toss(prospect: Prospect) -> bool {
    prospect.twin.is_some() && solver::percent(prospect.chance) == 50
}

/// Why `cell` is the one to guess.
pub fn guess(cell: Cell, prospect: Prospect, position: &Position) -> Slide {
    let risk = solver::percent(prospect.chance);
    let lowest = solver::percent(prospect.lowest);
    let progress = prospect
        .progress
        .map(|chance| format!(", and a {}% chance of leading to a safe cell or the win", solver::percent(chance)));
    let reason = match (prospect.twin, risk > lowest) {
        (Some(_), _) => "Take it now, while its number may still help.".into(),
        (None, true) => format!("The lowest risk is {lowest}%, but that cell would leave you worse off."),
        (None, false) => "No cell has a lower risk.".into(),
    };
    let win = prospect.win.map(|win| format!(" With perfect play, it wins {}% of the time.", solver::percent(win)));
    let text = vec![
        words("No cell is safe. Opening "),
        Phrase::Supposed(cell),
        words(format!(" has a {risk}% risk{}. {reason}{}", progress.unwrap_or_default(), win.unwrap_or_default())),
    ];
    about(cell, if is_coin_toss(prospect) { "A coin toss" } else { "A guess is needed" }, text, prospect, position)
}

/// Its odds, and then a layout that fits for each of the `examples`: with a bomb there, or without.
pub fn unknown(
    cell: Cell,
    examples: &[bool],
    certain: &Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Slide>, Unsolved> {
    let prospect = Prospect::of(certain, cell, budget)?;
    let reason = if position.touches_number(cell) {
        "The numbers can be satisfied with a bomb there, and without one."
    } else {
        "No number touches it, so it shares the bombs that are left over with every other such cell."
    };
    let text = vec![
        words(format!("There is a {}% chance of a bomb in ", solver::percent(prospect.chance))),
        Phrase::Supposed(cell),
        words(format!(". {reason}")),
    ];
    let title = if is_coin_toss(prospect) { "A coin toss" } else { "It cannot be known yet" };
    let mut slides = vec![about(cell, title, text, prospect, position)];
    for &is_bomb in examples {
        let (title, state) =
            if is_bomb { ("It could be a bomb", "a bomb in ") } else { ("It could be safe", "no bomb in ") };
        let text = vec![
            words(format!(
                "Here is one way for the bombs nearby to lie. It fits every number and the total, and has {state}"
            )),
            Phrase::Supposed(cell),
            words("."),
        ];
        let earlier = example(cell, is_bomb, certain.clone(), position, budget)?;
        slides.push(Slide {
            earlier,
            queried: vec![(cell, Some(is_bomb))],
            ..about(cell, title, text, Prospect { twin: None, ..prospect }, position)
        });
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
    let board = position.board;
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

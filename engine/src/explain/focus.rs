//! On a large board, the numbers that an explanation may need. Heeding all of them would mean
//! proving thousands of bombs that have nothing to do with the answer.

use super::knowledge::Knowledge;
use super::search::Goal;
use crate::grid::Cell;
use crate::solver::{Budget, Prover, Unsolved};

/// No Difficult board has so many, so there the search sees everything.
const MANY_NUMBERS: usize = 500;
/// The surroundings of this many answers are heeded, beside those of the shortest proof.
const NEAREST_ANSWERS: usize = 6;
/// In numbers. Counting all the bombs of a Difficult board takes about half as many.
const LONGEST_PROOF: usize = 80;
/// In cells.
const REACH: i32 = 3;

pub fn is_large(knowledge: &Knowledge) -> bool {
    let board = knowledge.position.board;
    let is_live = |&number: &Cell| {
        knowledge.position.is_open(number) && board.neighbours(number).any(|near| knowledge.is_undecided(near))
    };
    board.area() > MANY_NUMBERS && board.cells().filter(is_live).nth(MANY_NUMBERS).is_some()
}

/// For each cell, whether to heed it. None if even the shortest proof is too long to show.
/// `answers` are the cells that `goal` wants and that are certain to be as `is_bomb` says.
pub fn cells_to_heed(
    mut answers: Vec<Cell>,
    is_bomb: bool,
    goal: Goal,
    knowledge: &Knowledge,
    budget: &mut Budget,
) -> Result<Option<Vec<bool>>, Unsolved> {
    let position = knowledge.position;
    let board = knowledge.position.board;
    answers.sort_by_cached_key(|&cell| goal.distance(cell, position));
    let mut centres = match Prover::new(position, is_bomb).simplest(&answers, budget) {
        Err(Unsolved::Tangled) => return Ok(None),
        proof => proof?.numbers,
    };
    centres.retain(|&number| !knowledge.undecided_near(number).is_empty());
    if centres.len() > LONGEST_PROOF {
        return Ok(None);
    }
    let mut heeded = vec![false; board.area()];
    for (x, y) in centres.iter().chain(answers.iter().take(NEAREST_ANSWERS)).map(|&cell| board.place(cell)) {
        let around = (-REACH..=REACH)
            .flat_map(|down| (-REACH..=REACH).filter_map(move |across| board.cell(x + across, y + down)));
        for cell in around {
            heeded[cell] = true;
        }
    }
    Ok(Some(heeded))
}

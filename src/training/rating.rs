//! How hard a puzzle is. It is an estimate, from what its proof needs and how much there is to look through.

use crate::explain::{Chain, Pattern, Step};
use crate::game::{Position, Seen};

fn of_step(step: &Step) -> u32 {
    match step {
        Step::Suppose { steps, .. } => 2100 + 60 * steps.len() as u32 + steps.iter().map(extra_for).sum::<u32>(),
        Step::Compare(comparison, _) => {
            let sources = comparison.sources().count() as u32;
            match step.pattern() {
                Pattern::AllFound => 700,
                Pattern::NoRoom => 850,
                Pattern::Counting => 950 + 300 * sources.min(3) + 80 * sources.saturating_sub(3),
                _ if sources > 2 => 1850,
                Pattern::Inside => 1300,
                Pattern::Overlap | Pattern::WhatIf => 1450,
            }
        }
    }
}

/// What a step adds to a chain in which another is the hardest.
fn extra_for(step: &Step) -> u32 {
    if step.is_of_one_number() { 40 } else { of_step(step) / 7 }
}

pub fn of_later_move(chain: &Chain) -> u32 {
    chain.steps.iter().map(extra_for).max().unwrap_or(0)
}

pub fn of_proof(chain: &Chain, position: &Position, answers: usize) -> u32 {
    let Some(hardest) = chain.steps.iter().max_by_key(|step| of_step(step)) else { return 0 };
    let others = chain.steps.iter().map(extra_for).sum::<u32>() - extra_for(hardest);
    let board = position.board();
    let is_in_play =
        |&cell: &_| position.is_open(cell) && board.neighbours(cell).any(|near| position.seen()[near] == Seen::Covered);
    let numbers_in_play = board.cells().filter(is_in_play).count().min(30) as u32;
    of_step(hardest) + others + 14 * numbers_in_play - 30 * answers.min(4) as u32 - 80
}

pub fn of_guess(in_doubt: usize, is_safest_best: bool) -> u32 {
    let base = if is_safest_best { 1250 } else { 1750 };
    base + 45 * in_doubt.min(16) as u32
}

//! Deals no-guess boards whose hardest necessary step is of one grade.
//!
//! Up to 600 cells, 150 ordinary deals are tried first, which is uniform among such boards. Then one is repaired, which
//! is not: where play is stuck, a bomb swaps with a safe cell at most two cells away, and the swap stays unless play
//! then gets less far. Bombs move so little that they stay spread as they were dealt.

use super::dice::{Dice, Seed};
use super::no_guess::no_guess;
use super::ordinary::{ordinary, scatter};
use super::walk;
use crate::game::{Grade, Layout, Rules, Setup};
use crate::grid::{Board, Cell};
use crate::solver::{Budget, Deduction, Unsolved};

/// How often to deal afresh, which is uniform among the boards of the grade, before repairing one.
const FAIR_TRIES: u32 = 150;
/// A repair that has made no headway in this many swaps starts again.
const PATIENCE: u32 = 150;

/// A board by any rules. None where the budget runs out first, or `first` is off the board.
///
/// ```
/// # use xbomb_engine::deal::{Seed, by_rules, grade_of, no_guess_budget};
/// # use xbomb_engine::game::{Grade, Preset, Rules, Setup};
/// # use xbomb_engine::grid::{Cell, Grid};
/// # use xbomb_engine::solver::Budget;
/// let setup = Setup { grid: Grid::Square, level: Preset::Easy.level(), rules: Rules::Graded(Grade::Pairs) };
/// let layout = by_rules(setup, Cell(0), Seed::new(7), &mut no_guess_budget()).ok_or("too dense")?;
/// assert_eq!(grade_of(&layout, Cell(0), &mut Budget::for_analysis())?, Some(Grade::Pairs));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn by_rules(setup: Setup, first: Cell, seed: Seed, budget: &mut Budget) -> Option<Layout> {
    match setup.rules {
        _ if !setup.board().has(first) => None,
        Rules::Classic | Rules::SafeStart | Rules::Fair => Some(ordinary(setup, first, seed)),
        Rules::NoGuess => no_guess(setup, first, seed, budget),
        Rules::Graded(grade) => graded(setup, grade, first, &mut Dice::new(seed), budget).ok(),
    }
}

fn is_of_grade(layout: &Layout, grade: Grade, first: Cell, budget: &mut Budget) -> Result<bool, Unsolved> {
    budget.spend(10 * layout.board().area())?;
    let mut deduction = walk::starting_at(first, layout);
    for easier in Grade::ALL.into_iter().filter(|&own| own < grade) {
        if walk::clears(easier, &mut deduction, layout, budget)? {
            return Ok(false);
        }
    }
    // A tangled layout is passed over, and an empty budget shows at the next step.
    Ok(walk::clears(grade, &mut deduction, layout, budget) == Ok(true))
}

/// The undecided cells that play is stuck at: those beside a number or, if there are none, all.
fn sticking_cells(deduction: &mut Deduction, board: Board) -> Vec<Cell> {
    let mut cells = Vec::new();
    for number in deduction.oldest_numbers(usize::MAX) {
        cells.extend(deduction.undecided_near(number.cell));
    }
    if cells.is_empty() {
        cells.extend(board.cells().filter(|&cell| deduction.is_undecided(cell)));
    }
    cells
}

fn graded(setup: Setup, grade: Grade, first: Cell, dice: &mut Dice, budget: &mut Budget) -> Result<Layout, Unsolved> {
    // The larger a board, the less chance has to offer.
    let tries = if setup.level.area() <= 600 { FAIR_TRIES } else { 1 };
    loop {
        for _ in 0..tries {
            let layout = scatter(setup, first, dice);
            if is_of_grade(&layout, grade, first, budget)? {
                return Ok(layout);
            }
        }
        if let Some(layout) = repaired(scatter(setup, first, dice), grade, first, dice, budget)? {
            return Ok(layout);
        }
    }
}

/// Where play is stuck, swaps a cell with one close by, and keeps that unless play then gets less far.
/// No bomb moves more than two cells at a time, so they stay spread as they were dealt.
fn repaired(
    mut layout: Layout,
    grade: Grade,
    first: Cell,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Layout>, Unsolved> {
    let board = layout.board();
    let mut sheltered = vec![first];
    if layout.number(first) == 0 {
        sheltered.extend(board.neighbours(first));
    }
    let mut least = u32::MAX;
    let mut sticking = Vec::new();
    let mut idle = 0;
    let mut swapped: Option<[Cell; 2]> = None;
    while idle < PATIENCE {
        budget.spend(10 * board.area())?;
        let mut deduction = walk::starting_at(first, &layout);
        if walk::clears(grade.min(Grade::Pairs), &mut deduction, &layout, budget)? {
            if grade < Grade::Deep {
                return Ok(is_of_grade(&layout, grade, first, budget)?.then_some(layout));
            }
            // Too easy, so it is taken back like any swap that is no use.
        } else if deduction.undecided() <= least {
            idle = if deduction.undecided() < least { 0 } else { idle };
            least = deduction.undecided();
            sticking = sticking_cells(&mut deduction, board);
            swapped = None;
            if grade == Grade::Deep && walk::clears(grade, &mut deduction, &layout, budget) == Ok(true) {
                return Ok(Some(layout));
            }
        }
        idle += 1;
        for cell in swapped.into_iter().flatten() {
            layout.set_bomb(cell, !layout.is_bomb(cell));
        }
        let Some(&cell) = sticking.get(dice.below(sticking.len() as u32) as usize) else { break };
        let close = board.neighbours(cell).flat_map(|near| board.neighbours(near));
        let mut partners: Vec<Cell> = close
            .filter(|&other| layout.is_bomb(other) != layout.is_bomb(cell) && !sheltered.contains(&other))
            .collect();
        swapped = match dice.take(&mut partners) {
            Some(partner) if !sheltered.contains(&cell) => Some([cell, partner]),
            _ => None,
        };
        for cell in swapped.into_iter().flatten() {
            layout.set_bomb(cell, !layout.is_bomb(cell));
        }
    }
    Ok(None)
}

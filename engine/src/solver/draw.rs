//! Draws one of the layouts that fit, each as likely as any other, by walking back through the sweep's counts.

use super::budget::{Budget, Unsolved};
use super::count::{Joined, ways_to_scatter};
use super::deduction::Deduction;
use super::frontier::Frontier;
use super::sweep::Sweep;
use super::weight::{Weight, Wide, pick};
use crate::grid::Cell;

/// The cells of its bombs. `roll` gives numbers from 0 up to 1.
pub fn draw_bombs(
    deduction: &Deduction,
    roll: &mut impl FnMut() -> f64,
    budget: &mut Budget,
) -> Result<Vec<Cell>, Unsolved> {
    let problem = deduction.problem()?;
    let frontier = Frontier::of(&problem, budget)?;
    let sweep = Sweep::<Wide>::forwards(&frontier, true, budget)?;
    let regions: Vec<&[Wide]> = sweep.regions().map(|(_, fillings)| fillings).collect();
    let joined = Joined::of(&regions, budget)?;
    let fewest = frontier.settled_bombs() + sweep.regions().map(|(fewest, _)| fewest).sum::<u32>();
    let spare = deduction.bombs_left().checked_sub(fewest).ok_or(Unsolved::Impossible)?;
    let unnamed = problem.cells - frontier.cells.len() as u32;
    let rest: Vec<Wide> = ways_to_scatter(unnamed, spare, joined.fillings.len());
    let weights: Vec<Wide> = joined.fillings.iter().zip(rest).map(|(&fillings, ways)| fillings * ways).collect();
    if weights.iter().all(|&weight| weight == Wide::ZERO) {
        return Err(Unsolved::Impossible);
    }
    let extra = pick(&weights, roll());
    let mut extras = Vec::new();
    joined.split(extra, roll, &mut extras);
    let of_groups = sweep.draw(&extras, roll);

    let mut bombs = Vec::new();
    let mut members = vec![Vec::new(); frontier.groups.len()];
    let mut apart = Vec::new();
    for cell in deduction.board().cells() {
        match frontier.cells.binary_search_by_key(&cell, |&(own, _)| own) {
            Ok(place) => members[frontier.cells[place].1 as usize].push(cell),
            Err(_) if deduction.is_undecided(cell) => apart.push(cell),
            Err(_) if deduction.certain(cell) == Some(true) => bombs.push(cell),
            Err(_) => {}
        }
    }
    for ((group, cells), count) in frontier.groups.iter().zip(members).zip(of_groups) {
        let count = if group.settled == Some(true) { group.size } else { count };
        bombs.extend(some_of(cells, count.into(), roll));
    }
    bombs.extend(some_of(apart, spare as usize - extra, roll));
    Ok(bombs)
}

fn some_of(mut cells: Vec<Cell>, count: usize, roll: &mut impl FnMut() -> f64) -> Vec<Cell> {
    (0..count).map(|_| cells.swap_remove((roll() * cells.len() as f64) as usize)).collect()
}

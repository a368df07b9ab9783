//! Coin tosses: cells whose bombs could change places without any number ever showing it.

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::deduction::Deduction;
use super::problem::{Clue, Problem};
use super::weight::Weight;
use crate::grid::{Cell, Grid};

/// A swap with more witnesses, or whose cells' odds multiply to less, is too unlikely to be counted.
const MOST_WITNESSES: usize = 4;
const LEAST_ODDS: f64 = 0.002;
const STEPS_PER_CELL: usize = 150;

/// The bombs are on one side or on the other. It is a toss wherever all the witnesses are bombs too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Swap {
    sides: [Vec<Cell>; 2],
    /// The undecided cells whose numbers would tell the sides apart.
    witnesses: Vec<Cell>,
}

pub struct Toss {
    swap: Swap,
    /// Of all layouts, those in which it is a toss.
    pub share: f64,
}

impl Swap {
    /// None if a number tells the sides apart, or many cells could.
    fn of(mut sides: [Vec<Cell>; 2], deduction: &Deduction) -> Option<Self> {
        let near = |side: usize| sides[side].iter().flat_map(|&cell| deduction.board().neighbours(cell));
        let count = |side: usize, cell: Cell| near(side).filter(|&own| own == cell).count();
        let mut witnesses = Vec::new();
        for cell in near(0).chain(near(1)).filter(|&cell| deduction.certain(cell) != Some(true)) {
            if !witnesses.contains(&cell)
                && !sides.iter().any(|side| side.contains(&cell))
                && count(0, cell) != count(1, cell)
            {
                if !deduction.is_undecided(cell) || witnesses.len() == MOST_WITNESSES {
                    return None;
                }
                witnesses.push(cell);
            }
        }
        // In one order, so that a swap that is found twice is seen to be the same.
        for cells in sides.iter_mut().chain([&mut witnesses]) {
            cells.sort_unstable();
        }
        sides.sort_unstable();
        Some(Self { sides, witnesses })
    }
}

impl Toss {
    /// Those that any of `cells` may be part of.
    pub fn around(
        cells: impl Iterator<Item = Cell>,
        deduction: &Deduction,
        problem: &mut Problem,
        tally: &Tally,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Unsolved> {
        let mut swaps: Vec<Swap> =
            chains(problem, budget)?.into_iter().filter_map(|sides| Swap::of(sides, deduction)).collect();
        for cell in cells {
            budget.spend(10 * STEPS_PER_CELL)?;
            swaps.extend(pairs_and_boxes(cell, deduction).into_iter().filter_map(|sides| Swap::of(sides, deduction)));
        }
        swaps.retain(|swap| {
            swap.witnesses.iter().chain(&swap.sides[0][..1]).map(|&cell| tally.chance(cell)).product::<f64>()
                >= LEAST_ODDS
        });
        swaps.sort_unstable();
        swaps.dedup();
        let mut tosses = Vec::new();
        for swap in swaps {
            let bombs = swap.sides[0].iter().chain(&swap.witnesses).map(|&cell| Clue::assuming(cell, true));
            let one_way = bombs.chain(swap.sides[1].iter().map(|&cell| Clue::assuming(cell, false)));
            if let Some(fitting) = Tally::with(one_way, problem, budget)? {
                tosses.push(Self { swap, share: 2.0 * fitting.layouts.ratio(tally.layouts) });
            }
        }
        Ok(tosses)
    }

    /// Where it is a toss, half of the games are lost anyway, so a risk taken on `cell` costs less.
    pub fn involves(&self, cell: Cell) -> bool {
        self.swap.sides.iter().chain([&self.swap.witnesses]).any(|cells| cells.contains(&cell))
    }

    /// Two cells with one bomb at most, which nothing can tell apart. Their risk must be taken some time,
    /// and either tells as much as the other. That is not so in a box or a chain, where the cell matters.
    pub fn twins(&self, tally: &Tally) -> Option<[Cell; 2]> {
        const ROUNDING: f64 = 1e-9;
        match [&self.swap.sides[0][..], &self.swap.sides[1], &self.swap.witnesses] {
            [&[one], &[other], []] if 2.0 * tally.chance(one) < self.share + ROUNDING => Some([one, other]),
            _ => None,
        }
    }
}

/// A box is two by two squares, whose diagonals may swap.
fn pairs_and_boxes(cell: Cell, deduction: &Deduction) -> Vec<[Vec<Cell>; 2]> {
    let board = deduction.board();
    let near = deduction.undecided_near(cell);
    let mut all: Vec<[Vec<Cell>; 2]> = near.iter().map(|&other| [vec![cell], vec![other]]).collect();
    match board.grid {
        Grid::Square => {}
        Grid::Hexagon | Grid::Triangle => return all,
    }
    let (x, y) = board.place(cell);
    for &opposite in &near {
        let (far_x, far_y) = board.place(opposite);
        let others = [board.nearest(x, far_y), board.nearest(far_x, y)];
        if others.iter().all(|other| near.contains(other)) {
            all.push([vec![cell, opposite], others.into()]);
        }
    }
    all
}

/// Cells linked by numbers that each have one bomb in two cells, and so alternate.
fn chains(problem: &Problem, budget: &mut Budget) -> Result<Vec<[Vec<Cell>; 2]>, Unsolved> {
    let mut links: Vec<&[Cell]> = problem
        .clues
        .iter()
        .filter(|clue| clue.cells.len() == 2 && clue.bombs == 1)
        .map(|clue| &clue.cells[..])
        .collect();
    let mut chains = Vec::new();
    while let Some(first) = links.last() {
        let mut sides = [vec![first[0]], Vec::new()];
        let mut pending = vec![(first[0], 0)];
        while let Some((cell, side)) = pending.pop() {
            budget.spend(STEPS_PER_CELL + 2 * links.len())?;
            for link in links.extract_if(.., |link| link.contains(&cell)) {
                let other = if link[0] == cell { link[1] } else { link[0] };
                if !sides[1 - side].contains(&other) {
                    sides[1 - side].push(other);
                    pending.push((other, 1 - side));
                }
            }
        }
        if sides[0].len() == sides[1].len() {
            chains.push(sides);
        }
    }
    Ok(chains)
}

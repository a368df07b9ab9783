//! Counts the ways to fill the cells that hang together with one, so that a player can see where its risk comes from.

use std::collections::BTreeSet;

use super::claim::WayKind;
use crate::explain::Findings;
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Odds, Unsolved};

// Beyond these, nobody could check the count.
const MOST_CELLS: usize = 24;
const MOST_WAYS: usize = 200;
const MOST_KINDS: usize = 3;
/// Counts that differ by a smaller share are equal.
const ROUNDING: f64 = 1e-9;

struct NumberDemand {
    /// Places among the cells.
    cells: Vec<usize>,
    bombs: usize,
}

pub struct Ways {
    /// The one in question comes first.
    pub cells: Vec<Cell>,
    /// By the bombs that they use, the rarest first. The weight of each is the layouts that one of its ways has.
    kinds: Vec<ShownKind>,
}

#[derive(Clone)]
pub struct ShownKind {
    pub kind: WayKind,
    /// One of its ways, with a bomb in the cell in question if any has.
    pub example: Findings,
}

impl Ways {
    /// None where there are too many.
    pub fn around(cell: Cell, position: &Position, certain: &Deduction, budget: &mut Budget) -> Option<Self> {
        let board = position.board();
        let mut cells = vec![cell];
        let mut numbers = Vec::new();
        let mut demands = Vec::new();
        let mut next = 0;
        while let Some(&own) = cells.get(next) {
            next += 1;
            for number in board.neighbours(own).filter(|&near| position.is_open(near)) {
                if numbers.contains(&number) {
                    continue;
                }
                numbers.push(number);
                let found = board.neighbours(number).filter(|&near| certain.certain(near) == Some(true)).count();
                let mut demand = NumberDemand {
                    cells: Vec::new(),
                    bombs: usize::from(position.number(number)?).checked_sub(found)?,
                };
                for near in board.neighbours(number).filter(|&near| certain.is_undecided(near)) {
                    if !cells.contains(&near) {
                        cells.push(near);
                    }
                    demand.cells.extend(cells.iter().position(|&own| own == near));
                }
                demands.push(demand);
            }
            if cells.len() > MOST_CELLS {
                return None;
            }
        }
        let mut fillings = vec![Vec::new()];
        for _ in &cells {
            let longer = |filling: Vec<bool>| [false, true].map(|is_bomb| [&filling[..], &[is_bomb]].concat());
            fillings = fillings.into_iter().flat_map(longer).filter(|filling| can_meet(&demands, filling)).collect();
            if fillings.len() > 10 * MOST_WAYS {
                return None;
            }
        }
        let mut kinds = Vec::new();
        for bombs in BTreeSet::from_iter(fillings.iter().map(|filling| bombs_in(filling))) {
            let own: Vec<&Vec<bool>> = fillings.iter().filter(|filling| bombs_in(filling) == bombs).collect();
            // They are in order, so those with a bomb in the first cell come last.
            let example: Findings = cells.iter().copied().zip(own.last()?.iter().copied()).collect();
            let kind = WayKind {
                bombs: bombs as u32,
                ways: own.len() as u32,
                with_bomb: own.iter().filter(|filling| filling[0]).count() as u32,
                weight: layouts_with(&example, certain, budget).ok()?,
            };
            // A way must leave a number of bombs that the rest of the board can hold.
            if kind.weight > 0.0 {
                kinds.push(ShownKind { kind, example });
            }
        }
        kinds.sort_by(|a, b| a.kind.weight.total_cmp(&b.kind.weight));
        let ways = Self { cells, kinds };
        (1..=MOST_WAYS).contains(&(ways.all() as usize)).then_some(ways)
    }

    pub fn all(&self) -> u32 {
        self.kinds.iter().map(|shown| shown.kind.ways).sum()
    }

    /// With a bomb in the cell.
    pub fn some(&self) -> u32 {
        self.kinds.iter().map(|shown| shown.kind.with_bomb).sum()
    }

    /// Whether they are all equally likely.
    pub fn are_alike(&self) -> bool {
        let fewest = self.kinds[0].kind.weight;
        self.kinds[1..].iter().all(|shown| shown.kind.weight / fewest < 1.0 + ROUNDING)
    }

    /// Each with its weight against the rarest, to one decimal. Empty where there are too many to show, or where
    /// such weights would not tell them apart.
    pub fn weighed_kinds(&self) -> Vec<ShownKind> {
        let mut kinds = self.kinds.clone();
        for ShownKind { kind, .. } in &mut kinds {
            kind.weight = (10.0 * kind.weight / self.kinds[0].kind.weight).round() / 10.0;
        }
        let differ = kinds[1..].iter().all(|shown| shown.kind.weight > 1.0 && shown.kind.weight.is_finite());
        if differ && kinds.len() <= MOST_KINDS { kinds } else { Vec::new() }
    }
}

/// How many layouts of the whole board there are with `way`.
fn layouts_with(way: &Findings, certain: &Deduction, budget: &mut Budget) -> Result<f64, Unsolved> {
    let mut deduction = certain.clone();
    for &(cell, is_bomb) in way {
        match deduction.certain(cell) {
            None => deduction.suppose(cell, is_bomb, budget)?,
            Some(must_be) if must_be != is_bomb => return Ok(0.0),
            Some(_) => {}
        }
    }
    Ok(Odds::given(deduction, budget)?.layouts())
}

fn bombs_in(filling: &[bool]) -> usize {
    filling.iter().filter(|&&is_bomb| is_bomb).count()
}

/// `filling` is of the first few cells.
fn can_meet(demands: &[NumberDemand], filling: &[bool]) -> bool {
    demands.iter().all(|demand| {
        let placed = demand.cells.iter().filter(|&&place| filling.get(place) == Some(&true)).count();
        let unfilled = demand.cells.iter().filter(|&&place| place >= filling.len()).count();
        (placed..=placed + unfilled).contains(&demand.bombs)
    })
}

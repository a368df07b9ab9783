//! Chooses the numbers to set against the bomb total: those that between them need the most
//! bombs, or leave the most cells safe.

use super::knowledge::{Comparison, Knowledge, Source};
use crate::grid::{Cell, Cells};
use crate::solver::{Budget, Unsolved};

/// The search of one region settles for the best so far after this many tries.
const MOST_TRIES: usize = 1500;

/// A number, with its undecided cells and how many of them are of the kind that is counted.
struct Quota {
    number: Cell,
    cells: Cells,
    count: i32,
}

/// The comparisons of `numbers` with the total that come nearest to settling something.
pub fn against_total(
    knowledge: &Knowledge,
    numbers: &[Cell],
    budget: &mut Budget,
) -> Result<Vec<Comparison>, Unsolved> {
    let mut comparisons = Vec::new();
    if knowledge.position.bombs.is_none() {
        return Ok(comparisons);
    }
    for counts_bombs in [true, false] {
        let count = |source| {
            if counts_bombs { knowledge.need(source) } else { knowledge.room(source) - knowledge.need(source) }
        };
        let quota = |&number: &Cell| Quota {
            number,
            cells: knowledge.undecided_near(number),
            count: count(Source::Number(number)),
        };
        let mut quotas: Vec<Quota> = numbers.iter().map(quota).filter(|quota| quota.count > 0).collect();
        budget.spend(150 * numbers.len())?;
        if quotas.iter().map(|quota| quota.count).sum::<i32>() < count(Source::Total) {
            continue;
        }
        let mut chosen = Vec::new();
        while !quotas.is_empty() {
            budget.spend(50 * quotas.len())?;
            let region = take_region(&mut quotas);
            let mut packing = Packing { tries: 0, chosen: Vec::new(), cells: Vec::new(), best: (0, Vec::new()) };
            packing.extend(&region, 0);
            budget.spend(100 * packing.tries)?;
            chosen.extend(packing.best.1.into_iter().map(Source::Number));
        }
        let total = vec![Source::Total];
        comparisons.push(if counts_bombs {
            Comparison { more: chosen, fewer: total }
        } else {
            Comparison { more: total, fewer: chosen }
        });
    }
    Ok(comparisons)
}

/// Removes the last quota, and all that are linked to it by shared cells.
fn take_region(quotas: &mut Vec<Quota>) -> Vec<Quota> {
    let mut region = Vec::from_iter(quotas.pop());
    let mut next = 0;
    while let Some(cells) = region.get(next).map(|quota| quota.cells.clone()) {
        region.extend(quotas.extract_if(.., |other| other.cells.iter().any(|cell| cells.contains(cell))));
        next += 1;
    }
    region
}

struct Packing {
    tries: usize,
    chosen: Vec<Cell>,
    /// The cells of the chosen numbers.
    cells: Vec<Cell>,
    best: (i32, Vec<Cell>),
}

impl Packing {
    /// A cell that two numbers share may serve both, so it counts against the second.
    fn extend(&mut self, quotas: &[Quota], sure: i32) {
        if sure > self.best.0 {
            self.best = (sure, self.chosen.clone());
        }
        for (index, quota) in quotas.iter().enumerate() {
            self.tries += 1;
            if self.tries > MOST_TRIES
                || sure + quotas[index..].iter().map(|quota| quota.count).sum::<i32>() <= self.best.0
            {
                return;
            }
            let gain = quota.count - quota.cells.iter().filter(|cell| self.cells.contains(cell)).count() as i32;
            if gain > 0 {
                self.chosen.push(quota.number);
                self.cells.extend(quota.cells.iter());
                self.extend(&quotas[index + 1..], sure + gain);
                self.cells.truncate(self.cells.len() - quota.cells.len());
                self.chosen.pop();
            }
        }
    }
}

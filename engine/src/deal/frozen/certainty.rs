//! Finds every cell that is the same in all the layouts that fit, by joining the regions and the
//! cells that no number touches through the bomb total.

use super::fillings::{Fillings, Possible};
use super::regions::{Need, Regions};
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};

/// Above this many undecided cells, joining is charged at `DEAR` steps a weight instead of one.
const MOST_CHEAP_CELLS: u32 = 1000;
const DEAR: usize = 4;

/// For each cell, whether it is a bomb, where that is certain.
pub struct Certainties {
    /// The cells that a number touches, ascending.
    pub touched: Vec<(Cell, Option<bool>)>,
    /// All the other undecided cells.
    pub elsewhere: Option<bool>,
}

impl Certainties {
    pub fn of(needs: &[Need], undecided: u32, bombs: u32, budget: &mut Budget) -> Result<Self, Unsolved> {
        let price = if undecided <= MOST_CHEAP_CELLS { 1 } else { DEAR };
        let regions = Regions::of(needs, budget)?;
        let fillings = Fillings::of(&regions, price, budget)?;
        let counts: Vec<&[bool]> = fillings.regions().map(|(_, counts)| counts).collect();
        let sums = Sums::of(&counts, price, budget)?;

        let untouched = undecided - regions.cells.len() as u32;
        let fewest = regions.settled_bombs() + fillings.regions().map(|(fewest, _)| fewest).sum::<u32>();
        let spare = bombs.checked_sub(fewest).ok_or(Unsolved::Impossible)?;
        budget.spend(2 * price * spare.min(untouched) as usize)?;
        let left_over = |extra: usize| spare.checked_sub(extra as u32).filter(|&left| left <= untouched);
        let mut elsewhere = Possible::default();
        let mut fits = false;
        for left in (0..sums.reached.len()).filter(|&extra| sums.reached[extra]).filter_map(left_over) {
            fits = true;
            elsewhere.allow(left, untouched);
        }
        if !fits {
            return Err(Unsolved::Impossible);
        }

        let mut allowed = Vec::with_capacity(counts.len());
        sums.share((0..sums.reached.len()).map(|extra| left_over(extra).is_some()).collect(), &mut allowed);
        let groups = fillings.backwards(&allowed);
        let of_group = |group: usize| regions.groups[group].settled.or(groups[group].certain());
        let touched = regions.cells.iter().map(|&(cell, group)| (cell, of_group(group as usize))).collect();
        Ok(Self { touched, elsewhere: elsewhere.certain().filter(|_| untouched > 0) })
    }

    pub fn at(&self, cell: Cell) -> Option<bool> {
        match self.touched.binary_search_by_key(&cell, |&(cell, _)| cell) {
            Ok(index) => self.touched[index].1,
            Err(_) => self.elsewhere,
        }
    }
}

/// The numbers of bombs that some regions can hold between them, as a tree of halves.
struct Sums {
    /// By the number of bombs above the fewest possible.
    reached: Vec<bool>,
    halves: Option<Box<[Self; 2]>>,
}

impl Sums {
    fn of(regions: &[&[bool]], price: usize, budget: &mut Budget) -> Result<Self, Unsolved> {
        if regions.len() < 2 {
            return Ok(Self { reached: regions.first().map_or(vec![true], |only| only.to_vec()), halves: None });
        }
        let (left, right) = regions.split_at(regions.len() / 2);
        let left = Self::of(left, price, budget)?;
        let right = Self::of(right, price, budget)?;
        budget.spend(3 * price * left.reached.len().saturating_mul(right.reached.len()).min(usize::MAX / 16))?;
        let mut reached = vec![false; left.reached.len() + right.reached.len() - 1];
        for shift in (0..left.reached.len()).filter(|&shift| left.reached[shift]) {
            for (sum, &other) in reached[shift..].iter_mut().zip(&right.reached) {
                *sum |= other;
            }
        }
        Ok(Self { reached, halves: Some(Box::new([left, right])) })
    }

    /// Given the sums that the rest of the board allows these regions, lists the same for each.
    fn share(&self, allowed: Vec<bool>, each: &mut Vec<Vec<bool>>) {
        let Some([left, right]) = self.halves.as_deref() else { return each.push(allowed) };
        for (half, other) in [(left, right), (right, left)] {
            let fits = |shift: usize| other.reached.iter().zip(&allowed[shift..]).any(|(&own, &rest)| own && rest);
            half.share((0..half.reached.len()).map(fits).collect(), each);
        }
    }
}

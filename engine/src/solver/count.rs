//! Counts a problem's layouts: joins its regions, and the cells that no clue names, by the total.

use super::budget::{Budget, Unsolved};
use super::frontier::Frontier;
use super::problem::{Clue, Problem};
use super::sweep::Sweep;
use super::weight::{CELLS_WITHIN_F64, Weight, Wide, binomial, pick};
use crate::grid::Cell;

/// A chance is exactly 0 or 1 only where the cell is certain.
#[derive(Clone, Debug)]
pub struct Tally {
    pub layouts: Wide,
    /// The chance of a bomb in each cell that a clue names, by ascending cell.
    pub chances: Vec<(Cell, f64)>,
    /// The chance in each other undecided cell, if there is one.
    pub elsewhere: Option<f64>,
}

impl Tally {
    /// Without a total, only the certain chances have a meaning, and `elsewhere` is absent.
    pub fn of(problem: &Problem, budget: &mut Budget) -> Result<Self, Unsolved> {
        if problem.cells <= CELLS_WITHIN_F64 { count::<f64>(problem, budget) } else { count::<Wide>(problem, budget) }
    }

    /// Of `problem` with `more` clues. None if nothing fits them.
    pub fn with(
        more: impl IntoIterator<Item = Clue>,
        problem: &mut Problem,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Unsolved> {
        let own = problem.clues.len();
        problem.clues.extend(more);
        let tally = Self::of(problem, budget);
        problem.clues.truncate(own);
        if matches!(tally, Err(Unsolved::Impossible)) { Ok(None) } else { tally.map(Some) }
    }

    /// The chance in `cell`, if a clue names it.
    pub fn named(&self, cell: Cell) -> Option<f64> {
        self.chances.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|index| self.chances[index].1)
    }

    /// The chance in an undecided `cell`.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.named(cell).or(self.elsewhere).unwrap_or_default()
    }
}

/// Every total that the clues allow, ascending.
pub fn totals_that_fit(problem: &Problem, budget: &mut Budget) -> Result<Vec<u32>, Unsolved> {
    let frontier = Frontier::of(problem, budget)?;
    let sweep = Sweep::<Wide>::forwards(&frontier, true, budget)?;
    let regions: Vec<&[Wide]> = sweep.regions().map(|(_, fillings)| fillings).collect();
    let fewest = frontier.settled_bombs() + sweep.regions().map(|(fewest, _)| fewest).sum::<u32>();
    let unnamed = problem.cells - frontier.cells.len() as u32;
    let mut totals = Vec::new();
    for (named, _) in (fewest..).zip(Joined::of(&regions, budget)?.fillings).filter(|&(_, ways)| ways != Wide::ZERO) {
        totals.extend(totals.last().map_or(named, |&last: &u32| named.max(last + 1))..=named + unnamed);
    }
    Ok(totals)
}

/// Rounding must never make a doubtful cell look certain.
fn chance<W: Weight>(bombs: W, safe: W) -> f64 {
    if bombs == W::ZERO || safe == W::ZERO {
        return if bombs == W::ZERO { 0.0 } else { 1.0 };
    }
    let mut all = bombs;
    all += safe;
    bombs.ratio(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}

fn count<W: Weight>(problem: &Problem, budget: &mut Budget) -> Result<Tally, Unsolved> {
    let frontier = Frontier::of(problem, budget)?;
    let sweep = Sweep::<W>::forwards(&frontier, problem.bombs.is_some(), budget)?;
    let regions: Vec<&[W]> = sweep.regions().map(|(_, fillings)| fillings).collect();
    let joined = Joined::of(&regions, budget)?;

    let unnamed = problem.cells - frontier.cells.len() as u32;
    let mut layouts = joined.fillings[0];
    let mut elsewhere = None;
    let mut rest = vec![W::of(1.0)];
    if let Some(total) = problem.bombs {
        let fewest = frontier.settled_bombs() + sweep.regions().map(|(fewest, _)| fewest).sum::<u32>();
        let spare = total.checked_sub(fewest).ok_or(Unsolved::Impossible)?;
        budget.spend(2 * W::STEPS * spare.min(unnamed) as usize)?;
        rest = ways_to_scatter(unnamed, spare, joined.fillings.len());
        let mut bombs = W::ZERO;
        let mut safe = W::ZERO;
        layouts = W::ZERO;
        for (extra, (&fillings, &ways)) in joined.fillings.iter().zip(&rest).enumerate() {
            if ways != W::ZERO {
                let scattered = spare - extra as u32;
                layouts += fillings * ways;
                bombs += fillings * ways * W::of(scattered.into());
                safe += fillings * ways * W::of((unnamed - scattered).into());
            }
        }
        elsewhere = (unnamed > 0).then(|| chance(bombs, safe));
    }
    if layouts == W::ZERO {
        return Err(Unsolved::Impossible);
    }

    let mut outside = Vec::with_capacity(regions.len());
    joined.share(rest, &mut outside);
    let sums = sweep.backwards(&outside);
    let of_group = |group: usize| match frontier.groups[group].settled {
        Some(bomb) => f64::from(u8::from(bomb)),
        None => chance(sums[group].0, sums[group].1),
    };
    let chances = frontier.cells.iter().map(|&(cell, group)| (cell, of_group(group as usize))).collect();
    Ok(Tally { layouts: layouts.widen(), chances, elsewhere })
}

/// The ways to put `bombs`, then one fewer and so on, `count` times, in `cells` free cells.
pub fn ways_to_scatter<W: Weight>(cells: u32, bombs: u32, count: usize) -> Vec<W> {
    let most = bombs.min(cells);
    let mut ways: W = binomial(cells, most);
    let mut all = vec![W::ZERO; count];
    for (slot, scattered) in all.iter_mut().skip((bombs - most) as usize).zip((0..=most).rev()) {
        *slot = ways;
        ways = ways * W::of(f64::from(scattered) / f64::from(cells - scattered + 1));
    }
    all
}

/// Regions multiplied together as a tree, so that each learns about all the others at a cost no
/// greater than that of the product.
pub struct Joined<W> {
    /// By the number of bombs above the fewest possible.
    pub fillings: Vec<W>,
    halves: Option<Box<[Self; 2]>>,
}

impl<W: Weight> Joined<W> {
    pub fn of(regions: &[&[W]], budget: &mut Budget) -> Result<Self, Unsolved> {
        match regions {
            [] => return Ok(Self { fillings: vec![W::of(1.0)], halves: None }),
            [only] => return Ok(Self { fillings: only.to_vec(), halves: None }),
            _ => {}
        }
        let (left, right) = regions.split_at(regions.len() / 2);
        let left = Self::of(left, budget)?;
        let right = Self::of(right, budget)?;
        let mut fillings = vec![W::ZERO; left.fillings.len() + right.fillings.len() - 1];
        // This also pays for `share`, which does the same twice.
        budget.spend(3 * W::STEPS * left.fillings.len().saturating_mul(right.fillings.len()).min(usize::MAX / 16))?;
        for (shift, &factor) in left.fillings.iter().enumerate() {
            for (sum, &other) in fillings[shift..].iter_mut().zip(&right.fillings) {
                *sum += factor * other;
            }
        }
        Ok(Self { fillings, halves: Some(Box::new([left, right])) })
    }

    /// Given the ways to fill all that lies outside these regions, lists the same for each one.
    fn share(&self, outside: Vec<W>, each: &mut Vec<Vec<W>>) {
        let Some([left, right]) = self.halves.as_deref() else { return each.push(outside) };
        for (half, other) in [(left, right), (right, left)] {
            let with_other = |shift: usize| {
                let mut sum = W::ZERO;
                for (&fillings, &ways) in other.fillings.iter().zip(&outside[shift..]) {
                    sum += fillings * ways;
                }
                sum
            };
            half.share((0..half.fillings.len()).map(with_other).collect(), each);
        }
    }
}

impl Joined<Wide> {
    /// Deals `extra` bombs beyond the fewest out to the regions, in proportion to the fillings of each share.
    pub fn split(&self, extra: usize, roll: &mut impl FnMut() -> f64, each: &mut Vec<u32>) {
        let Some([left, right]) = self.halves.as_deref() else { return each.push(extra as u32) };
        let mut weights = Vec::new();
        for (share, &fillings) in left.fillings.iter().enumerate().take(extra + 1) {
            weights.push(right.fillings.get(extra - share).map_or(Wide::ZERO, |&others| fillings * others));
        }
        let share = pick(&weights, roll());
        left.split(share, roll, each);
        right.split(extra - share, roll, each);
    }
}

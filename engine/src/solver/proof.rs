//! Finds the few numbers that force a cell, with none to spare.
//!
//! Numbers force it when no filling fits them once the cell is assumed to be the opposite. Linked sets of up to four
//! numbers are tried, the smallest first. Failing that, the numbers around are gathered, with the total if need be, and
//! dropped until none is spare. The bombs that the total must count far from any doubt are covered apart, in one pass.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::backdrop::{Backdrop, is_full};
use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::paring::pared;
use super::problem::{Clue, Problem};
use crate::game::Position;
use crate::grid::Cell;

/// Proofs of up to this many numbers are searched exhaustively, the shortest first.
const SHORT_PROOF: usize = 4;
const SHORT_SEARCH: u64 = 10 * Budget::MILLISECOND;
/// Those of up to this many are so quick to try that every cell is.
const PLAIN_PROOF: usize = 2;
const PLAIN_SEARCH: u64 = 150 * Budget::MILLISECOND;
/// Longer proofs are pared down from all the numbers around, for this many cells at most.
const CELLS_TO_PARE: usize = 12;
const FURTHER_PARING: u64 = Budget::MILLISECOND;
const STEPS_PER_BACKDROP_CELL: usize = 100;

/// Numbers that alone force a cell, none of them spare. Other open cells count only as safe.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::{Budget, Proof};
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// let proof = Proof::of(Cell(0), true, &position, &mut Budget::for_analysis())?;
/// assert!(proof.numbers.iter().all(|&cell| position.is_open(cell)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Ascending.
    pub numbers: Vec<Cell>,
    /// Whether they need the bomb total too.
    pub uses_total: bool,
}

impl Proof {
    /// The shortest that is found. `cell` must be certain to be a bomb, or safe, as `is_bomb` says.
    pub fn of(cell: Cell, is_bomb: bool, position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        Prover::new(position, is_bomb).simplest(&[cell], budget)
    }

    fn new(mut numbers: Vec<Cell>, uses_total: bool) -> Self {
        numbers.sort_unstable();
        Self { numbers, uses_total }
    }

    fn length(&self) -> usize {
        self.numbers.len() + usize::from(self.uses_total)
    }
}

/// Proves that cells are bombs, or that they are safe.
pub struct Prover<'a> {
    position: &'a Position,
    bomb: bool,
    covered: u32,
}

impl<'a> Prover<'a> {
    /// With `bomb` it proves bombs, and otherwise safe cells.
    pub fn new(position: &'a Position, bomb: bool) -> Self {
        let covered = position.board.cells().filter(|&cell| !position.is_open(cell)).count() as u32;
        Self { position, bomb, covered }
    }

    /// The simplest proof found for any of `cells`, all of which must be forced. Earlier cells
    /// win ties.
    pub fn simplest(&self, cells: &[Cell], budget: &mut Budget) -> Result<Proof, Unsolved> {
        if let Some(proof) = self.shortest(cells, 1..=PLAIN_PROOF, budget) {
            return Ok(proof);
        }
        // Cells beside a number have the more local proofs.
        let (beside, apart): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|&&c| self.numbers_near(c).next().is_some());
        let gather = |&cell: &Cell| Some((cell, budget.allow(u64::MAX, |budget| self.gathered(cell, budget)).ok()??));
        let local: Vec<(Cell, Vec<Cell>)> = beside.iter().filter_map(gather).take(CELLS_TO_PARE).collect();
        let local_cells: Vec<Cell> = local.iter().map(|&(cell, _)| cell).collect();
        if let Some(proof) = self.shortest(&local_cells, PLAIN_PROOF + 1..=SHORT_PROOF, budget) {
            return Ok(proof);
        }
        let mut proofs = Vec::new();
        for (cell, numbers) in local {
            let steps = if proofs.is_empty() { u64::MAX } else { FURTHER_PARING };
            let numbers = budget.allow(steps, |budget| pared(numbers, |fewer| self.forces(fewer, None, cell, budget)));
            proofs.extend(numbers.map(|numbers| Proof::new(numbers, false)));
        }
        if self.position.bombs.is_some() {
            budget.spend(STEPS_PER_BACKDROP_CELL * self.position.board.area())?;
            let (backdrop, others) = Backdrop::of(self.position);
            for &cell in beside.iter().take(CELLS_TO_PARE).chain(apart.first()) {
                let steps = if proofs.is_empty() { u64::MAX } else { FURTHER_PARING };
                proofs.extend(budget.allow(steps, |budget| self.by_total(cell, &backdrop, others.clone(), budget)));
            }
        }
        // The searches above pass over their failures, of which a cancellation must not be one.
        budget.spend(0)?;
        proofs.into_iter().min_by_key(Proof::length).ok_or(Unsolved::Tangled)
    }

    /// The shortest proof of one of these lengths, if a brief search finds one.
    fn shortest(&self, cells: &[Cell], mut lengths: RangeInclusive<usize>, budget: &mut Budget) -> Option<Proof> {
        lengths.find_map(|length| {
            budget.allow(if length <= PLAIN_PROOF { PLAIN_SEARCH } else { SHORT_SEARCH }, |budget| {
                for &cell in cells {
                    let mut numbers = Vec::new();
                    if self.extend(cell, &mut numbers, self.numbers_near(cell).collect(), &[], length, budget).ok()? {
                        return Some(Proof::new(numbers, false));
                    }
                }
                None
            })
        })
    }

    /// Tries each linked set of `length` numbers that adds to `chosen` from `offered` onwards,
    /// once. `passed` are the numbers that an outer call has offered already.
    fn extend(
        &self,
        cell: Cell,
        chosen: &mut Vec<Cell>,
        mut offered: Vec<Cell>,
        passed: &[Cell],
        length: usize,
        budget: &mut Budget,
    ) -> Result<bool, Unsolved> {
        let known = [passed, &offered].concat();
        while let Some(number) = offered.pop() {
            chosen.push(number);
            let found = if chosen.len() == length {
                self.forces(chosen, None, cell, budget)?
            } else {
                let mut next = offered.clone();
                for linked in self.linked(number) {
                    if !known.contains(&linked) && !next.contains(&linked) {
                        next.push(linked);
                    }
                }
                self.extend(cell, chosen, next, &known, length, budget)?
            };
            if found {
                return Ok(true);
            }
            chosen.pop();
        }
        Ok(false)
    }

    /// Gathers numbers, the nearest first, until they force `cell`. None if it takes the total.
    fn gathered(&self, cell: Cell, budget: &mut Budget) -> Result<Option<Vec<Cell>>, Unsolved> {
        let mut numbers: Vec<Cell> = self.numbers_near(cell).collect();
        let mut gathered: HashSet<Cell> = numbers.iter().copied().collect();
        let mut spread_from = 0;
        while !self.forces(&numbers, None, cell, budget)? {
            let ring = std::mem::replace(&mut spread_from, numbers.len())..numbers.len();
            if ring.is_empty() {
                return Ok(None);
            }
            for index in ring {
                // Nothing beyond a full number can change what it says.
                if !is_full(numbers[index], self.position) {
                    numbers.extend(self.linked(numbers[index]).filter(|&linked| gathered.insert(linked)));
                }
            }
        }
        Ok(Some(numbers))
    }

    /// Starts from every number, and drops all that it can, those beside `cell` last.
    fn by_total(
        &self,
        cell: Cell,
        backdrop: &Backdrop,
        mut numbers: Vec<Cell>,
        budget: &mut Budget,
    ) -> Result<Proof, Unsolved> {
        numbers.sort_by_key(|&number| (!self.numbers_near(cell).any(|near| near == number), number));
        let all = backdrop.bombs();
        let mut forces = |numbers: &[Cell], loose: u32| self.forces(numbers, Some((backdrop, loose)), cell, budget);
        // Where the proof is that the bombs need all the room there is, none of them need be shown.
        let mut loose = if forces(&numbers, all)? { all } else { 0 };
        let mut numbers = pared(numbers, |fewer| forces(fewer, loose))?;
        while loose < all && forces(&numbers, loose + 1)? {
            loose += 1;
        }
        budget.spend(STEPS_PER_BACKDROP_CELL * all as usize)?;
        let full = numbers.iter().filter(|&&number| is_full(number, self.position));
        let mut backdrop = backdrop.clone();
        backdrop.drop_spare(&full.flat_map(|&number| self.position.covered_near(number)).collect(), loose as usize);
        let uses_total = !self.forces(&numbers, None, cell, budget)?;
        numbers.extend(backdrop.into_numbers());
        Ok(Proof::new(numbers, uses_total))
    }

    /// Whether no layout fits `numbers` once `cell` is assumed to be the opposite. The total counts
    /// if `with_total` gives the backdrop, and how many of its bombs to take as unknown.
    fn forces(
        &self,
        numbers: &[Cell],
        with_total: Option<(&Backdrop, u32)>,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<bool, Unsolved> {
        let clue = |&number: &Cell| Clue {
            cells: self.position.covered_near(number).collect(),
            bombs: self.position.number(number).unwrap_or_default(),
        };
        let clues: Vec<Clue> = numbers.iter().map(clue).chain([Clue::assuming(cell, !self.bomb)]).collect();
        let mut problem = Problem { clues, cells: self.covered, bombs: None };
        if let Some((backdrop, loose)) = with_total
            && let Some(total) = self.position.bombs
        {
            let named: HashSet<Cell> =
                problem.clues.iter().flat_map(|clue| &clue.cells).copied().filter(|&own| backdrop.pins(own)).collect();
            let known = (backdrop.bombs() - named.len() as u32).saturating_sub(loose);
            problem.cells -= known;
            problem.bombs = Some(total.checked_sub(known).ok_or(Unsolved::Impossible)?);
        }
        match Tally::of(&problem, budget) {
            Ok(_) => Ok(false),
            Err(Unsolved::Impossible) => Ok(true),
            Err(tangled) => Err(tangled),
        }
    }

    fn numbers_near(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let position = self.position;
        position.board.neighbours(cell).filter(|&near| position.is_open(near))
    }

    /// The numbers that share a covered cell with `number`, some more than once.
    fn linked(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.position.covered_near(number).flat_map(|shared| self.numbers_near(shared))
    }
}

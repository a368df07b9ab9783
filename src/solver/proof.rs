//! Finds the few numbers that force a cell, with none to spare.

use std::collections::HashSet;

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::paring::pared;
use super::puzzle::{Clue, Puzzle};
use crate::game::Position;
use crate::grid::Cell;

/// Proofs of up to this many numbers are searched exhaustively, the shortest first.
const SHORT_PROOF: usize = 4;
const SHORT_SEARCH: u64 = 150 * Budget::MILLISECOND;
/// Longer proofs are pared down from all the numbers around, for this many cells at most.
const CELLS_TO_PARE: usize = 12;
const FURTHER_PARING: u64 = 50 * Budget::MILLISECOND;

/// `numbers`, with the total if it is used, force `cell`. Other open cells count only as safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Cell,
    pub numbers: Vec<Cell>,
    pub uses_total: bool,
}

impl Proof {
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
    pub fn new(position: &'a Position, bomb: bool) -> Self {
        let covered = position.board.cells().filter(|&cell| !position.is_open(cell)).count() as u32;
        Self { position, bomb, covered }
    }

    /// The simplest proof found for any of `cells`, all of which must be forced. Earlier cells
    /// win ties.
    pub fn simplest(&self, cells: &[Cell], budget: &mut Budget) -> Result<Proof, Unsolved> {
        match self.shortest(cells, SHORT_PROOF, budget) {
            Some(proof) => Ok(proof),
            None => self.pared(cells, budget),
        }
    }

    /// The shortest proof of at most `longest` numbers, if a brief search finds one.
    pub fn shortest(&self, cells: &[Cell], longest: usize, budget: &mut Budget) -> Option<Proof> {
        (1..=longest).find_map(|length| {
            budget.allow(SHORT_SEARCH, |budget| {
                for &cell in cells {
                    let mut numbers = Vec::new();
                    if self.extend(cell, &mut numbers, self.numbers_near(cell).collect(), &[], length, budget).ok()? {
                        numbers.sort_unstable();
                        return Some(Proof { cell, numbers, uses_total: false });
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
                self.forces(chosen, false, cell, budget)?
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

    fn pared(&self, cells: &[Cell], budget: &mut Budget) -> Result<Proof, Unsolved> {
        // Cells beside a number have the more local proofs.
        let (beside, apart): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|&&c| self.numbers_near(c).next().is_some());
        let mut proofs: Vec<Proof> = Vec::new();
        for uses_total in [false, true] {
            for &cell in beside.iter().take(CELLS_TO_PARE).chain(apart.first()) {
                let steps = if proofs.is_empty() { u64::MAX } else { FURTHER_PARING };
                proofs.extend(budget.allow(steps, |budget| self.pare(cell, uses_total, budget).ok().flatten()));
            }
        }
        // The searches above pass over their failures, of which a cancellation must not be one.
        budget.spend(0)?;
        proofs.into_iter().min_by_key(Proof::length).ok_or(Unsolved::Tangled)
    }

    /// Gathers numbers until they force `cell`, then drops all that it can, the farthest first.
    fn pare(&self, cell: Cell, uses_total: bool, budget: &mut Budget) -> Result<Option<Proof>, Unsolved> {
        let mut numbers: Vec<Cell> = self.numbers_near(cell).collect();
        let mut gathered: HashSet<Cell> = numbers.iter().copied().collect();
        if uses_total {
            budget.spend(20 * self.position.board.area())?;
            let tells = |&number: &Cell| self.position.is_open(number) && self.covered_near(number).next().is_some();
            numbers.extend(self.position.board.cells().filter(tells).filter(|number| !gathered.contains(number)));
        }
        let mut spread_from = 0;
        while !self.forces(&numbers, uses_total, cell, budget)? {
            let ring = spread_from..numbers.len();
            if ring.is_empty() || uses_total {
                return Ok(None);
            }
            spread_from = ring.end;
            for index in ring {
                numbers.extend(self.linked(numbers[index]).filter(|&linked| gathered.insert(linked)));
            }
        }
        let mut numbers = pared(numbers, |fewer| self.forces(fewer, uses_total, cell, budget))?;
        let uses_total = uses_total && !self.forces(&numbers, false, cell, budget)?;
        numbers.sort_unstable();
        Ok(Some(Proof { cell, numbers, uses_total }))
    }

    /// Whether no layout fits `numbers` once `cell` is assumed to be the opposite.
    fn forces(&self, numbers: &[Cell], uses_total: bool, cell: Cell, budget: &mut Budget) -> Result<bool, Unsolved> {
        let clue = |&number: &Cell| Clue {
            cells: self.covered_near(number).collect(),
            bombs: self.position.number(number).unwrap_or_default(),
        };
        let clues = numbers.iter().map(clue).chain([Clue::assuming(cell, !self.bomb)]).collect();
        let puzzle = Puzzle { clues, cells: self.covered, bombs: uses_total.then_some(self.position.bombs) };
        match Tally::of(&puzzle, budget) {
            Ok(_) => Ok(false),
            Err(Unsolved::Impossible) => Ok(true),
            Err(tangled) => Err(tangled),
        }
    }

    fn covered_near(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let position = self.position;
        position.board.neighbours(cell).filter(|&near| !position.is_open(near))
    }

    fn numbers_near(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let position = self.position;
        position.board.neighbours(cell).filter(|&near| position.is_open(near))
    }

    /// The numbers that share a covered cell with `number`, some more than once.
    fn linked(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.covered_near(number).flat_map(|shared| self.numbers_near(shared))
    }
}

//! Why no layout fits a position.

use super::budget::{Budget, Unsolved};
use super::count::{Tally, totals_that_fit};
use super::deduction::Deduction;
use super::paring::pared;
use super::problem::{Clue, Problem};
use crate::game::Position;
use crate::grid::Cell;

/// An open cell, with all that a message needs to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedNumber {
    /// Which cell it is.
    pub cell: Cell,
    /// What it shows.
    pub value: u8,
    /// Its column, as `Position::place` gives it.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

impl PlacedNumber {
    fn at(cell: Cell, position: &Position) -> Self {
        let (x, y) = position.place(cell);
        Self { cell, value: position.number(cell).unwrap_or_default(), x, y }
    }
}

/// What makes a position impossible.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::{Budget, Contradiction};
/// let position: Position = "square 2x2 1\n..\n31".parse()?;
/// let cause = Contradiction::of(&position, &mut Budget::for_analysis())?;
/// assert_eq!(cause.cells(), [Cell(2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// A number is higher than its count of covered neighbours.
    Overfull {
        /// The number.
        number: PlacedNumber,
        /// Its covered neighbours.
        room: usize,
    },
    /// These cannot all hold, and none of them is spare.
    Numbers(Vec<PlacedNumber>),
    /// The numbers fit each other, but not the total.
    Total {
        /// The position's total.
        given: u32,
        /// The totals that would fit, ascending.
        fitting: Vec<u32>,
    },
}

/// False only where a brief search shows that no layout fits.
pub fn could_fit(position: &Position) -> bool {
    Deduction::complete(position, &mut Budget::of_steps(100 * Budget::MILLISECOND)).err() != Some(Unsolved::Impossible)
}

impl Contradiction {
    /// The numbers at fault.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Overfull { number, .. } => vec![number.cell],
            Self::Numbers(numbers) => numbers.iter().map(|number| number.cell).collect(),
            Self::Total { .. } => Vec::new(),
        }
    }

    /// `position` must be impossible.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let board = position.board;
        let clue = |&number: &Cell| Clue {
            cells: position.covered_near(number).collect(),
            bombs: position.number(number).unwrap_or_default(),
        };
        let mut numbers: Vec<Cell> = board.cells().filter(|&cell| position.is_open(cell)).collect();
        let cells = (board.area() - numbers.len()) as u32;
        for number in &numbers {
            let own = clue(number);
            if own.cells.len() < own.bombs.into() {
                return Ok(Self::Overfull { number: PlacedNumber::at(*number, position), room: own.cells.len() });
            }
        }
        numbers.retain(|number| !clue(number).cells.is_empty());
        let problem = |numbers: &[Cell]| Problem { clues: numbers.iter().map(clue).collect(), cells, bombs: None };
        if let Some(given) = position.bombs {
            match totals_that_fit(&problem(&numbers), budget) {
                Ok(fitting) => return Ok(Self::Total { given, fitting }),
                Err(Unsolved::Impossible) => {}
                Err(other) => return Err(other),
            }
        }
        let conflict = |numbers: &[Cell]| match Tally::of(&problem(numbers), budget) {
            Ok(_) => Ok(false),
            Err(Unsolved::Impossible) => Ok(true),
            Err(other) => Err(other),
        };
        let at_fault = pared(numbers, conflict)?;
        Ok(Self::Numbers(at_fault.into_iter().map(|cell| PlacedNumber::at(cell, position)).collect()))
    }
}

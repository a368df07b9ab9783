//! Why no layout fits a position.

use std::fmt;

use super::budget::{Budget, Unsolved};
use super::count::{Tally, totals_that_fit};
use super::deduction::Deduction;
use super::paring::pared;
use super::problem::{Clue, Problem};
use crate::game::Position;
use crate::grid::Cell;
use crate::text::{self, counted};

const MOST_NAMED: usize = 8;

/// An open cell, with all that a message needs to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedNumber {
    /// Which cell it is.
    pub cell: Cell,
    /// What it shows.
    pub value: u8,
    x: i32,
    y: i32,
}

impl PlacedNumber {
    fn at(cell: Cell, position: &Position) -> Self {
        let (x, y) = position.place(cell);
        Self { cell, value: position.number(cell).unwrap_or_default(), x, y }
    }

    /// As "3,4": its column and its row, from 0.
    pub fn place(self) -> String {
        format!("{},{}", self.x, self.y)
    }
}

/// What makes a position impossible.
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

impl std::error::Error for Contradiction {}

impl fmt::Display for Contradiction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = |number: &PlacedNumber| format!("the {} at {}", number.value, number.place());
        write!(out, "{}: ", Unsolved::Impossible)?;
        match self {
            Self::Overfull { number, room } => {
                write!(out, "{} has only {}", name(number), counted(*room, "covered neighbour"))
            }
            Self::Numbers(numbers) => {
                let mut named: Vec<String> = numbers.iter().take(MOST_NAMED).map(name).collect();
                if numbers.len() > MOST_NAMED {
                    named.push(format!("{} more", numbers.len() - MOST_NAMED));
                }
                write!(out, "{} contradict each other", text::listed(&named, "and"))
            }
            Self::Total { given, fitting } => {
                let span = |run: &[u32]| match run {
                    [lowest, .., highest] => format!("from {lowest} to {highest}"),
                    _ => run[0].to_string(),
                };
                let spans: Vec<String> = fitting.chunk_by(|a, b| a + 1 == *b).map(span).collect();
                write!(
                    out,
                    "the total is {given}, and it must be {}",
                    text::shortened(&text::listed(&spans, "or"), 200)
                )
            }
        }
    }
}

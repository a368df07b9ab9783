//! Why no layout fits a position.

use super::budget::{Budget, Unsolved};
use super::count::{Tally, totals_that_fit};
use super::paring::pared;
use super::puzzle::{Clue, Puzzle};
use crate::game::Position;
use crate::grid::Cell;
use crate::text::{self, counted};

const MOST_NAMED: usize = 8;

#[derive(Debug, PartialEq)]
pub enum Contradiction {
    /// This number is higher than its count of covered neighbours.
    Overfull(Cell, usize),
    /// These cannot all hold, and none of them is spare.
    Numbers(Vec<Cell>),
    /// The numbers allow only these totals.
    Total(Vec<u32>),
}

impl Contradiction {
    /// The message for `unsolved`, with its cause where `position` is impossible.
    pub fn describe(unsolved: Unsolved, position: &Position, budget: &mut Budget) -> String {
        match (unsolved == Unsolved::Impossible).then(|| Self::of(position, budget)) {
            Some(Ok(cause)) => format!("{unsolved}: {}", cause.in_words(position)),
            _ => unsolved.to_string(),
        }
    }

    /// `position` must be impossible.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let board = position.board;
        let clue = |&number: &Cell| Clue {
            cells: board.neighbours(number).filter(|&near| !position.is_open(near)).collect(),
            bombs: position.number(number).unwrap_or_default(),
        };
        let mut numbers: Vec<Cell> = board.cells().filter(|&cell| position.is_open(cell)).collect();
        let cells = (board.area() - numbers.len()) as u32;
        if let Some(&number) = numbers.iter().find(|number| clue(number).cells.len() < clue(number).bombs.into()) {
            return Ok(Self::Overfull(number, clue(&number).cells.len()));
        }
        numbers.retain(|number| !clue(number).cells.is_empty());
        let puzzle = |numbers: &[Cell]| Puzzle { clues: numbers.iter().map(clue).collect(), cells, bombs: None };
        match totals_that_fit(&puzzle(&numbers), budget) {
            Err(Unsolved::Impossible) => {}
            totals => return totals.map(Self::Total),
        }
        let conflict = |numbers: &[Cell]| match Tally::of(&puzzle(numbers), budget) {
            Err(Unsolved::Impossible) => Ok(true),
            counted => counted.map(|_| false),
        };
        pared(numbers, conflict).map(Self::Numbers)
    }

    fn in_words(&self, position: &Position) -> String {
        let name = |&cell: &Cell| {
            let (x, y) = position.board.place(cell);
            format!("the {} at {x},{y}", position.number(cell).unwrap_or_default())
        };
        match self {
            Self::Overfull(number, room) => {
                format!("{} has only {}", name(number), counted(*room, "covered neighbour"))
            }
            Self::Numbers(numbers) => {
                let rest = (numbers.len() > MOST_NAMED).then(|| format!("{} more", numbers.len() - MOST_NAMED));
                let named: Vec<String> = numbers.iter().take(MOST_NAMED).map(name).chain(rest).collect();
                format!("{} contradict each other", text::listed(&named, "and"))
            }
            Self::Total(totals) => {
                let span = |run: &[u32]| match run {
                    [lowest, .., highest] => format!("from {lowest} to {highest}"),
                    _ => run[0].to_string(),
                };
                let spans: Vec<String> = totals.chunk_by(|a, b| a + 1 == *b).map(span).collect();
                let listed = text::shortened(&text::listed(&spans, "or"), 200);
                format!("the total is {}, and it must be {listed}", position.bombs)
            }
        }
    }
}

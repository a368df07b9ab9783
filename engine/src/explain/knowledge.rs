//! What is known of the covered cells, and what a comparison of numbers makes of that.

use std::rc::Rc;

use crate::game::Position;
use crate::grid::{Cell, Cells};

/// What holds a known number of bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The covered cells around this open one.
    Number(Cell),
    /// All the covered cells.
    Total,
}

impl Source {
    /// None for the total.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Number(cell) => Some(cell),
            Self::Total => None,
        }
    }
}

/// If the `more` side needs so many more bombs than the `fewer` side that every cell which it alone
/// touches must be one, then every cell that the `fewer` side alone touches is safe. With no `fewer`
/// that is a number with no room to spare, and with no `more` one whose bombs are all found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Comparison {
    /// The side that needs more.
    pub more: Vec<Source>,
    /// The side that is set against it.
    pub fewer: Vec<Source>,
}

impl Comparison {
    /// Each with 1 on the `more` side, and -1 on the other.
    pub fn sources(&self) -> impl Iterator<Item = (Source, i32)> + Clone {
        self.more.iter().map(|&source| (source, 1)).chain(self.fewer.iter().map(|&source| (source, -1)))
    }

    /// Whether the bomb total is on either side.
    pub fn uses_total(&self) -> bool {
        self.sources().any(|(source, _)| source == Source::Total)
    }
}

/// Each cell with whether it is a bomb.
pub type Findings = Vec<(Cell, bool)>;

/// A position, with what some steps have settled in it. It is for following a chain step by step.
#[derive(Clone, Debug)]
pub struct Knowledge<'a> {
    pub(super) position: &'a Position,
    /// Whether each covered cell is a bomb, where that is known.
    known: Vec<Option<bool>>,
    /// The cells that were learnt, in order.
    learnt: Vec<Cell>,
    /// The cells that were undecided at the start.
    covered: Rc<[Cell]>,
    /// Where set, only these numbers are looked for.
    pub(super) heeded: Option<Rc<Vec<bool>>>,
    undecided: i32,
    bombs_left: i32,
}

impl<'a> Knowledge<'a> {
    /// `given` are bombs that need no proof.
    pub fn new(position: &'a Position, given: &[Cell]) -> Self {
        let mut known = vec![None; position.board.area()];
        for &cell in given {
            known[cell] = Some(true);
        }
        let covered: Rc<[Cell]> =
            position.board.cells().filter(|&cell| !position.is_open(cell) && known[cell].is_none()).collect();
        let bombs_left = position.bombs.unwrap_or(0) as i32 - given.len() as i32;
        Self { position, known, learnt: Vec::new(), undecided: covered.len() as i32, covered, heeded: None, bombs_left }
    }

    /// The one that it began with.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// Whether `cell` is a bomb, if that has been given or learnt.
    pub fn of(&self, cell: Cell) -> Option<bool> {
        self.known[cell]
    }

    /// Whether `cell` is covered, and not yet settled.
    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.known[cell].is_none() && !self.position.is_open(cell)
    }

    pub(super) fn covered(&self) -> &[Cell] {
        &self.covered
    }

    /// Settles a cell, unless that is open or settled already.
    pub fn learn(&mut self, cell: Cell, is_bomb: bool) {
        if !self.is_undecided(cell) {
            return;
        }
        self.known[cell] = Some(is_bomb);
        self.learnt.push(cell);
        self.undecided -= 1;
        self.bombs_left -= i32::from(is_bomb);
    }

    /// The cells that were settled, in order.
    pub fn learnt(&self) -> &[Cell] {
        &self.learnt
    }

    /// Goes back to when this many cells had been learnt.
    pub fn forget_after(&mut self, count: usize) {
        for cell in self.learnt.drain(count.min(self.learnt.len())..) {
            self.bombs_left += i32::from(self.known[cell].take() == Some(true));
            self.undecided += 1;
        }
    }

    pub(super) fn numbers_near(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_heeded = |near: Cell| self.heeded.as_ref().is_none_or(|heeded| heeded[near]);
        self.position.board.neighbours(cell).filter(move |&near| self.position.is_open(near) && is_heeded(near))
    }

    /// The neighbours that are not yet settled.
    pub fn undecided_near(&self, number: Cell) -> Cells {
        self.position.board.neighbours(number).filter(|&near| self.is_undecided(near)).collect()
    }

    /// How many bombs are still to be found.
    pub fn need(&self, source: Source) -> i32 {
        let Source::Number(number) = source else { return self.bombs_left };
        let found = self.position.board.neighbours(number).filter(|&near| self.known[near] == Some(true)).count();
        i32::from(self.position.number(number).unwrap_or(0)) - found as i32
    }

    /// In how many undecided cells.
    pub fn room(&self, source: Source) -> i32 {
        let Source::Number(number) = source else { return self.undecided };
        self.undecided_near(number).len() as i32
    }

    /// Each `wanted` cell that a number of `comparison` touches, with how much more the `more` side
    /// counts it. And the same for every other covered cell.
    fn weights(&self, comparison: &Comparison, is_wanted: impl Fn(Cell) -> bool) -> (Vec<(Cell, i32)>, i32) {
        let elsewhere = comparison.sources().filter(|&(source, _)| source == Source::Total).map(|(_, sign)| sign).sum();
        let mut weights: Vec<(Cell, i32)> = Vec::with_capacity(16);
        for (source, sign) in comparison.sources() {
            let Source::Number(number) = source else { continue };
            for cell in self.position.board.neighbours(number).filter(|&near| is_wanted(near)) {
                match weights.iter_mut().find(|(own, _)| *own == cell) {
                    Some((_, weight)) => *weight += sign,
                    None => weights.push((cell, elsewhere + sign)),
                }
            }
        }
        (weights, elsewhere)
    }

    /// How many more bombs the `more` side has room for than it needs. At 0 the comparison settles
    /// its cells, and below that it cannot hold.
    pub fn slack(&self, comparison: &Comparison) -> i32 {
        let (weights, elsewhere) = self.weights(comparison, |cell| self.is_undecided(cell));
        let room = weights.iter().map(|&(_, weight)| weight.max(0) - elsewhere.max(0)).sum::<i32>()
            + elsewhere.max(0) * self.undecided;
        room - comparison.sources().map(|(source, sign)| sign * self.need(source)).sum::<i32>()
    }

    /// What each cell that counts would be, if the comparison had no slack.
    pub(super) fn extremes(&self, comparison: &Comparison) -> Findings {
        let (mut weights, elsewhere) = self.weights(comparison, |cell| !self.position.is_open(cell));
        weights.sort_unstable();
        if elsewhere != 0 {
            let is_untouched = |cell: &&Cell| weights.binary_search_by_key(*cell, |&(own, _)| own).is_err();
            let others: Vec<(Cell, i32)> =
                self.covered.iter().filter(is_untouched).map(|&cell| (cell, elsewhere)).collect();
            weights.extend(others);
        }
        weights.into_iter().filter(|&(_, weight)| weight != 0).map(|(cell, weight)| (cell, weight > 0)).collect()
    }

    /// What the comparison newly settles.
    pub fn findings(&self, comparison: &Comparison) -> Findings {
        if self.slack(comparison) != 0 {
            return Findings::new();
        }
        self.extremes(comparison).into_iter().filter(|&(cell, _)| self.known[cell].is_none()).collect()
    }
}

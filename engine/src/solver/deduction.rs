//! Quick reasoning from one number or two, kept up to date as cells open.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::problem::{Clue, Problem};
use crate::game::{Position, Seen};
use crate::grid::{Board, Cell, Cells};

const STEPS_PER_NEIGHBOUR: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Undecided,
    Bomb,
    /// Proved safe, but its number is not known yet.
    Safe,
    Number,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    fact: Fact,
    /// For a number: its undecided neighbours, and how many of those are bombs.
    room: i8,
    need: i8,
    awaits_comparison: bool,
}

/// An open cell with undecided neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveNumber {
    pub cell: Cell,
    /// How many those are.
    pub room: u32,
    /// How many of them are bombs.
    pub need: u32,
}

/// What is known of each cell so far.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::{Budget, Deduction};
/// let position: Position = "square 3x2 2\n...\n121".parse()?;
/// let deduction = Deduction::complete(&position, &mut Budget::for_analysis())?;
/// assert_eq!(deduction.certain(Cell(0)), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deduction {
    board: Board,
    notes: Vec<Note>,
    undecided: u32,
    /// It means nothing without a total.
    bombs_left: i64,
    has_total: bool,
    /// Numbers that had undecided neighbours when last looked at.
    frontier: VecDeque<Cell>,
    /// Numbers that settle their neighbours alone.
    decisive: Vec<Cell>,
    /// Numbers that changed since they were compared with those around them.
    to_compare: Vec<Cell>,
    safe: Vec<Cell>,
    compares_pairs: bool,
    /// Work done and not yet charged to a budget.
    steps: usize,
}

impl Deduction {
    /// With nothing known.
    pub fn new(board: Board, bombs: u32) -> Self {
        Self {
            board,
            notes: vec![Note { fact: Fact::Undecided, room: 0, need: 0, awaits_comparison: false }; board.area()],
            undecided: board.area() as u32,
            bombs_left: bombs.into(),
            has_total: true,
            frontier: VecDeque::new(),
            compares_pairs: true,
            decisive: Vec::new(),
            to_compare: Vec::new(),
            safe: Vec::new(),
            steps: board.area(),
        }
    }

    /// Everything that single numbers and pairs prove about `position`.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut deduction = Self::new(position.board, position.bombs.unwrap_or(0));
        deduction.has_total = position.bombs.is_some();
        for (note, seen) in deduction.notes.iter_mut().zip(&position.seen) {
            let is_open = matches!(seen, Seen::Open(_));
            note.fact = if is_open { Fact::Safe } else { Fact::Undecided };
            deduction.undecided -= u32::from(is_open);
        }
        for (cell, &seen) in position.board.cells().zip(&position.seen) {
            if let Seen::Open(number) = seen {
                deduction.reveal(cell, number);
            }
        }
        deduction.think_quickly(budget)?;
        Ok(deduction)
    }

    /// Everything that is certain in `position`, which may be a fragment.
    pub fn complete(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut deduction = Self::of(position, budget)?;
        deduction.think_hard(budget)?;
        Ok(deduction)
    }

    /// Without pairs, quick reasoning heeds one number at a time.
    pub fn compare_pairs(&mut self, compares_pairs: bool) {
        self.compares_pairs = compares_pairs;
    }

    pub(super) fn board(&self) -> Board {
        self.board
    }

    pub(super) fn fact(&self, cell: Cell) -> Fact {
        self.notes[cell].fact
    }

    /// Whether `cell` is a bomb, if that has been proved.
    pub fn certain(&self, cell: Cell) -> Option<bool> {
        (!self.is_undecided(cell)).then(|| self.fact(cell) == Fact::Bomb)
    }

    /// Whether `cell` could still be either.
    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.fact(cell) == Fact::Undecided
    }

    /// How many cells could still be either.
    pub fn undecided(&self) -> u32 {
        self.undecided
    }

    /// The bombs among the undecided cells.
    pub(crate) fn bombs_left(&self) -> u32 {
        self.bombs_left.max(0) as u32
    }

    /// Whether the total alone settles whatever is undecided.
    pub(crate) fn is_finished(&self) -> bool {
        self.bombs_left == 0 || self.bombs_left == i64::from(self.undecided)
    }

    /// Those neighbours that could still be either.
    pub(crate) fn undecided_near(&self, cell: Cell) -> Cells {
        self.board.neighbours_where(cell, |near| self.is_undecided(near))
    }

    /// The next cell that quick reasoning proves safe. The caller opens it and calls `reveal`.
    pub fn next_safe(&mut self, budget: &mut Budget) -> Result<Option<Cell>, Unsolved> {
        while self.safe.is_empty() && self.step(budget)? {}
        Ok(self.safe.pop())
    }

    /// Takes an undecided `cell` to be safe, as a first click or a lucky guess is.
    pub fn trust(&mut self, cell: Cell) {
        self.decide(cell, Fact::Safe);
    }

    /// Takes an undecided `cell` to be a bomb, or safe, and settles all that follows.
    pub fn suppose(&mut self, cell: Cell, is_bomb: bool, budget: &mut Budget) -> Result<(), Unsolved> {
        self.decide(cell, if is_bomb { Fact::Bomb } else { Fact::Safe });
        self.think_quickly(budget)?;
        self.think_hard(budget)?;
        Ok(())
    }

    /// The provably safe cells in the area of the covered `cell`. A guess there is forced if there are none.
    ///
    /// ```
    /// # use xbomb_engine::grid::Cell;
    /// # use xbomb_engine::solver::{Budget, Deduction};
    /// let deduction = Deduction::complete(&"square 3x2 1\n.1.\n.1.".parse()?, &mut Budget::for_analysis())?;
    /// assert_eq!(deduction.safe_in_area(Cell(0)).next(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn safe_in_area(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.area_of(cell).filter(|&own| self.fact(own) == Fact::Safe)
    }

    /// The covered `cell`, and then from near to far all that are linked to it by touching each other or one number.
    /// Proved bombs are the walls of an area.
    pub fn area_of(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let mut is_reached = vec![false; self.board.area()];
        is_reached[cell] = true;
        let mut pending = VecDeque::from([cell]);
        let with_numbers = std::iter::from_fn(move || {
            let own = pending.pop_front()?;
            for near in self.board.neighbours(own) {
                let is_wall = match self.fact(near) {
                    Fact::Bomb => true,
                    Fact::Number => self.fact(own) == Fact::Number,
                    Fact::Safe | Fact::Undecided => false,
                };
                if !is_wall && !std::mem::replace(&mut is_reached[near], true) {
                    pending.push_back(near);
                }
            }
            Some(own)
        });
        with_numbers.filter(|&own| self.fact(own) != Fact::Number)
    }

    /// The walk through the area mostly ends at once, at the nearest safe cell of the whole board.
    #[cfg(feature = "replays")]
    pub(crate) fn nearest_safe_in_area(&self, cell: Cell) -> Option<Cell> {
        let distance = |&safe: &Cell| (self.board.squared_distance(safe, cell), safe);
        let nearest = self.safe.iter().copied().filter(|&safe| self.fact(safe) == Fact::Safe).min_by_key(distance)?;
        self.safe_in_area(cell).find(|&safe| safe == nearest).or_else(|| self.safe_in_area(cell).min_by_key(distance))
    }

    /// Learns the number of a safe cell.
    pub fn reveal(&mut self, cell: Cell, number: u8) {
        let mut room = 0;
        let mut need = number as i8;
        self.board.visit_neighbours(cell, |near| {
            need -= i8::from(self.fact(near) == Fact::Bomb);
            room += i8::from(self.is_undecided(near));
        });
        self.notes[cell] = Note { fact: Fact::Number, room, need, awaits_comparison: false };
        if room > 0 {
            self.frontier.push_back(cell);
        }
        self.review(cell);
    }

    /// Learns that the dealer put a bomb in, or took one from, an undecided `cell`.
    pub(crate) fn amend(&mut self, cell: Cell, now_bomb: bool) {
        self.adjust_numbers_near(cell, 0, if now_bomb { 1 } else { -1 });
    }

    /// Learns that the dealer moved the bomb known to be in `cell` to an undecided one.
    pub(crate) fn retract_bomb(&mut self, cell: Cell) {
        self.notes[cell].fact = Fact::Safe;
        self.bombs_left += 1;
        self.safe.push(cell);
    }

    /// Up to `count` of them, in the order in which they opened.
    pub(crate) fn oldest_numbers(&mut self, count: usize) -> Vec<LiveNumber> {
        let mut oldest = Vec::new();
        while oldest.len() < count
            && let Some(cell) = self.frontier.pop_front()
        {
            let Note { room, need, .. } = self.notes[cell];
            if room > 0 {
                oldest.push(LiveNumber { cell, room: room as u32, need: need as u32 });
            }
        }
        for number in oldest.iter().rev() {
            self.frontier.push_front(number.cell);
        }
        self.steps += 15 * oldest.len();
        oldest
    }

    /// Looks for a number that needs all the bombs that are left, or has all the safe cells. Returns
    /// whether one settled the cells beyond it.
    pub(crate) fn compare_with_total(&mut self) -> bool {
        for number in self.oldest_numbers(usize::MAX) {
            let bombs = self.bombs_left() - number.need;
            let cells = self.undecided - number.room;
            if cells > 0 && (bombs == 0 || bombs == cells) {
                let own = self.undecided_near(number.cell);
                for cell in self.board.cells().filter(|cell| !own.contains(cell)) {
                    self.decide(cell, if bombs == 0 { Fact::Safe } else { Fact::Bomb });
                }
                return true;
            }
        }
        false
    }

    /// For odds, which a fragment does not have.
    pub(super) fn problem(&self) -> Result<Problem, Unsolved> {
        if self.has_total { self.clues() } else { Err(Unsolved::NoTotal) }
    }

    fn clues(&self) -> Result<Problem, Unsolved> {
        let unsettled = self.frontier.iter().filter(|&&cell| self.notes[cell].room > 0);
        let clue = |&cell| Clue { cells: self.undecided_near(cell), bombs: self.notes[cell].need as u8 };
        let mut bombs = None;
        if self.has_total {
            bombs = Some(u32::try_from(self.bombs_left).map_err(|_| Unsolved::Impossible)?);
        }
        Ok(Problem { clues: unsettled.map(clue).collect(), cells: self.undecided, bombs })
    }

    /// Learns the number of a cell that has opened, whether or not it was known to be safe.
    pub fn learn(&mut self, cell: Cell, number: u8) {
        self.trust(cell);
        self.reveal(cell, number);
    }

    /// Settles all that single numbers and pairs can.
    pub(crate) fn think_quickly(&mut self, budget: &mut Budget) -> Result<(), Unsolved> {
        while self.step(budget)? {}
        Ok(())
    }

    /// Counts layouts to settle all that is certain. Returns whether that found a safe cell.
    pub fn think_hard(&mut self, budget: &mut Budget) -> Result<bool, Unsolved> {
        self.count(budget)?;
        Ok(!self.safe.is_empty())
    }

    /// Settles all that is certain, and returns the chances of the rest.
    pub(super) fn count(&mut self, budget: &mut Budget) -> Result<Tally, Unsolved> {
        let tally = Tally::of(&self.clues()?, budget)?;
        let mut settle = |deduction: &mut Self, cell, chance: f64| {
            if chance == 0.0 || chance == 1.0 {
                deduction.decide(cell, if chance == 0.0 { Fact::Safe } else { Fact::Bomb });
            }
            budget.spend(1)
        };
        if tally.elsewhere.is_some_and(|chance| chance == 0.0 || chance == 1.0) {
            for cell in self.board.cells() {
                settle(self, cell, tally.chance(cell))?;
            }
        } else {
            for &(cell, chance) in &tally.chances {
                settle(self, cell, chance)?;
            }
        }
        Ok(tally)
    }

    /// Takes the cells that `tally` is sure of to be bombs. Returns whether there were any.
    pub(super) fn take_bombs_from(&mut self, tally: &Tally) -> bool {
        let before = self.undecided;
        for &(cell, _) in tally.chances.iter().filter(|&&(_, chance)| chance == 1.0) {
            self.decide(cell, Fact::Bomb);
        }
        self.undecided < before
    }

    fn decide(&mut self, cell: Cell, fact: Fact) {
        if !self.is_undecided(cell) {
            return;
        }
        self.notes[cell].fact = fact;
        self.undecided -= 1;
        match fact {
            Fact::Bomb => self.bombs_left -= 1,
            _ => self.safe.push(cell),
        }
        self.adjust_numbers_near(cell, -1, -i8::from(fact == Fact::Bomb));
    }

    fn adjust_numbers_near(&mut self, cell: Cell, room: i8, need: i8) {
        let numbers = self.board.neighbours_where(cell, |near| self.fact(near) == Fact::Number);
        self.steps += 8 * STEPS_PER_NEIGHBOUR;
        for &near in &numbers {
            let note = &mut self.notes[near];
            note.room += room;
            note.need += need;
            self.review(near);
        }
    }

    /// Queues a number that has changed.
    #[inline(always)]
    fn review(&mut self, cell: Cell) {
        let note = &mut self.notes[cell];
        if note.need > 0 && note.need < note.room {
            if !std::mem::replace(&mut note.awaits_comparison, true) {
                self.to_compare.push(cell);
            }
        } else if (note.room, note.need) != (0, 0) {
            self.decisive.push(cell);
        }
    }

    /// Draws one conclusion, the cheapest first. False when there is none left to try.
    fn step(&mut self, budget: &mut Budget) -> Result<bool, Unsolved> {
        budget.spend(std::mem::take(&mut self.steps))?;
        if let Some(cell) = self.decisive.pop() {
            let Note { room, need, .. } = self.notes[cell];
            if need < 0 || need > room {
                return Err(Unsolved::Impossible);
            }
            if room > 0 && (need == 0 || need == room) {
                for &near in &self.undecided_near(cell) {
                    self.decide(near, if need == 0 { Fact::Safe } else { Fact::Bomb });
                }
            }
        } else if self.compares_pairs
            && let Some(cell) = self.to_compare.pop()
        {
            self.notes[cell].awaits_comparison = false;
            if self.notes[cell].room > 0 {
                self.compare(cell);
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Where one number exceeds another by all the cells that it alone touches, those are bombs,
    /// and the cells that the other alone touches are safe.
    fn compare(&mut self, number: Cell) {
        // A triangle has 36 others within two steps.
        let mut overlaps: ArrayVec<(Cell, i8), 36> = ArrayVec::new();
        for shared in self.undecided_near(number) {
            for &other in
                &self.board.neighbours_where(shared, |near| (near != number) & (self.fact(near) == Fact::Number))
            {
                match overlaps.iter_mut().find(|(cell, _)| *cell == other) {
                    Some((_, count)) => *count += 1,
                    None => overlaps.push((other, 1)),
                }
            }
        }
        self.steps += STEPS_PER_NEIGHBOUR * (8 + 2 * overlaps.len());
        for (other, shared) in overlaps {
            for (more, fewer) in [(number, other), (other, number)] {
                let high = self.notes[more];
                let low = self.notes[fewer];
                if high.need - low.need == high.room - shared && high.room + low.room > 2 * shared {
                    let bombs = self.undecided_near(more);
                    let safe = self.undecided_near(fewer);
                    for &cell in bombs.iter().filter(|cell| !safe.contains(cell)) {
                        self.decide(cell, Fact::Bomb);
                    }
                    for &cell in safe.iter().filter(|cell| !bombs.contains(cell)) {
                        self.decide(cell, Fact::Safe);
                    }
                    self.review(number);
                    return;
                }
            }
        }
    }
}

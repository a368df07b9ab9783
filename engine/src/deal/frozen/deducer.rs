//! Reasoning that is kept up to date as cells open, and as the dealer moves bombs.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::certainty::Certainties;
use super::regions::Need;
use crate::game::Layout;
use crate::grid::{Board, Cell, Cells};
use crate::solver::{Budget, Unsolved};

const STEPS_PER_NEIGHBOUR: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finding {
    Undecided,
    Bomb,
    /// Proved safe, but its number is not known yet.
    Safe,
    Number,
}

#[derive(Clone, Copy, Debug)]
struct CellNote {
    fact: Finding,
    /// For a number: its undecided neighbours, and how many of those are bombs.
    room: i8,
    need: i8,
    awaits_comparison: bool,
}

#[derive(Clone, Debug)]
pub struct Deducer {
    board: Board,
    notes: Vec<CellNote>,
    undecided: u32,
    bombs_left: i64,
    /// Numbers that had undecided neighbours when last looked at.
    frontier: VecDeque<Cell>,
    /// Numbers that settle their neighbours alone.
    decisive: Vec<Cell>,
    /// Numbers that changed since they were compared with those around them.
    to_compare: Vec<Cell>,
    safe: Vec<Cell>,
    /// Work done and not yet charged to a budget.
    steps: usize,
}

impl Deducer {
    pub fn new(board: Board, bombs: u32) -> Self {
        Self {
            board,
            notes: vec![
                CellNote { fact: Finding::Undecided, room: 0, need: 0, awaits_comparison: false };
                board.area()
            ],
            undecided: board.area() as u32,
            bombs_left: bombs.into(),
            frontier: VecDeque::new(),
            decisive: Vec::new(),
            to_compare: Vec::new(),
            safe: Vec::new(),
            steps: board.area(),
        }
    }

    fn fact(&self, cell: Cell) -> Finding {
        self.notes[cell].fact
    }

    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.fact(cell) == Finding::Undecided
    }

    pub fn undecided(&self) -> u32 {
        self.undecided
    }

    /// The bombs among the undecided cells.
    pub fn bombs_left(&self) -> u32 {
        self.bombs_left.max(0) as u32
    }

    /// Whether the total alone settles whatever is undecided.
    pub fn is_finished(&self) -> bool {
        self.bombs_left == 0 || self.bombs_left == i64::from(self.undecided)
    }

    pub fn undecided_near(&self, cell: Cell) -> Cells {
        self.board.neighbours_where(cell, |near| self.is_undecided(near))
    }

    /// The next cell that quick reasoning proves safe. The caller opens it and calls `reveal`.
    fn next_safe(&mut self, budget: &mut Budget) -> Result<Option<Cell>, Unsolved> {
        while self.safe.is_empty() && self.step(budget)? {}
        Ok(self.safe.pop())
    }

    /// Takes an undecided `cell` to be safe, as a first click or a lucky guess is.
    pub fn trust(&mut self, cell: Cell) {
        self.decide(cell, Finding::Safe);
    }

    /// Learns the number of a safe cell.
    fn reveal(&mut self, cell: Cell, number: u8) {
        let mut need = number as i8;
        let undecided = self.board.neighbours_where(cell, |near| {
            need -= i8::from(self.fact(near) == Finding::Bomb);
            self.is_undecided(near)
        });
        let room = undecided.len() as i8;
        self.notes[cell] = CellNote { fact: Finding::Number, room, need, awaits_comparison: false };
        if room > 0 {
            self.frontier.push_back(cell);
        }
        self.review(cell);
    }

    /// Learns that the dealer put a bomb in, or took one from, an undecided `cell`.
    pub fn amend(&mut self, cell: Cell, now_bomb: bool) {
        self.adjust_numbers_near(cell, 0, if now_bomb { 1 } else { -1 });
    }

    /// Learns that the dealer moved the bomb known to be in `cell` to an undecided one.
    pub fn retract_bomb(&mut self, cell: Cell) {
        self.notes[cell].fact = Finding::Safe;
        self.bombs_left += 1;
        self.safe.push(cell);
    }

    /// Up to `count` numbers with undecided neighbours: the cell, how many those are, and their bombs.
    pub fn oldest_numbers(&mut self, count: usize) -> impl Iterator<Item = (Cell, u8, u8)> {
        let unsettled = std::iter::from_fn(|| self.frontier.pop_front()).filter(|&cell| self.notes[cell].room > 0);
        let oldest: Vec<Cell> = unsettled.take(count).collect();
        for &cell in oldest.iter().rev() {
            self.frontier.push_front(cell);
        }
        self.steps += 15 * oldest.len();
        oldest.into_iter().map(|cell| (cell, self.notes[cell].room as u8, self.notes[cell].need as u8))
    }

    /// Weighs every layout, to settle all that is certain. Returns whether that found a safe cell.
    pub fn think_hard(&mut self, budget: &mut Budget) -> Result<bool, Unsolved> {
        let unsettled = self.frontier.iter().filter(|&&cell| self.notes[cell].room > 0);
        let need = |&cell| Need { cells: self.undecided_near(cell), bombs: self.notes[cell].need as u8 };
        let needs: Vec<Need> = unsettled.map(need).collect();
        let bombs = u32::try_from(self.bombs_left).map_err(|_| Unsolved::Impossible)?;
        let certain = Certainties::of(&needs, self.undecided, bombs, budget)?;
        let cells = match certain.elsewhere {
            Some(_) => self.board.cells().map(|cell| (cell, certain.at(cell))).collect(),
            None => certain.touched,
        };
        for (cell, is_bomb) in cells {
            if let Some(is_bomb) = is_bomb {
                self.decide(cell, if is_bomb { Finding::Bomb } else { Finding::Safe });
            }
            budget.spend(1)?;
        }
        Ok(!self.safe.is_empty())
    }

    /// Opens every cell of `layout` that quick reasoning proves safe.
    pub fn open_plain_cells(&mut self, layout: &Layout, budget: &mut Budget) -> Result<(), Unsolved> {
        while let Some(cell) = self.next_safe(budget)? {
            self.reveal(cell, layout.number(cell));
        }
        Ok(())
    }

    fn decide(&mut self, cell: Cell, fact: Finding) {
        if !self.is_undecided(cell) {
            return;
        }
        self.notes[cell].fact = fact;
        self.undecided -= 1;
        match fact {
            Finding::Bomb => self.bombs_left -= 1,
            _ => self.safe.push(cell),
        }
        self.adjust_numbers_near(cell, -1, -i8::from(fact == Finding::Bomb));
    }

    fn adjust_numbers_near(&mut self, cell: Cell, room: i8, need: i8) {
        let mut steps = 0;
        let numbers = self.board.neighbours_where(cell, |near| {
            steps += STEPS_PER_NEIGHBOUR;
            self.fact(near) == Finding::Number
        });
        self.steps += steps;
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
            let CellNote { room, need, .. } = self.notes[cell];
            if need < 0 || need > room {
                return Err(Unsolved::Impossible);
            }
            if room > 0 && (need == 0 || need == room) {
                for &near in &self.undecided_near(cell) {
                    self.decide(near, if need == 0 { Finding::Safe } else { Finding::Bomb });
                }
            }
        } else if let Some(cell) = self.to_compare.pop() {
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
                &self.board.neighbours_where(shared, |near| (near != number) & (self.fact(near) == Finding::Number))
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
                        self.decide(cell, Finding::Bomb);
                    }
                    for &cell in safe.iter().filter(|cell| !bombs.contains(cell)) {
                        self.decide(cell, Finding::Safe);
                    }
                    self.review(number);
                    return;
                }
            }
        }
    }
}

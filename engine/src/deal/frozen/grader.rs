//! Plays a layout by steps of one equation, and if allowed of two, to see how far those go.

use crate::game::Layout;
use crate::grid::{Cell, Cells};
use crate::solver::{Budget, Unsolved};

const STEPS_PER_CELL: usize = 70;
const STEPS_PER_PAIR: usize = 40;

pub struct Grader<'a> {
    layout: &'a Layout,
    is_decided: Vec<bool>,
    /// For each cell: its undecided neighbours, and how many of those are bombs.
    room: Vec<u8>,
    need: Vec<u8>,
    undecided: u32,
    bombs_left: u32,
    /// Open numbers that may settle their neighbours alone.
    decisive: Vec<Cell>,
    /// Open numbers that had undecided neighbours when last looked at.
    frontier: Vec<Cell>,
}

impl<'a> Grader<'a> {
    pub fn new(layout: &'a Layout, first: Cell) -> Self {
        let board = layout.board();
        let mut grader = Self {
            layout,
            is_decided: vec![false; board.area()],
            room: board.cells().map(|cell| board.neighbours(cell).count() as u8).collect(),
            need: board.cells().map(|cell| layout.number(cell)).collect(),
            undecided: board.area() as u32,
            bombs_left: layout.bombs(),
            decisive: Vec::new(),
            frontier: Vec::new(),
        };
        grader.decide(first);
        grader
    }

    pub fn undecided(&self) -> u32 {
        self.undecided
    }

    /// The undecided cells that play is stuck at: those beside a number or, if there are none, all.
    pub fn sticking_cells(&self) -> Vec<Cell> {
        let beside: Vec<Cell> = self.frontier.iter().flat_map(|&number| self.undecided_near(number)).collect();
        if beside.is_empty() {
            self.layout.board().cells().filter(|&cell| !self.is_decided[cell]).collect()
        } else {
            beside
        }
    }

    /// Goes as far as it can. Returns whether that clears the board.
    pub fn play(&mut self, with_pairs: bool, budget: &mut Budget) -> Result<bool, Unsolved> {
        budget.spend(STEPS_PER_CELL * self.is_decided.len())?;
        loop {
            while let Some(number) = self.decisive.pop() {
                for cell in self.undecided_near(number) {
                    self.decide(cell);
                }
            }
            if self.bombs_left == 0 || self.bombs_left == self.undecided {
                return Ok(true);
            }
            self.frontier.retain(|&number| self.room[number] > 0);
            if !with_pairs || !self.compare_pairs(budget)? {
                return Ok(false);
            }
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.is_decided[cell] && !self.layout.is_bomb(cell)
    }

    fn undecided_near(&self, cell: Cell) -> Cells {
        self.layout.board().neighbours(cell).filter(|&near| !self.is_decided[near]).collect()
    }

    /// Only what is proved is ever decided, so the layout says which way.
    fn decide(&mut self, cell: Cell) {
        if std::mem::replace(&mut self.is_decided[cell], true) {
            return;
        }
        let is_bomb = self.layout.is_bomb(cell);
        self.undecided -= 1;
        self.bombs_left -= u32::from(is_bomb);
        for near in self.layout.board().neighbours(cell) {
            self.room[near] -= 1;
            self.need[near] -= u8::from(is_bomb);
            self.review(near);
        }
        self.frontier.extend((!is_bomb && self.room[cell] > 0).then_some(cell));
        self.review(cell);
    }

    fn review(&mut self, cell: Cell) {
        if self.room[cell] > 0 && (self.need[cell] == 0 || self.need[cell] == self.room[cell]) && self.is_open(cell) {
            self.decisive.push(cell);
        }
    }

    /// Sets each number against those that it overlaps, and against the total. Returns whether that
    /// decided anything.
    fn compare_pairs(&mut self, budget: &mut Budget) -> Result<bool, Unsolved> {
        let board = self.layout.board();
        let before = self.undecided;
        for number in self.frontier.clone() {
            let own = self.undecided_near(number);
            let bombs = self.bombs_left - u32::from(self.need[number]);
            let cells = self.undecided - own.len() as u32;
            if cells > 0 && (bombs == 0 || bombs == cells) {
                for cell in board.cells().filter(|cell| !own.contains(cell)) {
                    self.decide(cell);
                }
                return Ok(true);
            }
            budget.spend(STEPS_PER_PAIR * 8 * own.len())?;
            let mut others = own
                .iter()
                .flat_map(|&shared| board.neighbours(shared))
                .filter(|&other| self.is_open(other) && self.need[other] <= self.need[number]);
            let settled = others.find_map(|other| {
                let theirs = self.undecided_near(other);
                let shared = own.iter().filter(|cell| theirs.contains(cell)).count();
                let is_tight = usize::from(self.need[number] - self.need[other]) == own.len() - shared;
                (is_tight && own.len() + theirs.len() > 2 * shared).then_some(theirs)
            });
            if let Some(theirs) = settled {
                for &cell in own.iter().chain(&theirs).filter(|cell| own.contains(cell) != theirs.contains(cell)) {
                    self.decide(cell);
                }
            }
        }
        Ok(self.undecided < before)
    }
}

//! What is left to clear in a position, and the clicks that a set of chords comes to.

use crate::game::{Layout, Move, Position, Seen};
use crate::grid::Cell;

/// What a cell is to the clicks that are still needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    Open,
    MarkedBomb,
    Bomb,
    /// A covered zero of the opening with this number.
    Zero(u32),
    /// It opens with an opening.
    Shore,
    /// It takes a click or a chord.
    Lone,
}

pub struct Chart<'a> {
    pub layout: &'a Layout,
    pub lots: Vec<Lot>,
    /// They must come off first, whatever else is done.
    wrong_marks: Vec<Cell>,
}

impl<'a> Chart<'a> {
    pub fn of(layout: &'a Layout, position: &Position) -> Self {
        let board = layout.board();
        let mut lots = Vec::with_capacity(board.area());
        let mut wrong_marks = Vec::new();
        for cell in board.cells() {
            let is_marked = position.seen[cell] == Seen::Marked;
            if is_marked && !layout.is_bomb(cell) {
                wrong_marks.push(cell);
            }
            lots.push(match layout.is_bomb(cell) {
                _ if position.is_open(cell) => Lot::Open,
                true if is_marked => Lot::MarkedBomb,
                true => Lot::Bomb,
                false => Lot::Lone,
            });
        }
        let mut openings = 0;
        for start in board.cells() {
            if lots[start] == Lot::Lone && layout.number(start) == 0 {
                layout.cascade(start, |cell| {
                    let is_new = lots[cell] == Lot::Lone;
                    if is_new {
                        lots[cell] = if layout.number(cell) == 0 { Lot::Zero(openings) } else { Lot::Shore };
                    }
                    is_new
                });
                openings += 1;
            }
        }
        Self { layout, lots, wrong_marks }
    }

    /// Clears the board with those of `chords` that open anything.
    pub fn line_with(&self, chords: &[Cell]) -> Vec<Move> {
        let board = self.layout.board();
        let mut walk = Walk {
            layout: self.layout,
            is_done: self.lots.iter().map(|lot| matches!(lot, Lot::Open | Lot::MarkedBomb)).collect(),
            awaits_chord: vec![false; board.area()],
            ready: Vec::new(),
            line: self.wrong_marks.iter().copied().map(Move::Mark).collect(),
        };
        for &cell in chords {
            walk.awaits_chord[cell] = true;
            if walk.is_done[cell] {
                walk.ready.push(cell);
            }
        }
        walk.chord_all_that_are_ready();
        let zeros = board.cells().filter(|&cell| matches!(self.lots[cell], Lot::Zero(_)));
        let lone = board.cells().filter(|&cell| self.lots[cell] == Lot::Lone);
        // An opening is as good a start for its chain as any, and a more natural one.
        for cell in zeros.chain(chords.iter().copied()).chain(lone) {
            if !walk.is_done[cell] {
                walk.line.push(Move::Open(cell));
                walk.open(cell);
                walk.chord_all_that_are_ready();
            }
        }
        walk.line
    }
}

struct Walk<'a> {
    layout: &'a Layout,
    /// Whether each cell is open, or a marked bomb.
    is_done: Vec<bool>,
    awaits_chord: Vec<bool>,
    /// Those that await a chord and are open.
    ready: Vec<Cell>,
    line: Vec<Move>,
}

impl Walk<'_> {
    fn open(&mut self, start: Cell) {
        self.layout.cascade(start, |cell| {
            let is_new = !self.is_done[cell];
            self.is_done[cell] = true;
            if is_new && self.awaits_chord[cell] {
                self.ready.push(cell);
            }
            is_new
        });
    }

    fn chord_all_that_are_ready(&mut self) {
        while let Some(number) = self.ready.pop() {
            let covered = self.layout.board().neighbours_where(number, |near| !self.is_done[near]);
            if covered.iter().all(|&cell| self.layout.is_bomb(cell)) {
                continue;
            }
            for &cell in &covered {
                if self.layout.is_bomb(cell) {
                    self.is_done[cell] = true;
                    self.line.push(Move::Mark(cell));
                } else {
                    self.open(cell);
                }
            }
            self.line.push(Move::Chord(number));
        }
    }
}

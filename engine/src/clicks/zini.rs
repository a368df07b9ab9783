//! ZiNi: a greedy estimate of the fewest clicks that clear a board with marks and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::terrain::{Ground, Terrain};
use crate::game::Layout;
use crate::grid::Cell;

struct ZiniPlayer<'a> {
    layout: &'a Layout,
    terrain: Terrain,
    is_marked: Vec<bool>,
    /// The clicks that a chord on each cell would save.
    premiums: Vec<i8>,
    /// The highest premium first, and then column by column. Some are out of date.
    offers: BinaryHeap<(i8, Reverse<(i32, i32)>)>,
    /// The cells that were opened or marked since the premiums were worked out.
    changed: Vec<Cell>,
    clicks: u32,
    chords: Vec<Cell>,
}

/// The clicks of a player who always takes the chord that saves most.
pub fn zini(layout: &Layout) -> u32 {
    played(layout).clicks
}

/// Those that this player makes.
pub fn chords(layout: &Layout) -> Vec<Cell> {
    played(layout).chords
}

fn played(layout: &Layout) -> ZiniPlayer<'_> {
    let terrain = Terrain::of(layout);
    let board = layout.board();
    let mut player = ZiniPlayer {
        layout,
        terrain,
        is_marked: vec![false; board.area()],
        premiums: vec![i8::MIN; board.area()],
        offers: BinaryHeap::new(),
        changed: Vec::new(),
        clicks: 0,
        chords: Vec::new(),
    };
    for cell in board.cells() {
        player.appraise(cell);
    }
    let mut by_column = (0..board.width).flat_map(|x| (0..board.height).map(move |y| Cell(y * board.width + x)));
    while player.terrain.solved_bbbv < player.terrain.bbbv {
        if let Some(cell) = player.best_offer() {
            player.chord(cell);
        } else if let Some(cell) =
            by_column.find(|&cell| player.terrain.ground(cell) != Ground::Other && !player.terrain.is_open(cell))
        {
            player.clicks += 1;
            player.open(cell);
        }
        player.appraise_changes();
    }
    player
}

impl ZiniPlayer<'_> {
    fn appraise(&mut self, cell: Cell) {
        if self.layout.is_bomb(cell) {
            return;
        }
        let board = self.layout.board();
        let mut premium = -1 - i8::from(!self.terrain.is_open(cell));
        let mut openings: ArrayVec<u32, 13> = ArrayVec::new();
        for near in board.neighbours(cell).chain([cell]).filter(|&near| !self.terrain.is_open(near)) {
            match self.terrain.ground(near) {
                Ground::Zero(opening) if !openings.contains(&opening) => openings.push(opening),
                Ground::Lone => premium += 1,
                _ => premium -= i8::from(self.layout.is_bomb(near) && !self.is_marked[near]),
            }
        }
        premium += openings.len() as i8;
        if std::mem::replace(&mut self.premiums[cell], premium) != premium && premium >= 0 {
            self.offers.push((premium, Reverse(board.place(cell))));
        }
    }

    fn appraise_changes(&mut self) {
        let board = self.layout.board();
        for cell in std::mem::take(&mut self.changed) {
            self.appraise(cell);
            // The neighbours of an opening are all here already, and a shore is worth nothing to its own.
            if self.terrain.ground(cell) == Ground::Lone || self.layout.is_bomb(cell) {
                for near in board.neighbours(cell) {
                    self.appraise(near);
                }
            }
        }
    }

    fn best_offer(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse((x, y))) = self.offers.pop()?;
            if let Some(cell) = self.layout.board().cell(x, y).filter(|&cell| self.premiums[cell] == premium) {
                return Some(cell);
            }
        }
    }

    fn open(&mut self, start: Cell) {
        let layout = self.layout;
        layout.cascade(start, |cell| {
            let is_new = self.terrain.set_open(cell, true);
            if layout.number(cell) > 0 {
                // Even an open shore changes, since its opening is now cleared.
                self.changed.push(cell);
            } else {
                self.premiums[cell] = -1;
            }
            is_new
        });
    }

    /// Opens the cell if need be, marks its bombs, and chords.
    fn chord(&mut self, cell: Cell) {
        self.chords.push(cell);
        self.clicks += 1 + u32::from(!self.terrain.is_open(cell));
        self.open(cell);
        for near in self.layout.board().neighbours(cell) {
            if !self.layout.is_bomb(near) {
                self.open(near);
            } else if !std::mem::replace(&mut self.is_marked[near], true) {
                self.clicks += 1;
                self.changed.push(near);
            }
        }
    }
}

//! The board that is being set up. It holds both a position and bombs, so that a look at one loses nothing of the other.

use std::ops::Range;
use std::rc::Rc;

use xbomb_screenshot::{BombTotal, Screenshot};

use super::source::PlanSource;
use crate::formats::board_text::Assumptions;
use crate::game::{Border, Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};

/// What a click or a key does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Set(Seen),
    /// Puts one in, or takes it out.
    Bomb,
    FirstClick,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardPlan {
    pub cells: Fragment,
    /// With none, the position is a fragment.
    pub total: Option<u32>,
    pub layout: Layout,
    /// Whether it is the bombs that are being placed.
    pub is_layout: bool,
    /// Where the cells were read from a picture.
    pub source: Option<PlanSource>,
}

impl BoardPlan {
    pub fn of(position: &Position, layout: Option<&Layout>) -> Self {
        let mut cells = Fragment::of(position);
        if position.bombs().is_some() {
            for border in Border::ALL {
                cells.set_wall(border, false);
            }
        }
        let layout = layout.cloned().unwrap_or_else(|| Layout::from_fn(cells.board(), |_| false));
        Self { cells, total: position.bombs(), layout, is_layout: false, source: None }
    }

    pub fn of_reading(reading: Screenshot, assumptions: Assumptions) -> Self {
        let total = reading.total(assumptions);
        Self {
            cells: reading.cells().clone(),
            total: total.bombs(),
            layout: Layout::from_fn(reading.cells().board(), |_| false),
            is_layout: false,
            source: Some(PlanSource { reading: Rc::new(reading), assumptions, total: Some(total) }),
        }
    }

    /// A mark that is corrected changes the total, unless the player has typed that.
    fn correct_reading(&mut self, correct: impl FnOnce(&mut Screenshot)) {
        let Some(source) = &mut self.source else { return };
        correct(Rc::make_mut(&mut source.reading));
        for cell in self.cells.board().cells() {
            self.cells.set(cell, source.reading.cells().seen()[cell]);
        }
        if source.total.is_some() {
            source.total = Some(source.reading.total(source.assumptions));
            self.total = source.total.and_then(BombTotal::bombs);
        }
    }

    pub fn teach(&mut self, look: usize, seen: Seen) {
        self.correct_reading(|reading| reading.teach(look, seen));
    }

    /// Reads these columns and rows of its picture instead.
    pub fn reframe(&mut self, cells: [Range<i32>; 2]) {
        if let Some(source) = &self.source
            && let Some(reading) = source.reading.with_edges(cells)
        {
            *self = Self::of_reading(reading, source.assumptions);
        }
    }

    pub fn with_total(&self, total: Option<u32>) -> Self {
        let source = self.source.clone().map(|source| PlanSource { total: None, ..source });
        Self { total, source, ..self.clone() }
    }

    pub fn board(&self) -> Board {
        self.cells.board()
    }

    /// For a layout, that of its start.
    pub fn position(&self) -> Position {
        match self.total {
            _ if self.is_layout => Position::covered(self.board(), self.layout.bombs()),
            Some(total) => self.cells.with_total(total),
            None => self.cells.position(),
        }
    }

    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        match brush {
            Brush::Set(seen) => {
                self.cells.set(cell, seen);
                self.correct_reading(|reading| reading.correct(cell, seen));
            }
            Brush::Bomb => self.layout.set_bomb(cell, !self.layout.is_bomb(cell)),
            Brush::FirstClick if self.layout.first() == Some(cell) => self.layout.set_first(None),
            Brush::FirstClick => {
                self.layout.set_bomb(cell, false);
                self.layout.set_first(Some(cell));
            }
        }
    }

    pub fn clear(&mut self) {
        if self.is_layout {
            self.layout = Layout::from_fn(self.board(), |_| false);
        } else {
            for cell in self.board().cells() {
                self.cells.set(cell, Seen::Covered);
            }
        }
    }

    /// On another grid, or at another size. Each cell keeps its column and its row.
    pub fn on(&self, grid: Grid, width: u32, height: u32) -> Self {
        let board = Board::clamped(grid, width, height);
        let moved = |cell: Cell| {
            let (x, y) = self.board().place(cell);
            board.cell(x, y)
        };
        let mut plan = Self::of(&Position::covered(board, 0), None);
        for cell in self.board().cells() {
            if let Some(new) = moved(cell) {
                plan.cells.set(new, self.cells.seen()[cell]);
                plan.layout.set_bomb(new, self.layout.is_bomb(cell));
            }
        }
        for border in Border::ALL {
            plan.cells.set_wall(border, self.cells.has_wall(border));
        }
        plan.layout.set_first(self.layout.first().and_then(moved));
        Self { total: self.total, is_layout: self.is_layout, ..plan }
    }
}

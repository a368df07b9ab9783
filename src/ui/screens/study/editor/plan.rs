//! The board that is being set up. It holds both a position and bombs, so that a look at one loses nothing of the other.

use crate::game::{Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell};

/// What a click or a key does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Set(Seen),
    /// Puts one in, or takes it out.
    Bomb,
    FirstClick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPlan {
    pub cells: Fragment,
    /// With none, the position is a fragment.
    pub total: Option<u32>,
    pub layout: Layout,
    /// Whether it is the bombs that are being placed.
    pub is_layout: bool,
    /// Those that a picture left in doubt, until the player sets them.
    pub doubtful: Vec<Cell>,
}

impl BoardPlan {
    pub fn of(position: &Position, layout: Option<&Layout>) -> Self {
        let mut cells = Fragment::of(position);
        if position.bombs.is_some() {
            cells.walls = [false; 4];
        }
        let layout = layout.cloned().unwrap_or_else(|| Layout::new(cells.board, [], None));
        Self { cells, total: position.bombs, layout, is_layout: false, doubtful: Vec::new() }
    }

    pub fn board(&self) -> Board {
        self.cells.board
    }

    /// For a layout, that of its start.
    pub fn position(&self) -> Position {
        match self.total {
            _ if self.is_layout => Position::covered(self.board(), self.layout.bombs()),
            Some(_) => Position { board: self.board(), bombs: self.total, seen: self.cells.seen.clone() },
            None => self.cells.position(),
        }
    }

    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        match brush {
            Brush::Set(seen) => {
                self.cells.seen[cell] = seen;
                self.doubtful.retain(|&other| other != cell);
            }
            Brush::Bomb => {
                self.layout.set_bomb(cell, !self.layout.is_bomb(cell));
                self.layout.first.take_if(|first| *first == cell);
            }
            Brush::FirstClick if self.layout.first == Some(cell) => self.layout.first = None,
            Brush::FirstClick => {
                self.layout.set_bomb(cell, false);
                self.layout.first = Some(cell);
            }
        }
    }

    pub fn clear(&mut self) {
        if self.is_layout {
            self.layout = Layout::new(self.board(), [], None);
        } else {
            self.cells.seen.fill(Seen::Covered);
            self.doubtful.clear();
        }
    }

    /// On another grid, or at another size. Each cell keeps its column and its row.
    pub fn on(&self, board: Board) -> Self {
        let moved = |cell: Cell| {
            let (x, y) = self.board().place(cell);
            board.cell(x, y)
        };
        let mut seen = vec![Seen::Covered; board.area()];
        for cell in self.board().cells() {
            if let Some(new) = moved(cell) {
                seen[new] = self.cells.seen[cell];
            }
        }
        let bombs = self.board().cells().filter(|&cell| self.layout.is_bomb(cell)).filter_map(moved);
        Self {
            cells: Fragment { board, seen, walls: self.cells.walls },
            layout: Layout::new(board, bombs, self.layout.first.and_then(moved)),
            doubtful: self.doubtful.iter().copied().filter_map(moved).collect(),
            ..*self
        }
    }
}

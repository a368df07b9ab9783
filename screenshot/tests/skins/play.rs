//! A game at some moment, as any minesweeper would show it.

use xbomb_engine::game::{Layout, Seen};
use xbomb_engine::grid::{Board, Cell, Grid};

use super::chance::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Covered,
    Open(u8),
    Flag,
    /// A question mark, a tick or odds, on a covered cell.
    Remark,
    /// Where to start.
    StartCross,
    // A lost game shows these.
    Bomb,
    FatalBomb,
    WrongMark,
}

impl Shown {
    pub fn seen(self) -> Seen {
        match self {
            Self::Open(number) => Seen::Open(number),
            Self::Flag | Self::WrongMark => Seen::Marked,
            _ => Seen::Covered,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Play {
    pub board: Board,
    pub bombs: u32,
    pub cells: Vec<Shown>,
}

fn any_layout(longest: i32, chance: &mut Chance) -> Layout {
    let [mut width, mut height, mut bombs] = chance.pick(&[[8, 8, 10], [9, 9, 10], [16, 16, 40], [30, 16, 99]]);
    if width > longest || chance.happens(0.55) {
        width = chance.whole(5, longest);
        height = chance.whole(5, longest.min(20));
        let density = if chance.happens(0.3) { chance.between(0.25, 0.55) } else { chance.between(0.1, 0.25) };
        bombs = (density * (width * height) as f32) as i32;
    }
    let board = Board::new(Grid::Square, width as u32, height as u32).unwrap();
    let mut layout = Layout::from_fn(board, |_| false);
    while layout.bombs() < bombs as u32 {
        layout.set_bomb(Cell(chance.whole(0, width * height - 1) as u32), true);
    }
    layout
}

impl Play {
    pub fn any(longest: i32, chance: &mut Chance) -> Self {
        let layout = any_layout(longest, chance);
        let board = layout.board();
        let mut play = Self { board, bombs: layout.bombs(), cells: vec![Shown::Covered; board.area()] };
        let mut safe: Vec<Cell> = board.cells().collect();
        safe.retain(|&cell| !layout.is_bomb(cell));
        let clicks = match chance.whole(0, 19) {
            0 => 0,
            1 | 2 => 1,
            3 | 4 => 8 * board.area(),
            _ => chance.whole(2, 3 * board.area() as i32) as usize,
        };
        for click in 0..clicks {
            let cell = chance.pick(&safe);
            if click == 0 || play.touches_open(cell) || chance.happens(0.01) {
                play.open(cell, &layout);
            }
        }
        let marked = chance.pick(&[0.0, 0.3, 0.7, 1.0]);
        let remarked = chance.sometimes(0.15, 0.03, 0.3);
        let is_lost = clicks > 1 && chance.happens(0.15);
        for cell in board.cells() {
            let is_near = play.touches_open(cell);
            play.cells[cell] = match play.cells[cell] {
                open @ Shown::Open(_) => open,
                _ if layout.is_bomb(cell) && is_near && chance.happens(marked) => Shown::Flag,
                _ if layout.is_bomb(cell) && is_lost => Shown::Bomb,
                _ if is_lost && is_near && chance.happens(0.12 * marked) => Shown::WrongMark,
                _ if is_near && chance.happens(remarked) => Shown::Remark,
                _ => Shown::Covered,
            };
        }
        let fatal = play.cells.iter().position(|&shown| shown == Shown::Bomb);
        for (index, shown) in play.cells.iter_mut().enumerate() {
            if fatal == Some(index) {
                *shown = Shown::FatalBomb;
            } else if fatal.is_none() && *shown == Shown::WrongMark {
                *shown = Shown::Covered;
            }
        }
        if clicks == 0 && chance.happens(0.5) {
            play.cells[chance.pick(&safe)] = Shown::StartCross;
        }
        play
    }

    pub fn marks(&self) -> u32 {
        self.cells.iter().filter(|shown| shown.seen() == Seen::Marked).count() as u32
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.cells[cell], Shown::Open(_))
    }

    fn touches_open(&self, cell: Cell) -> bool {
        self.board.neighbours(cell).any(|near| self.is_open(near))
    }

    fn open(&mut self, cell: Cell, layout: &Layout) {
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if !self.is_open(cell) && layout.number(cell) == 0 {
                waiting.extend(self.board.neighbours(cell));
            }
            self.cells[cell] = Shown::Open(layout.number(cell));
        }
    }
}

//! The one rule for ranks: a game under way loses its rank once the window shows, of its layout, more
//! than its own board does.

use std::cmp::Reverse;
use std::sync::Arc;

use super::event::Unranked;
use super::playback::Playback;
use crate::game::{Layout, Position, Stage};
use crate::grid::Cell;

/// A piece with fewer numbers is found on any board, and tells nothing that a lesson does not.
const TELLING_NUMBERS: usize = 3;

#[derive(Clone, Debug)]
enum Shown {
    /// Every bomb, or a board on which they can be found without risk.
    Layout(Arc<Layout>),
    /// With help, or with the clock stopped.
    Position(Arc<Position>),
}

/// Something that the window shows of some layout, and the reason that a game would lose its rank for.
#[derive(Clone, Debug)]
pub struct Sight {
    shown: Shown,
    /// What a game would lose its rank for.
    pub reason: Unranked,
}

impl Sight {
    /// Every bomb was shown.
    pub fn of_layout(layout: Arc<Layout>, reason: Unranked) -> Self {
        Self { shown: Shown::Layout(layout), reason }
    }

    /// A position was shown with help, or with the clock stopped.
    pub fn of_position(position: &Position, reason: Unranked) -> Self {
        Self { shown: Shown::Position(Arc::new(position.clone())), reason }
    }

    /// Whether it tells of this game, while that is under way and ranked.
    pub fn costs_rank_of(&self, playback: &Playback) -> bool {
        let game = playback.game();
        let Some(own) = game.layout() else { return false };
        if playback.unranked().is_some() || game.stage() != Stage::Playing {
            return false;
        }
        match &self.shown {
            Shown::Layout(layout) => {
                layout.board() == own.board()
                    && own.board().cells().all(|cell| own.is_bomb(cell) == layout.is_bomb(cell))
            }
            Shown::Position(position) if position.board == own.board() && position.bombs.is_some() => {
                is_of_game(position, own, game.position())
            }
            Shown::Position(position) => is_cut_from(position, own, game.position()),
        }
    }
}

/// A position that shares no open cell with the game, as an all-covered one, fits it only by chance.
fn is_of_game(shown: &Position, layout: &Layout, played: &Position) -> bool {
    let mut shares_a_cell = false;
    for cell in shown.board.cells() {
        let Some(number) = shown.number(cell) else { continue };
        if layout.is_bomb(cell) || layout.number(cell) != number {
            return false;
        }
        shares_a_cell |= played.is_open(cell);
    }
    shares_a_cell
}

/// Whether `shown` fits the layout somewhere, with enough of its numbers open in the game too.
fn is_cut_from(shown: &Position, layout: &Layout, played: &Position) -> bool {
    let board = layout.board();
    let mut numbers: Vec<Cell> = shown.board.cells().filter(|&cell| shown.is_open(cell)).collect();
    // The highest are the rarest, so most places fail at once.
    numbers.sort_by_key(|&cell| Reverse(shown.number(cell)));
    let Some(&anchor) = numbers.first().filter(|&&cell| shown.number(cell) > Some(0)) else { return false };
    let (anchor_x, anchor_y) = shown.board.place(anchor);
    let fits_at = |place: Cell| {
        let (left, top) = board.place(place);
        let mut shared = 0;
        for &cell in &numbers {
            let (x, y) = shown.board.place(cell);
            let Some(own) = board.cell(left + x - anchor_x, top + y - anchor_y) else { return false };
            if layout.is_bomb(own) || shown.number(cell) != Some(layout.number(own)) {
                return false;
            }
            shared += usize::from(played.number(own) > Some(0));
        }
        shared >= TELLING_NUMBERS
    };
    shown.board.grid == board.grid && board.cells().any(fits_at)
}

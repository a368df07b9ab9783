//! What there is to do on a board by one number, and by two, as a game goes on.

use super::ledger::PairShape;
use crate::game::{Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::solver::{Budget, Deduction, Unsolved};

/// With so many cells still open to a number on squares, it stands at a corner.
const ROOM_AT_A_CORNER: usize = 5;

/// Two numbers that show a safe cell between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberPair {
    pub numbers: [Cell; 2],
    pub shape: Option<PairShape>,
}

/// A number, as the player sees it at a glance.
struct Unsettled {
    number: Cell,
    cells: Vec<Cell>,
    bombs: usize,
}

impl Unsettled {
    fn without(&self, other: &Self) -> Vec<Cell> {
        self.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
    }
}

/// Marks are not trusted, and not needed.
pub struct Vantage {
    by_one: Deduction,
    by_two: Deduction,
}

/// `cell` and all within two cells of it, the nearest first.
pub fn near(cell: Cell, board: Board) -> Vec<Cell> {
    let mut cells: Vec<Cell> = board.neighbours(cell).flat_map(|next| board.neighbours(next).chain([next])).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.sort_by_cached_key(|&own| board.squared_distance(cell, own));
    cells
}

impl Vantage {
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        let by_two = Deduction::new(position.board(), position.bombs().unwrap_or(0));
        let mut vantage = Self { by_one: by_two.clone(), by_two };
        vantage.by_one.compare_pairs(false);
        vantage.learn(position.board().cells(), position, budget)?;
        Ok(vantage)
    }

    /// Takes in those of `cells` that are open.
    pub fn learn(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(), Unsolved> {
        for cell in cells {
            if let Some(number) = position.number(cell) {
                self.by_one.learn(cell, number);
                self.by_two.learn(cell, number);
            }
        }
        while self.by_one.next_safe(budget)?.is_some() {}
        while self.by_two.next_safe(budget)?.is_some() {}
        Ok(())
    }

    pub fn is_safe_by_one(&self, cell: Cell) -> bool {
        self.by_one.certain(cell) == Some(false)
    }

    pub fn is_safe_by_two(&self, cell: Cell) -> bool {
        self.by_two.certain(cell) == Some(false)
    }

    /// Whether it is marked, or some number has no cell to spare.
    fn is_plain_bomb(&self, cell: Cell, position: &Position) -> bool {
        let has_no_room = |near: Cell| {
            position.number(near).is_some_and(|number| position.covered_near(near).count() == usize::from(number))
        };
        self.by_two.certain(cell) == Some(true)
            && (position.seen()[cell] == Seen::Marked || position.board().neighbours(cell).any(has_no_room))
    }

    fn unsettled(&self, number: Cell, position: &Position) -> Option<Unsettled> {
        let value = usize::from(position.number(number)?);
        let (found, cells): (Vec<Cell>, Vec<Cell>) =
            position.covered_near(number).partition(|&cell| self.is_plain_bomb(cell, position));
        let bombs = value.checked_sub(found.len())?;
        (!cells.is_empty()).then_some(Unsettled { number, cells, bombs })
    }

    /// One that shows `safe` at a glance. None where that rests on other safe cells, which are still covered.
    pub fn number_for(&self, safe: Cell, position: &Position) -> Option<Cell> {
        position.board().neighbours(safe).find(|&near| self.unsettled(near, position).is_some_and(|own| own.bombs == 0))
    }

    /// The nearest that shows `safe`, at once or by filling a third number. None where it takes more.
    pub fn pair_for(&self, safe: Cell, position: &Position) -> Option<NumberPair> {
        let board = position.board();
        let mut places: Vec<Cell> = board.neighbours(safe).flat_map(|next| near(next, board)).collect();
        places.sort_unstable_by_key(|&own| (board.squared_distance(safe, own), own));
        places.dedup();
        let numbers: Vec<Unsettled> = places.into_iter().filter_map(|cell| self.unsettled(cell, position)).collect();
        let mut by_filling = None;
        for fewer in &numbers {
            for more in &numbers {
                let bombs = more.without(fewer);
                if fewer.bombs == 0 || more.number == fewer.number || more.bombs != fewer.bombs + bombs.len() {
                    continue;
                }
                let pair = NumberPair { numbers: [fewer.number, more.number], shape: shape_of(fewer, more, board) };
                if fewer.without(more).contains(&safe) {
                    return Some(pair);
                }
                let is_filled = |third: &Unsettled| {
                    third.bombs > 0
                        && third.cells.contains(&safe)
                        && third.cells.iter().filter(|cell| bombs.contains(cell)).count() == third.bombs
                };
                if by_filling.is_none() && numbers.iter().any(is_filled) {
                    by_filling = Some(pair);
                }
            }
        }
        by_filling
    }
}

fn shape_of(fewer: &Unsettled, more: &Unsettled, board: Board) -> Option<PairShape> {
    if board.grid() == Grid::Square && fewer.cells.len().max(more.cells.len()) >= ROOM_AT_A_CORNER {
        return Some(PairShape::Corner);
    }
    match [fewer.bombs, more.bombs] {
        [1, 1] => Some(PairShape::OneOne),
        [1, 2] => Some(PairShape::OneTwo),
        _ => None,
    }
}

use std::sync::Arc;

use super::layout::Layout;
use super::position::{Position, Seen};
use crate::grid::{Board, Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Opens the unmarked neighbours of a number that has as many marks around it.
    Chord(Cell),
    /// Places or removes a mark.
    Mark(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell)) = self;
        cell
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing is open yet.
    Ready,
    Playing,
    Won,
    Lost {
        fatal: Cell,
    },
}

#[derive(Clone, Debug)]
pub struct Game {
    /// Absent until the first click is known.
    layout: Option<Arc<Layout>>,
    position: Position,
    stage: Stage,
    marks: u32,
    safe_left: u32,
}

impl Game {
    pub fn new(board: Board, bombs: u32, layout: Option<Arc<Layout>>) -> Self {
        let safe_left = board.area() as u32 - bombs;
        Self { layout, position: Position::covered(board, bombs), stage: Stage::Ready, marks: 0, safe_left }
    }

    pub fn lay(&mut self, layout: Arc<Layout>) {
        self.layout = Some(layout);
    }

    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.layout.as_ref()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost { .. })
    }

    pub fn marks(&self) -> u32 {
        self.marks
    }

    /// Unexploded bombs: bombs less marks.
    pub fn uxb(&self) -> u32 {
        self.position.bombs - self.marks
    }

    /// The share of the safe cells that are open, rounded down.
    pub fn percent_open(&self) -> u32 {
        let safe = self.position.board.area() as u32 - self.position.bombs;
        (safe - self.safe_left) * 100 / safe
    }

    /// Returns whether the move changed anything.
    pub fn play(&mut self, played: Move) -> bool {
        let cell = played.cell();
        if self.is_over() || !self.position.board.has(cell) {
            return false;
        }
        match (played, self.position.seen[cell]) {
            (Move::Open(_), Seen::Covered) => self.open(&[cell]),
            (Move::Chord(_), Seen::Open(number)) => {
                let (covered, marked) = (self.around(cell, Seen::Covered), self.around(cell, Seen::Marked));
                marked.len() == usize::from(number) && !covered.is_empty() && self.open(&covered)
            }
            (Move::Mark(_), Seen::Covered) if self.uxb() > 0 => {
                self.position.seen[cell] = Seen::Marked;
                self.marks += 1;
                true
            }
            (Move::Mark(_), Seen::Marked) => {
                self.position.seen[cell] = Seen::Covered;
                self.marks -= 1;
                true
            }
            _ => false,
        }
    }

    pub fn seen(&self, cell: Cell) -> Seen {
        self.position.seen[cell]
    }

    fn around(&self, cell: Cell, seen: Seen) -> Cells {
        self.position.board.neighbours(cell).filter(|&near| self.seen(near) == seen).collect()
    }

    fn open(&mut self, cells: &[Cell]) -> bool {
        let Some(layout) = &self.layout else { return false };
        // A fatal move opens nothing, so the position stays the one that the player judged.
        if let Some(&fatal) = cells.iter().find(|&&cell| layout.is_bomb(cell)) {
            self.stage = Stage::Lost { fatal };
            return true;
        }
        self.stage = Stage::Playing;
        for &start in cells {
            layout.cascade(start, |cell| {
                let covered = self.position.seen[cell] == Seen::Covered;
                if covered {
                    self.position.seen[cell] = Seen::Open(layout.number(cell));
                    self.safe_left -= 1;
                }
                covered
            });
        }
        if self.safe_left == 0 {
            self.stage = Stage::Won;
            self.marks = self.position.bombs;
            self.position.seen.iter_mut().filter(|seen| **seen == Seen::Covered).for_each(|seen| *seen = Seen::Marked);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::notation::tests::layout;

    fn game(text: &str) -> Game {
        let layout = layout(text);
        Game::new(layout.board(), layout.bombs(), Some(Arc::new(layout)))
    }

    #[test]
    fn opening_every_safe_cell_wins_and_marks_the_bombs() {
        let mut game = game("square 3x3 1\n...\n...\n..*");
        assert!(game.play(Move::Open(Cell(0))));
        assert_eq!((game.stage(), game.uxb(), game.seen(Cell(8))), (Stage::Won, 0, Seen::Marked));
        assert!(!game.play(Move::Mark(Cell(8))));
    }

    #[test]
    fn nothing_opens_a_marked_cell() {
        let mut game = game("square 4x3 1\n....\n....\n...*");
        game.play(Move::Mark(Cell(1)));
        assert!(!game.play(Move::Open(Cell(1))));
        game.play(Move::Open(Cell(0)));
        assert!(!game.play(Move::Chord(Cell(0))));
        assert_eq!((game.stage(), game.seen(Cell(1))), (Stage::Playing, Seen::Marked));
    }

    #[test]
    fn marks_are_capped_at_the_number_of_bombs() {
        let mut game = game("square 2x2 1\n..\n.*");
        assert!(game.play(Move::Mark(Cell(0))));
        assert!(!game.play(Move::Mark(Cell(1))));
        assert_eq!(game.uxb(), 0);
    }

    #[test]
    fn a_chord_needs_as_many_marks_as_its_number() {
        let mut game = game("square 3x3 2\n*..\n...\n..*");
        assert!(!game.play(Move::Chord(Cell(4))));
        game.play(Move::Open(Cell(4)));
        game.play(Move::Mark(Cell(0)));
        assert!(!game.play(Move::Chord(Cell(4))));
        let mut careless = game.clone();
        game.play(Move::Mark(Cell(8)));
        game.play(Move::Chord(Cell(4)));
        assert_eq!(game.stage(), Stage::Won);
        careless.play(Move::Mark(Cell(7)));
        careless.play(Move::Chord(Cell(4)));
        assert_eq!(careless.stage(), Stage::Lost { fatal: Cell(8) });
    }
}

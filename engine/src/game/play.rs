use std::sync::Arc;

use super::layout::Layout;
use super::level::Setup;
use super::position::{Move, Position, Seen};
use crate::grid::{Board, Cell, Cells};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A bomb was opened.
    Lost {
        /// That bomb.
        fatal: Cell,
    },
}

/// A move that changed something, with what it takes to undo it.
#[derive(Clone, Copy, Debug)]
struct Turn {
    played: Move,
    stage_before: Stage,
    /// Where its cells start in `Game::changed`.
    first_change: usize,
}

/// A game's board and its moves, which can be undone.
///
/// ```
/// # use xbomb_engine::game::{Game, Layout, Move, Seen, Stage};
/// # use xbomb_engine::grid::Cell;
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut game = Game::new(layout);
/// game.play(Move::Open(Cell(0)));
/// assert_eq!(game.seen(Cell(1)), Seen::Open(1));
/// game.play(Move::Open(Cell(5)));
/// assert_eq!(game.stage(), Stage::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// Absent until the first click is known.
    layout: Option<Arc<Layout>>,
    position: Position,
    /// In a fragment, as many as there are cells.
    bombs: u32,
    stage: Stage,
    marks: u32,
    has_endless_marks: bool,
    safe_left: u32,
    turns: Vec<Turn>,
    /// The cells that the turns opened, marked or unmarked, in order.
    changed: Vec<Cell>,
    undos: u64,
    /// The cells that undone moves opened, or lost on.
    once_shown: Vec<Cell>,
}

impl Game {
    /// With nothing open.
    pub fn new(layout: impl Into<Arc<Layout>>) -> Self {
        let layout = layout.into();
        let covered = Self::covered(layout.board(), layout.bombs());
        Self { layout: Some(layout), ..covered }
    }

    /// It takes marks, but nothing in it opens until `lay` hands it a layout.
    pub fn undealt(setup: Setup) -> Self {
        Self::covered(setup.board(), setup.level.bombs())
    }

    fn covered(board: Board, bombs: u32) -> Self {
        let safe_left = board.area() as u32 - bombs;
        Self {
            layout: None,
            position: Position::covered(board, bombs),
            bombs,
            stage: Stage::Ready,
            marks: 0,
            has_endless_marks: false,
            safe_left,
            turns: Vec::new(),
            changed: Vec::new(),
            undos: 0,
            once_shown: Vec::new(),
        }
    }

    /// A position from elsewhere. It takes marks, but with no layout nothing in it opens.
    pub fn for_study(position: Position) -> Self {
        let marks = position.seen.iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
        let open = position.board.cells().filter(|&cell| position.is_open(cell)).count() as u32;
        let area = position.board.area() as u32;
        let bombs = position.bombs.unwrap_or(area);
        Self {
            layout: None,
            bombs,
            position,
            stage: Stage::Playing,
            marks,
            has_endless_marks: false,
            safe_left: area.saturating_sub(bombs).saturating_sub(open),
            turns: Vec::new(),
            changed: Vec::new(),
            undos: 0,
            once_shown: Vec::new(),
        }
    }

    /// Hands a game its layout, or another that fits all that it has shown. Returns whether it took it.
    pub fn lay(&mut self, layout: Arc<Layout>) -> bool {
        let board = self.position.board;
        let is_study = self.stage != Stage::Ready && self.layout.is_none();
        if is_study || self.is_over() || layout.board() != board || layout.bombs() != self.bombs {
            return false;
        }
        let look = |own: &Layout, cell: Cell| (!own.is_bomb(cell)).then(|| own.number(cell));
        let mut shown =
            board.cells().filter(|&cell| self.position.is_open(cell)).chain(self.once_shown.iter().copied());
        let fits = self.layout.as_ref().is_none_or(|old| shown.all(|cell| look(old, cell) == look(&layout, cell)));
        if fits {
            self.layout = Some(layout);
        }
        fits
    }

    /// The cells that undone moves opened, or lost on.
    pub fn once_shown(&self) -> &[Cell] {
        &self.once_shown
    }

    /// From now on there may be more marks than bombs, as in other programs.
    pub fn allow_endless_marks(&mut self) {
        self.has_endless_marks = true;
    }

    /// None before the deal, and in a study.
    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.layout.as_ref()
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost { .. })
    }

    /// How many cells are marked.
    pub fn marks(&self) -> u32 {
        self.marks
    }

    /// Unexploded bombs: bombs less marks.
    pub fn uxb(&self) -> u32 {
        self.bombs.saturating_sub(self.marks)
    }

    /// The share of the safe cells that are open, rounded down. None where it is not known how many there are.
    pub fn percent_open(&self) -> Option<u32> {
        let safe = (self.position.board.area() as u32).checked_sub(self.position.bombs?)?;
        ((safe - self.safe_left) * 100).checked_div(safe)
    }

    /// The moves that changed something and were not undone.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.turns.iter().map(|turn| turn.played)
    }

    /// Returns whether the move changed anything.
    pub fn play(&mut self, played: Move) -> bool {
        let turn = Turn { played, stage_before: self.stage, first_change: self.changed.len() };
        let has_effect = self.carry_out(played);
        if has_effect {
            self.turns.push(turn);
        }
        has_effect
    }

    /// The cells that the latest move opened, marked or unmarked.
    pub fn last_changes(&self) -> &[Cell] {
        self.turns.last().map_or(&[], |turn| &self.changed[turn.first_change..])
    }

    /// How many moves were undone, and every cell that the others changed. Between undos, that list only grows.
    pub fn changes(&self) -> (u64, &[Cell]) {
        (self.undos, &self.changed)
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let Some(turn) = self.turns.pop() else { return false };
        for cell in self.changed.split_off(turn.first_change) {
            if self.position.is_open(cell) {
                self.position.seen[cell] = Seen::Covered;
                self.safe_left += 1;
                self.once_shown.push(cell);
            } else {
                self.toggle_mark(cell);
            }
        }
        if let Stage::Lost { fatal } = self.stage {
            self.once_shown.push(fatal);
        }
        self.stage = turn.stage_before;
        self.undos += 1;
        true
    }

    fn toggle_mark(&mut self, cell: Cell) {
        let was_marked = self.seen(cell) == Seen::Marked;
        self.position.seen[cell] = if was_marked { Seen::Covered } else { Seen::Marked };
        self.marks = if was_marked { self.marks - 1 } else { self.marks + 1 };
    }

    fn carry_out(&mut self, played: Move) -> bool {
        let cell = played.cell();
        if self.is_over() || !self.position.board.has(cell) {
            return false;
        }
        match (played, self.position.seen[cell]) {
            (Move::Open(_) | Move::Chord(_), _) => {
                let cells = self.cells_to_open(played);
                !cells.is_empty() && self.open(&cells)
            }
            (Move::Mark(_), Seen::Covered) if self.uxb() == 0 && !self.has_endless_marks => false,
            (Move::Mark(_), Seen::Covered | Seen::Marked) => {
                self.toggle_mark(cell);
                self.changed.push(cell);
                true
            }
            _ => false,
        }
    }

    /// What the player sees of `cell`.
    pub fn seen(&self, cell: Cell) -> Seen {
        self.position.seen[cell]
    }

    /// The cells that a move would open, without its cascade.
    pub fn cells_to_open(&self, played: Move) -> Cells {
        match (played, self.seen(played.cell())) {
            (Move::Open(cell), Seen::Covered) => [cell].into_iter().collect(),
            (Move::Chord(cell), Seen::Open(number)) if self.around(cell, Seen::Marked).len() == usize::from(number) => {
                self.around(cell, Seen::Covered)
            }
            _ => Cells::new(),
        }
    }

    /// The neighbours of `cell` that look like this.
    pub fn around(&self, cell: Cell, seen: Seen) -> Cells {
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
                    self.changed.push(cell);
                }
                covered
            });
        }
        if self.safe_left == 0 {
            self.stage = Stage::Won;
            for cell in self.position.board.cells() {
                if self.seen(cell) == Seen::Covered {
                    self.toggle_mark(cell);
                    self.changed.push(cell);
                }
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{layout, position};

    fn game(text: &str) -> Game {
        Game::new(layout(text))
    }

    #[test]
    fn the_share_that_is_open_needs_a_total_and_a_safe_cell() {
        let percent = |text| Game::for_study(position(text)).percent_open();
        assert_eq!(percent("square 5x1 1\n01..."), Some(50));
        assert_eq!(percent("square 5x1 ?\n01..."), None);
        assert_eq!(percent("square 5x1 5\n01..."), None);
        assert_eq!(percent("square 5x1 9\n01..."), None);
    }

    #[test]
    fn a_game_takes_only_a_layout_that_fits_what_it_has_shown() {
        let own = Arc::new(layout("square 2x2 1\n..\n.*"));
        let mut game = Game::undealt(own.setup().unwrap());
        assert!(!game.lay(Arc::new(layout("square 2x2 2\n*.\n.*"))));
        assert!(!game.lay(Arc::new(layout("hexagon 2x2 1\n..\n.*"))));
        assert!(game.lay(own));
        game.play(Move::Open(Cell(0)));
        game.undo();
        assert!(!game.lay(Arc::new(layout("square 2x2 1\n*.\n.."))));
        assert!(game.lay(Arc::new(layout("square 2x2 1\n.*\n.."))));
    }

    #[test]
    fn opening_every_safe_cell_wins_and_marks_the_bombs() {
        let mut game = game("square 3x3 1\n...\n...\n..*");
        assert!(game.play(Move::Open(Cell(0))));
        assert_eq!((game.stage(), game.uxb(), game.seen(Cell(8))), (Stage::Won, 0, Seen::Marked));
        assert!(!game.play(Move::Mark(Cell(8))));
    }

    #[test]
    fn undo_retraces_every_kind_of_move() {
        let mut game = game("square 4x3 2\n....\n...*\n.*..");
        let state = |game: &Game| (game.position().clone(), game.stage(), game.uxb(), game.percent_open());
        let mut states = Vec::new();
        let marks = [8, 8, 7].map(|cell| Move::Mark(Cell(cell)));
        for played in
            marks.into_iter().chain([0, 8, 10, 11].map(|cell| Move::Open(Cell(cell)))).chain([Move::Chord(Cell(2))])
        {
            states.push(state(&game));
            assert!(game.play(played));
        }
        assert_eq!(game.stage(), Stage::Won);
        while game.undo() {
            assert_eq!(Some(state(&game)), states.pop());
        }
        assert!(states.is_empty());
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

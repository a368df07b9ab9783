//! From a picture to a position, with every look that stays in doubt.

use std::ops::Range;
use std::sync::Arc;

use xbomb_engine::formats::board_text::Assumptions;
use xbomb_engine::game::{Border, Fragment, Position, Seen};
use xbomb_engine::grid::{Board, Cell, Grid};
use xbomb_engine::solver;

use super::comb::Comb;
use super::counter::Counter;
use super::ink::Blot;
use super::lattice::{Lattice, Limit};
use super::looks::CellLook;
use super::naming::Naming;
use super::numerals::Numerals;
use super::photo::{Bearing, Photo, PictureFault};
use super::rhythm::{Beat, Beats};
use super::sight::Sight;

/// Of places that may be boards.
const LEAST_TRIES: usize = 40;
const PIXELS_PER_TRY: usize = 40_000;
/// A large lattice counts as several.
const CELLS_PER_TRY: usize = 500;
/// Once a board has been read.
const TRIES_FOR_RIVALS: usize = 6;
/// So many cells are no accident.
const PLAIN_BOARD: usize = 36;
/// Cells to a bomb. A lower total is a part of the counter, or some other number.
const SPARSEST: u32 = 25;
/// In pixels. In smaller cells, one sign can pass for another.
const SMALLEST_LEGIBLE: f32 = 11.5;
/// Odds, as a logarithm, at which a look alone is to be trusted.
const PLAINLY: f32 = 3.0;
/// The covers of an untouched board differ by less, from each to the next in a row.
const UNEVEN: f32 = 20.0;
/// Those of all its cells and numbers together.
const LEAST_EVIDENCE: f32 = 70.0;

/// How many bombs a whole board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BombTotal {
    /// By the assumptions.
    Given(u32),
    /// The picture's counter, with the marks.
    Counted(u32),
    /// No counter was found, and the board has the size of a level with so many.
    Assumed(u32),
    /// There are no odds, then.
    Unknown,
}

impl BombTotal {
    /// However it is known.
    pub fn bombs(self) -> Option<u32> {
        match self {
            Self::Given(bombs) | Self::Counted(bombs) | Self::Assumed(bombs) => Some(bombs),
            Self::Unknown => None,
        }
    }
}

/// What a picture shows. A lost game is as it was before its last click.
#[derive(Clone, Debug)]
pub struct Screenshot {
    photo: Arc<Photo>,
    /// By `Bearing`.
    combs: [Comb; 2],
    naming: Naming,
    counter: Counter,
    /// Whether the board plainly goes on beyond the picture.
    is_cut: bool,
    has_doubtful_edges: bool,
}

impl Screenshot {
    /// Of several boards, it favours one that is large, has numbers, and leaves no doubt.
    pub fn read(photo: Photo) -> Result<Self, PictureFault> {
        let photo = Arc::new(photo);
        let mut beats = Beats::of(&photo);
        let mut best: Option<Self> = None;
        let pixels = photo.width() as usize * photo.height() as usize;
        let mut tries_left = LEAST_TRIES.max(pixels / PIXELS_PER_TRY);
        while tries_left > 0
            && let Some(beat) = beats.next()
        {
            tries_left -= 1;
            let Some(lattice) = Lattice::grown_from(beat, &photo) else { continue };
            let combs = lattice.survey.combs;
            let Some(mut found) = Self::on(&lattice, photo.clone()) else { continue };
            found.has_doubtful_edges |= found.has_strange_rim(&lattice.survey.sights);
            let is_rival = best.as_ref().is_none_or(|best| found.merit() > best.merit() && !found.is_same_board(best));
            let is_settled = found.is_sure() && found.numbers() > 0;
            let cells = lattice.survey.sights.len();
            let is_plain = cells >= PLAIN_BOARD * if lattice.has_doubtful_edges { 4 } else { 1 };
            let is_near = |beat: &Beat| {
                (0..2).all(|own| {
                    (combs[own].at(-2.0)..combs[own].end() + 2.0 * combs[own].pitch).contains(&beat.centre[own])
                })
            };
            beats.silence(|beat| is_plain && is_near(beat) && (is_settled || beat.pitch > 0.8 * combs[0].pitch));
            tries_left = tries_left.saturating_sub(cells / CELLS_PER_TRY);
            // Only its counter tells an untouched board from any other squares.
            if is_rival && found.numbers() == 0 {
                found.find_counter();
            }
            if is_rival && found.is_game(&lattice.survey.sights) {
                tries_left = tries_left.min(if is_plain && is_settled { TRIES_FOR_RIVALS } else { LEAST_TRIES });
                best = Some(found);
            }
        }
        let mut best = best.ok_or(PictureFault::NoBoard)?;
        if best.numbers() > 0 {
            best.find_counter();
        }
        Ok(best)
    }

    fn on(lattice: &Lattice, photo: Arc<Photo>) -> Option<Self> {
        let combs = lattice.survey.combs;
        let board = Board::new(Grid::Square, combs[0].cells as u32, combs[1].cells as u32).ok()?;
        let mut bare = Fragment::new(board, vec![Seen::Covered; board.area()]).ok()?;
        for (border, limit) in Border::ALL.into_iter().zip(lattice.limits) {
            bare.set_wall(border, limit == Limit::Wall);
        }
        let naming = Naming::of(&bare, &lattice.survey.sights, combs[0].pitch >= SMALLEST_LEGIBLE, &photo);
        let is_cut = lattice.limits.contains(&Limit::Cut);
        Some(Self {
            photo,
            combs,
            naming,
            counter: Counter::default(),
            is_cut,
            has_doubtful_edges: lattice.has_doubtful_edges,
        })
    }

    /// Whether the outermost cells are all covered, and of a colour that no cell within them has. A frame can pass for those.
    fn has_strange_rim(&self, sights: &[Sight]) -> bool {
        let board = self.cells().board();
        let (rim, inner): (Vec<Cell>, Vec<Cell>) = board.cells().partition(|&cell| board.neighbours(cell).count() < 8);
        let is_covered = |cell: Cell| self.cells().seen()[cell] == Seen::Covered;
        let is_alike = |one: Cell, other: Cell| sights[one].glimpse.is_ground(sights[other].glimpse.ground());
        let has_likeness = |cell: Cell| inner.iter().any(|&other| is_covered(other) && is_alike(cell, other));
        inner.iter().any(|&cell| is_covered(cell)) && rim.iter().all(|&cell| is_covered(cell) && !has_likeness(cell))
    }

    fn find_counter(&mut self) {
        let [columns, rows] = self.combs;
        let [left, top, right, bottom] =
            [columns.start, rows.start, columns.end(), rows.end()].map(|edge| edge.round() as i32);
        let board = Blot { left, top, right, bottom };
        if !self.is_cut {
            let numerals = Numerals::around(board, columns.pitch, &self.photo);
            self.counter = Counter::of(&numerals, board, columns.pitch);
        }
    }

    fn numbers(&self) -> usize {
        self.cells().seen().iter().filter(|seen| matches!(seen, Seen::Open(1..))).count()
    }

    /// A second reading that happens to be surer is no better.
    fn is_same_board(&self, other: &Self) -> bool {
        let is_same = |own: usize| (self.combs[own].start - other.combs[own].start).abs() < self.combs[own].pitch / 2.0;
        self.cells().board() == other.cells().board() && is_same(0) && is_same(1) && !other.has_doubtful_edges
    }

    fn merit(&self) -> usize {
        self.cells().board().area() * (1 + usize::from(self.is_sure())) * (1 + 2 * usize::from(self.numbers() > 0))
    }

    /// Other puzzles, tables and tiles have squares too.
    fn is_game(&self, sights: &[Sight]) -> bool {
        if self.numbers() == 0 {
            return self.is_untouched_game(sights);
        }
        // A scrap of some icon can pass for a few cells and a digit.
        let cell_odds: f32 = sights.iter().map(|sight| sight.cell_odds.min(2.0 * PLAINLY)).sum();
        if cell_odds + PLAINLY * self.numbers() as f32 <= LEAST_EVIDENCE {
            return false;
        }
        // Numbers that may all lie beside the grid are a nonogram's.
        let board = self.cells().board();
        let is_inner_number = |cell: Cell| {
            let (x, y) = board.place(cell);
            matches!(self.cells().seen()[cell], Seen::Open(1..)) && x.min(y) >= 2
        };
        if self.has_doubtful_edges && !board.cells().any(is_inner_number) {
            return false;
        }
        // A few digits among many strange signs are another puzzle's clues, or accidents.
        let doubted: usize = self.looks().iter().filter(|look| look.is_doubtful).map(|look| look.cells.len()).sum();
        let is_strange = (self.numbers() < 3 || self.has_doubtful_edges) && doubted > 3 + self.numbers();
        self.is_sure() || (3 * self.naming.foreign < self.numbers() && !is_strange)
    }

    fn is_untouched_game(&self, sights: &[Sight]) -> bool {
        let cover_odds = sights.iter().map(|sight| sight.cover_odds).sum::<f32>() / sights.len() as f32;
        let is_known = match self.total(Assumptions::default()) {
            BombTotal::Counted(bombs) => 3 * (bombs as usize) < sights.len(),
            BombTotal::Assumed(_) => cover_odds > PLAINLY,
            BombTotal::Given(_) | BombTotal::Unknown => false,
        };
        let backings = Vec::from_iter(sights.iter().map(|sight| sight.glimpse.backing()));
        let changes = backings.windows(2).filter(|pair| pair[0].distance(&pair[1], UNEVEN) >= UNEVEN).count();
        // One may come at the end of each row, and a few from the pointer or a start cross.
        is_known && self.is_sure() && changes <= self.combs[1].cells as usize + 4
    }

    /// The whole cells, with a wall wherever the board is seen to end.
    pub fn cells(&self) -> &Fragment {
        &self.naming.cells
    }

    /// Each cell is in one. Those in doubt come first.
    pub fn looks(&self) -> &[CellLook] {
        &self.naming.looks
    }

    /// Whether the board may have a row or a column more, or fewer.
    pub fn has_doubtful_edges(&self) -> bool {
        self.has_doubtful_edges
    }

    /// Whether the picture shows bombs, which the cells have as covered.
    pub fn is_lost(&self) -> bool {
        self.naming.shown_bombs > 0
    }

    /// Whether nothing is in doubt. A position should be trusted only then.
    pub fn is_sure(&self) -> bool {
        !self.has_doubtful_edges && self.looks().iter().all(|look| !look.is_doubtful)
    }

    /// A total that the cells belie is not given.
    pub fn total(&self, assumptions: Assumptions) -> BombTotal {
        if let Some(bombs) = assumptions.bombs {
            return BombTotal::Given(bombs);
        }
        let cells = self.cells();
        let marks = cells.seen().iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
        let untouched = Fragment::of(&Position::covered(cells.board(), 0));
        let usual = assumptions.position(&untouched).bombs();
        let fits = |bombs: u32| {
            let fewest = self.naming.shown_bombs.max(cells.board().area() as u32 / SPARSEST + 1);
            // Where no total would fit, the fault is in the cells.
            let is_belied = !solver::could_fit(&cells.with_total(bombs)) && solver::could_fit(&cells.position());
            !self.is_cut && bombs >= fewest && !is_belied
        };
        match (self.counter.total(marks, usual), usual) {
            (Some(bombs), _) if fits(bombs) => BombTotal::Counted(bombs),
            (None, Some(bombs)) if !self.counter.is_there() && fits(bombs) => BombTotal::Assumed(bombs),
            _ => BombTotal::Unknown,
        }
    }

    /// With its total, if it has one.
    pub fn position(&self, assumptions: Assumptions) -> Position {
        match self.total(assumptions).bombs() {
            Some(bombs) => self.cells().with_total(bombs),
            None => self.cells().position(),
        }
    }

    /// Says what the cells of one of the `looks` show, which ends any doubt of it.
    pub fn teach(&mut self, look: usize, seen: Seen) {
        let Some(look) = self.naming.looks.get_mut(look) else { return };
        if look.cells.iter().all(|&cell| self.naming.cells.set(cell, seen)) {
            look.seen = seen;
            look.is_doubtful = false;
        }
    }

    /// Says what one cell shows. It moves to a look with that meaning, and a look that is left empty goes.
    pub fn correct(&mut self, cell: Cell, seen: Seen) {
        if !self.naming.cells.set(cell, seen) {
            return;
        }
        let looks = &mut self.naming.looks;
        for look in looks.iter_mut() {
            look.cells.retain(|&other| other != cell);
        }
        match looks.iter_mut().find(|look| look.seen == seen && !look.is_doubtful) {
            Some(look) => look.cells.push(cell),
            None => looks.push(CellLook { cells: vec![cell], seen, is_doubtful: false }),
        }
        looks.retain(|look| !look.cells.is_empty());
    }

    /// The whole picture.
    pub fn photo(&self) -> &Photo {
        &self.photo
    }

    /// Where these columns and rows are in the picture, in pixels. They may lie beyond the board.
    pub fn place_of(&self, cells: [Range<i32>; 2]) -> [Range<f32>; 2] {
        [0, 1].map(|own| self.combs[own].at(cells[own].start as f32)..self.combs[own].at(cells[own].end as f32))
    }

    /// The same for one cell.
    pub fn place_of_cell(&self, cell: Cell) -> [Range<f32>; 2] {
        let (x, y) = self.cells().board().place(cell);
        self.place_of([x..x + 1, y..y + 1])
    }

    /// The reading of these columns and rows instead, as far as they are whole in the picture. None if none is.
    pub fn with_edges(&self, cells: [Range<i32>; 2]) -> Option<Self> {
        let combs = Bearing::BOTH.map(|bearing| {
            let own = bearing as usize;
            self.combs[own].part(cells[own].clone()).widened([0; 2], self.photo.length(bearing))
        });
        let mut moved = Self::on(&Lattice::on(combs, &self.photo), self.photo.clone())?;
        moved.find_counter();
        Some(moved)
    }
}

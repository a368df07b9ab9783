//! From a picture to a position, with every cell that stays in doubt.

use std::collections::BTreeSet;

use xbomb_engine::formats::board_text::Assumptions;
use xbomb_engine::game::{Fragment, Position, Seen};
use xbomb_engine::grid::{Board, Cell, Grid};
use xbomb_engine::solver::{self, Budget, Contradiction};

use super::appearance::Appearance;
use super::blanks::{self, ALIKE, Backing};
use super::comb::Comb;
use super::lattice::Lattice;
use super::naming::{self, Kindred};
use super::photo::{Photo, PictureFault};
use super::rhythm::Rhythm;
use super::tints;

/// A shape that is less like any sign is not known.
const RECOGNISED: f32 = 0.55;
/// With a smaller lead over the next meaning, only the solver can decide.
const CLEAR_LEAD: f32 = 0.05;
/// The solver may overrule a lead up to this.
const OVERRULED_LEAD: f32 = 0.15;
/// A table or a second game may be found before the board.
const MOST_TRIES: usize = 3;
/// A lattice of about sixty cells ends the search for a better one.
const PLAIN_WORTH: i32 = 120;
/// In pixels. In smaller cells, one sign can pass for another.
const SMALLEST_LEGIBLE: f32 = 11.5;
const MOST_CELLS: usize = 20_000;

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// The whole cells. A lost game is as it was before its last click.
    pub cells: Fragment,
    /// Those of them that may be misread, ascending.
    pub doubtful: Vec<Cell>,
    /// The part of the picture that they fill.
    pub photo: Photo,
    /// How many bombs a lost game shows.
    shown_bombs: u32,
    /// Whether the board plainly goes on beyond them.
    is_cut: bool,
}

impl Screenshot {
    /// Of several boards, the largest that is read without doubt.
    pub fn read(photo: &Photo) -> Result<Self, PictureFault> {
        let mut rhythm = Rhythm::of(photo);
        let mut best: Option<Self> = None;
        for _ in 0..MOST_TRIES {
            let Some(lattice) = best_lattice(&rhythm, photo) else { break };
            if let Some(next) = Self::of(&lattice, photo) {
                // A few cells of some window must not take the place of a board that has a doubt.
                let is_rival =
                    |best: &Self| next.has_numbers() && 2 * next.cells.seen().len() > best.cells.seen().len();
                if best.as_ref().is_none_or(|best| {
                    is_rival(best) && (!best.has_numbers() || next.doubtful.len() < best.doubtful.len())
                }) {
                    best = Some(next);
                }
            }
            if best.as_ref().is_some_and(|best| best.doubtful.is_empty() && best.has_numbers()) {
                break;
            }
            rhythm.silence(
                lattice.combs.map(|comb| comb.at(-0.5)),
                lattice.combs.map(|comb| comb.end() + comb.pitch / 2.0),
            );
        }
        best.ok_or(PictureFault::NoBoard)
    }

    /// With the total that `assumptions` give, or that of a level of its size. Else it is a fragment.
    pub fn position(&self, assumptions: Assumptions) -> Position {
        let position = assumptions.position(&self.cells);
        let is_belied = self.is_cut || position.bombs().is_some_and(|bombs| bombs < self.shown_bombs);
        if is_belied && assumptions.bombs.is_none() { self.cells.position() } else { position }
    }

    fn has_numbers(&self) -> bool {
        self.cells.seen().iter().any(|seen| matches!(seen, Seen::Open(1..)))
    }

    /// None where the cells are no game's.
    fn of(lattice: &Lattice, photo: &Photo) -> Option<Self> {
        let [columns, rows] = lattice.combs;
        let board = Board::new(Grid::Square, columns.cells as u32, rows.cells as u32).ok()?;
        if board.area() > MOST_CELLS {
            return None;
        }
        let looks = Appearance::of_every_cell(photo, lattice.combs);
        let groups = naming::groups_of(&looks)?;
        let mut labelling = Labelling { board, seen: vec![Seen::Covered; board.area()], looks, groups };
        // The digits tell the covers from the zeros, and those then tell the marks from the digits.
        labelling.name_all();
        labelling.name_all();
        let mut doubtful = labelling.check();
        doubtful.extend(board.cells().filter(|&cell| lattice.sides[cell] < 2));
        if columns.pitch < SMALLEST_LEGIBLE {
            doubtful.extend(labelling.groups.iter().flat_map(|group| &group.cells));
        }
        let pixels_of = |comb: Comb| comb.start.round() as i32..comb.end().round() as i32;
        let bombs = labelling.groups.iter().filter(|group| group.meanings[0].is_bomb);
        let read = Self {
            shown_bombs: bombs.map(|group| group.cells.len() as u32).sum(),
            cells: Fragment::new(board, labelling.seen).ok()?,
            doubtful: doubtful.into_iter().collect(),
            photo: photo.cropped(pixels_of(columns), pixels_of(rows)),
            is_cut: lattice.is_cut(photo),
        };
        // With no number to go by, only a board's size tells it from any other squares.
        let is_game = read.has_numbers() || (board.area() >= 64 && read.doubtful.is_empty());
        (is_game && 3 * read.doubtful.len() < board.area()).then_some(read)
    }
}

fn best_lattice(rhythm: &Rhythm, photo: &Photo) -> Option<Lattice> {
    let mut best: Option<Lattice> = None;
    for beat in rhythm.beats() {
        // Larger cells within a board are only its own, taken several at a time.
        let is_within = |best: &Lattice| {
            best.combs.iter().zip(beat.centre).all(|(comb, centre)| (comb.start..comb.end()).contains(&centre))
                && beat.pitch > best.combs[0].pitch
        };
        if !best.as_ref().is_some_and(is_within)
            && let Some(lattice) = Lattice::grown_from(beat, photo)
            && best.as_ref().is_none_or(|best| lattice.worth() > best.worth())
        {
            best = Some(lattice);
        }
        if best.as_ref().is_some_and(|best| best.worth() >= PLAIN_WORTH) {
            break;
        }
    }
    best.map(|lattice| lattice.with_bends(photo))
}

struct Labelling {
    board: Board,
    looks: Vec<Appearance>,
    groups: Vec<Kindred>,
    seen: Vec<Seen>,
}

impl Labelling {
    fn blanks(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.looks[cell].ink.is_none()).collect()
    }

    /// One for each way in which the blank cells that are `wanted` look.
    fn backings(&self, wanted: Seen) -> Vec<Backing> {
        let mut all: Vec<Backing> = Vec::new();
        for cell in self.blanks().into_iter().filter(|&cell| self.seen[cell] == wanted) {
            let own = Backing::of(&[cell], &self.looks);
            if all.iter().all(|other| other.distance(own) > ALIKE / 2.0) {
                all.push(own);
            }
        }
        all
    }

    fn name_all(&mut self) {
        let is_first = self.groups.iter().any(|group| group.meanings.is_empty());
        let covers = if is_first { Vec::new() } else { self.backings(Seen::Covered) };
        let zeros = self.backings(Seen::Open(0));
        for group in &mut self.groups {
            group.weigh(&self.looks, &covers, &zeros);
            for &cell in &group.cells {
                self.seen[cell] = group.meanings[0].seen;
            }
        }
        let blanks = self.blanks();
        for &cell in &blanks {
            self.seen[cell] = Seen::Covered;
        }
        blanks::name_blanks(&blanks, self.board, &self.looks, &mut self.seen);
        // What is drawn on a wrong mark is too dark to make out.
        if self.groups.iter().any(|group| group.meanings[0].is_bomb) {
            for cell in self.board.cells().filter(|&cell| tints::is_under_wrong_mark(self.looks[cell].face)) {
                self.seen[cell] = Seen::Marked;
            }
        }
    }

    /// Nothing is assumed of the total, or of what lies beyond the edges.
    fn fits(&self, seen: &[Seen]) -> bool {
        Fragment::new(self.board, seen.to_vec()).is_ok_and(|cells| solver::could_fit(&cells.position()))
    }

    /// For each meaning of `group` within `lead` of its first, the cells with that one, if they fit.
    fn rivals(&self, group: &Kindred, lead: f32) -> Vec<Vec<Seen>> {
        let mut fitting = Vec::new();
        for meaning in group.meanings.iter().take_while(|meaning| meaning.score > group.meanings[0].score - lead) {
            let mut seen = self.seen.clone();
            for &cell in &group.cells {
                seen[cell] = meaning.seen;
            }
            if seen != self.seen && self.fits(&seen) {
                fitting.push(seen);
            }
        }
        fitting
    }

    /// Mends a naming that does not fit, where just one other does. Returns the cells that stay in doubt.
    fn check(&mut self) -> BTreeSet<Cell> {
        let mut doubtful = BTreeSet::new();
        if !self.fits(&self.seen) {
            let mut mended: Vec<Vec<Seen>> =
                self.groups.iter().flat_map(|group| self.rivals(group, OVERRULED_LEAD)).collect();
            match mended.pop() {
                Some(only) if mended.is_empty() => self.seen = only,
                _ => doubtful.extend(self.numbers_at_fault()),
            }
        }
        for group in &self.groups {
            if group.meanings[0].score < RECOGNISED || !self.rivals(group, CLEAR_LEAD).is_empty() {
                doubtful.extend(&group.cells);
            }
        }
        // In a real game, a zero has opened its neighbours. A wrong mark stays, though.
        let is_beside_cover = |&cell: &Cell| self.board.neighbours(cell).any(|near| self.seen[near] == Seen::Covered);
        doubtful.extend(self.board.cells().filter(|&cell| self.seen[cell] == Seen::Open(0)).filter(is_beside_cover));
        doubtful
    }

    fn numbers_at_fault(&self) -> Vec<Cell> {
        let Ok(cells) = Fragment::new(self.board, self.seen.clone()) else { return Vec::new() };
        let position = cells.position();
        let own = |cell| {
            let (x, y) = position.place(cell);
            self.board.nearest(x, y)
        };
        match Contradiction::of(&position, &mut Budget::of_seconds(1)) {
            Ok(contradiction) => contradiction.cells().into_iter().map(own).collect(),
            Err(_) => self.board.cells().filter(|&cell| matches!(self.seen[cell], Seen::Open(1..))).collect(),
        }
    }
}

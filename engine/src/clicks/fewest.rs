//! The shortest line from a position: exactly where the work allows, and else band by band.

use foldhash::HashMap;

use super::chart::Chart;
use super::choices::{Candidates, Chord};
use super::order;
use super::schedule::schedule;
use super::sweep::{NARROW, Swept, sweep};
use crate::game::{Layout, Move, Position, Seen};
use crate::grid::{Board, Cell};
use crate::solver::{Budget, Unsolved};

const WIDE: usize = 4000;
const EXACT_WORK: u64 = 600 * Budget::MILLISECOND;
/// On a larger board, some part is sure to be too wide.
const MOST_CELLS_AT_ONCE: usize = 2500;
/// In cells. Of each band, the chords near its far edge are left to the next.
const BAND: i32 = 12;
const OVERLAP: i32 = 3;
/// In rows. An unproven line is planned anew this far around a click.
const MENDING_REACH: u32 = 4;
const STEPS_PER_CELL: usize = 1000;
const STEPS_PER_CELL_OF_LINE: usize = 60;

/// Clicks that clear a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClickLine {
    /// In order. A mark on a wrong mark takes it off.
    pub clicks: Vec<Move>,
    /// Whether no line is shorter.
    pub is_proven: bool,
}

impl ClickLine {
    fn chords(&self) -> Vec<Cell> {
        self.clicks.iter().filter(|click| matches!(click, Move::Chord(_))).map(|click| click.cell()).collect()
    }
}

/// Finds lines on one layout. It remembers each part that it has swept, since a click changes few.
///
/// ```
/// # use xbomb_engine::clicks::Planner;
/// # use xbomb_engine::game::Layout;
/// # use xbomb_engine::solver::Budget;
/// // A mark and some chords beat opening all eight cells.
/// let layout: Layout = "square 3x3 1\n...\n.*.\n...".parse()?;
/// let line = Planner::whole_line(&layout, &mut Budget::for_analysis())?;
/// assert!(line.clicks.len() < layout.bbbv() as usize);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Planner<'a> {
    layout: &'a Layout,
    swept: HashMap<Vec<Chord>, Swept>,
}

/// Along the board's length. Triangles reach two columns, so theirs count half.
fn place_along(cell: Cell, board: Board) -> (i32, i32) {
    let (x, y) = board.place(cell);
    let columns = board.width / board.grid.reach();
    if columns > board.height { (x, y) } else { (y, x) }
}

impl<'a> Planner<'a> {
    /// With nothing remembered.
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, swept: HashMap::default() }
    }

    /// From the bare board, where any safe cell may be the first. It is never longer than ZiNi's.
    pub fn whole_line(layout: &Layout, budget: &mut Budget) -> Result<ClickLine, Unsolved> {
        let bare = Position::covered(layout.board(), layout.bombs());
        let found = Planner::new(layout).shortest(&bare, budget);
        if found.as_ref().is_ok_and(|line| line.is_proven) || found == Err(Unsolved::Cancelled) {
            return found;
        }
        let greedy =
            ClickLine { clicks: Chart::of(layout, &bare).line_with(&super::zini::chords(layout)), is_proven: false };

        Ok(found.ok().filter(|line| line.clicks.len() < greedy.clicks.len()).unwrap_or(greedy))
    }

    /// From a position of this layout.
    pub fn shortest(&mut self, position: &Position, budget: &mut Budget) -> Result<ClickLine, Unsolved> {
        let board = self.layout.board();
        let chart = Chart::of(self.layout, position);
        if board.area() <= MOST_CELLS_AT_ONCE {
            let cells: Vec<Cell> = board.cells().collect();
            if let Some(Swept { chords, is_exact }) = self.best_among(&cells, &chart, WIDE, budget)? {
                return Ok(ClickLine { clicks: chart.line_with(&chords), is_proven: is_exact });
            }
        }
        Ok(ClickLine { clicks: chart.line_with(&self.by_bands(position, budget)?), is_proven: false })
    }

    /// The line from `position` that keeps to the chords of an `earlier` one.
    pub(super) fn following(
        &self,
        earlier: &ClickLine,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<ClickLine, Unsolved> {
        budget.spend(STEPS_PER_CELL_OF_LINE * position.board.area())?;
        Ok(ClickLine { clicks: Chart::of(self.layout, position).line_with(&earlier.chords()), is_proven: false })
    }

    /// As `following`, with the best chords for the cells `around` one.
    pub(super) fn mended(
        &mut self,
        earlier: &ClickLine,
        around: Cell,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<ClickLine, Unsolved> {
        let board = position.board;
        budget.spend(2 * STEPS_PER_CELL_OF_LINE * board.area())?;
        let (centre_x, centre_y) = board.place(around);
        let is_near = |cell: &Cell| {
            let (x, y) = board.place(*cell);
            x.abs_diff(centre_x) <= MENDING_REACH * board.grid.reach() && y.abs_diff(centre_y) <= MENDING_REACH
        };
        let mut chords = earlier.chords();
        chords.retain(|chord| !is_near(chord));
        let mut played = position.clone();
        for &chord in &chords {
            play_chord(chord, self.layout, &mut played);
        }
        let near: Vec<Cell> = board.cells().filter(is_near).collect();
        if let Some(swept) = self.best_among(&near, &Chart::of(self.layout, &played), NARROW, budget)? {
            chords.extend(swept.chords);
        }
        Ok(ClickLine { clicks: Chart::of(self.layout, position).line_with(&chords), is_proven: false })
    }

    /// None where some part is too wide to sweep.
    fn best_among(
        &mut self,
        cells: &[Cell],
        chart: &Chart,
        breadth: usize,
        budget: &mut Budget,
    ) -> Result<Option<Swept>, Unsolved> {
        budget.spend(STEPS_PER_CELL * cells.len())?;
        let mut chords = Candidates::among(cells, chart);
        chords.sort_by_key(|chord| place_along(chord.cell, self.layout.board()));
        let mut all = Swept { chords: Vec::new(), is_exact: true };
        for part in order::parts(&chords) {
            let mut key = part.clone();
            key.sort_unstable_by_key(|chord| chord.cell);
            let swept = match self.swept.get(&key) {
                Some(known) => known.clone(),
                None => {
                    let Some(decisions) = schedule(&part) else { return Ok(None) };
                    match budget.allow(EXACT_WORK, |budget| sweep(&decisions, breadth, budget)) {
                        Err(Unsolved::Tangled) => sweep(&decisions, breadth.min(NARROW), budget)?,
                        other => other?,
                    }
                }
            };
            all.chords.extend(&swept.chords);
            all.is_exact &= swept.is_exact;
            if breadth == WIDE {
                self.swept.insert(key, swept);
            }
        }
        Ok(Some(all))
    }

    /// Each band takes the chords of the earlier ones as played.
    fn by_bands(&mut self, position: &Position, budget: &mut Budget) -> Result<Vec<Cell>, Unsolved> {
        let layout = self.layout;
        let board = layout.board();
        let breadth = (1_000_000 / board.area()).clamp(2, NARROW);
        let mut across: Vec<Cell> = board.cells().collect();
        across.sort_by_cached_key(|&cell| place_along(cell, board).1);
        let start_of = |line: i32| across.partition_point(|&cell| place_along(cell, board).1 < line);
        let mut played = position.clone();
        let mut chords = Vec::new();
        let mut first_line = 0;
        while start_of(first_line) < across.len() {
            let band = &across[start_of(first_line)..start_of(first_line + BAND)];
            let is_last = start_of(first_line + BAND) == across.len();
            first_line += if is_last { BAND } else { BAND - OVERLAP };
            let swept = self.best_among(band, &Chart::of(layout, &played), breadth, budget)?;
            for chord in swept.map(|swept| swept.chords).unwrap_or_default() {
                if place_along(chord, board).1 < first_line {
                    chords.push(chord);
                    play_chord(chord, layout, &mut played);
                }
            }
        }
        Ok(chords)
    }
}

fn play_chord(number: Cell, layout: &Layout, position: &mut Position) {
    for near in layout.board().neighbours(number).chain([number]) {
        if layout.is_bomb(near) {
            position.seen[near] = Seen::Marked;
            continue;
        }
        layout.cascade(near, |cell| {
            let is_new = !position.is_open(cell);
            position.seen[cell] = Seen::Open(layout.number(cell));
            is_new
        });
    }
}

//! Makes puzzles of the mistakes and the worst stall in a game.

use super::puzzle::Puzzle;
use crate::coach::{Highlight, HighlightKind, Review};
use crate::explain::Pattern;
use crate::game::{Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::recording::{Playback, Recording};
use crate::review::{Better, Judgement};
use crate::solver::{Budget, Deduction, Unsolved};

const MOST_OF_A_GAME: usize = 3;
/// A poor guess is shown with its whole board, since the odds depend on all of it.
const MOST_CELLS: usize = 1000;
const WORK_FOR_ONE: u64 = 100 * Budget::MILLISECOND;

/// The worst first. `Puzzle::of` makes a puzzle of each.
pub fn mistakes(recording: &Recording, budget: &mut Budget) -> Vec<Position> {
    let review = Review::of(recording, budget);
    let mut moments: Vec<Highlight> = review.highlights.clone();
    moments.retain(|own| matches!(own.judgement(), Some(Judgement::Blunder | Judgement::Needless | Judgement::Poor)));
    moments.sort_by_key(|own| !own.is_fatal);
    let is_to_blame = |own: &&Highlight| own.pattern.is_some_and(|pattern| review.pace.blames(pattern));
    let stalls = review.highlights.iter().filter(|own| matches!(own.kind, HighlightKind::LongThink { .. }));
    moments.extend(stalls.filter(is_to_blame));

    let mut positions = Vec::new();
    for moment in moments {
        if positions.len() == MOST_OF_A_GAME {
            break;
        }
        let mut playback = Playback::before(recording);
        for &timed in &recording.events()[..moment.event] {
            playback.apply(timed);
        }
        let position = playback.game().position();
        if let Ok(Some(found)) =
            budget.allow(WORK_FOR_ONE, |budget| puzzle_at(&moment, position, recording.layout(), budget))
            && !positions.contains(&found.position)
        {
            positions.push(found.position);
        }
    }
    positions
}

fn puzzle_at(
    moment: &Highlight,
    position: &Position,
    layout: &Layout,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Unsolved> {
    if moment.judgement() == Some(Judgement::Poor) {
        if position.board().area() > MOST_CELLS {
            return Ok(None);
        }
        let mut deduction = Deduction::of(position, budget)?;
        deduction.think_hard(budget)?;
        return Puzzle::of(marked_by(&deduction, position.clone()), budget);
    }
    let centre = if let Some(Better::Safe { cell, .. }) = moment.better { cell } else { moment.cell };
    let (layout, mut piece) = cut_out(centre, position, layout);
    if moment.pattern.is_some_and(|pattern| pattern > Pattern::NoRoom) {
        piece = after_single_numbers(piece, &layout, budget)?;
    }
    Ok(Puzzle::of(piece, budget)?.filter(|puzzle| puzzle.chain.is_some()))
}

fn marked_by(deduction: &Deduction, mut position: Position) -> Position {
    for cell in position.board().cells() {
        if !position.is_open(cell) {
            position.set(cell, if deduction.certain(cell) == Some(true) { Seen::Marked } else { Seen::Covered });
        }
    }
    position
}

/// The cells around `centre` as a board of their own, without marks. A number that counted covered cells
/// beyond its edge is covered again.
fn cut_out(centre: Cell, position: &Position, layout: &Layout) -> (Layout, Position) {
    let whole = position.board();
    let width = match whole.grid() {
        Grid::Square | Grid::Hexagon => 10,
        Grid::Triangle => 14,
    };
    let height = 8;
    let (x, y) = whole.place(centre);
    // From an even row and column, hexagons and triangles lie as they did.
    let start = |middle: i32, side: u32, whole: u32| {
        (middle - side as i32 / 2 + 1).min(whole as i32 - side as i32 + 1).max(0) / 2 * 2
    };
    let left = start(x, width, whole.width());
    let top = start(y, height, whole.height());
    let board =
        Board::clamped(whole.grid(), width.min(whole.width() - left as u32), height.min(whole.height() - top as u32));
    let original = |cell: Cell| {
        let (x, y) = board.place(cell);
        whole.nearest(left + x, top + y)
    };
    let is_inside = |cell: Cell| {
        let (x, y) = whole.place(cell);
        board.cell(x - left, y - top).is_some()
    };
    let piece = Layout::from_fn(board, |cell| layout.is_bomb(original(cell)));
    let mut seen = Position::covered(board, piece.bombs());
    for cell in board.cells() {
        if position.is_open(original(cell)) && position.covered_near(original(cell)).all(is_inside) {
            seen.set(cell, Seen::Open(piece.number(cell)));
        }
    }
    (piece, seen)
}

/// With all opened and marked that one number at a time can settle.
fn after_single_numbers(mut position: Position, layout: &Layout, budget: &mut Budget) -> Result<Position, Unsolved> {
    let mut deduction = Deduction::new(position.board(), position.bombs().unwrap_or_default());
    deduction.compare_pairs(false);
    for cell in position.board().cells().filter(|&cell| position.is_open(cell)) {
        deduction.trust(cell);
    }
    while let Some(cell) = deduction.next_safe(budget)? {
        deduction.reveal(cell, layout.number(cell));
        position.set(cell, Seen::Open(layout.number(cell)));
    }
    Ok(marked_by(&deduction, position))
}

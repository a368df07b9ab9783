//! Makes puzzles of what a player found hard in a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::coach::{LedgerLine, Review};
use crate::game::{Border, Fragment, Game, Layout, Move, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::recording::{Playback, Recording};
use crate::review::{Better, Judgement};
use crate::solver::{Budget, Deduction, Unsolved};

const MOST_OF_A_GAME: usize = 3;
/// A poor guess is shown with its whole board, since the odds depend on all of it.
const MOST_CELLS: usize = 1000;
const WORK_FOR_ONE: u64 = 100 * Budget::MILLISECOND;
/// A pattern was hard if it took so many of the player's usual moves.
const SLOW: u64 = 3;

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lapse {
    Blunder,
    Guess,
    Slow {
        milliseconds: u64,
    },
    /// They went elsewhere.
    Left,
}

impl Lapse {
    /// Where the review lists it, unless that is among the risks.
    pub fn line(self) -> Option<LedgerLine> {
        match self {
            Self::Blunder | Self::Guess => None,
            Self::Slow { .. } => Some(LedgerLine::Pattern),
            Self::Left => Some(LedgerLine::LeftPattern),
        }
    }
}

pub struct FoundMistake {
    /// `Puzzle::of` makes a puzzle of it.
    pub position: Position,
    pub lapse: Lapse,
    /// On the game's clock.
    pub clock: u64,
    /// The cell of `position` that was played, if it has that.
    pub played: Option<Cell>,
}

struct HardMoment {
    lapse: Lapse,
    event: usize,
    clock: u64,
    played: Cell,
    /// What there was to see. None for a poor guess.
    centre: Option<Cell>,
    /// Whether it was about one number, and that is hard for this player.
    is_of_one_number: bool,
}

/// The worst first.
fn candidates(review: &Review) -> Vec<HardMoment> {
    let mut all = Vec::new();
    let mut highlights = review.highlights.clone();
    highlights.sort_by_key(|own| !own.is_fatal);
    for own in highlights.into_iter().filter(|own| own.pattern.is_none_or(|pattern| review.pace.blames(pattern))) {
        let (lapse, centre) = match (own.judgement(), own.better) {
            (Some(Judgement::Blunder), _) => (Lapse::Blunder, Some(own.cell)),
            (Some(Judgement::Poor), _) => (Lapse::Guess, None),
            (_, Some(Better::Safe { cell, .. })) if own.pattern.is_some() => (Lapse::Guess, Some(cell)),
            _ => continue,
        };
        let is_of_one_number = own.pattern.is_some_and(|pattern| pattern.is_of_one_number());
        all.push(HardMoment { lapse, event: own.event, clock: own.clock, played: own.cell, centre, is_of_one_number });
    }
    let usual = review.usual_move().unwrap_or(0);
    for charge in review.slowest(|line| matches!(line, LedgerLine::Pattern | LedgerLine::LeftPattern)) {
        if let Some(played) = charge.cell
            && charge.milliseconds >= SLOW * usual
        {
            let lapse = if charge.passed_over.is_some() {
                Lapse::Left
            } else {
                Lapse::Slow { milliseconds: charge.milliseconds }
            };
            let centre = charge.passed_over.or(Some(played));
            all.push(HardMoment {
                lapse,
                event: charge.event,
                clock: charge.clock,
                played,
                centre,
                is_of_one_number: false,
            });
        }
    }
    all
}

/// The worst first.
pub fn mistakes(recording: &Recording, budget: &mut Budget) -> Vec<FoundMistake> {
    let mut all: Vec<FoundMistake> = Vec::new();
    for candidate in candidates(&Review::of(recording, budget)) {
        if all.len() == MOST_OF_A_GAME {
            break;
        }
        let mut playback = Playback::before(recording);
        for &timed in &recording.events()[..candidate.event] {
            playback.apply(timed);
        }
        let found = budget
            .allow(WORK_FOR_ONE, |budget| candidate.found_in(playback.game().position(), recording.layout(), budget));
        if let Ok(Some(found)) = found
            && all.iter().all(|other| other.position != found.position)
        {
            all.push(found);
        }
    }
    all
}

impl HardMoment {
    fn found_in(
        &self,
        position: &Position,
        layout: &Arc<Layout>,
        budget: &mut Budget,
    ) -> Result<Option<FoundMistake>, Unsolved> {
        let found = |position, played| FoundMistake { position, lapse: self.lapse, clock: self.clock, played };
        let Some(centre) = self.centre else {
            if position.board().area() > MOST_CELLS {
                return Ok(None);
            }
            let marked = marked_by(&Deduction::complete(position, budget)?, position.clone());
            return Ok(Puzzle::of(marked, budget)?.map(|puzzle| found(puzzle.position, Some(self.played))));
        };

        // Easier moves nearby would solve the puzzle first, so they are made for the player.
        let cutting = Excerpt::around(centre, position.board());
        let mut game = Game::new(layout.clone());
        let mut to_open: Vec<Cell> = position.board().cells().filter(|&cell| position.is_open(cell)).collect();
        let mut piece = cutting.of(position);
        while !to_open.is_empty() && !self.is_of_one_number {
            for cell in to_open {
                game.play(Move::Open(cell));
            }
            piece = cutting.of(game.position());
            let plain = by_single_numbers(&piece, budget)?;
            let is_easy = |&cell: &Cell| piece.seen()[cell] == Seen::Covered && plain.certain(cell) == Some(false);
            to_open = piece.board().cells().filter(is_easy).map(|cell| cutting.original(cell, &piece)).collect();
            piece = marked_by(&plain, piece);
        }
        let in_piece = |wanted: Cell| {
            piece
                .board()
                .cells()
                .find(|&cell| piece.seen()[cell] != Seen::Beyond && cutting.original(cell, &piece) == wanted)
        };
        let played = in_piece(self.played);
        let near: Vec<Cell> =
            in_piece(centre).into_iter().flat_map(|cell| piece.board().neighbours(cell).chain([cell])).collect();
        let Some(puzzle) = Puzzle::of(piece, budget)? else { return Ok(None) };
        let is_same_problem = puzzle.chain.is_some() && near.iter().any(|cell| puzzle.answers.contains(cell));
        // A move that was safe in the game may lose its proof to the piece's edge, and would then look like a guess.
        let was_risky = matches!(self.lapse, Lapse::Blunder | Lapse::Guess);
        let played = played.filter(|cell| was_risky || puzzle.answers.contains(cell));
        Ok(is_same_problem.then(|| found(puzzle.position, played)))
    }
}

fn by_single_numbers(position: &Position, budget: &mut Budget) -> Result<Deduction, Unsolved> {
    let mut deduction = Deduction::new(position.board(), 0);
    deduction.compare_pairs(false);
    for cell in position.board().cells() {
        if let Some(number) = position.number(cell) {
            deduction.learn(cell, number);
        }
    }
    while deduction.next_safe(budget)?.is_some() {}
    Ok(deduction)
}

fn marked_by(deduction: &Deduction, mut position: Position) -> Position {
    for cell in position.board().cells() {
        if matches!(position.seen()[cell], Seen::Covered | Seen::Marked) {
            position.set(cell, if deduction.certain(cell) == Some(true) { Seen::Marked } else { Seen::Covered });
        }
    }
    position
}

/// The part of a board that a piece shows.
struct Excerpt {
    whole: Board,
    part: Board,
    left: i32,
    top: i32,
}

impl Excerpt {
    fn around(centre: Cell, whole: Board) -> Self {
        let (width, height) = match whole.grid() {
            Grid::Square | Grid::Hexagon => (9, 8),
            Grid::Triangle => (13, 7),
        };
        let (x, y) = whole.place(centre);
        // From an even row and column, hexagons and triangles lie as they did.
        let start = |middle: i32, side: u32, whole: u32| {
            (middle - side as i32 / 2 + 1).min(whole as i32 - side as i32 + 1).max(0) / 2 * 2
        };
        let left = start(x, width, whole.width());
        let top = start(y, height, whole.height());
        let part = Board::clamped(
            whole.grid(),
            width.min(whole.width() - left as u32),
            height.min(whole.height() - top as u32),
        );
        Self { whole, part, left, top }
    }

    fn original(&self, cell: Cell, piece: &Position) -> Cell {
        let (x, y) = piece.place(cell);
        self.whole.nearest(self.left + x, self.top + y)
    }

    /// Without marks, and with a wall wherever the board ends. A whole board keeps its total.
    fn of(&self, position: &Position) -> Position {
        let mut piece = Fragment::of(&Position::covered(self.part, 0));
        for cell in self.part.cells() {
            let (x, y) = self.part.place(cell);
            if let Some(number) = position.number(self.whole.nearest(self.left + x, self.top + y)) {
                piece.set(cell, Seen::Open(number));
            }
        }
        piece.set_wall(Border::Left, self.left == 0);
        piece.set_wall(Border::Top, self.top == 0);
        piece.set_wall(Border::Right, self.left as u32 + self.part.width() == self.whole.width());
        piece.set_wall(Border::Bottom, self.top as u32 + self.part.height() == self.whole.height());
        match position.bombs() {
            Some(bombs) if self.part == self.whole => piece.with_total(bombs),
            _ => piece.position(),
        }
    }
}

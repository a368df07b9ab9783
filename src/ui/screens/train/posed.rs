//! One puzzle, and how far the player is with it.

use super::answer::{Answer, TIME_TO_SEE};
use crate::game::Game;
use crate::grid::Cell;
use crate::store::{Mistake, MistakeSource};
use crate::time::Time;
use crate::training::Puzzle;

pub struct Posed {
    pub puzzle: Puzzle,
    /// How many of its moves are made.
    pub moves: usize,
    takes_input_from: Time,
    pub origin: Option<Mistake>,
    /// With the marks that the player has added.
    pub game: Game,
    /// Whether the player has rightly said that no cell is safe, or was told so.
    pub is_guessing: bool,
    /// The time that it has been in sight without an answer.
    pub thinking_ms: u64,
    pub answer: Option<Answer>,
}

impl Posed {
    pub fn new(puzzle: Puzzle, origin: Option<Mistake>, is_guessing: bool, now: Time) -> Self {
        let game = Game::for_study(puzzle.position.clone());
        Self {
            puzzle,
            moves: 0,
            takes_input_from: now + TIME_TO_SEE,
            origin,
            game,
            is_guessing,
            thinking_ms: 0,
            answer: None,
        }
    }

    /// Goes on to its next move. False if that was its last.
    pub fn advance(&mut self, now: Time) -> bool {
        if self.moves == self.puzzle.sequel.len() {
            return false;
        }
        self.moves += 1;
        self.game = Game::for_study(self.current().position.clone());
        self.takes_input_from = now + TIME_TO_SEE;
        true
    }

    /// The move that is asked for.
    pub fn current(&self) -> &Puzzle {
        self.moves.checked_sub(1).and_then(|later| self.puzzle.sequel.get(later)).unwrap_or(&self.puzzle)
    }

    pub fn source(&self) -> Option<MistakeSource> {
        self.origin.as_ref()?.source
    }

    /// It would give the answer away, so it shows only after that.
    pub fn played_in_game(&self) -> Option<Cell> {
        let cell = Cell(self.source()?.played?);
        (self.answer.is_some() && self.game.position().board().has(cell)).then_some(cell)
    }

    pub fn awaits_answer(&self, now: Time) -> bool {
        self.answer.is_none() && now >= self.takes_input_from
    }
}

//! What a study says of its position unasked: why it cannot be, or where to guess.

use crate::game::Position;
use crate::grid::Cell;
use crate::paint::{Content, Look, Ring};
use crate::settings::GridColours;
use crate::solver::{self, Budget, Contradiction, Deduction, Prospect, Unsolved};
use crate::ui::widgets::{Chip, Text, Tone};
use crate::words::{self, say};

const LETTERS: [char; 3] = ['A', 'B', 'C'];

pub enum FirstWord {
    Impossible {
        words: String,
        /// Those that the words name.
        cells: Vec<Cell>,
    },
    /// No cell is safe. The best comes first.
    Guesses(Vec<(Cell, Prospect)>),
}

fn impossibility(position: &Position, budget: &mut Budget) -> FirstWord {
    let cause = Contradiction::of(position, budget);
    let words = match &cause {
        Ok(Contradiction::Numbers(_)) => say!("advice-ringed-conflict").into(),
        Ok(cause) => words::contradiction(cause),
        Err(_) => words::unsolved(Unsolved::Impossible).into(),
    };
    FirstWord::Impossible { words, cells: cause.map(|cause| cause.cells()).unwrap_or_default() }
}

impl FirstWord {
    pub fn on(position: &Position, budget: &mut Budget) -> Option<Self> {
        let deduction = match Deduction::complete(position, budget) {
            Err(Unsolved::Impossible) => return Some(impossibility(position, budget)),
            other => other.ok()?,
        };
        let board = position.board();
        let has_safe_cell = board.cells().any(|cell| !position.is_open(cell) && deduction.certain(cell) == Some(false));
        // A first click is safe in most games.
        if has_safe_cell || !board.cells().any(|cell| position.is_open(cell)) {
            return None;
        }
        let mut guesses = Vec::new();
        for cell in solver::best_guesses(&deduction, LETTERS.len(), budget).ok()? {
            guesses.push((cell, Prospect::of(&deduction, cell, budget).ok()?));
        }
        (!guesses.is_empty()).then_some(Self::Guesses(guesses))
    }

    pub fn looks(&self, content: &dyn Fn(Cell) -> Content) -> Vec<(Cell, Look)> {
        match self {
            Self::Impossible { cells, .. } => {
                cells.iter().map(|&cell| (cell, Look { ring: Ring::Fault, ..Look::plain(content(cell)) })).collect()
            }
            Self::Guesses(guesses) => guesses
                .iter()
                .zip(LETTERS)
                .map(|(&(cell, _), letter)| (cell, Look::plain(Content::Choice(letter))))
                .collect(),
        }
    }

    pub fn text(&self, colours: &GridColours) -> Vec<Text> {
        let guesses = match self {
            Self::Impossible { words, .. } => return vec![Text::prose(words).tone(Tone::Alarm)],
            Self::Guesses(guesses) => guesses,
        };
        let mut text = vec![Text::prose(format!("{} ", say!("advice-choices")))];
        for (&(_, prospect), letter) in guesses.iter().zip(LETTERS) {
            text.push(Text { chip: Some(Chip { colour: colours.sides()[0], is_round: false }), ..Text::new(letter) });
            text.push(Text::prose(format!(" {}  ", words::choice(prospect))));
        }
        if let [(_, best), others @ ..] = &guesses[..]
            && best.win.is_none()
            && others.iter().any(|(_, other)| solver::percent(other.chance) < solver::percent(best.chance))
        {
            text.push(Text::prose(say!("advice-choice-tells-more")));
        }
        text
    }
}

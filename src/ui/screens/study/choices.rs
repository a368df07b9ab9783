//! What a study says of its position unasked: why it cannot be, or where to guess.

use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::paint::{Content, Look, Ring};
use crate::settings::GridColours;
use crate::solver::{self, Budget, Contradiction, Deduction, Odds, Unsolved};
use crate::ui::widgets::{Chip, Text, Tone, Widget};
use crate::words::{self, say};

const LETTERS: [char; 3] = ['A', 'B', 'C'];
const EXACT_SEARCH: u64 = 500 * Budget::MILLISECOND;
const MOST_LAYOUTS: usize = 5000;

pub enum FirstWord {
    Impossible {
        words: String,
        /// Those that the words name.
        cells: Vec<Cell>,
    },
    /// No cell is safe, and with no total there is no best guess.
    NoSafeCell,
    OnlyBombs,
    /// No cell is safe. The best comes first.
    Guesses {
        guesses: Vec<Guess>,
        /// Whether the risks differ from what a player who trusts their marks would work out.
        has_unproved_mark: bool,
    },
}

pub struct Guess {
    pub cell: Cell,
    risk: f64,
    /// With perfect play. All of the guesses have one, or none.
    win: Option<f64>,
}

/// Where the exact chances of winning are to be had, they outrank the search that a hint has time for.
fn guesses(deduction: &Deduction, position: &Position, budget: &mut Budget) -> Result<Vec<Guess>, Unsolved> {
    let odds = Odds::of(position, budget)?;
    let likely = solver::best_guesses(deduction, LETTERS.len(), budget)?;
    let exact = budget.allow(EXACT_SEARCH, |budget| solver::chances_of_winning(deduction, MOST_LAYOUTS, budget));
    let guess = |cell, win| Guess { cell, risk: odds.at(cell).unwrap_or(1.0), win };
    let Ok(Some(wins)) = exact else { return Ok(likely.into_iter().map(|cell| guess(cell, None)).collect()) };
    let mut all: Vec<Guess> = wins.into_iter().map(|(cell, win)| guess(cell, Some(win))).collect();
    let is_hint = |guess: &Guess| Some(&guess.cell) == likely.first();
    all.sort_by(|a, b| {
        let by_wins = b.win.unwrap_or(0.0).total_cmp(&a.win.unwrap_or(0.0));
        by_wins.then(is_hint(b).cmp(&is_hint(a))).then(a.risk.total_cmp(&b.risk))
    });
    all.truncate(LETTERS.len());
    Ok(all)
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
        let is_covered = |cell: Cell| matches!(position.seen()[cell], Seen::Covered | Seen::Marked);
        let has_safe_cell = board.cells().any(|cell| is_covered(cell) && deduction.certain(cell) == Some(false));
        // A first click is safe in most games.
        if has_safe_cell || !board.cells().any(|cell| position.is_open(cell)) {
            return None;
        }
        if !board.cells().any(|cell| position.seen()[cell] == Seen::Covered && deduction.is_undecided(cell)) {
            return Some(Self::OnlyBombs);
        }
        if position.bombs().is_none() {
            return Some(Self::NoSafeCell);
        }
        let guesses = guesses(&deduction, position, budget).ok()?;
        let has_unproved_mark =
            board.cells().any(|cell| position.seen()[cell] == Seen::Marked && deduction.is_undecided(cell));
        (!guesses.is_empty()).then_some(Self::Guesses { guesses, has_unproved_mark })
    }

    pub fn looks(&self, content: &dyn Fn(Cell) -> Content) -> Vec<(Cell, Look)> {
        match self {
            Self::Impossible { cells, .. } => {
                cells.iter().map(|&cell| (cell, Look { ring: Ring::Fault, ..Look::plain(content(cell)) })).collect()
            }
            Self::NoSafeCell | Self::OnlyBombs => Vec::new(),
            Self::Guesses { guesses, .. } => guesses
                .iter()
                .zip(LETTERS)
                .map(|(guess, letter)| (guess.cell, Look::plain(Content::Choice(letter))))
                .collect(),
        }
    }

    pub fn body<A>(&self, colours: &GridColours) -> Widget<A> {
        let guesses = match self {
            Self::Impossible { words, .. } => return Text::prose(words).tone(Tone::Alarm).into(),
            Self::NoSafeCell => return Text::prose(say!("advice-no-total")).into(),
            Self::OnlyBombs => return Text::prose(say!("advice-nothing-to-open")).into(),
            Self::Guesses { guesses, .. } => guesses,
        };
        let least_risk = guesses.iter().map(|guess| solver::percent(guess.risk)).min().unwrap_or(0);
        let mut tiles = Vec::new();
        for (guess, letter) in guesses.iter().zip(LETTERS) {
            let risk = solver::percent(guess.risk);
            let mut lines = vec![Text::prose(say!("advice-choice-risk", risk = risk)).into()];
            match guess.win {
                Some(win) => lines.push(Text::prose(say!("advice-choice-wins", win = solver::percent(win))).into()),
                None if tiles.is_empty() && risk > least_risk => {
                    lines.push(Text::prose(say!("advice-choice-tells")).into())
                }
                None => {}
            }
            let chip = Text { chip: Some(Chip { colour: colours.sides()[0], is_round: false }), ..Text::new(letter) };
            tiles.push(Widget::row(1, vec![chip.size(16.0).into(), Widget::Column(0.0, lines)]));
        }
        let mut parts = vec![Widget::Tiles(LETTERS.len(), tiles)];
        if matches!(self, Self::Guesses { has_unproved_mark: true, .. }) {
            parts.push(Text::small(say!("advice-marks-untrusted")).into());
        }
        Widget::Column(2.0, parts)
    }
}

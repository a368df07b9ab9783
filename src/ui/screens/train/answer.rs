//! What the player's answer to a puzzle gets: a reason, and something to see on the board.

use crate::game::Position;
use crate::grid::Cell;
use crate::paint::{Content, Look, Ring};
use crate::settings::GridColours;
use crate::solver::{self, Budget};
use crate::telling::Explanation;
use crate::training::{Challenge, Puzzle};
use crate::ui::board::{BoardView, Overlay};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Outbox};
use crate::ui::screens::study::explanation::ExplanationScreen;
use crate::ui::screens::study::slides;
use crate::ui::widgets::Text;
use crate::words::{self, say};

pub struct Answer {
    pub is_right: bool,
    pub reason: String,
    pub overlay: Overlay,
    /// Of the cell that was chosen if that is certain, and else of the right move.
    pub explanation: Option<Explanation>,
}

/// The boards are small, so these questions are answered at once.
pub fn solution(puzzle: &Puzzle) -> Option<Explanation> {
    let best = *puzzle.answers.first()?;
    let budget = &mut Budget::for_analysis();
    match puzzle.challenge {
        Challenge::Guess => Explanation::of_guess(best, &puzzle.position, budget).ok(),
        Challenge::Pattern(_) => Explanation::of_next_move(&puzzle.position, Cell(0), budget).ok()?,
    }
}

/// Ticks the right cells, and rings the one that was chosen.
fn showing_answers(puzzle: &Puzzle, chosen: Option<Cell>) -> Overlay {
    let content = if puzzle.challenge == Challenge::Guess { Content::Guess } else { Content::Safe };
    let mut overlay = Overlay::default();
    for &cell in &puzzle.answers {
        overlay.looks.insert(cell, Look { ring: Ring::Safe, ..Look::plain(content) });
    }
    if let Some(cell) = chosen.filter(|cell| !puzzle.answers.contains(cell)) {
        let content = if puzzle.odds[cell] == Some(1.0) {
            Content::Bomb
        } else {
            Content::Odds(solver::percent(puzzle.odds[cell].unwrap_or_default()))
        };
        overlay.looks.insert(cell, Look { ring: Ring::Proof, ..Look::plain(content) });
    }
    overlay
}

impl Answer {
    fn wrong(reason: String, puzzle: &Puzzle, chosen: Option<Cell>) -> Self {
        let of_bomb = |cell: Cell| Explanation::of_cell(cell, &[], &puzzle.position, &mut Budget::for_analysis()).ok();
        let explanation =
            chosen.filter(|&cell| puzzle.odds[cell] == Some(1.0)).and_then(of_bomb).or_else(|| solution(puzzle));
        Self { is_right: false, reason, overlay: showing_answers(puzzle, chosen), explanation }
    }

    pub fn to_no_safe_cell(puzzle: &Puzzle) -> Self {
        Self::wrong(say!("lesson-there-was-safe").into(), puzzle, None)
    }

    pub fn to_wrong_mark(cell: Cell, puzzle: &Puzzle) -> Self {
        let reason = if puzzle.answers.contains(&cell) { say!("lesson-is-safe") } else { say!("lesson-is-guess") };
        Self::wrong(reason.into(), puzzle, Some(cell))
    }

    /// To a covered cell, which the player took for the best guess or else for safe.
    pub fn to_opening(cell: Cell, is_meant_as_guess: bool, puzzle: &Puzzle) -> Self {
        let risk = solver::percent(puzzle.odds[cell].unwrap_or_default());
        let is_right = puzzle.answers.contains(&cell);
        match puzzle.challenge {
            _ if risk == 100 => Self::wrong(say!("lesson-is-bomb").into(), puzzle, Some(cell)),
            Challenge::Guess if !is_meant_as_guess => {
                let reason = say!("lesson-none-was-safe", risk = risk);
                Self::wrong(reason, puzzle, Some(cell))
            }
            Challenge::Guess => Self { is_right, ..Self::wrong(words::guess_reason(puzzle, cell), puzzle, Some(cell)) },
            Challenge::Pattern(_) if is_right => Self::to_proved(cell, puzzle),
            Challenge::Pattern(_) => {
                let reason = say!("lesson-unproved", risk = risk);
                Self::wrong(reason, puzzle, Some(cell))
            }
        }
    }

    /// To a cell that is what the player says it is.
    pub fn to_proved(cell: Cell, puzzle: &Puzzle) -> Self {
        let explanation = Explanation::of_cell(cell, &[], &puzzle.position, &mut Budget::for_analysis()).ok();
        let last = explanation.as_ref().and_then(|own| own.slides.last());
        let overlay = last.map(|slide| slides::overlay(slide, &puzzle.position)).unwrap_or_default();
        let has_earlier_steps = explanation.as_ref().is_some_and(|own| own.slides.len() > 1);
        let reason = if has_earlier_steps { say!("lesson-right-last-step") } else { say!("lesson-right") };
        Self { is_right: true, reason: reason.into(), overlay, explanation }
    }

    /// With the last step of the proof, if the answer was right.
    pub fn text(&self, colours: &GridColours) -> Vec<Text> {
        let proof = self.explanation.as_ref().filter(|own| self.is_right && own.is_bomb.is_some());
        let Some(last) = proof.and_then(|own| own.slides.last()) else { return vec![Text::prose(&self.reason)] };
        let mut text = vec![Text::new(format!("{} ", self.reason))];
        text.extend(slides::sentences(last, colours));
        text
    }
}

/// Rings the cell in question and leaves the rest, so that their odds show.
pub fn only_question(mut overlay: Overlay) -> Overlay {
    overlay.looks.retain(|_, look| look.content == Content::Guess);
    for look in overlay.looks.values_mut() {
        look.ring = Ring::Safe;
    }
    Overlay { fades_rest: false, ..overlay }
}

pub fn explain(
    explanation: Option<Explanation>,
    position: &Position,
    view: &BoardView,
    context: &Context,
    out: &mut Outbox,
) {
    if explanation.is_some() {
        ExplanationScreen::new(position.clone(), Asked::Answered(Ok(explanation)), false, view, context).open(out);
    }
}

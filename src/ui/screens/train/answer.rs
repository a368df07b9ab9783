//! What the player's answer to a puzzle gets: a reason, and something to see on the board.

use std::time::Duration;

use crate::game::Position;
use crate::grid::Cell;
use crate::paint::{Content, Look, Ring};
use crate::settings::GridColours;
use crate::solver::{Budget, percent};
use crate::telling::{Claim, Explanation, Slide};
use crate::training::{self, Challenge, Puzzle};
use crate::ui::board::{BoardView, Overlay};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Outbox};
use crate::ui::screens::study::explanation::ExplanationScreen;
use crate::ui::screens::study::slides;
use crate::ui::widgets::Text;
use crate::words::{self, say};

/// Input that comes sooner than this was meant for what was there before.
pub const TIME_TO_SEE: Duration = Duration::from_millis(300);

pub struct Answer {
    pub is_right: bool,
    /// What is said of it, where no slide says that.
    words: String,
    /// The whole reason for a proved cell.
    pub slide: Option<Slide>,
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

fn explanation_of(cell: Cell, puzzle: &Puzzle) -> Option<Explanation> {
    Explanation::of_cell(cell, &[], &puzzle.position, &mut Budget::for_analysis()).ok()
}

impl Answer {
    /// It shows the right cells, and rings the one that was chosen.
    fn wrong(reason: &str, puzzle: &Puzzle, chosen: Option<Cell>) -> Self {
        let count = puzzle.answers.len();
        let (content, right_ones) = match puzzle.challenge {
            Challenge::Guess => (Content::Guess, say!("lesson-best-guesses", count = count)),
            Challenge::Pattern(_) => (Content::Safe, say!("lesson-safe-cells", count = count)),
        };
        let mut overlay = Overlay::default();
        for &cell in &puzzle.answers {
            overlay.looks.insert(cell, Look::plain(content));
        }
        let bomb = chosen.filter(|&cell| puzzle.odds[cell] == Some(1.0));
        if let Some(cell) = chosen {
            let own = if bomb.is_some() { Content::Bomb } else { Content::Covered };
            overlay.looks.entry(cell).or_insert(Look::plain(own)).ring = Ring::Fault;
        }
        let mut explanation = bomb.and_then(|cell| explanation_of(cell, puzzle)).or_else(|| solution(puzzle));
        let mut sentences = vec![reason];
        let budget = &mut Budget::for_analysis();
        if let (Some(cell), Some(explanation)) = (chosen, &mut explanation)
            && explanation.is_guess()
            && training::is_foretold(cell, &puzzle.position, budget)
            && !training::is_foretold(explanation.cell, &puzzle.position, budget)
        {
            sentences.push(say!("lesson-is-foretold"));
            let both = [cell, explanation.cell].map(|own| training::news_slide(own, &puzzle.position, budget));
            explanation.slides.splice(0..0, both);
        }
        sentences.push(&right_ones);
        Self { is_right: false, words: words::joined(&sentences), slide: None, overlay, explanation }
    }

    pub fn to_no_safe_cell(puzzle: &Puzzle) -> Self {
        Self::wrong(say!("lesson-there-was-safe"), puzzle, None)
    }

    pub fn to_mark(cell: Cell, puzzle: &Puzzle) -> Self {
        match puzzle.odds[cell] {
            Some(1.0) => Self::to_proved(cell, true, puzzle),
            Some(0.0) => Self::wrong(say!("lesson-is-no-bomb"), puzzle, Some(cell)),
            _ => Self::wrong(say!("lesson-is-unproved-bomb"), puzzle, Some(cell)),
        }
    }

    /// To a covered cell, which the player took for the best guess or else for safe.
    pub fn to_opening(cell: Cell, is_meant_as_guess: bool, puzzle: &Puzzle) -> Self {
        let is_right = puzzle.answers.contains(&cell);
        let reason = match (puzzle.challenge, puzzle.odds[cell].map(percent)) {
            (Challenge::Pattern(_), _) if is_right => return Self::to_proved(cell, false, puzzle),
            (_, Some(100)) => say!("lesson-is-bomb").into(),
            (_, None) => say!("lesson-unproved-in-piece").into(),
            (Challenge::Pattern(_), Some(risk)) => say!("lesson-unproved", risk = risk),
            // The best guess is right, whether or not the player has said that it is one.
            _ if is_right => return Self::to_best_guess(cell, is_meant_as_guess, puzzle),
            _ if !is_meant_as_guess => {
                words::joined(&[say!("lesson-none-is-safe"), &words::guess_reason(puzzle, cell)])
            }
            _ => words::guess_reason(puzzle, cell),
        };
        Self::wrong(&reason, puzzle, Some(cell))
    }

    fn to_best_guess(cell: Cell, is_meant_as_guess: bool, puzzle: &Puzzle) -> Self {
        let mut overlay = Overlay::default();
        overlay.looks.insert(cell, Look { ring: Ring::Safe, ..Look::plain(Content::Guess) });
        let mut sentences = vec![words::guess_reason(puzzle, cell)];
        if !is_meant_as_guess {
            sentences.insert(0, say!("lesson-none-is-safe").into());
        }
        let explanation = Explanation::of_guess(cell, &puzzle.position, &mut Budget::for_analysis()).ok();
        Self { is_right: true, words: words::joined(&sentences), slide: None, overlay, explanation }
    }

    /// To a cell that is what the player says it is.
    fn to_proved(cell: Cell, is_bomb: bool, puzzle: &Puzzle) -> Self {
        let explanation = explanation_of(cell, puzzle);
        let slide = explanation.as_ref().and_then(Explanation::in_one_slide).unwrap_or_else(|| Slide {
            claims: vec![Claim::Proved],
            findings: vec![(cell, is_bomb)],
            ..Slide::default()
        });
        let overlay = Overlay { fades_rest: false, ..slides::overlay(&slide, &puzzle.position) };
        Self { is_right: true, words: String::new(), slide: Some(slide), overlay, explanation }
    }

    pub fn text(&self, colours: &GridColours) -> Vec<Text> {
        let verdict = if self.is_right { say!("lesson-right") } else { say!("lesson-wrong") };
        let mut text = vec![Text::new(format!("{verdict} "))];
        match &self.slide {
            Some(slide) => text.extend(slides::sentences(slide, colours)),
            None => text.push(Text::prose(&self.words)),
        }
        text
    }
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

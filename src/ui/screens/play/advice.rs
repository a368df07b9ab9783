//! What the solver has said, or is working out, about the current position.

use crate::game::{Game, Move, Position, Seen, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::solver::{self, Budget, Hint, HintKind, Odds, Unsolved, Verdict};
use crate::text;
use crate::ui::job::Asked;
use crate::ui::screen::Outbox;

#[derive(Debug, Default)]
pub struct Percents {
    /// Empty before the first click, which has placed no bombs yet.
    of_cells: Vec<u8>,
    /// That of every covered cell that touches no number, if there is one.
    elsewhere: Option<u8>,
}

#[derive(Debug, Default)]
pub struct Advice {
    /// None where only bombs are left.
    pub hint: Asked<Result<Option<Hint>, Unsolved>>,
    pub odds: Asked<Result<Percents, Unsolved>>,
    pub verdict: Asked<Result<Verdict, Unsolved>>,
}

/// Odds that take no longer than this are worked out at once, or the board would blink at each click.
const AT_ONCE: u64 = 3 * Budget::MILLISECOND;
const MOST_CELLS_AT_ONCE: usize = 40_000;

fn percents(position: &Position, budget: &mut Budget) -> Result<Percents, Unsolved> {
    let odds = Odds::of(position, budget)?;
    let of_cells: Vec<u8> = position.board.cells().map(|cell| odds.at(cell).map_or(0, solver::percent)).collect();
    let apart = position.board.cells().find(|&cell| !position.is_open(cell) && !position.touches_number(cell));
    Ok(Percents { elsewhere: apart.map(|cell| of_cells[cell]), of_cells })
}

/// The number of a fatal chord, and how many of the marks that it trusted were wrong.
pub fn misled_chord(game: &Game) -> Option<(Cell, usize)> {
    let (Stage::Lost { .. }, Move::Chord(number), layout) = (game.stage(), game.moves().next_back()?, game.layout()?)
    else {
        return None;
    };
    Some((number, game.around(number, Seen::Marked).into_iter().filter(|&mark| !layout.is_bomb(mark)).count()))
}

impl Advice {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.answer()?.as_ref().ok()?.as_ref()
    }

    pub fn percents(&self) -> Option<&Vec<u8>> {
        self.odds.answer()?.as_ref().ok().map(|odds| &odds.of_cells).filter(|odds| !odds.is_empty())
    }

    /// `focus` is where the player is looking.
    pub fn ask_for_hint(&mut self, game: &Game, focus: Cell, now: Moment, out: &mut Outbox) {
        let position = game.position().clone();
        if game.layout().is_some() {
            self.hint = out.solve(now, move |budget| solver::hint(&position, focus, budget));
            return;
        }
        let board = position.board;
        let unmarked = [board.centre()].into_iter().chain(board.cells()).find(|&cell| game.seen(cell) == Seen::Covered);
        let text = "The first click is always safe.".into();
        let hint =
            unmarked.map(|cell| Hint { kind: HintKind::Safe, cell, because: Vec::new(), uses_total: false, text });
        self.hint = Asked::Answered(Ok(hint));
    }

    pub fn ask_for_odds(&mut self, game: &Game, now: Moment, out: &mut Outbox) {
        let quick = match game.layout() {
            None => Ok(Percents::default()),
            Some(layout) if layout.board().area() > MOST_CELLS_AT_ONCE => Err(Unsolved::Tangled),
            Some(_) => percents(game.position(), &mut Budget::of_steps(AT_ONCE)),
        };
        self.odds = match quick {
            Err(Unsolved::Tangled) => {
                let position = game.position().clone();
                out.solve(now, move |budget| percents(&position, budget))
            }
            answer => Asked::Answered(answer),
        };
    }

    /// Marks change nothing that the solver said, except about the marked cell itself.
    pub fn mark_changed(&mut self, cell: Cell) {
        if self.hint().is_none_or(|hint| hint.cell == cell) {
            self.hint = Asked::No;
        }
    }

    pub fn position_changed(&mut self, game: &Game, now: Moment, out: &mut Outbox) {
        let earlier = std::mem::take(self);
        match game.stage() {
            Stage::Lost { .. } if misled_chord(game).is_some() => {}
            Stage::Lost { fatal } => {
                let position = game.position().clone();
                self.verdict = out.solve(now, move |budget| solver::verdict(&position, fatal, budget));
            }
            Stage::Ready | Stage::Playing if earlier.odds.is_asked() => {
                self.ask_for_odds(game, now, out);
            }
            _ => {}
        }
    }

    /// Takes in the answers that have come. Returns the cell of a hint that is among them.
    pub fn poll(&mut self) -> Option<Cell> {
        self.odds.poll();
        self.verdict.poll();
        self.hint.poll().then(|| self.hint().map(|hint| hint.cell)).flatten()
    }

    /// Puts one thing away. Returns whether there was any.
    pub fn dismiss(&mut self) -> bool {
        self.hint.dismiss() || self.odds.dismiss() || (self.verdict.is_waiting() && self.verdict.dismiss())
    }

    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        [self.hint.turns_slow(now), self.odds.turns_slow(now), self.verdict.turns_slow(now)].into_iter().flatten().min()
    }

    pub fn in_words(&self, game: &Game, now: Moment) -> Option<String> {
        if let Some((number, wrong)) = misled_chord(game).filter(|_| !self.odds.is_asked()) {
            let marks = if wrong == 1 { "a wrong mark".into() } else { format!("{wrong} wrong marks") };
            return Some(format!(
                "Opening around the ringed {} trusted {marks}, now crossed out.",
                game.position().number(number)?
            ));
        }
        if self.hint.is_slow(now) || self.odds.is_slow(now) || self.verdict.is_slow(now) {
            return Some("Thinking. Escape cancels.".into());
        }
        let hint =
            self.hint.answer().and_then(|hint| hint.as_ref().map(|hint| Some(hint.as_ref()?.text.clone())).transpose());
        let verdict = self.verdict.answer().map(|verdict| verdict.as_ref().map(Verdict::text));
        let odds = match &self.odds {
            Asked::No => None,
            Asked::Answered(Err(unsolved)) => Some(Err(unsolved)),
            Asked::Answered(Ok(odds)) if odds.of_cells.is_empty() => {
                Some(Ok("The first click is safe. Odds after it unrank the game.".into()))
            }
            Asked::Answered(Ok(Percents { elsewhere: Some(percent), .. })) => {
                Some(Ok(format!("The chance of a bomb, in per cent. Cells with no figure: {percent}%.")))
            }
            _ => Some(Ok("The chance of a bomb in each covered cell, in per cent.".into())),
        };
        hint.or(odds.clone().filter(|_| game.is_over()))
            .or(verdict)
            .or(odds)
            .map(|words| words.unwrap_or_else(|unsolved| text::sentence(&unsolved.to_string())))
    }
}

//! What the solver has said, or is working out, about the current position.

use super::explanation::{Explained, ExplanationScreen};
use crate::game::{Game, Move, Position, Rules, Seen, Stage};
use crate::grid::Cell;
use crate::recording::Unranked;
use crate::review::Verdict;
use crate::solver::{self, Budget, Unsolved};
use crate::telling::{Explanation, Inquiry};
use crate::time::Time;
use crate::ui::board::BoardView;
use crate::ui::command::Via;
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Outbox};
use crate::words::{self, say};

#[derive(Debug, Default)]
pub struct Percents {
    /// Empty before the first click, which has placed no bombs yet.
    /// In a fragment or a fair game, only the certain cells have one.
    pub of_cells: Vec<Option<u8>>,
    /// That of every covered cell that touches no number, if there is one.
    elsewhere: Option<u8>,
    /// Whether the rule of fair games makes every guess safe.
    is_any_guess_safe: bool,
}

impl Percents {
    pub fn belie_a_mark(&self, position: &Position) -> bool {
        position.seen().iter().zip(&self.of_cells).any(|(&seen, &percent)| seen == Seen::Marked && percent == Some(0))
    }

    /// In a fair game the rule decides a guess, so the chance of a bomb there would be false.
    fn by_rules(mut self, rules: Rules, has_undone: bool) -> Self {
        if rules == Rules::Fair {
            self.elsewhere = None;
            self.is_any_guess_safe = !has_undone && !self.of_cells.contains(&Some(0));
            for percent in &mut self.of_cells {
                percent.take_if(|percent| (1..100).contains(percent));
            }
        }
        self
    }

    pub fn in_words(&self) -> String {
        match self.elsewhere {
            Some(percent) => say!("advice-odds-elsewhere", percent = percent),
            None => say!("advice-odds").into(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Advice {
    rules: Rules,
    pub hint: Asked<Explained>,
    /// Whether the next click says which cell to explain.
    pub awaits_cell: bool,
    /// Whether an explanation of this position has been opened.
    has_explained: bool,
    /// Whether the last move was one that a fair game made safe.
    pub follows_forced_guess: bool,
    pub odds: Asked<Result<Percents, Unsolved>>,
    /// Of a lost fair game.
    proved: Asked<Result<Percents, Unsolved>>,
    pub verdict: Asked<Result<Verdict, Unsolved>>,
}

/// Odds that take no longer than this are worked out at once, or the board would blink at each click.
pub const AT_ONCE: u64 = 3 * Budget::MILLISECOND;
pub const MOST_CELLS_AT_ONCE: usize = 40_000;

pub fn percents(position: &Position, budget: &mut Budget) -> Result<Percents, Unsolved> {
    let chances = solver::known_chances(position, budget)?;
    let of_cells: Vec<Option<u8>> = chances.into_iter().map(|chance| chance.map(solver::percent)).collect();
    let apart = position.board().cells().find(|&cell| !position.is_open(cell) && !position.touches_number(cell));
    Ok(Percents { elsewhere: apart.and_then(|cell| of_cells[cell]), of_cells, is_any_guess_safe: false })
}

/// The number of a fatal chord, and how many of the marks that it trusted were wrong.
pub fn misled_chord(game: &Game) -> Option<(Cell, usize)> {
    let (Stage::Lost { .. }, Move::Chord(number), layout) = (game.stage(), game.moves().next_back()?, game.layout()?)
    else {
        return None;
    };
    Some((number, game.around(number, Seen::Marked).into_iter().filter(|&mark| !layout.is_bomb(mark)).count()))
}

fn can_play(game: &Game) -> bool {
    is_undealt(game) || (game.layout().is_some() && !game.is_over())
}

fn is_undealt(game: &Game) -> bool {
    game.stage() == Stage::Ready && game.layout().is_none()
}

/// A board that needs no guess is won from any start, so there the hint is the centre, as `-deal` has it.
fn first_click(game: &Game, rules: Rules) -> Option<Explanation> {
    let board = game.position().board();
    // With no opening promised, a corner is likeliest to give one.
    let best = if rules == Rules::SafeStart { Cell(0) } else { solver::best_start(board, game.position().bombs()?) };
    let is_unmarked = |cell: &Cell| game.seen(*cell) == Seen::Covered;
    if !rules.is_no_guess() && is_unmarked(&best) {
        return Some(Explanation::of_start(best));
    }
    [board.centre()].into_iter().chain(board.cells()).find(is_unmarked).map(Explanation::of_first_click)
}

impl Advice {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn hint(&self) -> Option<&Explanation> {
        self.hint.answer()?.as_ref().ok()?.as_ref()
    }

    /// The kind of help that has been given on this position, if any has.
    pub fn help_shown(&self) -> Option<Unranked> {
        if self.hint().is_some() || self.has_explained {
            Some(Unranked::Hint)
        } else if self.percents().is_some() {
            Some(Unranked::Odds)
        } else {
            None
        }
    }

    pub fn percents(&self) -> Option<&Vec<Option<u8>>> {
        self.odds.answer()?.as_ref().ok().map(|odds| &odds.of_cells).filter(|odds| !odds.is_empty())
    }

    /// Whether the footer gives the odds of the cells that touch no number.
    pub fn shares_odds(&self) -> bool {
        matches!(self.odds.answer(), Some(Ok(odds)) if odds.elsewhere.is_some())
    }

    /// Points out a cell, or explains the one that is pointed out already. After a loss, explains that.
    pub fn hint_or_explain(&mut self, game: &Game, view: &mut BoardView, context: &Context, out: &mut Outbox) {
        if let Some(cell) = self.loss_to_explain(game) {
            return self.explain_cell(cell, game, view, context, out);
        }
        if game.is_over() {
            return;
        }
        let asked = if let Some(hint) = self.hint() {
            Asked::Answered(Ok(Some(hint.clone())))
        } else if is_undealt(game) {
            let start = first_click(game, self.rules);
            if let Some(start) = &start {
                view.point_out(start.cell, context);
            }
            Asked::Answered(Ok(start))
        } else {
            let inquiry = Inquiry::about(game, self.rules);
            let focus = view.cursor();
            out.solve(context.now, move |budget| inquiry.next_move(focus, budget))
        };
        if self.hint.is_asked() {
            self.open_explanation(asked, game, view, context, out);
        } else {
            self.hint = asked;
        }
    }

    /// The cell that shows what went wrong: a provable bomb, a wrong mark, or a safe cell passed over.
    pub fn loss_to_explain(&self, game: &Game) -> Option<Cell> {
        let Stage::Lost { fatal } = game.stage() else { return None };
        match self.verdict.answer() {
            // A fair game begins with the fatal cell's area, and goes on to the safe cell.
            Some(&Ok(Verdict::Needless { safe, .. })) if self.rules != Rules::Fair => Some(safe),
            _ => Some(fatal),
        }
    }

    /// Explains the cell that is lit, or else waits for one to be chosen.
    pub fn ask_why(&mut self, via: Via, game: &Game, view: &BoardView, context: &Context, out: &mut Outbox) {
        let lit = view.lit_cell(self.hint().map(|hint| hint.cell), context);
        match lit.filter(|&cell| via == Via::Key && !game.position().is_open(cell)) {
            Some(cell) => self.explain_cell(cell, game, view, context, out),
            None => self.awaits_cell = true,
        }
    }

    /// Does nothing on an open cell.
    pub fn explain_cell(&mut self, cell: Cell, game: &Game, view: &BoardView, context: &Context, out: &mut Outbox) {
        if game.position().is_open(cell) {
            return;
        }
        self.awaits_cell = false;
        let asked = if is_undealt(game) {
            Asked::Answered(Ok(Some(Explanation::of_first_click(cell))))
        } else {
            let inquiry = Inquiry::about(game, self.rules);
            out.solve(context.now, move |budget| inquiry.why(cell, budget).map(Some))
        };
        self.open_explanation(asked, game, view, context, out);
    }

    fn open_explanation(
        &mut self,
        asked: Asked<Explained>,
        game: &Game,
        view: &BoardView,
        context: &Context,
        out: &mut Outbox,
    ) {
        self.has_explained = true;
        ExplanationScreen::new(game.position().clone(), asked, can_play(game), view, context).past_the_hint().open(out);
    }

    pub fn ask_for_odds(&mut self, game: &Game, now: Time, out: &mut Outbox) {
        self.odds = self.odds_of(game, now, out);
    }

    /// A lost fair game shows only what was proved: its other bombs would have moved to suit the next guess.
    pub fn find_what_a_loss_shows(&mut self, game: &Game, now: Time, out: &mut Outbox) {
        let is_fair_loss = self.rules == Rules::Fair && matches!(game.stage(), Stage::Lost { .. });
        self.proved = if is_fair_loss { self.odds_of(game, now, out) } else { Asked::No };
    }

    /// Whether it shows what `cell` is.
    pub fn loss_shows(&self, cell: Cell) -> bool {
        self.rules != Rules::Fair || matches!(self.proved.answer(), Some(Ok(proved)) if proved.of_cells[cell].is_some())
    }

    fn odds_of(&self, game: &Game, now: Time, out: &mut Outbox) -> Asked<Result<Percents, Unsolved>> {
        let rules = self.rules;
        let has_undone = !game.once_shown().is_empty();
        let quick = match game.position().board().area() {
            _ if is_undealt(game) => Ok(Percents::default()),
            area if area > MOST_CELLS_AT_ONCE => Err(Unsolved::Tangled),
            _ => percents(game.position(), &mut Budget::of_steps(AT_ONCE)),
        };
        match quick {
            Err(Unsolved::Tangled) => {
                let position = game.position().clone();
                out.solve(now, move |budget| Ok(percents(&position, budget)?.by_rules(rules, has_undone)))
            }
            answer => Asked::Answered(answer.map(|percents| percents.by_rules(rules, has_undone))),
        }
    }

    /// A mark changes no odds, but it may shorten an explanation, or be the wrong one that it is about.
    pub fn mark_changed(&mut self) {
        self.hint = Asked::No;
    }

    pub fn position_changed(&mut self, game: &Game, rules: Rules, now: Time, out: &mut Outbox) {
        let earlier = std::mem::replace(self, Self::new(rules));
        self.find_what_a_loss_shows(game, now, out);
        match game.stage() {
            // In a fair game it may be the rule that made its marks wrong.
            Stage::Lost { .. } if misled_chord(game).is_some() && rules != Rules::Fair => {}
            Stage::Lost { fatal } => {
                let position = game.position().clone();
                self.verdict = out.solve(now, move |budget| Verdict::of(&position, fatal, budget));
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
        self.proved.poll();
        self.verdict.poll();
        if !self.hint.poll() {
            return None;
        }
        Some(self.hint()?.cell)
    }

    /// Puts one thing away. Returns whether there was any.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(&mut self.awaits_cell)
            || self.hint.dismiss()
            || self.odds.dismiss()
            || (self.verdict.is_waiting() && self.verdict.dismiss())
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        [self.hint.turns_slow(now), self.odds.turns_slow(now), self.verdict.turns_slow(now)].into_iter().flatten().min()
    }

    pub fn odds_in_words(&self) -> Option<String> {
        Some(match self.odds.answer()? {
            Err(unsolved) => words::unsolved(*unsolved).into(),
            Ok(odds) if odds.of_cells.is_empty() => say!("advice-odds-at-start").into(),
            Ok(odds) if odds.is_any_guess_safe => say!("advice-fair-odds-none").into(),
            Ok(_) if self.rules == Rules::Fair => say!("advice-fair-odds").into(),
            Ok(odds) => odds.in_words(),
        })
    }

    pub fn in_words(&self, game: &Game, now: Time) -> Option<String> {
        if self.awaits_cell {
            return Some(say!("advice-choose-cell").into());
        }
        if !self.odds.is_asked()
            && let Some((number, marks)) = misled_chord(game)
        {
            if matches!(self.verdict.answer(), Some(Ok(Verdict::Needless { .. }))) {
                return Some(say!("card-fair-chord").into());
            }
            let number = game.position().number(number)?;
            return Some(say!("card-misled-chord", number = number, marks = marks));
        }
        if self.hint.is_slow(now) || self.odds.is_slow(now) || self.verdict.is_slow(now) {
            return Some(say!("advice-thinking-escape").into());
        }
        match self.hint.answer() {
            Some(Ok(Some(hint))) => return Some(words::summary(hint, game.position())),
            Some(&Err(unsolved)) => return Some(words::unsolved(unsolved).into()),
            Some(Ok(None)) | None => {}
        }
        // A game has a verdict only once it is lost, and then odds that were asked for come first.
        if game.position().bombs().is_none() && self.percents().is_some() {
            return Some(say!("advice-odds-of-fragment").into());
        }
        if let Some(odds) = self.odds_in_words() {
            if matches!(self.odds.answer(), Some(Ok(percents)) if percents.belie_a_mark(game.position())) {
                return Some(words::joined::<&str>(&[&odds, say!("advice-crossed-mark")]));
            }
            return Some(odds);
        }
        if self.follows_forced_guess && !game.is_over() {
            return Some(say!("advice-was-forced").into());
        }
        let verdict = self.verdict.answer()?;
        if self.rules == Rules::Fair
            && let Some(by_rule) = words::fair_verdict(verdict, !game.once_shown().is_empty())
        {
            return Some(by_rule.into());
        }
        Some(match verdict {
            Ok(verdict) => words::verdict(verdict),
            Err(unsolved) => words::unsolved(*unsolved).into(),
        })
    }
}

//! A position from another game, for the odds, hints and Why?.

use std::sync::Arc;

use super::advice::Advice;
use super::cells;
use super::choices::FirstWord;
use crate::formats::board_text::Diagram;
use crate::game::{Game, Layout, Move, Position};
use crate::grid::Cell;
use crate::telling::Explanation;
use crate::time::Time;
use crate::ui::board::BoardView;
use crate::ui::command::{Command, Via};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Fit, Handled, Order, Outbox, SceneDraft};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::notes::{Notes, NotesView};
use crate::ui::widgets::Text;
use crate::words::say;

pub struct StudyScreen {
    game: Game,
    /// Where its bombs are, if that came with it.
    layout: Option<Arc<Layout>>,
    /// Whether its total is only the usual one at its size.
    pub is_total_assumed: bool,
    advice: Advice,
    view: NotesView<Command>,
    first_word: Asked<Option<FirstWord>>,
}

impl StudyScreen {
    pub fn new(position: Position, layout: Option<Layout>) -> Self {
        Self {
            layout: layout.map(Arc::new),
            view: NotesView::new(BoardView::new(position.board())),
            game: Game::for_study(position),
            is_total_assumed: false,
            advice: Advice::default(),
            first_word: Asked::No,
        }
    }

    fn best_guess(&self) -> Option<Cell> {
        if let Some(FirstWord::Guesses { guesses, .. }) = self.first_word.answer()? {
            Some(guesses.first()?.cell)
        } else {
            None
        }
    }

    /// Guesses give way to whatever the player asks for.
    fn first_word(&self) -> Option<&FirstWord> {
        let word = self.first_word.answer()?.as_ref()?;
        let is_asking = self.advice.hint.is_asked() || self.advice.odds.is_asked() || self.advice.awaits_cell;
        (!is_asking || matches!(word, FirstWord::Impossible { .. })).then_some(word)
    }
}

impl NotedBoard for StudyScreen {
    type Action = Command;
    const KIND: ScreenKind = ScreenKind::Study;

    fn view(&self) -> &NotesView<Command> {
        &self.view
    }

    fn view_mut(&mut self) -> &mut NotesView<Command> {
        &mut self.view
    }

    fn notes(&self, context: &Context) -> Notes<Command> {
        let total = self.game.position().bombs();
        let is_whole = !self.game.position().has_open_edge();
        let usual = match total {
            Some(_) => say!("explain-study-advice"),
            None if is_whole => say!("explain-no-total-advice"),
            None => say!("explain-fragment-advice"),
        };
        let hint = if self.advice.hint().is_some() { say!("game-explain") } else { say!("game-hint") };
        let mut buttons = vec![
            (say!("edit-title"), Command::Edit),
            (say!("menu-odds"), Command::Odds),
            (say!("menu-why"), Command::Why),
            (hint, Command::Hint),
        ];
        if self.layout.is_some() {
            buttons.insert(0, (say!("setup-play"), Command::Retry));
        }
        Notes {
            has_main_button: true,
            title: if matches!(self.first_word(), Some(FirstWord::Guesses { .. })) {
                say!("advice-choices")
            } else {
                say!("explain-study")
            }
            .into(),
            aside: match total {
                Some(bombs) if self.is_total_assumed => {
                    say!("explain-study-assumed", left = self.game.uxb(), bombs = bombs)
                }
                Some(bombs) => say!("explain-study-bombs", left = self.game.uxb(), bombs = bombs),
                None if is_whole => say!("explain-no-total").into(),
                None => say!("help-fragment").into(),
            },
            text: vec![Text::prose(self.advice.in_words(&self.game, context.now).unwrap_or(usual.into()))],
            figure: self.first_word().map(|word| word.body(&context.settings.grid)),
            buttons,
        }
    }

    /// Nothing can be opened here, so a click asks instead.
    fn take(&mut self, played: Move, context: &Context, out: &mut Outbox) {
        match played {
            Move::Mark(_) if self.game.play(played) => self.advice.mark_changed(),
            Move::Mark(_) => {}
            Move::Open(cell) | Move::Chord(cell) => {
                self.advice.explain_cell(cell, &self.game, &self.view.board, context, out)
            }
        }
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game.position())
    }

    fn hinted(&self) -> Option<Cell> {
        self.advice.hint().map(|hint| hint.cell)
    }

    fn act(&mut self, command: Command, _: &Context, out: &mut Outbox) {
        out.run(command);
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        self.layout.clone()
    }

    fn to_fit(&self) -> Option<Fit> {
        Some(self.game.position().board().into())
    }

    fn draw_board(&self, context: &Context, draft: &mut SceneDraft) {
        let content = cells::contents(&self.game, &self.advice, false);
        let mut overlay = cells::overlay(&self.game, &self.advice, &content);
        if let Some(word) = self.first_word() {
            overlay.looks.extend(word.looks(&content));
        }
        self.view.board.draw(content, overlay, context, draft);
    }

    fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        if command == Command::Hint
            && !self.advice.hint.is_asked()
            && let Some(cell) = self.best_guess()
        {
            let position = self.game.position().clone();
            self.advice.hint =
                out.solve(context.now, move |budget| Explanation::of_guess(cell, &position, budget).map(Some));
            return Handled::Taken;
        }
        let board = &mut self.view.board;
        match command {
            Command::Hint => self.advice.hint_or_explain(&self.game, board, context, out),
            Command::Why => self.advice.ask_why(via, &self.game, board, context, out),
            Command::Odds if self.advice.odds.dismiss() => {}
            Command::Odds => self.advice.ask_for_odds(&self.game, context.now, out),
            Command::Undo => {
                self.game.undo();
                self.advice.mark_changed();
            }
            Command::Retry => {
                if let Some(layout) = &self.layout {
                    out.order(Order::OpenBoard(Diagram::Layout(Layout::clone(layout))));
                }
            }
            Command::Back if self.advice.dismiss() => {}
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        if !self.first_word.is_asked() {
            let position = self.game.position().clone();
            self.first_word = out.solve(context.now, move |budget| FirstWord::on(&position, budget));
        }
        self.first_word.poll();
        if let Some(cell) = self.advice.poll() {
            self.view.board.point_out(cell, context);
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.advice.next_wake(now)
    }
}

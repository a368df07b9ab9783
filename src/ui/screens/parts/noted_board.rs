//! A screen that is a board over notes. The keys, the pointer and the settling are the same for all of them.

use std::sync::Arc;

use super::notes::{self, Notes, NotesEvent, NotesView};
use crate::game::{Layout, Move, Position};
use crate::grid::Cell;
use crate::store::{RequestId, StoreReply};
use crate::time::Time;
use crate::ui::command::{Command, Via};
use crate::ui::input::{Key, KeyPress, PointerEvent};
use crate::ui::screen::{Context, Covers, Fit, Handled, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;

/// Every context that it is given has room for the notes. Methods with no comment are those of `Screen`.
pub trait NotedBoard: Sized + 'static {
    type Action: Copy + PartialEq;
    const KIND: ScreenKind;

    fn view(&self) -> &NotesView<Self::Action>;

    fn view_mut(&mut self) -> &mut NotesView<Self::Action>;

    fn notes(&self, context: &Context) -> Notes<Self::Action>;

    fn draw_board(&self, context: &Context, draft: &mut SceneDraft);

    /// A button was pressed.
    fn act(&mut self, action: Self::Action, context: &Context, out: &mut Outbox);

    /// The button that a key presses, while that button is there.
    fn button_for(_: Key, _: &Notes<Self::Action>) -> Option<Self::Action> {
        None
    }

    /// What moves are made on. With none, the board is only to be looked at.
    fn position(&self) -> Option<&Position> {
        None
    }

    /// A move by the mouse or the keys.
    fn take(&mut self, _: Move, _: &Context, _: &mut Outbox) {}

    /// The cell that the keys act on until the player points at another.
    fn hinted(&self) -> Option<Cell> {
        None
    }

    /// Sees each command before the board does.
    fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled;

    fn settle(&mut self, context: &Context, out: &mut Outbox);

    fn may_be_copied(&self) -> bool {
        true
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        None
    }

    fn to_fit(&self) -> Option<Fit> {
        None
    }

    fn show(&mut self, _: &mut Outbox) {}

    fn hide(&mut self, _: Time) {}

    fn next_wake(&self, _: Time) -> Option<Time> {
        None
    }

    fn take_reply(&mut self, _: &StoreReply) -> Handled {
        Handled::Passed
    }

    fn into_screen(self) -> Box<dyn Screen> {
        Box::new(NotedScreen(self))
    }
}

struct NotedScreen<N>(N);

impl<N: NotedBoard> NotedScreen<N> {
    fn move_by_key(&mut self, marks: bool, context: &Context, out: &mut Outbox) {
        let lit = self.0.view().board.lit_cell(self.0.hinted(), context);
        let Some(position) = self.0.position() else { return };
        let played = lit.map(|cell| if marks { Move::Mark(cell) } else { position.opening_move(cell) });
        self.0.view_mut().board.show_cursor(context);
        if let Some(played) = played {
            self.0.take(played, context, out);
        }
    }
}

impl<N: NotedBoard> Screen for NotedScreen<N> {
    fn kind(&self) -> ScreenKind {
        N::KIND
    }

    fn covers(&self) -> Covers {
        Covers::Everything
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        self.0.draw_board(context, draft);
        self.0.view().draw_footer(&self.0.notes(context), context, draft);
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        let notes = self.0.notes(context);
        match self.0.view_mut().pointer(event, &notes, context) {
            Some(NotesEvent::Button(action)) => self.0.act(action, context, out),
            Some(NotesEvent::Board(action)) => {
                if let Some(position) = self.0.position() {
                    self.0.take(action.as_move(position, context.settings), context, out);
                }
            }
            None => {}
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        let notes = self.0.notes(context);
        match N::button_for(press.key, &notes) {
            Some(action) if notes.has_button(action) => self.0.act(action, context, out),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        if self.0.run(command, via, context, out) == Handled::Taken {
            return Handled::Taken;
        }
        if matches!(command, Command::Open | Command::Mark) {
            self.move_by_key(command == Command::Mark, context, out);
            return Handled::Taken;
        }
        let by_board = self.0.view_mut().board.run(command, context);
        if command.is_about_board() { Handled::Taken } else { by_board }
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        self.0.settle(context, out);
        self.0.view_mut().board.settle(context);
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.0.next_wake(now).into_iter().chain(self.0.view().board.next_wake(now)).min()
    }

    fn position(&self) -> Option<&Position> {
        if self.0.may_be_copied() { self.0.position() } else { None }
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        self.0.layout()
    }

    fn to_fit(&self) -> Option<Fit> {
        self.0.to_fit()
    }

    fn show(&mut self, _: &Context, out: &mut Outbox) {
        self.0.show(out);
    }

    fn hide(&mut self, context: &Context) {
        self.0.hide(context.now);
    }

    fn take_reply(&mut self, _: RequestId, reply: &StoreReply, _: &mut Outbox) -> Handled {
        self.0.take_reply(reply)
    }
}

//! The one question that comes before anything is deleted, and the offer to take it back.

use super::panel::PanelAction::Own;
use super::panel::{Panel, PanelWidget};
use crate::store::{Asker, Deletion, Doomed, GameCount, OLD_AFTER_DAYS, ReplayName, StoreRequest};
use crate::ui::command::Command;
use crate::ui::input::{Key, KeyPress};
use crate::ui::screen::{Context, Handled, Order, Outbox, THE_GAME};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::widgets::{Control, Text, Tone, Widget};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeleteAnswer {
    Keep,
    Delete,
}

pub struct DeletePanel {
    /// The screen that shows what is to go, and hears when it has gone.
    opener: Asker,
    doomed: Doomed,
    question: String,
    /// Paragraphs that name all that goes, and what stays.
    consequences: Vec<String>,
}

/// Nothing where no game was imported.
fn imported_share(count: GameCount) -> Option<String> {
    (count.imported > 0).then(|| say!("delete-whose", played = count.played, imported = count.imported))
}

impl DeletePanel {
    fn new(doomed: Doomed, question: String, consequences: Vec<String>) -> Self {
        Self { opener: THE_GAME, doomed, question, consequences }
    }

    /// `description` tells the game from the others.
    pub fn of_game(name: ReplayName, description: String) -> Self {
        let consequences = vec![description, say!("delete-game-goes").into()];
        Self::new(Doomed::Game(name), say!("delete-game").into(), consequences)
    }

    pub fn of_all_games(count: GameCount) -> Self {
        let mut sentences = vec![say!("delete-all-go").to_owned()];
        sentences.extend(imported_share(count));
        let consequences = vec![words::joined(&sentences), say!("delete-all-stay").into()];
        Self::new(Doomed::AllGames, say!("delete-all", games = count.total()), consequences)
    }

    pub fn of_old_replays(count: GameCount) -> Self {
        let mut sentences = vec![say!("delete-old-go", days = OLD_AFTER_DAYS)];
        sentences.extend(imported_share(count));
        let consequences = vec![words::joined(&sentences), say!("delete-old-stay").into()];
        Self::new(Doomed::OldReplays, say!("delete-old", replays = count.total()), consequences)
    }

    pub fn of_progress() -> Self {
        let consequences = vec![say!("delete-progress-goes").into(), say!("delete-progress-stays").into()];
        Self::new(Doomed::Progress, say!("delete-progress").into(), consequences)
    }

    pub fn open(mut self, context: &Context, out: &mut Outbox) {
        self.opener = out.speaker();
        out.order(Order::SpendClick);
        out.order(Order::Open(self.into_screen(context)));
    }

    fn delete(&self, out: &mut Outbox) {
        out.on_behalf_of(self.opener, |out| out.ask_store(StoreRequest::Delete(self.doomed)));
        out.close();
    }
}

impl Panel for DeletePanel {
    type Action = DeleteAnswer;
    const KIND: ScreenKind = ScreenKind::Delete;

    fn title(&self) -> &str {
        &self.question
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let mut parts: Vec<_> = self.consequences.iter().map(|paragraph| Text::prose(paragraph).into()).collect();
        parts.push(Text::prose(say!("delete-until-quit")).tone(Tone::Muted).into());
        let deed = if self.doomed == Doomed::Progress { say!("delete-reset") } else { say!("delete-do") };
        let buttons = vec![
            Widget::button(say!("delete-keep"), Control::new(Own(DeleteAnswer::Keep), true)),
            Widget::button(deed, Control::new(Own(DeleteAnswer::Delete), false)),
        ];
        parts.push(Widget::Tiles(2, buttons));
        Widget::Column(12.0, parts)
    }

    fn first_focus(&self) -> Option<DeleteAnswer> {
        Some(DeleteAnswer::Keep)
    }

    fn activate(&mut self, answer: DeleteAnswer, _: &Context, out: &mut Outbox) {
        out.order(Order::SpendClick);
        match answer {
            DeleteAnswer::Keep => out.close(),
            DeleteAnswer::Delete => self.delete(out),
        }
    }

    fn key(&mut self, press: KeyPress, _: Option<DeleteAnswer>, out: &mut Outbox) -> Handled {
        match press.key {
            // A key that is held down must not answer its own question.
            Key::Enter | Key::Char(' ' | 'd') if press.is_repeat => {}
            Key::Char('d') if matches!(self.doomed, Doomed::Game(_)) => self.delete(out),
            _ if Command::for_key(press) == Some(Command::Undo) => out.close(),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

/// Where things are deleted, Undo means this, so that one press too many never reaches the game.
pub fn take_back(deletion: Option<Deletion>, out: &mut Outbox) {
    match deletion {
        Some(deletion) => {
            out.order(Order::SpendClick);
            out.ask_store(StoreRequest::TakeBack(deletion));
        }
        None => out.order(Order::Inform(say!("delete-nothing-to-take-back").into())),
    }
}

/// Says what went, beside a button that takes it back.
pub fn offer_to_take_back<A>(deletion: Deletion, action: A) -> Widget<A> {
    let what = match deletion {
        Deletion::Games(games) => say!("delete-done-games", games = games),
        Deletion::Replays(replays) => say!("delete-done-replays", replays = replays),
        Deletion::Progress => say!("delete-done-progress").into(),
    };
    let button = Widget::button(say!("delete-take-back"), Control::new(action, true));
    Widget::row(0, vec![Text::prose(what).into(), button])
}

//! The saved games.

use crate::store::waiting::SavedGame;
use crate::store::{StoreReply, StoreRequest};
use crate::text;
use crate::ui::command::Command;
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::{Panel, PanelAction, PanelWidget};
use crate::ui::widgets::{Control, Text, Tone, Widget};
use crate::words::{self, say};

#[derive(Default)]
pub struct ResumePanel {
    /// None until the store has answered.
    games: Option<Vec<SavedGame>>,
}

impl Panel for ResumePanel {
    /// A row.
    type Action = usize;
    const KIND: ScreenKind = ScreenKind::Resume;

    fn title(&self) -> &str {
        say!("setup-resume")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let button = |(row, game): (usize, &SavedGame)| {
            let progress = say!(
                "setup-saved-game",
                percent = game.percent_open,
                time = text::minutes(game.milliseconds),
                date = text::local_date(game.date, say!("setup-date-format"))
            );
            let lines = vec![
                Text::new(words::game(game.setup)).size(14.0).into(),
                Text::prose(progress).size(12.0).tone(Tone::Muted).into(),
            ];
            Widget::Button(Control::new(PanelAction::Own(row), false), Box::new(Widget::Column(0.0, lines)))
        };
        match &self.games {
            Some(games) if games.is_empty() => Text::new(say!("setup-no-saved-games")).size(16.0).centred().into(),
            games => Widget::Column(8.0, games.iter().flatten().enumerate().map(button).collect()),
        }
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        Some(Text::prose(say!("setup-saving-rule")).size(12.0).tone(Tone::Muted).centred().into())
    }

    fn first_focus(&self) -> Option<usize> {
        Some(0)
    }

    fn activate(&mut self, row: usize, _: &Context, out: &mut Outbox) {
        out.close();
        if let Some(game) = self.games.iter().flatten().nth(row) {
            out.run(Command::ResumeGame(game.slot));
        }
    }

    fn show(&mut self, out: &mut Outbox) {
        out.ask_store(StoreRequest::ListSavedGames);
    }

    fn take_reply(&mut self, reply: &StoreReply, _: &mut Outbox) -> Handled {
        let StoreReply::SavedGames(games) = reply else { return Handled::Passed };
        self.games = Some(games.clone());
        Handled::Taken
    }
}

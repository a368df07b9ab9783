//! Asks whose games to import, and shows how that goes.

use std::path::PathBuf;

use crate::settings::{LONGEST_NAME, parse_player};
use crate::store::{ImportTally, StoreReply, StoreRequest};
use crate::text;
use crate::ui::command::Command;
use crate::ui::input::{Key, KeyPress};
use crate::ui::screen::{Context, Handled, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Field, ListRow, Text, TextField, Tone, Widget};
use crate::words::{self, say};

const MOST_NAMES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportAction {
    Player,
    Start,
    SeeGames,
    /// By its place in the list of other players.
    AddPlayer(usize),
}

enum ImportStage {
    Asking,
    Running(ImportTally),
    Done(ImportTally),
}

pub struct ImportPanel {
    paths: Vec<PathBuf>,
    player: TextField,
    /// Those whose games have been asked for.
    players: Vec<String>,
    stage: ImportStage,
}

impl ImportPanel {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        Self { paths, player: TextField::default(), players: Vec::new(), stage: ImportStage::Asking }
    }

    fn start(&mut self, out: &mut Outbox) {
        out.ask_store(StoreRequest::Import { paths: self.paths.clone(), players: self.players.clone() });
        self.stage = ImportStage::Running(ImportTally::default());
    }

    fn start_as_typed(&mut self, out: &mut Outbox) {
        self.players = Vec::from_iter(parse_player(&self.player.text));
        self.start(out);
    }

    /// Those that have a wanted name in them come first, since a suffix is the usual difference.
    fn other_players<'a>(&self, tally: &'a ImportTally) -> Vec<(&'a str, usize)> {
        let is_alike = |name: &str| self.players.iter().any(|own| name.to_lowercase().contains(&own.to_lowercase()));
        let mut others = tally.other_players();
        others.sort_by_key(|&(name, _)| !is_alike(name));
        others.truncate(MOST_NAMES);
        others
    }

    fn outcome(&self, tally: &ImportTally) -> Vec<PanelWidget<Self>> {
        let mut parts = vec![
            Text::prose(tally.in_words()).into(),
            Widget::button(say!("records-statistics"), Control::new(Own(ImportAction::SeeGames), true)),
        ];
        let mut rows = Vec::new();
        for (place, (name, games)) in self.other_players(tally).into_iter().enumerate() {
            let cells = [Text::prose(words::player(name)), Text::prose(games.to_string()).right()];
            rows.push(ListRow {
                plate: Some(Control::new(Own(ImportAction::AddPlayer(place)), false)),
                cells: cells.map(|cell| cell.one_line().into()).into(),
            });
        }
        if !rows.is_empty() {
            parts.push(Text::prose(say!("records-import-more")).into());
            parts.push(Widget::List { grows: 0, rows });
        }
        parts
    }
}

impl Panel for ImportPanel {
    type Action = ImportAction;
    const KIND: ScreenKind = ScreenKind::Import;

    fn title(&self) -> &str {
        say!("records-import")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let source = match &self.paths[..] {
            [only] => text::printable(&only.to_string_lossy()),
            all => say!("records-import-files", files = all.len()),
        };
        let mut parts = vec![Text::new(source).one_line().into()];
        match &self.stage {
            ImportStage::Asking => parts.extend([
                Text::prose(say!("records-import-what")).into(),
                Text::prose(say!("records-import-whose")).into(),
                Widget::Field(Field {
                    action: Own(ImportAction::Player),
                    typed: self.player.clone(),
                    is_faulty: false,
                }),
                Widget::button(say!("records-import-start"), Control::new(Own(ImportAction::Start), true)),
            ]),
            ImportStage::Running(tally) => parts.extend([
                Text::prose(say!("print-importing", games = tally.games())).into(),
                Text::prose(say!("records-import-meanwhile")).tone(Tone::Muted).into(),
            ]),
            ImportStage::Done(tally) => parts.extend(self.outcome(tally)),
        }
        Widget::Column(10.0, parts)
    }

    fn first_focus(&self) -> Option<ImportAction> {
        Some(ImportAction::Player)
    }

    fn is_field(action: ImportAction) -> bool {
        action == ImportAction::Player
    }

    fn activate(&mut self, action: ImportAction, _: &Context, out: &mut Outbox) {
        out.order(Order::SpendClick);
        match action {
            ImportAction::Player => {}
            ImportAction::Start => self.start_as_typed(out),
            ImportAction::AddPlayer(place) => {
                if let ImportStage::Done(tally) = &self.stage
                    && let Some(&(name, _)) = self.other_players(tally).get(place)
                {
                    self.players.push(name.into());
                    self.start(out);
                }
            }
            ImportAction::SeeGames => out.run(Command::Statistics),
        }
    }

    fn key(&mut self, press: KeyPress, focus: Option<ImportAction>, out: &mut Outbox) -> Handled {
        if focus != Some(ImportAction::Player) || !matches!(self.stage, ImportStage::Asking) {
            return Handled::Passed;
        }
        if press.key == Key::Enter {
            self.start_as_typed(out);
        } else if !self.player.edit(press, LONGEST_NAME) {
            return Handled::Passed;
        }
        Handled::Taken
    }

    fn take_reply(&mut self, reply: &StoreReply, _: &mut Outbox) -> Handled {
        let StoreReply::Importing { tally, is_done } = reply else { return Handled::Passed };
        self.stage = if *is_done { ImportStage::Done(tally.clone()) } else { ImportStage::Running(tally.clone()) };
        Handled::Taken
    }
}

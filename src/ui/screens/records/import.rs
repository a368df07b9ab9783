//! Asks whose games to import, and shows how that goes.

use std::path::PathBuf;

use crate::settings::{LONGEST_NAME, parse_player};
use crate::store::{ImportTally, RequestId, StoreReply, StoreRequest};
use crate::text;
use crate::ui::command::Command;
use crate::ui::input::{Key, KeyPress};
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Field, Text, TextField, Tone, Widget};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportAction {
    Player,
    Start,
    SeeGames,
}

enum ImportStage {
    Asking,
    Running(ImportTally),
    Done(ImportTally),
}

pub struct ImportPanel {
    paths: Vec<PathBuf>,
    player: TextField,
    stage: ImportStage,
}

impl ImportPanel {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        Self { paths, player: TextField::default(), stage: ImportStage::Asking }
    }

    pub fn outcome(tally: ImportTally) -> String {
        words::imported(tally.added, tally.known, tally.of_others, tally.passed_over + tally.faulty)
    }

    fn start(&mut self, out: &mut Outbox) {
        let player = parse_player(&self.player.text).ok();
        out.ask_store(StoreRequest::Import { paths: self.paths.clone(), player });
        self.stage = ImportStage::Running(ImportTally::default());
    }
}

impl Panel for ImportPanel {
    type Action = ImportAction;
    const COMMAND: Command = Command::Import;

    fn title(&self) -> &str {
        say!("records-import")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let source = match &self.paths[..] {
            [only] => text::printable(&only.to_string_lossy()),
            all => say!("records-import-files", files = all.len()),
        };
        let mut parts = vec![Text::new(source).one_line().into()];
        match self.stage {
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
                Text::prose(say!("print-importing", games = tally.added + tally.known + tally.of_others)).into(),
                Text::prose(say!("records-import-meanwhile")).tone(Tone::Muted).into(),
            ]),
            ImportStage::Done(tally) => parts.extend([
                Text::prose(Self::outcome(tally)).into(),
                Widget::button(say!("records-statistics"), Control::new(Own(ImportAction::SeeGames), true)),
            ]),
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
        match action {
            ImportAction::Player => {}
            ImportAction::Start => self.start(out),
            ImportAction::SeeGames => out.run(Command::Statistics),
        }
    }

    fn key(&mut self, press: KeyPress, focus: Option<ImportAction>, out: &mut Outbox) -> Handled {
        if focus != Some(ImportAction::Player) || !matches!(self.stage, ImportStage::Asking) {
            return Handled::Passed;
        }
        if press.key == Key::Enter {
            self.start(out);
        } else if !self.player.edit(press, LONGEST_NAME) {
            return Handled::Passed;
        }
        Handled::Taken
    }

    fn take_reply(&mut self, _: RequestId, reply: &StoreReply) {
        if !matches!(self.stage, ImportStage::Asking)
            && let &StoreReply::Importing { tally, is_done } = reply
        {
            self.stage = if is_done { ImportStage::Done(tally) } else { ImportStage::Running(tally) };
        }
    }
}

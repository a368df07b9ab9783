//! The ways to another game or board, which would crowd a menu.

use crate::ui::command::Command;
use crate::ui::screen::{Context, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Widget};
use crate::words::say;

pub struct BoardsPanel {
    pub can_retry: bool,
}

impl Panel for BoardsPanel {
    type Action = Command;

    const KIND: ScreenKind = ScreenKind::Boards;

    fn title(&self) -> &str {
        say!("setup-boards")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let button = |command: Command| {
            let is_enabled = command != Command::Retry || self.can_retry;
            Widget::button(command.label(), Control { is_enabled, ..Control::new(Own(command), false) })
        };
        let commands =
            [Command::Resume, Command::Retry, Command::OpenFile, Command::Paste, Command::Share, Command::Edit];
        Widget::Column(6.0, commands.map(button).into())
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Resume)
    }

    fn activate(&mut self, command: Command, _: &Context, out: &mut Outbox) {
        // The command is about what lies under this panel.
        out.close();
        out.run(command);
    }
}

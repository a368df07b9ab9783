//! The keys.

use std::convert::Infallible;

use super::panel::{Panel, PanelWidget};
use crate::ui::command::{Command, help_rows};
use crate::ui::screen::{Context, Outbox};
use crate::ui::widgets::{ListRow, Text, Tone, Widget};

pub struct HelpPanel;

impl Panel for HelpPanel {
    type Action = Infallible;
    const COMMAND: Command = Command::Keys;
    const TITLE: &str = "Keys";

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let row = |(keys, help): (String, &str)| ListRow {
            plate: None,
            cells: vec![Text::new(keys).tone(Tone::Accent).right().into(), Text::prose(help).into()],
        };
        Widget::List { grows: 1, rows: help_rows().into_iter().map(row).collect() }
    }

    fn activate(&mut self, action: Infallible, _: &Context, _: &mut Outbox) {
        match action {}
    }
}

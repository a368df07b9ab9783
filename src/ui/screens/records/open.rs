//! The player's folders, from which to open a replay, a board or a picture, or to import many games.

use std::path::Path;

use super::import::ImportPanel;
use crate::paint::Icon;
use crate::store::opening::{Listing, Opened};
use crate::store::{StoreReply, StoreRequest};
use crate::text;
use crate::ui::screen::{Context, Handled, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Widget};
use crate::words::say;

const ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenAction {
    Up,
    /// By its place in the listing.
    Entry(usize),
    /// By this many pages.
    Leaf(isize),
    ImportAll,
}

#[derive(Default)]
pub struct OpenPanel {
    /// None until the store has answered.
    listing: Option<Listing>,
    leaf: usize,
}

fn name_of(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

impl OpenPanel {
    fn last_leaf(&self) -> usize {
        self.listing.as_ref().map_or(0, |listing| listing.entries.len().saturating_sub(1) / ROWS)
    }
}

impl Panel for OpenPanel {
    type Action = OpenAction;
    const KIND: ScreenKind = ScreenKind::OpenFile;

    fn title(&self) -> &str {
        say!("records-open")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let Some(listing) = &self.listing else { return Widget::Column(0.0, Vec::new()) };
        let up = Control { is_enabled: listing.folder.parent().is_some(), ..Control::new(Own(OpenAction::Up), false) };
        let place = Text::prose(text::printable(&listing.folder.to_string_lossy())).one_line();
        let mut parts = vec![Widget::row(1, vec![Widget::button(say!("records-up"), up), place.into()])];
        let mut rows = Vec::new();
        for (index, entry) in listing.entries.iter().enumerate().skip(self.leaf * ROWS).take(ROWS) {
            let name =
                if entry.is_file { Text::prose(name_of(&entry.path)) } else { Text::new(name_of(&entry.path) + "/") };
            let emphasis = if index.is_multiple_of(2) { Emphasis::Stripe } else { Emphasis::None };
            rows.push(ListRow {
                plate: Some(Control { emphasis, ..Control::new(Own(OpenAction::Entry(index)), false) }),
                cells: vec![name.one_line().into()],
            });
        }
        parts.push(Widget::List { grows: 0, rows });
        Widget::Column(8.0, parts)
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        let mut buttons =
            vec![Widget::button(say!("records-import-folder"), Control::new(Own(OpenAction::ImportAll), false))];
        if self.last_leaf() > 0 {
            buttons.push(Widget::icon_button(Icon::Left, Own(OpenAction::Leaf(-1))));
            buttons.push(
                Text::prose(say!("records-page", page = self.leaf + 1, pages = self.last_leaf() + 1)).one_line().into(),
            );
            buttons.push(Widget::icon_button(Icon::Right, Own(OpenAction::Leaf(1))));
        }
        Some(Widget::row(0, buttons))
    }

    fn first_focus(&self) -> Option<OpenAction> {
        Some(OpenAction::Entry(0))
    }

    fn activate(&mut self, action: OpenAction, context: &Context, out: &mut Outbox) {
        let Some(listing) = &self.listing else { return };
        let path = match action {
            OpenAction::Up => listing.folder.parent(),
            OpenAction::Entry(index) => listing.entries.get(index).map(|entry| entry.path.as_path()),
            OpenAction::Leaf(step) => {
                self.leaf = self.leaf.saturating_add_signed(step).min(self.last_leaf());
                return;
            }
            OpenAction::ImportAll => {
                return out.order(Order::Open(ImportPanel::new(vec![listing.folder.clone()]).into_screen(context)));
            }
        };
        if matches!(action, OpenAction::Entry(_)) {
            out.order(Order::SpendClick);
        }
        if let Some(path) = path {
            out.ask_store(StoreRequest::Open(Some(path.into())));
        }
    }

    fn show(&mut self, out: &mut Outbox) {
        if self.listing.is_none() {
            out.ask_store(StoreRequest::Open(None));
        }
    }

    fn take_reply(&mut self, reply: &StoreReply, _: &mut Outbox) -> Handled {
        let StoreReply::Opened(Opened::Folder(listing)) = reply else { return Handled::Passed };
        self.listing = Some(listing.clone());
        self.leaf = 0;
        Handled::Taken
    }
}

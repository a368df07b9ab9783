//! Offers the board as text, as a code, or as a link.

use std::sync::Arc;

use crate::formats::board_text::{code, link};
use crate::game::{Layout, Position};
use crate::store::GameId;
use crate::ui::screen::{Context, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Text, Tone, Widget};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notation {
    Text,
    Code,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShareAction {
    is_layout: bool,
    notation: Notation,
}

pub struct SharePanel {
    pub position: Position,
    /// None while it is a secret.
    pub layout: Option<Arc<Layout>>,
    /// The game that would lose its rank.
    pub ranked_game: Option<GameId>,
}

impl SharePanel {
    /// None where that notation cannot hold it.
    fn text(&self, ShareAction { is_layout, notation }: ShareAction) -> Option<String> {
        let layout = if is_layout { self.layout.as_ref() } else { None };
        match (notation, layout) {
            (Notation::Text, Some(layout)) => Some(layout.to_string()),
            (Notation::Code, Some(layout)) => Some(code::of_layout(layout)),
            (Notation::Link, Some(layout)) => link::to_layout(layout),
            (Notation::Text, None) => Some(self.position.to_string()),
            (Notation::Code, None) => Some(code::of_position(&self.position)),
            (Notation::Link, None) => link::to_position(&self.position),
        }
    }

    fn section(&self, title: &str, purpose: &str, is_layout: bool) -> PanelWidget<Self> {
        let has_link = self.text(ShareAction { is_layout, notation: Notation::Link }).is_some();
        let mut notations = vec![(say!("edit-as-text"), Notation::Text), (say!("help-code"), Notation::Code)];
        if has_link {
            notations.push((say!("edit-as-link"), Notation::Link));
        }
        let button =
            |(label, notation)| Widget::button(label, Control::new(Own(ShareAction { is_layout, notation }), false));
        let buttons = Widget::Tiles(3, notations.into_iter().map(button).collect());
        let mut parts = vec![Text::new(title).into(), Text::small(purpose).into(), buttons];
        if !has_link && self.position.board().grid().is_standard() {
            parts.push(Text::small(say!("edit-no-link")).into());
        }
        Widget::Column(6.0, parts)
    }
}

impl Panel for SharePanel {
    type Action = ShareAction;
    const KIND: ScreenKind = ScreenKind::Share;

    fn title(&self) -> &str {
        say!("edit-copy")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let mut parts = vec![self.section(say!("edit-position"), say!("edit-position-purpose"), false)];
        if self.ranked_game.is_some() {
            parts.insert(0, Text::prose(say!("edit-costs-rank")).tone(Tone::Alarm).into());
        }
        if self.layout.is_some() {
            parts.push(self.section(say!("setup-bombs"), say!("edit-layout-purpose"), true));
        } else {
            parts.push(Text::small(say!("edit-layout-secret")).into());
        }
        let forms = say!("edit-notations");
        parts.push(Text::small(forms).into());
        Widget::Column(16.0, parts)
    }

    fn first_focus(&self) -> Option<ShareAction> {
        Some(ShareAction { is_layout: self.layout.is_some(), notation: Notation::Code })
    }

    fn activate(&mut self, action: ShareAction, _: &Context, out: &mut Outbox) {
        if let Some(text) = self.text(action) {
            out.close();
            out.order(Order::Copy { text, game: self.ranked_game });
        }
    }
}

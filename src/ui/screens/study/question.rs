//! Asks which of several boards a text means.

use super::slides;
use crate::formats::board_text::Diagram;
use crate::game::Fragment;
use crate::paint::{Content, Look};
use crate::ui::board::picture;
use crate::ui::screen::{Context, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Text, Widget};
use crate::words::say;

pub struct QuestionPanel {
    pub readings: Vec<Diagram>,
}

impl Panel for QuestionPanel {
    /// A place among the readings.
    type Action = usize;
    const KIND: ScreenKind = ScreenKind::Question;

    fn title(&self) -> &str {
        say!("edit-which")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let mut choices = Vec::new();
        for (index, reading) in self.readings.iter().enumerate() {
            let (board, contents): (_, Vec<Content>) = match reading {
                Diagram::Position(position) => {
                    let cells = Fragment::of(position);
                    (cells.board(), cells.seen().iter().copied().map(slides::plain_content).collect())
                }
                Diagram::Layout(layout) => {
                    let content = |cell| if layout.is_bomb(cell) { Content::ShownBomb } else { Content::Covered };
                    (layout.board(), layout.board().cells().map(content).collect())
                }
            };
            let drawn =
                picture(board, contents.into_iter().map(Look::plain).collect(), (190.0, 170.0), context.settings);
            let size = Text::prose(format!("{}x{}", board.width(), board.height())).centred();
            choices.push(Widget::Button(
                Control::new(Own(index), false),
                Box::new(Widget::Column(4.0, vec![drawn, size.into()])),
            ));
        }
        let why = Text::prose(say!("edit-which-why"));
        Widget::Column(10.0, vec![why.into(), Widget::Tiles(2, choices)])
    }

    fn first_focus(&self) -> Option<usize> {
        Some(0)
    }

    fn activate(&mut self, index: usize, _: &Context, out: &mut Outbox) {
        out.close();
        out.order(Order::OpenBoard(self.readings[index].clone()));
    }
}

//! What a sprint came to, with a way to another or to its misses.

use super::regime::Regime;
use super::sprint::Sprint;
use crate::grid::Grid;
use crate::store::Mistake;
use crate::ui::screen::{Context, Order, Outbox, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::Widget;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SprintAction {
    Again,
    Misses,
}

pub struct SprintPanel {
    pub grid: Grid,
    pub sprint: Sprint,
    pub best: Option<u32>,
    /// Makes the screen of puzzles, which in turn opens this one.
    pub puzzles: fn(Grid, Regime) -> Box<dyn Screen>,
}

impl Panel for SprintPanel {
    type Action = SprintAction;
    const KIND: ScreenKind = ScreenKind::SprintResult;

    fn title(&self) -> &str {
        say!("lesson-time-up")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        self.sprint.sheet(self.best)
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        let has_misses = !self.sprint.misses.is_empty();
        let mut buttons = vec![(say!("lesson-sprint-again"), Own(SprintAction::Again), !has_misses)];
        if has_misses {
            buttons.push((say!("lesson-misses"), Own(SprintAction::Misses), true));
        }
        Some(Widget::choice(buttons))
    }

    fn first_focus(&self) -> Option<SprintAction> {
        Some(if self.sprint.misses.is_empty() { SprintAction::Again } else { SprintAction::Misses })
    }

    fn activate(&mut self, action: SprintAction, _: &Context, out: &mut Outbox) {
        let regime = match action {
            SprintAction::Again => {
                out.close();
                Regime::Sprint(Sprint::new(self.sprint.only))
            }
            SprintAction::Misses => Regime::Mistakes(
                self.sprint.misses.iter().rev().map(|miss| Mistake::new(miss.to_string(), None)).collect(),
            ),
        };
        out.order(Order::Open((self.puzzles)(self.grid, regime)));
    }
}

//! The end of the course: what was learnt, and where to go from here.

use super::puzzle::PuzzleScreen;
use super::regime::Regime;
use crate::game::{Preset, Rules, Setup};
use crate::grid::Grid;
use crate::paint::Icon;
use crate::ui::command::Command;
use crate::ui::screen::{Context, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{ListRow, Text, Widget};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinaleAction {
    Play,
    Puzzles,
}

pub struct FinalePanel {
    pub grid: Grid,
}

impl Panel for FinalePanel {
    type Action = FinaleAction;
    const KIND: ScreenKind = ScreenKind::CourseEnd;

    fn title(&self) -> &str {
        say!("lesson-finale")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let learnt = [
            say!("lesson-learnt-one"),
            say!("lesson-learnt-two"),
            say!("lesson-learnt-deep"),
            say!("lesson-learnt-guess"),
        ];
        let rows = learnt.map(|sentence| ListRow {
            plate: None,
            cells: vec![Widget::Icon(Icon::Tick), Text::prose(sentence).into()],
        });
        let mut parts: Vec<PanelWidget<Self>> =
            rows.into_iter().map(|row| Widget::List { grows: 1, rows: vec![row] }).collect();
        parts.push(Text::prose(say!("lesson-what-next")).into());
        parts.push(Widget::choice([
            (say!("lesson-puzzles"), Own(FinaleAction::Puzzles), false),
            (say!("lesson-play"), Own(FinaleAction::Play), true),
        ]));
        Widget::Column(12.0, parts)
    }

    fn first_focus(&self) -> Option<FinaleAction> {
        Some(FinaleAction::Play)
    }

    fn activate(&mut self, action: FinaleAction, _: &Context, out: &mut Outbox) {
        match action {
            FinaleAction::Play => {
                out.run(Command::Play(Setup { grid: self.grid, level: Preset::Medium.level(), rules: Rules::NoGuess }))
            }
            FinaleAction::Puzzles => {
                let screen = PuzzleScreen::new(self.grid, Regime::Rated);
                out.order(Order::Open(screen.into_screen()));
            }
        }
    }
}

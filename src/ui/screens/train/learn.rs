//! The course: a grid, and its lessons with the player's progress.

use super::course::{LESSONS, Lesson};
use super::lesson::LessonScreen;
use crate::explain::Pattern;
use crate::grid::Grid;
use crate::settings::Settings;
use crate::ui::command::Command;
use crate::ui::screen::{Context, Order, Outbox};
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Text, Tone, Widget};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    Grid(Grid),
    Lesson(Option<Pattern>),
}

pub struct LearnPanel {
    grid: Grid,
    /// The first that was not done when the panel opened.
    suggested: Option<Pattern>,
}

impl LearnPanel {
    pub fn new(grid: Grid, settings: &Settings) -> Self {
        let unfinished = LESSONS
            .map(|pattern| Lesson { grid, pattern })
            .into_iter()
            .find(|lesson| lesson.solved(settings) < lesson.target());
        Self { grid, suggested: unfinished.and_then(|lesson| lesson.pattern) }
    }
}

impl Panel for LearnPanel {
    type Action = LearnAction;
    const COMMAND: Command = Command::Learn;

    fn title(&self) -> &str {
        say!("lesson-learn")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let grids = Grid::IN_MENU.map(|grid| (words::grid(grid), Own(LearnAction::Grid(grid)), grid == self.grid));
        let button = |pattern| {
            let lesson = Lesson { grid: self.grid, pattern };
            let tone = if lesson.solved(context.settings) >= lesson.target() { Tone::Accent } else { Tone::Muted };
            let progress = Text::new(lesson.progress(context.settings)).size(12.0).tone(tone).one_line();
            let heading = Widget::row(0, vec![Text::new(lesson.title()).size(14.0).into(), progress.into()]);
            let lines = Widget::Column(0.0, vec![heading, Text::prose(lesson.gist()).size(12.0).into()]);
            Widget::Button(Control::new(Own(LearnAction::Lesson(pattern)), false), Box::new(lines))
        };
        Widget::Column(12.0, vec![Widget::choice(grids), Widget::Column(6.0, LESSONS.map(button).into())])
    }

    fn first_focus(&self) -> Option<LearnAction> {
        Some(LearnAction::Lesson(self.suggested))
    }

    fn activate(&mut self, action: LearnAction, context: &Context, out: &mut Outbox) {
        match action {
            LearnAction::Grid(grid) => self.grid = grid,
            LearnAction::Lesson(pattern) => {
                let lesson = LessonScreen::new(Lesson { grid: self.grid, pattern }, true, context, out);
                out.order(Order::Open(Box::new(lesson)));
            }
        }
    }
}

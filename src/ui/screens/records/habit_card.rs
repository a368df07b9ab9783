//! One habit, with its evidence.

use crate::coach::{Habit, HabitChange, HabitKind};
use crate::settings::Style;
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Tone, Widget, accent, level_bar};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitAction {
    /// By its place among the habit's moments.
    Watch(usize),
    Drill,
}

/// What the sentence says, side by side.
fn bars<A>(habit: &Habit, style: &Style) -> Option<Widget<A>> {
    if !matches!(habit.kind, HabitKind::Line(_)) {
        let share = level_bar(habit.games as f64 / habit.of_games as f64, accent(style));
        let count = Text::new(format!("{} / {}", habit.games, habit.of_games)).size(12.0).right().one_line();
        return Some(Widget::row(1, vec![Text::small(say!("records-games")).one_line().into(), share, count.into()]));
    }
    let bar = |label: &str, milliseconds: f64, colour| ListRow {
        plate: None,
        cells: vec![
            Text::small(label).one_line().into(),
            level_bar(milliseconds / habit.cost.spent, colour),
            Text::new(say!("game-seconds", seconds = words::habit_time(milliseconds)))
                .size(12.0)
                .right()
                .one_line()
                .into(),
        ],
    };
    let own = bar(say!("coach-bar-own"), habit.cost.spent, accent(style));
    Some(Widget::List {
        grows: 1,
        rows: vec![own, bar(words::habit_yardstick(habit)?, habit.cost.due, style.shade(0.35))],
    })
}

pub fn habit_card<A>(habit: &Habit, style: &Style, action: impl Fn(HabitAction) -> A) -> Widget<A> {
    let title = Text::new(words::habit(habit.kind)).size(14.0).one_line();
    let loss = Text::new(words::habit_loss(habit)).tone(Tone::Accent).right().one_line();
    let mut evidence = vec![Text::prose(words::habit_evidence(habit)).size(12.0).into()];
    evidence.extend(bars(habit, style));
    let watch = habit.moments.first().map(|_| action(HabitAction::Watch(0)));
    let plate = Control { action: watch, emphasis: Emphasis::Stripe, is_enabled: true };
    let mut parts = vec![
        Widget::row(0, vec![title.into(), loss.into()]),
        Widget::List {
            grows: 0,
            rows: vec![ListRow { plate: Some(plate), cells: vec![Widget::Column(4.0, evidence)] }],
        },
        Text::prose(words::habit_remedy(habit)).into(),
    ];
    if let Some(change) = habit.change {
        let tone = if change == HabitChange::Unclear { Tone::Muted } else { Tone::Accent };
        parts.push(Text::small(words::habit_change(change)).tone(tone).into());
    }

    let mut buttons = Vec::new();
    for index in 0..habit.moments.len() {
        let control = Control::new(action(HabitAction::Watch(index)), false);
        buttons.push(Widget::button(&say!("coach-watch", number = index + 1), control));
    }
    if habit.drill.is_some() {
        buttons.push(Widget::button(say!("records-practise"), Control::new(action(HabitAction::Drill), false)));
    }
    parts.push(Widget::Tiles(4, buttons));
    Widget::Column(5.0, parts)
}

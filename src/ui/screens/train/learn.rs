//! The one place to learn and to train: the course, the puzzles, the player's mistakes and the sprint.

use std::rc::Rc;

use super::course::Lesson;
use super::lesson::LessonScreen;
use super::puzzle::PuzzleScreen;
use super::regime::Regime;
use super::sprint::Sprint;
use crate::grid::Grid;
use crate::store::{Deletion, Progress, Standing, StoreReply, StoreRequest};
use crate::training::{Challenge, Topic};
use crate::ui::command::Command;
use crate::ui::input::KeyPress;
use crate::ui::screen::{Context, Handled, Order, Outbox, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::deleting::{DeletePanel, offer_to_take_back, take_back};
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Dot, Emphasis, ListRow, Series, Text, Tone, Widget, plot};
use crate::words::{self, say};

/// With none due, so many of the next are offered.
const EARLY_MISTAKES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// The next lesson or, after the course, the puzzles.
    Continue,
    Lesson(Topic),
    Puzzles,
    Mistakes,
    Sprint(Option<Challenge>),
    Reset,
    TakeBack,
}

pub struct LearnPanel {
    grid: Grid,
    /// None until the store has answered.
    standing: Option<Standing>,
}

fn card(action: LearnAction, is_strong: bool, title: &str, line: &str) -> PanelWidget<LearnPanel> {
    let lines = vec![Text::new(title).size(14.0).into(), Text::prose(line).size(12.0).into()];
    Widget::Button(Control::new(Own(action), is_strong), Box::new(Widget::Column(0.0, lines)))
}

fn heading(words: &str) -> PanelWidget<LearnPanel> {
    Text::new(words).size(12.0).tone(Tone::Muted).into()
}

impl LearnPanel {
    pub fn new(grid: Grid) -> Self {
        Self { grid, standing: None }
    }

    fn was_reset(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.was_reset)
    }

    fn training(&self, Standing { progress, now, .. }: &Standing, is_main: bool) -> PanelWidget<Self> {
        let training = progress.on(self.grid);
        let rating = match training.ratings.last() {
            Some(rating) => say!("lesson-your-rating", rating = rating),
            None => say!("lesson-puzzles-gist").into(),
        };
        let due = match progress.due(*now).len() {
            0 => say!("lesson-due-later", count = progress.mistakes.len()),
            count => say!("lesson-due", count = count),
        };
        let best = match training.sprints.get(&Sprint::kind(None)) {
            Some(best) => say!("lesson-best", best = best),
            None => say!("lesson-sprint-gist").into(),
        };
        let puzzles = if is_main { LearnAction::Continue } else { LearnAction::Puzzles };
        Widget::Tiles(
            3,
            vec![
                card(puzzles, is_main, say!("lesson-puzzles"), &rating),
                card(LearnAction::Mistakes, false, say!("lesson-mistakes"), &due),
                card(LearnAction::Sprint(None), false, say!("help-sprint"), &best),
            ],
        )
    }

    fn course(&self, progress: &Progress) -> PanelWidget<Self> {
        let mut rows = Vec::new();
        for (index, lesson) in Lesson::all_on(self.grid).into_iter().enumerate() {
            let tone = if lesson.is_done(progress) { Tone::Accent } else { Tone::Muted };
            let emphasis = if index.is_multiple_of(2) { Emphasis::Stripe } else { Emphasis::None };
            rows.push(ListRow {
                plate: Some(Control { emphasis, ..Control::new(Own(LearnAction::Lesson(lesson.topic)), false) }),
                cells: vec![
                    Text::new(words::topic(lesson.topic)).one_line().into(),
                    Text::small(lesson.in_words(progress)).tone(tone).right().one_line().into(),
                ],
            });
        }
        Widget::Column(
            4.0,
            vec![
                heading(&words::labelled(say!("lesson-course"), words::grid(self.grid))),
                Widget::List { grows: 0, rows },
            ],
        )
    }

    /// With nothing to repeat, it is the pattern that the player misses most.
    fn mistakes(&self, Standing { progress, now, .. }: &Standing) -> Regime {
        let mut chosen = progress.due(*now);
        if chosen.is_empty() {
            chosen = progress.due(i64::MAX);
            chosen.truncate(EARLY_MISTAKES);
        }
        if chosen.is_empty() {
            return Regime::Drill(progress.on(self.grid).skill.weakest());
        }
        Regime::Mistakes(chosen.into_iter().rev().cloned().collect())
    }
}

impl Panel for LearnPanel {
    type Action = LearnAction;
    const KIND: ScreenKind = ScreenKind::Learn;

    fn title(&self) -> &str {
        say!("game-learn")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let Some(standing) = &self.standing else { return Widget::Column(0.0, Vec::new()) };
        let progress = &standing.progress;
        let mut parts = Vec::new();
        let next = Lesson::next_on(self.grid, progress);
        if let Some(Lesson { topic, .. }) = next {
            let title = say!("lesson-continue", lesson = words::topic(topic));
            parts.push(card(LearnAction::Continue, true, &title, words::gist(topic)));
        }
        parts.push(self.training(standing, next.is_none()));
        let dot = |(place, rating): (u32, u32)| Dot { place: place.into(), value: rating.into() };
        let ratings: Vec<Dot> = (0..).zip(progress.on(self.grid).ratings).map(dot).collect();
        if ratings.len() > 1 {
            let style = context.settings.style(Self::ELEMENT);
            parts.push(Widget::Column(
                4.0,
                vec![heading(say!("help-rating")), plot(Rc::new(Series::of(&ratings, None)), style)],
            ));
        }
        parts.push(self.course(progress));
        let drills = Challenge::ALL.map(|challenge| {
            Widget::button(words::challenge(challenge), Control::new(Own(LearnAction::Sprint(Some(challenge))), false))
        });
        parts.push(Widget::Column(4.0, vec![heading(say!("lesson-drills")), Widget::Tiles(4, drills.into())]));
        parts.push(Widget::button(say!("lesson-reset"), Control::new(Own(LearnAction::Reset), false)));
        Widget::Column(12.0, parts)
    }

    fn first_focus(&self) -> Option<LearnAction> {
        Some(LearnAction::Continue)
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        self.was_reset().then(|| offer_to_take_back(Deletion::Progress, Own(LearnAction::TakeBack)))
    }

    fn shortcut(&self, press: KeyPress, _: Option<LearnAction>) -> Option<LearnAction> {
        (Command::for_key(press) == Some(Command::Undo)).then_some(LearnAction::TakeBack)
    }

    fn activate(&mut self, action: LearnAction, context: &Context, out: &mut Outbox) {
        let Some(standing) = &self.standing else { return };
        let grid = self.grid;
        let screen: Box<dyn Screen> = match (action, Lesson::next_on(grid, &standing.progress)) {
            (LearnAction::Reset, _) => return DeletePanel::of_progress().open(context, out),
            (LearnAction::TakeBack, _) => {
                take_back(self.was_reset().then_some(Deletion::Progress), out);
                return;
            }
            (LearnAction::Lesson(topic), _) | (LearnAction::Continue, Some(Lesson { topic, .. })) => {
                LessonScreen::new(Lesson { grid, topic }, standing.clone(), context, out).into_screen()
            }
            (LearnAction::Puzzles | LearnAction::Continue, _) => PuzzleScreen::new(grid, Regime::Rated).into_screen(),
            (LearnAction::Mistakes, _) => PuzzleScreen::new(grid, self.mistakes(standing)).into_screen(),
            (LearnAction::Sprint(only), _) => PuzzleScreen::new(grid, Regime::Sprint(Sprint::new(only))).into_screen(),
        };
        out.order(Order::Open(screen));
    }

    fn show(&mut self, out: &mut Outbox) {
        out.ask_store(StoreRequest::Train(Vec::new()));
        if self.standing.is_none() {
            out.ask_store(StoreRequest::FindMistakes);
        }
    }

    fn take_reply(&mut self, reply: &StoreReply, out: &mut Outbox) -> Handled {
        match reply {
            StoreReply::Progress(standing) => self.standing = Some(standing.clone()),
            StoreReply::Mistakes(feats) => {
                out.ask_store(StoreRequest::Train(feats.clone()));
            }
            StoreReply::Deleted(_) | StoreReply::TakenBack => {
                self.show(out);
                return Handled::Passed;
            }
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

//! Plays the shortest line from a moment of a game, click by click.

use std::time::Duration;

use crate::clicks::{ClickLine, Planner};
use crate::game::{Game, Move, Seen, Stage};
use crate::paint::{Light, Look, Ring};
use crate::solver::Unsolved;
use crate::time::Time;
use crate::ui::board::{BoardView, Overlay};
use crate::ui::command::{Command, Via};
use crate::ui::input::Direction;
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Handled, Outbox, SceneDraft};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::notes::{Notes, NotesView};
use crate::ui::screens::study::advice::Advice;
use crate::ui::screens::study::cells;
use crate::ui::widgets::Text;
use crate::words::{self, say};

const PACE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineAction {
    Close,
    Back,
    Next,
    PlayOrPause,
}

pub struct LineScreen {
    game: Game,
    line: Asked<Result<ClickLine, Unsolved>>,
    played: usize,
    /// When the next click comes. None while it is paused.
    next_click: Option<Time>,
    view: NotesView<LineAction>,
}

impl LineScreen {
    /// From a game that is won it starts at the bare board, and from a lost one before the last click.
    pub fn new(from: &Game, view: &BoardView, now: Time, out: &mut Outbox) -> Self {
        let mut game = from.clone();
        match game.stage() {
            Stage::Won => while game.undo() {},
            Stage::Lost { .. } => {
                game.undo();
            }
            Stage::Ready | Stage::Playing => {}
        }
        game.allow_endless_marks();
        let start = game.clone();
        let line = out.solve(now, move |budget| {
            let layout = start.layout().ok_or(Unsolved::Impossible)?;
            Planner::new(layout).shortest(start.position(), budget)
        });
        Self { game, line, played: 0, next_click: None, view: NotesView::new(view.copy()) }
    }

    fn next_move(&self) -> Option<Move> {
        self.line.answer()?.as_ref().ok()?.clicks.get(self.played).copied()
    }

    fn step_on(&mut self, context: &Context) {
        if let Some(played) = self.next_move() {
            self.game.play(played);
            self.played += 1;
        }
        match self.next_move() {
            Some(next) => self.view.board.follow(next.cell(), context),
            None => self.next_click = None,
        }
    }
}

impl NotedBoard for LineScreen {
    type Action = LineAction;
    const KIND: ScreenKind = ScreenKind::ShortestLine;

    fn view(&self) -> &NotesView<LineAction> {
        &self.view
    }

    fn view_mut(&mut self) -> &mut NotesView<LineAction> {
        &mut self.view
    }

    fn notes(&self, _: &Context) -> Notes<LineAction> {
        let mut aside = String::new();
        let words = match self.line.answer() {
            None => say!("advice-thinking").into(),
            Some(Err(_)) => say!("coach-too-large").into(),
            Some(Ok(line)) => {
                aside = say!("explain-slide-number", slide = self.played, slides = line.clicks.len());
                let next = match self.next_move() {
                    Some(Move::Open(_)) => say!("coach-line-open"),
                    Some(Move::Chord(_)) => say!("coach-line-chord"),
                    Some(Move::Mark(cell)) if self.game.seen(cell) == Seen::Marked => say!("coach-line-unmark"),
                    Some(Move::Mark(_)) => say!("coach-line-mark"),
                    None => "",
                };
                words::joined::<&str>(&[&words::fewest(line.clicks.len(), line.is_proven), next])
            }
        };
        let play = if self.next_click.is_some() { say!("game-pause") } else { say!("setup-play") };
        let buttons = vec![
            (say!("explain-close"), LineAction::Close),
            (say!("explain-back"), LineAction::Back),
            (say!("explain-next"), LineAction::Next),
            (play, LineAction::PlayOrPause),
        ];
        Notes {
            figure: None,
            title: say!("coach-line").into(),
            aside,
            text: vec![Text::prose(words)],
            buttons,
            has_main_button: true,
        }
    }

    fn act(&mut self, action: LineAction, context: &Context, out: &mut Outbox) {
        let was_playing = self.next_click.take().is_some();
        match action {
            LineAction::Close => out.close(),
            LineAction::Back if self.played > 0 => {
                self.game.undo();
                self.played -= 1;
            }
            LineAction::Next => self.step_on(context),
            LineAction::PlayOrPause if !was_playing => self.next_click = Some(context.now + PACE),
            LineAction::Back | LineAction::PlayOrPause => {}
        }
    }

    fn draw_board(&self, context: &Context, draft: &mut SceneDraft) {
        let no_advice = Advice::default();
        let content = cells::contents(&self.game, &no_advice, false);
        let mut overlay = Overlay::default();
        if let Some(cell) = self.next_move().map(Move::cell) {
            overlay.looks.insert(cell, Look { ring: Ring::Proof, light: Light::Counted, ..Look::plain(content(cell)) });
        }
        self.view.board.draw(content, overlay, context, draft);
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        match command {
            Command::Open | Command::Pause => self.act(LineAction::PlayOrPause, context, out),
            Command::Step(Direction::Right | Direction::Down) => self.act(LineAction::Next, context, out),
            Command::Step(_) | Command::Undo => self.act(LineAction::Back, context, out),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn hide(&mut self, _: Time) {
        self.next_click = None;
    }

    fn settle(&mut self, context: &Context, _: &mut Outbox) {
        if self.line.poll() {
            self.next_click = Some(context.now + PACE);
        }
        if self.next_click.is_some_and(|due| due <= context.now) {
            self.next_click = Some(context.now + PACE);
            self.step_on(context);
        }
    }

    fn next_wake(&self, _: Time) -> Option<Time> {
        self.next_click
    }
}

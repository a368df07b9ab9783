//! An explanation, slide by slide, on a copy of the board of the screen under it.

use super::slides;
use crate::explain::Pattern;
use crate::game::{Move, Position, Seen};
use crate::recording::Device;
use crate::solver::Unsolved;
use crate::telling::{Explanation, Slide};
use crate::time::Time;
use crate::ui::board::BoardView;
use crate::ui::chrome::Chrome;
use crate::ui::command::{Command, Via};
use crate::ui::input::{Direction, Key, KeyPress, PointerEvent};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Covers, Handled, Order, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::notes::{Notes, NotesEvent, NotesView};
use crate::ui::widgets::Text;
use crate::words::{self, say};

/// None where there is nothing to explain.
pub type Explained = Result<Option<Explanation>, Unsolved>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SlideAction {
    Back,
    Next,
    Close,
    Practise,
    /// Makes the move that was explained.
    Play,
}

pub struct ExplanationScreen {
    position: Position,
    explained: Asked<Explained>,
    /// Whether the screen under it still takes moves.
    can_play: bool,
    slide: usize,
    /// The slide that the view was last panned to.
    revealed: Option<usize>,
    view: NotesView<SlideAction>,
    /// That of the screen under it, as it opened.
    under: Chrome,
}

impl ExplanationScreen {
    pub fn new(
        position: Position,
        explained: Asked<Explained>,
        can_play: bool,
        view: &BoardView,
        context: &Context,
    ) -> Self {
        Self {
            position,
            explained,
            can_play,
            slide: 0,
            revealed: None,
            view: NotesView::new(view.copy()),
            under: context.chrome.clone(),
        }
    }

    /// The first slide of a guess is the hint itself.
    pub fn past_the_hint(mut self) -> Self {
        self.slide = usize::from(self.explanation().is_some_and(Explanation::is_guess) && self.slides().len() > 1);
        self
    }

    pub fn open(self, out: &mut Outbox) {
        out.order(Order::Open(Box::new(self)));
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.explained.answer()?.as_ref().ok()?.as_ref()
    }

    fn slides(&self) -> &[Slide] {
        self.explanation().map_or(&[], |explanation| &explanation.slides)
    }

    /// That of the slide in sight.
    fn pattern(&self) -> Option<Pattern> {
        self.slides().get(self.slide)?.pattern
    }

    /// The move that it comes to, with the label of its button.
    fn conclusion(&self) -> Option<(&'static str, Move)> {
        if !self.can_play {
            return None;
        }
        let explanation = self.explanation()?;
        let cell = explanation.cell;
        match (explanation.is_bomb, self.position.seen()[cell]) {
            (Some(true), Seen::Covered) => Some((say!("explain-mark-it"), Move::Mark(cell))),
            (Some(true), _) => None,
            // Of the cells that cannot be known, only a hint's is meant to be opened.
            (None, _) if !explanation.is_guess() => None,
            (_, Seen::Marked) => Some((say!("explain-unmark-it"), Move::Mark(cell))),
            _ => Some((say!("explain-open-it"), Move::Open(cell))),
        }
    }

    fn notes(&self, index: usize, context: &Context) -> Notes<SlideAction> {
        let slides = self.slides();
        let close = (say!("explain-close"), SlideAction::Close);
        let Some(slide) = slides.get(index) else {
            let words = match self.explained.answer() {
                Some(&Err(unsolved)) => words::unsolved(unsolved),
                Some(_) => say!("advice-only-bombs"),
                None if self.explained.is_slow(context.now) => say!("advice-thinking"),
                None => "",
            };
            return Notes::new(String::new(), String::new(), vec![Text::prose(words)], vec![close]);
        };
        let is_last = index + 1 == slides.len();
        // A guess can be played without its reasons.
        let is_optional = self.explanation().is_some_and(Explanation::is_guess) && self.conclusion().is_some();
        let mut buttons = Vec::new();
        if index > 0 {
            buttons.push((say!("explain-back"), SlideAction::Back));
        } else if !is_last || self.conclusion().is_some() {
            buttons.push(close);
        }
        if slide.pattern.is_some() {
            buttons.push((say!("explain-practise"), SlideAction::Practise));
        }
        if is_optional && !is_last {
            buttons.push((say!("explain-more"), SlideAction::Next));
        }
        buttons.push(match self.conclusion() {
            _ if !is_last && !is_optional => (say!("explain-next"), SlideAction::Next),
            Some((label, _)) => (label, SlideAction::Play),
            None => (say!("explain-done"), SlideAction::Close),
        });
        let text = slides::sentences(slide, &context.settings.grid);
        let mut aside = String::new();
        if slides.len() > 1 {
            aside = say!("explain-slide-number", slide = index + 1, slides = slides.len());
        }
        Notes::new(words::slide_label(slide), aside, text, buttons)
    }

    /// The footer has the height of the longest slide, and the board stays where it was unless that would hide cells.
    fn chrome(&self, context: &Context) -> Chrome {
        let heights = (0..self.slides().len()).map(|index| self.notes(index, context).height(context));
        let height = heights.max().unwrap_or(context.chrome.footer.height);
        let chrome = context.chrome.with_footer(height);
        let has_room = self.under.window == chrome.window
            && !self.view.board.framing(&context.within(&self.under)).reaches_below(chrome.footer.y);
        if !has_room {
            return chrome;
        }
        Chrome {
            board: self.under.board,
            ..context.chrome.with_footer(height.max(chrome.body.bottom() - self.under.board.bottom()))
        }
    }

    fn act(&mut self, action: SlideAction, device: Device, out: &mut Outbox) {
        match action {
            SlideAction::Back => self.slide = self.slide.saturating_sub(1),
            SlideAction::Next => self.slide = (self.slide + 1).min(self.slides().len().saturating_sub(1)),
            SlideAction::Close => out.close(),
            SlideAction::Practise => {
                out.close();
                out.run(Command::Practise(self.position.board().grid(), self.pattern()));
            }
            SlideAction::Play => self.close_with(self.conclusion().map(|(_, played)| played), device, out),
        }
    }

    fn close_with(&self, played: Option<Move>, device: Device, out: &mut Outbox) {
        out.close();
        if self.can_play
            && let Some(played) = played
        {
            out.run(Command::Move(played, device));
        }
    }
}

impl Screen for ExplanationScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Explanation
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn covers(&self) -> Covers {
        Covers::Everything
    }

    fn hides_game(&self) -> bool {
        false
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let overlay =
            self.slides().get(self.slide).map(|slide| slides::overlay(slide, &self.position)).unwrap_or_default();
        let notes = self.notes(self.slide, context);
        let chrome = self.chrome(context);
        let context = &context.within(&chrome);
        self.view.board.draw(|cell| slides::content_of(&self.position, cell), overlay, context, draft);
        self.view.draw_footer(&notes, context, draft);
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        let notes = self.notes(self.slide, context);
        let chrome = self.chrome(context);
        match self.view.pointer(event, &notes, &context.within(&chrome)) {
            Some(NotesEvent::Button(action)) => self.act(action, Device::Mouse, out),
            Some(NotesEvent::Board(action)) => {
                self.close_with(Some(action.as_move(&self.position, context.settings)), Device::Mouse, out)
            }
            None => {}
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let action = match press.key {
            Key::Enter => {
                self.notes(self.slide, context).buttons.last().map_or(SlideAction::Close, |&(_, action)| action)
            }
            Key::Backspace => SlideAction::Back,
            _ => return Handled::Passed,
        };
        self.act(action, Device::Keyboard, out);
        Handled::Taken
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        match command {
            Command::Hint | Command::Why | Command::Step(Direction::Right | Direction::Down) => {
                self.act(SlideAction::Next, Device::Keyboard, out)
            }
            Command::Learn if self.pattern().is_some() => self.act(SlideAction::Practise, Device::Keyboard, out),
            Command::Step(_) => self.act(SlideAction::Back, Device::Keyboard, out),
            Command::Open | Command::Mark => {
                let fits = |played: &Move| matches!(played, Move::Mark(_)) == (command == Command::Mark);
                self.close_with(self.conclusion().map(|(_, played)| played).filter(fits), Device::Keyboard, out);
            }
            Command::ZoomIn | Command::ZoomOut | Command::Fit | Command::Leap(_) => {
                return self.view.board.run(command, &context.within(&self.chrome(context)));
            }

            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, _: &mut Outbox) {
        self.explained.poll();
        if self.revealed == Some(self.slide) {
            return;
        }
        let Some(slide) = self.slides().get(self.slide) else { return };
        let numbers = slide.numbers.iter().map(|&(cell, _)| cell);
        let cell = numbers
            .chain(slide.queried.iter().rev().map(|&(cell, _)| cell))
            .chain(self.explanation().map(|own| own.cell))
            .next();
        let chrome = self.chrome(context);
        if self.revealed.is_none() {
            self.view.board.make_legible(&context.within(&chrome));
        }
        if let Some(cell) = cell {
            self.view.board.reveal(cell, &context.within(&chrome));
        }
        self.revealed = Some(self.slide);
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.explained.turns_slow(now)
    }
}

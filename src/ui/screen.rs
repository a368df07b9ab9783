//! What every screen is: it owns its state, takes input, draws, and answers with commands.

use std::collections::VecDeque;
use std::sync::Arc;

use super::chrome::Chrome;
use super::command::{Command, Via};
use super::input::{KeyPress, PasteSource, PointerEvent};
use super::job::{Asked, Cancelled, Job};
use super::screen_kind::ScreenKind;
use super::widgets::Skin;
use crate::deal::Seed;
use crate::formats::board_text::Diagram;
use crate::game::{Layout, Position};
use crate::geometry::Size;
use crate::grid::Board;
use crate::paint::{BoardScene, Fonts, Sketch};
use crate::recording::Recording;
use crate::settings::table::Element;
use crate::settings::{Colour, Settings};
use crate::solver::Budget;
use crate::store::{Asker, GameId, Preference, RequestId, StoreReply, StoreRequest};
use crate::time::Time;
use crate::ui::widgets::Tone;

/// The bottom screen, in whose name the window asks too.
pub const THE_GAME: Asker = Asker(0);

/// What the `Ui` asks of the world.
#[derive(Debug)]
pub enum Effect {
    Quit,
    Resize(Size),
    /// To be run off the event loop, and followed by a tick.
    Start(Job),
    /// To be answered with the settings as this choice makes them.
    Restyle(Preference),
    Store(RequestId, StoreRequest),
    /// To be answered with the text, which may be empty.
    Paste(PasteSource),
    Copy(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Taken,
    Passed,
}

/// How much of the window under the bar a screen takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Covers {
    Nothing,
    Board,
    /// A panel, which gives way to the next panel that opens.
    BoardAndFooter,
    /// With a board of its own.
    Everything,
}

/// What a window is sized for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub board: Board,
    /// The width of whatever stands beside it, in pixels at a scale of 1.
    pub beside: f32,
    /// What that needs.
    pub least_height: f32,
    /// Whether it is the game's own, whose cells the settings may fix.
    pub is_game: bool,
}

impl From<Board> for Fit {
    fn from(board: Board) -> Self {
        Self { board, beside: 0.0, least_height: 0.0, is_game: false }
    }
}

impl Fit {
    pub fn of_game(board: Board) -> Self {
        Self { is_game: true, ..board.into() }
    }
}

/// What a screen may read, and cannot change.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub fonts: &'a Fonts,
    pub chrome: &'a Chrome,
    /// Grows whenever the settings or the chrome change.
    pub edition: u64,
    /// The width of a cell at the game's default size, which the size of the digits refers to.
    pub default_cell: i32,
    /// The latest failure or news, until the player's next key or click.
    pub notice: Option<&'a str>,
    pub notice_tone: Tone,
    /// Whether both the settings and the link to the server allow animation.
    pub has_motion: bool,
    pub is_board_hidden: bool,
    pub now: Time,
}

impl<'a> Context<'a> {
    /// The same, with the board and the footer where `chrome` has them.
    pub fn within(&self, chrome: &'a Chrome) -> Self {
        Self { chrome, ..*self }
    }

    /// For widgets in the footer, which shrink with it.
    pub fn footer_skin(&self) -> Skin<'a> {
        Skin::new(self.fonts, self.settings.style(Element::Form), self.chrome.zoom)
    }
}

/// What a screen asks of the stack.
pub enum Order {
    Open(Box<dyn Screen>),
    Run(Command, Via),
    /// Closes the screen that gave the order.
    Close(Asker),
    /// Closes every screen above the game.
    CloseAll,
    /// This click brings something else under the pointer, which the second half of a double click must not reach.
    SpendClick,
    /// Shows a notice of a failure, or takes it away.
    Tell(Option<String>),
    /// Shows a notice that is no failure.
    Inform(String),
    /// Changes a setting, and remembers that.
    Choose(Preference),
    /// Plays a layout, or opens a position for study.
    OpenBoard(Diagram),
    /// Puts text on the clipboard. A copy of the game under way costs it its rank.
    Copy {
        text: String,
        game: Option<GameId>,
    },
    /// Starts a game from a position of a replay.
    PlayOn(Arc<Recording>, Position),
}

/// Collects what the screens ask for during one input.
pub struct Outbox {
    pub effects: Vec<Effect>,
    pub orders: VecDeque<Order>,
    /// The screen that has the word.
    speaker: Asker,
    requests: u64,
    /// For boards that are no part of the series of games.
    seed: Seed,
}

impl Outbox {
    pub fn new(series: Seed) -> Self {
        Self {
            effects: Vec::new(),
            orders: VecDeque::new(),
            speaker: THE_GAME,
            requests: 0,
            seed: series.skip(u64::MAX / 2),
        }
    }

    pub fn next_seed(&mut self) -> Seed {
        self.seed = self.seed.skip(1);
        self.seed
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push_back(order);
    }

    /// As if it were chosen from a menu.
    pub fn run(&mut self, command: Command) {
        self.order(Order::Run(command, Via::Menu));
    }

    pub fn close(&mut self) {
        self.order(Order::Close(self.speaker));
    }

    pub fn speaker(&self) -> Asker {
        self.speaker
    }

    /// Whatever `speak` asks for is asked in the name of that screen.
    pub fn on_behalf_of<T>(&mut self, screen: Asker, speak: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = std::mem::replace(&mut self.speaker, screen);
        let result = speak(self);
        self.speaker = earlier;
        result
    }

    /// The reply comes to the screen that asks. One that is still being built has no name yet, and asks in `show`.
    pub fn ask_store(&mut self, request: StoreRequest) -> RequestId {
        self.requests += 1;
        let id = RequestId { asker: self.speaker, number: self.requests };
        self.effects.push(Effect::Store(id, request));
        id
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        now: Time,
        work: impl FnOnce(Cancelled) -> T + Send + 'static,
    ) -> Asked<T> {
        let (job, asked) = Job::new(work, now);
        self.effects.push(Effect::Start(job));
        asked
    }

    /// Starts a job that puts one question to the solver.
    pub fn solve<T: Send + 'static>(
        &mut self,
        now: Time,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Asked<T> {
        self.start(now, |cancelled| work(&mut Budget::for_analysis().cancelled_by(cancelled)))
    }
}

/// A scene in the making. Screens draw on it from the lowest that shows to the top.
pub struct SceneDraft<'a> {
    pub sketch: Sketch<'a>,
    pub background: Colour,
    pub board: Option<BoardScene>,
}

pub trait Screen {
    fn kind(&self) -> ScreenKind;

    fn covers(&self) -> Covers;

    /// Whether the game's board is out of sight under it, which is all that stops the clock.
    fn hides_game(&self) -> bool {
        self.covers() >= Covers::Board
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft);

    /// What is passed goes on to the screen below, if any of that shows.
    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled;

    /// The top screen sees each key before it is looked up in the command table.
    fn key(&mut self, _: KeyPress, _: &Context, _: &mut Outbox) -> Handled {
        Handled::Passed
    }

    /// A command passes down the stack until a screen takes it, which closes the screens above that one.
    fn run(&mut self, _: Command, _: Via, _: &Context, _: &mut Outbox) -> Handled {
        Handled::Passed
    }

    /// What the window should fit, where that is not the game's board.
    fn to_fit(&self) -> Option<Fit> {
        None
    }

    /// What it shows of a board, for Copy.
    fn position(&self) -> Option<&Position> {
        None
    }

    /// Where the bombs of that board are, unless that is a secret.
    fn layout(&self) -> Option<Arc<Layout>> {
        None
    }

    /// Whether a text field has the keyboard, and so takes what is pasted.
    fn is_typing(&self) -> bool {
        false
    }

    /// It has come into sight, for the first time or again.
    fn show(&mut self, _: &Context, _: &mut Outbox) {}

    /// Another screen covers it, or the window cannot be seen.
    fn hide(&mut self, _: &Context) {}

    /// Takes in finished jobs, after any input.
    fn settle(&mut self, _: &Context, _: &mut Outbox) {}

    /// When it next changes of itself.
    fn next_wake(&self, _: Time) -> Option<Time> {
        None
    }

    /// The window is gone.
    fn leave(&mut self, _: &Context, _: &mut Outbox) {}

    /// The reply to a request of its own. What it passes is left to the window.
    fn take_reply(&mut self, _: RequestId, _: &StoreReply, _: &mut Outbox) -> Handled {
        Handled::Passed
    }
}

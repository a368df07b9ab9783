//! The window's behaviour, as plain data in and plain data out: `Ui::handle` takes an input and
//! the time and returns effects, and `Ui::scene` says what to show. No server, files or sleeping.

mod actions;
mod advice;
mod chrome;
mod command;
mod gesture;
mod hover;
mod input;
mod job;
mod keyboard;
mod menu;
mod panel;
mod play;
mod pointer;
mod sizing;
mod status;
#[cfg(test)]
mod tests;
mod view;
mod viewport;

use std::rc::Rc;
use std::sync::Arc;

use crate::deal::Seed;
use crate::game::{Layout, Setup};
use crate::geometry::{Point, Size};
use crate::grid::{Board, Cell};
use crate::moment::Moment;
use crate::paint::Fonts;
use crate::session::{Record, Session};
use crate::settings::Settings;
use crate::store::{Preference, Score};
use advice::Advice;
use chrome::Chrome;
use gesture::Gesture;
use hover::Hover;
use job::PendingJob;
use menu::OpenMenu;
use panel::Panel;
use pointer::Target;
use sizing::Sizing;
use viewport::{View, Viewport};

pub use input::{Button, Direction, Effect, Input, Key, KeyPress, StoreRequest};
pub use job::{Answer, Job};

#[cfg(test)]
pub use command::BINDINGS;

/// What the command line asks of the games.
#[derive(Clone, Debug, Default)]
pub struct DealOptions {
    pub setup: Setup,
    pub seed: Option<Seed>,
    pub layout: Option<Arc<Layout>>,
    pub cheat: bool,
}

/// A ranked win, from when it is sent to the store.
#[derive(Clone, Debug)]
enum Win {
    Unsaved,
    Saved { score: Score, place: Option<usize> },
}

pub struct Ui {
    settings: Settings,
    fonts: Rc<Fonts>,
    sizing: Sizing,
    chrome: Chrome,
    viewport: Viewport,

    /// `setup` is that of the next game, and `layout` stands until the player picks another.
    options: DealOptions,
    next_seed: Seed,
    session: Session,
    dealing: Option<PendingJob>,
    paused: bool,
    advice: Advice,
    win: Option<Win>,
    /// The entry that the score panel highlights.
    latest_score: Option<(Setup, Score)>,

    gesture: Gesture,
    /// Where the pointer was last, even if it has not moved or has left the window.
    held_at: Point,
    /// The control on which the left button went down.
    armed: Option<Target>,
    hover: Hover,
    cursor: Cell,
    shows_cursor: bool,
    shows_marks_used: bool,
    menu: Option<OpenMenu>,
    panel: Option<Panel>,
    /// The player's name while it is edited.
    naming: Option<String>,
    notice: Option<String>,
    effects: Vec<Effect>,
}

impl Ui {
    pub fn new(
        settings: Settings,
        fonts: Rc<Fonts>,
        screen: Size,
        options: DealOptions,
        resumed: Option<Session>,
        now: Moment,
    ) -> Self {
        let setup = resumed.as_ref().map_or(options.setup, Session::setup);
        let sizing = Sizing::new(&settings, &fonts, screen, setup.board());
        let mut ui = Self {
            chrome: Chrome::new(&settings, &fonts, sizing.window()),
            settings,
            fonts,
            sizing,
            viewport: Viewport::default(),
            next_seed: options.seed.unwrap_or_else(Seed::fresh),
            session: Session::new(setup, None),
            options,
            dealing: None,
            paused: false,
            advice: Advice::default(),
            win: None,
            latest_score: None,
            gesture: Gesture::default(),
            held_at: Point::default(),
            armed: None,
            hover: Hover::default(),
            cursor: setup.board().centre(),
            shows_cursor: false,
            shows_marks_used: false,
            menu: None,
            panel: None,
            naming: None,
            notice: None,
            effects: Vec::new(),
        };
        match resumed {
            Some(session) => ui.resume(session),
            None => ui.deal(now),
        }
        if ui.settings.iconic {
            ui.pause();
        }
        ui
    }

    pub fn handle(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        match input {
            Input::Resized(size) => {
                self.sizing.resized(size);
                self.chrome = Chrome::new(&self.settings, &self.fonts, size);
            }
            Input::Hidden => {
                (self.gesture, self.armed, self.menu) = (Gesture::default(), None, None);
                self.pause();
            }
            Input::Moved(at) => self.pointer_moved(at),
            Input::PointerLeft => self.hover.pointer = None,
            Input::Press(button, at) => self.press(button, at, now),
            Input::Release(button, at) => self.release(button, at, now),
            Input::Wheel { direction, at, zooms } => self.wheel(direction, at, zooms),
            Input::Key(press) => self.key(press, now),
            Input::Tick => {}
            Input::Answer(answer) => self.take_answer(answer, now),
            Input::Recorded(setup, score, place) => {
                self.latest_score = Some((setup, score.clone()));
                self.win = self.win.take().map(|_| Win::Saved { score, place });
            }
            Input::Scores(scores) => self.open_scores(scores),
            Input::SavedGames(games) => self.panel = Some(Panel::resume(games)),
            Input::Resumed(session) => self.resume(*session),
            Input::Restyled(settings) => self.settings.player = std::mem::replace(&mut self.settings, *settings).player,
            Input::Notice(notice) => self.notice = Some(notice),
        }
        self.session.hold(!self.shows_board(), now);
        self.hover.settle(self.hovered_cell(), self.settings.hover, now);
        std::mem::take(&mut self.effects)
    }

    /// When the scene next changes of itself. None means sleep until there is input.
    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        let waits = self.dealing.iter().chain(self.advice.pending_jobs()).filter_map(|pending| pending.turns_slow(now));
        waits.chain(self.session.next_tick(now)).chain(self.hover.next_step(now)).min()
    }

    pub fn size(&self) -> Size {
        self.sizing.window()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game to save, if one is under way.
    pub fn record(&self, now: Moment) -> Option<Record> {
        self.session.record(now)
    }

    /// The grid and level to start with next time. A seed or a board file is for one run only.
    pub fn last_game(&self) -> Option<Preference> {
        let DealOptions { setup, seed, layout, .. } = &self.options;
        (seed.is_none() && layout.is_none()).then_some(Preference::Game(setup.grid, setup.level))
    }

    fn send(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(request));
    }

    fn board(&self) -> Board {
        self.session.setup().board()
    }

    /// The clock runs only while this holds.
    fn shows_board(&self) -> bool {
        !self.paused && self.panel.is_none()
    }

    fn view(&self) -> View {
        self.viewport.view(self.board(), self.chrome.board, self.settings.scale)
    }
}

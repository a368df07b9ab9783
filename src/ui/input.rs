//! What goes into the `Ui`, and what comes out.

use super::job::{Answer, Job};
use crate::game::Setup;
use crate::geometry::{Point, Size};
use crate::grid::Grid;
use crate::session::Session;
use crate::settings::{Settings, Theme};
use crate::store::{Preference, SavedGame, Score, Scores, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn step(self, length: i32) -> Point {
        match self {
            Self::Left => Point::new(-length, 0),
            Self::Right => Point::new(length, 0),
            Self::Up => Point::new(0, -length),
            Self::Down => Point::new(0, length),
        }
    }
}

/// What a key stands for in commands, whatever the layout and the locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// ASCII, with letters in lower case.
    Char(char),
    Arrow(Direction),
    Function(u8),
    Enter,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    pub shift: bool,
    pub control: bool,
    /// What it types.
    pub text: Option<char>,
}

#[derive(Debug)]
pub enum Input {
    Resized(Size),
    /// The window was iconified.
    Hidden,
    Moved(Point),
    PointerLeft,
    Press(Button, Point),
    Release(Button, Point),
    Wheel {
        direction: Direction,
        at: Point,
        zooms: bool,
    },
    Key(KeyPress),
    /// Time has passed.
    Tick,
    // The rest answer effects.
    Answer(Answer),
    /// With its place, if it made the table.
    Recorded(Setup, Score, Option<usize>),
    Scores(Scores),
    SavedGames(Vec<SavedGame>),
    Resumed(Box<Session>),
    Restyled(Box<Settings>),
    /// Something failed, and the player should know.
    Notice(String),
}

#[derive(Debug)]
pub enum Effect {
    Quit,
    Resize(Size),
    /// To be run off the event loop.
    Start(Job),
    ChooseTheme(Theme),
    Store(StoreRequest),
}

#[derive(Debug)]
pub enum StoreRequest {
    RecordWin {
        setup: Setup,
        name: String,
        milliseconds: u64,
    },
    Rename {
        setup: Setup,
        score: Score,
        name: String,
    },
    /// Fetches the scores, and prints those of one grid if asked.
    ShowScores {
        print: Option<Grid>,
    },
    ListSavedGames,
    /// Swaps the game under way, if any, for a saved one.
    Resume(Slot),
    Remember(Preference),
}

//! What goes into the `Ui`.

use crate::geometry::{Point, Size};
use crate::recording::MouseButton;
use crate::settings::Settings;
use crate::store::{RequestId, StoreReply};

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
    Insert,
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
    /// Whether the key is only being held down.
    pub is_repeat: bool,
    /// What it types.
    pub text: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerEvent {
    Moved(Point),
    /// It is no longer over the window, or over this screen.
    Left,
    /// The buttons that are down will have no release.
    Lost,
    Press(MouseButton, Point),
    Release(MouseButton, Point),
    Wheel {
        direction: Direction,
        at: Point,
        zooms: bool,
    },
}

impl PointerEvent {
    pub fn place(self) -> Option<Point> {
        match self {
            Self::Moved(at) | Self::Press(_, at) | Self::Release(_, at) | Self::Wheel { at, .. } => Some(at),
            Self::Left | Self::Lost => None,
        }
    }
}

/// Where pasted text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteSource {
    Clipboard,
    /// Whatever was last selected with the mouse.
    Primary,
}

#[derive(Debug)]
pub enum Input {
    Resized(Size),
    /// The window is on a monitor of another size, or the monitors have been rearranged.
    Monitor {
        size: Size,
        is_rearranged: bool,
    },
    /// The window cannot be seen.
    Hidden,
    /// It can be seen again.
    Shown,
    /// The keyboard has gone to another window.
    Unfocused,
    Pointer(PointerEvent),
    Key(KeyPress),
    /// Something was dropped on the window. It follows as `Pasted`.
    Dropped,
    /// Time has passed, or a job has finished.
    Tick,
    /// The window is gone, and this is the last input.
    Leaving,
    // The rest answer effects.
    Stored(RequestId, StoreReply),
    Restyled(Box<Settings>),
    /// Empty where nothing came.
    Pasted(Vec<u8>),
    /// Something failed, and the player should know.
    Notice(String),
}

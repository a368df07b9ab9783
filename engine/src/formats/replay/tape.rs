//! What every other program's replay comes down to: a layout, and what the mouse did.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;

use crate::formats::decoding;
use crate::formats::fault::ReplayFault;
use crate::game::Layout;
use crate::recording::{MouseButton, Origin};

const MOST_EVENTS: usize = 1_000_000;
const USUAL_CELL: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Motion,
    Down(MouseButton),
    Up(MouseButton),
    /// Down if it is up, and up if it is down.
    Toggle(MouseButton),
    BothDown,
    /// The left button goes down with Shift, which makes its release a chord.
    ShiftDown,
    /// A mark that was there before the recording began.
    EarlyMark,
    ToggleQuestions,
}

/// In the order in which RMV and EVF number them, from 1. RMV has the first seven.
pub const NUMBERED_SIGNALS: [Signal; 12] = [
    Signal::Motion,
    Signal::Down(MouseButton::Left),
    Signal::Up(MouseButton::Left),
    Signal::Down(MouseButton::Right),
    Signal::Up(MouseButton::Right),
    Signal::Down(MouseButton::Middle),
    Signal::Up(MouseButton::Middle),
    Signal::EarlyMark,
    Signal::BothDown,
    Signal::Toggle(MouseButton::Left),
    Signal::Toggle(MouseButton::Right),
    Signal::Toggle(MouseButton::Middle),
];

/// From the top left of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TapeEvent {
    /// It may be negative, and may step back a little.
    pub milliseconds: i64,
    pub signal: Signal,
    pub at: Pixel,
}

pub struct Tape {
    pub layout: Layout,
    /// In pixels.
    pub cell_size: i32,
    pub has_questions: bool,
    /// Whether a left click on an open cell is a chord.
    pub has_left_chord: bool,
    pub player: String,
    /// In Unix time, or 0 if it is not known.
    pub date: i64,
    pub origin: Origin,
    pub events: Vec<TapeEvent>,
}

impl Tape {
    pub fn on(layout: Layout) -> Self {
        Self {
            layout,
            cell_size: USUAL_CELL,
            has_questions: false,
            has_left_chord: false,
            player: String::new(),
            date: 0,
            origin: Origin::default(),
            events: Vec::new(),
        }
    }

    /// `name` is in whatever code page the player's system had.
    pub fn set_player(&mut self, name: &[u8]) {
        self.player = decoding::decode(name).into();
        self.origin.encoding = decoding::encoding_of(name).name().into();
    }

    /// For a file that gives the time on its player's clock, and no zone.
    pub fn set_local_time(&mut self, time: Option<DateTime>) {
        if let Some(Ok(as_if_utc)) = time.map(|time| Offset::UTC.to_timestamp(time)) {
            self.date = as_if_utc.as_second();
            self.origin.lacks_zone = true;
        }
    }

    /// `banner` starts with the program's name and version.
    pub fn set_program(&mut self, banner: &[u8]) {
        let banner = decoding::decode(banner);
        let name = banner.split("Copyright").next().unwrap_or_default();
        self.origin.program = name.trim().trim_end_matches('.').into();
    }

    pub fn set_cell_size(&mut self, pixels: u8) -> Result<(), ReplayFault> {
        self.cell_size = pixels.into();
        if pixels == 0 { Err(ReplayFault::BadField { name: "SquareSize", value: "0".into() }) } else { Ok(()) }
    }

    pub fn push(&mut self, milliseconds: impl Into<i64>, signal: Signal, at: Pixel) -> Result<(), ReplayFault> {
        if self.events.len() == MOST_EVENTS {
            return Err(ReplayFault::ManyEvents);
        }
        self.events.push(TapeEvent { milliseconds: milliseconds.into(), signal, at });
        Ok(())
    }
}

/// For a day that comes with no time.
pub const NOON: Time = Time::constant(12, 0, 0, 0);

/// A time as Minesweeper Arbiter writes it: `day.month.year.hour:minute:second:fraction`.
pub fn dotted_time(text: &str) -> Option<DateTime> {
    let mut parts = text.split(['.', ' ', ':']);
    let day = parts.next()?.parse().ok()?;
    let month = parts.next()?.parse().ok()?;
    let date = Date::new(parts.next()?.parse().ok()?, month, day).ok()?;
    let mut next_number = || parts.next()?.parse().ok();
    let time = match [next_number(), next_number(), next_number()] {
        [Some(hour), Some(minute), second] => Time::new(hour, minute, second.unwrap_or(0), 0).ok(),
        _ => None,
    };
    Some(date.to_datetime(time.unwrap_or(NOON)))
}

/// In seconds. Programs count it in seconds, milliseconds or microseconds, and only its size tells which.
pub fn unix_time(count: i64) -> i64 {
    /// The start of the year 3000.
    const LATEST: i64 = 32_503_680_000;
    let mut seconds = count.max(0);
    while seconds > LATEST {
        seconds /= 1000;
    }
    seconds
}

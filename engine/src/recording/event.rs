//! The things that can happen in a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clicks::Click;
use super::origin::Origin;
use crate::game::{Layout, LevelError, Move, Rules, Setup};
use crate::grid::Cell;

/// A century: far beyond any game, and far below overflow.
pub const LONGEST_GAME_MS: u64 = 100 * 365 * 24 * 3600 * 1000;

/// Why a win does not count for the score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unranked {
    /// It was dealt from a chosen seed.
    Seed,
    /// Its layout was given.
    Board,
    /// Its bombs were shown.
    Cheat,
    /// A move was taken back.
    Undo,
    /// Its layout was played before.
    Retry,
    /// A hint or an explanation was shown.
    Hint,
    /// Odds were shown.
    Odds,
    /// A review showed its layout.
    Review,
    /// Its position was copied, and so could be put to any solver.
    // Format 4 noted this only once the copy was pasted.
    #[serde(alias = "study")]
    Copy,
    /// Its journal lacks some of what the player saw.
    Unsaved,
}

/// Where the pointer is, whatever the size of the window: in pixels from the top left of the board, as if
/// it were drawn with regular cells that are `CELL_WIDTH` wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardPoint {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl BoardPoint {
    /// In those pixels.
    pub const CELL_WIDTH: i32 = 64;
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// It opens.
    Left,
    /// It chords.
    Middle,
    /// It marks.
    Right,
}

/// What made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A click.
    Mouse,
    /// A key.
    Keyboard,
    /// The game made this first click for the player, and it cannot be undone.
    Automatic,
}

/// Presses and releases say what the hand did, and moves what the game made of it. So the rules for
/// gestures can change, and an old recording still means the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The pointer has moved.
    Pointer(BoardPoint),
    /// A button went down.
    Press(MouseButton, BoardPoint),
    /// A button came up.
    Release(MouseButton, BoardPoint),
    /// Whether or not it changed anything.
    Move(Move, Device),
    /// The latest move was the first half of a chord, and no mark.
    RetractMark,
    /// The latest move was taken back.
    Undo,
    /// A hint was shown.
    Hint,
    /// Odds were shown.
    Odds,
    /// The board was hidden, which stops the clock.
    Pause,
    /// The pause is over.
    Continue,
    /// From here on the game has no rank.
    Unranked(Unranked),
    /// The player has left the game for good.
    Abandon,
    /// Clicks of which no more is known, in a game that was saved in format 1.
    UnknownClicks(u32),
    /// Only time has passed. A journal notes this, so that a crash does not turn the clock back.
    Wait,
    // The rest come only from other programs' replays.
    /// From here on there may be more marks than bombs.
    EndlessMarks,
    /// A question mark is put on a covered cell, or taken off.
    Question(Cell),
    /// A click that counts and is no move, such as one beside the board.
    Miss(Click),
}

impl Event {
    /// Whether it only follows the hand, and leaves the game as it is.
    pub fn is_of_pointer(self) -> bool {
        matches!(self, Self::Pointer(_) | Self::Press(..) | Self::Release(..))
    }
}

/// An event, and when it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedEvent {
    /// From the first event, and never less than that of the one before.
    pub milliseconds: u64,
    /// What happened.
    pub event: Event,
}

/// A whole game, as it is stored.
///
/// ```
/// # use xbomb_engine::game::{Layout, Move, Rules, Stage};
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::recording::{Device, Event, Playback, Recording};
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut recording = Recording::new(layout, Rules::Classic)?;
/// recording.add(Event::Move(Move::Open(Cell(0)), Device::Mouse));
/// assert_eq!(Playback::of(&recording).game().stage(), Stage::Playing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(crate) setup: Setup,
    pub(crate) layout: Arc<Layout>,
    /// Who played it.
    pub player: String,
    /// When it began, in Unix time.
    pub date: i64,
    /// None for a game that was played in xbomb.
    pub origin: Option<Origin>,
    pub(crate) events: Vec<TimedEvent>,
}

impl Recording {
    /// With no events, player or date yet. It fails where the layout is no game's.
    pub fn new(layout: impl Into<Arc<Layout>>, rules: Rules) -> Result<Self, LevelError> {
        let layout = layout.into();
        let setup = Setup { rules, ..layout.setup()? };
        Ok(Self { setup, layout, player: String::new(), date: 0, origin: None, events: Vec::new() })
    }

    /// The kind of game.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Says how its board was dealt.
    pub fn set_rules(&mut self, rules: Rules) {
        self.setup.rules = rules;
    }

    /// Where its bombs are.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// In order.
    pub fn events(&self) -> &[TimedEvent] {
        &self.events
    }

    /// Returns whether it took the event, which must be on the board, and within a century but not before the last.
    /// It takes the place of a wait, whose time was only a guess.
    pub fn push(&mut self, timed: TimedEvent) -> bool {
        let is_on_board = match timed.event {
            Event::Move(played, _) => self.setup.board().has(played.cell()),
            Event::Question(cell) => self.setup.board().has(cell),
            _ => true,
        };
        if !is_on_board || timed.milliseconds > LONGEST_GAME_MS {
            return false;
        }
        self.events.pop_if(|last| last.event == Event::Wait);
        let is_in_turn = self.events.last().is_none_or(|last| last.milliseconds <= timed.milliseconds);
        if is_in_turn {
            self.events.push(timed);
        }
        is_in_turn
    }

    /// Pushes an event at the time of the last.
    pub fn add(&mut self, event: Event) {
        let milliseconds = self.events.last().map_or(0, |last| last.milliseconds);
        self.push(TimedEvent { milliseconds, event });
    }

    /// Whether this event is a mark that turned out to be the first half of a chord.
    pub fn is_retracted(&self, index: usize) -> bool {
        let mut later = self.events[index + 1..].iter().map(|timed| timed.event);
        matches!(self.events[index].event, Event::Move(Move::Mark(_), _))
            && later.find(|event| matches!(event, Event::Move(..) | Event::RetractMark | Event::Undo))
                == Some(Event::RetractMark)
    }
}

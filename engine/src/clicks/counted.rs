//! Every click of a game that counts, with what it did.

use crate::game::{Move, Seen, Stage};
use crate::grid::Cell;
use crate::recording::{Click, Event, Playback, Recording};

/// What a click was meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// To open a cell.
    Open,
    /// To place a mark.
    Mark,
    /// To take one off.
    Unmark,
    /// To open around a number.
    Chord,
}

impl Deed {
    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Mark => "mark",
            Self::Unmark => "unmark",
            Self::Chord => "chord",
        }
    }

    /// For a move that is no unmarking.
    pub fn of(played: Move) -> Self {
        Self::of_click(Click::of(played))
    }

    fn of_click(click: Click) -> Self {
        match click {
            Click::Left => Self::Open,
            Click::Right => Self::Mark,
            Click::Chord => Self::Chord,
        }
    }
}

/// What came of a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// It changed the board.
    Changed,
    /// It changed nothing.
    Nothing,
    /// It changed the board, and was undone.
    Undone,
    /// It lost the game.
    Fatal,
}

/// One click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountedClick {
    /// Its place among the recording's events.
    pub event: usize,
    /// When, on the game's clock.
    pub clock: u64,
    /// What it was meant to do.
    pub deed: Deed,
    /// None off the board.
    pub cell: Option<Cell>,
    /// What came of it.
    pub upshot: Upshot,
}

impl CountedClick {
    /// In order.
    pub fn all_of(recording: &Recording) -> Vec<Self> {
        let mut playback = Playback::before(recording);
        let mut clicks: Vec<Self> = Vec::new();
        // The places among `clicks` of the moves that Undo would take back.
        let mut standing = Vec::new();
        for (event, &timed) in recording.events.iter().enumerate() {
            let game = playback.game();
            let (deed, cell) = match timed.event {
                Event::Move(Move::Mark(cell), _) if game.seen(cell) == Seen::Marked => (Deed::Unmark, Some(cell)),
                Event::Move(played, _) => (Deed::of(played), Some(played.cell())),
                Event::Miss(click) => (Deed::of_click(click), None),
                _ => (Deed::Open, None),
            };
            let count_before = playback.clicks().total();
            let has_changed = playback.apply(timed);
            let count = playback.clicks().total();
            match timed.event {
                _ if count == 0 => {
                    clicks.clear();
                    standing.clear();
                }
                Event::Move(..) | Event::Miss(_) if count > count_before => {
                    let upshot = match playback.game().stage() {
                        _ if !has_changed => Upshot::Nothing,
                        Stage::Lost { .. } => Upshot::Fatal,
                        _ => Upshot::Changed,
                    };
                    if has_changed {
                        standing.push(clicks.len());
                    }
                    clicks.push(Self { event, clock: playback.clock(), deed, cell, upshot });
                }
                Event::RetractMark if count < count_before => {
                    if let Some(place) = clicks.iter().rposition(|click| click.cell.is_some()) {
                        clicks.remove(place);
                        standing.pop_if(|last| *last == place);
                    }
                }
                Event::Undo if has_changed => {
                    if let Some(place) = standing.pop() {
                        clicks[place].upshot = Upshot::Undone;
                    }
                }
                _ => {}
            }
        }
        clicks
    }

    /// None off the board.
    pub fn played(&self) -> Option<Move> {
        let cell = self.cell?;
        Some(match self.deed {
            Deed::Open => Move::Open(cell),
            Deed::Mark | Deed::Unmark => Move::Mark(cell),
            Deed::Chord => Move::Chord(cell),
        })
    }
}

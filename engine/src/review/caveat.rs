//! What makes some verdicts on a game false, so that they are not passed.

use crate::recording::{Event, Mode, Recording, Unranked};

/// A way in which a game was not played by the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The player had seen the bombs, so what looks like a lucky guess may have been none.
    KnownBoard,
    /// The program moved bombs to reward or punish a guess, so the odds did not hold.
    MovingBombs,
}

impl Caveat {
    /// None for an ordinary game.
    pub fn of(recording: &Recording) -> Option<Self> {
        if let Some(origin) = &recording.origin {
            return match origin.mode {
                Mode::KNOWN_BOARD | Mode::CHEAT => Some(Self::KnownBoard),
                mode if mode.moves_bombs() && !origin.follows_our_fair_rule() => Some(Self::MovingBombs),
                _ => None,
            };
        }
        let mut before_play = recording.events.iter().take_while(|timed| !matches!(timed.event, Event::Move(..)));
        let is_known =
            before_play.any(|timed| matches!(timed.event, Event::Unranked(Unranked::Retry | Unranked::Cheat)));
        is_known.then_some(Self::KnownBoard)
    }

    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::KnownBoard => "known-board",
            Self::MovingBombs => "moving-bombs",
        }
    }
}

//! All that can be done in a review, and its keys.

use super::lens::Lens;
use super::stop::StopKind;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screens::parts::terms::Term;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    PlayOrPause,
    /// By this many moves.
    Step(isize),
    /// By this many milliseconds.
    Skip(i64),
    ToStart,
    ToEnd,
    PreviousMoment,
    NextMoment,
    /// By its place in the list.
    Moment(usize),
    /// By this many doublings.
    Speed(isize),
    /// To the next speed, and round to the slowest.
    CycleSpeed,
    Lens(Lens),
    NextLens,
    /// To the next moment of this kind.
    Visit(StopKind),
    /// Only pointing does anything.
    Explain(Term),
    ShortestLine,
    Import,
    Odds,
    Why,
    Practise,
    PlayOn,
    Edit,
    Share,
    SaveOurs,
    SaveEvf,
    Delete,
    Close,
}

const SKIP_MS: i64 = 5000;

impl ReviewAction {
    /// For the keys that no command has.
    pub fn for_key(press: KeyPress) -> Option<Self> {
        Some(match press.key {
            _ if press.control => return None,
            Key::Char('[') => Self::Speed(-1),
            Key::Char(']') => Self::Speed(1),

            Key::Char('m') => Self::NextLens,
            Key::Char('k') => Self::ShortestLine,
            Key::Char('a') => Self::SaveOurs,
            Key::Char('x') => Self::SaveEvf,
            Key::Char('d') if !press.is_repeat => Self::Delete,
            _ => return None,
        })
    }

    pub fn for_command(command: Command) -> Option<Self> {
        Some(match command {
            Command::Open | Command::Pause => Self::PlayOrPause,
            Command::Step(Direction::Left) | Command::Undo => Self::Step(-1),
            Command::Step(Direction::Right) => Self::Step(1),
            Command::Step(Direction::Up) => Self::PreviousMoment,
            Command::Step(Direction::Down) => Self::NextMoment,
            Command::Leap(Direction::Left) => Self::ToStart,
            Command::Leap(Direction::Right) => Self::ToEnd,
            Command::Leap(Direction::Up) => Self::Skip(-SKIP_MS),
            Command::Leap(Direction::Down) => Self::Skip(SKIP_MS),
            Command::Odds => Self::Odds,
            Command::Hint | Command::Why => Self::Why,
            Command::Retry => Self::PlayOn,
            Command::Review => Self::Close,
            _ => return None,
        })
    }
}

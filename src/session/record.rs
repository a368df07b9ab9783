//! A game under way, as it is stored.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{Session, Unranked};
use crate::game::{Layout, Move, Setup};
use crate::grid::Cell;
use crate::moment::Moment;

/// A century: far beyond any game, and far below overflow.
const LONGEST_GAME_MS: u64 = 100 * 365 * 24 * 3600 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Open,
    Chord,
    Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    game: Setup,
    /// One hexadecimal digit for every four cells, the first cell in the lowest bit.
    layout: String,
    milliseconds: u64,
    clicks: u32,
    unranked: Option<Unranked>,
    moves: Vec<(u64, Action, Cell)>,
}

impl Session {
    /// None unless the game is under way.
    pub fn record(&self, now: Moment) -> Option<Record> {
        let layout = self.game.layout().filter(|_| self.is_under_way())?;
        let board = layout.board();
        let digit = |start: u32| {
            let is_bomb = |bit: &u32| board.has(Cell(start + bit)) && layout.is_bomb(Cell(start + bit));
            char::from_digit((0..4).filter(is_bomb).map(|bit| 1 << bit).sum(), 16)
        };
        let entry = |&(time, played): &(u64, Move)| match played {
            Move::Open(cell) => (time, Action::Open, cell),
            Move::Chord(cell) => (time, Action::Chord, cell),
            Move::Mark(cell) => (time, Action::Mark, cell),
        };
        Some(Record {
            game: self.setup,
            layout: (0..board.area() as u32).step_by(4).filter_map(digit).collect(),
            milliseconds: self.milliseconds(now),
            clicks: self.clicks,
            unranked: self.unranked,
            moves: self.log.iter().map(entry).collect(),
        })
    }
}

impl Record {
    /// Replays the moves. The session comes back held. An error says what does not add up.
    pub fn restore(&self) -> Result<Session, &'static str> {
        let mut session =
            Session::new(self.game, Some(Arc::new(self.layout().ok_or("its layout does not fit its game")?)));
        for &(time, action, cell) in &self.moves {
            let played = match action {
                Action::Open => Move::Open(cell),
                Action::Chord => Move::Chord(cell),
                Action::Mark => Move::Mark(cell),
            };
            if !session.game.play(played) {
                return Err("it has a move that cannot be played");
            }
            session.log.push((time, played));
        }
        if !session.is_under_way() {
            return Err("it is not a game under way");
        }
        if self.milliseconds > LONGEST_GAME_MS || session.log.iter().any(|&(time, _)| time > self.milliseconds) {
            return Err("its times do not add up");
        }
        let clock = Clock::stopped_at(Duration::from_millis(self.milliseconds));
        Ok(Session { clock, held: true, clicks: self.clicks, unranked: self.unranked, ..session })
    }

    fn layout(&self) -> Option<Layout> {
        let board = self.game.board();
        let digits: Vec<u8> =
            self.layout.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
        if digits.len() != board.area().div_ceil(4) {
            return None;
        }
        let bombs = board.cells().filter(|cell| digits[cell.0 as usize / 4] >> (cell.0 % 4) & 1 == 1);
        Some(Layout::new(board, bombs, None)).filter(|layout| layout.bombs() == self.game.level.bombs())
    }
}

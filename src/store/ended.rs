//! A game that has ended, and how it is entered. Entering it twice changes nothing but its name.

use super::file::StoreError;
use super::game_id::GameId;
use super::history::LockedHistory;
use super::journal::Journal;
use super::replays::ReplayName;
use super::scores::{Score, Scores};
use super::slot::Lack;
use crate::coach::{PastGame, Review};
use crate::game::Stage;
use crate::recording::{Event, Playback, Recording};

/// How this window came by an ended game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It has just ended here.
    Played,
    /// It was the oldest of too many saved games.
    Surplus,
    /// An earlier run left it, and may have entered it.
    LeftBehind,
}

pub struct EndedGame {
    pub id: GameId,
    pub recording: Recording,
    /// When it ended, in Unix time.
    pub date: i64,
    /// Whether the player got as far as opening a cell. If not, nothing is entered.
    pub is_played: bool,
    /// Its time, if it is a win that counts.
    pub winning_ms: Option<u64>,
    pub arrival: Arrival,
    pub journal: Journal,
}

impl EndedGame {
    /// A game that is not over is abandoned. Its journal has the end, still to be written.
    pub fn new(id: GameId, mut recording: Recording, date: i64, arrival: Arrival, mut journal: Journal) -> Self {
        let playback = Playback::of(&recording);
        let stage = playback.game().stage();
        if !playback.has_ended() {
            journal.add_last(Event::Abandon, &mut recording);
        }
        if journal.player != recording.player {
            journal.rewrite(id, &recording);
        }
        journal.note(if let Stage::Lost { fatal } = stage { Lack::Loss(fatal) } else { Lack::End });
        let is_played = playback.game().is_over() || (stage == Stage::Playing && playback.own_moves() > 0);
        let winning_ms = playback.takes_a_place().then(|| playback.clock());
        Self { id, recording, date, is_played, winning_ms, arrival, journal }
    }

    /// Returns its place, if it has one.
    pub fn enter_in_scores(&self, scores: &mut Scores) -> Option<usize> {
        let milliseconds = self.winning_ms?;
        let score = Score { name: self.recording.player.clone(), milliseconds, date: self.date, game: Some(self.id) };
        scores.add(self.recording.setup(), score)
    }

    /// The replay comes first. So a game that has just ended and has none is not in the history, which
    /// then need not be read.
    pub fn enter_in_history(&self, history: &LockedHistory) -> Result<(), StoreError> {
        let game = PastGame { number: self.id.0, date: self.date, summary: Review::summary_of(&self.recording) };
        let mut is_entered = false;
        if self.arrival != Arrival::Played || history.replays.has(ReplayName::Of(self.id)) {
            is_entered = history.games()?.iter().any(|other| other.number == game.number);
        }
        history.replays.write(ReplayName::Of(self.id), &self.recording)?;
        if is_entered { Ok(()) } else { history.add(&[game]) }
    }
}

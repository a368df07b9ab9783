//! Games that earlier releases entered with less than today's have.

use crate::coach::{PastGame, Review};
use crate::recording::{Playback, Recording};
use crate::store::file::StoreError;
use crate::store::game_id::GameId;
use crate::store::history::History;
use crate::store::progress::DAY;
use crate::store::scores::{Score, Scores};
use crate::store::shared_file::{Notices, SharedFile};

/// Before version 3.4, a replay's local time was imported as noon in UTC.
pub fn lacks_time_of_day(game: &PastGame) -> bool {
    game.summary.is_imported && game.date % DAY == DAY / 2
}

/// The journal of a game that ended before games had an identity. The run that left it may have entered it, which
/// only its figures can tell.
pub struct NamelessGame<'a> {
    /// The identity that it gets.
    pub id: GameId,
    pub recording: &'a mut Recording,
    /// When it ended, in Unix time.
    pub date: i64,
}

impl NamelessGame<'_> {
    /// Makes sure that a win is in the scores once. Returns whether the history has the game, so that its journal
    /// can go. If not, it is from now on known by its identity, as any game is.
    pub fn adopt(
        self,
        scores: &SharedFile<Scores>,
        history: &History,
        notices: &mut Notices,
    ) -> Result<bool, StoreError> {
        let own = Review::summary_of(self.recording);
        let is_alike = |other: &PastGame| {
            other.number != self.id.0 && other.summary.setup == own.setup && other.summary.figures == own.figures
        };
        let is_in_history = history.read(notices)?.iter().any(is_alike);
        let playback = Playback::of(self.recording);
        if playback.takes_a_place() {
            // A score with no identity finds its replay by its time.
            let game = if is_in_history { None } else { Some(self.id) };
            let name = self.recording.player.clone();
            let score = Score { name, milliseconds: playback.clock(), date: self.date, game };
            self.recording.player = scores.try_update(notices, |scores| enter_once(score, self.recording, scores))?;
        }
        Ok(is_in_history)
    }
}

/// Returns the name that the win stands under, which the player may have typed since.
fn enter_once(score: Score, recording: &Recording, scores: &mut Scores) -> String {
    for entry in scores.entries_mut(recording.setup()) {
        if entry.milliseconds == score.milliseconds && (entry.game.is_none() || entry.game == score.game) {
            entry.game = score.game;
            return entry.name.clone();
        }
    }
    scores.add(recording.setup(), score);
    recording.player.clone()
}

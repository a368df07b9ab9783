//! The saved games that are live in no window: which can go on, and what a review of one costs.

use super::folders::Store;
use super::game_id::GameId;
use super::journal::Journal;
use super::old_formats::NamelessGame;
use super::replay_file;
use super::replays::ReplayName;
use super::saved::{self, GameFile};
use super::shared_file::Notices;
use super::slot::{Lack, Slot};
use super::stored_game::StoredGame;
use crate::game::{Setup, Stage};
use crate::recording::{Event, Playback, Unranked};
use crate::words::say;

pub const MOST_WAITING: usize = 5;

/// Enough to tell saved games apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub slot: Slot,
    pub setup: Setup,
    pub milliseconds: u64,
    pub percent_open: u32,
    /// When it was left, in Unix time.
    pub date: i64,
}

/// A saved game that this window has taken the lock on.
pub struct Claimed {
    pub game: StoredGame,
    pub journal: Journal,
    /// When it was last written, in Unix time.
    pub date: i64,
    /// Whether it was a ranked win, of which neither the end nor the score could be written.
    pub is_lost_win: bool,
}

/// Whether it has ended, whatever its journal says: only an ended game has a replay.
fn has_replay(store: &Store, game: &StoredGame) -> bool {
    store.history.replays().is_ok_and(|replays| replays.has(ReplayName::Of(game.id)))
}

fn is_under_way(playback: &Playback) -> bool {
    playback.game().stage() == Stage::Playing && !playback.has_ended()
}

/// `playback` is of all the game's events.
pub fn can_go_on(store: &Store, game: &StoredGame, playback: &Playback) -> bool {
    is_under_way(playback) && !has_replay(store, game)
}

/// How a game stands, unless it has ended.
pub fn standing(store: &Store, game: &StoredGame) -> Option<Playback> {
    if has_replay(store, game) {
        return None;
    }
    Some(Playback::of(&game.recording)).filter(is_under_way)
}

pub fn claim(store: &Store, slot: Slot, notices: &mut Notices) -> Option<Claimed> {
    let (file, mut game) = store.games.claim(slot, notices)?;
    if game.garbled_lines > 0 {
        notices.push(saved::copy_garbled(&file, game.garbled_lines));
    }
    let date = date_of(&file, &game);
    if game.recording.date == 0 {
        game.recording.date = date;
    }
    if game.is_nameless && Playback::of(&game.recording).has_ended() {
        let nameless = NamelessGame { id: game.id, recording: &mut game.recording, date };
        match nameless.adopt(&store.scores, &store.history, notices) {
            Ok(false) => {}
            Ok(true) => {
                file.remove();
                return None;
            }
            Err(error) => {
                notices.push(say!("notice-file-work-not-done", cause = error.to_string()));
                return None;
            }
        }
    }
    // A journal that fell behind must not take the place of the replay, which has the whole game.
    let has_fallen_behind = has_replay(store, &game)
        && (slot != Slot::numbered(slot.number) || is_under_way(&Playback::of(&game.recording)));
    if has_fallen_behind {
        let replay = store.history.replays().ok().map(|replays| replays.path(ReplayName::Of(game.id)));
        if let Some(whole) = replay.and_then(|path| replay_file::read(&path).ok()) {
            game.recording = whole;
            game.sound_length = None;
        }
    }
    let is_lost_win = slot.lack == Lack::Win && !Playback::of(&game.recording).takes_a_place();
    Some(Claimed { journal: Journal::of(file, &game), game, date, is_lost_win })
}

fn date_of(file: &GameFile, game: &StoredGame) -> i64 {
    file.last_written().unwrap_or(game.recording.date)
}

/// The games that can be resumed, the newest first.
pub fn list(store: &Store, notices: &mut Notices) -> Vec<SavedGame> {
    let mut games = Vec::new();
    for slot in store.games.slots() {
        if let Some((file, game)) = store.games.claim(slot, notices)
            && let Some(playback) = standing(store, &game)
        {
            games.push(SavedGame {
                slot,
                setup: game.recording.setup(),
                milliseconds: playback.clock(),
                percent_open: playback.game().percent_open().unwrap_or_default(),
                date: date_of(&file, &game),
            });
        }
    }
    games
}

/// What came of showing a saved game's bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    /// It has ended, or had no rank.
    Nothing,
    Unranked,
    /// It is ranked, and is live or cannot be written.
    OutOfReach,
}

/// Unranks the game that has this identity, since a copy of its file is to be reviewed.
pub fn reveal(store: &Store, id: GameId) -> Toll {
    let has_its_rank = |game: &StoredGame| standing(store, game).is_some_and(|playback| playback.unranked().is_none());
    let is_its_slot = |&slot: &Slot| store.games.peek(slot).is_some_and(|game| game.id == id && has_its_rank(&game));
    let Some(slot) = store.games.slots().into_iter().find(is_its_slot) else { return Toll::Nothing };
    let Some(Claimed { mut game, mut journal, .. }) = claim(store, slot, &mut Notices::new()) else {
        return Toll::OutOfReach;
    };
    journal.add_last(Event::Unranked(Unranked::Review), &mut game.recording);
    let is_written = journal.write(&store.games).is_ok() && journal.syncing().is_some_and(|sync| sync().is_ok());
    if is_written { Toll::Unranked } else { Toll::OutOfReach }
}

//! The file of a game that this window holds. It grows, or else is replaced whole, so whatever happens
//! to a write, all that was in it before is still there.

use std::io;

use super::disk;
use super::file::{self, StoreError};
use super::game_id::GameId;
use super::saved::{GameFile, SavedGames};
use super::slot::{Lack, Slot};
use super::stored_game::{LARGEST_GAME, StoredGame};
use crate::formats::recording_text;
use crate::game::Move;
use crate::recording::{Event, Recording, TimedEvent};

#[derive(Debug, Default)]
pub struct Journal {
    /// None until it could be made.
    file: Option<GameFile>,
    unwritten: String,
    /// Whether `unwritten` is the whole game, to take the place of what the file has.
    is_rewritten: bool,
    /// What the file lacks for as long as `unwritten` is.
    lack: Lack,
    /// Whether its name has changed since its folder was synced.
    has_new_name: bool,
    pub has_failed: bool,
    /// As its first line gives them: when the game began in Unix time, and who played.
    pub date: i64,
    pub player: String,
}

impl Journal {
    pub fn begin(id: GameId, recording: &Recording) -> Self {
        let unwritten = recording_text::write_journal(id.0, recording);
        Self { unwritten, date: recording.date, player: recording.player.clone(), ..Self::default() }
    }

    /// Goes on with a saved game.
    pub fn of(file: GameFile, stored: &StoredGame) -> Self {
        let recording = &stored.recording;
        let mut journal =
            Self { file: Some(file), date: recording.date, player: recording.player.clone(), ..Self::default() };
        if stored.sound_length.is_none() {
            journal.rewrite(stored.id, recording);
        }
        journal
    }

    pub fn rewrite(&mut self, id: GameId, recording: &Recording) {
        self.unwritten = recording_text::write_journal(id.0, recording);
        self.player = recording.player.clone();
        self.is_rewritten = true;
    }

    pub fn add(&mut self, events: &[TimedEvent]) {
        self.unwritten += &recording_text::write_events(events);
        let tells_of_layout = |timed: &TimedEvent| {
            matches!(timed.event, Event::Move(Move::Open(_) | Move::Chord(_), _) | Event::Unranked(_))
        };
        if events.iter().any(tells_of_layout) {
            self.note(Lack::Moves);
        }
    }

    /// Adds an event to the journal and to its `recording`, at the time of the last.
    pub fn add_last(&mut self, event: Event, recording: &mut Recording) {
        recording.add(event);
        // It may have taken the place of a wait.
        self.add(&recording.events()[recording.events().len() - 1..]);
    }

    /// Says what the file lacks, should the next write fail.
    pub fn note(&mut self, lack: Lack) {
        self.lack = self.lack.max(lack);
    }

    /// From now on, a failed write costs no win.
    pub fn note_win_is_scored(&mut self) {
        self.lack = self.lack.min(Lack::End);
        if let Some(game) = &mut self.file
            && game.slot.lack == Lack::Win
        {
            game.take_name(Slot { lack: Lack::End, ..game.slot });
        }
    }

    /// Where it fails, the file's name says what is lacking, and a later write catches up.
    pub fn write(&mut self, games: &SavedGames) -> Result<(), StoreError> {
        self.has_failed = true;
        let game = match &mut self.file {
            Some(game) => game,
            None => {
                self.has_new_name = true;
                self.file.insert(games.create()?)
            }
        };
        if let Err(error) = write_to(game, self.unwritten.as_bytes(), self.is_rewritten) {
            let error = file::at(&game.path)(error);
            game.note_lack(self.lack);
            return Err(error);
        }
        self.unwritten = String::new();
        self.is_rewritten = false;
        self.lack = Lack::Nothing;
        self.has_failed = false;
        // The lines must be safe before the name stops saying that they are missing.
        if game.slot != Slot::numbered(game.slot.number) && disk::sync(&game.file).is_ok() {
            games.move_to_front(game);
            self.has_new_name = true;
        }
        Ok(())
    }

    /// The work of making what is written outlast a power cut, which may be slow.
    pub fn syncing(&mut self) -> Option<impl FnOnce() -> Result<(), StoreError> + use<>> {
        let game = self.file.as_ref()?;
        let file = game.file.clone();
        let path = game.path.clone();
        let has_new_name = std::mem::take(&mut self.has_new_name);
        Some(move || {
            disk::sync(&file).map_err(file::at(&path))?;
            if has_new_name {
                disk::sync_folder_of(&path);
            }
            Ok(())
        })
    }

    /// Makes it the newest saved game. One of which nothing could be written leaves no empty file,
    /// unless its name has a lost win to tell of.
    pub fn put_in_front(&mut self, games: &SavedGames) {
        if let Some(empty) = self.file.take_if(|game| game.is_empty() && game.slot.lack != Lack::Win) {
            empty.remove();
        }
        if let Some(game) = &mut self.file
            && game.slot == Slot::numbered(game.slot.number)
        {
            games.move_to_front(game);
            self.has_new_name = true;
        }
    }

    /// Whether a later start would find the whole game.
    pub fn is_whole(&self) -> bool {
        self.file.is_some() && !self.has_failed
    }

    /// Returns whether it is gone.
    pub fn delete(&self) -> bool {
        self.file.as_ref().is_none_or(|game| disk::remove(&game.path).is_ok())
    }
}

fn write_to(game: &mut GameFile, bytes: &[u8], is_whole_game: bool) -> io::Result<()> {
    let kept = if is_whole_game { 0 } else { game.length };
    if kept as usize + bytes.len() > LARGEST_GAME {
        return Err(file::too_large(LARGEST_GAME));
    }
    if is_whole_game {
        game.replace(bytes)?;
    } else if !bytes.is_empty() {
        disk::write_end(&game.file, bytes, kept)?;
        game.length += bytes.len() as u64;
    }
    Ok(())
}

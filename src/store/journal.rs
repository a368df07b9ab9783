//! The file of a game that is live in this window. It only ever grows, so whatever happens to a
//! write, all that was in it before is still there.

use std::os::unix::fs::FileExt;

use super::file::{self, StoreError};
use super::saved::{GameFile, LARGEST_GAME, SavedGames};
use crate::formats::recording_text;
use crate::game::Stage;
use crate::recording::{Event, Recording, Session, TimedEvent};

#[derive(Debug, Default)]
pub struct Journal {
    /// None until it could be made.
    file: Option<GameFile>,
    /// The file of format 1 that it came from, which goes once this one is safe.
    predecessor: Option<GameFile>,
    /// What a failed write left over, for the next.
    unwritten: String,
    /// Whether its name has changed since its folder was synced.
    has_new_name: bool,
    pub has_failed: bool,
    /// When the game began, in Unix time.
    pub date: i64,
}

impl Journal {
    pub fn begin(recording: &Recording) -> Self {
        Self { unwritten: recording_text::write_journal(recording), date: recording.date, ..Self::default() }
    }

    /// Of a game to which nothing more will be added.
    pub fn closed(game: GameFile) -> Self {
        Self { file: Some(game), ..Self::default() }
    }

    /// Goes on with a saved game, which a crash may have left with its clock running.
    /// One that is not under way gives its file back.
    pub fn resume(
        mut game: GameFile,
        mut recording: Recording,
        games: &SavedGames,
    ) -> Result<(Self, Session), GameFile> {
        let end = recording.events.last().map_or(0, |last| last.milliseconds);
        recording.events.pop_if(|last| last.event == Event::Wait);
        let is_paused = recording
            .events
            .iter()
            .rev()
            .map(|timed| timed.event)
            .find(|event| matches!(event, Event::Pause | Event::Continue))
            == Some(Event::Pause);
        let pause = Vec::from_iter((!is_paused).then_some(TimedEvent { milliseconds: end, event: Event::Pause }));
        recording.events.extend(&pause);
        let session = Session::restore(recording.clone());
        if session.game().stage() != Stage::Playing {
            return Err(game);
        }
        let journal = if game.slot.is_format_1 {
            Self { predecessor: Some(game), ..Self::begin(&recording) }
        } else {
            games.move_to_front(&mut game);
            Self {
                file: Some(game),
                unwritten: recording_text::write_events(&pause),
                has_new_name: true,
                date: recording.date,
                ..Self::default()
            }
        };
        Ok((journal, session))
    }

    pub fn add(&mut self, events: &[TimedEvent]) {
        self.unwritten += &recording_text::write_events(events);
    }

    pub fn write(&mut self, games: &SavedGames) -> Result<(), StoreError> {
        let game = match &mut self.file {
            Some(game) => game,
            None => {
                self.has_new_name = true;
                self.file.insert(games.create()?)
            }
        };
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let length = game.length + self.unwritten.len() as u64;
        let write = || {
            if length > LARGEST_GAME as u64 {
                return Err(file::too_large(LARGEST_GAME));
            }
            // What lies past the last whole line was torn by a crash.
            if game.file.metadata()?.len() > game.length {
                game.file.set_len(game.length)?;
            }
            game.file.write_all_at(self.unwritten.as_bytes(), game.length)?;
            if self.predecessor.is_some() { game.file.sync_all() } else { Ok(()) }
        };
        write().map_err(file::at(&game.path)).inspect_err(|_| drop(game.file.set_len(game.length)))?;
        game.length = length;
        self.unwritten = String::new();
        if let Some(old) = self.predecessor.take() {
            file::sync_folder_of(&game.path);
            old.remove();
        }
        Ok(())
    }

    /// The work of making what is written outlast a power cut, which may be slow.
    pub fn syncing(&mut self) -> Option<impl FnOnce() -> Result<(), StoreError> + use<>> {
        let (file, path) = self.file.as_ref().map(|game| (game.file.clone(), game.path.clone()))?;
        let has_new_name = std::mem::take(&mut self.has_new_name);
        Some(move || {
            file.sync_data().map_err(file::at(&path))?;
            if has_new_name {
                file::sync_folder_of(&path);
            }
            Ok(())
        })
    }

    /// Makes it the newest saved game. One of which nothing could be written leaves no empty file.
    pub fn put_in_front(&mut self, games: &SavedGames) {
        if let Some(empty) = self.file.take_if(|game| game.length == 0) {
            empty.remove();
        }
        self.file.iter_mut().for_each(|game| games.move_to_front(game));
        self.has_new_name = true;
    }

    /// Whether a later start would find the whole game.
    pub fn is_whole(&self) -> bool {
        self.file.is_some() && !self.has_failed
    }

    pub fn discard(self) {
        self.file.into_iter().chain(self.predecessor).for_each(GameFile::remove);
    }
}

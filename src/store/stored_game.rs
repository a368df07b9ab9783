//! A saved game as its file gives it, whatever its format and whatever the file lacks.

use std::path::Path;

use super::file::{self, StoreError};
use super::game_id::GameId;
use super::old_formats::SavedGameV1;
use super::slot::Lack;
use crate::formats::recording_text;
use crate::formats::replay::ReplayFormat;
use crate::game::Move;
use crate::recording::{Device, Event, Playback, Recording, Unranked};

pub const LARGEST_GAME: usize = ReplayFormat::OURS.largest();

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    /// Whether its format has no identity, so that it may be in the history under another.
    pub is_nameless: bool,
    pub recording: Recording,
    /// The end of the file's last whole line. None where the file must be written anew.
    pub sound_length: Option<u64>,
    pub garbled_lines: usize,
}

impl StoredGame {
    /// It changes nothing, and needs no lock. None if there is no such file.
    pub fn read(path: &Path, lack: Lack) -> Result<Option<Self>, StoreError> {
        let Some(bytes) = file::read_bytes(path, LARGEST_GAME)? else { return Ok(None) };
        let mut game = Self::of_bytes(&bytes, path)?;
        game.make_up_for(lack);
        Ok(Some(game))
    }

    /// `path` is for the error.
    pub fn of_bytes(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        if SavedGameV1::is_format_of(bytes) { Self::of_format_1(bytes, path) } else { Self::of_journal(bytes, path) }
    }

    fn of_format_1(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        let recording = SavedGameV1::read(bytes).map_err(|cause| file::damaged(path, cause))?;
        Ok(Self { id: GameId::of_contents(bytes), is_nameless: true, recording, sound_length: None, garbled_lines: 0 })
    }

    fn of_journal(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        let whole = recording_text::whole_lines(bytes);
        let read = recording_text::read_journal(whole).map_err(|fault| file::refusal(path, fault))?;
        let id = read.id.and_then(GameId::of_number);
        let is_sound = id.is_some() && !read.is_outdated && read.garbled_lines == 0;
        let mut game = Self {
            id: id.unwrap_or_else(|| GameId::of_contents(whole)),
            is_nameless: id.is_none(),
            recording: read.recording,
            sound_length: is_sound.then_some(whole.len() as u64),
            garbled_lines: read.garbled_lines,
        };
        // A last line is lost to any crash. An earlier one may have been help, or a move.
        if read.has_gap {
            game.make_up_for(Lack::Moves);
        }
        Ok(game)
    }

    fn make_up_for(&mut self, lack: Lack) {
        if lack == Lack::Nothing || Playback::of(&self.recording).has_ended() {
            return;
        }
        self.sound_length = None;
        match lack {
            Lack::Nothing | Lack::Moves => self.recording.add(Event::Unranked(Unranked::Unsaved)),
            Lack::End | Lack::Win => self.recording.add(Event::Abandon),
            Lack::Loss(cell) => {
                if self.recording.setup().board().has(cell) {
                    self.recording.add(Event::Move(Move::Open(cell), Device::Mouse));
                }
                // The cell may still have a mark here, and then nothing opens it.
                self.make_up_for(Lack::End);
            }
        }
    }
}

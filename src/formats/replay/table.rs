//! The one table of replay formats.

use std::path::Path;

use super::fault::ReplayFault;
use super::referee::recording_of;
use super::{avf, evf, evf_writer, mvf, rawvf, rmv};
use crate::formats::recording_text::{self, RecordingFault};
use crate::game::Stage;
use crate::recording::{Playback, Recording};
use crate::text;
use crate::text::MEGABYTE;

/// Undo can make a short file open a huge board any number of times.
const MOST_CHANGED_CELLS: usize = 20_000_000;

type Writer = fn(&Recording) -> Result<Vec<u8>, ReplayFault>;

#[derive(Debug)]
pub struct ReplayFormat {
    pub extension: &'static str,
    /// In bytes.
    pub largest: usize,
    pub read: fn(&[u8]) -> Result<Recording, ReplayFault>,
    pub write: Option<Writer>,
}

impl ReplayFormat {
    pub const OURS: Self = Self {
        extension: "xbomb",
        largest: 48 * MEGABYTE,
        read: read_ours,
        write: Some(|recording| Ok(recording_text::write_replay(recording).into())),
    };
    pub const EVF: Self =
        Self { write: Some(evf_writer::write), ..Self::theirs("evf", |file| recording_of(evf::read(file)?)) };
    pub const ALL: &[Self] = &[
        Self::OURS,
        Self::EVF,
        Self::theirs("avf", |file| recording_of(avf::read(file)?)),
        Self::theirs("rmv", |file| recording_of(rmv::read(file)?)),
        Self::theirs("mvf", |file| recording_of(mvf::read(file)?)),
        Self::theirs("rawvf", |file| recording_of(rawvf::read(file)?)),
    ];

    const fn theirs(extension: &'static str, read: fn(&[u8]) -> Result<Recording, ReplayFault>) -> Self {
        Self { extension, largest: 16 * MEGABYTE, read, write: None }
    }

    /// Most have no signature, so only the name tells.
    pub fn of(path: &Path) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| text::has_extension(path, format.extension))
    }

    /// As ".a, .b or .c".
    pub fn extensions(is_wanted: impl Fn(&Self) -> bool) -> String {
        let all: Vec<String> = Self::ALL
            .iter()
            .filter(|format| is_wanted(format))
            .map(|format| format!(".{}", format.extension))
            .collect();
        text::listed(&all, "or")
    }
}

fn read_ours(file: &[u8]) -> Result<Recording, ReplayFault> {
    let recording = recording_text::read_replay(file).map_err(|fault| match fault {
        RecordingFault::Newer(version) => ReplayFault::Unknown(format!("version, {version},")),
        RecordingFault::Damaged(_) if !file.contains(&b'\n') && file.starts_with(b"{") => ReplayFault::Cut,
        RecordingFault::Damaged(cause) => ReplayFault::Unsound(cause),
    })?;
    let (mut playback, mut changed) = (Playback::before(&recording), 0);
    for &event in &recording.events {
        if playback.apply(event) {
            let game = playback.game();
            changed +=
                if game.stage() == Stage::Won { game.position().board.area() } else { game.last_changes().len() };
        }
        if changed > MOST_CHANGED_CELLS {
            return Err(ReplayFault::unsound("its moves change more than the limit of 20,000,000 cells"));
        }
    }
    Ok(recording)
}

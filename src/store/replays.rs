//! The folder of the history's replays. A game's identity names its file, so that entering or finding
//! one never lists the folder.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use super::file::{self, StoreError};
use super::game_id::GameId;
use super::scores::{Score, Scores};
use crate::coach::PastGame;
use crate::formats::replay::ReplayFormat;
use crate::recording::Recording;
use crate::words;

/// A score and its game were dated apart only when a crash came between them.
const DATE_SLACK: u64 = 60;
/// An empty file of this kind beside a replay says that the player chose to keep it.
const KEEPSAKE: &str = "keep";

/// Names a game of the history, and its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReplayName {
    Of(GameId),
    /// Of a game that was entered before games had an identity.
    Numbered {
        number: u64,
        date: i64,
        milliseconds: u64,
    },
}

impl ReplayName {
    pub fn of(game: &PastGame) -> Self {
        Self::new(game.number, game.date, game.summary.figures.milliseconds)
    }

    /// Of the game that has these in the history.
    pub fn new(number: u64, date: i64, milliseconds: u64) -> Self {
        GameId::of_number(number).map_or(Self::Numbered { number, date, milliseconds }, Self::Of)
    }

    fn format(self) -> &'static ReplayFormat {
        match self {
            Self::Of(_) => &ReplayFormat::COMPRESSED,
            Self::Numbered { .. } => &ReplayFormat::OURS,
        }
    }

    fn file_name(self) -> String {
        match self {
            Self::Of(id) => format!("{}.{}", id.0, self.format().extension()),
            Self::Numbered { number, date, milliseconds } => {
                format!("{number}_{date}_{milliseconds}.{}", self.format().extension())
            }
        }
    }

    fn of_file(file_name: &str) -> Option<Self> {
        let (stem, _) = file_name.split_once('.')?;
        let name = match stem.split('_').collect::<Vec<_>>()[..] {
            [id] => Self::Of(GameId(id.parse().ok()?)),
            [number, date, time] => Self::Numbered {
                number: number.parse().ok()?,
                date: date.parse().ok()?,
                milliseconds: time.parse().ok()?,
            },
            _ => return None,
        };
        (name.file_name() == file_name).then_some(name)
    }

    fn is_of(self, score: &Score) -> bool {
        match self {
            Self::Of(id) => score.game == Some(id),
            Self::Numbered { date, milliseconds, .. } => {
                score.game.is_none() && milliseconds == score.milliseconds && date.abs_diff(score.date) <= DATE_SLACK
            }
        }
    }
}

pub struct Replays {
    pub folder: PathBuf,
}

impl Replays {
    pub fn path(&self, name: ReplayName) -> PathBuf {
        self.folder.join(name.file_name())
    }

    fn keepsake(&self, name: ReplayName) -> PathBuf {
        self.path(name).with_extension(KEEPSAKE)
    }

    pub fn has(&self, name: ReplayName) -> bool {
        self.path(name).exists()
    }

    pub fn is_keepsake(&self, name: ReplayName) -> bool {
        matches!(name, ReplayName::Numbered { .. }) && self.keepsake(name).exists()
    }

    /// In bytes. None if there is no such replay.
    pub fn size(&self, name: ReplayName) -> Option<u64> {
        fs::metadata(self.path(name)).ok().map(|found| found.len())
    }

    /// In no order.
    pub fn list(&self) -> Vec<ReplayName> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| ReplayName::of_file(entry.file_name().to_str()?)).collect()
    }

    /// For each score that has one.
    pub fn of_scores(&self, scores: &Scores) -> HashMap<Score, ReplayName> {
        // Only a score with no identity needs a search.
        let mut numbered = Vec::new();
        if scores.entries().any(|score| score.game.is_none()) {
            numbered = self.list();
            numbered.retain(|name| matches!(name, ReplayName::Numbered { .. }));
        }
        let mut found = HashMap::new();
        for score in scores.entries() {
            let name =
                score.game.map(ReplayName::Of).or_else(|| numbered.iter().copied().find(|name| name.is_of(score)));
            if let Some(name) = name
                && self.has(name)
            {
                found.insert(score.clone(), name);
            }
        }
        found
    }

    pub fn write(&self, name: ReplayName, recording: &Recording) -> Result<(), StoreError> {
        let path = self.path(name);
        let bytes = name
            .format()
            .write(recording)
            .map_err(|fault| file::at(&path)(std::io::Error::other(words::misfit(fault))))?;
        file::create_folder(&self.folder)?;
        file::write_whole(&path, &bytes)
    }

    /// The replay and its keepsake, as far as they are there.
    pub fn files_of(&self, name: ReplayName) -> Vec<PathBuf> {
        let mut files = vec![self.path(name), self.keepsake(name)];
        files.retain(|file| file.exists());
        files
    }
}

//! The folder of the history's replays. Their names say all that is needed to choose among them, so
//! no file has to be read for that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::file;
use super::file::StoreError;
use super::scores::{Score, Scores};
use crate::formats::recording_text;
use crate::formats::replay::ReplayFormat;
use crate::recording::Recording;
use crate::review::PastGame;
use crate::text;

const NEWEST_KEPT: usize = 1000;
/// A score and its game are dated apart only when a crash came between them.
const DATE_SLACK: u64 = 60;
/// An empty file of this kind beside a replay says that the player keeps it.
const KEEPSAKE: &str = "keep";

/// Names a game of the history, and its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReplayName {
    pub number: u64,
    date: i64,
    milliseconds: u64,
}

impl ReplayName {
    pub fn of(game: &PastGame) -> Self {
        Self { number: game.number, date: game.date, milliseconds: game.summary.figures.milliseconds }
    }

    fn stem(self) -> String {
        format!("{}_{}_{}", self.number, self.date, self.milliseconds)
    }

    fn from_stem(stem: &str) -> Option<Self> {
        let (number, rest) = stem.split_once('_')?;
        let (date, milliseconds) = rest.split_once('_')?;
        Some(Self { number: number.parse().ok()?, date: date.parse().ok()?, milliseconds: milliseconds.parse().ok()? })
    }

    pub fn is_of(self, score: &Score) -> bool {
        self.milliseconds == score.milliseconds && self.date.abs_diff(score.date) <= DATE_SLACK
    }
}

/// Each replay, with whether the player keeps it.
pub type ReplayList = BTreeMap<ReplayName, bool>;

pub struct Replays {
    pub folder: PathBuf,
}

impl Replays {
    pub fn path(&self, name: ReplayName) -> PathBuf {
        self.folder.join(name.stem()).with_extension(ReplayFormat::OURS.extension)
    }

    fn keepsake(&self, name: ReplayName) -> PathBuf {
        self.path(name).with_extension(KEEPSAKE)
    }

    pub fn list(&self) -> ReplayList {
        let paths: Vec<PathBuf> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.file_name().into()).collect();
        let names = |extension| {
            let own = paths.iter().filter(move |path| text::has_extension(&path.to_string_lossy(), extension));
            own.filter_map(|path| ReplayName::from_stem(path.file_stem()?.to_str()?))
        };
        let kept: BTreeSet<ReplayName> = names(KEEPSAKE).collect();
        names(ReplayFormat::OURS.extension).map(|name| (name, kept.contains(&name))).collect()
    }

    pub fn add(&self, name: ReplayName, recording: &Recording) -> Result<(), StoreError> {
        file::create_folder(&self.folder)?;
        file::write_whole(&self.path(name), recording_text::write_replay(recording).as_bytes())
    }

    pub fn set_kept(&self, name: ReplayName, is_kept: bool) -> Result<(), StoreError> {
        let (replay, keepsake) = (self.path(name), self.keepsake(name));
        fs::metadata(&replay).map_err(file::at(&replay))?;
        if is_kept { file::write_whole(&keepsake, &[]) } else { remove_file(&keepsake) }
    }

    pub fn remove(&self, name: ReplayName) -> Result<(), StoreError> {
        remove_file(&self.path(name)).and_then(|()| remove_file(&self.keepsake(name)))
    }

    /// Removes the older ones that are neither kept nor in a score table. Where the scores cannot be
    /// read, it removes none.
    pub fn prune(&self, scores: impl FnOnce() -> Option<Scores>) {
        let all = self.list();
        let mut older = all.iter().rev().skip(NEWEST_KEPT).filter(|&(_, &is_kept)| !is_kept).peekable();
        let Some(scores) = older.peek().and_then(|_| scores()) else { return };
        for (&name, _) in older.filter(|(name, _)| !scores.entries().any(|score| name.is_of(score))) {
            // One that stays is tried again after the next game.
            let _ = self.remove(name);
        }
    }
}

fn remove_file(path: &Path) -> Result<(), StoreError> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(file::at(path)(error)) })
}

//! Every game that has ended: a file of summaries that grows by a line a game, and the replays.

use std::fs::File;
use std::io;
use std::io::ErrorKind;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::file;
use super::file::{Locked, StoreError};
use super::replays::{ReplayName, Replays};
use super::shared_file::Notices;
use crate::formats::history_text;
use crate::recording::Recording;
use crate::review::{PastGame, Summary};
use crate::text;
use crate::text::MEGABYTE;

/// About ten million games.
const LARGEST: usize = 1024 * MEGABYTE;
/// Many lines' worth.
const PIECE: u64 = 4096;

pub struct History {
    /// None where there is no home.
    folder: Option<PathBuf>,
}

/// The history while this window alone may change it.
pub struct LockedHistory {
    path: PathBuf,
    pub replays: Replays,
    _lock: Locked,
}

impl History {
    pub fn within(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folder.as_ref().ok_or(StoreError::NoHome)?.join(name))
    }

    pub fn replays(&self) -> Result<Replays, StoreError> {
        Ok(Replays { folder: self.path("replays")? })
    }

    /// The oldest first. It changes nothing, and passes over damaged lines with a notice.
    pub fn read(&self, notices: &mut Notices) -> Result<Vec<PastGame>, StoreError> {
        let path = self.path("history.txt")?;
        let bytes = contents(&path)?;
        let (mut games, mut damaged) = (Vec::new(), 0);
        for line in whole_lines(&bytes).skip(1).filter(|line| !line.trim_ascii().is_empty()) {
            match history_text::read_line(line) {
                Some(game) => games.push(game),
                None => damaged += 1,
            }
        }
        if damaged > 0 {
            notices.push(format!("Passed over {} of {}", text::counted(damaged, "damaged line"), path.display()));
        }
        Ok(games)
    }

    /// Never waits: where another has the lock, the error is `Busy`. A file that is no history is set aside.
    pub fn lock(&self, notices: &mut Notices) -> Result<LockedHistory, StoreError> {
        let path = file::follow_links(self.path("history.txt")?)?;
        let lock = Locked::beside(&path)?;
        let start = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            opened => opened.and_then(|file| piece(&file, 0)).map_err(file::at(&path))?,
        };
        match history_text::check_heading(&start).map_err(|fault| file::refusal(&path, fault)) {
            Err(damage @ StoreError::Damaged { .. }) => {
                notices.extend((!start.is_empty()).then(|| file::set_aside(&path, &damage)).transpose()?);
                file::write_whole(&path, history_text::HEADING.as_bytes())?;
            }
            checked => checked?,
        }
        Ok(LockedHistory { path, replays: self.replays()?, _lock: lock })
    }
}

impl LockedHistory {
    /// A kill at any point leaves at worst a replay with no line.
    pub fn add(&self, date: i64, summary: Summary, recording: &Recording) -> Result<ReplayName, StoreError> {
        let at = || file::at(&self.path);
        let file = File::options().read(true).write(true).open(&self.path).map_err(at())?;
        let length = file.metadata().map_err(at())?.len();
        let tail = piece(&file, length.saturating_sub(PIECE)).map_err(at())?;
        let last_line = whole_lines(&tail).filter_map(history_text::read_line).last().map(|game| game.number);
        let last_replay = self.replays.list().last_key_value().map(|(name, _)| name.number);
        let game = PastGame { number: last_line.max(last_replay).unwrap_or(0).saturating_add(1), date, summary };

        // What a crash or an editor left unended stays, on a line of its own.
        let line = format!("{}{}", if tail.ends_with(b"\n") { "" } else { "\n" }, history_text::write_line(&game));
        if length as usize + line.len() > LARGEST {
            return Err(at()(file::too_large(LARGEST)));
        }
        let name = ReplayName::of(&game);
        self.replays.add(name, recording)?;
        if let Err(error) = file.write_all_at(line.as_bytes(), length).and_then(|()| file.sync_data()) {
            let _ = file.set_len(length);
            let _ = self.replays.remove(name);
            return Err(at()(error));
        }
        Ok(name)
    }

    /// Lines that cannot be read stay as they are.
    pub fn delete(&self, name: ReplayName) -> Result<(), StoreError> {
        let bytes = contents(&self.path)?;
        let start = format!("{} ", name.number);
        let is_it = |line: &[u8]| {
            line.starts_with(start.as_bytes())
                && history_text::read_line(line).is_some_and(|game| ReplayName::of(&game) == name)
        };
        let rest: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_it(line)).collect();
        file::write_whole(&self.path, &rest.concat())?;
        self.replays.remove(name)
    }

    pub fn delete_all(&self) -> Result<(), StoreError> {
        file::write_whole(&self.path, history_text::HEADING.as_bytes())?;
        self.replays.list().into_keys().try_for_each(|name| self.replays.remove(name))
    }
}

/// Empty if there is no file.
fn contents(path: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes = file::read_bytes(path, LARGEST)?.unwrap_or_default();
    if !bytes.is_empty() {
        history_text::check_heading(&bytes).map_err(|fault| file::refusal(path, fault))?;
    }
    Ok(bytes)
}

fn piece(file: &File, from: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.metadata()?.len().saturating_sub(from).min(PIECE) as usize];
    file.read_exact_at(&mut bytes, from).map(|()| bytes)
}

/// An unended last line counts only if it is a game, since another window may be writing it.
fn whole_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| line.ends_with(b"\n") || history_text::read_line(line).is_some())
}

//! Every game that has ended: a file of summaries that grows by a line a game, and the replays.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use super::disk;
use super::file::{self, Locked, StoreError};
use super::replays::{ReplayName, Replays};
use super::shared_file::{LOCK_PATIENCE, LOCK_RETRY, Notices};
use crate::coach::PastGame;
use crate::store::history_text;
use crate::text::{self, MEGABYTE};
use crate::words::say;

/// About three million games.
const LARGEST: usize = 1024 * MEGABYTE;
/// Many lines' worth.
const PIECE: u64 = 4096;

/// A line that was taken out of the history.
pub struct RemovedLine {
    /// How many lines stood before it.
    place: usize,
    /// With its line end.
    bytes: Vec<u8>,
}

#[derive(Clone)]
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
        Ok(in_order(games_in(&self.path("history.txt")?, notices)?))
    }

    /// Held while games are imported, so that two imports cannot enter the same one.
    pub fn lock_imports(&self) -> Result<Locked, StoreError> {
        Locked::beside(&self.path("import")?)
    }

    /// That of the latest game which has one.
    pub fn newest_replay(&self) -> Result<Option<ReplayName>, StoreError> {
        let replays = self.replays()?;
        let newest_of = |games: Vec<PastGame>| games.iter().map(ReplayName::of).rfind(|&name| replays.has(name));
        let tail = File::open(self.path("history.txt")?).and_then(|file| tail_of(&file)).unwrap_or_default();
        // Its first line may be only the end of one.
        let mut latest: Vec<PastGame> = whole_lines(&tail).skip(1).filter_map(history_text::read_line).collect();
        latest.retain(|game| !game.summary.is_imported);
        match newest_of(latest) {
            Some(name) => Ok(Some(name)),
            None => Ok(newest_of(self.read(&mut Notices::new())?)),
        }
    }

    /// For a thread that may wait.
    pub fn lock_patiently(&self, notices: &mut Notices) -> Result<LockedHistory, StoreError> {
        let give_up = Instant::now() + LOCK_PATIENCE;
        loop {
            match self.lock(notices) {
                Err(StoreError::Busy(_)) if Instant::now() < give_up => thread::sleep(LOCK_RETRY),
                locked => return locked,
            }
        }
    }

    /// Never waits: where another has the lock, the error is `Busy`. A file that has no games in it
    /// and is no history is set aside.
    pub fn lock(&self, notices: &mut Notices) -> Result<LockedHistory, StoreError> {
        let path = file::follow_links(self.path("history.txt")?)?;
        let lock = Locked::beside(&path)?;
        let start = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            opened => opened.and_then(|file| piece(&file, 0)).map_err(file::at(&path))?,
        };
        history_text::has_heading(&start).map_err(|fault| file::refusal(&path, fault))?;
        if !start.starts_with(history_text::HEADING.as_bytes()) {
            let lines = match contents(&path) {
                Err(damage @ StoreError::Damaged { .. }) => {
                    notices.push(file::set_aside(&path, &damage)?);
                    Vec::new()
                }
                read => read?,
            };
            // The lines of every older version are sound under the newest heading.
            let mut whole = history_text::HEADING.as_bytes().to_vec();
            for line in lines.split_inclusive(|&byte| byte == b'\n') {
                if history_text::has_heading(line) != Ok(true) {
                    whole.extend(line);
                }
            }
            file::write_whole(&path, &whole)?;
        }
        Ok(LockedHistory { path, replays: self.replays()?, _lock: lock })
    }
}

impl LockedHistory {
    pub fn games(&self) -> Result<Vec<PastGame>, StoreError> {
        games_in(&self.path, &mut Notices::new())
    }

    pub fn add(&self, games: &[PastGame]) -> Result<(), StoreError> {
        let add = || {
            let file = File::options().read(true).write(true).open(&self.path)?;
            let length = file.metadata()?.len();
            let mut line: String = games.iter().map(history_text::write_line).collect();
            // What a crash or an editor left unended stays, on a line of its own.
            if !tail_of(&file)?.ends_with(b"\n") {
                line.insert(0, '\n');
            }
            if length as usize + line.len() > LARGEST {
                return Err(file::too_large(LARGEST));
            }
            disk::write_end(&file, line.as_bytes(), length)?;
            disk::sync(&file)
        };
        add().map_err(file::at(&self.path))
    }

    /// The heading first. Each has its line end.
    fn lines(&self) -> Result<Vec<Vec<u8>>, StoreError> {
        let mut bytes = contents(&self.path)?;
        if !bytes.ends_with(b"\n") {
            bytes.push(b'\n');
        }
        Ok(bytes.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect())
    }

    /// `is_doomed` gets None for a line that cannot be read.
    pub fn remove_lines(&self, is_doomed: impl Fn(Option<&PastGame>) -> bool) -> Result<Vec<RemovedLine>, StoreError> {
        let mut rest = Vec::new();
        let mut removed = Vec::new();
        for (place, bytes) in self.lines()?.into_iter().enumerate() {
            if place > 0 && is_doomed(history_text::read_line(&bytes).as_ref()) {
                removed.push(RemovedLine { place, bytes });
            } else {
                rest.extend(bytes);
            }
        }
        file::write_whole(&self.path, &rest)?;
        Ok(removed)
    }

    /// Writes anew the line of each game that `amended` gives another for.
    pub fn amend(&self, amended: impl Fn(PastGame) -> Option<PastGame>) -> Result<(), StoreError> {
        let mut lines = self.lines()?;
        for line in &mut lines {
            if let Some(game) = history_text::read_line(line).and_then(&amended) {
                *line = history_text::write_line(&game).into_bytes();
            }
        }
        file::write_whole(&self.path, &lines.concat())
    }

    /// Each goes back to its place, unless its game has been imported again meanwhile.
    pub fn restore_lines(&self, removed: &[RemovedLine]) -> Result<(), StoreError> {
        let name_in = |line: &[u8]| history_text::read_line(line).map(|game| ReplayName::of(&game));
        let present: HashSet<ReplayName> = self.games()?.iter().map(ReplayName::of).collect();
        let mut others = self.lines()?.into_iter();
        let mut lines = Vec::new();
        for line in removed {
            if name_in(&line.bytes).is_none_or(|name| !present.contains(&name)) {
                lines.extend(others.by_ref().take(line.place.saturating_sub(lines.len())));
                lines.push(line.bytes.clone());
            }
        }
        lines.extend(others);
        file::write_whole(&self.path, &lines.concat())
    }
}

/// Imported games take their places by their dates. The others stay in the order in which they were
/// entered, whatever the clock did.
fn in_order(games: Vec<PastGame>) -> Vec<PastGame> {
    let (mut imported, played): (Vec<PastGame>, Vec<PastGame>) =
        games.into_iter().partition(|game| game.summary.is_imported);
    imported.sort_by_key(|game| game.date);
    let mut all = Vec::with_capacity(imported.len() + played.len());
    let mut imported = imported.into_iter().peekable();
    for game in played {
        while let Some(older) = imported.next_if(|other| other.date <= game.date) {
            all.push(older);
        }
        all.push(game);
    }
    all.extend(imported);
    all
}

fn games_in(path: &Path, notices: &mut Notices) -> Result<Vec<PastGame>, StoreError> {
    let bytes = contents(path)?;
    let mut games = Vec::new();
    let mut damaged = 0;
    for line in whole_lines(&bytes) {
        match history_text::read_line(line) {
            Some(game) => games.push(game),
            None if line.trim_ascii().is_empty() || history_text::has_heading(line) == Ok(true) => {}
            None => damaged += 1,
        }
    }
    if damaged > 0 {
        notices.push(say!("notice-damaged-lines", lines = damaged, file = path.display().to_string()));
    }
    Ok(games)
}

/// Empty if there is no file.
fn contents(path: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes = file::read_bytes(path, LARGEST)?.unwrap_or_default();
    let has_heading = |bytes: &[u8]| history_text::has_heading(bytes).map_err(|fault| file::refusal(path, fault));
    if has_heading(&bytes)? {
        return Ok(bytes);
    }
    // An editor has been at it.
    let bytes = text::decode(&bytes).into_owned().into_bytes();
    let has_games = whole_lines(&bytes).any(|line| history_text::read_line(line).is_some());
    if has_heading(&bytes)? || has_games || bytes.trim_ascii().is_empty() {
        return Ok(bytes);
    }
    Err(file::damaged(path, format!("it has no games, and no line '{}'", history_text::HEADING.trim())))
}

fn piece(file: &File, from: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.metadata()?.len().saturating_sub(from).min(PIECE) as usize];
    file.read_exact_at(&mut bytes, from).map(|()| bytes)
}

fn tail_of(file: &File) -> io::Result<Vec<u8>> {
    piece(file, file.metadata()?.len().saturating_sub(PIECE))
}

/// An unended last line counts only if it is a game, since another window may be writing it.
fn whole_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| line.ends_with(b"\n") || history_text::read_line(line).is_some())
}

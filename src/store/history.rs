//! Every game that has ended: a file of summaries that grows by a line a game, and the replays.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::disk;
use super::file::{self, Locked, StoreError};
use super::replays::{ReplayName, Replays};
use super::room;
use super::scores::Scores;
use super::shared_file::Notices;
use crate::formats::history_text;
use crate::review::PastGame;
use crate::text::{self, MEGABYTE};
use crate::words::say;

/// About ten million games.
const LARGEST: usize = 1024 * MEGABYTE;
/// Many lines' worth.
const PIECE: u64 = 4096;

/// What the player asks to have deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doomed {
    Game(ReplayName),
    AllGames,
    /// Their games stay in the history.
    OldReplays,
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

    /// Lines that cannot be read stay as they are, unless all games go.
    pub fn delete(&self, doomed: Doomed, scores: &Scores, now: i64) -> Result<(), StoreError> {
        let replays = match doomed {
            Doomed::Game(name) => {
                let bytes = contents(&self.path)?;
                let is_it =
                    |line: &[u8]| history_text::read_line(line).is_some_and(|game| ReplayName::of(&game) == name);
                let rest: Vec<&[u8]> =
                    bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_it(line)).collect();
                file::write_whole(&self.path, &rest.concat())?;
                vec![name]
            }
            Doomed::AllGames => {
                file::write_whole(&self.path, history_text::HEADING.as_bytes())?;
                self.replays.list()
            }
            Doomed::OldReplays => room::games_with_old_replays(&self.replays, &self.games()?, scores, now)
                .iter()
                .map(ReplayName::of)
                .collect(),
        };
        for name in replays {
            self.replays.remove(name)?;
        }
        Ok(())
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

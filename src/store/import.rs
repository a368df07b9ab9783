//! Takes replays from elsewhere into the history, a few at a time, on all cores.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::{Instant, UNIX_EPOCH};

use walkdir::WalkDir;

use super::file::StoreError;
use super::game_id::GameId;
use super::history::History;
use super::replay_file::{self, ReplayFile};
use super::replays::Replays;
use super::shared_file::{LOCK_PATIENCE, LOCK_RETRY, Notices};
use crate::formats::board_text::rows_of;
use crate::game::{Rules, Setup, Stage};
use crate::recording::{Clicks, Mode, Playback, Recording};
use crate::review::{PastGame, Review, Summary};

const BATCH: usize = 200;

/// What has come of the files so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportTally {
    pub added: usize,
    /// Games that the history had already.
    pub known: usize,
    pub of_others: usize,
    /// Files that are no replays.
    pub passed_over: usize,
    /// Replays that could not be read.
    pub faulty: usize,
}

pub struct Import<'a> {
    pub history: &'a History,
    /// None takes everybody's games.
    pub player: Option<&'a str>,
    /// Hears why each faulty file is.
    pub complain: &'a (dyn Fn(String) + Sync),
    pub show_progress: &'a dyn Fn(ImportTally),
}

/// Enough to know a game that was played here, and then saved or converted.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    size: (u32, u32, u32),
    milliseconds: u64,
    clicks: u32,
}

impl Likeness {
    fn of(setup: Setup, milliseconds: u64, clicks: Clicks) -> Self {
        Self {
            size: (setup.level.width(), setup.level.height(), setup.level.bombs()),
            milliseconds,
            clicks: clicks.total(),
        }
    }
}

/// What the threads share.
#[derive(Default)]
struct Haul {
    tally: ImportTally,
    identities: HashSet<u64>,
    played_here: HashSet<Likeness>,
    files: Vec<PathBuf>,
    /// Their replays are written, and their lines are not.
    games: Vec<PastGame>,
    failure: Option<StoreError>,
}

impl Import<'_> {
    /// Of files, and all that is under folders. A run that is cut short is completed by the next.
    pub fn run(&self, paths: &[PathBuf]) -> Result<ImportTally, StoreError> {
        let _alone = self.history.lock_imports()?;
        let replays = self.history.replays()?;
        let mut haul = Haul::default();
        for PastGame { number, summary, .. } in self.history.read(&mut Notices::new())? {
            haul.identities.insert(number);
            if !summary.is_imported && summary.figures.milliseconds > 0 {
                haul.played_here.insert(Likeness::of(
                    summary.setup,
                    summary.figures.milliseconds,
                    summary.figures.clicks,
                ));
            }
        }
        for entry in paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if replay_file::format_of(entry.path()).is_some() => haul.files.push(entry.into_path()),
                Ok(_) => haul.tally.passed_over += 1,
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    haul.tally.faulty += 1;
                    let cause = error.io_error().map(crate::text::cause).unwrap_or_default();
                    (self.complain)(format!("{}: {cause}", error.path().unwrap_or(Path::new("")).display()));
                }
            }
            if haul.files.len() == BATCH {
                haul = self.take_batch(haul, &replays)?;
                (self.show_progress)(haul.tally);
            }
        }
        Ok(self.take_batch(haul, &replays)?.tally)
    }

    fn take_batch(&self, haul: Haul, replays: &Replays) -> Result<Haul, StoreError> {
        let shared = Mutex::new(haul);
        let crew = Crew { haul: &shared, replays, player: self.player, complain: self.complain };
        thread::scope(|scope| {
            // There are more threads than cores, since each waits for the disk too.
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(8) + 1 {
                let _ = thread::Builder::new().spawn_scoped(scope, || crew.work());
            }
            crew.work();
        });
        let mut haul = std::mem::take(&mut *crew.haul());
        if !haul.games.is_empty() {
            self.enter(&haul.games)?;
            haul.tally.added += haul.games.len();
            haul.games.clear();
        }
        match haul.failure.take() {
            Some(failure) => Err(failure),
            None => Ok(haul),
        }
    }

    fn enter(&self, games: &[PastGame]) -> Result<(), StoreError> {
        let give_up = Instant::now() + LOCK_PATIENCE;
        let mut notices = Notices::new();
        let history = loop {
            match self.history.lock(&mut notices) {
                Err(StoreError::Busy(_)) if Instant::now() < give_up => thread::sleep(LOCK_RETRY),
                locked => break locked?,
            }
        };
        for notice in notices {
            (self.complain)(notice);
        }
        history.add(games)
    }
}

struct Crew<'a> {
    haul: &'a Mutex<Haul>,
    replays: &'a Replays,
    player: Option<&'a str>,
    complain: &'a (dyn Fn(String) + Sync),
}

impl Crew<'_> {
    fn haul(&self) -> std::sync::MutexGuard<'_, Haul> {
        self.haul.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn work(&self) {
        loop {
            let Some(path) = self.haul().files.pop() else { return };
            match ReplayFile::open(&path) {
                Ok(file) if file.saved_game().is_some() => self.haul().tally.passed_over += 1,
                Ok(file) => {
                    for index in 0..file.count() {
                        match file.game(index) {
                            Ok(recording) => self.take(recording, &path),
                            Err(fault) => self.refuse(fault),
                        }
                    }
                }
                Err(fault) => self.refuse(fault),
            }
        }
    }

    fn refuse(&self, fault: String) {
        self.haul().tally.faulty += 1;
        (self.complain)(fault);
    }

    fn take(&self, mut recording: Recording, path: &Path) {
        if self.player.is_some_and(|wanted| wanted.to_lowercase() != recording.player.trim().to_lowercase()) {
            self.haul().tally.of_others += 1;
            return;
        }
        let end = Playback::of(&recording);
        if end.game().stage() == Stage::Ready {
            self.haul().tally.passed_over += 1;
            return;
        }
        let bombs = rows_of(&recording.layout).join("\n").replace('o', ".");
        let id = GameId::of_contents(
            format!("{} {bombs} {} {}", recording.setup.grid.word(), end.clock(), end.clicks().total()).as_bytes(),
        );
        let likeness = Likeness::of(recording.setup, end.clock(), end.clicks());
        let mut haul = self.haul();
        let is_ours = recording.origin.as_ref().is_none_or(|origin| origin.program.starts_with("xbomb"));
        if (is_ours && haul.played_here.contains(&likeness)) || !haul.identities.insert(id.0) {
            haul.tally.known += 1;
            return;
        }
        drop(haul);

        match recording.origin.as_ref().map(|origin| origin.mode) {
            Some(Mode::NO_GUESS) => recording.setup.rules = Rules::NoGuess,
            Some(Mode::OPENING) | None => {}
            Some(_) => recording.setup.rules = Rules::SafeStart,
        }
        if recording.date == 0 {
            recording.date = date_of(path).unwrap_or(0);
        }
        let summary = Summary { is_imported: true, ..Review::summary_of(&recording) };
        match self.replays.write(id, &recording) {
            Ok(()) => self.haul().games.push(PastGame { number: id.0, date: recording.date, summary }),
            Err(failure) => self.haul().failure = Some(failure),
        }
    }
}

fn date_of(path: &Path) -> Option<i64> {
    Some(path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs() as i64)
}

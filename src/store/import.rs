//! Takes replays from elsewhere into the history, a few at a time, on all cores.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::UNIX_EPOCH;

use super::file::StoreError;
use super::game_id::GameId;
use super::history::{History, LockedHistory};
use super::known_games::{self, KnownGames};
use super::old_formats;
use super::replay_file::{self, ReplayFile};
use super::replays::{ReplayName, Replays};
use super::shared_file::Notices;
use super::walk;
use crate::coach::{PastGame, Review, Summary};
use crate::game::{Rules, Stage};
use crate::recording::{Mode, Playback, Recording};
use crate::words::{self, say};

const BATCH: usize = 200;

/// What has come of the files so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportTally {
    pub added: usize,
    /// Games that the history had already.
    pub known: usize,
    /// Those of them that got their replay back.
    pub restored: usize,
    /// Those of them that got their time of day.
    pub redated: usize,
    /// How many games were passed over, by their players' names.
    pub of_others: BTreeMap<String, usize>,
    /// Files that are no replays.
    pub passed_over: usize,
    /// Replays that could not be read.
    pub faulty: usize,
}

impl ImportTally {
    pub fn games(&self) -> usize {
        self.added + self.known + self.of_others.values().sum::<usize>()
    }

    /// Each with how many games of theirs were passed over, the most first.
    pub fn other_players(&self) -> Vec<(&str, usize)> {
        let mut players: Vec<(&str, usize)> =
            self.of_others.iter().map(|(name, &games)| (name.as_str(), games)).collect();
        players.sort_by_key(|&(_, games)| Reverse(games));
        players
    }

    pub fn in_words(&self) -> String {
        let mut sentences = vec![say!("notice-imported", games = self.added)];
        if self.known > 0 {
            sentences.push(say!("notice-import-known", games = self.known));
        }
        if self.restored > 0 {
            sentences.push(say!("notice-import-restored", replays = self.restored));
        }
        if self.redated > 0 {
            sentences.push(say!("notice-import-redated", games = self.redated));
        }
        if self.passed_over + self.faulty > 0 {
            sentences.push(say!("notice-import-passed", files = self.passed_over + self.faulty));
        }
        if !self.of_others.is_empty() {
            sentences.push(say!("notice-import-others", games = self.of_others.values().sum::<usize>()));
        }
        words::joined(&sentences)
    }
}

pub struct Import<'a> {
    pub history: &'a History,
    /// With none, it takes everybody's games.
    pub players: &'a [String],
    /// Hears why each faulty file is.
    pub complain: &'a (dyn Fn(String) + Sync),
    pub show_progress: &'a dyn Fn(&ImportTally),
}

/// What the threads share.
#[derive(Default)]
struct Haul {
    tally: ImportTally,
    /// The games that this run has come across.
    met: HashSet<GameId>,
    files: Vec<PathBuf>,
    /// Their replays are written, and their lines are not.
    games: Vec<PastGame>,
    /// The same, for games whose lines have another date.
    dates: HashMap<ReplayName, i64>,
    failure: Option<StoreError>,
}

impl Import<'_> {
    /// Of files, and all that is under folders. A run that is cut short is completed by the next.
    pub fn run(&self, paths: &[PathBuf]) -> Result<ImportTally, StoreError> {
        let _alone = self.history.lock_imports()?;
        let crew = Crew {
            haul: Mutex::default(),
            known: KnownGames::of(self.history.read(&mut Notices::new())?),
            replays: self.history.replays()?,
            players: self.players.iter().map(|name| name.trim().to_lowercase()).collect(),
            complain: self.complain,
        };
        for file in walk::files_under(paths) {
            match file {
                Ok(file) if replay_file::format_of(&file).is_some() => crew.haul().files.push(file),
                Ok(_) => crew.haul().tally.passed_over += 1,
                Err(fault) => crew.refuse(fault),
            }
            if crew.haul().files.len() == BATCH {
                self.take_batch(&crew)?;
                (self.show_progress)(&crew.haul().tally);
            }
        }
        self.take_batch(&crew)?;
        Ok(crew.haul().tally.clone())
    }

    fn take_batch(&self, crew: &Crew) -> Result<(), StoreError> {
        thread::scope(|scope| {
            // There are more threads than cores, since each waits for the disk too.
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(8) + 1 {
                let _ = thread::Builder::new().spawn_scoped(scope, || crew.work());
            }
            crew.work();
        });
        let mut haul = crew.haul();
        if !haul.games.is_empty() {
            self.lock_history()?.add(&haul.games)?;
            haul.tally.added += haul.games.len();
            haul.games.clear();
        }
        if !haul.dates.is_empty() {
            self.lock_history()?
                .amend(|game| Some(PastGame { date: *haul.dates.get(&ReplayName::of(&game))?, ..game }))?;
            haul.tally.redated += haul.dates.len();
            haul.dates.clear();
        }
        match haul.failure.take() {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }

    fn lock_history(&self) -> Result<LockedHistory, StoreError> {
        let mut notices = Notices::new();
        let history = self.history.lock_patiently(&mut notices)?;
        for notice in notices {
            (self.complain)(notice);
        }
        Ok(history)
    }
}

struct Crew<'a> {
    haul: Mutex<Haul>,
    known: KnownGames,
    replays: Replays,
    /// In lower case.
    players: Vec<String>,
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
                        match file.game(index).map(|recording| self.take(recording, &path)) {
                            Ok(Ok(())) => {}
                            Ok(Err(failure)) => self.haul().failure = Some(failure),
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

    fn take(&self, mut recording: Recording, path: &Path) -> Result<(), StoreError> {
        let player = recording.player.trim();
        if !self.players.is_empty() && !self.players.iter().any(|wanted| is_called(player, wanted)) {
            *self.haul().tally.of_others.entry(player.into()).or_default() += 1;
            return Ok(());
        }
        let end = Playback::of(&recording);
        if end.game().stage() == Stage::Ready {
            self.haul().tally.passed_over += 1;
            return Ok(());
        }
        if let Some(game) = self.known.played_as(&recording, &end, path, &self.replays) {
            recording.set_rules(game.summary.setup.rules);
            return self.complete(game, recording);
        }
        let id = known_games::identity_of(&recording, &end);
        if !self.haul().met.insert(id) {
            self.haul().tally.known += 1;
            return Ok(());
        }
        match recording.origin.as_ref().map(|origin| origin.mode) {
            Some(Mode::NO_GUESS) => recording.set_rules(Rules::NoGuess),
            Some(Mode::FAIR) => recording.set_rules(Rules::Fair),
            Some(Mode::OPENING) | None => {}
            Some(_) => recording.set_rules(Rules::SafeStart),
        }
        if let Some(game) = self.known.imported_as(id) {
            return self.complete(game, recording);
        }
        if recording.date == 0 {
            recording.date = date_of(path).unwrap_or(0);
        }
        let summary = Summary { is_imported: true, ..Review::summary_of(&recording) };
        self.replays.write(ReplayName::Of(id), &recording)?;
        self.haul().games.push(PastGame { number: id.0, date: recording.date, summary });
        Ok(())
    }

    /// Gives a game of the history whatever it lacks of `recording`.
    fn complete(&self, game: PastGame, mut recording: Recording) -> Result<(), StoreError> {
        self.haul().tally.known += 1;
        if recording.date == 0 {
            recording.date = game.date;
        }
        let name = ReplayName::of(&game);
        let lacks_replay = !self.replays.has(name);
        let lacks_time = old_formats::lacks_time_of_day(&game) && recording.date != game.date;
        if lacks_replay || lacks_time {
            self.replays.write(name, &recording)?;
        }
        let mut haul = self.haul();
        haul.tally.restored += usize::from(lacks_replay);
        if lacks_time {
            haul.dates.insert(name, recording.date);
        }
        Ok(())
    }
}

/// `wanted` is in lower case. A game with no name goes by what the list of names shows for it.
fn is_called(player: &str, wanted: &str) -> bool {
    player.to_lowercase() == wanted || words::player(player).to_lowercase() == wanted
}

fn date_of(path: &Path) -> Option<i64> {
    Some(path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs() as i64)
}

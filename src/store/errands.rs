//! Work on the player's own files. It may take long or hang, so it never holds up a journal.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::history::History;
use super::import::Import;
use super::new_ledgers::NewLedgers;
use super::opening::Opened;
use super::progress::{Feat, Mistake, MistakeSource, Progress};
use super::replays::ReplayName;
use super::request::{Listener, Report, RequestId, StoreReply};
use super::{opening, replay_file};
use crate::coach::PastGame;
use crate::formats::board_text::code;
use crate::lane::Lane;
use crate::solver::Budget;
use crate::training::{FoundMistake, mistakes};
use crate::words::say;

/// At one time.
const GAMES_TO_SEARCH: usize = 20;
/// With so many waiting, more would only discourage.
const ENOUGH_MISTAKES: usize = 100;

#[derive(Default)]
pub struct Errands {
    searching: Lane,
    reading: Lane,
    importing: Lane,
    last_folder: Arc<Mutex<Option<PathBuf>>>,
}

impl Errands {
    /// With no `path` it lists the folder that was opened last, or else `home`.
    pub fn open(&self, id: RequestId, path: Option<PathBuf>, home: PathBuf, listener: Listener) {
        let last_folder = self.last_folder.clone();
        self.reading.push(move || {
            let mut last_folder = last_folder.lock().unwrap_or_else(PoisonError::into_inner);
            let path = path.or(last_folder.take_if(|folder| folder.is_dir())).unwrap_or(home);
            let opened = opening::open(&path);
            *last_folder = match &opened {
                Ok(Opened::Folder(listing)) => Some(listing.folder.clone()),
                _ => path.parent().map(PathBuf::from),
            };
            match opened {
                Ok(opened) => listener(Report::Reply(id, StoreReply::Opened(opened))),
                Err(notice) => listener(Report::Notice(notice)),
            }
        });
    }

    pub fn import(
        &self,
        id: RequestId,
        paths: Vec<PathBuf>,
        players: Vec<String>,
        history: History,
        listener: Listener,
    ) {
        self.importing.push(move || {
            let tell = |tally, is_done| listener(Report::Reply(id, StoreReply::Importing { tally, is_done }));
            let import = Import {
                history: &history,
                players: &players,
                complain: &|fault| listener(Report::Notice(fault)),
                show_progress: &|tally| tell(tally.clone(), false),
            };
            match import.run(&paths) {
                Ok(tally) => tell(tally, true),
                Err(error) => {
                    tell(Default::default(), true);
                    listener(Report::Notice(say!("notice-history-not-updated", cause = error.to_string())));
                }
            }
        });
    }

    /// One batch. Whoever wants more reads the history again.
    pub fn add_ledgers(&self, id: RequestId, games: Arc<Vec<PastGame>>, history: History, listener: Listener) {
        self.searching.push(move || {
            let Ok(replays) = history.replays() else { return };
            let new = NewLedgers::next_batch(&games, &replays);
            let mut notices = Vec::new();
            let stored = new.store(&history, &mut notices);
            if let Err(error) = &stored {
                notices.push(say!("notice-history-not-updated", cause = error.to_string()));
            }
            for notice in notices {
                listener(Report::Notice(notice));
            }
            listener(Report::Reply(id, StoreReply::LedgersAdded(stored.is_ok() && !new.is_empty())));
        });
    }

    pub fn find_mistakes(&self, id: RequestId, progress: Progress, history: History, listener: Listener) {
        if progress.mistakes.len() >= ENOUGH_MISTAKES || self.searching.waiting() > 0 {
            return;
        }
        self.searching.push(move || {
            let Ok(replays) = history.replays() else { return };
            let mut games = history.read(&mut Vec::new()).unwrap_or_default();
            games.retain(|game| !progress.searched.contains(&game.number) && !game.summary.is_false_start());
            let mut feats = Vec::new();
            for game in games.iter().rev().take(GAMES_TO_SEARCH) {
                let recording = replay_file::read(&replays.path(ReplayName::of(game)));
                let found =
                    recording.map(|recording| mistakes(&recording, &mut Budget::of_seconds(1))).unwrap_or_default();
                let mistakes = found.into_iter().map(|found| to_repeat(found, game)).collect();
                feats.push(Feat::Searched { game: game.number, date: game.date, mistakes });
            }
            listener(Report::Reply(id, StoreReply::Mistakes(feats)));
        });
    }

    #[cfg(test)]
    pub fn are_done(&self) -> bool {
        self.reading.waiting() + self.importing.waiting() + self.searching.waiting() == 0
    }
}

fn to_repeat(FoundMistake { position, lapse, clock, played }: FoundMistake, game: &PastGame) -> Mistake {
    let milliseconds = game.summary.figures.milliseconds;
    let played = played.map(|cell| cell.0);
    // A code keeps the walls of a piece.
    Mistake::new(
        code::of_position(&position),
        Some(MistakeSource { game: game.number, date: game.date, milliseconds, clock, lapse, played }),
    )
}

//! Runs the window's requests to the store, and tells the player of each that fails.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::cli::{self, output};
use crate::game::Setup;
use crate::moment::Moment;
use crate::session::Session;
use crate::store::{Preference, Preferences, Score, Scores, Slot, Store, StoreError, StoreReply, StoreRequest};
use crate::ui::Ui;

pub struct Keeper {
    store: Store,
    /// Wins that could not be written. They are tried again with the next, and on leaving.
    unsaved: Vec<(Setup, Score)>,
    latest_win: Option<(Setup, Score)>,
    remembered_game: Option<Preference>,
    notice: Option<String>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: Vec::new(), latest_win: None, remembered_game: None, notice: None }
    }

    /// The latest thing to show in the window. Standard error has had them all.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn attempt<T>(&mut self, failure: &str, work: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        let result = work(&mut self.store);
        let failure = result.as_ref().err().map(|error| format!("{failure}: {error}"));
        for notice in self.store.take_notices().into_iter().chain(failure) {
            self.tell(notice);
        }
        result.ok()
    }

    fn tell(&mut self, notice: String) {
        output::warn(&notice);
        self.notice = Some(notice);
    }

    pub fn preferences(&mut self) -> Preferences {
        let preferences = self.attempt("Preferences not read", Store::preferences).unwrap_or_default();
        self.remembered_game =
            preferences.grid.zip(preferences.level).map(|(grid, level)| Preference::Game(grid, level));
        preferences
    }

    pub fn claim_game(&mut self, slot: Option<Slot>) -> Option<Session> {
        self.attempt("Game not resumed", |store| store.claim_game(slot)).flatten()
    }

    pub fn carry_out(&mut self, request: StoreRequest, ui: &Ui, now: Moment) -> Option<StoreReply> {
        match request {
            StoreRequest::RecordWin { setup, name, milliseconds } => {
                let date = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64);
                let score = Score { name, milliseconds, date };
                self.unsaved.push((setup, score.clone()));
                self.latest_win = Some((setup, score));
                return self.save_wins().map(StoreReply::Recorded);
            }
            StoreRequest::Rename(name) => {
                let (setup, score) = self.latest_win.clone()?;
                self.latest_win = Some((setup, Score { name: name.clone(), ..score }));
                self.attempt("Name not saved", |store| {
                    store.change_scores(|scores| scores.rename(setup, &score, &name))
                });
            }
            StoreRequest::ReadScores { print } => {
                let mut scores = self.attempt("Scores not read", Store::scores).unwrap_or_default();
                add_all(&mut scores, &self.unsaved);
                if let Some(grid) = print {
                    // A game does not end for want of a reader.
                    let _ = output::with_stdout(|out| Ok(cli::print_tables(out, &scores, grid)?));
                }
                return Some(StoreReply::Scores { scores, latest_win: self.latest_win.clone() });
            }
            StoreRequest::ListSavedGames => {
                return self.attempt("Saved games not read", Store::saved_games).map(StoreReply::SavedGames);
            }
            StoreRequest::Resume(slot) => {
                return self.swap_game(slot, ui, now).map(|session| StoreReply::Resumed(Box::new(session)));
            }
            StoreRequest::Remember(choice) => self.remember(choice),
        }
        None
    }

    /// The claim comes first, or saving a sixth game could drop the very one that was chosen.
    fn swap_game(&mut self, slot: Slot, ui: &Ui, now: Moment) -> Option<Session> {
        let Some(session) = self.attempt("Game not resumed", |store| store.claim_game(Some(slot)))? else {
            self.tell("That game is gone; another window may have resumed it.".into());
            return None;
        };
        if self.save_game(ui, now) {
            return Some(session);
        }
        let record = session.record(now)?;
        self.attempt("Game not saved", |store| store.save_game(&record));
        None
    }

    /// Returns the place of the last win, once all are written.
    fn save_wins(&mut self) -> Option<Option<usize>> {
        let wins = std::mem::take(&mut self.unsaved);
        let place = self.attempt("Score not saved", |store| store.change_scores(|scores| add_all(scores, &wins)));
        if place.is_none() {
            self.unsaved = wins;
        }
        place
    }

    fn save_game(&mut self, ui: &Ui, now: Moment) -> bool {
        ui.record(now).is_none_or(|record| self.attempt("Game not saved", |store| store.save_game(&record)).is_some())
    }

    fn remember(&mut self, choice: Preference) {
        let is_game = matches!(choice, Preference::Game(..));
        if !is_game || self.remembered_game.replace(choice.clone()).as_ref() != Some(&choice) {
            self.attempt("Choice not remembered", |store| store.remember(choice));
        }
    }

    /// Keeps all that is worth keeping. Returns whether the game under way, if any, was saved.
    pub fn leave(&mut self, ui: &Ui, now: Moment) -> bool {
        let saved = self.save_game(ui, now);
        if !self.unsaved.is_empty() {
            self.save_wins();
        }
        ui.last_game().into_iter().for_each(|choice| self.remember(choice));
        saved
    }
}

/// Returns the place of the last.
fn add_all(scores: &mut Scores, wins: &[(Setup, Score)]) -> Option<usize> {
    wins.iter().fold(None, |_, (setup, score)| scores.add(*setup, score.clone()))
}

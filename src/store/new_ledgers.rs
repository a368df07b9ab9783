//! Gives the games that earlier releases entered their ledgers, from their replays.

use std::collections::HashMap;

use crate::coach::{Category, Ledger, PastGame, RECENT_GAMES, Review};
use crate::store::file::StoreError;
use crate::store::history::History;
use crate::store::replay_file;
use crate::store::replays::{ReplayName, Replays};
use crate::store::shared_file::Notices;

/// Of the older games. Each batch writes the history anew.
const BATCH: usize = 500;

/// Worked out, and still to be stored.
#[derive(Default)]
pub struct NewLedgers(HashMap<ReplayName, Ledger>);

impl NewLedgers {
    /// For the games that habits are found from. `games` are the oldest first.
    pub fn of_recent<'a>(games: impl DoubleEndedIterator<Item = &'a PastGame>, replays: &Replays) -> Self {
        let mut new = Self::default();
        let mut counts: HashMap<Category, usize> = HashMap::new();
        for game in games.rev().filter(|game| !game.summary.is_false_start()) {
            let count = counts.entry(Category::of(game)).or_default();
            if *count < RECENT_GAMES && (game.summary.ledger.is_some() || new.work_out(game, replays)) {
                *count += 1;
            }
        }
        new
    }

    /// The recent games, or else some of the older ones. It is empty once there are no more.
    pub fn next_batch(games: &[PastGame], replays: &Replays) -> Self {
        let mut new = Self::of_recent(games.iter(), replays);
        if new.is_empty() {
            for game in games.iter().rev().filter(|game| Self::is_owed(game)) {
                if new.work_out(game, replays) && new.0.len() == BATCH {
                    break;
                }
            }
        }
        new
    }

    pub fn is_owed(game: &PastGame) -> bool {
        game.summary.ledger.is_none() && !game.summary.is_false_start()
    }

    /// Returns whether its replay could be read.
    fn work_out(&mut self, game: &PastGame, replays: &Replays) -> bool {
        let name = ReplayName::of(game);
        let Ok(recording) = replay_file::read(&replays.path(name)) else { return false };
        self.0.insert(name, Review::in_brief(&recording).ledger());
        true
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// None unless there is a ledger for `game`.
    pub fn given_to(&self, mut game: PastGame) -> Option<PastGame> {
        game.summary.ledger = Some(*self.0.get(&ReplayName::of(&game))?);
        Some(game)
    }

    pub fn store(&self, history: &History, notices: &mut Notices) -> Result<(), StoreError> {
        if self.is_empty() {
            return Ok(());
        }
        history.lock_patiently(notices)?.amend(|game| self.given_to(game))
    }
}

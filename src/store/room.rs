//! How much room the replays take, and which of them the player may have cleared out.

use std::collections::{HashMap, HashSet};

use super::progress::DAY;
use super::replays::{ReplayName, Replays};
use super::scores::Scores;
use crate::coach::{Outcome, PastGame};

pub const OLD_AFTER_DAYS: i64 = 30;

/// A number of games, or of their replays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCount {
    pub played: usize,
    pub imported: usize,
}

impl GameCount {
    pub fn of(games: &[PastGame]) -> Self {
        let imported = games.iter().filter(|game| game.summary.is_imported).count();
        Self { played: games.len() - imported, imported }
    }

    pub fn total(self) -> usize {
        self.played + self.imported
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub replays: usize,
    pub bytes: u64,
    /// Those that clearing out would delete.
    pub old: GameCount,
}

impl Room {
    pub fn of(replays: &Replays, games: &[PastGame], scores: &Scores, now: i64) -> Self {
        let old = GameCount::of(&games_with_old_replays(replays, games, scores, now));
        let mut room = Self { old, ..Self::default() };
        for name in replays.list() {
            room.replays += 1;
            room.bytes += replays.size(name).unwrap_or(0);
        }
        room
    }
}

/// Every game in a score table is spared. So are the fastest in the history, since the score file may be damaged.
pub fn games_with_old_replays(replays: &Replays, games: &[PastGame], scores: &Scores, now: i64) -> Vec<PastGame> {
    let mut spared = fastest_wins(games);
    spared.extend(replays.of_scores(scores).into_values());
    let present: HashSet<ReplayName> = replays.list().into_iter().collect();
    let mut old = Vec::new();
    for game in games {
        let name = ReplayName::of(game);
        let is_old = game.date < now - OLD_AFTER_DAYS * DAY;
        if is_old && present.contains(&name) && !spared.contains(&name) && !replays.is_keepsake(name) {
            old.push(*game);
        }
    }
    old
}

/// Ten ranked ones of each kind of game, and ten more of those that were imported.
fn fastest_wins(games: &[PastGame]) -> HashSet<ReplayName> {
    let mut wins_of_kind: HashMap<_, Vec<&PastGame>> = HashMap::new();
    for game in games {
        let summary = &game.summary;
        if summary.outcome == Outcome::Won && summary.is_ranked && summary.figures.milliseconds > 0 {
            wins_of_kind.entry((summary.setup, summary.is_imported)).or_default().push(game);
        }
    }
    let mut fastest = HashSet::new();
    for mut wins in wins_of_kind.into_values() {
        wins.sort_by_key(|win| win.summary.figures.milliseconds);
        fastest.extend(wins.into_iter().take(Scores::PLACES).map(ReplayName::of));
    }
    fastest
}

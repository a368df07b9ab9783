//! How much room the replays take, and which of them the player may have cleared out.

use std::collections::{HashMap, HashSet};

use super::progress::DAY;
use super::replays::{ReplayName, Replays};
use super::scores::Scores;
use crate::game::Setup;
use crate::review::{Outcome, PastGame};

pub const OLD_AFTER_DAYS: i64 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub replays: usize,
    pub bytes: u64,
    /// How many of them `old_replays` gives.
    pub old: usize,
}

impl Room {
    pub fn of(replays: &Replays, games: &[PastGame], now: i64) -> Self {
        let mut room = Self { old: old_replays(replays, games, now).len(), ..Self::default() };
        for name in replays.list() {
            room.replays += 1;
            room.bytes += replays.size(name).unwrap_or(0);
        }
        room
    }
}

/// Those of old games, but for records. The history tells which those are, since a score file may be damaged.
pub fn old_replays(replays: &Replays, games: &[PastGame], now: i64) -> Vec<ReplayName> {
    let records = records(games);
    let present: HashSet<ReplayName> = replays.list().into_iter().collect();
    let mut old = Vec::new();
    for game in games {
        let name = ReplayName::of(game);
        let is_old = game.date < now - OLD_AFTER_DAYS * DAY;
        if is_old && present.contains(&name) && !records.contains(&name) && !replays.is_keepsake(name) {
            old.push(name);
        }
    }
    old
}

/// The ten fastest ranked wins of each kind of game.
fn records(games: &[PastGame]) -> HashSet<ReplayName> {
    let mut wins_of: HashMap<Setup, Vec<&PastGame>> = HashMap::new();
    for game in games {
        let summary = &game.summary;
        if summary.outcome == Outcome::Won && summary.is_ranked && summary.figures.milliseconds > 0 {
            wins_of.entry(summary.setup).or_default().push(game);
        }
    }
    let mut records = HashSet::new();
    for mut wins in wins_of.into_values() {
        wins.sort_by_key(|win| win.summary.figures.milliseconds);
        records.extend(wins.into_iter().take(Scores::PLACES).map(ReplayName::of));
    }
    records
}

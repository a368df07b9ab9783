use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::file::Stored;
use super::game_id::GameId;
use crate::coach::order_of;
use crate::game::{Level, LevelError, Preset, Rules, Setup};
use crate::grid::Grid;
use crate::text::MEGABYTE;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub milliseconds: u64,
    /// Unix time.
    pub date: i64,
    /// None for a score that was imported, or entered before games had an identity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

impl Score {
    /// A win by the first click is no longer entered. One that was has no time and no identity.
    fn has_place(&self) -> bool {
        self.milliseconds > 0 || self.game.is_some()
    }
}

/// "1st" for place 0, and so on to the tenth.

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTable")]
struct ScoreTable {
    #[serde(flatten)]
    setup: Setup,
    /// Those that have no place, and then the fastest first.
    entries: Vec<Score>,
}

impl ScoreTable {
    fn placeless(&self) -> usize {
        self.entries.partition_point(|entry| !entry.has_place())
    }

    fn placed(&self) -> &[Score] {
        let placed = &self.entries[self.placeless()..];
        &placed[..placed.len().min(Scores::PLACES)]
    }
}

/// Spelt out for the same reason as `Setup` is: a flattened field would be read through a buffer.
#[derive(Deserialize)]
struct UncheckedTable {
    grid: Grid,
    width: i64,
    height: i64,
    bombs: i64,
    rules: Rules,
    entries: Vec<Score>,
}

impl TryFrom<UncheckedTable> for ScoreTable {
    type Error = LevelError;

    fn try_from(table: UncheckedTable) -> Result<Self, LevelError> {
        let level = Level::new(table.width, table.height, table.bombs)?;
        Ok(Self { setup: Setup { grid: table.grid, level, rules: table.rules }, entries: table.entries })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "UnsortedScores")]
pub struct Scores {
    tables: Vec<ScoreTable>,
}

/// A file that was merged by hand may have entries in any order, and several tables with one key.
#[derive(Deserialize)]
struct UnsortedScores {
    tables: Vec<ScoreTable>,
}

impl From<UnsortedScores> for Scores {
    fn from(unsorted: UnsortedScores) -> Self {
        let mut tables: Vec<ScoreTable> = Vec::new();
        let mut index_of = HashMap::new();
        let mut seen = HashSet::new();
        for table in unsorted.tables {
            let index = *index_of.entry(table.setup).or_insert(tables.len());
            if index == tables.len() {
                tables.push(ScoreTable { setup: table.setup, entries: Vec::new() });
            }
            // Two copies of a file share their older entries. Equal ones within a table are two wins.
            let fresh: Vec<Score> =
                table.entries.into_iter().filter(|entry| !seen.contains(&(index, entry.clone()))).collect();
            seen.extend(fresh.iter().map(|entry| (index, entry.clone())));
            tables[index].entries.extend(fresh);
        }
        // A stable sort keeps ties in the order in which they were made.
        for table in &mut tables {
            table.entries.sort_by_key(|entry| (entry.has_place(), entry.milliseconds));
        }
        Self { tables }
    }
}

impl Stored for Scores {
    const VERSION: u64 = 4;
    const LARGEST: usize = 16 * MEGABYTE;
}

impl Scores {
    pub const PLACES: usize = 10;

    pub fn is_empty(&self) -> bool {
        self.tables.iter().all(|table| table.entries.is_empty())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Score> {
        self.tables.iter().flat_map(|table| &table.entries)
    }

    pub(super) fn entries_mut(&mut self, setup: Setup) -> &mut [Score] {
        self.tables.iter_mut().find(|table| table.setup == setup).map_or(&mut [], |table| &mut table.entries)
    }

    pub fn table(&self, setup: Setup) -> &[Score] {
        self.tables.iter().find(|table| table.setup == setup).map_or(&[], ScoreTable::placed)
    }

    /// The tables of one grid: the three classic ones, then the others that have entries or are
    /// `wanted`.
    pub fn setups(&self, grid: Grid, wanted: Option<Setup>) -> Vec<Setup> {
        let classic = Preset::CLASSIC.map(|preset| Setup::classic(grid, preset.level()));
        let filled = self.tables.iter().filter(|table| !table.placed().is_empty()).map(|table| table.setup);
        let mut all: Vec<Setup> = filled.chain(classic).chain(wanted).filter(|setup| setup.grid == grid).collect();
        all.sort_by_key(|&setup| order_of(setup));
        all.dedup();
        all
    }

    /// Enters a win just made, and returns its place. A tie ranks below the entry already there,
    /// whatever the wall clock says. A game that is there already only takes the name.
    pub fn add(&mut self, setup: Setup, score: Score) -> Option<usize> {
        if score.game.is_some()
            && let Some(table) = self.tables.iter_mut().find(|table| table.setup == setup)
            && let Some(entry) = table.entries.iter_mut().find(|entry| entry.game == score.game)
        {
            entry.name = score.name;
            return table.placed().iter().position(|entry| entry.game == score.game);
        }
        let place = self.table(setup).iter().take_while(|entry| entry.milliseconds <= score.milliseconds).count();
        self.insert(setup, place, score)
    }

    /// Enters a score from elsewhere, unless it is there already. A tie ranks below the older date.
    pub fn merge(&mut self, setup: Setup, score: Score) {
        let table = self.table(setup);
        if score.has_place() && !table.contains(&score) {
            let key = |score: &Score| (score.milliseconds, score.date);
            self.insert(setup, table.iter().take_while(|entry| key(entry) <= key(&score)).count(), score);
        }
    }

    fn insert(&mut self, setup: Setup, place: usize, score: Score) -> Option<usize> {
        let index = self.tables.iter().position(|table| table.setup == setup).unwrap_or_else(|| {
            self.tables.push(ScoreTable { setup, entries: Vec::new() });
            self.tables.len() - 1
        });
        let placeless = self.tables[index].placeless();
        let entries = &mut self.tables[index].entries;
        if place >= Self::PLACES {
            return None;
        }
        entries.insert(placeless + place, score);
        // A longer table came from a merge by hand, and none of it is ours to drop.
        if entries.len() == placeless + Self::PLACES + 1 {
            entries.pop();
        }
        Some(place)
    }
}

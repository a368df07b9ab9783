//! Finds the game of the history that an imported replay is a copy of.

use std::collections::HashMap;
use std::path::Path;

use super::game_id::GameId;
use super::replay_file;
use super::replays::{ReplayName, Replays};
use crate::coach::PastGame;
use crate::formats::board_text::rows_of;
use crate::game::Setup;
use crate::recording::{Clicks, Playback, Recording};

/// What a game that was played here keeps when it is saved or converted.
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

/// The same in every format. `end` is the playback of all of it, here and below.
pub fn identity_of(recording: &Recording, end: &Playback) -> GameId {
    let grid = recording.setup().grid.word();
    GameId::of_contents(format!("{grid} {} {} {}", bombs_of(recording), end.clock(), end.clicks().total()).as_bytes())
}

fn bombs_of(recording: &Recording) -> String {
    rows_of(recording.layout()).join("\n").replace('o', ".")
}

#[derive(Default)]
pub struct KnownGames {
    imported: HashMap<GameId, PastGame>,
    played_here: HashMap<Likeness, Vec<PastGame>>,
}

impl KnownGames {
    pub fn of(games: Vec<PastGame>) -> Self {
        let mut known = Self::default();
        for game in games {
            let figures = game.summary.figures;
            if game.summary.is_imported {
                known.imported.insert(GameId(game.number), game);
            } else {
                let likeness = Likeness::of(game.summary.setup, figures.milliseconds, figures.clicks);
                known.played_here.entry(likeness).or_default().push(game);
            }
        }
        known
    }

    pub fn imported_as(&self, id: GameId) -> Option<PastGame> {
        self.imported.get(&id).copied()
    }

    /// `file` is where the recording was found.
    pub fn played_as(&self, recording: &Recording, end: &Playback, file: &Path, replays: &Replays) -> Option<PastGame> {
        if recording.origin.as_ref().is_some_and(|origin| !origin.program.starts_with("xbomb")) {
            return None;
        }
        let alike = self.played_here.get(&Likeness::of(recording.setup(), end.clock(), end.clicks()))?;
        let has_its_name = |game: &&PastGame| replays.path(ReplayName::of(game)).file_name() == file.file_name();
        let has_its_bombs = |game: &&PastGame| match replay_file::read(&replays.path(ReplayName::of(game))) {
            Ok(kept) => bombs_of(&kept) == bombs_of(recording),
            // With its replay gone, only its time tells, and many games take none.
            Err(_) => end.clock() > 0,
        };
        alike.iter().find(has_its_name).or_else(|| alike.iter().find(has_its_bombs)).copied()
    }
}

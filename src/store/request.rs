//! What the window asks of the store, and what it hears back.

use super::preferences::Preference;
use super::saved::{SavedGame, Slot};
use super::scores::{Score, Scores};
use crate::game::Setup;
use crate::grid::Grid;
use crate::recording::{Recording, Session, TimedEvent};

/// Ties a reply to its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub u64);

/// Names a game's journal within one run. The default is that of the game resumed at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

#[derive(Debug)]
pub enum StoreRequest {
    BeginJournal(GameId, Recording),
    AddToJournal(GameId, Vec<TimedEvent>),
    /// Leaves a game among the saved ones, for any window to resume.
    Shelve(GameId),
    /// The game has ended, or was thrown away.
    Discard(GameId),
    /// The game's journal goes once its score is written.
    RecordWin {
        game: GameId,
        setup: Setup,
        name: String,
        milliseconds: u64,
    },
    /// Changes the name on the latest win.
    Rename(String),
    /// Fetches the scores, of which those of one grid may be for standard output too.
    ReadScores {
        print: Option<Grid>,
    },
    ListSavedGames,
    /// Takes up a saved game, unless the one that it is to replace cannot be saved.
    Resume {
        slot: Slot,
        game: GameId,
    },
    Remember(Preference),
}

#[derive(Debug)]
pub enum StoreReply {
    /// With its place, if it made the table.
    Recorded(Option<usize>),
    Scores {
        scores: Scores,
        latest_win: Option<(Setup, Score)>,
    },
    SavedGames(Vec<SavedGame>),
    Resumed(GameId, Box<Session>),
}

/// All that the store's worker has to say.
#[derive(Debug)]
pub enum Report {
    Reply(RequestId, StoreReply),
    /// For the window and for standard error.
    Notice(String),
    Print(Grid, Scores),
    /// Its last word, with whether every game and win was written.
    Finished(bool),
}

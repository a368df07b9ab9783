//! What the window asks of the store, and what it hears back.

use std::path::PathBuf;
use std::sync::Arc;

use super::preferences::Preference;
use super::replays::{ReplayList, ReplayName};
use super::saved::{SavedGame, Slot};
use super::scores::{Score, Scores};
use crate::formats::replay::ReplayFormat;
use crate::game::Setup;
use crate::grid::Grid;
use crate::recording::{Recording, Session, TimedEvent};
use crate::review::PastGame;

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
    /// The game is back before its first click.
    Discard(GameId),
    /// The game has ended or was replaced. It is entered in the history and, for a ranked win, in the
    /// scores, and then its journal goes.
    Conclude(GameId, Recording),
    /// A game that was replaced is taken up again, and so leaves the history.
    Withdraw(GameId),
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
    ReadHistory,
    ListReplays,
    /// That of the newest game, if none is named.
    ReadReplay(Option<ReplayName>),
    KeepReplay(ReplayName, bool),
    /// One game, or all.
    DeleteGames(Option<ReplayName>),
    SaveReplay(Arc<Recording>, &'static ReplayFormat),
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
    Entered(ReplayName),
    /// The oldest first.
    History(Arc<Vec<PastGame>>),
    Replays(ReplayList),
    /// With whether the player keeps it.
    Replay(Box<Recording>, ReplayName, bool),
    /// With why not, which is no failure.
    NoReplay(&'static str),
    Kept(ReplayName, bool),
    Deleted(Option<ReplayName>),
    Saved(PathBuf),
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

//! What the window asks of the store, and what it hears back.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::bin::{Deletion, Doomed};
use super::game_id::GameId;
use super::import::ImportTally;
use super::opening::Opened;
use super::preferences::Preference;
use super::progress::{Feat, Progress};
use super::replays::ReplayName;
use super::room::Room;
use super::scores::{Score, Scores};
use super::slot::Slot;
use super::waiting::SavedGame;
use crate::coach::{LedgerLine, PastGame};
use crate::formats::replay::ReplayFormat;
use crate::grid::Grid;
use crate::recording::{Recording, TimedEvent};
use crate::session::Session;

pub type Listener = Arc<dyn Fn(Report) + Send + Sync>;

/// Ties a reply to its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId {
    pub asker: Asker,
    pub number: u64,
}

/// Whom a reply is for. The store only hands it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asker(pub u64);

/// The progress at some time.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub progress: Arc<Progress>,
    /// In Unix time.
    pub now: i64,
    /// Whether a reset can be taken back.
    pub was_reset: bool,
}

/// Where to open a review. The store only hands it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplayMoment {
    /// Of the click.
    pub clock: u64,
    /// None for a blunder or a guess.
    pub line: Option<LedgerLine>,
}

/// A saved game that is now live in this window.
#[derive(Debug)]
pub struct Resumed {
    pub game: GameId,
    pub session: Session,
}

#[derive(Debug)]
pub enum StoreRequest {
    BeginJournal(GameId, Recording),
    AddToJournal(GameId, Vec<TimedEvent>),
    /// Leaves a game among the saved ones, for any window to resume.
    Shelve(GameId),
    /// The game is back before its first click.
    Discard(GameId),
    /// The game is over, or was replaced for good. It is entered in the history and, for a ranked win,
    /// in the scores, and then its journal goes.
    Conclude(GameId, Recording),
    /// Enters or removes whatever earlier runs left behind.
    Sweep,
    /// Changes the name on the latest win.
    Rename(String),
    /// Fetches the scores, of which those of one grid may be for standard output too.
    ReadScores {
        print: Option<Grid>,
    },
    ListSavedGames,
    /// Takes up a saved game, unless the one that it is to replace cannot be saved.
    Resume(Slot),
    Remember(Preference),
    ReadHistory,
    /// For some of these games that have none.
    AddLedgers(Arc<Vec<PastGame>>),
    FindReplaysOfScores,
    ReadReplay(ReplayName, Option<ReplayMoment>),
    ReadNewestReplay,
    /// Adds these, if any, and fetches the progress.
    Train(Vec<Feat>),
    /// Searches the newest games that have not been.
    FindMistakes,
    /// A file or a folder of the player's, or else the folder that was open last.
    Open(Option<PathBuf>),
    /// With no `players`, everybody's games.
    Import {
        paths: Vec<PathBuf>,
        players: Vec<String>,
    },
    Delete(Doomed),
    TakeBack(Deletion),
    SaveReplay(Arc<Recording>, &'static ReplayFormat),
}

#[derive(Debug)]
pub enum StoreReply {
    /// With its place, if it made the table.
    Recorded(Option<usize>),
    /// The game could not be entered, and the store goes on trying.
    NotSavedYet,
    /// All that had failed is now written.
    CaughtUp,
    Scores {
        scores: Scores,
        latest_win: Option<GameId>,
    },
    SavedGames(Vec<SavedGame>),
    Resumed(Box<Resumed>),
    Entered(ReplayName),
    History {
        /// The oldest first.
        games: Arc<Vec<PastGame>>,
        /// Those that are still there.
        replays: Arc<HashSet<ReplayName>>,
        /// The latest that can be taken back.
        deletion: Option<Deletion>,
    },
    /// Whether any were.
    LedgersAdded(bool),
    /// It follows the history.
    Room(Room),
    ReplaysOfScores(HashMap<Score, ReplayName>),
    Replay(Box<Recording>, ReplayName, Option<ReplayMoment>),
    /// With why not, which is no failure.
    NoReplay(&'static str),
    Deleted(Doomed),
    TakenBack,
    Saved(PathBuf),
    Opened(Opened),
    Progress(Standing),
    /// They are still to be added.
    Mistakes(Vec<Feat>),
    Importing {
        tally: ImportTally,
        is_done: bool,
    },
}

/// All that the store's worker has to say.
#[derive(Debug)]
pub enum Report {
    Reply(RequestId, StoreReply),
    /// For the window and for standard error.
    Notice(String),
    Print(Grid, Scores),
    /// Its last word, with whether every game, win and feat was written.
    Finished(bool),
}

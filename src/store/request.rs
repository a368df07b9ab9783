//! What the window asks of the store, and what it hears back.

use super::preferences::Preference;
use super::saved::{SavedGame, Slot};
use super::scores::{Score, Scores};
use crate::game::Setup;
use crate::grid::Grid;
use crate::session::Session;

/// Ties a reply to its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub u64);

#[derive(Debug)]
pub enum StoreRequest {
    RecordWin {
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
    /// Swaps the game under way, if any, for a saved one.
    Resume(Slot),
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
    Resumed(Box<Session>),
}

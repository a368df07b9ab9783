//! Why a replay or an MBF file cannot be read or written.

use crate::game::LevelError;

/// What is wrong with a file. Columns and rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum ReplayFault {
    /// it is empty
    Empty,
    /// it is cut short
    Cut,
    /// it is not in the {0} format
    NotOfFormat(&'static str),
    /// its version, {0}, is not known
    UnknownVersion(u64),
    /// it has an event with the unknown code {0}
    UnknownEvent(u8),
    /// it gives a board of {width}x{height} with a total of {bombs}, but {error}
    Level { width: i64, height: i64, bombs: i64, error: LevelError },
    /// it has two bombs at {x},{y}
    TwoBombs { x: i32, y: i32 },
    /// it has a bomb or a mark at {x},{y}, which is off its board
    OffBoard { x: i32, y: i32 },
    /// its total is {stated}, but its board has {found}
    BombCount { stated: u32, found: u32 },
    /// its first click is not a safe cell
    FirstClick,
    /// it has no line for {0}
    MissingField(&'static str),
    /// its {name} cannot be {value:?}
    BadField { name: &'static str, value: String },
    /// its first line is damaged: {0}
    BadHeading(String),
    /// line {number} is damaged: {text:?}
    BadLine { number: usize, text: String },
    /// its count of events is {found}, and its first line gives {stated}
    EventCount { stated: usize, found: usize },
    /// one of its sections has another length than it says
    SectionLength,
    /// it holds no game
    NoGame,
    /// it cannot be unpacked
    Packing,
    /// it has more than the limit of 5,000 games
    ManyGames,
    /// it has more than the limit of 1,000,000 events
    ManyEvents,
    /// its moves change more than the limit of 50,000,000 cells
    ManyChanges,
    /// it unpacks to more than the limit of 48 MB
    ManyBytes,
    /// it was played by other rules ({0})
    OtherRules(String),
}

impl std::error::Error for ReplayFault {}

/// Why a game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub enum Misfit {
    /// this format is only read
    ReadOnly,
    /// EVF has only squares
    Grid,
    /// EVF has boards of at most 255 cells each way
    Size,
    /// EVF needs at least one click
    NoClicks,
    /// EVF has games of at most 49 days
    Time,
    /// EVF has no undo
    Undo,
    /// the replay would pass the limit of 48 MB
    Bytes,
}

impl std::error::Error for Misfit {}

/// The start of a text that is at fault, which is all that an error keeps.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(100).collect()
}

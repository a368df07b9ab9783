//! Why a replay cannot be read or written.

/// Each is said of the file, as in "it is cut short".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    /// It has no bytes at all.
    #[error("it is empty")]
    Empty,
    /// It ends too soon.
    #[error("it is cut short")]
    Cut,
    /// It contradicts itself or its format, or passes a limit.
    #[error("{0}")]
    Unsound(String),
    /// With what is unknown, such as its version.
    #[error("its {0} is not one that this xbomb knows")]
    Unknown(String),
    /// With the name of those rules.
    #[error("it was played by other rules ({0})")]
    OtherRules(String),
    /// It cannot be written.
    #[error("{format} cannot hold this game: {reason}")]
    DoesNotFit {
        /// The name of the format.
        format: &'static str,
        /// What the game has that the format lacks.
        reason: &'static str,
    },
}

impl ReplayFault {
    pub(super) fn unsound(cause: impl ToString) -> Self {
        Self::Unsound(cause.to_string())
    }
}

//! Why a replay cannot be read or written.

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    #[error("it is cut short")]
    Cut,
    /// It contradicts itself or its format, or passes a limit.
    #[error("{0}")]
    Unsound(String),
    #[error("its {0} is not one that this xbomb knows")]
    Unknown(String),
    #[error("it was played by other rules ({0})")]
    OtherRules(String),
    #[error("{format} cannot hold this game: {reason}")]
    DoesNotFit { format: &'static str, reason: &'static str },
}

impl ReplayFault {
    pub fn unsound(cause: impl ToString) -> Self {
        Self::Unsound(cause.to_string())
    }
}

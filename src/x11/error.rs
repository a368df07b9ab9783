use x11rb::errors::{ConnectionError, ParseError, ReplyError, ReplyOrIdError};

#[derive(Debug, thiserror::Error)]
pub enum XError {
    #[error("cannot open a window: DISPLAY is not set, and there is no -display")]
    NoDisplay,
    #[error("cannot open display {display}: {cause}")]
    Connect { display: String, cause: String },
    #[error("lost the connection to the display")]
    Lost,
    #[error("the X server refused a request: {0}")]
    Refused(String),
    #[error("cannot draw on a screen of depth {0}; it takes 8 or more")]
    Depth(u8),
}

impl From<ConnectionError> for XError {
    fn from(error: ConnectionError) -> Self {
        match error {
            ConnectionError::IoError(_) | ConnectionError::UnknownError => Self::Lost,
            other => Self::Refused(other.to_string()),
        }
    }
}

impl From<ReplyOrIdError> for XError {
    fn from(error: ReplyOrIdError) -> Self {
        match error {
            ReplyOrIdError::ConnectionError(error) => error.into(),
            ReplyOrIdError::X11Error(error) => Self::Refused(describe(&error)),
            ReplyOrIdError::IdsExhausted => Self::Refused(error.to_string()),
        }
    }
}

impl From<ReplyError> for XError {
    fn from(error: ReplyError) -> Self {
        ReplyOrIdError::from(error).into()
    }
}

impl From<ParseError> for XError {
    fn from(error: ParseError) -> Self {
        Self::Refused(error.to_string())
    }
}

pub fn describe(error: &x11rb::x11_utils::X11Error) -> String {
    format!("{} failed with error {}", error.request_name.unwrap_or("a request"), error.error_code)
}

//! Standard output and error. `println!` would panic where they are closed.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::text;
use crate::words;

#[derive(Debug)]
pub enum Failure {
    /// The command line is at fault.
    Usage(String),
    Failed(String),
    /// The causes are on standard error already.
    Reported,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn of(error: impl Display) -> Self {
        Self::Failed(error.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::Reported => return ExitCode::FAILURE,
            // The reader has all that it wants.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (format!("cannot write to standard output: {}", words::cause(&error)), 1),
        };
        warn(&message);
        status.into()
    }
}

pub fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("xbomb: {}\n", text::printable(message)).as_bytes());
}

pub type Out = BufWriter<StdoutLock<'static>>;

pub fn with_stdout(write: impl FnOnce(&mut Out) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out);
    written.and(out.flush().map_err(Failure::from))
}

/// Reports one faulty input among several, in its place among the answers. Returns the failure to end with.
pub fn complain(out: &mut Out, message: &str, json: bool) -> io::Result<Failure> {
    if json {
        json_line(out, &serde_json::json!({ "error": message }))?;
    }
    out.flush()?;
    warn(message);
    Ok(Failure::Reported)
}

/// One line, in which nothing can drive a terminal.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(value)?;
    if line.is_ascii() && !line.contains('\x7f') {
        return writeln!(out, "{line}");
    }
    let escape = |c: char| if text::is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    writeln!(out, "{}", line.chars().map(escape).collect::<String>())
}

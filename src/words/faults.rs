//! Errors in the player's language, each as the end of a sentence.

// The libraries may add kinds of error. The last arm words those in English, and this lint asks for better.
#![warn(clippy::wildcard_enum_match_arm)]

use std::fmt::Display;
use std::io::{self, ErrorKind};

use xbomb_screenshot::PictureFault;

use super::advice::symbols;
use super::catalogue::say;
use crate::formats::board_text::{TextError, TextProblem};
use crate::formats::replay::ReplayFormat;
use crate::formats::{Misfit, ReplayFault};
use crate::text::{self, MEGABYTE, PastLimit, quoted};

fn size(width: impl Display, height: impl Display) -> String {
    format!("{width}x{height}")
}

/// The system's rarer causes stay in its own English.
#[allow(clippy::wildcard_enum_match_arm)]
pub fn cause(error: &io::Error) -> String {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(&PastLimit(bytes @ MEGABYTE..)) => return say!("fault-past-megabytes", size = bytes / MEGABYTE),
        Some(&PastLimit(bytes)) => return say!("fault-past-bytes", size = bytes),
        None => {}
    }
    match error.kind() {
        ErrorKind::NotFound => say!("fault-not-found").into(),
        ErrorKind::PermissionDenied => say!("fault-denied").into(),
        ErrorKind::StorageFull => say!("fault-disk-full").into(),
        ErrorKind::ReadOnlyFilesystem => say!("fault-disk-read-only").into(),
        // The number means nothing to a player.
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

pub fn text_error(error: &TextError) -> String {
    at_line(error.line, &text_problem(&error.problem))
}

pub fn at_line(line: usize, cause: &str) -> String {
    say!("fault-line", line = line, cause = cause)
}

fn text_problem(problem: &TextProblem) -> String {
    let zero = |symbol: Option<char>| symbol.map_or(say!("fault-nothing").into(), |symbol| symbols(&[symbol]));
    match *problem {
        TextProblem::NoBoard | TextProblem::NotAPosition | TextProblem::NotALayout => say!("notice-no-board").into(),
        TextProblem::Unreadable(kind) => cause(&kind.into()),
        TextProblem::Header(ref found) => say!("fault-header", found = quoted(found)),
        TextProblem::Size => say!("fault-size").into(),
        TextProblem::NotACell(ref found) => say!("fault-not-a-cell", found = quoted(found)),
        TextProblem::RowWidth { found, wanted } => say!("fault-row-width", found = found, wanted = wanted),
        TextProblem::RowCount { found, wanted } => say!("fault-row-count", found = found, wanted = wanted),
        TextProblem::ExtraRow(wanted) => say!("fault-extra-row", wanted = wanted),
        TextProblem::Total { stated, found } => say!("fault-total", stated = stated, found = found),
        TextProblem::SecondFirstClick => say!("fault-second-first-click").into(),
        TextProblem::BlankLine => say!("fault-blank-line").into(),
        TextProblem::SheetSize { width, height } => say!("fault-sheet-size", size = size(width, height)),
        TextProblem::Margins { is_size_given: true, .. } => say!("fault-margins-within").into(),
        TextProblem::Margins { width, height, .. } => say!("fault-margins", size = size(width, height)),
        TextProblem::Zero { one, other } => say!("fault-zero", one = zero(one), other = zero(other)),
        TextProblem::LongLine => say!("fault-long-line").into(),
        TextProblem::LongBoard => say!("fault-long-board").into(),
        TextProblem::ManyLines => say!("fault-many-lines").into(),
        TextProblem::ManyBoards => say!("fault-many-boards").into(),
        TextProblem::DamagedCode => say!("fault-damaged-code").into(),
        TextProblem::NewerCode => say!("fault-newer-code").into(),
        TextProblem::DamagedLink(part) => say!("fault-damaged-link", part = part),
        TextProblem::EmptyLink => say!("fault-empty-link").into(),
        TextProblem::UndealtId => say!("fault-undealt-id").into(),
        TextProblem::IdLength(digits) => say!("fault-id-length", digits = digits),
        TextProblem::IdFirstClick => say!("fault-first-click").into(),
        _ => problem.to_string(),
    }
}

pub fn replay_fault(fault: &ReplayFault) -> String {
    match *fault {
        ReplayFault::Empty => say!("fault-empty").into(),
        ReplayFault::Cut => say!("fault-cut").into(),
        ReplayFault::NotOfFormat(format) => say!("fault-not-of-format", format = format),
        ReplayFault::UnknownVersion(version) => say!("fault-unknown-version", version = version.to_string()),
        ReplayFault::UnknownEvent(code) => say!("fault-unknown-event", code = code),
        ReplayFault::Level { width, height, bombs, .. } => {
            say!("fault-level", size = size(width, height), total = bombs.to_string())
        }
        ReplayFault::TwoBombs { x, y } => say!("fault-two-bombs", place = super::names::cell((x, y))),
        ReplayFault::OffBoard { x, y } => say!("fault-off-board", place = super::names::cell((x, y))),
        ReplayFault::BombCount { stated, found } => say!("fault-bomb-count", stated = stated, found = found),
        ReplayFault::FirstClick => say!("fault-first-click").into(),
        ReplayFault::MissingField(name) => say!("fault-missing-field", name = name),
        ReplayFault::BadField { name, ref value } => say!("fault-bad-field", name = name, value = quoted(value)),
        ReplayFault::BadHeading(ref cause) => say!("fault-bad-heading", cause = cause),
        ReplayFault::BadLine { number, ref text } => say!("fault-bad-line", line = number, text = quoted(text)),
        ReplayFault::EventCount { stated, found } => say!("fault-event-count", stated = stated, found = found),
        ReplayFault::SectionLength => say!("fault-section-length").into(),
        ReplayFault::NoGame => say!("fault-no-game").into(),
        ReplayFault::Packing => say!("fault-packing").into(),
        ReplayFault::ManyGames => say!("fault-many-games").into(),
        ReplayFault::ManyEvents => say!("fault-many-events").into(),
        ReplayFault::ManyChanges => say!("fault-many-changes").into(),
        ReplayFault::ManyBytes => say!("fault-many-bytes").into(),
        ReplayFault::OtherRules(ref rules) => say!("fault-other-rules", rules = rules),
        _ => fault.to_string(),
    }
}

/// The endings of the formats that are wanted, as ".a, .b".
pub fn endings(is_wanted: fn(&ReplayFormat) -> bool) -> String {
    let wanted = ReplayFormat::ALL.iter().filter(|format| is_wanted(format));
    wanted.map(|format| format!(".{}", format.extension())).collect::<Vec<_>>().join(", ")
}

pub fn misfit(misfit: Misfit) -> String {
    match misfit {
        Misfit::ReadOnly => say!("fault-read-only", endings = endings(ReplayFormat::is_written)),
        Misfit::Grid => say!("fault-evf-grid").into(),
        Misfit::Size => say!("fault-evf-size").into(),
        Misfit::NoClicks => say!("fault-evf-no-clicks").into(),
        Misfit::Time => say!("fault-evf-time").into(),
        Misfit::Undo => say!("fault-evf-undo").into(),
        Misfit::Bytes => say!("fault-would-pass", size = ReplayFormat::OURS.largest() / MEGABYTE),
        _ => misfit.to_string(),
    }
}

pub fn picture_fault(fault: &PictureFault) -> String {
    match fault {
        PictureFault::NoBoard => say!("notice-no-board-in-picture").into(),
        PictureFault::Damaged(cause) => say!("fault-picture-damaged", cause = text::shortened(cause, 100)),
        PictureFault::TooLarge => say!("fault-picture-size").into(),
        _ => fault.to_string(),
    }
}

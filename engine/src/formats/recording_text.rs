//! A recording as text that can be added to: a line of JSON, and then a line for each event.

use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::decoding::decode;
use super::fault::{ReplayFault, excerpt};
use super::layout_digits;
use crate::game::{Move, Setup};
use crate::grid::Cell;
use crate::recording::{BoardPoint, Click, Device, Event, Mode, MouseButton, Origin, Recording, TimedEvent, Unranked};

/// Of journals and replays alike. Format 1 was another kind of file.
const VERSION: u64 = 5;
/// Far off any board, and far below overflow.
const FARTHEST_POINT: i32 = 1 << 24;

const BUTTONS: [(MouseButton, &str); 3] =
    [(MouseButton::Left, "left"), (MouseButton::Middle, "middle"), (MouseButton::Right, "right")];
const DEVICES: [(Device, &str); 3] = [(Device::Mouse, "mouse"), (Device::Keyboard, "key"), (Device::Automatic, "auto")];
const BARE_EVENTS: [(Event, &str); 12] = [
    (Event::Abandon, "abandon"),
    (Event::RetractMark, "retract"),
    (Event::Undo, "undo"),
    (Event::Hint, "hint"),
    (Event::Odds, "odds"),
    (Event::Pause, "pause"),
    (Event::Continue, "continue"),
    (Event::Wait, "wait"),
    (Event::EndlessMarks, "endless-marks"),
    (Event::Miss(Click::Left), "miss-left"),
    (Event::Miss(Click::Right), "miss-right"),
    (Event::Miss(Click::Chord), "miss-chord"),
];

#[derive(Deserialize)]
struct HeadingVersion {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
    /// Only a journal has it. A replay in the history has it for its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    game: Setup,
    layout: String,
    first: Option<Cell>,
    player: String,
    date: i64,
    /// Only a replay has it, so that a cut one is noticed.
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
}

/// All that a journal or a replay holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct RecordingText {
    /// The identity of a journal's game.
    pub id: Option<u64>,
    /// The game, as far as it is sound.
    pub recording: Recording,
    /// The lines that are no events, and were passed over.
    pub garbled_lines: usize,
    /// What is wrong with the first of them.
    first_fault: Option<ReplayFault>,
    /// Whether an event follows any of them.
    pub has_gap: bool,
    /// Whether its format is an older one, to which no event may be added.
    pub is_outdated: bool,
}

/// For a game under way, to which `write_events` can add.
pub fn write_journal(id: u64, recording: &Recording) -> String {
    write(recording, Some(id))
}

/// For a game that has ended.
pub(super) fn write_replay(recording: &Recording) -> String {
    write(recording, None)
}

fn write(recording: &Recording, id: Option<u64>) -> String {
    let Recording { setup, layout, player, date, origin, events } = recording;
    let heading = FirstLine {
        version: VERSION,
        id,
        game: *setup,
        layout: layout_digits::write(layout),
        first: layout.first,
        player: player.clone(),
        date: *date,
        origin: origin.clone(),
        events: id.is_none().then_some(events.len()),
    };
    // Nothing in a heading can fail to be written as JSON.
    serde_json::to_string(&heading).unwrap_or_default() + "\n" + &write_events(events)
}

/// A line for each.
pub fn write_events(events: &[TimedEvent]) -> String {
    let mut text = String::new();
    for &TimedEvent { milliseconds, event } in events {
        let _ = write!(text, "{milliseconds} ");
        let _ = match event {
            Event::Pointer(at) => writeln!(text, "to {} {}", at.x, at.y),
            Event::Press(button, at) => {
                writeln!(text, "down {} {} {}", word_for(button, &BUTTONS), at.x, at.y)
            }
            Event::Release(button, at) => {
                writeln!(text, "up {} {} {}", word_for(button, &BUTTONS), at.x, at.y)
            }
            Event::Move(Move::Open(cell), device) => writeln!(text, "open {} {}", cell.0, word_for(device, &DEVICES)),
            Event::Move(Move::Chord(cell), device) => writeln!(text, "chord {} {}", cell.0, word_for(device, &DEVICES)),
            Event::Move(Move::Mark(cell), device) => writeln!(text, "mark {} {}", cell.0, word_for(device, &DEVICES)),
            Event::Unranked(reason) => writeln!(text, "unranked {}", format!("{reason:?}").to_lowercase()),
            Event::UnknownClicks(clicks) => writeln!(text, "clicks {clicks}"),
            Event::Question(cell) => writeln!(text, "question {}", cell.0),
            bare => writeln!(text, "{}", word_for(bare, &BARE_EVENTS)),
        };
    }
    text
}

fn word_for<T: PartialEq>(value: T, words: &[(T, &'static str)]) -> &'static str {
    words.iter().find(|(own, _)| *own == value).map_or("", |&(_, word)| word)
}

fn meaning_of<T: Copy>(word: &str, words: &[(T, &str)]) -> Option<T> {
    words.iter().find(|(_, own)| *own == word).map(|&(value, _)| value)
}

/// What a crash or a power cut left whole: all but a last line that is cut short or runs into zeros.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    let written = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    &written[..written.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}

/// As against a saved game, or anything else. Only a replay says how many events it has.
pub(super) fn is_replay(bytes: &[u8]) -> bool {
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    serde_json::from_slice::<FirstLine>(first_line).is_ok_and(|heading| heading.events.is_some())
}

/// Takes a journal too, and refuses any line that is no event.
pub(super) fn read_replay(bytes: &[u8]) -> Result<Recording, ReplayFault> {
    let read = read_journal(bytes)?;
    match read.first_fault {
        Some(fault) => Err(fault),
        None => Ok(read.recording),
    }
}

/// Keeps what is sound.
pub fn read_journal(bytes: &[u8]) -> Result<RecordingText, ReplayFault> {
    let text = decode(bytes);
    let mut lines = text.trim_start().lines();
    let first_line = lines.next().unwrap_or_default();
    let in_heading = |error: serde_json::Error| {
        let is_cut = error.is_eof() && !text.contains('\n');
        if is_cut { ReplayFault::Cut } else { ReplayFault::BadHeading(excerpt(&error.to_string())) }
    };
    let HeadingVersion { version } = serde_json::from_str(first_line).map_err(in_heading)?;
    if version > VERSION {
        return Err(ReplayFault::UnknownVersion(version));
    }
    let FirstLine { id, game: setup, layout, first, player, date, origin, events: stated, .. } =
        serde_json::from_str(first_line).map_err(in_heading)?;
    let layout = Arc::new(layout_digits::read(&layout, setup, first)?);

    let lines = (2..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
    let found = lines.clone().count();
    if let Some(stated) = stated.filter(|&stated| stated != found) {
        return Err(ReplayFault::EventCount { stated, found });
    }
    let mut recording = Recording { setup, layout, player, date, origin, events: Vec::new() };
    let mut garbled_lines = 0;
    let mut first_fault = None;
    let mut has_gap = false;
    for (number, line) in lines {
        if read_event(line).is_some_and(|event| recording.push(event)) {
            has_gap = garbled_lines > 0;
        } else {
            garbled_lines += 1;
            first_fault.get_or_insert_with(|| ReplayFault::BadLine { number, text: excerpt(line) });
        }
    }
    if recording.origin.is_none() {
        recording.origin = origin_by_events(&recording.events);
    }
    Ok(RecordingText { id, recording, garbled_lines, first_fault, has_gap, is_outdated: version < VERSION })
}

/// Version 3 has no origin, but only another program's game starts with endless marks.
fn origin_by_events(events: &[TimedEvent]) -> Option<Origin> {
    if events.first()?.event != Event::EndlessMarks {
        return None;
    }
    let mode = match events.get(1).map(|second| second.event) {
        Some(Event::Unranked(Unranked::Board)) => Mode::KNOWN_BOARD,
        Some(Event::Unranked(Unranked::Cheat)) => Mode::CHEAT,
        _ => Mode::STANDARD,
    };
    Some(Origin { mode, ..Origin::default() })
}

fn read_event(line: &str) -> Option<TimedEvent> {
    let words: Vec<&str> = line.split_whitespace().take(6).collect();
    let (time, words) = words.split_first()?;
    let coordinate = |word: &str| word.parse().ok().filter(|value| (-FARTHEST_POINT..=FARTHEST_POINT).contains(value));
    let point = |x, y| Some(BoardPoint { x: coordinate(x)?, y: coordinate(y)? });
    let cell = |word: &str| word.parse().ok().map(Cell);
    let played =
        |kind: fn(Cell) -> Move, word, device| Some(Event::Move(kind(cell(word)?), meaning_of(device, &DEVICES)?));
    let event = match *words {
        ["to", x, y] => Event::Pointer(point(x, y)?),
        ["down", button, x, y] => Event::Press(meaning_of(button, &BUTTONS)?, point(x, y)?),
        ["up", button, x, y] => Event::Release(meaning_of(button, &BUTTONS)?, point(x, y)?),
        ["open", cell, device] => played(Move::Open, cell, device)?,
        ["chord", cell, device] => played(Move::Chord, cell, device)?,
        ["mark", cell, device] => played(Move::Mark, cell, device)?,
        ["unranked", reason] => Event::Unranked(serde_json::from_value(reason.into()).ok()?),
        ["clicks", clicks] => Event::UnknownClicks(clicks.parse().ok()?),
        ["question", word] => Event::Question(cell(word)?),
        [bare] => meaning_of(bare, &BARE_EVENTS)?,
        _ => return None,
    };
    Some(TimedEvent { milliseconds: time.parse().ok()?, event })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::samples::random_recording;

    #[test]
    fn a_recording_is_read_as_it_was_written() {
        for recording in (0..60).map(random_recording) {
            assert_eq!(read_replay(write_replay(&recording).as_bytes()), Ok(recording));
        }
    }
}

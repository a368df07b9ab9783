//! RAWVF, the text form that several programs convert their replays to.

use std::collections::HashMap;

use jiff::civil::{Date, DateTime};

use super::tape::{self, Pixel, Signal, Tape};
use crate::formats::fault::{ReplayFault, excerpt};
use crate::formats::{decoding, mbf};
use crate::game::Layout;
use crate::recording::{LONGEST_GAME_MS, Mode, MouseButton};

/// Some programs start their clocks at 1, and round.
const TIME_SLACK_MS: i64 = 2000;

const SIGNALS: [(&str, Signal); 9] = [
    ("mv", Signal::Motion),
    ("lc", Signal::Down(MouseButton::Left)),
    ("lr", Signal::Up(MouseButton::Left)),
    ("rc", Signal::Down(MouseButton::Right)),
    ("rr", Signal::Up(MouseButton::Right)),
    ("mc", Signal::Down(MouseButton::Middle)),
    ("mr", Signal::Up(MouseButton::Middle)),
    ("sc", Signal::ShiftDown),
    ("mt", Signal::ToggleQuestions),
];

/// Its keys are in lower case.
struct RawHeader(HashMap<String, String>);

impl RawHeader {
    fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn mode(&self) -> Mode {
        match self.text("mode").to_lowercase().as_str() {
            "upk" => Mode::KNOWN_BOARD,
            "density" => Mode::DENSITY,
            _ => Mode::STANDARD,
        }
    }

    fn says(&self, key: &str, value: &str) -> bool {
        self.0.get(key).is_some_and(|own| own.eq_ignore_ascii_case(value))
    }

    fn number<T: std::str::FromStr>(&self, name: &'static str) -> Result<T, ReplayFault> {
        let value = self.0.get(&name.to_lowercase()).ok_or(ReplayFault::MissingField(name))?;
        value.parse().map_err(|_| ReplayFault::BadField { name, value: excerpt(value) })
    }
}

/// Not every program writes the line with the version.
pub fn is_its_start(start: &[u8]) -> bool {
    let has_line = |wanted: &[u8]| start.split(|byte| b"\r\n".contains(byte)).any(|line| line.starts_with(wanted));
    has_line(b"RawVF_Version:") || (has_line(b"Board:") && has_line(b"Events:"))
}

pub fn read(file: &[u8]) -> Result<Tape, ReplayFault> {
    let text = decoding::decode(file);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..).zip(text.split(line_end).map(str::trim)).filter(|(_, line)| !line.is_empty());

    let mut header = RawHeader(HashMap::new());
    while !header.0.contains_key("board") {
        let (_, line) = lines.next().ok_or(ReplayFault::MissingField("Board"))?;
        header.0.extend(line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned())));
    }
    if let Some((key, value)) = [("level", "marathon"), ("mode", "cheat"), ("superflag", "on")]
        .into_iter()
        .find(|(key, value)| header.says(key, value))
    {
        return Err(ReplayFault::OtherRules(format!("{key}: {value}")));
    }
    let mut tape = Tape::on(read_board(&header, &mut lines)?);
    tape.has_questions = header.says("marks", "on") || header.says("questionmarks", "on");
    tape.has_left_chord = header.says("superclick", "on");
    read_time(header.text("timestamp"), &mut tape);
    tape.origin.mode = header.mode();
    tape.origin.program = format!("{} {}", header.text("program"), header.text("version")).trim().into();
    tape.origin.encoding = decoding::encoding_of(file).name().into();
    if header.0.contains_key("squaresize") {
        tape.set_cell_size(header.number("SquareSize")?)?;
    }
    tape.player = header.0.remove("player").unwrap_or_default();
    read_events(lines, text.ends_with(line_end), &mut tape)?;
    let stated = header.0.get("time").and_then(|time| milliseconds(time));
    if stated.zip(tape.events.last()).is_some_and(|(stated, last)| last.milliseconds + TIME_SLACK_MS < stated) {
        return Err(ReplayFault::Cut);
    }
    Ok(tape)
}

/// It may be given in Unix time, by ISO 8601, or as in AVF.
fn read_time(timestamp: &str, tape: &mut Tape) {
    let with_dashes = timestamp.replace('/', "-");
    if let Ok(count) = timestamp.parse() {
        tape.date = tape::unix_time(count);
    } else if let Ok(instant) = timestamp.parse::<jiff::Timestamp>() {
        tape.date = instant.as_second();
    } else if let Ok(day) = with_dashes.parse::<Date>() {
        let time = if timestamp.contains(':') { with_dashes.parse::<DateTime>().ok() } else { None };
        tape.set_local_time(time.or(Some(day.to_datetime(tape::NOON))));
    } else {
        tape.set_local_time(tape::dotted_time(timestamp));
    }
}

fn read_board<'a>(
    header: &RawHeader,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, ReplayFault> {
    let width: i64 = header.number("Width")?;
    let height: i64 = header.number("Height")?;
    let stated_bombs: Option<i64> = if header.0.contains_key("mines") { Some(header.number("Mines")?) } else { None };
    // The size is checked before any row is read.
    let size = mbf::level_of(width, height, stated_bombs.unwrap_or(1))?;
    let mut bombs = Vec::new();
    for y in 0..size.height() as i32 {
        let (number, row) = lines.next().ok_or(ReplayFault::Cut)?;
        if row.chars().count() != size.width() as usize {
            return Err(ReplayFault::BadLine { number, text: excerpt(row) });
        }
        bombs.extend((0..).zip(row.chars()).filter(|&(_, cell)| cell == '*').map(|(x, _)| (x, y)));
    }
    let level = mbf::level_of(width, height, stated_bombs.unwrap_or(bombs.len() as i64))?;
    mbf::layout_of(level, bombs)
}

fn read_events<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    has_last_line_end: bool,
    tape: &mut Tape,
) -> Result<(), ReplayFault> {
    let mut lines = lines.peekable();
    while let Some((number, line)) = lines.next() {
        let is_torn = !has_last_line_end && lines.peek().is_none();
        let mut words = line.split_whitespace();
        let time = words.next().and_then(milliseconds);
        let kind = words.next().unwrap_or_default();
        let signal = SIGNALS.iter().find(|(word, _)| word.eq_ignore_ascii_case(kind)).map(|&(_, signal)| signal);
        let last_place = tape.events.last().map_or(Pixel::default(), |last| last.at);
        let at = place(line).or((signal == Some(Signal::ToggleQuestions)).then_some(last_place));
        match (time, signal, at) {
            (Some(time), Some(signal), Some(at)) => tape.push(time, signal, at)?,
            (Some(_), ..) if is_torn && kind.len() <= 2 => return Err(ReplayFault::Cut),
            (_, Some(_), _) => return Err(ReplayFault::BadLine { number, text: excerpt(line) }),
            // The other lines only note what came of the clicks.
            _ => {}
        }
    }
    Ok(())
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let milliseconds = (seconds.replace(',', ".").parse::<f64>().ok()? * 1000.0).round();
    (milliseconds.abs() <= (LONGEST_GAME_MS / 2) as f64).then_some(milliseconds as i64)
}

/// The first two numbers in brackets.
fn place(line: &str) -> Option<Pixel> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(|number| number.parse().ok());
    Some(Pixel::new(numbers.next()??, numbers.next()??))
}

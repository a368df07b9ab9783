//! AVF, of Minesweeper Arbiter.

use super::tape::{self, Pixel, Signal, Tape};
use crate::formats::bytes::Bytes;
use crate::formats::fault::ReplayFault;
use crate::formats::mbf;
use crate::game::Preset;
use crate::recording::MouseButton;

const WRITTEN_BY_FREESWEEPER: u8 = 0;
const QUESTIONS_ON: u8 = 17;

pub fn read(file: &[u8]) -> Result<Tape, ReplayFault> {
    let mut bytes = Bytes(file);
    let [version, _, _, _, _, level] = bytes.array()?;
    let level = match level {
        3 => Preset::Easy.level(),
        4 => Preset::Medium.level(),
        5 => Preset::Difficult.level(),
        6 => mbf::level_of(i64::from(bytes.u8()?) + 1, i64::from(bytes.u8()?) + 1, bytes.u16()?)?,
        _ => return Err(ReplayFault::NotOfFormat("AVF")),
    };
    let bombs = bytes.pairs(level.bombs() as u16)?.into_iter().map(|(row, column)| (column - 1, row - 1));
    let mut tape = Tape::on(mbf::layout_of(level, bombs)?);

    pass_filler(&mut bytes, |next| matches!(next, [b'[', b'0'..=b'3', b'|']))?;
    tape.has_questions = file[file.len() - bytes.0.len() - 2] == QUESTIONS_ON;
    tape.set_local_time(String::from_utf8_lossy(bytes.until(b']')?).split('|').find_map(tape::dotted_time));
    pass_filler(&mut bytes, |next| matches!(next, [_, 0 | 1, 1]))?;
    read_events(&mut bytes, &mut tape)?;

    pass_filler(&mut bytes, |next| next == b"cs=")?;
    bytes.take(3)?;
    if version == WRITTEN_BY_FREESWEEPER {
        let extras = bytes.take(tape.events.len())?;
        for (event, extra) in tape.events.iter_mut().zip(extras) {
            event.milliseconds += i64::from(extra & 15);
        }
    }
    read_trailer(bytes.0, &mut tape);
    Ok(tape)
}

/// The last two lines are the player's name and the program's banner. The first is a checksum.
fn read_trailer(trailer: &[u8], tape: &mut Tape) {
    let lines: Vec<&[u8]> = trailer.trim_ascii_end().split(|&byte| byte == b'\r').collect();
    if let [_checksum, .., name, banner] = lines[..] {
        tape.set_player(name);
        tape.set_program(banner);
    }
}

/// Goes on to the first three bytes that are wanted.
fn pass_filler(bytes: &mut Bytes, is_wanted: impl Fn(&[u8]) -> bool) -> Result<(), ReplayFault> {
    bytes.skip(bytes.0.windows(3).position(is_wanted).ok_or(ReplayFault::Cut)?)
}

fn read_events(bytes: &mut Bytes, tape: &mut Tape) -> Result<(), ReplayFault> {
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = bytes.array()?;
        // They count from 1, and 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else { return Ok(()) };
        let signal = match code {
            1 => Signal::Motion,
            3 => Signal::Down(MouseButton::Left),
            5 | 21 => Signal::Up(MouseButton::Left),
            9 => Signal::Down(MouseButton::Right),
            17 | 145 => Signal::Up(MouseButton::Right),
            33 => Signal::Down(MouseButton::Middle),
            65 | 193 => Signal::Up(MouseButton::Middle),
            11 => Signal::ShiftDown,
            _ => return Err(ReplayFault::UnknownEvent(code)),
        };
        let at = Pixel::new(i16::from_be_bytes([x_high, x_low]).into(), i16::from_be_bytes([y_high, y_low]).into());
        tape.push(1000 * i64::from(seconds) + 10 * i64::from(hundredths), signal, at)?;
    }
}

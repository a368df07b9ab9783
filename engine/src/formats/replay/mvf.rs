//! MVF, of Minesweeper Clone. It holds samples of the mouse's state, and no events.

use libm::{cos, sin};

use jiff::civil::DateTime;

use super::tape::{Pixel, Signal, Tape};
use crate::formats::bytes::Bytes;
use crate::formats::fault::ReplayFault;
use crate::formats::mbf;
use crate::recording::Mode;
use crate::recording::MouseButton::{Left, Middle, Right};

/// How long the mouse of a whole file may go unsampled before its stated end.
const LONGEST_LAST_GAP_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Release {
    Beta097,
    Of2006Or2007,
}

#[derive(Clone, Copy, Debug)]
struct MouseSample {
    milliseconds: u32,
    at: Pixel,
    /// By `MouseButton`.
    is_down: [bool; 3],
}

pub fn read(file: &[u8]) -> Result<Tape, ReplayFault> {
    let body = |start: usize| file.get(start..).map(Bytes).ok_or(ReplayFault::Cut);
    let (mut tape, samples) = match (Bytes(file).array()?, file.get(27)) {
        ([0x11, 0x4d], Some(b'5' | b'8')) => read_shuffled(body(74)?, Release::Beta097)?,
        ([0x11, 0x4d], Some(b'6' | b'7')) => read_shuffled(body(71)?, Release::Of2006Or2007)?,
        ([0x11, 0x4d], Some(&other)) => return Err(ReplayFault::UnknownVersion(other.wrapping_sub(b'0').into())),
        ([0x11, 0x4d], None) => return Err(ReplayFault::Cut),
        ([0, 0], _) => read_shuffled(body(7)?, Release::Beta097)?,
        _ => read_oldest(file)?,
    };
    tape.origin.program = "Minesweeper Clone".into();
    // This altered release plays only known boards.
    if file.starts_with(&[0x11, 0x4d]) && file.get(27) == Some(&b'8') {
        tape.origin.mode = Mode::KNOWN_BOARD;
    }
    let mut before: Option<MouseSample> = None;
    for sample in samples {
        let was_down = before.map_or([false; 3], |before| before.is_down);
        let turned = |down: bool| {
            [Left, Right, Middle]
                .into_iter()
                .filter(move |&own| was_down[own as usize] != down && sample.is_down[own as usize] == down)
        };
        let motion = before.is_none_or(|before| before.at != sample.at).then_some(Signal::Motion);
        for signal in motion.into_iter().chain(turned(true).map(Signal::Down)).chain(turned(false).map(Signal::Up)) {
            tape.push(sample.milliseconds, signal, sample.at)?;
        }
        before = Some(sample);
    }
    Ok(tape)
}

fn read_shuffled(mut bytes: Bytes, release: Release) -> Result<(Tape, Vec<MouseSample>), ReplayFault> {
    let month = bytes.u8()?;
    let day = bytes.u8()?;
    let year = bytes.i16()?;
    let [hour, minute, second, _level, mode] = bytes.array()?;
    // The time and, in 0.97, five figures. All of them follow from the samples.
    bytes.take(if release == Release::Beta097 { 13 } else { 3 })?;
    let has_questions = bytes.u8()? != 0;
    let mut tape = Tape { has_questions, ..Tape::on(mbf::board_block(&mut bytes, 1)?) };
    tape.set_local_time(DateTime::new(year, month as i8, day as i8, hour as i8, minute as i8, second as i8, 0).ok());
    tape.origin.mode = match mode {
        2 => Mode::DENSITY,
        3 => Mode::KNOWN_BOARD,
        4 => Mode::CHEAT,
        _ => Mode::STANDARD,
    };
    tape.set_player(bytes.short_field()?);

    let length = if release == Release::Beta097 { 5 } else { 6 };
    let order = bit_order(bytes.u16()?, length);
    let count = bytes.u24()? as usize;
    let unshuffled = |shuffled: &[u8]| -> u64 {
        order.iter().enumerate().map(|(plain, &bit)| u64::from(shuffled[bit / 8] >> (bit % 8) & 1) << plain).sum()
    };
    let samples = bytes.take(count * length)?.chunks(length).map(|shuffled| sample_of(unshuffled(shuffled), release));
    Ok((tape, samples.collect()))
}

/// For each bit of a plain sample, where it lies in a shuffled one of `length` bytes.
fn bit_order(key: u16, length: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    // Eight digits of each count, and the system's sine may round otherwise on another machine.
    let values = [cos(c + 1000.0), sin(b.sqrt()), cos(c), sin(a.sqrt() + 1000.0), cos(d), sin(d)];
    let digits_of = |value: &f64| {
        let whole = (value.abs() * 1e8).round() as u32;
        (0..8).rev().map(move |place| whole / 10u32.pow(place) % 10)
    };
    let digits: Vec<u32> = values[..length].iter().flat_map(digits_of).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

fn sample_of(plain: u64, release: Release) -> MouseSample {
    let field = |lowest: u32, bits: u32| (plain >> lowest & ((1 << bits) - 1)) as i32;
    let (milliseconds, at) = match release {
        Release::Beta097 => (1000 * field(28, 10) + 10 * field(21, 7), Pixel::new(field(12, 9), field(3, 9))),
        Release::Of2006Or2007 => (field(25, 22), Pixel::new(field(14, 11) - 32, field(3, 11) - 32)),
    };
    MouseSample { milliseconds: milliseconds as u32, at, is_down: [2, 1, 0].map(|bit| field(bit, 1) == 1) }
}

/// Version 0.96 and earlier have no signature and no count of samples. Their end tells them apart.
fn read_oldest(file: &[u8]) -> Result<(Tape, Vec<MouseSample>), ReplayFault> {
    let from_end = |back: usize| file.len().checked_sub(back).map(|start| &file[start..]).ok_or(ReplayFault::Cut);
    let mut bytes = Bytes(file);
    let mut tape = Tape::on(mbf::board_block(&mut bytes, 0)?);
    let [questions, _] = bytes.array()?;
    tape.has_questions = questions != 0;

    let trailer_length = match from_end(22)? {
        [first, .., last] if !first.is_ascii_digit() && !last.is_ascii_digit() => 125,
        _ if from_end(13)?.starts_with(b"   ") => 113,
        _ => 13,
    };
    let records = bytes.take(bytes.0.len().checked_sub(trailer_length).ok_or(ReplayFault::Cut)?)?;
    let end = 1000 * u32::from(bytes.u16()?) + 10 * u32::from(bytes.u8()?);
    tape.set_player(bytes.take(100).unwrap_or_default());

    let mut samples: Vec<MouseSample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records.as_chunks().0 {
        let milliseconds = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        if milliseconds > end || samples.last().is_some_and(|last| milliseconds < last.milliseconds) {
            break;
        }
        let at = Pixel::new(i16::from_be_bytes([x_high, x_low]).into(), i16::from_be_bytes([y_high, y_low]).into());
        samples.push(MouseSample { milliseconds, at, is_down: [1, 2, 4].map(|bit| buttons & bit != 0) });
    }
    // In a cut file, a piece of a sample is taken for the time, which then has nothing to do with them.
    let &last = samples
        .last()
        .filter(|last| end > 0 && end - last.milliseconds <= LONGEST_LAST_GAP_MS)
        .ok_or(ReplayFault::Cut)?;
    samples.push(MouseSample { is_down: [false; 3], ..last });
    Ok((tape, samples))
}

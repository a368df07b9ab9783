//! Reads EVF, of Metasweeper, in versions 0 to 4.

use super::tape::{self, NUMBERED_SIGNALS, Pixel, Tape};
use crate::formats::bytes::Bytes;
use crate::formats::fault::ReplayFault;
use crate::formats::{decoding, mbf};
use crate::recording::{Mode, OUR_NAME};

pub const NEWEST_VERSION: u8 = 4;

pub const WAIT: u8 = 255;
pub const IS_CONVERTED: u8 = 0x08;

/// The texts of a file's header.
#[derive(Default)]
struct Credits<'a> {
    program: &'a [u8],
    /// These two are empty unless the file was converted.
    converter: &'a [u8],
    encoding: &'a [u8],
    player: &'a [u8],
    /// In Unix time.
    start: i64,
}

pub fn read(file: &[u8]) -> Result<Tape, ReplayFault> {
    let (tape, _) = read_with_credits(file)?;
    Ok(tape)
}

pub fn is_written_by_xbomb(file: &[u8]) -> bool {
    let Ok((_, credits)) = read_with_credits(file) else { return false };
    let writer = if credits.converter.is_empty() { credits.program } else { credits.converter };
    writer.starts_with(OUR_NAME.as_bytes())
}

fn read_with_credits(file: &[u8]) -> Result<(Tape, Credits<'_>), ReplayFault> {
    let mut bytes = Bytes(file);
    let [version, summary] = bytes.array()?;
    if version > NEWEST_VERSION {
        return Err(ReplayFault::UnknownVersion(version.into()));
    }
    // Its writers disagree about the bit for question marks here, and play without them.
    bytes.take(usize::from(version >= 3))?;
    let height = bytes.u8()?;
    let width = bytes.u8()?;
    let bombs = bytes.u16()?;
    let cell_size = bytes.u8()?;
    let level = mbf::level_of(width, height, bombs)?;
    let mode = Mode(bytes.u16()?);
    // The 3BV and the time, which follow from the rest.
    bytes.take(if version == NEWEST_VERSION { 6 } else { 5 })?;
    let credits = match version {
        NEWEST_VERSION => credits(&mut bytes, summary)?,
        _ => older_credits(&mut bytes, version)?,
    };

    let bitmap = bytes.take((level.area() as usize).div_ceil(8))?;
    let bombs = (0..level.area() as i32).filter(|&cell| bitmap[cell as usize / 8] << (cell % 8) & 0x80 != 0);
    let layout = mbf::layout_of(level, bombs.map(|cell| (cell % i32::from(width), cell / i32::from(width))))?;
    let mut tape = Tape { date: credits.start, ..Tape::on(layout) };
    tape.origin.mode = mode;
    tape.set_program(credits.program);
    tape.set_player(credits.player);
    if !credits.encoding.is_empty() {
        tape.origin.encoding = decoding::decode(credits.encoding).into();
    }
    tape.set_cell_size(cell_size)?;
    if version == NEWEST_VERSION {
        read_steps(bytes, &mut tape)?
    } else {
        read_older_events(bytes, &mut tape)?
    }
    Ok((tape, credits))
}

fn pass_texts(bytes: &mut Bytes, count: u16) -> Result<(), ReplayFault> {
    for _ in 0..count {
        bytes.until(0)?;
    }
    Ok(())
}

fn credits<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Credits<'a>, ReplayFault> {
    let _country = bytes.take(2)?;
    let start = i64::from_be_bytes(bytes.array()?);
    let _end = bytes.take(8)?;
    let mut credits = Credits { start: tape::unix_time(start), program: bytes.until(0)?, ..Credits::default() };
    if summary & IS_CONVERTED != 0 {
        credits.converter = bytes.until(0)?;
        credits.encoding = bytes.until(0)?;
    }
    credits.player = bytes.until(0)?;
    pass_texts(bytes, 2)?;
    let _device = bytes.long_field()?;
    Ok(credits)
}

fn older_credits<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Credits<'a>, ReplayFault> {
    let program = bytes.until(0)?;
    let player = bytes.until(0)?;
    pass_texts(bytes, 2)?;
    let start = String::from_utf8_lossy(bytes.until(0)?).parse().unwrap_or(0);
    pass_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(Credits { program, player, start: tape::unix_time(start), ..Credits::default() })
}

fn read_older_events(mut bytes: Bytes, tape: &mut Tape) -> Result<(), ReplayFault> {
    loop {
        match bytes.u8()? {
            // The end, with a checksum and without.
            0 => return bytes.skip(32),
            255 => return Ok(()),
            code @ 1..=12 => {
                let milliseconds = bytes.u24()?;
                let at = Pixel::new(bytes.u16()?.into(), bytes.u16()?.into());
                tape.push(milliseconds, NUMBERED_SIGNALS[usize::from(code) - 1], at)?;
            }
            code => return Err(ReplayFault::UnknownEvent(code)),
        }
    }
}

/// In version 4, each time and place is a step from the one before.
fn read_steps(mut bytes: Bytes, tape: &mut Tape) -> Result<(), ReplayFault> {
    let metrics = bytes.u16()?;
    pass_texts(&mut bytes, metrics)?;
    let mut milliseconds = 0;
    let mut at = Pixel::default();
    loop {
        let code = bytes.u8()?;
        milliseconds += match code {
            // The end, and its checksum.
            0 => {
                bytes.long_field()?;
                return Ok(());
            }
            WAIT => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match code {
            1..=12 => {
                at = Pixel::new(at.x.saturating_add(bytes.i16()?.into()), at.y.saturating_add(bytes.i16()?.into()));
                tape.push(milliseconds, NUMBERED_SIGNALS[usize::from(code) - 1], at)?;
            }
            // Endings, how a cell is drawn, and metrics that are numbers or text.
            81..=83 | 99 | WAIT => {}
            100..=121 => bytes.skip(2)?,
            200 => bytes.skip(10)?,
            201 => {
                bytes.skip(2)?;
                pass_texts(&mut bytes, 1)?;
            }
            _ => return Err(ReplayFault::UnknownEvent(code)),
        }
    }
}

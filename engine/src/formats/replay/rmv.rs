//! RMV, of Viennasweeper, in versions 1 and 2.

use super::tape::{NUMBERED_SIGNALS, Pixel, Signal, Tape, TapeEvent};
use crate::formats::bytes::Bytes;
use crate::formats::fault::ReplayFault;
use crate::formats::mbf;
use crate::recording::{Mode, MouseButton};

/// Version 1 counts pixels from the corner of its window.
const BOARD_IN_WINDOW: Pixel = Pixel::new(12, 56);

struct Sections<'a> {
    program: &'a [u8],
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_marks: Bytes<'a>,
    properties: &'a [u8],
    events: Bytes<'a>,
}

pub fn read(file: &[u8]) -> Result<Tape, ReplayFault> {
    let mut bytes = Bytes(file);
    if bytes.take(4)? != b"*rmv" {
        return Err(ReplayFault::NotOfFormat("RMV"));
    }
    let is_first_version = match bytes.u16()? {
        version @ (1 | 2) => version == 1,
        other => return Err(ReplayFault::UnknownVersion(other.into())),
    };
    bytes.take(if is_first_version { 0 } else { 2 })?;
    if bytes.u32()? as usize > file.len() {
        return Err(ReplayFault::Cut);
    }
    let sections = sections(bytes, is_first_version)?;
    read_sections(sections, is_first_version).map_err(|fault| match fault {
        ReplayFault::Cut => ReplayFault::SectionLength,
        other => other,
    })
}

fn sections(mut bytes: Bytes, is_first_version: bool) -> Result<Sections, ReplayFault> {
    let mut length = |is_there: bool| if is_there { bytes.u16().map(usize::from) } else { Ok(0) };
    let result = length(is_first_version)?;
    let program = length(true)?;
    let player = length(true)?;
    let board = length(true)?;
    let early_marks = length(true)?;
    let properties = length(true)?;
    let extensions = length(!is_first_version)?;
    let events = bytes.u32()? as usize;
    let checksum = usize::from(bytes.u16()?);
    bytes.take(result)?;
    let program = bytes.take(program)?;
    let player = Bytes(bytes.take(player)?);
    let board = Bytes(bytes.take(board)?);
    let early_marks = Bytes(bytes.take(early_marks)?);
    let properties = bytes.take(properties)?;
    bytes.take(extensions)?;
    let events = Bytes(bytes.take(events)?);
    bytes.take(checksum)?;
    Ok(Sections { program, player, board, early_marks, properties, events })
}

fn read_sections(mut sections: Sections, is_first_version: bool) -> Result<Tape, ReplayFault> {
    let date = sections.board.u32()?.into();
    let mut tape = Tape { date, ..Tape::on(mbf::board_block(&mut sections.board, 0)?) };

    let mut properties = Bytes(sections.properties);
    let [questions, _no_marks, mode, _level] = properties.array()?;
    tape.has_questions = questions != 0;
    tape.origin.mode = Mode(mode.into());
    tape.set_program(sections.program);
    if !is_first_version {
        let [_, _, cell_size] = properties.array()?;
        tape.set_cell_size(cell_size)?;
    }
    if sections.player.u16()? > 0 {
        tape.set_player(sections.player.short_field()?);
    }

    let count = if sections.early_marks.0.is_empty() { 0 } else { sections.early_marks.u16()? };
    for (x, y) in sections.early_marks.pairs(count)? {
        if tape.layout.board().cell(x, y).is_none() {
            return Err(ReplayFault::OffBoard { x, y });
        }
        let middle = |index: i32| index * tape.cell_size + tape.cell_size / 2;
        tape.push(0, Signal::EarlyMark, Pixel::new(middle(x), middle(y)))?;
    }
    read_events(sections.events, if is_first_version { BOARD_IN_WINDOW } else { Pixel::default() }, &mut tape)?;
    // The recording starts at the first release, so its press is missing.
    if let Some(&first) = tape.events.get(usize::from(count)) {
        tape.events.insert(count.into(), TapeEvent { signal: Signal::Down(MouseButton::Left), ..first });
    }
    Ok(tape)
}

fn read_events(mut bytes: Bytes, origin: Pixel, tape: &mut Tape) -> Result<(), ReplayFault> {
    let mut milliseconds = 0;
    let mut x = 0;
    let mut y = 0;
    loop {
        let signal = match bytes.u8()? {
            code @ 1..=7 => {
                milliseconds = i64::from(bytes.u24()?);
                bytes.take(1)?;
                x = bytes.i16()?;
                y = bytes.i16()?;
                NUMBERED_SIGNALS[usize::from(code) - 1]
            }
            // A short motion, with a signed step in each half of a byte.
            28 => {
                let [later, step] = bytes.array()?;
                milliseconds += i64::from(later);
                x = x.wrapping_add((step as i8 >> 4).into());
                y = y.wrapping_add(((step << 4) as i8 >> 4).into());
                Signal::Motion
            }
            // A change of the clock, or of how a cell is drawn.
            code @ (0 | 9..=14 | 18..=27) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            // The ending.
            15..=17 => return Ok(()),
            code => return Err(ReplayFault::UnknownEvent(code)),
        };
        tape.push(milliseconds, signal, Pixel::new(i32::from(x) - origin.x, i32::from(y) - origin.y))?;
    }
}

//! Writes EVF 4. It is made from the moves, each as the plainest gesture that means it, so a key or a
//! left click on a number comes out as the click that it was counted as.

use super::evf::{IS_CONVERTED, NEWEST_VERSION, WAIT};
use super::tape::{NUMBERED_SIGNALS, Pixel, Signal, TapeEvent};
use crate::formats::fault::Misfit;
use crate::game::{Move, Rules, Stage};
use crate::grid::{Board, Cell};
use crate::recording::MouseButton::{Left, Right};
use crate::recording::{BoardPoint, Click, Event, Mode, OUR_NAME, Playback, Recording, Unranked};

const CELL_SIZE: i32 = 16;
const IS_WON: u8 = 0x80;
const HAS_NO_MARKS: u8 = 0x10;

fn mode_of(recording: &Recording, playback: &Playback) -> Mode {
    if let Some(origin) = &recording.origin {
        return origin.mode;
    }
    // A board that is too full for an opening gives only a safe first click.
    let starts_with_opening = recording.layout.first.is_some_and(|first| recording.layout.number(first) == 0);
    match playback.unranked() {
        Some(Unranked::Seed | Unranked::Board | Unranked::Retry) => Mode::KNOWN_BOARD,
        Some(_) => Mode::CHEAT,
        None if recording.setup.rules.is_no_guess() => Mode::NO_GUESS,
        None if recording.setup.rules == Rules::Fair => Mode::FAIR,
        None if recording.setup.rules == Rules::SafeStart => Mode::STANDARD,
        None if starts_with_opening => Mode::OPENING,
        None => Mode::STANDARD,
    }
}

/// The program, then for a converted game the converter and the first encoding, and the player.
fn credits_of(recording: &Recording) -> Vec<String> {
    let xbomb = format!("{OUR_NAME}{}", env!("CARGO_PKG_VERSION"));
    let player = recording.player.clone();
    match &recording.origin {
        Some(origin) => vec![origin.program.clone(), xbomb, origin.encoding.to_lowercase(), player],
        None => vec![xbomb, player],
    }
}

pub fn write(recording: &Recording) -> Result<Vec<u8>, Misfit> {
    let layout = &recording.layout;
    let board = recording.setup.board();
    if !board.grid.is_standard() {
        return Err(Misfit::Grid);
    }
    let side = |side: u32| u8::try_from(side).map_err(|_| Misfit::Size);
    let width = side(board.width)?;
    let height = side(board.height)?;
    let Gestures { events, playback, has_marks, .. } = Gestures::of(recording)?;
    let (Some(first), Some(last)) = (events.first(), events.last()) else { return Err(Misfit::NoClicks) };
    if u32::try_from(last.milliseconds - first.milliseconds).is_err() {
        return Err(Misfit::Time);
    }

    // The bits for an official game and a fair one stay clear, since nothing here vouches for either.
    let mut summary = 0;
    if playback.game().stage() == Stage::Won {
        summary |= IS_WON;
    }
    if !has_marks {
        summary |= HAS_NO_MARKS;
    }
    if recording.origin.is_some() {
        summary |= IS_CONVERTED;
    }
    let Mode(mode) = mode_of(recording, &playback);
    let start = (recording.date.max(0) as u64).saturating_mul(1_000_000);
    let mut file = vec![NEWEST_VERSION, summary, 0, height, width];
    file.extend((layout.bombs() as u16).to_be_bytes());
    file.push(CELL_SIZE as u8);
    file.extend([mode, layout.bbbv() as u16].into_iter().flat_map(u16::to_be_bytes));
    file.extend((playback.clock() as u32).to_be_bytes());
    file.extend(b"XX");
    file.extend([start, start.saturating_add(playback.clock() * 1000)].into_iter().flat_map(u64::to_be_bytes));
    for credit in credits_of(recording) {
        file.extend(credit.replace(char::is_control, "?").bytes());
        file.push(0);
    }
    // Two empty ids, and a device id of no length.
    file.extend([0; 4]);
    let mut bitmap = vec![0; board.area().div_ceil(8)];
    for Cell(index) in board.cells().filter(|&cell| layout.is_bomb(cell)) {
        bitmap[index as usize / 8] |= 0x80 >> (index % 8);
    }
    file.extend(bitmap);
    // No metrics come before the events, and no checksum after their end.
    file.extend([0, 0]);
    write_steps(&events, &mut file);
    file.extend([0, 0, 0]);
    Ok(file)
}

fn write_steps(events: &[TapeEvent], file: &mut Vec<u8>) {
    let mut time = events.first().map_or(0, |first| first.milliseconds);
    let mut at = Pixel::default();
    for event in events {
        while event.milliseconds - time > i64::from(u8::MAX) {
            let wait = (event.milliseconds - time).min(u16::MAX.into());
            file.push(WAIT);
            file.extend((wait as u16).to_be_bytes());
            time += wait;
        }
        let code = NUMBERED_SIGNALS.iter().position(|&signal| signal == event.signal).unwrap_or(0) + 1;
        file.extend([code as u8, (event.milliseconds - time) as u8]);
        file.extend([event.at.x - at.x, event.at.y - at.y].into_iter().flat_map(|step| (step as i16).to_be_bytes()));
        time = event.milliseconds;
        at = event.at;
    }
}

/// A recording as the events of a mouse alone, with its pauses cut out.
struct Gestures {
    events: Vec<TapeEvent>,
    playback: Playback,
    board: Board,
    has_marks: bool,
    milliseconds: i64,
    /// The motion that stands for the player's latest press, until a click takes it for its own.
    press: Option<usize>,
}

impl Gestures {
    fn of(recording: &Recording) -> Result<Self, Misfit> {
        let playback = Playback::before(recording);
        let board = recording.setup.board();
        let mut gestures = Self { events: Vec::new(), playback, board, has_marks: false, milliseconds: 0, press: None };
        for (index, &timed) in recording.events.iter().enumerate() {
            if !gestures.playback.is_paused() {
                gestures.milliseconds += (timed.milliseconds - gestures.playback.milliseconds()) as i64;
            }
            let was_over = gestures.playback.game().is_over();
            let has_changed = gestures.playback.apply(timed);
            match timed.event {
                Event::Undo if has_changed => return Err(Misfit::Undo),
                _ if was_over || recording.is_retracted(index) => {}
                event => gestures.take(event, has_changed),
            }
        }
        // An unfinished game lasts until its last event.
        if let Some(&last) = gestures.events.last().filter(|last| last.milliseconds < gestures.milliseconds)
            && !gestures.playback.game().is_over()
        {
            gestures.add(Signal::Motion, last.at);
        }
        Ok(gestures)
    }

    fn add(&mut self, signal: Signal, at: Pixel) {
        self.events.push(TapeEvent { milliseconds: self.milliseconds, signal, at });
    }

    /// The one place that EVF has for all that is beside the board.
    fn outside(&self) -> Pixel {
        Pixel::new(self.board.width as i32 * CELL_SIZE, self.board.height as i32 * CELL_SIZE)
    }

    fn pixel_of(&self, at: BoardPoint) -> Pixel {
        let pixel = Pixel::new(
            at.x.div_euclid(BoardPoint::CELL_WIDTH / CELL_SIZE),
            at.y.div_euclid(BoardPoint::CELL_WIDTH / CELL_SIZE),
        );
        if self.cell_at(pixel).is_some() { pixel } else { self.outside() }
    }

    fn cell_at(&self, pixel: Pixel) -> Option<Cell> {
        self.board.cell(pixel.x.div_euclid(CELL_SIZE), pixel.y.div_euclid(CELL_SIZE))
    }

    /// Where the pointer is, if that is on `cell`, and else the middle of the cell.
    fn spot_on(&self, cell: Cell) -> Pixel {
        let pointer = self.events.last().map(|last| last.at).filter(|&at| self.cell_at(at) == Some(cell));
        let (x, y) = self.board.place(cell);
        pointer.unwrap_or(Pixel::new(x * CELL_SIZE + CELL_SIZE / 2, y * CELL_SIZE + CELL_SIZE / 2))
    }

    fn take(&mut self, event: Event, has_changed: bool) {
        match event {
            Event::Pointer(at) | Event::Release(_, at) => self.add(Signal::Motion, self.pixel_of(at)),
            Event::Press(button, at) => {
                self.press = (button != Right).then_some(self.events.len());
                self.add(Signal::Motion, self.pixel_of(at));
            }
            // Where our game had no mark left to give, theirs would have one.
            Event::Move(Move::Mark(cell), _) if !has_changed && !self.playback.game().position().is_open(cell) => {
                self.click(Click::Right, self.outside())
            }
            Event::Move(played, _) => {
                self.has_marks |= has_changed && matches!(played, Move::Mark(_));
                self.click(Click::of(played), self.spot_on(played.cell()));
            }
            Event::Miss(click) => self.click(click, self.outside()),
            _ => {}
        }
    }

    fn click(&mut self, click: Click, at: Pixel) {
        match self.press.take() {
            _ if click == Click::Right => self.add(Signal::Down(Right), at),
            // Readers drop a press that is beside the board.
            Some(index) if self.events[index].at != self.outside() => self.events[index].signal = Signal::Down(Left),
            _ => self.add(Signal::Down(Left), at),
        }
        let rest: &[Signal] = match click {
            Click::Left => &[Signal::Up(Left)],
            Click::Right => &[Signal::Up(Right)],
            Click::Chord => &[Signal::BothDown, Signal::Up(Left), Signal::Up(Right)],
        };
        for &signal in rest {
            self.add(signal, at);
        }
    }
}

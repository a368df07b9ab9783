//! Small games for tests. The program's tests include this file too.

use crate::deal::{self, Dice, Seed};
use crate::game::{Game, Layout, Level, Move, Rules, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::{BoardPoint, Device, Event, MouseButton, Playback, Recording, TimedEvent, Unranked};
use crate::samples::layout;

/// Its bombs are in cells 7 and 9, and opening 0 leaves 3, 8, 10 and 11 to open.
pub const SMALL_LAYOUT: &str = "square 4x3 2\n....\n...*\n.*..";

/// A move by the mouse.
pub fn click(played: fn(Cell) -> Move, cell: u32) -> Event {
    Event::Move(played(Cell(cell)), Device::Mouse)
}

/// Plays each event as it records it.
pub struct Recorder {
    pub recording: Recording,
    pub playback: Playback,
}

impl Recorder {
    pub fn new(layout: Layout) -> Self {
        let mut recording = Recording::new(layout, Rules::Classic).unwrap();
        recording.player = "Zoë".into();
        Self { playback: Playback::before(&recording), recording }
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// Once a game is over, only Undo can add to it.
    pub fn record(&mut self, event: Event, milliseconds: u64) {
        if !self.game().is_over() || matches!(event, Event::Undo | Event::Unranked(_)) {
            self.playback.apply(TimedEvent { milliseconds, event });
            assert!(self.recording.push(TimedEvent { milliseconds, event }));
        }
    }
}

/// Each event comes this many milliseconds after the start.
pub fn recorded(text: &str, events: &[(u64, Event)]) -> Recording {
    let mut recorder = Recorder::new(layout(text));
    for &(milliseconds, event) in events {
        recorder.record(event, milliseconds);
    }
    recorder.recording
}

/// A game on any grid, with slips, pauses and sometimes undo. It may be won, lost or unfinished.
pub fn random_recording(seed: u64) -> Recording {
    let mut dice = Dice::new(Seed::new(seed));
    let width = 4 + dice.below(9);
    let height = 4 + dice.below(9);
    let level = Level::new(width.into(), height.into(), (width * height / 6).into()).unwrap();
    let setup = Setup::classic(Grid::ALL[seed as usize % 3], level);
    let board = setup.board();
    let layout = deal::ordinary(setup, board.centre(), Seed::new(seed));
    let mut recorder = Recorder::new(layout.clone());
    let mut now = 0;
    recorder.record(click(Move::Open, board.centre().0), now);
    for _ in 0..dice.below(900) {
        now += u64::from(dice.below(400));
        let cell = Cell(dice.below(board.area() as u32));
        let (x, y) = board.place(cell);
        let at = BoardPoint { x: 64 * x + 32, y: 64 * y + 32 };
        let is_careless = dice.below(60) == 0;
        let played = match dice.below(12) {
            0 => Move::Chord(cell),
            _ if layout.is_bomb(cell) != is_careless => Move::Mark(cell),
            _ => Move::Open(cell),
        };
        let pauses = dice.below(30) == 0;
        if recorder.game().stage() == Stage::Playing && pauses != recorder.playback.is_paused() {
            recorder.record(if pauses { Event::Pause } else { Event::Continue }, now);
        }
        if seed % 2 == 1 && dice.below(20) == 0 {
            recorder.record(Event::Unranked(Unranked::Undo), now);
            recorder.record(Event::Undo, now);
        } else if !recorder.playback.is_paused() {
            recorder.record(Event::Pointer(at), now);
            recorder.record(Event::Press(MouseButton::Left, at), now);
            recorder.record(Event::Move(played, Device::Mouse), now);
            recorder.record(Event::Release(MouseButton::Left, at), now);
        }
    }
    recorder.recording
}

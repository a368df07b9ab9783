//! Plays a tape by the rules that competitive players count clicks by, which turns it into a recording.

use std::sync::Arc;

use super::tape::{Signal, Tape, TapeEvent};
use crate::formats::fault::ReplayFault;
use crate::game::{Game, Move, Rules, Seen};
use crate::grid::Cell;
use crate::recording::MouseButton::{Left, Middle, Right};
use crate::recording::{
    BoardPoint, Click, Device, Event, Mode, MouseButton, Playback, Recording, TimedEvent, Unranked,
};

const LONGEST_NAME: usize = 256;
/// Far off any board, in the pixels of a `BoardPoint`.
const FARTHEST: i64 = 99_999;

struct Referee {
    playback: Playback,
    events: Vec<TimedEvent>,
    has_questions: bool,
    has_left_chord: bool,
    /// By `MouseButton`.
    is_down: [bool; 3],
    /// The left button was already part of a chord.
    is_left_spent: bool,
    is_left_shifted: bool,
    /// The event of a right click that is still down and changed nothing. A chord takes it back.
    idle_right: Option<usize>,
    // Of the tape's event in hand.
    milliseconds: u64,
    at: BoardPoint,
    cell: Option<Cell>,
}

/// A time may step back a little. The clock starts and stops at releases, so those keep their own times.
fn put_in_order(events: &mut [TapeEvent]) {
    let mut next_release = i64::MAX;
    for event in events.iter_mut().rev() {
        event.milliseconds = event.milliseconds.min(next_release);
        if matches!(event.signal, Signal::Up(_)) {
            next_release = event.milliseconds;
        }
    }
    let mut latest = i64::MIN;
    for event in events {
        latest = latest.max(event.milliseconds);
        event.milliseconds = latest;
    }
}

fn within_limit(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}

pub fn recording_of(mut tape: Tape) -> Result<Recording, ReplayFault> {
    if tape.origin.mode.repeats_clicks() {
        return Err(ReplayFault::OtherRules(format!("mode {}", tape.origin.mode.0)));
    }
    put_in_order(&mut tape.events);
    let mut setup = tape.layout.setup().map_err(|_| ReplayFault::NoGame)?;
    if tape.origin.follows_our_fair_rule() {
        setup.rules = Rules::Fair;
    }
    let start = tape.events.first().ok_or(ReplayFault::NoGame)?.milliseconds;
    let layout = Arc::new(tape.layout);
    let mut referee = Referee {
        playback: Playback::new(Game::new(layout.clone())),
        events: Vec::with_capacity(tape.events.len()),
        has_questions: tape.has_questions,
        has_left_chord: tape.has_left_chord,
        is_down: [false; 3],
        is_left_spent: false,
        is_left_shifted: false,
        idle_right: None,
        milliseconds: 0,
        at: BoardPoint::default(),
        cell: None,
    };
    referee.record(Event::EndlessMarks);
    match tape.origin.mode {
        Mode::KNOWN_BOARD => referee.record(Event::Unranked(Unranked::Board)),
        Mode::CHEAT => referee.record(Event::Unranked(Unranked::Cheat)),
        _ => {}
    }
    let size = tape.cell_size;
    let scaled = |pixel: i32| {
        let middle = (2 * i64::from(pixel) + 1) * i64::from(BoardPoint::CELL_WIDTH);
        middle.div_euclid(2 * i64::from(size)).clamp(-FARTHEST, FARTHEST) as i32
    };
    for TapeEvent { milliseconds, signal, at } in tape.events {
        referee.milliseconds = (milliseconds - start) as u64;
        referee.at = BoardPoint { x: scaled(at.x), y: scaled(at.y) };
        referee.cell = setup.board().cell(at.x.div_euclid(size), at.y.div_euclid(size));
        referee.take(signal);
        if referee.playback.game().is_over() {
            break;
        }
    }
    tape.origin.program = within_limit(&tape.origin.program);
    tape.origin.encoding = within_limit(&tape.origin.encoding);
    let player = within_limit(&tape.player);
    Ok(Recording { setup, layout, player, date: tape.date, origin: Some(tape.origin), events: referee.events })
}

impl Referee {
    fn record(&mut self, event: Event) {
        let timed = TimedEvent { milliseconds: self.milliseconds, event };
        self.playback.apply(timed);
        self.events.push(timed);
    }

    fn is_down(&self, button: MouseButton) -> bool {
        self.is_down[button as usize]
    }

    fn set_down(&mut self, button: MouseButton, is_down: bool) {
        self.is_down[button as usize] = is_down;
        self.record(if is_down { Event::Press(button, self.at) } else { Event::Release(button, self.at) });
    }

    fn take(&mut self, signal: Signal) {
        match signal {
            Signal::Toggle(button) if self.is_down(button) => self.take(Signal::Up(button)),
            Signal::Toggle(button) => self.take(Signal::Down(button)),
            Signal::Down(button) if !self.is_down(button) => {
                self.set_down(button, true);
                if button == Right && !self.is_down(Left) {
                    self.right_click();
                }
            }
            Signal::ShiftDown if !self.is_down(Left) => {
                self.is_left_shifted = true;
                self.set_down(Left, true);
            }
            Signal::BothDown => {
                for button in [Left, Right] {
                    self.set_down(button, true);
                }
            }
            Signal::Up(Left) if self.is_down(Left) => self.release_left(),
            Signal::Up(Right) if self.is_down(Right) => self.release_right(),
            Signal::Up(Middle) => {
                self.set_down(Middle, false);
                self.click(Move::Chord, Click::Chord);
            }
            Signal::EarlyMark if self.seen() == Some(Seen::Covered) => self.click(Move::Mark, Click::Right),
            Signal::EarlyMark => self.record(Event::Miss(Click::Right)),
            _ => {
                self.has_questions ^= signal == Signal::ToggleQuestions;
                self.record(Event::Pointer(self.at));
            }
        }
    }

    fn seen(&self) -> Option<Seen> {
        self.cell.map(|cell| self.playback.game().seen(cell))
    }

    /// Beside the board, a chord does not even count.
    fn click(&mut self, played: fn(Cell) -> Move, click: Click) {
        match self.cell {
            Some(cell) => self.record(Event::Move(played(cell), Device::Mouse)),
            None if click == Click::Chord => {}
            None => self.record(Event::Miss(click)),
        }
    }

    fn right_click(&mut self) {
        let Some((cell, seen @ (Seen::Covered | Seen::Marked))) = self.cell.zip(self.seen()) else {
            self.idle_right = Some(self.events.len());
            return self.click(Move::Mark, Click::Right);
        };
        let had_question = self.playback.has_question(cell);
        if had_question && self.has_questions {
            self.record(Event::Miss(Click::Right));
        } else {
            self.click(Move::Mark, Click::Right);
        }
        if had_question || (seen == Seen::Marked && self.has_questions) {
            self.record(Event::Question(cell));
        }
    }

    fn release_left(&mut self) {
        self.set_down(Left, false);
        let was_spent = std::mem::take(&mut self.is_left_spent);
        let was_shifted = std::mem::take(&mut self.is_left_shifted);
        let is_left_chord = self.has_left_chord && matches!(self.seen(), Some(Seen::Open(_)));
        if self.is_down(Right) || ((was_shifted || is_left_chord) && !was_spent) {
            self.chord_with_both();
        } else if !was_spent {
            self.click(Move::Open, Click::Left);
        }
    }

    fn release_right(&mut self) {
        self.set_down(Right, false);
        if self.is_down(Left) {
            self.chord_with_both();
            self.is_left_spent = true;
        }
        self.idle_right = None;
    }

    fn chord_with_both(&mut self) {
        if let Some(index) = self.idle_right.take() {
            self.events.remove(index);
        }
        self.click(Move::Chord, Click::Chord);
    }
}

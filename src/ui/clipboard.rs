//! Copies the position that shows, and opens a board that is pasted.

use std::time::Duration;

use super::command::Command;
use super::input::{Key, KeyPress, PasteSource};
use super::job::Asked;
use super::screen::{Context, Effect, Order, Outbox};
use super::screens::StudyScreen;
use super::stack::Stack;
use crate::formats::board_text::{self, Assumptions, Diagram, Reader, TypedBoard};
use crate::moment::Moment;
use crate::store::GameId;
use crate::text;
use crate::words::{self, say};

/// More than any field holds.
const MOST_TYPED: usize = 300;
/// How long the other program has to answer.
const PATIENCE: Duration = Duration::from_secs(5);

/// The first line of `text`, as if it were typed.
fn presses_for(text: &str) -> Vec<KeyPress> {
    let press = |typed: char| {
        let key = if typed.is_ascii_digit() { Key::Char(typed) } else { Key::Other };
        KeyPress { key, shift: false, control: false, is_repeat: false, text: Some(typed) }
    };
    text.trim().lines().next().unwrap_or_default().chars().take(MOST_TYPED).map(press).collect()
}

pub fn copy(stack: &mut Stack, out: &mut Outbox) {
    // A pause hides the board, so it must not give it away as text.
    let is_paused = stack.opened().first() == Some(&Command::Pause);
    let is_in_sight = !is_paused || stack.top().hides_game();
    match stack.position() {
        Some(position) if is_in_sight => {
            out.effects.push(Effect::Copy(board_text::text_of(position)));
            out.order(Order::Inform(say!("notice-copied").into()));
        }
        _ => out.order(Order::Tell(Some(say!("notice-nothing-to-copy").into()))),
    }
}

/// What the player was doing. A paste is meant for that, and for nothing that has begun since.
#[derive(Debug, PartialEq)]
struct Occupation {
    game: GameId,
    moves: usize,
    screens: Vec<Command>,
    is_typing: bool,
}

impl Occupation {
    fn of(stack: &mut Stack) -> Self {
        let mut screens = stack.opened();
        screens.retain(|&screen| screen != Command::Pause);
        let is_typing = stack.top().is_typing();
        let games = &stack.play.games;
        Self { game: games.id(), moves: games.session.game().moves().len(), screens, is_typing }
    }
}

#[derive(Default)]
pub struct Pasting {
    /// None unless a paste is under way.
    meant_for: Option<Occupation>,
    /// While the other program has yet to answer.
    deadline: Option<Moment>,
    /// Reading a board may take the solver.
    board: Asked<Result<TypedBoard, String>>,
}

impl Pasting {
    pub fn ask(&mut self, source: PasteSource, stack: &mut Stack, now: Moment, out: &mut Outbox) {
        *self = Self { meant_for: Some(Occupation::of(stack)), deadline: Some(now + PATIENCE), board: Asked::No };
        out.effects.push(Effect::Paste(source));
    }

    /// Types the text into the field that has the keyboard, or else starts to read it as a board.
    pub fn take(&mut self, bytes: Vec<u8>, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.give_up_if_late(stack, context.now, out);
        if self.deadline.take().is_none() {
            return;
        }
        if stack.top().is_typing() {
            self.meant_for = None;
            for press in presses_for(&text::decode(&bytes)) {
                stack.top().key(press, context, out);
            }
            return;
        }
        self.read(bytes, stack, context, out);
    }

    /// Starts to read a board that was pasted, dropped or opened.
    pub fn read(&mut self, bytes: Vec<u8>, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.meant_for = Some(Occupation::of(stack));
        self.deadline = None;
        // What the text does not say is taken from the game that is chosen.
        let chosen = stack.play.games.options.setup;
        let assumptions = Assumptions { grid: chosen.grid, level: Some(chosen.level), ..Assumptions::default() };
        self.board = out.start(context.now, move |_| match Reader::new(&bytes[..], assumptions).next() {
            Some(read) => read.map_err(|error| error.to_string()),
            None => Err(say!("notice-empty-clipboard").into()),
        });
    }

    fn give_up_if_late(&mut self, stack: &mut Stack, now: Moment, out: &mut Outbox) {
        let Some(meant_for) = &self.meant_for else { return };
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            *self = Self::default();
            out.order(Order::Tell(Some(say!("notice-paste-timed-out").into())));
        } else if *meant_for != Occupation::of(stack) {
            *self = Self::default();
            out.order(Order::Inform(say!("notice-paste-late").into()));
        }
    }

    pub fn next_wake(&self) -> Option<Moment> {
        self.deadline
    }

    /// Once the board is read, plays a layout or opens a position for study.
    pub fn settle(&mut self, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.give_up_if_late(stack, context.now, out);
        let Some(read) = self.board.take_answer() else { return };
        self.meant_for = None;
        if let Err(cause) = read.and_then(|board| open(board, stack, context, out)) {
            out.order(Order::Tell(Some(say!("notice-cannot-paste", cause = cause))));
        }
    }
}

fn open(board: TypedBoard, stack: &mut Stack, context: &Context, out: &mut Outbox) -> Result<(), String> {
    match board.diagram {
        Diagram::Layout(layout) => {
            let setup = layout.setup().map_err(|error| error.to_string())?;
            stack.play.play_layout(setup, layout, context, out);
        }
        Diagram::Position(position) => out.order(Order::Open(Box::new(StudyScreen::new(position)))),
    }
    if let Some(interpretation) = board.interpretation {
        out.order(Order::Inform(words::interpretation(&interpretation)));
    }
    Ok(())
}

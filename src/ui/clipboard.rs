//! Copies the position that shows, and opens a board that is pasted.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

use super::command::Command;
use super::input::{Key, KeyPress, PasteSource};
use super::job::Asked;
use super::screen::{Context, Effect, Order, Outbox};
use super::screens::{EditorScreen, Panel, QuestionPanel, SharePanel, StudyScreen};
use super::stack::Stack;
use crate::formats::board_text::{self, Assumptions, Diagram, Reader, TypedBoard};
use crate::formats::screenshot::{Photo, Screenshot};
use crate::moment::Moment;
use crate::recording::Unranked;
use crate::store::{GameId, StoreRequest};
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

/// Copies the position as text, or for `Command::Share` offers every way.
pub fn copy(command: Command, stack: &mut Stack, context: &Context, out: &mut Outbox) {
    // A pause hides the board, so it must not give it away as text.
    let is_paused = stack.opened().first() == Some(&Command::Pause);
    let is_in_sight = !is_paused || stack.top().hides_game();
    match stack.position() {
        Some(position) if is_in_sight && command == Command::Share => {
            let session = &stack.play.games.session;
            let is_at_stake = session.is_under_way() && session.unranked().is_none();
            let ranked_game = if is_at_stake { stack.game() } else { None };
            let panel = SharePanel { position: position.clone(), layout: stack.layout(), ranked_game };
            out.order(Order::Open(panel.into_screen(context)));
        }
        Some(position) if is_in_sight => {
            out.order(Order::Copy { text: board_text::text_of(position), game: stack.game() });
        }
        _ => out.order(Order::Tell(Some(say!("notice-nothing-to-copy").into()))),
    }
}

/// `game` is the one that `text` tells of, if it is of a game.
pub fn put(text: String, game: Option<GameId>, stack: &mut Stack, now: Moment, out: &mut Outbox) {
    let games = &mut stack.play.games;
    let costs_rank = game == Some(games.id()) && games.session.unrank(Unranked::Copy, now);
    out.effects.push(Effect::Copy(text));
    let notice = if costs_rank { say!("notice-copied-unranked") } else { say!("notice-copied") };
    out.order(Order::Inform(notice.into()));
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

enum Pasted {
    Text(TypedBoard),
    /// The text could mean any of these.
    Unclear(Vec<Diagram>),
    Picture(Screenshot),
}

/// An error is its cause.
fn read_board(bytes: &[u8], assumptions: Assumptions) -> Result<Pasted, String> {
    if Photo::is_one(bytes) {
        let read = Photo::decode(bytes).and_then(|photo| Screenshot::read(&photo));
        return read.map(Pasted::Picture).map_err(|fault| words::picture_fault(&fault));
    }
    match Reader::new(bytes, assumptions).next() {
        Some(Ok(board)) => Ok(Pasted::Text(board)),
        Some(Err(error)) if error.readings.is_empty() => Err(error.to_string()),
        Some(Err(error)) => Ok(Pasted::Unclear(error.readings)),
        None => Err(say!("notice-empty-clipboard").into()),
    }
}

/// What a file manager puts on the clipboard for one file: its address, or its path.
fn file_named_by(bytes: &[u8]) -> Option<PathBuf> {
    let line = bytes.trim_ascii();
    let is_path = line.starts_with(b"/") && !line.contains(&b'\n') && line.iter().any(u8::is_ascii_alphabetic);
    if is_path { Some(OsStr::from_bytes(line).into()) } else { text::files_in(line).into_iter().next() }
}

#[derive(Default)]
pub struct Pasting {
    /// None unless a paste is under way.
    meant_for: Option<Occupation>,
    /// While the other program has yet to answer.
    deadline: Option<Moment>,
    /// Reading a board may take the solver.
    board: Asked<Result<Pasted, String>>,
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
        let is_picture = Photo::is_one(&bytes);
        if stack.top().is_typing() && !is_picture {
            self.meant_for = None;
            for press in presses_for(&text::decode(&bytes)) {
                stack.top().key(press, context, out);
            }
            return;
        }
        match if is_picture { None } else { file_named_by(&bytes) } {
            Some(file) => {
                self.meant_for = None;
                out.ask_store(StoreRequest::Open(Some(file)));
            }
            None => self.read(bytes, stack, context, out),
        }
    }

    /// Starts to read a board that was pasted, dropped or opened.
    pub fn read(&mut self, bytes: Vec<u8>, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.meant_for = Some(Occupation::of(stack));
        self.deadline = None;
        let assumptions = assumptions_of(stack);
        self.board = out.start(context.now, move |_| read_board(&bytes, assumptions));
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
        match read {
            Ok(Pasted::Text(board)) => {
                out.orders.extend(words::reading(&board).map(Order::Inform));
                open(board.diagram, stack, context, out);
            }
            Ok(Pasted::Unclear(readings)) => out.order(Order::Open(QuestionPanel { readings }.into_screen(context))),
            Ok(Pasted::Picture(screenshot)) => open_screenshot(screenshot, assumptions_of(stack), out),
            Err(cause) => out.order(Order::Tell(Some(say!("notice-cannot-paste", cause = cause)))),
        }
    }
}

/// What a board does not say is taken from the game that is chosen.
fn assumptions_of(stack: &Stack) -> Assumptions {
    let chosen = stack.play.games.options.setup;
    Assumptions { grid: chosen.grid, level: Some(chosen.level), ..Assumptions::default() }
}

/// Plays a layout, or opens a position for study.
pub fn open(diagram: Diagram, stack: &mut Stack, context: &Context, out: &mut Outbox) {
    match diagram {
        Diagram::Layout(layout) => match layout.setup() {
            Ok(setup) => stack.play.play_layout(setup, layout, context, out),
            Err(fault) => out.order(Order::Tell(Some(words::level_fault(fault)))),
        },
        Diagram::Position(position) => out.order(Order::Open(Box::new(StudyScreen::new(position)))),
    }
}

/// A reading is always shown beside its picture, so that no misreading goes unseen.
pub fn open_screenshot(screenshot: Screenshot, assumptions: Assumptions, out: &mut Outbox) {
    if screenshot.doubtful.is_empty() && assumptions.bombs.is_none() {
        out.orders.extend(screenshot.position(assumptions).bombs.map(words::assumed_total).map(Order::Inform));
    }
    out.order(Order::Open(Box::new(EditorScreen::of_screenshot(screenshot, assumptions))));
}

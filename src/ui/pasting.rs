//! Waits for what is pasted, dropped or opened, and reads it off the event loop.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

use super::input::{Key, KeyPress, PasteSource};
use super::job::Asked;
use super::opening::Opening;
use super::screen::{Context, Effect, Order, Outbox};
use super::screen_kind::ScreenKind;
use super::screens::{ImportPanel, Panel};
use super::stack::Stack;
use crate::formats::board_text::Assumptions;
use crate::store::{GameId, StoreRequest};
use crate::text;
use crate::time::Time;
use crate::words::say;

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

/// What the player was doing. A paste is meant for that, and for nothing that has begun since.
#[derive(Debug, PartialEq)]
struct Occupation {
    game: GameId,
    moves: usize,
    screens: Vec<ScreenKind>,
    is_typing: bool,
}

impl Occupation {
    fn of(stack: &Stack) -> Self {
        let mut screens = stack.opened();
        screens.retain(|&screen| screen != ScreenKind::Pause);
        let is_typing = stack.top().is_typing();
        let games = &stack.play.games;
        Self { game: games.id(), moves: games.session.game().moves().len(), screens, is_typing }
    }
}

/// What a file manager hands over: the addresses of files, or the path of one.
fn files_named_by(bytes: &[u8]) -> Vec<PathBuf> {
    let line = bytes.trim_ascii();
    let is_path = line.starts_with(b"/") && !line.contains(&b'\n') && line.iter().any(u8::is_ascii_alphabetic);
    if is_path { vec![OsStr::from_bytes(line).into()] } else { text::files_in(line) }
}

/// How it comes to the window.
#[derive(Clone, Debug, Default, PartialEq)]
enum Delivery {
    #[default]
    Paste,
    Drop,
    File(PathBuf),
}

impl Delivery {
    fn fail(&self, cause: &str, out: &mut Outbox) {
        let notice = match self {
            Self::Paste => say!("notice-cannot-paste", cause = cause),
            Self::Drop => say!("notice-cannot-drop", cause = cause),
            Self::File(path) => {
                say!("notice-cannot-open", file = path.file_name().unwrap_or_default().to_string_lossy(), cause = cause)
            }
        };
        out.order(Order::Tell(Some(notice)));
    }
}

#[derive(Default)]
pub struct Pasting {
    delivery: Delivery,
    /// None unless something is under way.
    meant_for: Option<Occupation>,
    /// While the other program has yet to answer.
    deadline: Option<Time>,
    opening: Asked<Result<Opening, String>>,
}

impl Pasting {
    fn awaiting(delivery: Delivery, stack: &Stack, now: Time) -> Self {
        Self { delivery, meant_for: Some(Occupation::of(stack)), deadline: Some(now + PATIENCE), opening: Asked::No }
    }

    pub fn ask(&mut self, source: PasteSource, stack: &Stack, now: Time, out: &mut Outbox) {
        *self = Self::awaiting(Delivery::Paste, stack, now);
        out.effects.push(Effect::Paste(source));
    }

    pub fn await_drop(&mut self, stack: &Stack, now: Time) {
        *self = Self::awaiting(Delivery::Drop, stack, now);
    }

    /// Types pasted text into the field that has the keyboard, or else starts to read what came.
    pub fn take(&mut self, bytes: Vec<u8>, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.give_up_if_late(stack, context.now, out);
        if self.deadline.take().is_none() {
            return;
        }
        self.meant_for = None;
        let is_text = !bytes.contains(&0);
        let mut files = if is_text { files_named_by(&bytes) } else { Vec::new() };
        if bytes.is_empty() {
            self.delivery.fail(say!("notice-nothing-came"), out);
        } else if is_text && self.delivery == Delivery::Paste && stack.top().is_typing() {
            for press in presses_for(&text::decode(&bytes)) {
                stack.key(press, context, out);
            }
        } else if files.len() > 1 {
            out.order(Order::Open(ImportPanel::new(files).into_screen(context)));
        } else if let Some(file) = files.pop() {
            out.ask_store(StoreRequest::Open(Some(file)));
        } else {
            self.read(bytes, None, stack, context, out);
        }
    }

    pub fn take_file(&mut self, path: PathBuf, bytes: Vec<u8>, stack: &Stack, context: &Context, out: &mut Outbox) {
        *self = Self { delivery: Delivery::File(path.clone()), ..Self::default() };
        self.read(bytes, Some(path), stack, context, out);
    }

    fn read(&mut self, bytes: Vec<u8>, file: Option<PathBuf>, stack: &Stack, context: &Context, out: &mut Outbox) {
        self.meant_for = Some(Occupation::of(stack));
        // What a board does not say is taken from the game that is chosen.
        let chosen = stack.play.games.options.setup;
        let assumptions = Assumptions { grid: chosen.grid, level: Some(chosen.level), ..Assumptions::default() };
        self.opening = out.start(context.now, move |_| Opening::of(&bytes, file.as_deref(), assumptions));
    }

    fn give_up_if_late(&mut self, stack: &Stack, now: Time, out: &mut Outbox) {
        let Some(meant_for) = &self.meant_for else { return };
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            self.delivery.fail(say!("notice-no-answer"), out);
            *self = Self::default();
        } else if *meant_for != Occupation::of(stack) {
            *self = Self::default();
            out.order(Order::Inform(say!("notice-paste-late").into()));
        }
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.deadline
    }

    pub fn settle(&mut self, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        self.give_up_if_late(stack, context.now, out);
        let Some(read) = self.opening.take_answer() else { return };
        self.meant_for = None;
        match read {
            Ok(opening) => opening.show(stack, context, out),
            Err(cause) => self.delivery.fail(&cause, out),
        }
    }
}

//! The window's behaviour, as plain data in and plain data out: `Ui::handle` takes an input and
//! the time and returns effects, and `Ui::scene` says what to show. No server, files or sleeping.
//!
//! `x11` turns an event into an `Input`, with the server's time for it. `Ui::handle` gives that to the bar or the top
//! screen, carries out their orders, and returns effects. A command passes down the stack until a screen takes it. A
//! screen says how much it covers, and a covered board is all that stops the clock. The stack tells each screen when it
//! comes into sight and goes out of it, and gives it only the replies to its own requests. Once the events are drained,
//! `Ui::scene` describes the window, with one `Look` for each visible cell. A `Memo` keeps each piece of the bar and
//! footer, and a `Snapshot` the cells, so a click costs only what it changes. The `Painter` compares the scene with the
//! last and emits patches. The loop then hands the store its requests, and sleeps until the next event, signal, answer
//! or tick.

// A module uses only those above it.
mod input;

mod double_click;

mod job;

mod command;

mod screen_kind;

mod widgets;

mod chrome;

mod screen;

mod memo;

mod board;

mod sizing;

mod bar;

mod screens;

mod stack;

mod copying;
mod opening;

mod dispatch;
mod pasting;
mod surroundings;

mod replies;

mod shell;

#[cfg(test)]
mod tests;

pub use input::{Direction, Input, Key, KeyPress, PasteSource, PointerEvent};
pub use shell::Ui;
pub use surroundings::Desktop;

#[cfg(test)]
pub use command::BINDINGS;
pub use command::Command;
pub use job::Job;
pub use opening::Opening;
pub use screen::Effect;
pub use screens::{DealOptions, Provenance};

//! The window's behaviour, as plain data in and plain data out: `Ui::handle` takes an input and
//! the time and returns effects, and `Ui::scene` says what to show. No server, files or sleeping.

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

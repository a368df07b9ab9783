//! Copies the position that shows, and opens a board that is pasted.

use super::command::Command;
use super::input::{Key, KeyPress};
use super::job::Asked;
use super::screen::{Context, Effect, Order, Outbox};
use super::screens::StudyScreen;
use super::stack::Stack;
use crate::formats::board_text::{self, Assumptions, Diagram, Reader, TypedBoard};
use crate::game::{Layout, Setup};
use crate::moment::Moment;

/// More than any field holds.
const MOST_TYPED: usize = 300;

/// The first line of `text`, as if it were typed.
pub fn presses_for(text: &str) -> Vec<KeyPress> {
    let press = |typed: char| {
        let key = if typed.is_ascii_digit() { Key::Char(typed) } else { Key::Other };
        KeyPress { key, shift: false, control: false, is_repeat: false, text: Some(typed) }
    };
    text.trim().lines().next().unwrap_or_default().chars().take(MOST_TYPED).map(press).collect()
}

pub fn copy(stack: &mut Stack, out: &mut Outbox) {
    // A pause hides the board, so it must not give it away as text.
    let is_paused = stack.opened().first() == Some(&Command::Pause);
    let top = stack.top();
    let Some(position) = top.position().filter(|_| !is_paused || top.hides_game()) else {
        return out.order(Order::Tell(Some("There is no board in sight to copy.".into())));
    };
    out.effects.push(Effect::Copy(board_text::text_of(position)));
    out.order(Order::Inform("The position is copied, as board text.".into()));
}

/// A text whose board is being read. That may take the solver.
#[derive(Default)]
pub struct Pasting(Asked<Result<TypedBoard, String>>);

impl Pasting {
    /// What `text` does not say is taken from the game that is chosen.
    pub fn begin(&mut self, text: String, chosen: Setup, now: Moment, out: &mut Outbox) {
        let assumptions = Assumptions { grid: chosen.grid, level: Some(chosen.level), ..Assumptions::default() };
        self.0 = out.start(now, move |_| match Reader::new(text.as_bytes(), assumptions).next() {
            Some(read) => read.map_err(|error| error.to_string()),
            None => Err("the clipboard holds no board".into()),
        });
    }

    /// Once the board is read, plays a layout or opens a position for study.
    pub fn settle(&mut self, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        let Some(read) = self.0.take_answer() else { return };
        let opened = read.and_then(|board| open(board.diagram, stack, context, out).map(|()| board.reading));
        match opened {
            Ok(reading) => out.orders.extend(reading.map(|reading| Order::Inform(format!("Read as {reading}.")))),
            Err(cause) => out.order(Order::Tell(Some(format!("Cannot paste: {cause}.")))),
        }
    }
}

fn open(diagram: Diagram, stack: &mut Stack, context: &Context, out: &mut Outbox) -> Result<(), String> {
    match diagram {
        Diagram::Layout(layout) => {
            stack.play.play_layout(layout.setup().map_err(|error| error.to_string())?, layout, context, out)
        }
        Diagram::Position(position) => {
            let is_true_of = |layout: &Layout, cell| {
                position.number(cell).is_none_or(|number| !layout.is_bomb(cell) && number == layout.number(cell))
            };
            let fits = |layout: &Layout| {
                layout.board() == position.board && position.board.cells().all(|cell| is_true_of(layout, cell))
            };
            stack.play.games.unrank_on(fits, context.now);
            out.order(Order::Open(Box::new(StudyScreen::new(position))));
        }
    }
    Ok(())
}

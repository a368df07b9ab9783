//! What stands in the place of the board while the game is paused.

use crate::geometry::{Rect, Size};
use crate::paint::{Align, Icon};
use crate::settings::table::Element;
use crate::ui::command::{Command, Via};
use crate::ui::input::PointerEvent;
use crate::ui::screen::{Context, Covers, Handled, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::widgets::accent;
use crate::words::say;

#[derive(Default)]
pub struct PauseScreen {
    is_pressed: bool,
}

impl Screen for PauseScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Pause
    }

    fn covers(&self) -> Covers {
        Covers::Board
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let chrome = context.chrome;
        let style = context.settings.style(Element::Form);
        let sketch = &mut draft.sketch;
        let block = chrome.board.centred(Size::new(chrome.board.width, chrome.pixels(124.0)));
        let band = |top: f32, height: f32| {
            Rect { y: block.y + chrome.pixels(top), height: chrome.pixels(height), ..block }.intersection(chrome.board)
        };
        sketch.begin(chrome.board);
        sketch.icon(Icon::Pause, band(0.0, 56.0), chrome.pixels(56.0), accent(&style));
        sketch.text(
            say!("game-paused"),
            band(64.0, 34.0),
            Align::Centre,
            chrome.font(style.font, 24.0),
            style.foreground,
        );
        let advice = say!("game-go-on-advice");
        sketch.text(advice, band(100.0, 24.0), Align::Centre, chrome.font(style.font, 13.0), style.muted());
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        match event {
            PointerEvent::Press(_, at) => self.is_pressed = context.chrome.board.contains(at),
            PointerEvent::Release(_, at)
                if std::mem::take(&mut self.is_pressed) && context.chrome.board.contains(at) =>
            {
                out.run(Command::Pause);
            }
            _ => {}
        }
        Handled::Passed
    }

    fn run(&mut self, command: Command, _: Via, _: &Context, out: &mut Outbox) -> Handled {
        if command != Command::Open {
            return Handled::Passed;
        }
        out.close();
        Handled::Taken
    }
}

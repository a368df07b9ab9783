//! The whole window: gives each input to the bar or the screens, and carries out their orders.

use std::rc::Rc;

use super::bar::Bar;
use super::chrome::Chrome;
use super::command::{Command, Via};
use super::copying;
use super::double_click::FirstClick;
use super::input::{Input, Key, KeyPress, PasteSource, PointerEvent};
use super::opening::Opening;
use super::pasting::Pasting;
use super::screen::{Context, Effect, Fit, Handled, Order, Outbox, SceneDraft};
use super::screens::{DealOptions, PlayScreen};
use super::sizing::Sizing;
use super::stack::Stack;
use super::surroundings::{Desktop, Surroundings, adopt_language};
use super::{dispatch, replies};
use crate::deal::Seed;
use crate::formats::board_text::TypedBoard;
use crate::geometry::{Point, Size};
use crate::paint::{Fonts, Scene, Sketch};
use crate::recording::MouseButton;
use crate::settings::Settings;
use crate::settings::table::Element;
use crate::store::{Preference, Resumed, StoreRequest};
use crate::text;
use crate::time::Time;
use crate::ui::widgets::Tone;

/// Escape does not quit this soon after backing out of something, since that was one press too many.
const ESCAPE_GUARD_MS: u64 = 1000;

pub struct Ui {
    around: Surroundings,
    bar: Bar,
    stack: Stack,
    /// None while the pointer is outside the window.
    pointer: Option<Point>,
    /// When Escape last backed out of something.
    backed_out_at: Option<Time>,
    /// Where the input in hand ends a click.
    click: Option<Point>,
    /// The latest click that a screen has spent.
    guarded_click: Option<FirstClick>,
    pasting: Pasting,
    out: Outbox,
}

impl Ui {
    /// `series` is the seed of the first game, whether or not the player chose it.
    pub fn new(
        settings: Settings,
        fonts: Rc<Fonts>,
        desktop: Desktop,
        options: DealOptions,
        series: Seed,
        resumed: Option<Resumed>,
    ) -> Self {
        let notice = adopt_language(&settings, desktop.language, &fonts);
        let setup = resumed.as_ref().map_or(options.setup, |resumed| resumed.session.setup());
        let sizing = Sizing::new(&settings, &fonts, desktop.screen, Fit::of_game(setup.board()));
        let chrome = Chrome::new(&settings, &fonts, sizing.window());
        let around = Surroundings {
            settings,
            fonts,
            sizing,
            chrome,
            edition: 0,
            notice: None,
            usual_language: desktop.language,
            is_link_slow: desktop.is_link_slow,
        };
        let stack = Stack::new(PlayScreen::new(options, series));
        let mut ui = Self {
            around,
            bar: Bar::default(),
            stack,
            pointer: None,
            backed_out_at: None,
            click: None,
            guarded_click: None,
            pasting: Pasting::default(),
            out: Outbox::new(series),
        };
        let start = Time::default();
        match resumed {
            Some(resumed) => {
                let context = ui.around.context(&ui.stack, start);
                ui.stack.play.resume(resumed, &context, &mut ui.out);
            }
            None => ui.out.run(Command::Deal),
        }
        ui.settle(start);
        ui.around.notice = notice.or(ui.around.notice.take());
        if ui.around.settings.iconic {
            ui.stack.set_paused(true);
        }
        ui
    }

    /// The window, which must not exist yet, takes its size.
    pub fn start_on(&mut self, opening: Opening) {
        let context = self.around.context(&self.stack, Time::default());
        opening.show(&mut self.stack, &context, &mut self.out);
        while let Some(order) = self.out.orders.pop_front() {
            self.carry_out(order, Time::default());
        }
        let Surroundings { settings, fonts, sizing, .. } = &mut self.around;
        *sizing = Sizing::new(settings, fonts, sizing.screen, self.stack.to_fit());
        self.around.lay_out();
    }

    pub fn start_with(&mut self, command: Command) {
        self.out.run(command);
    }

    pub fn handle(&mut self, input: Input, now: Time) -> Vec<Effect> {
        if let Input::Pointer(PointerEvent::Press(_, at)) = input
            && self.guarded_click.is_some_and(|click| click.is_doubled_by(at, now))
        {
            self.guarded_click = Some(FirstClick { at, time: now });
            return Vec::new();
        }
        self.click = if let Input::Pointer(PointerEvent::Release(_, at)) = input { Some(at) } else { None };
        let had_pointer = (self.bar.has_open_menu(), self.stack.opened());
        if matches!(input, Input::Key(_) | Input::Pasted(_) | Input::Pointer(PointerEvent::Press(..))) {
            self.around.notice = None;
        }
        match input {
            Input::Resized(size) => {
                self.around.sizing.resized(size);
                self.around.lay_out();
            }
            Input::Hidden => {
                self.pointer_event(PointerEvent::Lost, now);
                self.stack.is_window_hidden = true;
                self.stack.set_paused(true);
            }
            Input::Shown => self.stack.is_window_hidden = false,
            Input::Unfocused => self.bar = Bar::default(),
            Input::Monitor { size, is_rearranged } => {
                let Surroundings { settings, fonts, sizing, .. } = &mut self.around;
                self.out.effects.extend(
                    sizing.move_to(size, is_rearranged, settings, fonts, self.stack.to_fit()).map(Effect::Resize),
                );
            }
            Input::Pointer(event) => self.pointer_event(event, now),
            // A field would take this key for text.
            Input::Key(press) if Command::for_key(press) == Some(Command::Paste) => self.out.run(Command::Paste),
            Input::Key(press) if press.key == Key::Escape => self.escape(press, now),
            Input::Key(press) => self.key(press, now),
            Input::Tick => {}
            Input::Leaving => {
                let context = self.around.context(&self.stack, now);
                self.stack.call_all(&mut self.out, |screen, out| screen.leave(&context, out));
                self.out.orders.extend(
                    self.around.sizing.newly_chosen().map(|size| Order::Choose(Preference::Window(Some(size)))),
                );
                while let Some(order) = self.out.orders.pop_front() {
                    self.carry_out(order, now);
                }
                return std::mem::take(&mut self.out.effects);
            }
            Input::Dropped => self.pasting.await_drop(&self.stack, now),
            Input::Stored(id, reply) => {
                if self.stack.deliver(id, &reply, &mut self.out) == Handled::Passed {
                    let context = self.around.context(&self.stack, now);
                    replies::take(id, reply, &mut self.stack, &mut self.pasting, &context, &mut self.out);
                }
            }
            Input::Restyled(settings) => {
                if settings.language != self.around.settings.language {
                    self.around.notice = adopt_language(&settings, self.around.usual_language, &self.around.fonts);
                }
                self.around.settings = *settings;
                self.around.lay_out();
            }
            Input::Pasted(text) => {
                let context = self.around.context(&self.stack, now);
                self.pasting.take(text, &mut self.stack, &context, &mut self.out);
            }
            Input::Notice(notice) => self.out.order(Order::Tell(Some(notice))),
        }
        self.settle(now);
        if had_pointer != (self.bar.has_open_menu(), self.stack.opened()) {
            self.hand_over_pointer(now);
        }
        std::mem::take(&mut self.out.effects)
    }

    pub fn scene(&self, now: Time) -> Scene {
        let context = self.context(now);
        let background = context.settings.style(Element::Form).background;
        let mut draft = SceneDraft { sketch: Sketch::new(context.fonts), background, board: None };
        self.stack.draw(&context, &mut draft);
        self.bar.draw(&context, &|command| self.around.availability(&self.stack, command), &mut draft);
        Scene { size: self.size(), background: draft.background, board: draft.board, parts: draft.sketch.parts }
    }

    /// When the scene next changes of itself. None means sleep until there is input.
    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.stack.next_wake(now).into_iter().chain(self.pasting.next_wake()).min()
    }

    pub fn size(&self) -> Size {
        self.around.sizing.window()
    }

    pub fn settings(&self) -> &Settings {
        &self.around.settings
    }

    pub(super) fn context(&self, now: Time) -> Context<'_> {
        self.around.context(&self.stack, now)
    }

    /// Makes the next scene keep nothing from the last.
    #[cfg(test)]
    pub(super) fn forget_scene(&mut self) {
        self.around.lay_out();
    }

    #[cfg(test)]
    pub(super) fn stack(&self) -> &Stack {
        &self.stack
    }

    #[cfg(test)]
    pub(super) fn outbox(&mut self) -> &mut Outbox {
        &mut self.out
    }

    fn pointer_event(&mut self, event: PointerEvent, now: Time) {
        let context = self.around.context(&self.stack, now);
        match event {
            PointerEvent::Moved(at) => self.pointer = Some(at),
            PointerEvent::Left => self.pointer = None,
            _ => {}
        }
        let is_for_all = matches!(event, PointerEvent::Left | PointerEvent::Lost);
        let availability = |command| self.around.availability(&self.stack, command);
        let by_bar = (is_for_all || !self.stack.play.view.is_held())
            && self.bar.pointer(event, &context, &availability, &mut self.out) == Handled::Taken;
        if is_for_all || !by_bar {
            self.stack.pointer(event, &context, &mut self.out);
        }
        if matches!(event, PointerEvent::Press(MouseButton::Middle, _)) && self.stack.top().is_typing() {
            self.pasting.ask(PasteSource::Primary, &self.stack, now, &mut self.out);
        }
    }

    /// A screen that has been covered must not wait for a release, and one that shows again lights
    /// what is under the pointer.
    fn hand_over_pointer(&mut self, now: Time) {
        let context = self.around.context(&self.stack, now);
        self.stack.call_all(&mut self.out, |screen, out| {
            screen.pointer(PointerEvent::Lost, &context, out);
            screen.pointer(PointerEvent::Left, &context, out);
        });
        if !self.bar.has_open_menu()
            && let Some(at) = self.pointer
        {
            self.stack.pointer(PointerEvent::Moved(at), &context, &mut self.out);
        }
        self.settle(now);
    }

    /// Backs out of one thing, or else quits.
    fn escape(&mut self, press: KeyPress, now: Time) {
        let context = self.around.context(&self.stack, now);
        let out = &mut self.out;
        let has_backed_out = self.bar.key(press, &|command| self.around.availability(&self.stack, command), out)
            == Handled::Taken
            || self.stack.key(press, &context, out) == Handled::Taken
            || self.stack.back(&context, out) == Handled::Taken
            || self.stack.close_top();
        if has_backed_out {
            self.backed_out_at = Some(now);
        } else if !press.is_repeat && self.backed_out_at.is_none_or(|then| now.since(then) >= ESCAPE_GUARD_MS) {
            out.effects.push(Effect::Quit);
        }
    }

    /// Gives a key to the first that wants it: an open menu, the top screen, the command table.
    fn key(&mut self, press: KeyPress, now: Time) {
        let context = self.around.context(&self.stack, now);
        if self.bar.key(press, &|command| self.around.availability(&self.stack, command), &mut self.out)
            == Handled::Passed
            && self.stack.key(press, &context, &mut self.out) == Handled::Passed
            && let Some(command) = Command::for_key(press)
        {
            self.out.order(Order::Run(command, Via::Key));
        }
    }

    /// Carries out every order, and then brings the game and the window's size into step.
    fn settle(&mut self, now: Time) {
        loop {
            while let Some(order) = self.out.orders.pop_front() {
                self.carry_out(order, now);
            }
            let context = self.around.context(&self.stack, now);
            self.stack.settle(&context, &mut self.out);
            self.pasting.settle(&mut self.stack, &context, &mut self.out);
            if !self.stack.play.can_pause() {
                self.stack.set_paused(false);
            }
            if self.out.orders.is_empty() {
                break;
            }
        }
        let Surroundings { settings, fonts, sizing, .. } = &mut self.around;

        self.out.effects.extend(sizing.fit_to(settings, fonts, self.stack.to_fit()).map(Effect::Resize));
    }

    fn carry_out(&mut self, order: Order, now: Time) {
        let context = self.around.context(&self.stack, now);
        match order {
            Order::OpenBoard(diagram) => {
                Opening::Board(TypedBoard::new(1, diagram, None)).show(&mut self.stack, &context, &mut self.out);
            }
            Order::Copy { text, game } => copying::put(text, game, &mut self.stack, now, &mut self.out),
            Order::Run(Command::Paste, _) => self.pasting.ask(PasteSource::Clipboard, &self.stack, now, &mut self.out),
            Order::Run(Command::Menus, _) => self.bar.open_menus(),
            Order::Run(command, via) => dispatch::run(command, via, &mut self.stack, &context, &mut self.out),
            Order::Open(screen) => self.stack.open(screen),
            Order::Close(screen) => self.stack.close(screen),
            Order::SpendClick => self.guarded_click = self.click.map(|at| FirstClick { at, time: now }),
            Order::CloseAll => self.stack.close_all(),
            Order::PlayOn(recording, position) => {
                self.stack.play.play_on(&recording, &position, &context, &mut self.out);
            }
            Order::Tell(notice) => self.around.notice = notice.map(|words| (text::printable(&words), Tone::Alarm)),
            Order::Inform(words) => self.around.notice = Some((text::printable(&words), Tone::Plain)),
            Order::Choose(choice) => {
                if choice == Preference::Window(None) {
                    self.around.sizing.forget_players_size();
                }
                self.out.effects.push(Effect::Restyle(choice.clone()));
                self.out.ask_store(StoreRequest::Remember(choice));
            }
        }
    }
}

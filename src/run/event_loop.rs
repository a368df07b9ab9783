//! Hands events to the `Ui`, carries out its effects, paints, and sleeps.

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use super::services::Services;
use super::styling::Styling;
use crate::store::{RequestId, StoreRequest};
use crate::time::Time;
use crate::ui::{Effect, Input, Ui};
use crate::words::say;
use crate::x11::{EventReader, ServerClock, Window, WindowEvent, XError};

/// After this many events the window is painted, however many more are waiting.
const EVENTS_PER_FRAME: usize = 200;

pub struct EventLoop<'a> {
    ui: &'a mut Ui,
    services: &'a mut Services,
    styling: Styling,
    window: Window,
    events: EventReader,
    clock: &'a mut ServerClock,
    /// Whether anything has happened since the last frame.
    is_stale: bool,
    has_quit: bool,
    /// They wait for the frame, since waking the store's thread would hold that up.
    for_store: Vec<(RequestId, StoreRequest)>,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        ui: &'a mut Ui,
        services: &'a mut Services,
        styling: Styling,
        window: Window,
        clock: &'a mut ServerClock,
    ) -> Result<Self, XError> {
        Ok(Self {
            ui,
            services,
            styling,
            events: EventReader::new(&window)?,
            window,
            clock,
            is_stale: true,
            has_quit: false,
            for_store: Vec::new(),
        })
    }

    pub fn run(mut self) -> Result<(), XError> {
        let ended = self.serve();
        self.send_to_store();
        if ended.is_ok() {
            // What was copied is not worth an error on leaving.
            let _ = self.events.hand_over_clipboard(&self.window);
        }
        ended
    }

    fn send_to_store(&mut self) {
        for (id, request) in self.for_store.drain(..) {
            self.services.filing.send(id, request);
        }
    }

    /// Sleeps only after a drain that found nothing, with nothing sent since: sending can move
    /// events into the connection's own queue, where `poll` would not see them.
    fn serve(&mut self) -> Result<(), XError> {
        self.dispatch(Input::Tick, self.now())?;
        let mut alarm: Option<Time> = None;
        let mut has_swept = false;
        loop {
            self.drain()?;
            if self.has_quit || self.services.wake.was_signalled() {
                return Ok(());
            }
            let now = self.now();
            if std::mem::take(&mut self.is_stale) {
                if self.window.is_paintable() {
                    self.window.show(self.ui.scene(now))?;
                }
                self.window.finish_frame()?;
                // The first picture must not wait for this.
                if !has_swept && (self.window.is_paintable() || self.ui.settings().iconic) {
                    has_swept = true;
                    self.services.filing.sweep();
                }
                self.send_to_store();
                alarm = self.ui.next_wake(now);
            } else if self
                .services
                .wake
                .sleep(Some(self.window.as_fd()), alarm.map(|alarm| Duration::from_millis(alarm.since(now))))
            {
                self.dispatch(Input::Tick, self.now())?;
            }
        }
    }

    fn now(&self) -> Time {
        self.clock.estimate(Instant::now())
    }

    fn drain(&mut self) -> Result<(), XError> {
        while let Some(input) = self.services.next_input() {
            self.dispatch(input, self.now())?;
        }
        for _ in 0..EVENTS_PER_FRAME {
            if self.has_quit {
                break;
            }
            match self.events.next_event(&mut self.window, self.clock)? {
                Some(WindowEvent::Input(input, moment)) => self.dispatch(input, moment)?,
                Some(WindowEvent::Settings(desktop)) => {
                    if let Some(settings) = self.styling.follow(desktop) {
                        self.dispatch(Input::Restyled(Box::new(settings)), self.now())?;
                    }
                }
                Some(WindowEvent::Close) => self.has_quit = true,
                Some(WindowEvent::Complaint(complaint)) => {
                    self.services.console.warn(complaint);
                    self.is_stale = true;
                }
                None => break,
            }
        }
        Ok(())
    }

    /// An error waits until every effect is carried out, so that none of the store's is lost.
    fn dispatch(&mut self, input: Input, now: Time) -> Result<(), XError> {
        self.is_stale = true;
        let effects = self.ui.handle(input, now);
        // A failure must not keep a later effect, such as saving the game, from being carried out.
        let mut outcome = Ok(());
        for effect in effects {
            outcome = outcome.and(self.carry_out(effect, now));
        }
        outcome
    }

    fn carry_out(&mut self, effect: Effect, now: Time) -> Result<(), XError> {
        match effect {
            Effect::Quit => self.has_quit = true,
            Effect::Resize(size) => self.window.ask_for_size(size)?,
            Effect::Copy(text) => self.events.copy(&self.window, text)?,
            Effect::Paste(source) => self.events.paste(&self.window, source)?,
            Effect::Start(job) => {
                if let Err(error) = self.services.start(job) {
                    self.dispatch(Input::Notice(say!("notice-cannot-think", cause = error.to_string())), now)?;
                }
            }
            Effect::Restyle(choice) => {
                let settings = self.styling.choose(choice);
                self.dispatch(Input::Restyled(Box::new(settings)), now)?;
            }
            Effect::Store(id, request) => self.for_store.push((id, request)),
        }
        Ok(())
    }
}

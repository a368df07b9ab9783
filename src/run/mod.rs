//! Start-up, the event loop, and the effects that the window asks for.

mod keeper;
mod styling;
mod wake;

use std::ffi::OsString;
use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::cli::output::{self, Failure, warn};
use crate::cli::{self, Arguments};
use crate::deal::Seed;
use crate::game::Setup;
use crate::moment::Moment;
use crate::paint::Fonts;
use crate::store::{Preferences, Store};
use crate::ui::{DealOptions, Effect, Input, Ui};
use crate::x11::{EventReader, Server, ServerClock, Window, WindowEvent, XError};
use keeper::Keeper;
use styling::Styling;
use wake::Wake;

/// After this many events the window is painted, however many more are waiting.
const EVENTS_PER_FRAME: usize = 200;

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Failure> {
    let arguments = Arguments::parse(arguments).map_err(Failure::Usage)?;
    match &arguments.batch {
        Some(batch) => cli::run_batch(batch, &arguments),
        None if arguments.prints_resources => print_resources(&arguments),
        None => play(&arguments),
    }
}

/// Works without a display too, from the files alone.
fn print_resources(arguments: &Arguments) -> Result<(), Failure> {
    let server = Server::connect(arguments.display.as_deref()).map(|(_, resources)| resources);
    let remembered = remembered(&mut Keeper::new(Store::of_user()), arguments);
    let (_, resolved) = Styling::new(arguments, server.as_ref().unwrap_or(&Default::default()), remembered, true);
    Fonts::load(&resolved.settings.faces).1.iter().for_each(|warning| warn(warning));
    output::with_stdout(|out| {
        if let Err(error) = &server {
            writeln!(out, "! Without the server's resources ({error})")?;
        }
        Ok(out.write_all(resolved.report.as_bytes())?)
    })
}

/// A seed must deal the same game whatever was chosen before.
fn remembered(keeper: &mut Keeper, arguments: &Arguments) -> Preferences {
    if arguments.seed.is_some() { Preferences::default() } else { keeper.preferences() }
}

fn play(arguments: &Arguments) -> Result<(), Failure> {
    let (server, server_resources) = Server::connect(arguments.display.as_deref()).map_err(Failure::of)?;
    let mut keeper = Keeper::new(Store::of_user());
    let remembered = remembered(&mut keeper, arguments);
    let mut setup = arguments.setup;
    if !arguments.names_game {
        setup =
            Setup { grid: remembered.grid.unwrap_or_default(), level: remembered.level.unwrap_or_default(), ..setup };
    }
    let (styling, resolved) = Styling::new(arguments, &server_resources, remembered, false);
    let (fonts, font_warnings) = Fonts::load(&resolved.settings.faces);
    font_warnings.iter().for_each(|warning| warn(warning));

    // From here a signal waits for the loop, so that a claimed game is always saved again.
    let wake = Wake::new().map_err(|error| Failure::Failed(format!("cannot set up signals: {error}")))?;
    let resumed = if arguments.names_game { None } else { keeper.claim_game(None) };
    let setup = Setup { rules: resolved.settings.rules, ..setup };
    let options = DealOptions { setup, seed: arguments.seed, layout: arguments.layout.clone(), cheat: arguments.cheat };
    let fonts = Rc::new(fonts);
    let mut clock = ServerClock::new(Instant::now());
    let mut ui = Ui::new(
        resolved.settings,
        fonts.clone(),
        server.screen_size(),
        options,
        arguments.seed.unwrap_or_else(Seed::fresh),
        resumed,
    );
    let ended = Window::open(server, ui.settings(), styling.instance(), ui.size(), fonts).and_then(|window| {
        let events = EventReader::new(&window)?;
        EventLoop {
            clock: &mut clock,
            events,
            ui: &mut ui,
            keeper: &mut keeper,
            window,
            styling,
            wake,
            is_stale: true,
            has_quit: false,
        }
        .run()
    });
    let kept = keeper.leave(&ui, clock.estimate(Instant::now()));
    ended.map_err(Failure::of)?;
    if kept { Ok(()) } else { Err(Failure::Reported) }
}

struct EventLoop<'a> {
    ui: &'a mut Ui,
    keeper: &'a mut Keeper,
    clock: &'a mut ServerClock,
    window: Window,
    events: EventReader,
    styling: Styling,
    wake: Wake,
    /// Whether anything has happened since the last frame.
    is_stale: bool,
    has_quit: bool,
}

impl EventLoop<'_> {
    /// Sleeps only after a drain that found nothing, with nothing sent since: sending can move
    /// events into the connection's own queue, where `poll` would not see them.
    fn run(mut self) -> Result<(), XError> {
        self.dispatch(Input::Tick, self.now())?;
        let mut alarm = None;
        loop {
            self.drain()?;
            if self.has_quit || self.wake.was_signalled() {
                return Ok(());
            }
            if std::mem::take(&mut self.is_stale) {
                let now = self.now();
                if self.window.is_paintable() {
                    self.window.show(self.ui.scene(now))?;
                }
                self.window.flush()?;
                alarm = self.ui.next_wake(now);
            } else if self
                .wake
                .sleep(&self.window, alarm.map(|alarm: Moment| Duration::from_millis(alarm.since(self.now()))))
            {
                self.dispatch(Input::Tick, self.now())?;
            }
        }
    }

    fn now(&self) -> Moment {
        self.clock.estimate(Instant::now())
    }

    fn drain(&mut self) -> Result<(), XError> {
        if self.wake.take_finished() {
            self.dispatch(Input::Tick, self.now())?;
        }
        for _ in 0..EVENTS_PER_FRAME {
            match self.events.next_event(&mut self.window, self.clock)?.filter(|_| !self.has_quit) {
                Some(WindowEvent::Input(input, moment)) => self.dispatch(input, moment)?,
                Some(WindowEvent::Close) => self.has_quit = true,
                Some(WindowEvent::Complaint(complaint)) => {
                    warn(&complaint);
                    self.is_stale = true;
                }
                None => break,
            }
        }
        Ok(())
    }

    fn dispatch(&mut self, input: Input, now: Moment) -> Result<(), XError> {
        self.is_stale = true;
        for effect in self.ui.handle(input, now) {
            let reply = match effect {
                Effect::Quit => {
                    self.has_quit = true;
                    None
                }
                Effect::Resize(size) => self.window.ask_for_size(size).map(|()| None)?,
                Effect::Start(job) => {
                    self.wake.start(job).err().map(|error| Input::Notice(format!("Cannot think: {error}")))
                }
                Effect::ChooseTheme(theme) => Some(Input::Restyled(Box::new(self.styling.with_theme(theme)))),
                Effect::Store(id, request) => {
                    self.keeper.carry_out(request, self.ui, now).map(|reply| Input::Stored(id, reply))
                }
            };
            reply.map_or(Ok(()), |reply| self.dispatch(reply, now))?;
        }
        self.keeper.take_notice().map_or(Ok(()), |notice| self.dispatch(Input::Notice(notice), now))
    }
}

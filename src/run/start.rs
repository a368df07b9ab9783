//! From the command line to a running window, and from its end to the exit status.

use std::ffi::OsString;
use std::io::Write;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use super::console::Console;
use super::event_loop::EventLoop;
use super::filing::Filing;
use super::services::Services;
use super::styling::Styling;
use super::wake::{News, Wake};
use crate::cli::output::{self, Failure, warn};
use crate::cli::{self, Arguments};
use crate::deal::Seed;
use crate::game::Setup;
use crate::lane::Lane;
use crate::paint::Fonts;
use crate::settings::{Resolved, ServerResources};
use crate::store::{Preferences, Report, Store, Worker};
use crate::ui::{Command, DealOptions, Effect, Input, Opening, Provenance, Ui};
use crate::words::Language;
use crate::x11::{Server, ServerClock, Window, settings_of};

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Failure> {
    let arguments = Arguments::parse(arguments).map_err(Failure::Usage)?;
    // The sentences in JSON are for scripts too.
    if !arguments.json {
        Language::of_environment().speak();
    }
    match &arguments.batch {
        Some(batch) => cli::run_batch(batch, &arguments),
        None if arguments.prints_resources => print_resources(&arguments),
        None => play(&arguments),
    }
}

/// Works without a display too, from the files alone.
fn print_resources(arguments: &Arguments) -> Result<(), Failure> {
    let server = Server::connect(arguments.display.as_deref()).map(|(server, resources)| ServerResources {
        xsettings: settings_of(&server).unwrap_or_default(),
        ..resources
    });
    let listener = |report| {
        if let Report::Notice(notice) = report {
            warn(&notice);
        }
    };
    let mut worker = Worker::new(Store::of_user(), Arc::new(listener), Arc::default(), Lane::default());
    let (_, resolved) = Styling::new(
        arguments,
        server.as_ref().unwrap_or(&Default::default()),
        remembered(&mut worker, arguments),
        true,
    );
    for warning in resolved.warnings.iter().chain(&Fonts::load(&resolved.settings.faces).1) {
        warn(warning);
    }
    output::with_stdout(|out| {
        if let Err(error) = &server {
            writeln!(out, "! Without the server's resources ({error})")?;
        }
        Ok(out.write_all(resolved.report.as_bytes())?)
    })
}

/// A seed must deal the same game whatever was chosen before.
fn remembered(worker: &mut Worker, arguments: &Arguments) -> Preferences {
    let preferences = worker.preferences();
    if arguments.seed.is_some() { Preferences::default() } else { preferences }
}

fn play(arguments: &Arguments) -> Result<(), Failure> {
    let replays = arguments.replay.as_deref().map(cli::open_replays).transpose().map_err(Failure::Failed)?;
    let replay = replays.as_ref().map(|file| file.game(0)).transpose().map_err(Failure::Failed)?;
    let (server, server_resources) = Server::connect(arguments.display.as_deref()).map_err(Failure::of)?;
    let wake = Wake::new().map_err(|error| Failure::Failed(format!("cannot set up signals: {error}")))?;
    let bell = wake.bell.clone();
    let syncs = Lane::default();
    let listener = Arc::new(move |report| bell.tell(News::Store(report)));
    let mut worker = Worker::new(Store::of_user(), listener, wake.signalled.clone(), syncs.clone());

    let remembered = remembered(&mut worker, arguments);
    let is_first_start = arguments.seed.is_none() && remembered.is_new.unwrap_or(remembered == Preferences::default());
    let last_game = Setup::classic(remembered.grid.unwrap_or_default(), remembered.level.unwrap_or_default());
    let (styling, Resolved { settings, warnings, .. }) = Styling::new(arguments, &server_resources, remembered, false);
    let (fonts, font_warnings) = Fonts::load(&settings.faces);
    let fonts = fonts.caching_in(dirs::cache_dir().map(|cache| cache.join("xbomb/fonts-1")));
    let console = Console::default();
    for warning in warnings.into_iter().chain(font_warnings) {
        console.warn(warning);
    }

    let opens_file = arguments.study.is_some() || arguments.screenshot.is_some() || replay.is_some();
    let resumed = if arguments.names_game || arguments.cheat || opens_file { None } else { worker.resume_newest() };
    let setup = Setup { rules: settings.rules, ..if arguments.names_game { arguments.setup } else { last_game } };
    let options = DealOptions {
        setup,
        seed: arguments.seed,
        layout: arguments.layout.clone(),
        cheat: arguments.cheat,
        is_first_start,
    };
    let fonts = Rc::new(fonts);
    let series = arguments.seed.unwrap_or_else(Seed::fresh);
    let desktop = server.desktop(settings.placement);
    let mut ui = Ui::new(settings, fonts.clone(), desktop, options, series, resumed);
    if let Some(position) = &arguments.study {
        ui.start_on(Opening::Board(position.clone()));
    }
    if let Some(screenshot) = &arguments.screenshot {
        ui.start_on(Opening::Picture(screenshot.clone(), arguments.assumptions));
    }
    if let Some((recording, file)) = replay.zip(replays) {
        ui.start_on(Opening::Replay { recording, games: file.count(), provenance: Provenance::Loose });
        ui.start_with(Command::Open);
    }
    if arguments.learn {
        ui.start_with(Command::Learn);
    }
    if arguments.train {
        ui.start_with(Command::Puzzles);
    }
    let mut services = Services { wake, console, filing: Filing::new(worker), syncs };
    let mut clock = ServerClock::new(Instant::now());
    let ended = Window::open(server, ui.settings(), styling.instance(), ui.size(), fonts)
        .and_then(|window| EventLoop::new(&mut ui, &mut services, styling, window, &mut clock)?.run());

    for effect in ui.handle(Input::Leaving, clock.estimate(Instant::now())) {
        if let Effect::Store(id, request) = effect {
            services.filing.send(id, request);
        }
    }
    if let Err(error) = &ended {
        services.console.warn(error.to_string());
    }
    if services.finish() && ended.is_ok() { Ok(()) } else { Err(Failure::Reported) }
}

//! Minesweeper on hexagons, squares and triangles, as a low-level X11 client.
//!
//! This is the `xbomb` program, and its entry point is all that it offers. The rules, the solver and
//! the formats are the library `xbomb-engine`.

// A module uses only those above it. `docs/architecture.md` is the guide.
use xbomb_engine::{clicks, deal, explain, formats, game, grid, recording, review, solver};

mod geometry;
mod text;
mod time;

mod tiling;

mod reel;
mod session;
mod telling;

mod coach;

mod training;

mod words;

mod lane;
mod panics;

mod store;

mod doorway;

mod settings;

mod paint;

mod ui;

mod x11;

mod cli;

mod run;

#[cfg(test)]
mod fuzz;
#[cfg(test)]
#[path = "../engine/src/recording/samples.rs"]
mod sample_games;
#[cfg(test)]
#[path = "../engine/src/formats/replay/samples.rs"]
mod sample_replays;
#[cfg(test)]
#[path = "../engine/src/samples.rs"]
mod samples;

use std::process::ExitCode;

/// Runs xbomb with the arguments of this process.
pub fn main() -> ExitCode {
    run::run(std::env::args_os().skip(1)).map_or_else(cli::output::Failure::report, |()| ExitCode::SUCCESS)
}

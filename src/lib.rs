//! Minesweeper on hexagons, squares and triangles, as a low-level X11 client.
//!
//! The product is the `xbomb` program. Its one entry point is all that this library offers;
//! scripts get at the dealer and the solver through `xbomb -deal` and `xbomb -analyse`.

// A module uses only those above it. `docs/architecture.md` is the guide.
mod geometry;

mod text;

mod moment;

mod mouse;

mod panics;

mod lane;

mod grid;

mod game;

mod solver;

mod explain;

mod deal;

mod recording;

mod review;

mod formats;

mod words;

mod store;

mod settings;

mod paint;

mod ui;

mod x11;

mod cli;

mod run;

#[cfg(test)]
mod fuzz;

use std::process::ExitCode;

/// Runs xbomb with the arguments of this process.
pub fn main() -> ExitCode {
    run::run(std::env::args_os().skip(1)).map_or_else(cli::output::Failure::report, |()| ExitCode::SUCCESS)
}

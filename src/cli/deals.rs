//! `-deal` and `-autoplay`.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Failure, Out, json_line, warn};
use crate::deal::{self, Seed};
use crate::formats::board_text::{header_of, rows_of};
use crate::game::{Rules, Setup};
use crate::grid::Grid;
use crate::text::counted;
use crate::words::{self, Decimal, say};

#[derive(Serialize)]
struct Dealt {
    grid: Grid,
    width: u32,
    height: u32,
    bombs: u32,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct Played {
    games: u64,
    wins: u64,
}

pub fn deal(out: &mut Out, count: u64, arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { setup, first, .. } = *arguments;
    let board = setup.board();
    let bombs = setup.level.bombs();
    let series = arguments.seed.unwrap_or_else(Seed::fresh);
    for seed in (0..count).map(|deal| series.skip(deal)) {
        let layout = deal::by_rules(setup, first, seed, &mut deal::no_guess_budget()).ok_or_else(|| {
            let advice = if setup.rules == Rules::NoGuess { "fewer bombs" } else { "another size or number of bombs" };
            Failure::Failed(format!(
                "found no {} board for {}; try {advice}",
                words::rules(setup.rules).unwrap_or_default(),
                header_of(board, bombs)
            ))
        })?;
        let rows = rows_of(&layout);
        if arguments.json {
            json_line(out, &Dealt { grid: board.grid(), width: board.width(), height: board.height(), bombs, rows })?;
        } else {
            writeln!(
                out,
                "{}{}\n{}",
                if seed == series { "" } else { "\n" },
                header_of(board, bombs),
                rows.join("\n")
            )?;
        }
    }
    Ok(())
}

/// Each game has its own seed, so the result does not depend on the number of cores.
pub fn autoplay(out: &mut Out, games: u64, arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { setup, first, .. } = *arguments;
    let series = arguments.seed.unwrap_or_else(Seed::fresh);
    let shows_progress = io::stderr().is_terminal();
    let [begun, wins, tangled] = [0; 3].map(AtomicU64::new);
    let play = || {
        for game in std::iter::repeat_with(|| begun.fetch_add(1, Ordering::Relaxed)).take_while(|&game| game < games) {
            if shows_progress && game % games.div_ceil(500) == 0 {
                let progress =
                    say!("print-autoplay-progress", played = game, all = games, won = wins.load(Ordering::Relaxed));
                let _ = write!(io::stderr(), "\r{progress}");
            }
            let follow_hints = if setup.rules == Rules::Fair { deal::autoplay_fair } else { deal::autoplay };
            match follow_hints(&deal::ordinary(setup, first, series.skip(game)), first) {
                Ok(won) => wins.fetch_add(won.into(), Ordering::Relaxed),
                Err(_) => tangled.fetch_add(1, Ordering::Relaxed),
            };
        }
    };
    thread::scope(|scope| {
        // A thread that cannot be had leaves its share to the others.
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            let _ = thread::Builder::new().spawn_scoped(scope, play);
        }
        play();
    });
    if shows_progress {
        let _ = io::stderr().write_all(b"\r\x1b[K");
    }
    let wins = wins.into_inner();
    let tangled = tangled.into_inner();
    if tangled > 0 {
        warn(&format!("{} grew too tangled to finish, counted as lost", counted(tangled as usize, "game")));
    }
    if arguments.json {
        return Ok(json_line(out, &Played { games, wins })?);
    }
    let (low, high) = interval(wins as f64, games as f64);
    let game = words::game(if setup.rules.is_no_guess() { Setup::classic(setup.grid, setup.level) } else { setup });
    let [rate, low, high] = [100.0 * wins as f64 / games as f64, low, high].map(|percent| Decimal::new(percent, 2));
    let line = say!("print-autoplay", game = game, won = wins, all = games, rate = rate, low = low, high = high);
    Ok(writeln!(out, "{line}")?)
}

/// Wilson's 95% interval, in per cent.
fn interval(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let percent = |count: f64| (100.0 * count / (games + Z * Z)).clamp(0.0, 100.0);
    (percent(centre - spread), percent(centre + spread))
}

//! `-import`: replays, folders of them, and the score files of xbomb 2.2b.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::arguments::Arguments;
use super::output::{Failure, Out, warn};
use super::scores;
use crate::store::{Import, ImportTally, Store, legacy, replay_file};
use crate::words::{self, say};

/// Where standard error is no terminal, progress takes a line this often.
const QUIET_TIME: Duration = Duration::from_secs(5);

pub fn import(out: &mut Out, given: &[PathBuf], arguments: &Arguments) -> Result<(), Failure> {
    if !given.iter().any(|path| path.is_dir() || replay_file::format_of(path).is_some()) {
        return scores::import(out, given, arguments.grid);
    }
    let (old_scores, others): (Vec<PathBuf>, Vec<PathBuf>) = given
        .iter()
        .cloned()
        .partition(|path| path.is_file() && legacy::grid_of(path).is_some() && replay_file::format_of(path).is_none());
    let of_scores = if old_scores.is_empty() { Ok(()) } else { scores::import(out, &old_scores, arguments.grid) };

    let is_terminal = io::stderr().is_terminal();
    let last_line = std::cell::Cell::new(Instant::now());
    let show_progress = |tally: &ImportTally| {
        let line = say!("print-importing", games = tally.games());
        if is_terminal {
            let _ = write!(io::stderr(), "\r{line}\r");
        } else if last_line.get().elapsed() >= QUIET_TIME {
            last_line.set(Instant::now());
            warn(&line);
        }
    };
    let history = Store::of_user().history;
    let import = Import {
        history: &history,
        players: &arguments.players,
        complain: &|fault| warn(&fault),
        show_progress: &show_progress,
    };
    let imported = import.run(&others);
    if is_terminal {
        let _ = io::stderr().write_all(b"\x1b[K");
    }
    let tally = imported.map_err(|error| Failure::Failed(format!("cannot import: {error}")))?;
    writeln!(out, "{}", tally.in_words())?;
    for (name, games) in tally.other_players() {
        writeln!(out, "{games:>7}  {}", words::player(name))?;
    }
    if !tally.of_others.is_empty() {
        writeln!(out, "{}", say!("print-more-players"))?;
    }
    if tally.faulty > 0 { Err(Failure::Reported) } else { of_scores }
}

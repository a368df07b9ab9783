//! `-history`.

use std::collections::HashSet;
use std::io;
use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Failure, Out, json_line, warn};
use super::review::FiguresReport;
use crate::coach::{Habits, Outcome, PastGame, Statistics, Summary};
use crate::game::Setup;
use crate::store::{History, ReplayName, Replays, Store};
use crate::words::{self, say};

#[derive(Serialize)]
struct GameReport {
    date: i64,
    #[serde(flatten)]
    setup: Setup,
    result: &'static str,
    ranked: bool,
    /// The verdict on the fatal move.
    cause: Option<&'static str>,
    #[serde(flatten)]
    figures: FiguresReport,
    replay: Option<String>,
    imported: bool,
    paused: bool,
    /// The losses to be expected from its guesses.
    risk_taken: Option<f64>,
}

/// Damaged lines are told of, and passed over.
pub fn read(history: &History) -> Result<(Vec<PastGame>, Replays), Failure> {
    let mut notices = Vec::new();
    let read = history.read(&mut notices).and_then(|games| Ok((games, history.replays()?)));
    for notice in &notices {
        warn(notice);
    }
    read.map_err(|error| Failure::Failed(format!("cannot read the history: {error}")))
}

pub fn history(out: &mut Out, arguments: &Arguments) -> Result<(), Failure> {
    let history = Store::of_user().history;
    let (mut games, replays) = read(&history)?;
    games.retain(|game| arguments.grid.is_none_or(|grid| grid == game.summary.setup.grid));
    if !arguments.json {
        if games.is_empty() {
            writeln!(out, "{}", say!("print-no-games"))?;
        }
        for statistics in Statistics::of_each(&games) {
            write_statistics(out, &statistics, &Habits::of(&statistics.among(&games), &|_| false))?;
        }
        return Ok(());
    }
    let present: HashSet<ReplayName> = replays.list().into_iter().collect();
    for game in &games {
        let Summary { setup, outcome, is_ranked, figures, .. } = game.summary;
        let name = ReplayName::of(game);
        let report = GameReport {
            date: game.date,
            setup,
            result: outcome.word(),
            ranked: is_ranked,
            cause: if let Outcome::Lost(cause, _) = outcome { Some(cause.word()) } else { None },
            figures: FiguresReport::of(figures),
            imported: game.summary.is_imported,
            paused: game.summary.was_paused,
            risk_taken: game.summary.risk_taken.map(|thousandths| f64::from(thousandths) / 1000.0),
            replay: present.contains(&name).then(|| replays.path(name).display().to_string()),
        };
        json_line(out, &report)?;
    }
    Ok(())
}

fn write_statistics(out: &mut Out, statistics: &Statistics, habits: &Habits) -> io::Result<()> {
    let Statistics { games, wins, abandoned, .. } = statistics;
    let lost = games.len() - wins.len() - abandoned;
    let results = say!("print-results", all = games.len(), won = wins.len(), lost = lost, abandoned = *abandoned);
    let mut rows = vec![(say!("print-games"), results)];
    if let Some(results) = &statistics.results {
        rows.push((say!("print-win-rate"), say!("card-percent", percent = results.percent_won)));
    }
    if let (Some(best), Some(median)) = (statistics.best_ms, statistics.median_ms) {
        rows.push((say!("print-best"), words::game_time(best)));
        rows.push((say!("print-median"), words::game_time(median)));
    }
    if let Some(results) = &statistics.results {
        rows.push((
            say!("print-streak"),
            say!("print-streaks", now = results.current_streak, best = results.best_streak),
        ));
    }
    if lost > 0 {
        let causes = statistics
            .losses
            .iter()
            .map(|&(cause, count)| format!("{} {count}", words::judgement(cause).to_lowercase()));
        rows.push((say!("print-lost-by"), Vec::from_iter(causes).join(", ")));
    }
    if statistics.false_starts > 0 {
        rows.push((say!("print-restarts"), words::false_starts(statistics.false_starts)));
    }
    if let Some(luck) = statistics.results.as_ref().and_then(|results| words::luck(results.luck)) {
        rows.push((say!("print-luck"), luck));
    }
    if let Some(habit) = habits.all.first() {
        rows.push((say!("print-costs-most"), words::labelled(words::habit(habit.kind), &words::habit_loss(habit))));
    }
    writeln!(out, "{}", words::category(statistics.category))?;
    for (name, value) in rows {
        writeln!(out, "  {name:<12} {value}")?;
    }
    writeln!(out)
}

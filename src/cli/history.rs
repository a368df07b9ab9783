//! `-history`.

use std::collections::HashSet;
use std::io;
use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::warn;
use super::output::{Failure, Out, json_line};
use super::review::FiguresReport;
use crate::game::Setup;
use crate::review::{Outcome, Statistics, Summary};
use crate::store::{ReplayName, Store};
use crate::text;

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
}

pub fn history(out: &mut Out, arguments: &Arguments) -> Result<(), Failure> {
    let history = Store::of_user().history;
    let mut notices = Vec::new();
    let read = history.read(&mut notices).and_then(|games| Ok((games, history.replays()?)));
    let (mut games, replays) = read.map_err(|error| Failure::Failed(format!("cannot read the history: {error}")))?;
    for notice in &notices {
        warn(notice);
    }
    games.retain(|game| arguments.grid.is_none_or(|grid| grid == game.summary.setup.grid));
    if !arguments.json {
        if games.is_empty() {
            writeln!(out, "No games yet. Each is kept once it ends or is replaced.")?;
        }
        for statistics in Statistics::of_each(&games) {
            write_statistics(out, &statistics)?;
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
            replay: present.contains(&name).then(|| replays.path(name).display().to_string()),
        };
        json_line(out, &report)?;
    }
    Ok(())
}

fn write_statistics(out: &mut Out, statistics: &Statistics) -> io::Result<()> {
    let Statistics { games, wins, abandoned, best_streak, current_streak, .. } = statistics;
    let lost = games.len() - wins.len() - abandoned;
    let causes: Vec<String> =
        statistics.losses.iter().map(|(cause, count)| format!("{} {count}", cause.title().to_lowercase())).collect();
    let time = |milliseconds: Option<u64>| milliseconds.map(|time| format!("{} s", text::seconds(time)));
    let rows = [
        ("Games", Some(format!("{}: {} won, {lost} lost, {abandoned} abandoned", games.len(), wins.len()))),
        ("Win rate", Some(format!("{}%", statistics.percent_won()))),
        ("Best time", time(statistics.best_ms)),
        ("Median time", time(statistics.median_ms)),
        ("Streak", Some(format!("{current_streak} now, {best_streak} at best"))),
        ("Lost by", (lost > 0).then(|| causes.join(", "))),
        ("Costs most", statistics.costliest.map(|cost| format!("{}: {}", cost.pattern.name(), cost.in_words()))),
    ];
    writeln!(out, "{}", statistics.category.title())?;
    for (name, value) in rows {
        if let Some(value) = value {
            writeln!(out, "  {name:<13}{value}")?;
        }
    }
    writeln!(out)
}

//! `-coach`.

use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Failure, Out, json_line, warn};
use crate::coach::{FEWEST_GAMES, Habit, HabitChange, Habits, PairShape, PastGame, Statistics};
use crate::game::{Rules, Setup};
use crate::store::new_ledgers::NewLedgers;
use crate::store::{History, ReplayName, Replays, Store};
use crate::text;
use crate::words::{self, say};

#[derive(Serialize)]
struct HabitMomentReport {
    replay: String,
    ms: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct HabitReport {
    habit: &'static str,
    seconds: f64,
    text: String,
    spent: f64,
    due: f64,
    /// The 3BV/s of the players that `due` is by.
    against: Option<f64>,
    games: usize,
    pattern: Option<&'static str>,
    change: Option<&'static str>,
    moments: Vec<HabitMomentReport>,
}

/// Games that lack their ledgers get them now.
fn habits_of(statistics: &Statistics, all: &[PastGame], history: &History, replays: &Replays) -> Habits {
    let games = statistics.among(all);
    let new = NewLedgers::of_recent(games.iter().copied(), replays);
    let mut notices = Vec::new();
    if let Err(error) = new.store(history, &mut notices) {
        notices.push(say!("notice-history-not-updated", cause = error.to_string()));
    }
    for notice in &notices {
        warn(notice);
    }
    let games: Vec<PastGame> = games.into_iter().map(|&game| new.given_to(game).unwrap_or(game)).collect();
    Habits::of(&Vec::from_iter(&games), &|game| replays.has(ReplayName::of(game)))
}

pub fn coach(out: &mut Out, arguments: &Arguments) -> Result<(), Failure> {
    let history = Store::of_user().history;
    let (games, replays) = super::history::read(&history)?;
    let mut kinds = Statistics::of_each(&games);
    kinds.retain(|own| is_named(own.category.setup, arguments));
    let Some(statistics) = kinds.iter().rev().max_by_key(|own| own.games.len()) else {
        return tell(out, &say!("coach-too-few", games = 0, fewest = FEWEST_GAMES), arguments.json);
    };
    let habits = habits_of(statistics, &games, &history, &replays);
    let heading = format!("{}\n{}", words::category(statistics.category), words::habits_heading(&habits));
    if habits.all.is_empty() || !arguments.json {
        tell(out, &heading, arguments.json)?;
    }
    for habit in &habits.all {
        let report = report(habit, &habits, &replays);
        if arguments.json {
            json_line(out, &report)?;
            continue;
        }
        writeln!(out, "\n{}", words::labelled(words::habit(habit.kind), &words::habit_loss(habit)))?;
        for sentence in sentences(habit) {
            writeln!(out, "  {sentence}")?;
        }
        for moment in report.moments {
            writeln!(out, "  {:>6}  {}", text::minutes(moment.ms), text::printable(&moment.replay))?;
        }
    }
    Ok(())
}

/// What the options leave open may be anything. Other programs' games have their own rules for the first click.
fn is_named(setup: Setup, arguments: &Arguments) -> bool {
    let named = arguments.setup;
    arguments.grid.is_none_or(|grid| grid == setup.grid)
        && (!arguments.names_level || (named.level == setup.level && named.grid == setup.grid))
        && (named.rules == Rules::Classic || named.rules == setup.rules)
}

/// Beside JSON, words go to standard error.
fn tell(out: &mut Out, words: &str, is_json: bool) -> Result<(), Failure> {
    if is_json {
        warn(&words.replace('\n', ": "));
    } else {
        writeln!(out, "{words}")?;
    }
    Ok(())
}

fn sentences(habit: &Habit) -> Vec<String> {
    let mut sentences = vec![words::habit_evidence(habit), words::habit_remedy(habit).into()];
    sentences.extend(habit.change.map(|change| words::habit_change(change).into()));
    sentences
}

fn report(habit: &Habit, habits: &Habits, replays: &Replays) -> HabitReport {
    let mut moments = Vec::new();
    for moment in &habit.moments {
        moments.push(HabitMomentReport {
            replay: replays.path(ReplayName::of(&moment.game)).display().to_string(),
            ms: moment.clock,
            seconds: moment.milliseconds as f64 / 1000.0,
        });
    }
    HabitReport {
        habit: habit.kind.word(),
        seconds: habit.cost.lost() / 1000.0,
        text: words::joined(&sentences(habit)),
        spent: habit.cost.spent / 1000.0,
        due: habit.cost.due / 1000.0,
        against: if habit.is_against_peers { habits.peers.map(|peers| peers.speed) } else { None },
        games: habits.games,
        pattern: habit.shape.map(PairShape::word),
        change: habit.change.map(HabitChange::word),
        moments,
    }
}

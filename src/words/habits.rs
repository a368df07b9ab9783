//! The lines of the ledger, and the habits that show on them.

use super::catalogue::{joined, say};
use super::decimal::Decimal;
use crate::coach::{FEWEST_GAMES, Habit, HabitChange, HabitKind, Habits, LedgerLine, PairShape};

pub fn ledger_line(line: LedgerLine) -> &'static str {
    match line {
        LedgerLine::Plain => say!("coach-plain-name"),
        LedgerLine::Wandering => say!("coach-wandering-name"),
        LedgerLine::Searching => say!("coach-searching-name"),
        LedgerLine::LeftPattern => say!("coach-left-pattern-name"),
        LedgerLine::Pattern => say!("coach-pattern-name"),
        LedgerLine::Deep => say!("coach-deep-name"),
        LedgerLine::Guess => say!("coach-guess-name"),
        LedgerLine::IdleChord => say!("coach-idle-chord-name"),
        LedgerLine::IdleClick => say!("coach-idle-click-name"),
        LedgerLine::UnusedMark => say!("coach-unused-mark-name"),
        LedgerLine::Correction => say!("coach-correction-name"),
        LedgerLine::Rest => say!("coach-rest-name"),
    }
}

pub fn ledger_meaning(line: LedgerLine) -> &'static str {
    match line {
        LedgerLine::Plain => say!("coach-plain-means"),
        LedgerLine::Wandering => say!("coach-wandering-means"),
        LedgerLine::Searching => say!("coach-searching-means"),
        LedgerLine::LeftPattern => say!("coach-left-pattern-means"),
        LedgerLine::Pattern => say!("coach-pattern-means"),
        LedgerLine::Deep => say!("coach-deep-means"),
        LedgerLine::Guess => say!("coach-guess-means"),
        LedgerLine::IdleChord => say!("coach-idle-chord-means"),
        LedgerLine::IdleClick => say!("coach-idle-click-means"),
        LedgerLine::UnusedMark => say!("coach-unused-mark-means"),
        LedgerLine::Correction => say!("coach-correction-means"),
        LedgerLine::Rest => say!("coach-rest-means"),
    }
}

pub fn habit(kind: HabitKind) -> &'static str {
    match kind {
        HabitKind::Line(line) => ledger_line(line),
        HabitKind::Slips => say!("coach-slips-name"),
        HabitKind::Gambles => say!("coach-gambles-name"),
    }
}

/// What the habits were found from, or why there are none.
pub fn habits_heading(habits: &Habits) -> String {
    match habits.peers {
        _ if habits.games < FEWEST_GAMES => say!("coach-too-few", games = habits.games, fewest = FEWEST_GAMES),
        _ if habits.all.is_empty() => say!("coach-no-habit", games = habits.games),
        Some(peers) => say!(
            "coach-against-peers",
            games = habits.games,
            own = Decimal::new(habits.speed, 1),
            speed = Decimal::new(peers.speed, 1)
        ),
        None => say!("coach-against-own", games = habits.games),
    }
}

/// For a time in a game, in milliseconds.
pub fn habit_time(milliseconds: f64) -> Decimal {
    Decimal::new(milliseconds / 1000.0, 1)
}

pub fn habit_loss(habit: &Habit) -> String {
    say!("coach-loss", seconds = habit_time(habit.cost.lost()))
}

/// What the player's time is held against. None where all of it is lost.
pub fn habit_yardstick(habit: &Habit) -> Option<&'static str> {
    match habit.kind {
        _ if habit.cost.due == 0.0 => None,
        _ if habit.is_against_peers => Some(say!("coach-bar-peers")),
        HabitKind::Line(LedgerLine::Plain) => Some(say!("coach-bar-no-stalls")),
        _ => Some(say!("coach-bar-plain")),
    }
}

pub fn habit_evidence(habit: &Habit) -> String {
    let meaning = match habit.kind {
        HabitKind::Line(line) => ledger_meaning(line),
        HabitKind::Slips => say!("coach-slips-means"),
        HabitKind::Gambles => say!("coach-gambles-means"),
    };
    let [spent, due] = [habit.cost.spent, habit.cost.due].map(habit_time);
    let cost = match (habit.kind, habit.is_against_peers) {
        (HabitKind::Slips | HabitKind::Gambles, _) => {
            say!("coach-cost-thrown", games = habit.games, all = habit.of_games, spent = spent)
        }
        _ if habit.cost.due == 0.0 => say!("coach-cost-all", spent = spent),
        (HabitKind::Line(LedgerLine::Plain), true) => say!("coach-cost-pace", spent = spent, due = due),
        (HabitKind::Line(LedgerLine::Plain), false) => say!("coach-cost-stalls", spent = spent, due = due),
        (_, true) => say!("coach-cost-peers", spent = spent, due = due),
        (_, false) => say!("coach-cost-own", spent = spent, due = due),
    };
    let mut sentences = vec![meaning, &cost];
    sentences.extend(habit.shape.map(|shape| match shape {
        PairShape::OneOne => say!("coach-mostly-one-one"),
        PairShape::OneTwo => say!("coach-mostly-one-two"),
        PairShape::Corner => say!("coach-mostly-corner"),
    }));
    joined(&sentences)
}

/// The one thing to do about it.
pub fn habit_remedy(habit: &Habit) -> &'static str {
    match habit.kind {
        HabitKind::Line(LedgerLine::Pattern | LedgerLine::Deep) => say!("coach-pattern-remedy"),
        HabitKind::Line(LedgerLine::Plain | LedgerLine::Rest) => say!("coach-plain-remedy"),
        HabitKind::Line(LedgerLine::Wandering) => say!("coach-wandering-remedy"),
        HabitKind::Line(LedgerLine::Searching) => say!("coach-searching-remedy"),
        HabitKind::Line(LedgerLine::LeftPattern) => say!("coach-left-pattern-remedy"),
        HabitKind::Line(LedgerLine::Guess) => say!("coach-guess-remedy"),
        HabitKind::Line(LedgerLine::IdleChord) => say!("coach-idle-chord-remedy"),
        HabitKind::Line(LedgerLine::IdleClick) => say!("coach-idle-click-remedy"),
        HabitKind::Line(LedgerLine::UnusedMark) => say!("coach-unused-mark-remedy"),
        HabitKind::Line(LedgerLine::Correction) => say!("coach-correction-remedy"),
        HabitKind::Slips => say!("coach-slips-remedy"),
        HabitKind::Gambles => say!("coach-gambles-remedy"),
    }
}

pub fn habit_change(change: HabitChange) -> &'static str {
    match change {
        HabitChange::Better => say!("coach-better"),
        HabitChange::Worse => say!("coach-worse"),
        HabitChange::Unclear => say!("coach-unchanged"),
    }
}

//! What a review says of a game and of its moments.

use super::catalogue::say;
use super::decimal::Decimal;
use super::names;
use crate::coach::{Category, Highlight, HighlightKind, Outcome, Summary};
use crate::game::Setup;
use crate::recording::{Clicks, Recording};
use crate::review::{Better, Caveat, Figures, JudgedMove, Judgement};
use crate::solver::{RiskKind, percent};
use crate::text;

const LONGEST_PLAYER: usize = 40;

/// The kind of game, with who played it and on what day, as far as that is known.
pub fn byline(recording: &Recording) -> String {
    let game = names::game(recording.setup());
    let player = text::shortened(&recording.player, LONGEST_PLAYER);
    let date = text::local_date(recording.date, say!("review-date-format"));
    match (recording.player.is_empty(), recording.date) {
        (true, 0) => game,
        (true, _) => say!("review-game-on", game = game, date = date),
        (false, 0) => say!("review-game-by", game = game, player = player),
        (false, _) => say!("review-game-by-on", game = game, player = player, date = date),
    }
}

pub fn category(category: Category) -> String {
    let game = names::game(category.setup);
    if category.is_ranked { game } else { say!("records-assisted", game = game) }
}

/// It has the same digits wherever it stands.
pub fn game_time(milliseconds: u64) -> String {
    say!("game-seconds", seconds = Decimal::seconds(milliseconds))
}

pub fn caveat(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::KnownBoard => say!("review-known-board"),
        Caveat::MovingBombs => say!("review-moving-bombs"),
    }
}

pub fn judgement(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::First => say!("review-first"),
        Judgement::Safe => say!("review-safe"),
        Judgement::Blunder => say!("review-blunder"),
        Judgement::Needless => say!("review-needless"),
        Judgement::Poor => say!("review-poor"),
        Judgement::Forced => say!("review-forced"),
        Judgement::Unknown => say!("review-unknown"),
    }
}

pub fn move_title(judged: &JudgedMove) -> &'static str {
    if judged.is_early() { say!("review-early") } else { judgement(judged.judgement) }
}

pub fn ending(summary: &Summary) -> &'static str {
    match (summary.outcome, summary.ledger) {
        (Outcome::Lost(Judgement::Needless, _), Some(ledger)) if !ledger.is_gambled_away => say!("review-lost-early"),
        (other, _) => outcome(other),
    }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => say!("review-won"),
        Outcome::Abandoned => say!("review-abandoned"),
        Outcome::Lost(Judgement::First, _) => say!("review-lost-first"),
        Outcome::Lost(Judgement::Blunder, _) => say!("review-lost-blunder"),
        Outcome::Lost(Judgement::Needless, _) => say!("review-lost-needless"),
        Outcome::Lost(Judgement::Poor, _) => say!("review-lost-poor"),
        Outcome::Lost(Judgement::Forced, _) => say!("review-lost-forced"),
        Outcome::Lost(Judgement::Safe | Judgement::Unknown, _) => say!("review-lost"),
    }
}

/// Every figure, after its name.
pub fn figures(figures: &Figures) -> Vec<(&'static str, String)> {
    let Clicks { left, right, chord, .. } = figures.clicks;
    let marks = if figures.used_marks { say!("review-marks-used") } else { say!("review-marks-unused") };
    vec![
        (say!("review-time"), game_time(figures.milliseconds)),
        (say!("card-bbbv"), bbbv(figures)),
        (say!("card-speed"), speed(figures)),
        (say!("review-efficiency"), efficiency(figures)),
        (say!("review-clicks"), say!("review-clicks-by-button", left = left, right = right, chord = chord)),
        (say!("review-openings"), figures.openings.to_string()),
        (say!("review-islands"), figures.islands.to_string()),
        (say!("review-zini"), figures.zini.to_string()),
        (say!("review-marks"), marks.into()),
    ]
}

/// As "24" or, where some was left, "17/24".
pub fn bbbv(figures: &Figures) -> String {
    if figures.solved_bbbv == figures.bbbv {
        figures.bbbv.to_string()
    } else {
        format!("{}/{}", figures.solved_bbbv, figures.bbbv)
    }
}

pub fn speed(figures: &Figures) -> String {
    match figures.speed() {
        Some(speed) => Decimal::new(speed, 2).in_words(),
        None => "-".into(),
    }
}

pub fn efficiency(figures: &Figures) -> String {
    say!("card-percent", percent = (figures.efficiency() * 100.0).round())
}

pub fn highlight_title(highlight: &Highlight) -> &'static str {
    match highlight.kind {
        HighlightKind::Move(judged) => move_title(&judged),
        HighlightKind::Scatter { .. } => say!("review-scatter"),
        HighlightKind::WrongMark { .. } => say!("review-wrong-mark"),
        HighlightKind::LongThink { .. } => say!("review-long-think"),
    }
}

pub fn highlight_detail(highlight: &Highlight) -> String {
    match highlight.kind {
        HighlightKind::Move(judged) => risky_move(&judged, highlight.better),
        HighlightKind::WrongMark { taken_back: Some(clock) } => say!("review-taken-back", time = text::minutes(clock)),
        HighlightKind::WrongMark { taken_back: None } => say!("review-never-taken-back").into(),
        HighlightKind::Scatter { clicks, risk } => say!("review-scatter-risk", clicks = clicks, risk = percent(risk)),
        HighlightKind::LongThink { milliseconds } => match highlight.pattern {
            Some(_) => say!("review-think-with-safe", seconds = (milliseconds as f64 / 100.0).round() / 10.0),
            None => say!("review-think-without-safe", seconds = (milliseconds as f64 / 100.0).round() / 10.0),
        },
    }
}

fn risky_move(judged: &JudgedMove, better: Option<Better>) -> String {
    let risk = percent(judged.chance().unwrap_or_default());
    match (judged.risk.map(|risk| risk.kind), better) {
        // Only the rule of fair games makes a guess certain.
        (Some(RiskKind::Needless { .. }), _) if risk == 100 => say!("coach-lost-fair").into(),
        (Some(RiskKind::Forced { .. } | RiskKind::CoinToss), _) if risk == 100 => say!("coach-lost-unprotected").into(),
        (Some(RiskKind::Forced { .. } | RiskKind::CoinToss), _) if risk == 0 => say!("review-fair-guess").into(),
        (Some(RiskKind::Needless { .. }), _) if judged.was_avoidable => say!("review-risk-needless", risk = risk),
        (Some(RiskKind::Needless { .. }), _) => say!("review-risk-early", risk = risk),
        (Some(RiskKind::Forced { .. }), Some(Better::WinsMore { win, played_win, .. })) => {
            say!("review-risk-wins-less", played = percent(played_win), best = percent(win))
        }
        (Some(RiskKind::Forced { .. }), Some(Better::RisksLess { chance, .. })) => {
            say!("review-risk-higher", risk = risk, best = percent(chance))
        }
        (Some(RiskKind::Forced { lowest }), _) if percent(lowest) == risk => say!("review-risk-lowest", risk = risk),
        (Some(RiskKind::Forced { .. }), _) => say!("review-risk-fair", risk = risk),
        (Some(RiskKind::CoinToss), _) => say!("review-coin-toss").into(),
        _ => say!("review-provable-bomb").into(),
    }
}

/// Enough to tell a game from the others.
pub fn game_to_delete(setup: Setup, ending: Outcome, milliseconds: u64, date: &str) -> String {
    let time = game_time(milliseconds);
    [&names::game(setup), outcome(ending), &time, date].join("  ·  ")
}

//! What the coach says of a game, and of many.

use super::catalogue::{joined, say};
use super::decimal::Decimal;
use crate::clicks::Waste;
use crate::coach::{Highlight, HighlightKind, Lead, LedgerLine, Luck, Review};
use crate::review::Judgement;
use crate::solver::{RiskKind, percent};
use crate::text;

/// Of the guesses that a sentence speaks of. The list has the rest.
const MOST_TIMES: usize = 4;

/// As the review's figures give a move.
pub fn move_time(milliseconds: u64) -> Decimal {
    Decimal::new(milliseconds as f64 / 1000.0, 2)
}

pub fn lead(lead: Lead, review: &Review) -> String {
    match lead {
        Lead::Loss(highlight) => loss(&highlight, review),
        Lead::SlowestMove(charge, usual) => {
            let [seconds, usual] = [charge.milliseconds, usual].map(move_time);
            joined::<&str>(&[&say!("coach-slowest", seconds = seconds, usual = usual), cause_of_slowest(charge.line)])
        }
        Lead::AvoidableGuesses(count) => {
            let guesses = review.highlights.iter().filter(|highlight| highlight.was_avoidable());
            let mut times: Vec<String> = guesses.take(MOST_TIMES).map(|guess| text::minutes(guess.clock)).collect();
            if count > times.len() {
                times.push("…".into());
            }
            say!("coach-avoidable", count = count, times = times.join(", "))
        }
    }
}

fn cause_of_slowest(line: LedgerLine) -> &'static str {
    match line {
        LedgerLine::Wandering => say!("coach-slowest-wandering"),
        LedgerLine::Searching => say!("coach-slowest-searching"),
        LedgerLine::LeftPattern => say!("coach-slowest-left-pattern"),
        LedgerLine::Pattern => say!("coach-slowest-pattern"),
        LedgerLine::Deep => say!("coach-slowest-deep"),
        LedgerLine::Guess => say!("coach-slowest-guess"),
        _ => say!("coach-slowest-plain"),
    }
}

fn loss(highlight: &Highlight, review: &Review) -> String {
    let HighlightKind::Move(judged) = highlight.kind else {
        return say!("coach-lost-scatter").into();
    };
    let risk = percent(judged.chance().unwrap_or_default());
    let is_slip = highlight.pattern.is_some_and(|pattern| !review.pace.blames(pattern));
    match judged.judgement {
        Judgement::Blunder if is_slip => say!("coach-lost-slip").into(),
        Judgement::Blunder => say!("coach-lost-blunder").into(),
        // Only the rule of fair games makes a guess sure to lose.
        Judgement::Needless if risk == 100 => say!("coach-lost-fair").into(),
        Judgement::Forced if risk == 100 => say!("coach-lost-unprotected").into(),
        Judgement::Needless if judged.was_avoidable => say!("coach-lost-needless", risk = risk),
        Judgement::Needless => say!("coach-lost-early", risk = risk),
        Judgement::Poor => say!("coach-lost-poor", risk = risk),
        _ if judged.risk.is_some_and(|risk| risk.kind == RiskKind::CoinToss) => say!("coach-lost-toss").into(),
        _ => say!("coach-lost-forced", risk = risk),
    }
}

pub fn waste(waste: Waste) -> &'static str {
    match waste {
        Waste::IdleChord => say!("coach-waste-idle-chord"),
        Waste::IdleClick => say!("coach-waste-idle-click"),
        Waste::WrongMark => say!("coach-waste-wrong-mark"),
        Waste::UnusedMark => say!("coach-waste-unused-mark"),
        Waste::Undone => say!("coach-waste-undone"),
        Waste::ReadyChord => say!("coach-waste-ready-chord"),
        Waste::Shore => say!("coach-waste-shore"),
        Waste::EarlyCell => say!("coach-waste-early-cell"),
        Waste::PoorChord => say!("coach-waste-poor-chord"),
    }
}

pub fn fewest(clicks: usize, is_proven: bool) -> String {
    if is_proven { say!("coach-fewest", clicks = clicks) } else { say!("coach-fewest-unproven", clicks = clicks) }
}

/// None until there is something to compare.
pub fn luck(luck: Luck) -> Option<String> {
    if luck.expected < 0.5 && luck.suffered == 0 {
        return None;
    }
    Some(say!("records-luck", games = luck.suffered, expected = Decimal::new(luck.expected, 1)))
}

pub fn false_starts(count: usize) -> String {
    say!("records-false-starts", count = count)
}

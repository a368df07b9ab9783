//! What the coach says of a game, and of many.

use super::catalogue::{joined, say};
use super::decimal::Decimal;
use crate::clicks::Waste;
use crate::coach::{Focus, Highlight, HighlightKind, Luck, Peers, Review};
use crate::explain::Pattern;
use crate::review::Judgement;
use crate::solver::{RiskKind, percent};

pub fn focus(focus: Focus, review: &Review) -> String {
    match focus {
        Focus::Loss(place) => loss(&review.highlights[place], review),
        Focus::Stalls { count, milliseconds, pattern } => stalls(count, Decimal::tenths(milliseconds), pattern),
        Focus::IdleClicks { count, milliseconds, are_chords: true } => {
            say!("coach-idle-chords", count = count, seconds = Decimal::tenths(milliseconds))
        }
        Focus::IdleClicks { count, milliseconds, .. } => {
            say!("coach-idle-clicks", count = count, seconds = Decimal::tenths(milliseconds))
        }
        Focus::SpareClicks { count, with_marks: true } => say!("coach-spare-marks", count = count),
        Focus::SpareClicks { count, .. } => say!("coach-spare-cells", count = count),
        Focus::Gambles { count, risk } => say!("coach-gambles", count = count, risk = percent(risk)),
        Focus::Travel(cells) => say!("coach-travel", distance = Decimal::new(cells, 1)),
        Focus::Clean => say!("coach-clean").into(),
    }
}

fn stalls(count: usize, seconds: Decimal, pattern: Option<Pattern>) -> String {
    let cost = say!("coach-stalls", count = count, seconds = seconds);
    let cause = match pattern {
        None => say!("coach-look-ahead"),
        Some(Pattern::AllFound) => say!("coach-stall-full"),
        Some(Pattern::NoRoom) => say!("coach-stall-no-room"),
        Some(Pattern::Inside) => say!("coach-stall-inside"),
        Some(Pattern::Overlap) => say!("coach-stall-overlap"),
        Some(Pattern::Counting) => say!("coach-stall-counting"),
        Some(Pattern::WhatIf) => say!("coach-stall-what-if"),
    };
    joined::<&str>(&[&cost, cause])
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
        Judgement::Needless => say!("coach-lost-needless", risk = risk),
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

pub fn peers(peers: &Peers) -> String {
    let speed = Decimal::new(peers.faster.speed, 1);
    if peers.is_mostly_pace() {
        let [theirs, own] = [peers.faster, peers.own].map(|form| Decimal::new(form.clicks_per_second, 1));
        say!("coach-peers-pace", speed = speed, theirs = theirs, own = own)
    } else {
        let [theirs, own] = [peers.faster, peers.own].map(|form| (100.0 * form.efficiency).round());
        say!("coach-peers-efficiency", speed = speed, theirs = theirs, own = own)
    }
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

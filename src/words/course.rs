//! What the lessons are called, what each teaches, and why a guess in one was good or bad.

use super::catalogue::say;
use super::names;
use crate::explain::Pattern;
use crate::grid::Cell;
use crate::solver::percent;
use crate::training::{Challenge, Motif, Puzzle, Topic};

pub fn challenge(challenge: Challenge) -> &'static str {
    match challenge {
        Challenge::Pattern(pattern) => names::pattern(pattern),
        Challenge::Guess => say!("lesson-guessing"),
    }
}

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Rules => say!("lesson-rules").into(),
        Topic::Pattern(pattern) => names::pattern(pattern).into(),
        Topic::Named(digits) => digits.into(),
        Topic::Reduced => say!("lesson-reduced").into(),
        Topic::Corner => say!("lesson-corner").into(),
        Topic::Hole => say!("lesson-hole").into(),
        Topic::Triangle => say!("lesson-triangle").into(),
        Topic::Motif(Motif { fewer, more, shared }) => say!("lesson-motif", low = fewer, high = more, shared = shared),
        Topic::Odds => say!("lesson-odds").into(),
        Topic::CoinToss => say!("lesson-toss").into(),
        Topic::BeyondOdds => say!("lesson-beyond").into(),
        Topic::LastBombs => say!("lesson-last-bombs").into(),
        Topic::Clicks => say!("lesson-clicks").into(),
    }
}

/// The idea, in a sentence or two.
pub fn gist(topic: Topic) -> &'static str {
    match topic {
        Topic::Rules => say!("lesson-gist-rules"),
        Topic::Pattern(Pattern::NoRoom) => say!("lesson-gist-no-room"),
        Topic::Pattern(Pattern::AllFound) => say!("lesson-gist-full"),
        Topic::Pattern(Pattern::Inside) => say!("lesson-gist-inside"),
        Topic::Pattern(Pattern::Overlap) => say!("lesson-gist-overlap"),
        Topic::Pattern(Pattern::Counting) => say!("lesson-gist-counting"),
        Topic::Pattern(Pattern::WhatIf) => say!("lesson-gist-what-if"),
        Topic::Named("1-1") => say!("lesson-gist-one-one"),
        Topic::Named("1-2") => say!("lesson-gist-one-two"),
        Topic::Named("1-2-1") => say!("lesson-gist-one-two-one"),
        Topic::Named(_) => say!("lesson-gist-one-two-two-one"),
        Topic::Reduced => say!("lesson-gist-reduced"),
        Topic::Corner => say!("lesson-gist-corner"),
        Topic::Hole => say!("lesson-gist-hole"),
        Topic::Triangle => say!("lesson-gist-triangle"),
        Topic::Motif(Motif { fewer, more, .. }) if fewer == more => say!("lesson-gist-equal"),
        Topic::Motif(_) => say!("lesson-gist-unequal"),
        Topic::Odds => say!("lesson-gist-odds"),
        Topic::CoinToss => say!("lesson-gist-toss"),
        Topic::BeyondOdds => say!("lesson-gist-beyond"),
        Topic::LastBombs => say!("lesson-gist-last-bombs"),
        Topic::Clicks => say!("lesson-gist-clicks"),
    }
}

pub fn guess_reason(puzzle: &Puzzle, cell: Cell) -> String {
    let best = puzzle.answers[0];
    let risk = |cell: Cell| percent(puzzle.odds[cell].unwrap_or_default());
    match (puzzle.win_with(cell), puzzle.win_with(best)) {
        _ if risk(cell) == 100 => say!("lesson-is-bomb").into(),
        (Some(win), _) if puzzle.answers.contains(&cell) => {
            say!("lesson-guess-best", risk = risk(cell), win = percent(win))
        }
        (Some(win), Some(most)) => say!("lesson-guess-worse", win = percent(win), best = percent(most)),
        _ if puzzle.answers.contains(&cell) => say!("lesson-guess-fair", risk = risk(cell)),
        _ => say!("lesson-guess-riskier", risk = risk(cell), best = risk(best)),
    }
}

//! What the lessons are called, what each teaches, and why a guess in one was good or bad.

use super::catalogue::say;
use super::decimal::Decimal;
use super::names;
use crate::explain::Pattern;
use crate::grid::Cell;
use crate::solver::percent;
use crate::text;
use crate::training::{Challenge, Lapse, Motif, Puzzle, Topic};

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
        Topic::Motif(Motif { more: 1, shared: 2, .. }) => say!("lesson-two-ones").into(),
        Topic::Motif(Motif { more: 1, .. }) => say!("lesson-three-shared").into(),
        Topic::Motif(Motif { fewer: 2, .. }) => say!("lesson-two-twos").into(),
        Topic::Motif(Motif { more, .. }) => say!("lesson-beside-a-one", number = more),
        Topic::Odds => say!("lesson-odds").into(),
        Topic::CoinToss => say!("lesson-toss").into(),
        Topic::BeyondOdds => say!("lesson-beyond").into(),
        Topic::Clicks => say!("lesson-clicks").into(),
    }
}

/// The idea, in a sentence or two.
pub fn gist(topic: Topic) -> &'static str {
    match topic {
        Topic::Rules => say!("lesson-gist-rules"),
        Topic::Pattern(Pattern::NoRoom) => say!("lesson-gist-no-room"),
        Topic::Pattern(Pattern::AllFound) => say!("lesson-gist-full"),
        Topic::Pattern(Pattern::Counting) => say!("lesson-gist-counting"),
        Topic::Pattern(_) => say!("lesson-gist-what-if"),
        Topic::Named("1-1") => say!("lesson-gist-one-one"),
        Topic::Named("1-2") => say!("lesson-gist-one-two"),
        Topic::Named("1-2-1") => say!("lesson-gist-one-two-one"),
        Topic::Named(_) => say!("lesson-gist-one-two-two-one"),
        Topic::Reduced => say!("lesson-gist-reduced"),
        Topic::Corner => say!("lesson-gist-corner"),
        Topic::Hole => say!("lesson-gist-hole"),
        Topic::Motif(Motif { more: 1, shared: 2, .. }) => say!("lesson-gist-two-ones"),
        Topic::Motif(Motif { more: 1, .. }) => say!("lesson-gist-three-shared"),
        Topic::Motif(Motif { fewer: 2, .. }) => say!("lesson-gist-two-twos"),
        Topic::Motif(Motif { more: 2, .. }) => say!("lesson-gist-two-beside-one"),
        Topic::Motif(_) => say!("lesson-gist-three-beside-one"),
        Topic::Odds => say!("lesson-gist-odds"),
        Topic::CoinToss => say!("lesson-gist-toss"),
        Topic::BeyondOdds => say!("lesson-gist-beyond"),
        Topic::Clicks => say!("lesson-gist-clicks"),
    }
}

/// Of a cell that may be safe.
pub fn guess_reason(puzzle: &Puzzle, cell: Cell) -> String {
    let best = puzzle.answers[0];
    let risk = |cell: Cell| percent(puzzle.odds[cell].unwrap_or_default());
    match (puzzle.win_with(cell), puzzle.win_with(best)) {
        (Some(win), _) if puzzle.answers.contains(&cell) => {
            say!("lesson-guess-best", risk = risk(cell), win = percent(win))
        }
        (Some(win), Some(most)) => {
            say!("lesson-guess-worse", risk = risk(cell), win = percent(win), best = percent(most))
        }
        _ if puzzle.answers.contains(&cell) => say!("lesson-guess-fair", risk = risk(cell)),
        _ => say!("lesson-guess-riskier", risk = risk(cell), best = risk(best)),
    }
}

/// Where a mistake comes from, and what was played there.
pub fn lapse(lapse: Lapse, date: i64, clock: u64) -> String {
    let day = text::local_date(date, say!("records-day-format"));
    let time = text::minutes(clock);
    match lapse {
        Lapse::Blunder => say!("lesson-from-blunder", day = day, time = time),
        Lapse::Guess => say!("lesson-from-guess", day = day, time = time),
        Lapse::Slow { milliseconds } => {
            say!("lesson-from-slow", day = day, time = time, seconds = Decimal::tenths(milliseconds))
        }
        Lapse::Left => say!("lesson-from-left", day = day, time = time),
    }
}

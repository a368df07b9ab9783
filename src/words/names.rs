//! What grids, levels, patterns and the like are called.

use super::catalogue::say;
use crate::explain::Pattern;
use crate::game::{Grade, Level, Preset, Rules, Setup};
use crate::grid::Grid;
use crate::recording::Unranked;
use crate::telling::Nickname;
use crate::text;

pub fn grid(grid: Grid) -> &'static str {
    match grid {
        Grid::Square => say!("game-squares"),
        Grid::Hexagon => say!("game-hexagons"),
        Grid::Triangle => say!("game-triangles"),
    }
}

pub fn preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Easy => say!("game-easy"),
        Preset::Medium => say!("game-medium"),
        Preset::Difficult => say!("game-difficult"),
        Preset::Beginner => say!("game-beginner"),
        Preset::Intermediate => say!("game-intermediate"),
        Preset::Expert => say!("game-expert"),
        Preset::HexEasy => say!("game-hex-easy"),
        Preset::HexMedium => say!("game-hex-medium"),
        Preset::HexHard => say!("game-hex-hard"),
    }
}

pub fn level_size(level: Level) -> String {
    say!("menu-level-size", width = level.width(), height = level.height(), bombs = level.bombs())
}

fn level(level: Level) -> String {
    match level.preset() {
        Some(own) => preset(own).into(),
        None => say!("game-custom-level", width = level.width(), height = level.height(), bombs = level.bombs()),
    }
}

/// None for ordinary boards.
pub fn rules(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Classic => None,
        Rules::Fair => Some(say!("game-fair")),
        Rules::SafeStart => Some(say!("game-safe-start")),
        Rules::NoGuess => Some(say!("game-no-guess")),
        Rules::Graded(Grade::Simple) => Some(say!("game-simple-logic")),
        Rules::Graded(Grade::Pairs) => Some(say!("game-pairs-logic")),
        Rules::Graded(Grade::Deep) => Some(say!("game-deep-logic")),
    }
}

pub fn level_and_rules(setup: Setup) -> String {
    match rules(setup.rules) {
        Some(rules) => say!("game-level-and-rules", level = level(setup.level), rules = rules),
        None => level(setup.level),
    }
}

pub fn game(setup: Setup) -> String {
    say!("game-title", grid = grid(setup.grid), level = level_and_rules(setup))
}

fn unranked(reason: Unranked) -> &'static str {
    match reason {
        Unranked::Seed => say!("game-unranked-by-seed"),
        Unranked::Board => say!("game-unranked-by-board"),
        Unranked::Cheat => say!("game-unranked-by-cheat"),
        Unranked::Undo => say!("game-unranked-by-undo"),
        Unranked::Retry => say!("game-unranked-by-retry"),
        Unranked::Hint => say!("game-unranked-by-hint"),
        Unranked::Odds => say!("game-unranked-by-odds"),
        Unranked::Review => say!("game-unranked-by-review"),
        Unranked::Copy => say!("game-unranked-by-copy"),
        Unranked::Unsaved => say!("game-unranked-by-unsaved"),
    }
}

pub fn pattern(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::AllFound => say!("explain-pattern-full"),
        Pattern::NoRoom => say!("explain-pattern-no-room"),
        Pattern::Inside => say!("explain-pattern-inside"),
        Pattern::Overlap => say!("explain-pattern-overlap"),
        Pattern::Counting => say!("explain-pattern-counting"),
        Pattern::WhatIf => say!("explain-pattern-what-if"),
    }
}

/// In a score table, where `index` 0 is the first.
pub fn place(index: usize) -> String {
    say!("records-place", place = index + 1)
}

pub fn pattern_and_nickname(own: Pattern, nickname: Option<&Nickname>) -> String {
    match nickname {
        Some(Nickname { digits, is_reduced: true }) => {
            say!("explain-reduced-nickname", pattern = pattern(own), digits = digits)
        }
        Some(Nickname { digits, .. }) => say!("explain-nickname", pattern = pattern(own), digits = digits),
        None => pattern(own).into(),
    }
}

/// A label beside a sentence, where the two must share a line.
pub fn labelled(label: &str, sentence: &str) -> String {
    format!("{label}  ·  {sentence}")
}

/// As "3,4": its column and its row, from 0.
pub fn cell((x, y): (i32, i32)) -> String {
    format!("{x},{y}")
}

pub fn game_and_rank(setup: Setup, reason: Option<Unranked>) -> String {
    match reason {
        Some(reason) => say!("game-title-unranked", game = game(setup), reason = unranked(reason)),
        None => game(setup),
    }
}

/// A name from a file.
pub fn player(name: &str) -> String {
    if name.is_empty() { say!("print-no-name").into() } else { text::printable(name) }
}

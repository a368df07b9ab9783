//! The ledgers of tournament players on Difficult squares, in groups by their speed.
//!
//! They are from the wins in the public archives putianyi889/Gold-Sheep-Cup and eee555/video_storage.
//! `docs/coach.md` has the method.

use super::ledger::{Ledger, LedgerLine};
use super::summary::PastGame;
use crate::game::{Preset, Rules};
use crate::grid::Grid;
use crate::review::Figures;

/// How much faster a group is that is one step ahead.
const STEP: std::ops::Range<f64> = 1.05..1.6;

/// What a group manages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peers {
    /// 3BV/s.
    pub speed: f64,
    /// The milliseconds of plain moves for each 3BV.
    plain: f64,
    /// In plain moves, for each move of that kind: searching, a pattern left, a pattern, a guess.
    ratios: [f64; 4],
    /// In plain moves, for each move of the game: what wandering adds, idle chords, idle clicks, unused marks, corrections.
    /// Idle chords are for each chord that opened something.
    shares: [f64; 5],
}

const WITH_MARKS: [Peers; 6] = [
    Peers { speed: 1.90, plain: 226.0, ratios: [2.2, 2.2, 1.9, 1.4], shares: [0.056, 0.206, 0.023, 0.011, 0.005] },
    Peers { speed: 2.25, plain: 231.0, ratios: [2.2, 2.2, 1.8, 1.4], shares: [0.056, 0.193, 0.023, 0.008, 0.005] },
    Peers { speed: 2.61, plain: 199.0, ratios: [2.1, 2.2, 1.8, 1.4], shares: [0.055, 0.216, 0.023, 0.008, 0.005] },
    Peers { speed: 2.78, plain: 190.0, ratios: [2.1, 2.1, 1.7, 1.2], shares: [0.045, 0.227, 0.023, 0.008, 0.005] },
    Peers { speed: 3.24, plain: 164.0, ratios: [2.0, 2.3, 1.6, 1.2], shares: [0.037, 0.24, 0.021, 0.008, 0.005] },
    Peers { speed: 3.79, plain: 143.0, ratios: [2.0, 1.8, 1.5, 1.1], shares: [0.033, 0.24, 0.019, 0.008, 0.005] },
];
const WITHOUT_MARKS: [Peers; 4] = [
    Peers { speed: 1.90, plain: 304.0, ratios: [2.6, 2.5, 2.0, 2.0], shares: [0.057, 0.0, 0.05, 0.0, 0.0] },
    Peers { speed: 2.38, plain: 255.0, ratios: [2.4, 2.3, 1.9, 1.9], shares: [0.048, 0.0, 0.051, 0.0, 0.0] },
    Peers { speed: 2.83, plain: 222.0, ratios: [2.3, 1.9, 1.8, 2.0], shares: [0.05, 0.0, 0.058, 0.0, 0.0] },
    Peers { speed: 3.39, plain: 187.0, ratios: [2.2, 1.8, 1.6, 1.7], shares: [0.035, 0.0, 0.067, 0.0, 0.0] },
];

impl Peers {
    /// Those who play as in `games`, one step faster than `speed`.
    pub fn for_games(games: &[&PastGame], speed: f64) -> Option<&'static Self> {
        let setup = games.first()?.summary.setup;
        if setup.grid != Grid::Square
            || setup.level.preset() != Some(Preset::Difficult)
            || setup.rules.is_no_guess()
            || setup.rules == Rules::Fair
        {
            return None;
        }
        let with_marks = games.iter().filter(|game| game.summary.figures.used_marks).count();
        let groups: &[Self] = if 2 * with_marks > games.len() { &WITH_MARKS } else { &WITHOUT_MARKS };
        groups.iter().find(|group| STEP.contains(&(group.speed / speed)))
    }

    /// What they would spend on `line` in the game of `ledger`, in milliseconds. Apart from the plain move itself,
    /// that is at the player's own `plain` one.
    pub fn time_for(&self, line: LedgerLine, plain: f64, ledger: &Ledger, figures: &Figures) -> f64 {
        let [searching, left_pattern, pattern, guess] = self.ratios;
        let [wandering, idle_chords, idle_clicks, unused_marks, corrections] = self.shares;
        let these_moves = plain * f64::from(ledger.line(line).count);
        let all_moves = plain * ledger.moves();
        match line {
            LedgerLine::Plain => self.plain * f64::from(figures.solved_bbbv),
            LedgerLine::Wandering => these_moves + wandering * all_moves,
            LedgerLine::Searching => searching * these_moves,
            LedgerLine::LeftPattern => left_pattern * these_moves,
            LedgerLine::Pattern => pattern * these_moves,
            LedgerLine::Guess => guess * these_moves,
            LedgerLine::IdleChord => {
                idle_chords * plain * f64::from(figures.clicks.chord.saturating_sub(ledger.line(line).count))
            }
            LedgerLine::IdleClick => idle_clicks * all_moves,
            LedgerLine::UnusedMark => unused_marks * all_moves,
            LedgerLine::Correction => corrections * all_moves,
            LedgerLine::Deep | LedgerLine::Rest => ledger.line(line).milliseconds as f64,
        }
    }
}

//! The risk of every move that opens something, and the verdict on it.

use super::better::Better;
use super::caveat::Caveat;
use crate::game::{Game, Layout, Move, Rules, Stage};
use crate::grid::Cell;
use crate::recording::{Device, Event, Playback, Recording};
use crate::solver::{Budget, Deduction, Risk, RiskKind, Unsolved};

/// One tangled position must leave work for the rest.
const WORK_FOR_A_MOVE: u64 = 500 * Budget::MILLISECOND;

/// A guess is poor if another wins, or survives, this much more often.
const CLEARLY: f64 = 0.05;
/// Blind clicks among the first so many moves are a scatter, if each comes this soon after the last.
const SCATTER_MOVES: usize = 12;
const SCATTER_MS: u64 = 1000;

/// The verdict on a move that opens something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    /// The first click.
    First,
    /// Provably safe.
    Safe,
    /// Provably a bomb.
    Blunder,
    /// A guess while a cell of its area was safe.
    Needless,
    /// No cell was safe, but the hint's guess was clearly better.
    Poor,
    /// No cell of its area was safe.
    Forced,
    /// The position was too tangled, or a `Caveat` holds.
    Unknown,
}

impl Judgement {
    /// All that a fatal move can be. A first click loses only on a known board.
    pub const OF_LOSSES: [Self; 6] =
        [Self::Forced, Self::Poor, Self::Needless, Self::Blunder, Self::First, Self::Unknown];

    /// As in JSON and the history.
    pub fn word(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Safe => "safe",
            Self::Blunder => "blunder",
            Self::Needless => "needless",
            Self::Poor => "poor",
            Self::Forced => "forced",
            Self::Unknown => "unknown",
        }
    }

    /// Whether the cell could have been either.
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Needless | Self::Poor | Self::Forced)
    }
}

/// A move with its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedMove {
    /// Its place among the recording's events.
    pub event: usize,
    /// When, on the game's clock.
    pub clock: u64,
    /// The move.
    pub played: Move,
    /// The verdict.
    pub judgement: Judgement,
    /// None for a first click, and where it is unknown.
    pub risk: Option<Risk>,
    /// Whether it opened a bomb.
    pub is_fatal: bool,
    /// Whether it is one of the quick blind clicks with which speed players look for an opening.
    pub is_scatter: bool,
    /// Whether it was a needless guess that opening all the safe cells first would have settled.
    pub was_avoidable: bool,
}

impl JudgedMove {
    /// Whether it is a needless guess that would have had to be made later all the same.
    pub fn is_early(&self) -> bool {
        self.judgement == Judgement::Needless && !self.was_avoidable
    }

    /// Of a bomb. None where it is unknown.
    pub fn chance(&self) -> Option<f64> {
        if self.judgement == Judgement::First { Some(0.0) } else { self.risk.map(|risk| risk.chance) }
    }
}

/// The move that lost the game has a budget of its own, and so the same verdict whatever `budget` is.
/// Other guesses are compared with the hint's, or with waiting, only if `is_thorough`.
///
/// ```
/// # use xbomb_engine::game::{Layout, Move, Rules};
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::recording::{Device, Event, Recording};
/// # use xbomb_engine::review::{Judgement, judge};
/// # use xbomb_engine::solver::Budget;
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut recording = Recording::new(layout, Rules::Classic)?;
/// recording.add(Event::Move(Move::Open(Cell(0)), Device::Mouse));
/// recording.add(Event::Move(Move::Open(Cell(5)), Device::Mouse));
/// let moves = judge(&recording, true, &mut Budget::for_review());
/// assert_eq!(moves[1].judgement, Judgement::Forced);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(recording: &Recording, is_thorough: bool, budget: &mut Budget) -> Vec<JudgedMove> {
    let caveat = Caveat::of(recording);
    let last_undo = recording.events.iter().rposition(|timed| timed.event == Event::Undo);
    let mut playback = Playback::before(recording);
    // It follows the game as cells open. It cannot forget, so after an undo it is made anew.
    let mut deduction: Option<Deduction> = None;
    let mut moves: Vec<JudgedMove> = Vec::new();
    for (event, &timed) in recording.events.iter().enumerate() {
        let game = playback.game();
        let played = match timed.event {
            Event::Move(played, _) if !game.is_over() && !game.cells_to_open(played).is_empty() => played,
            _ => {
                if playback.apply(timed) && timed.event == Event::Undo {
                    deduction = None;
                }
                continue;
            }
        };
        let is_first = game.stage() == Stage::Ready;
        // A game that goes on from a review begins with many cells opened for the player.
        let is_given = matches!(timed.event, Event::Move(_, Device::Automatic));
        let is_fatal = game.cells_to_open(played).iter().any(|&cell| recording.layout.is_bomb(cell));
        let mut risk = if is_first || is_given {
            None
        } else if is_fatal && Some(event) > last_undo {
            risk_of_loss(played, game, &mut budget.apart(Budget::for_analysis()))
        } else {
            risk_of(played, game, &mut deduction, budget)
        };
        let is_guess = risk.is_some_and(|risk| !matches!(risk.kind, RiskKind::Safe | RiskKind::Bomb));
        match caveat {
            Some(Caveat::MovingBombs) if is_guess => risk = None,
            Some(Caveat::KnownBoard) if is_guess && !is_fatal => risk = None,
            _ => {}
        }
        let is_fair = recording.setup.rules == Rules::Fair;
        if is_fair && is_guess {
            // There the rule decides a guess, and not the odds.
            risk = risk.map(|risk| Risk { chance: f64::from(u8::from(is_fatal)), ..risk });
        }
        let mut judgement = match risk.map(|risk| risk.kind) {
            None if is_first => Judgement::First,
            None => Judgement::Unknown,
            Some(RiskKind::Safe) => Judgement::Safe,
            Some(RiskKind::Bomb) => Judgement::Blunder,
            Some(RiskKind::Needless { .. }) => Judgement::Needless,
            Some(RiskKind::Forced { .. } | RiskKind::CoinToss) => Judgement::Forced,
        };
        let is_blind = matches!(played, Move::Open(cell) if !game.position().touches_number(cell));
        let is_soon = moves.last().is_some_and(|last| playback.clock_at(timed.milliseconds) - last.clock < SCATTER_MS);
        let is_scatter = !is_fair && judgement.is_guess() && is_blind && is_soon && moves.len() < SCATTER_MOVES;
        if let Some(Risk { cell, kind: RiskKind::Forced { .. }, .. }) = risk
            && !is_scatter
            && !is_fair
        {
            let is_poor = if is_fatal {
                is_clearly_worse(cell, game, &mut budget.apart(Budget::for_analysis()))
            } else {
                is_thorough && budget.allow(WORK_FOR_A_MOVE, |budget| is_clearly_worse(cell, game, budget))
            };
            if is_poor {
                judgement = Judgement::Poor;
            }
        }
        let mut was_avoidable = false;
        if let Some(Risk { cell, kind: RiskKind::Needless { .. }, .. }) = risk {
            let settles = |budget: &mut Budget| waiting_settles(cell, game, &recording.layout, budget) == Ok(true);
            was_avoidable = if is_fair {
                true
            } else if is_fatal {
                settles(&mut budget.apart(Budget::for_analysis()))
            } else {
                is_thorough && !is_scatter && budget.allow(WORK_FOR_A_MOVE, settles)
            };
        }

        playback.apply(timed);
        let game = playback.game();
        if let Some(deduction) = &mut deduction {
            let numbers = game.last_changes().iter().filter_map(|&cell| Some((cell, game.position().number(cell)?)));
            for (cell, number) in numbers {
                deduction.learn(cell, number);
            }
        }

        if is_first || !is_given {
            moves.push(JudgedMove {
                event,
                clock: playback.clock(),
                played,
                judgement,
                risk,
                is_fatal,
                is_scatter,
                was_avoidable,
            });
        }
    }
    moves
}

fn waiting_settles(cell: Cell, game: &Game, layout: &Layout, budget: &mut Budget) -> Result<bool, Unsolved> {
    let mut deduction = Deduction::of(game.position(), budget)?;
    while deduction.is_undecided(cell) {
        match deduction.next_safe(budget)? {
            Some(safe) => deduction.reveal(safe, layout.number(safe)),
            None if deduction.think_hard(budget)? => {}
            None => break,
        }
    }
    Ok(!deduction.is_undecided(cell))
}

fn is_clearly_worse(played: Cell, game: &Game, budget: &mut Budget) -> bool {
    match Better::than(played, game.position(), budget) {
        Ok(Some(Better::WinsMore { win, played_win, .. })) => win - played_win >= CLEARLY,
        Ok(Some(Better::RisksLess { chance, played_chance, .. })) => played_chance - chance >= CLEARLY,
        _ => false,
    }
}

fn risk_of_loss(played: Move, game: &Game, budget: &mut Budget) -> Option<Risk> {
    let mut deduction = Deduction::of(game.position(), budget).ok()?;
    Risk::of(&game.cells_to_open(played), &mut deduction, budget).ok()
}

fn risk_of(played: Move, game: &Game, deduction: &mut Option<Deduction>, budget: &mut Budget) -> Option<Risk> {
    if deduction.is_none() {
        budget.spend(10 * game.position().board.area()).ok()?;
        *deduction = Deduction::of(game.position(), budget).ok();
    }
    let deduction = deduction.as_mut()?;
    budget.allow(WORK_FOR_A_MOVE, |budget| Risk::of(&game.cells_to_open(played), deduction, budget)).ok()
}

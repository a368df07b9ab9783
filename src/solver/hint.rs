//! Advice in words: what to open next, and what to think of a loss.

use std::collections::HashSet;

use super::budget::{Budget, Unsolved};
use super::deduction::Deduction;
use super::guess::{best_guess, chance_of_winning};
use super::odds::{Odds, percent};
use super::proof::{Proof, Prover};
use super::risk::{Risk, RiskKind};
use crate::game::{Position, Seen};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintKind {
    Safe,
    Guess {
        chance: f64,
        /// The exact chance of winning with it, where the search was exhaustive.
        win: Option<f64>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub kind: HintKind,
    pub cell: Cell,
    /// The numbers that force a safe cell. None of them is spare.
    pub because: Vec<Cell>,
    pub uses_total: bool,
    pub text: String,
}

/// What to open next, for a player who is looking at `focus`. None when only bombs are left.
pub fn hint(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Hint>, Unsolved> {
    let prover = Prover::new(position, false);
    let by_interest = |mut cells: Vec<Cell>| {
        cells.sort_by_cached_key(|&cell| (position.distance_for_hint(cell, focus), cell));
        cells
    };
    let deduction = Deduction::of(position, budget)?;
    let plainly_safe = deduction.safe().to_vec();
    // A tangle in one place need not stop a simple hint in another.
    let odds = match budget.allow(u64::MAX, |budget| Odds::after(deduction, budget)) {
        Err(Unsolved::Tangled) if !plainly_safe.is_empty() => {
            return Ok(Some(safe_hint(position, prover.simplest(&by_interest(plainly_safe), budget)?)));
        }
        odds => odds?,
    };
    let safe: Vec<Cell> = odds.covered().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell).collect();
    if !safe.is_empty() {
        return Ok(Some(safe_hint(position, prover.simplest(&by_interest(safe), budget)?)));
    }
    let Some((cell, chance)) = best_guess(&odds.deduction, budget)? else { return Ok(None) };
    let win = chance_of_winning(&odds.deduction, cell, budget)?;
    let place = if position.seen[cell] == Seen::Marked { "under this mark" } else { "here" };
    let winning = win.map(|win| format!(" It wins {}% of the time.", percent(win))).unwrap_or_default();
    let text = format!("No cell is safe; the best guess is {place}, with a {}% risk.{winning}", percent(chance));
    Ok(Some(Hint { kind: HintKind::Guess { chance, win }, cell, because: Vec::new(), uses_total: false, text }))
}

/// The subject of a sentence about `proof`, and whether it is plural.
fn grounds(position: &Position, proof: &Proof) -> (String, bool) {
    let numbers = match proof.numbers[..] {
        [] => return ("bomb total".into(), false),
        [only] => format!("ringed {}", position.number(only).unwrap_or_default()),
        _ => "ringed numbers".into(),
    };
    if proof.uses_total { (format!("{numbers} and the bomb total"), true) } else { (numbers, proof.numbers.len() > 1) }
}

fn safe_hint(position: &Position, proof: Proof) -> Hint {
    let (grounds, plural) = grounds(position, &proof);
    let (leave, make) = if plural { ("leave", "make") } else { ("leaves", "makes") };
    let text = match position.seen[proof.cell] {
        Seen::Marked => format!("This mark is wrong: the {grounds} {make} it safe."),
        _ => format!("The {grounds} {leave} no room for a bomb here."),
    };
    Hint { kind: HintKind::Safe, cell: proof.cell, because: proof.numbers, uses_total: proof.uses_total, text }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These numbers showed that the cell was a bomb.
    Provable {
        because: Vec<Cell>,
        text: String,
    },
    /// A safe cell was to be had, if only under a wrong mark.
    Needless {
        safe: Cell,
        is_marked: bool,
        chance: f64,
    },
    /// No cell was safe; `lowest` is the least chance on offer.
    Forced {
        chance: f64,
        lowest: f64,
    },
    CoinToss,
}

impl Verdict {
    pub fn text(&self) -> String {
        match *self {
            Self::Provable { ref text, .. } => text.clone(),
            Self::Needless { chance, is_marked, .. } => {
                let shown = if is_marked { "a wrong mark hid a safe cell" } else { "the ticked cell was safe" };
                format!("A needless guess at {}%: {shown}.", percent(chance))
            }
            Self::CoinToss => "A forced guess at 50%: a coin toss that nothing could settle.".into(),
            Self::Forced { chance, lowest } => {
                format!("A forced guess at {}%; the best on offer was {}%.", percent(chance), percent(lowest))
            }
        }
    }
}

/// Judges the opening of the covered cell `fatal` in `position`.
pub fn verdict(position: &Position, fatal: Cell, budget: &mut Budget) -> Result<Verdict, Unsolved> {
    let mut deduction = Deduction::of(position, budget)?;
    let plainly_safe: HashSet<Cell> = deduction.safe().iter().copied().collect();
    let Risk { chance, kind, .. } = Risk::of(&[fatal], &mut deduction, budget)?;
    Ok(match kind {
        RiskKind::Needless { safe } => {
            let unmarked =
                deduction.unopened_safe().iter().copied().filter(|&cell| position.seen[cell] != Seen::Marked);
            let ease =
                |&cell: &Cell| (!plainly_safe.contains(&cell), position.board.squared_distance(cell, fatal), cell);
            let safe = unmarked.min_by_key(ease).unwrap_or(safe);
            Verdict::Needless { safe, is_marked: position.seen[safe] == Seen::Marked, chance }
        }
        RiskKind::Forced { lowest, .. } => Verdict::Forced { chance, lowest },
        RiskKind::CoinToss => Verdict::CoinToss,
        RiskKind::Safe => return Err(Unsolved::Impossible),
        RiskKind::Bomb => {
            let proof = Prover::new(position, true).simplest(&[fatal], budget)?;
            let text = format!("The {} proved that cell a bomb.", grounds(position, &proof).0);
            Verdict::Provable { because: proof.numbers, text }
        }
    })
}

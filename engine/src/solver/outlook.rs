//! What a guess leads to: the positions after each number that it may show, and what they are worth.
//!
//! The outlook's weights come from a least-squares fit: several guesses were played out on one layout, and the weights
//! fitted to the differences in their results. The project has no script for that fit. To judge a change, compare the
//! win rates of `docs/solver.md`.

use arrayvec::ArrayVec;

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::deduction::Deduction;
use super::problem::{Clue, Problem};
use super::weight::Weight;
use crate::grid::Cell;

// What surviving into a position is worth, less than 1.
/// For the risk in each of its three safest cells.
const NEXT_RISK: f64 = 0.25;
/// For the chance that its safe cells lead nowhere, and that the next guess then fails.
const STANDSTILL: f64 = 0.38;
/// For the growth in the variances of the cells beside a number.
const DOUBT: f64 = 0.032;
/// For a guess beside no number.
const FRESH_START: f64 = 0.01;

/// Safe cells are not opened in thought after a run of numbers that is rarer than this.
const RARE: f64 = 0.02;
/// Smaller shares are rounding.
const TOLERANCE: f64 = 1e-12;
// How often a cell leads on, roughly.
/// A safe one, if all beyond it is clear.
const SAFE_CELL_LEADS: f64 = 0.8;
/// A guess beside a number, even if nothing beyond it is clear.
const NEAR_GUESS_LEADS: f64 = 0.85;
const FAR_GUESS_LEADS: f64 = 0.92;
/// No guess need be worse than this.
const EVEN: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The chance of surviving it, weighed by how good the next position is.
    pub worth: f64,
    /// The chance that it is safe, and makes another cell safe or wins.
    pub progress: f64,
    /// Whether it can show more than one number.
    pub tells: bool,
}

pub struct Foresight<'a> {
    deduction: &'a Deduction,
    problem: &'a mut Problem,
    before: &'a Tally,
    /// In thought: the guess, and then cells that it made safe.
    opened: Vec<Cell>,
    outlook: Outlook,
}

impl<'a> Foresight<'a> {
    /// Where `guess` makes no more than `depth` cells safe, those are opened in thought too.
    pub fn of(
        guess: Cell,
        depth: usize,
        deduction: &'a Deduction,
        problem: &'a mut Problem,
        before: &'a Tally,
        budget: &mut Budget,
    ) -> Result<Outlook, Unsolved> {
        let own = problem.clues.len();
        problem.clues.push(Clue::assuming(guess, false));
        let mut foresight = Self { deduction, problem, before, opened: Vec::new(), outlook: Outlook::default() };
        let numbers = foresight.open(guess, 1.0 - before.chance(guess), depth, budget);
        foresight.problem.clues.truncate(own);
        Ok(Outlook { tells: numbers? > 1, ..foresight.outlook })
    }

    /// Goes through the numbers that `cell` may show, which make up `share` of the layouts. Returns how many there are.
    fn open(&mut self, cell: Cell, mut share: f64, depth: usize, budget: &mut Budget) -> Result<u8, Unsolved> {
        let near = self.deduction.undecided_near(cell);
        let mut numbers = 0;
        self.opened.push(cell);
        for bombs in 0..=near.len() as u8 {
            let clue = Clue { cells: near.clone(), bombs };
            let Some(after) = Tally::with([clue.clone()], self.problem, budget)? else { continue };
            let own = after.layouts.ratio(self.before.layouts);
            let telling = self.telling_safe_cells(&after);
            match telling.first() {
                Some(&next) if telling.len() <= depth && own >= RARE => {
                    self.problem.clues.push(clue);
                    self.open(next, own, depth - 1, budget)?;
                    self.problem.clues.pop();
                }
                _ => self.appraise(&after, own, &telling),
            }
            (share, numbers) = (share - own, numbers + 1);
            if share < TOLERANCE {
                break;
            }
        }
        self.opened.pop();
        Ok(numbers)
    }

    /// Those whose number is not known already.
    fn telling_safe_cells(&self, tally: &Tally) -> Vec<Cell> {
        let safe = tally.chances.iter().filter(|&&(cell, chance)| chance == 0.0 && !self.opened.contains(&cell));
        safe.map(|&(cell, _)| cell)
            .filter(|&cell| self.deduction.undecided_near(cell).iter().any(|&near| is_doubtful(tally.chance(near))))
            .collect()
    }

    /// The chance that all the neighbours of `cell` that no number touches are safe. Its number is then of most use.
    fn clear_beyond(&self, cell: Cell, tally: &Tally) -> f64 {
        let unnamed = self.deduction.undecided_near(cell).iter().filter(|&&near| tally.named(near).is_none()).count();
        (1.0 - tally.elsewhere.unwrap_or_default().min(EVEN)).powi(unnamed as i32)
    }

    /// Adds the position that `after` counts, which has `share` of the layouts.
    fn appraise(&mut self, after: &Tally, share: f64, telling: &[Cell]) {
        let elsewhere = after.elsewhere.unwrap_or(1.0);
        let mut safest = ArrayVec::<(f64, Cell), 5>::new();
        let mut doubt = 0.0;
        for &(cell, chance) in &after.chances {
            if is_doubtful(chance) {
                safest.insert(safest.partition_point(|&(other, _)| other <= chance), (chance, cell));
                safest.truncate(4);
            }
            if chance > 0.0 || telling.contains(&cell) {
                let before = self.before.chance(cell);
                doubt += chance * (1.0 - chance) - before * (1.0 - before);
            }
        }
        let is_won = safest.is_empty() && !is_doubtful(elsewhere);
        let risk = |rank: usize| safest.get(rank).map_or(1.0, |&(chance, _)| chance).min(elsewhere).min(EVEN);
        let next_risks: f64 = (0..3usize.saturating_sub(telling.len())).map(risk).sum();
        let hope = |&(chance, cell): &(f64, Cell)| {
            (1.0 - chance) * (NEAR_GUESS_LEADS + (1.0 - NEAR_GUESS_LEADS) * self.clear_beyond(cell, after))
        };
        let best_hope = safest.iter().map(hope).fold((1.0 - elsewhere) * FAR_GUESS_LEADS, f64::max);
        let standstill: f64 =
            telling.iter().map(|&cell| 1.0 - SAFE_CELL_LEADS * self.clear_beyond(cell, after)).product();
        let guess = self.opened[0];
        let ahead = if is_won { 0.0 } else { NEXT_RISK * next_risks + STANDSTILL * standstill * (1.0 - best_hope) };
        let fresh_start = if self.before.named(guess).is_none() { FRESH_START } else { 0.0 };
        self.outlook.worth += share * (1.0 - ahead - DOUBT * doubt - fresh_start);
        let has_safe_cell = self.opened.len() > 1
            || elsewhere == 0.0
            || after.chances.iter().any(|&(cell, chance)| chance == 0.0 && cell != guess);
        self.outlook.progress += if is_won || has_safe_cell { share } else { 0.0 };
    }
}

fn is_doubtful(chance: f64) -> bool {
    chance > 0.0 && chance < 1.0
}

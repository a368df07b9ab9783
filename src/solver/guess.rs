//! Chooses a cell when none is safe. The lowest odds alone are a poor guide: a good guess also
//! tells enough to spare the next one.

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::deduction::{Deduction, Fact};
use super::endgame;
use super::puzzle::{Clue, Puzzle};
use super::weight::{Weight, Wide};
use crate::grid::Cell;

// These were tuned by autoplay on Difficult squares. Fifteen times the endgame limit costs
// eighteen times the time, for a tenth of a per cent more wins.
const ENDGAME_LAYOUTS: f64 = 2000.0;
const ENDGAME_SEARCH: u64 = 30 * Budget::MILLISECOND;
const LOOK_AHEAD: u64 = 200 * Budget::MILLISECOND;
const UNNAMED_CANDIDATES: usize = 24;
/// The worth of needing no next guess, beyond the risk that it saves.
const PROGRESS_BONUS: f64 = 0.02;
/// How much the second-best next move counts: a lone good one may lead nowhere.
const RUNNER_UP_WEIGHT: f64 = 0.2;
/// Smaller differences are rounding.
const TOLERANCE: f64 = 1e-12;

/// The cell to try and its chance of a bomb. None when only bombs are left.
pub fn best_guess(deduction: &Deduction, budget: &mut Budget) -> Result<Option<(Cell, f64)>, Unsolved> {
    let puzzle = deduction.puzzle()?;
    let mut guesser = Guesser { deduction, tally: Tally::of(&puzzle, budget)?, puzzle };
    let candidates = guesser.candidates();
    let choice = guesser.twins().next().map(|(cell, _)| cell);
    let choice = choice
        .or_else(|| budget.allow(ENDGAME_SEARCH, |budget| guesser.perfect_choice(budget)))
        .or_else(|| budget.allow(LOOK_AHEAD, |budget| guesser.most_promising(&candidates, budget)))
        .or(candidates.first().map(|&(safest, _)| safest));
    Ok(choice.map(|cell| (cell, guesser.tally.chance(cell))))
}

/// What opening an undecided cell would come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub chance: f64,
    /// The least chance of a bomb in any undecided cell.
    pub lowest: f64,
    /// The chance that it is safe, and makes another cell safe or wins. None where that is too tangled.
    pub progress: Option<f64>,
    /// A cell that no number can ever tell it from.
    pub twin: Option<Cell>,
}

impl Prospect {
    pub fn of(deduction: &Deduction, cell: Cell, budget: &mut Budget) -> Result<Self, Unsolved> {
        let puzzle = deduction.puzzle()?;
        let mut guesser = Guesser { deduction, tally: Tally::of(&puzzle, budget)?, puzzle };
        let twin = guesser
            .twins()
            .find_map(|(one, other)| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == cell))
            .map(|pair| pair.1);
        let progress =
            budget.allow(LOOK_AHEAD, |budget| guesser.promise(cell, budget)).ok().map(|(_, progress)| progress);
        let lowest =
            guesser.tally.chances.iter().map(|&(_, chance)| chance).chain(guesser.tally.elsewhere).fold(1.0, f64::min);
        Ok(Self { chance: guesser.tally.chance(cell), lowest, progress, twin })
    }
}

struct Guesser<'a> {
    deduction: &'a Deduction,
    puzzle: Puzzle,
    tally: Tally,
}

impl Guesser<'_> {
    /// The cells worth a look, the safest first. Of those that no clue names, the best have the
    /// fewest neighbours of their own kind: corners, edges, and cells beside the frontier.
    fn candidates(&self) -> Vec<(Cell, f64)> {
        let mut candidates = self.tally.chances.clone();
        if let Some(chance) = self.tally.elsewhere {
            let board = self.deduction.board();
            let mut unnamed: Vec<bool> = board.cells().map(|cell| self.deduction.is_undecided(cell)).collect();
            candidates.iter().for_each(|&(cell, _)| unnamed[cell] = false);
            let company = |cell| board.neighbours(cell).filter(|&near| unnamed[near]).count() as u8;
            let mut cells: Vec<(u8, Cell)> =
                board.cells().filter(|&cell| unnamed[cell]).map(|cell| (company(cell), cell)).collect();
            cells.sort_unstable();
            candidates.extend(cells.iter().take(UNNAMED_CANDIDATES).map(|&(_, cell)| (cell, chance)));
        }
        candidates.retain(|&(_, chance)| chance < 1.0);
        candidates.sort_by(|a, b| a.1.total_cmp(&b.1));
        candidates
    }

    /// Pairs of cells that hold one bomb at most, and that no number can ever tell apart. That
    /// risk cannot be avoided, so it is best taken now, while its number may still help elsewhere.
    fn twins(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let board = self.deduction.board();
        let is_bomb = |cell| self.deduction.fact(cell) == Fact::Bomb || self.tally.named(cell) == Some(1.0);
        let covers = move |a: Cell, b: Cell| {
            !is_bomb(a)
                && board
                    .neighbours(b)
                    .all(|near| near == a || is_bomb(near) || board.neighbours(a).any(|own| own == near))
        };
        let with_one_bomb = self.puzzle.clues.iter().filter(|clue| clue.bombs == 1);
        let pairs = with_one_bomb.flat_map(|clue| {
            (0..clue.cells.len())
                .flat_map(move |index| clue.cells[..index].iter().map(move |&b| (clue.cells[index], b)))
        });
        pairs.filter(move |&(a, b)| covers(a, b) && covers(b, a))
    }

    fn perfect_choice(&self, budget: &mut Budget) -> Option<Cell> {
        let is_endgame = self.tally.layouts.ratio(Wide::of(1.0)) <= ENDGAME_LAYOUTS;
        is_endgame.then(|| endgame::best_cell(self.deduction, &self.puzzle, budget).ok()).flatten()
    }

    fn most_promising(&mut self, candidates: &[(Cell, f64)], budget: &mut Budget) -> Option<Cell> {
        let (mut top, mut best) = (0.0, None);
        for &(cell, chance) in candidates {
            if (1.0 - chance) * (1.0 + PROGRESS_BONUS) <= top {
                break;
            }
            match self.promise(cell, budget) {
                Ok((promise, _)) if promise > top + TOLERANCE => {
                    top = promise;
                    best = Some(cell);
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        best
    }

    /// The chance of surviving this guess and the next, over every number that `cell` may show.
    /// A cell that can show only one tells nothing, and so promises nothing. With the
    /// chance that it leaves a safe cell, or wins.
    fn promise(&mut self, cell: Cell, budget: &mut Budget) -> Result<(f64, f64), Unsolved> {
        let (near, clues) = (self.deduction.undecided_near(cell), self.puzzle.clues.len());
        let (mut survival, mut progress, mut numbers) = (0.0, 0.0, 0);
        let mut unexplained = 1.0 - self.tally.chance(cell);
        for bombs in 0..=near.len() as u8 {
            self.puzzle.clues.extend([Clue::assuming(cell, false), Clue { cells: near.clone(), bombs }]);
            let after = Tally::of(&self.puzzle, budget);
            self.puzzle.clues.truncate(clues);
            let after = match after {
                Err(Unsolved::Impossible) => continue,
                after => after?,
            };
            let (share, (lowest, runner_up)) = (after.layouts.ratio(self.tally.layouts), two_safest(&after, cell));
            // With only bombs left, the game is won.
            let risk = if lowest == 1.0 { 0.0 } else { lowest + RUNNER_UP_WEIGHT * (runner_up - lowest) };
            survival += share * (1.0 - risk);
            progress += if lowest == 0.0 || lowest == 1.0 { share } else { 0.0 };
            numbers += 1;
            unexplained -= share;
            if unexplained < TOLERANCE {
                break;
            }
        }
        Ok((if numbers > 1 { survival * (1.0 + PROGRESS_BONUS * progress) } else { 0.0 }, progress))
    }
}

/// The two lowest chances, apart from that of `opened`.
fn two_safest(tally: &Tally, opened: Cell) -> (f64, f64) {
    let named = tally.chances.iter().filter(|&&(cell, _)| cell != opened).map(|&(_, chance)| chance);
    let all = named.chain(tally.elsewhere).chain(tally.elsewhere);
    all.fold((1.0, 1.0), |(lowest, runner_up): (f64, f64), chance| {
        (lowest.min(chance), runner_up.min(chance.max(lowest)))
    })
}

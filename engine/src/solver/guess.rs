//! Chooses a cell when none is safe. The lowest odds alone are a poor guide: a good guess also
//! tells enough to spare the next one.
//!
//! In order of preference:
//!
//! 1. One of two cells that hold one bomb at most, and that no later number can tell apart. Taking that risk now costs
//!    nothing, and may tell something.
//! 2. With 250,000 layouts or fewer in 64 cells or fewer, the cell that wins in the most of them. Up to 500 layouts the
//!    search is exhaustive, and beyond that it tries only the likeliest guesses.
//! 3. The cell with the best outlook over every number that it may show. That is its chance of being safe, less the
//!    risks that would come next, plus the doubt that it clears, plus the risk that it shares with possible coin
//!    tosses: pairs, two-by-two boxes and chains. The best five are then followed through the cells that they make
//!    safe. The choice need not have the lowest odds.
//!
//! Up to 5000 layouts, a hint also tries an exhaustive search from its guess, for the exact chance of winning.

use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::deduction::Deduction;
use super::endgame::Endgame;
use super::layouts::Layouts;
use super::outlook::{Foresight, Outlook};
use super::problem::Problem;
use super::toss::Toss;
use super::weight::{Weight, Wide};
use crate::grid::Cell;

/// Up to so many layouts, the endgame search tries so many cells now, and so many at each later guess.
const SEARCHES: [(f64, usize, usize); 4] =
    [(500.0, Endgame::ALL, Endgame::ALL), (5000.0, 8, 2), (60_000.0, 5, 1), (250_000.0, 3, 1)];
const SEARCH: u64 = 120 * Budget::MILLISECOND;
/// For the exact chance of winning, which is tried up to this many layouts.
const EXACT_SEARCH: u64 = 20 * Budget::MILLISECOND;
const EXACT_LAYOUTS: f64 = 5000.0;
const LOOK_AHEAD: u64 = 30 * Budget::MILLISECOND;
const UNNAMED_CANDIDATES: usize = 24;
/// For each share of the layouts in which a cell is involved in a coin toss.
const TOSS_WORTH: f64 = 0.335;
/// Surviving a guess is seldom worth more than this, so riskier cells need no look.
const MOST_WORTH: f64 = 0.99;
/// So many of the best are looked at again and more deeply, if they are this close to the best.
const FINALISTS: usize = 5;
const CLOSE: f64 = 0.025;
const DEPTH: usize = 3;

/// The cell to try. None when only bombs are left.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::solver::{Budget, Deduction, best_guess};
/// let position: Position = "square 3x3 2\n1..\n...\n...".parse()?;
/// let mut budget = Budget::for_analysis();
/// let deduction = Deduction::complete(&position, &mut budget)?;
/// let cell = best_guess(&deduction, &mut budget)?.ok_or("only bombs are left")?;
/// assert!(!position.touches_number(cell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_guess(deduction: &Deduction, budget: &mut Budget) -> Result<Option<Cell>, Unsolved> {
    Ok(best_guesses(deduction, 1, budget)?.pop())
}

/// Up to `count` cells. Each is the one to try if those before it were not allowed.
pub fn best_guesses(deduction: &Deduction, count: usize, budget: &mut Budget) -> Result<Vec<Cell>, Unsolved> {
    let mut guesser = Guesser::new(deduction, budget)?;
    let mut cells = Vec::new();
    while cells.len() < count
        && let Some(cell) = guesser.choose(budget)
    {
        cells.push(cell);
        guesser.candidates.retain(|&(other, _)| other != cell);
        guesser.tosses.retain(|toss| !toss.involves(cell));
    }
    // The searches pass over their failures, of which a cancellation must not be one.
    budget.spend(0)?;
    Ok(cells)
}

/// For each undecided cell, the exact chance of winning with it and perfect play. None where there are more
/// than `most_layouts`. `deduction` must have settled all that is certain.
pub fn chances_of_winning(
    deduction: &Deduction,
    most_layouts: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<(Cell, f64)>>, Unsolved> {
    let problem = deduction.problem()?;
    if problem.cells > 32 || Tally::of(&problem, budget)?.layouts.ratio(Wide::of(1.0)) > most_layouts as f64 {
        return Ok(None);
    }
    let mut layouts = Layouts::of(deduction, &problem, budget)?;
    let all = layouts.all.clone();
    let mut chances = Vec::new();
    for cell in deduction.board().cells() {
        let Some(place) = layouts.place_of(cell) else { continue };
        layouts.all = all.iter().copied().filter(|bombs| bombs >> place & 1 == 0).collect();
        let wins = Endgame::new(&layouts, Endgame::ALL, budget).all_wins()?;
        chances.push((cell, f64::from(wins) / all.len() as f64));
    }
    Ok(Some(chances))
}

/// What opening an undecided cell would come to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// Of a bomb.
    pub chance: f64,
    /// The least chance of a bomb in any undecided cell.
    pub lowest: f64,
    /// The chance that it is safe, and makes another cell safe or wins. None where that is too tangled.
    pub progress: Option<f64>,
    /// The chance of winning the game with it and perfect play. None unless the search was exhaustive.
    pub win: Option<f64>,
    /// A cell that no number can ever tell it from.
    pub twin: Option<Cell>,
}

impl Prospect {
    /// `cell` must be undecided.
    pub fn of(deduction: &Deduction, cell: Cell, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut guesser = Guesser::new(deduction, budget)?;
        let progress =
            budget.allow(LOOK_AHEAD, |budget| guesser.outlook(cell, 0, budget)).ok().map(|outlook| outlook.progress);
        let win = budget.allow(EXACT_SEARCH, |budget| guesser.exact_win(cell, budget));
        let Guesser { tally, tosses, .. } = guesser;
        let twins = tosses.iter().filter_map(|toss| toss.twins(&tally)).find(|twins| twins.contains(&cell));
        let twin = twins.into_iter().flatten().find(|&other| other != cell);
        let lowest = tally.chances.iter().map(|&(_, chance)| chance).chain(tally.elsewhere).fold(1.0, f64::min);
        Ok(Self { chance: tally.chance(cell), lowest, progress, win, twin })
    }
}

struct Guesser {
    /// With every bomb that is certain.
    deduction: Deduction,
    problem: Problem,
    tally: Tally,
    candidates: Vec<(Cell, f64)>,
    tosses: Vec<Toss>,
}

/// The cells worth a look, the safest first. Of those that no clue names, the best have the
/// fewest neighbours of their own kind: corners, edges, and cells beside the frontier.
fn candidates(deduction: &Deduction, tally: &Tally) -> Vec<(Cell, f64)> {
    let mut candidates = tally.chances.clone();
    if let Some(chance) = tally.elsewhere {
        let board = deduction.board();
        let mut unnamed: Vec<bool> = board.cells().map(|cell| deduction.is_undecided(cell)).collect();
        for &(cell, _) in &candidates {
            unnamed[cell] = false;
        }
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

impl Guesser {
    fn new(deduction: &Deduction, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut problem = deduction.problem()?;
        let mut deduction = deduction.clone();
        let mut tally = Tally::of(&problem, budget)?;
        if deduction.take_bombs_from(&tally) {
            problem = deduction.problem()?;
            tally = Tally::of(&problem, budget)?;
        }
        let candidates = candidates(&deduction, &tally);
        let cells = candidates.iter().map(|&(cell, _)| cell);
        let tosses = budget
            .allow(LOOK_AHEAD, |budget| Toss::around(cells, &deduction, &mut problem, &tally, budget))
            .unwrap_or_default();
        Ok(Self { deduction, problem, tally, candidates, tosses })
    }

    fn choose(&mut self, budget: &mut Budget) -> Option<Cell> {
        let &(safest, _) = self.candidates.first()?;
        // A risk that cannot be avoided is best taken now, while its number may still help elsewhere.
        if let Some([cell, _]) = self.tosses.iter().find_map(|toss| toss.twins(&self.tally)) {
            return Some(cell);
        }
        let search = SEARCHES.into_iter().find(|&(most, ..)| self.layouts() <= most);
        let ranked = match search {
            Some((_, Endgame::ALL, _)) => self.candidates.iter().map(|&(cell, chance)| (cell, 1.0 - chance)).collect(),
            _ => budget.allow(LOOK_AHEAD, |budget| self.ranked(self.candidates.clone(), 0, budget)),
        };
        let searched =
            search.and_then(|(_, now, later)| budget.allow(SEARCH, |budget| self.search(&ranked, now, later, budget)));
        searched.or_else(|| budget.allow(LOOK_AHEAD, |budget| self.finalist(&ranked, budget))).or(Some(safest))
    }

    fn layouts(&self) -> f64 {
        self.tally.layouts.ratio(Wide::of(1.0))
    }

    fn outlook(&mut self, cell: Cell, depth: usize, budget: &mut Budget) -> Result<Outlook, Unsolved> {
        Foresight::of(cell, depth, &self.deduction, &mut self.problem, &self.tally, budget)
    }

    fn toss_share(&self, cell: Cell) -> f64 {
        self.tosses.iter().filter(|toss| toss.involves(cell)).map(|toss| toss.share).sum()
    }

    /// With their worth, the best first. Those that tell nothing, or that the budget does not reach, are left out.
    fn ranked(&mut self, cells: Vec<(Cell, f64)>, depth: usize, budget: &mut Budget) -> Vec<(Cell, f64)> {
        let mut ranked = Vec::new();
        let mut top = 0.0f64;
        for (cell, _) in cells {
            let of_tosses = TOSS_WORTH * self.toss_share(cell);
            if depth == 0 && (1.0 - self.tally.chance(cell)) * MOST_WORTH + of_tosses < top {
                continue;
            }
            let Ok(outlook) = self.outlook(cell, depth, budget) else { break };
            if outlook.tells {
                // Rounded, so that equal cells keep their order whatever the order of the sums.
                let worth = f64::from((outlook.worth + of_tosses) as f32);
                top = top.max(worth);
                ranked.push((cell, worth));
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    fn finalist(&mut self, ranked: &[(Cell, f64)], budget: &mut Budget) -> Option<Cell> {
        let &(best, top) = ranked.first()?;
        let mut close: Vec<(Cell, f64)> =
            ranked.iter().copied().take_while(|&(_, worth)| worth >= top - CLOSE).collect();
        close.dedup_by_key(|&mut (_, worth)| worth);
        close.truncate(FINALISTS);
        let deeper = if close.len() > 1 { self.ranked(close, DEPTH, budget) } else { close };
        Some(deeper.first().map_or(best, |&(cell, _)| cell))
    }

    fn listed(&self, budget: &mut Budget) -> Option<Layouts> {
        Layouts::of(&self.deduction, &self.problem, budget).ok()
    }

    /// Of the first `now` cells of `ranked`, the one that wins most often. None if no search ends in time.
    fn search(&self, ranked: &[(Cell, f64)], now: usize, later: usize, budget: &mut Budget) -> Option<Cell> {
        let layouts = self.listed(budget)?;
        let mut endgame = Endgame::new(&layouts, later, budget);
        let mut best = None;
        let mut most = 0;
        for &(cell, _) in ranked.iter().take(now) {
            match endgame.wins_from(layouts.place_of(cell)?, most) {
                Ok(Some(wins)) if wins > most => (best, most) = (Some(cell), wins),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        best
    }

    fn exact_win(&self, cell: Cell, budget: &mut Budget) -> Option<f64> {
        let mut layouts = (self.layouts() <= EXACT_LAYOUTS).then(|| self.listed(budget))??;
        let all = layouts.all.len();
        let place = layouts.place_of(cell)?;
        layouts.all.retain(|bombs| bombs >> place & 1 == 0);
        Some(f64::from(Endgame::new(&layouts, Endgame::ALL, budget).all_wins().ok()?) / all as f64)
    }
}

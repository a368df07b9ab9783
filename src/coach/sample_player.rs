//! A player for tests, who knows what situation each of their moves is in, and can be given a habit.

use super::ledger::LedgerLine;
use crate::deal::{self, Dice, Seed};
use crate::game::{Layout, Level, Move, Position, Setup};
use crate::grid::{Cell, Grid};
use crate::recording::Recording;
use crate::sample_games::{Recorder, click};
use crate::solver::{Budget, Deduction};

pub const PLANTED_MS: u64 = 12_000;
const PLANTED_CLICKS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planted {
    Nothing,
    Habit(LedgerLine),
    /// Pauses before any ten moves.
    Noise,
}

/// For each cell, whether one number after another proves it safe. It does without the solver.
fn safe_by_one(position: &Position) -> Vec<bool> {
    let board = position.board();
    let mut is_bomb: Vec<Option<bool>> = vec![None; board.area()];
    let mut has_learnt = true;
    while std::mem::take(&mut has_learnt) {
        for cell in board.cells() {
            let Some(number) = position.number(cell) else { continue };
            let found = position.covered_near(cell).filter(|&near| is_bomb[near] == Some(true)).count();
            let open: Vec<Cell> = position.covered_near(cell).filter(|&near| is_bomb[near].is_none()).collect();
            let need = usize::from(number) - found;
            if need == 0 || need == open.len() {
                for near in open {
                    is_bomb[near] = Some(need > 0);
                    has_learnt = true;
                }
            }
        }
    }
    is_bomb.into_iter().map(|own| own == Some(false)).collect()
}

fn next_move(last: Cell, position: &Position, layout: &Layout, dice: &mut Dice) -> (Cell, LedgerLine) {
    let board = position.board();
    let by_one = safe_by_one(position);
    let by_two = Deduction::of(position, &mut Budget::for_analysis()).unwrap();
    let is_near =
        |cell: Cell| board.neighbours(last).any(|next| next == cell || board.neighbours(next).any(|own| own == cell));
    let safe: Vec<Cell> = board.cells().filter(|&cell| !position.is_open(cell) && !layout.is_bomb(cell)).collect();
    let find = |is_wanted: &dyn Fn(Cell) -> bool| safe.iter().copied().find(|&cell| is_wanted(cell));
    let is_pattern = |cell: Cell| !by_one[cell] && !by_two.is_undecided(cell);
    let plain = find(&|cell| by_one[cell] && is_near(cell));
    let far = find(&|cell| by_one[cell] && !is_near(cell));
    let pattern = find(&|cell| is_pattern(cell) && is_near(cell));
    let whim = dice.below(12);
    if whim == 0 {
        let proved = Deduction::complete(position, &mut Budget::for_analysis()).unwrap();
        if let Some(cell) = find(&|cell| proved.is_undecided(cell) && position.touches_number(cell)) {
            return (cell, LedgerLine::Guess);
        }
    }
    match (plain, pattern, far) {
        (Some(_), _, Some(far)) if whim == 1 => (far, LedgerLine::Wandering),
        (Some(_), Some(pattern), _) if whim < 5 => (pattern, LedgerLine::Pattern),
        (Some(plain), ..) => (plain, LedgerLine::Plain),
        (None, Some(_), Some(far)) if whim < 5 => (far, LedgerLine::LeftPattern),
        (None, Some(pattern), _) => (pattern, LedgerLine::Pattern),
        (None, None, Some(far)) => (far, LedgerLine::Searching),
        (None, None, None) => match find(&is_pattern) {
            Some(pattern) => (pattern, LedgerLine::Pattern),
            None if Deduction::complete(position, &mut Budget::for_analysis()).unwrap().is_undecided(safe[0]) => {
                (safe[0], LedgerLine::Guess)
            }
            None => (safe[0], LedgerLine::Deep),
        },
    }
}

/// A win, still without times.
pub struct SampleWin {
    layout: Layout,
    /// All but the first.
    pub moves: Vec<(Cell, LedgerLine)>,
    seed: u64,
}

impl SampleWin {
    pub fn of(grid: Grid, seed: u64) -> Self {
        let setup = Setup::classic(grid, Level::new(16, 14, 44).unwrap());
        let first = setup.board().centre();
        let layout = deal::ordinary(setup, first, Seed::new(seed));
        let mut dice = Dice::new(Seed::new(seed));
        let mut recorder = Recorder::new(layout.clone());
        recorder.record(click(Move::Open, first.0), 0);
        let mut moves: Vec<(Cell, LedgerLine)> = Vec::new();
        while !recorder.game().is_over() {
            let last = moves.last().map_or(first, |&(cell, _)| cell);
            let (cell, line) = next_move(last, recorder.game().position(), &layout, &mut dice);
            recorder.record(click(Move::Open, cell.0), 0);
            moves.push((cell, line));
        }
        Self { layout, moves, seed }
    }

    /// Every move takes about as long, but for what is planted.
    pub fn played(&self, planted: Planted) -> Recording {
        let board = self.layout.board();
        let mut dice = Dice::new(Seed::new(self.seed));
        let mut slow: Vec<usize> = (0..self.moves.len()).collect();
        match planted {
            Planted::Nothing => slow.clear(),
            Planted::Noise => {
                slow = (0..10).filter_map(|_| Dice::new(Seed::new(self.seed + 1000)).take(&mut slow)).collect()
            }
            Planted::Habit(line) if line.is_waste() => slow.truncate(PLANTED_CLICKS),
            Planted::Habit(line) => slow.retain(|&index| self.moves[index].1 == line),
        }
        let mut bombs = board.cells().filter(|&cell| self.layout.is_bomb(cell));
        let mut recorder = Recorder::new(self.layout.clone());
        let mut now = 0;
        recorder.record(click(Move::Open, board.centre().0), now);
        for (index, &(cell, _)) in self.moves.iter().enumerate() {
            if slow.contains(&index) {
                now += PLANTED_MS / slow.len() as u64;
                match planted {
                    Planted::Habit(LedgerLine::IdleChord) => recorder.record(click(Move::Chord, board.centre().0), now),
                    Planted::Habit(LedgerLine::UnusedMark) => {
                        recorder.record(click(Move::Mark, bombs.next().unwrap().0), now)
                    }
                    _ => {}
                }
            }
            now += 200 + u64::from(dice.below(300));
            recorder.record(click(Move::Open, cell.0), now);
        }
        recorder.recording
    }
}

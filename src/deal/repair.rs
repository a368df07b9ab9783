//! Makes a layout solvable by playing it, and moving bombs wherever play gets stuck.
//!
//! Bombs move only between undecided cells, which keeps every earlier step sound: a number that
//! was used alone has no undecided neighbours left, and two that were compared share all of
//! theirs, so both change alike. A pass that reaches the end has therefore proved its own result.

use super::dice::Dice;
use super::no_guess::open_plain_cells;
use super::{scatter, sheltered};
use crate::game::{Layout, Setup};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved};

const PASSES_PER_DEAL: u32 = 200;
/// How many of the latest numbers compete to be mended; the cheapest wins.
const NUMBERS_TO_WEIGH: usize = 24;
const STEPS_PER_DRAW: usize = 20;

pub fn repaired(setup: Setup, first: Cell, dice: &mut Dice, budget: &mut Budget) -> Result<Layout, Unsolved> {
    let sheltered = sheltered(setup, first);
    loop {
        let mut layout = scatter(setup, first, dice);
        for _ in 0..PASSES_PER_DEAL {
            budget.spend(500 + 10 * layout.board().area())?;
            let mut deduction = Deduction::new(layout.board(), layout.bombs());
            deduction.trust(first);
            let spare = layout.board().cells().collect();
            let mut pass = Pass { layout: &mut layout, deduction, spare, dice, budget };
            if pass.play()? {
                return Ok(layout);
            }
            pass.break_deadlock(&sheltered)?;
        }
    }
}

struct Pass<'a> {
    layout: &'a mut Layout,
    deduction: Deduction,
    /// Every undecided cell, and some that no longer are.
    spare: Vec<Cell>,
    dice: &'a mut Dice,
    budget: &'a mut Budget,
}

impl Pass<'_> {
    /// Returns whether play reached the end.
    fn play(&mut self) -> Result<bool, Unsolved> {
        loop {
            open_plain_cells(&mut self.deduction, self.layout, self.budget)?;
            if self.deduction.is_finished() {
                return Ok(true);
            }
            if !self.mend()? {
                return Ok(false);
            }
        }
    }

    /// Empties or fills the undecided cells around one number, trading with cells elsewhere.
    fn mend(&mut self) -> Result<bool, Unsolved> {
        let (bombs, cells) = (self.deduction.bombs_left(), self.deduction.undecided());
        // Leaning against the drift keeps bombs from piling up in the part that is played last.
        let crowded =
            u64::from(bombs) * self.layout.board().area() as u64 > u64::from(self.layout.bombs()) * u64::from(cells);
        let ways = self.deduction.frontier().flat_map(|(number, room, need)| {
            let (need, free) = (u32::from(need), u32::from(room - need));
            let empty = (cells - bombs - free >= need).then_some((2 * need + 3 * u32::from(crowded), number, false));
            let fill = (bombs - need >= free).then_some((2 * free + 3 * u32::from(!crowded), number, true));
            [empty, fill].into_iter().flatten()
        });
        let Some((_, number, fill)) = ways.take(2 * NUMBERS_TO_WEIGH).min_by_key(|&(cost, ..)| cost) else {
            return Ok(false);
        };
        let around = self.deduction.undecided_near(number);
        for &cell in &around {
            if self.layout.is_bomb(cell) != fill {
                let partner = self.draw_partner(fill, &around)?;
                for (cell, bomb) in [(cell, fill), (partner, !fill)] {
                    self.layout.set_bomb(cell, bomb);
                    self.deduction.amend(cell, bomb);
                }
            }
        }
        Ok(true)
    }

    /// A random undecided cell outside `taken` that is a bomb, or is not. There must be one.
    fn draw_partner(&mut self, bomb: bool, taken: &[Cell]) -> Result<Cell, Unsolved> {
        loop {
            self.budget.spend(STEPS_PER_DRAW)?;
            let cell = self.dice.take(&mut self.spare).ok_or(Unsolved::Impossible)?;
            if self.deduction.is_undecided(cell) {
                self.spare.push(cell);
                if self.layout.is_bomb(cell) == bomb && !taken.contains(&cell) {
                    return Ok(cell);
                }
            }
        }
    }

    /// What is left is walled in, or has nothing to trade with. Trades with decided cells instead,
    /// which may spoil earlier steps, so that another pass must follow.
    fn break_deadlock(&mut self, sheltered: &[Cell]) -> Result<(), Unsolved> {
        let board = self.layout.board();
        let stuck: Vec<Cell> = board.cells().filter(|&cell| self.deduction.is_undecided(cell)).collect();
        for cell in stuck {
            self.budget.spend(10 * STEPS_PER_DRAW)?;
            let is_wall = |&near: &Cell| self.layout.is_bomb(near) && !self.deduction.is_undecided(near);
            let mut walls: Vec<Cell> = board.neighbours(cell).filter(is_wall).collect();
            if !self.layout.is_bomb(cell)
                && !sheltered.contains(&cell)
                && let Some(wall) = self.dice.take(&mut walls)
            {
                self.layout.set_bomb(wall, false);
                self.layout.set_bomb(cell, true);
            }
        }
        Ok(())
    }
}

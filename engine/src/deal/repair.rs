//! Makes a layout solvable by playing it, and moving bombs wherever play gets stuck.
//!
//! Moving bombs between undecided cells keeps every earlier step sound: a number that was used
//! alone has no undecided neighbours left, and two that were compared share all of theirs, so both
//! change alike. A pass that needs no other kind of move has therefore proved its own result.

use super::dice::Dice;
use super::ordinary::scatter;
use super::walk;
use crate::game::{Layout, Setup};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved};

const PASSES_PER_DEAL: u32 = 400;
/// Filling cells builds walls, so each time this many passes have failed it is made dearer.
const PASSES_PER_SURCHARGE: u32 = 40;
/// How many of the oldest unsettled numbers compete to be mended; the cheapest wins.
const NUMBERS_TO_WEIGH: usize = 24;
const STEPS_PER_DRAW: usize = 10;

pub fn repaired(setup: Setup, first: Cell, dice: &mut Dice, budget: &mut Budget) -> Result<Layout, Unsolved> {
    loop {
        let mut layout = scatter(setup, first, dice);
        for failures in 0..PASSES_PER_DEAL {
            budget.spend(250 + 3 * layout.board().area())?;
            let deduction = walk::starting_at(first, &layout);
            let spare = layout.board().cells().collect();
            let surcharge = failures / PASSES_PER_SURCHARGE;
            match (Pass { layout: &mut layout, deduction, spare, surcharge, dice, budget }).play()? {
                PassResult::Proved => return Ok(layout),
                PassResult::Unproved => {}
                PassResult::Stuck => break,
            }
        }
    }
}

enum PassResult {
    Proved,
    /// A wall was breached, which may have spoilt earlier steps.
    Unproved,
    Stuck,
}

struct Mending {
    number: Cell,
    /// Whether its undecided cells all become bombs, or all safe.
    fill: bool,
    cost: u32,
}

struct Pass<'a> {
    layout: &'a mut Layout,
    deduction: Deduction,
    /// Every undecided cell, and some that no longer are.
    spare: Vec<Cell>,
    surcharge: u32,
    dice: &'a mut Dice,
    budget: &'a mut Budget,
}

impl Pass<'_> {
    fn play(&mut self) -> Result<PassResult, Unsolved> {
        let mut ending = PassResult::Proved;
        loop {
            walk::open_plain_cells(&mut self.deduction, self.layout, self.budget)?;
            if self.deduction.is_finished() {
                return Ok(ending);
            }
            if !self.mend()? {
                ending = PassResult::Unproved;
                if !self.breach()? {
                    return Ok(PassResult::Stuck);
                }
            }
        }
    }

    /// Empties or fills the undecided cells around one number, trading with cells elsewhere.
    fn mend(&mut self) -> Result<bool, Unsolved> {
        let bombs = self.deduction.bombs_left();
        let cells = self.deduction.undecided();
        // Leaning against the drift keeps bombs from piling up in the part that is played last.
        let crowded =
            u64::from(bombs) * self.layout.board().area() as u64 > u64::from(self.layout.bombs()) * u64::from(cells);
        let (to_empty, to_fill) = if crowded { (3, self.surcharge) } else { (0, 3 + self.surcharge) };
        let mut cheapest: Option<Mending> = None;
        for number in self.deduction.oldest_numbers(NUMBERS_TO_WEIGH) {
            let free = number.room - number.need;
            let mut offer = |cost: u32, fill: bool| {
                if cheapest.as_ref().is_none_or(|best| cost < best.cost) {
                    cheapest = Some(Mending { number: number.cell, fill, cost });
                }
            };
            if cells - bombs - free >= number.need {
                offer(2 * number.need + to_empty, false);
            }
            if bombs - number.need >= free {
                offer(2 * free + to_fill, true);
            }
        }
        let Some(Mending { number, fill, .. }) = cheapest else { return Ok(false) };
        let around = self.deduction.undecided_near(number);
        for &cell in &around {
            if self.layout.is_bomb(cell) != fill {
                let partner = self.draw(fill, &around)?;
                self.set_bomb(cell, fill);
                self.set_bomb(partner, !fill);
            }
        }
        Ok(true)
    }

    /// What is left is walled in by bombs, or has nothing to trade with. Moves a bomb from the
    /// wall to an undecided cell. Returns whether there was one to move.
    fn breach(&mut self) -> Result<bool, Unsolved> {
        self.spare.retain(|&cell| self.deduction.is_undecided(cell));

        let board = self.layout.board();
        let layout = &*self.layout;
        let is_known = |cell, bomb| !self.deduction.is_undecided(cell) && layout.is_bomb(cell) == bomb;
        let beside_safe =
            self.spare.iter().filter(|&&cell| !layout.is_bomb(cell)).flat_map(|&cell| board.neighbours(cell));
        let beside_any = self.spare.iter().flat_map(|&cell| board.neighbours(cell));
        let is_wall = |&cell: &Cell| is_known(cell, true) && board.neighbours(cell).any(|near| is_known(near, false));
        let mut visited = 0;
        let beside = beside_safe.chain(beside_any).inspect(|_| visited += 1);
        let mut walls: Vec<Cell> = beside.filter(is_wall).take(NUMBERS_TO_WEIGH).collect();
        self.budget.spend(self.spare.len() + 8 * visited)?;
        let Some(wall) = self.dice.take(&mut walls) else { return Ok(false) };
        let partner = self.draw(false, &[])?;
        self.set_bomb(partner, true);
        self.layout.set_bomb(wall, false);
        self.deduction.retract_bomb(wall);
        Ok(true)
    }

    fn set_bomb(&mut self, undecided: Cell, bomb: bool) {
        self.layout.set_bomb(undecided, bomb);
        self.deduction.amend(undecided, bomb);
    }

    /// A random undecided cell outside `taken` that is a bomb, or is not. There must be one.
    fn draw(&mut self, bomb: bool, taken: &[Cell]) -> Result<Cell, Unsolved> {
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
}

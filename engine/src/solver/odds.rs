use super::budget::{Budget, Unsolved};
use super::count::Tally;
use super::deduction::{Deduction, Fact};
use super::weight::{Weight, Wide};
use crate::game::{Position, Seen};
use crate::grid::Cell;

/// The exact chance of a bomb in every covered cell, all layouts that fit being equally likely.
///
/// ```
/// # use xbomb_engine::game::Position;
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::solver::{Budget, Odds};
/// let position: Position = "square 2x2 1\n..\n11".parse()?;
/// let odds = Odds::of(&position, &mut Budget::for_analysis())?;
/// assert_eq!(odds.at(Cell(0)), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    deduction: Deduction,
    tally: Tally,
}

impl Odds {
    /// Marks count as covered cells.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        Self::given(Deduction::of(position, budget)?, budget)
    }

    /// Among the layouts that fit all that `deduction` knows, and whatever it was told to suppose.
    ///
    /// ```
    /// # use xbomb_engine::grid::Cell;
    /// # use xbomb_engine::solver::{Budget, Deduction, Odds};
    /// let budget = &mut Budget::for_analysis();
    /// let mut deduction = Deduction::of(&"square 4x1 2\n.1..".parse()?, budget)?;
    /// deduction.suppose(Cell(0), true, budget)?;
    /// assert_eq!(Odds::given(deduction, budget)?.layouts(), 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn given(deduction: Deduction, budget: &mut Budget) -> Result<Self, Unsolved> {
        let tally = Tally::of(&deduction.problem()?, budget)?;
        Ok(Self { deduction, tally })
    }

    /// None for a cell that is open, or off the board. Exactly 0 or 1 only where that is certain.
    pub fn at(&self, cell: Cell) -> Option<f64> {
        if !self.deduction.board().has(cell) {
            return None;
        }
        match self.deduction.fact(cell) {
            Fact::Number => None,
            Fact::Safe => Some(0.0),
            Fact::Bomb => Some(1.0),
            Fact::Undecided => Some(self.tally.chance(cell)),
        }
    }

    /// How many layouts fit. Infinite where that is beyond an `f64`.
    pub fn layouts(&self) -> f64 {
        self.tally.layouts.ratio(Wide::of(1.0))
    }

    /// `at` for the whole board, row by row, without a search for each cell.
    pub fn of_every_cell(&self) -> Vec<Option<f64>> {
        // A table spares each cell a jump that the processor cannot foresee.
        let mut by_fact = [None; 4];
        by_fact[Fact::Safe as usize] = Some(0.0);
        by_fact[Fact::Bomb as usize] = Some(1.0);
        by_fact[Fact::Undecided as usize] = Some(self.tally.elsewhere.unwrap_or_default());
        let cells = self.deduction.board().cells();
        let mut chances: Vec<_> = cells.map(|cell| by_fact[self.deduction.fact(cell) as usize]).collect();
        for &(cell, chance) in &self.tally.chances {
            chances[cell] = Some(chance);
        }
        chances
    }
}

/// A chance in whole per cent, keeping 0 and 100 for certainty.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// The chance of a bomb in each covered cell, row by row. In a fragment, only those inside it that are certain have one.
pub fn known_chances(position: &Position, budget: &mut Budget) -> Result<Vec<Option<f64>>, Unsolved> {
    if position.bombs.is_some() {
        return Ok(Odds::of(position, budget)?.of_every_cell());
    }
    let deduction = Deduction::complete(position, budget)?;
    let chance = |cell: Cell| match position.seen[cell] {
        Seen::Open(_) | Seen::Beyond => None,
        Seen::Covered | Seen::Marked => deduction.certain(cell).map(f64::from),
    };
    Ok(position.board.cells().map(chance).collect())
}

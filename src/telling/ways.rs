//! Counts the ways to fill the cells that hang together with one, so that a player can see where its risk comes from.

use super::claim::Weighing;
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::Deduction;

// Beyond these, nobody could check the count.
const MOST_CELLS: usize = 24;
const MOST_WAYS: usize = 200;

struct NumberDemand {
    /// Places among the cells.
    cells: Vec<usize>,
    bombs: usize,
}

pub struct Ways {
    /// The one in question comes first.
    pub cells: Vec<Cell>,
    /// For each way, which of them are bombs.
    fillings: Vec<Vec<bool>>,
}

impl Ways {
    /// None where there are too many.
    pub fn around(cell: Cell, position: &Position, certain: &Deduction) -> Option<Self> {
        let board = position.board();
        let mut cells = vec![cell];
        let mut numbers = Vec::new();
        let mut demands = Vec::new();
        let mut next = 0;
        while let Some(&own) = cells.get(next) {
            next += 1;
            for number in board.neighbours(own).filter(|&near| position.is_open(near)) {
                if numbers.contains(&number) {
                    continue;
                }
                numbers.push(number);
                let found = board.neighbours(number).filter(|&near| certain.certain(near) == Some(true)).count();
                let mut demand = NumberDemand {
                    cells: Vec::new(),
                    bombs: usize::from(position.number(number)?).checked_sub(found)?,
                };
                for near in board.neighbours(number).filter(|&near| certain.is_undecided(near)) {
                    if !cells.contains(&near) {
                        cells.push(near);
                    }
                    demand.cells.extend(cells.iter().position(|&own| own == near));
                }
                demands.push(demand);
            }
            if cells.len() > MOST_CELLS {
                return None;
            }
        }
        let mut fillings = vec![Vec::new()];
        for _ in &cells {
            let longer = |filling: Vec<bool>| [false, true].map(|is_bomb| [&filling[..], &[is_bomb]].concat());
            fillings = fillings.into_iter().flat_map(longer).filter(|filling| can_meet(&demands, filling)).collect();
            if fillings.len() > 10 * MOST_WAYS {
                return None;
            }
        }
        // A way must leave a number of bombs that the other cells can hold.
        let found = board.cells().filter(|&own| certain.certain(own) == Some(true)).count();
        let left = (position.bombs()? as usize).checked_sub(found)?;
        let others = certain.undecided() as usize - cells.len();
        fillings.retain(|filling| (left.saturating_sub(others)..=left).contains(&bombs_in(filling)));
        (1..=MOST_WAYS).contains(&fillings.len()).then_some(Self { cells, fillings })
    }

    pub fn all(&self) -> u32 {
        self.fillings.len() as u32
    }

    /// With a bomb in the cell.
    pub fn some(&self) -> u32 {
        self.fillings.iter().filter(|filling| filling[0]).count() as u32
    }

    /// `chance` is the cell's true one.
    pub fn weight(&self, chance: f64) -> Weighing {
        let mean_bombs = |is_bomb: bool| {
            let own: Vec<usize> =
                self.fillings.iter().filter(|filling| filling[0] == is_bomb).map(|filling| bombs_in(filling)).collect();
            own.iter().sum::<usize>() as f64 / own.len() as f64
        };
        let share = f64::from(self.some()) / f64::from(self.all());
        if (share - chance).abs() < 1e-9 {
            Weighing::Equal
        } else if chance < share && mean_bombs(true) > mean_bombs(false) {
            Weighing::Rarer
        } else if chance > share && mean_bombs(true) < mean_bombs(false) {
            Weighing::Commoner
        } else {
            Weighing::Mixed
        }
    }
}

fn bombs_in(filling: &[bool]) -> usize {
    filling.iter().filter(|&&is_bomb| is_bomb).count()
}

/// `filling` is of the first few cells.
fn can_meet(demands: &[NumberDemand], filling: &[bool]) -> bool {
    demands.iter().all(|demand| {
        let placed = demand.cells.iter().filter(|&&place| filling.get(place) == Some(&true)).count();
        let unfilled = demand.cells.iter().filter(|&&place| place >= filling.len()).count();
        (placed..=placed + unfilled).contains(&demand.bombs)
    })
}

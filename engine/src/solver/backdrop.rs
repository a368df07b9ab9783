//! The bombs that a proof by the total must count, far from any doubt. On a large board they are
//! thousands, so they are dealt with apart, in one pass.

use foldhash::{HashMap, HashMapExt, HashSet};

use crate::game::Position;
use crate::grid::Cell;

/// Whether all the covered neighbours of `number` are bombs.
pub fn is_full(number: Cell, position: &Position) -> bool {
    position.number(number).is_some_and(|bombs| usize::from(bombs) == position.covered_near(number).count())
}

/// Full numbers that share no cell with any that is not full. Each pins some bomb that no other of them does.
#[derive(Clone)]
pub struct Backdrop<'a> {
    position: &'a Position,
    numbers: Vec<Cell>,
    /// By how many of them each bomb is pinned.
    pins: HashMap<Cell, u8>,
}

impl<'a> Backdrop<'a> {
    /// With every other number that touches a covered cell.
    pub fn of(position: &'a Position) -> (Self, Vec<Cell>) {
        let tells = |&number: &Cell| position.is_open(number) && position.covered_near(number).next().is_some();
        let (full, mut others): (Vec<Cell>, Vec<Cell>) =
            position.board.cells().filter(tells).partition(|&number| is_full(number, position));
        let in_doubt: HashSet<Cell> = others.iter().flat_map(|&number| position.covered_near(number)).collect();
        let mut backdrop = Self { position, numbers: Vec::new(), pins: HashMap::new() };
        for number in full {
            if position.covered_near(number).any(|cell| in_doubt.contains(&cell)) {
                others.push(number);
            } else {
                backdrop.numbers.push(number);
                for cell in position.covered_near(number) {
                    *backdrop.pins.entry(cell).or_default() += 1;
                }
            }
        }
        // The low numbers go first, which leaves the fewest.
        backdrop.numbers.sort_by_key(|&number| position.number(number));
        backdrop.drop_spare(&HashSet::default(), 0);
        (backdrop, others)
    }

    pub fn pins(&self, cell: Cell) -> bool {
        self.pins.contains_key(&cell)
    }

    pub fn bombs(&self) -> u32 {
        self.pins.len() as u32
    }

    /// Drops all the numbers that it can, letting go of `loose` bombs at most, apart from those in `pinned_anyway`.
    pub fn drop_spare(&mut self, pinned_anyway: &HashSet<Cell>, mut loose: usize) {
        let Self { position, numbers, pins } = self;
        numbers.retain(|&number| {
            let own =
                position.covered_near(number).filter(|cell| pins[cell] == 1 && !pinned_anyway.contains(cell)).count();
            let Some(rest) = loose.checked_sub(own) else { return true };
            loose = rest;
            for cell in position.covered_near(number) {
                pins.entry(cell).and_modify(|count| *count -= 1);
            }
            false
        });
        pins.retain(|_, count| *count > 0);
    }

    pub fn into_numbers(self) -> Vec<Cell> {
        self.numbers
    }
}

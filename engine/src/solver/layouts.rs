//! Every way to fill the last undecided cells, as sets of bits.

use super::budget::{Budget, Unsolved};
use super::deduction::Deduction;
use super::problem::Problem;
use crate::grid::Cell;

/// A set of cells, by their places in `Layouts::cells`.
pub type Bits = u64;

pub struct Layouts {
    cells: Vec<Cell>,
    /// The neighbours of each.
    pub near: Vec<Bits>,
    /// The cells of each clue, and the bombs among them.
    clues: Vec<(Bits, u32)>,
    /// The bombs of each layout.
    pub all: Vec<Bits>,
}

/// The places of the bits that are set, ascending.
pub fn places(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

impl Layouts {
    pub fn of(deduction: &Deduction, problem: &Problem, budget: &mut Budget) -> Result<Self, Unsolved> {
        if problem.cells > Bits::BITS {
            return Err(Unsolved::Tangled);
        }
        let clues = &problem.clues;
        let cells = deduction.board().cells().filter(|&cell| deduction.is_undecided(cell));
        // Cells that clues name come first, clue by clue, so that dead ends show early.
        let mut ordered: Vec<Cell> = Vec::new();
        for cell in clues.iter().flat_map(|clue| clue.cells.iter().copied()).chain(cells) {
            if !ordered.contains(&cell) {
                ordered.push(cell);
            }
        }
        let bits = |some: &[Cell]| {
            some.iter()
                .filter_map(|cell| ordered.iter().position(|own| own == cell))
                .map(|place| 1 << place)
                .sum::<Bits>()
        };
        let total = problem.bombs.map(|bombs| (bits(&ordered), bombs));
        let mut layouts = Self {
            near: ordered.iter().map(|&cell| bits(&deduction.undecided_near(cell))).collect(),
            clues: clues.iter().map(|clue| (bits(&clue.cells), clue.bombs.into())).chain(total).collect(),
            cells: ordered,
            all: Vec::new(),
        };
        let clues_of = |place| layouts.clues.iter().copied().filter(|&(named, _)| named >> place & 1 == 1).collect();
        list(&(0..layouts.cells.len()).map(clues_of).collect::<Vec<_>>(), 0, 0, &mut layouts.all, budget)?;
        Ok(layouts)
    }

    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    /// Neighbours that no clue tells apart, each pair with the cells that could.
    pub fn alike_pairs(&self) -> Vec<(Bits, Bits)> {
        let pairs = (0..self.cells.len())
            .flat_map(|one| places(self.near[one]).filter(move |&other| other < one).map(move |other| (one, other)));
        let with_witnesses = |(one, other): (usize, usize)| {
            let pair: Bits = 1 << one | 1 << other;
            (pair, (self.near[one] ^ self.near[other]) & !pair)
        };
        pairs
            .map(with_witnesses)
            .filter(|&(pair, _)| self.clues.iter().all(|&(named, _)| [0, pair].contains(&(named & pair))))
            .collect()
    }
}

fn list(
    clues_of: &[Vec<(Bits, u32)>],
    place: usize,
    bombs: Bits,
    layouts: &mut Vec<Bits>,
    budget: &mut Budget,
) -> Result<(), Unsolved> {
    let Some(clues) = clues_of.get(place) else {
        layouts.push(bombs);
        return Ok(());
    };
    budget.spend(20)?;
    let mut may_be_safe = true;
    let mut may_be_bomb = true;
    for &(named, need) in clues {
        let placed = (bombs & named).count_ones();
        may_be_safe &= placed + (named >> place >> 1).count_ones() >= need;
        may_be_bomb &= placed < need;
    }
    if may_be_safe {
        list(clues_of, place + 1, bombs, layouts, budget)?;
    }
    if may_be_bomb {
        list(clues_of, place + 1, bombs | 1 << place, layouts, budget)?;
    }
    Ok(())
}

//! Sorts the undecided cells: those that the same numbers touch are one group, and groups linked
//! by numbers are one region, ordered so that few numbers are part-way decided at a time.

use arrayvec::ArrayVec;

use crate::grid::{Cell, Cells};
use crate::solver::{Budget, Unsolved};

const STEPS_PER_MENTION: usize = 40;
/// Bounds the memory: a position with more numbers than this is too tangled.
const MOST_NUMBERS: usize = 250_000;

/// Indices of the numbers about one cell, or of a number's groups.
type Indices = ArrayVec<u32, 12>;

/// Exactly `bombs` of `cells` are bombs.
pub struct Need {
    pub cells: Cells,
    pub bombs: u8,
}

pub struct CellGroup {
    pub size: u8,
    pub numbers: Indices,
    /// Whether its cells are bombs, where a single number settles that.
    pub settled: Option<bool>,
    placed: bool,
}

pub struct NumberState {
    groups: Indices,
    /// The cells of its unsettled groups, and the bombs among them.
    pub room: i8,
    pub need: i8,
}

pub struct Regions {
    /// Every cell that a number names, ascending, with its group.
    pub cells: Vec<(Cell, u32)>,
    pub groups: Vec<CellGroup>,
    /// One for each number.
    pub numbers: Vec<NumberState>,
    /// The unsettled groups, region after region.
    pub order: Vec<u32>,
    /// Where each region ends in `order`.
    pub ends: Vec<usize>,
}

impl Regions {
    pub fn of(needs: &[Need], budget: &mut Budget) -> Result<Self, Unsolved> {
        if needs.len() > MOST_NUMBERS {
            return Err(Unsolved::Tangled);
        }
        let mut mentions: Vec<u64> = Vec::with_capacity(4 * needs.len());
        let mut numbers = Vec::with_capacity(needs.len());
        for (index, number) in needs.iter().enumerate() {
            mentions.extend(number.cells.iter().map(|cell| u64::from(cell.0) << 32 | index as u64));
            numbers.push(NumberState {
                groups: Indices::new(),
                room: number.cells.len() as i8,
                need: number.bombs as i8,
            });
        }
        budget.spend(STEPS_PER_MENTION * (mentions.len() + 10))?;
        mentions.sort_unstable();

        let mut cells = Vec::with_capacity(mentions.len());
        let mut groups = Vec::<CellGroup>::with_capacity(64);
        for of_cell in mentions.chunk_by(|a, b| a >> 32 == b >> 32) {
            let touching: Indices = of_cell.iter().map(|&mention| mention as u32).collect();
            let same =
                numbers[touching[0] as usize].groups.iter().copied().find(|&g| groups[g as usize].numbers == touching);
            let group = same.unwrap_or_else(|| {
                let group = groups.len() as u32;
                for &number in &touching {
                    numbers[number as usize].groups.push(group);
                }
                groups.push(CellGroup { size: 0, numbers: touching, settled: None, placed: false });
                group
            });
            groups[group as usize].size += 1;
            cells.push((Cell((of_cell[0] >> 32) as u32), group));
        }
        let order = Vec::with_capacity(groups.len());
        let mut regions = Self { cells, groups, numbers, order, ends: Vec::new() };
        regions.settle()?;
        regions.arrange(budget)?;
        Ok(regions)
    }

    pub fn settled_bombs(&self) -> u32 {
        self.groups.iter().filter(|group| group.settled == Some(true)).map(|group| u32::from(group.size)).sum()
    }

    /// Applies the numbers that are all bombs or none, until there are no more.
    fn settle(&mut self) -> Result<(), Unsolved> {
        let mut pending: Vec<u32> = (0..self.numbers.len() as u32).collect();
        while let Some(number) = pending.pop() {
            let NumberState { room, need, .. } = self.numbers[number as usize];
            if need < 0 || need > room {
                return Err(Unsolved::Impossible);
            }
            if room == 0 || (need != 0 && need != room) {
                continue;
            }
            for group in self.numbers[number as usize].groups.clone() {
                let group = &mut self.groups[group as usize];
                if group.settled.is_none() {
                    group.settled = Some(need > 0);
                    group.placed = true;
                    for &other in &group.numbers {
                        let state = &mut self.numbers[other as usize];
                        state.room -= group.size as i8;
                        state.need -= if need > 0 { group.size as i8 } else { 0 };
                        pending.push(other);
                    }
                }
            }
        }
        Ok(())
    }

    /// Always finishes next the begun number that has the fewest cells to go.
    fn arrange(&mut self, budget: &mut Budget) -> Result<(), Unsolved> {
        let mut to_go: Vec<i8> = self.numbers.iter().map(|state| state.room).collect();
        let mut begun: Vec<u32> = Vec::new();
        for start in 0..self.numbers.len() {
            if to_go[start] == 0 {
                continue;
            }
            let mut next = Some(start as u32);
            while let Some(number) = next {
                for &index in &self.numbers[number as usize].groups {
                    let group = &mut self.groups[index as usize];
                    if !std::mem::replace(&mut group.placed, true) {
                        self.order.push(index);
                        for &other in &group.numbers {
                            if to_go[other as usize] == self.numbers[other as usize].room {
                                begun.push(other);
                            }
                            to_go[other as usize] -= group.size as i8;
                        }
                    }
                }
                budget.spend(2 * begun.len())?;
                begun.retain(|&number| to_go[number as usize] > 0);
                next = begun.iter().copied().min_by_key(|&number| to_go[number as usize]);
            }
            self.ends.push(self.order.len());
        }
        Ok(())
    }
}

//! Prepares a problem for counting: cells that the same clues name become one group, and groups
//! linked by clues become one region, ordered so that few clues are part-way decided at a time.

use arrayvec::ArrayVec;

use super::budget::{Budget, Unsolved};
use super::problem::Problem;
use crate::grid::Cell;

const STEPS_PER_MENTION: usize = 40;
/// Bounds the memory: a position with more clues than this is too tangled.
const MOST_CLUES: usize = 250_000;

/// Indices of the clues about one cell (its neighbours and an assumption), or of a clue's groups.
type Few = ArrayVec<u32, 13>;

pub struct Group {
    pub size: u8,
    pub clues: Few,
    /// Whether its cells are bombs, where a single clue settles that.
    pub settled: Option<bool>,
    placed: bool,
}

pub struct Demand {
    groups: Few,
    /// The cells of its unsettled groups, and the bombs among them.
    pub room: i8,
    pub need: i8,
}

pub struct Frontier {
    /// Every cell that a clue names, ascending, with its group.
    pub cells: Vec<(Cell, u32)>,
    pub groups: Vec<Group>,
    /// One for each clue.
    pub demands: Vec<Demand>,
    /// The unsettled groups, region after region.
    pub order: Vec<u32>,
    /// Where each region ends in `order`.
    pub region_ends: Vec<usize>,
}

impl Frontier {
    pub fn of(problem: &Problem, budget: &mut Budget) -> Result<Self, Unsolved> {
        if problem.clues.len() > MOST_CLUES {
            return Err(Unsolved::Tangled);
        }
        let mut mentions: Vec<u64> = Vec::with_capacity(4 * problem.clues.len());
        let mut demands = Vec::with_capacity(problem.clues.len());
        for (index, clue) in problem.clues.iter().enumerate() {
            mentions.extend(clue.cells.iter().map(|cell| u64::from(cell.0) << 32 | index as u64));
            demands.push(Demand { groups: Few::new(), room: clue.cells.len() as i8, need: clue.bombs as i8 });
        }
        budget.spend(STEPS_PER_MENTION * (mentions.len() + 10))?;
        mentions.sort_unstable();

        let mut cells = Vec::with_capacity(mentions.len());
        let mut groups = Vec::<Group>::with_capacity(64);
        for of_cell in mentions.chunk_by(|a, b| a >> 32 == b >> 32) {
            let clues: Few = of_cell.iter().map(|&mention| mention as u32).collect();
            let same = demands[clues[0] as usize].groups.iter().copied().find(|&g| groups[g as usize].clues == clues);
            let group = same.unwrap_or_else(|| {
                let group = groups.len() as u32;
                for &clue in &clues {
                    demands[clue as usize].groups.push(group);
                }
                groups.push(Group { size: 0, clues, settled: None, placed: false });
                group
            });
            groups[group as usize].size += 1;
            cells.push((Cell((of_cell[0] >> 32) as u32), group));
        }
        let order = Vec::with_capacity(groups.len());
        let mut frontier = Self { cells, groups, demands, order, region_ends: Vec::new() };
        frontier.settle()?;
        frontier.arrange(budget)?;
        Ok(frontier)
    }

    pub fn settled_bombs(&self) -> u32 {
        self.groups.iter().filter(|group| group.settled == Some(true)).map(|group| u32::from(group.size)).sum()
    }

    /// Applies the clues that are all bombs or none, until there are no more.
    fn settle(&mut self) -> Result<(), Unsolved> {
        let mut pending: Vec<u32> = (0..self.demands.len() as u32).collect();
        while let Some(clue) = pending.pop() {
            let Demand { room, need, .. } = self.demands[clue as usize];
            if need < 0 || need > room {
                return Err(Unsolved::Impossible);
            }
            if room == 0 || (need != 0 && need != room) {
                continue;
            }
            for group in self.demands[clue as usize].groups.clone() {
                let group = &mut self.groups[group as usize];
                if group.settled.is_none() {
                    group.settled = Some(need > 0);
                    group.placed = true;
                    for &other in &group.clues {
                        let demand = &mut self.demands[other as usize];
                        demand.room -= group.size as i8;
                        demand.need -= if need > 0 { group.size as i8 } else { 0 };
                        pending.push(other);
                    }
                }
            }
        }
        Ok(())
    }

    /// Always finishes next the begun clue that has the fewest cells to go.
    fn arrange(&mut self, budget: &mut Budget) -> Result<(), Unsolved> {
        let mut to_go: Vec<i8> = self.demands.iter().map(|demand| demand.room).collect();
        let mut begun: Vec<u32> = Vec::new();
        for start in 0..self.demands.len() {
            if to_go[start] == 0 {
                continue;
            }
            let mut next = Some(start as u32);
            while let Some(clue) = next {
                for &index in &self.demands[clue as usize].groups {
                    let group = &mut self.groups[index as usize];
                    if !std::mem::replace(&mut group.placed, true) {
                        self.order.push(index);
                        for &other in &group.clues {
                            if to_go[other as usize] == self.demands[other as usize].room {
                                begun.push(other);
                            }
                            to_go[other as usize] -= group.size as i8;
                        }
                    }
                }
                budget.spend(2 * begun.len())?;
                begun.retain(|&clue| to_go[clue as usize] > 0);
                next = begun.iter().copied().min_by_key(|&clue| to_go[clue as usize]);
            }
            self.region_ends.push(self.order.len());
        }
        Ok(())
    }
}

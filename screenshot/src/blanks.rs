//! Which blank cells are zeros, and which are covered. Skins differ in how they show that, but in all of them a
//! zero has only open neighbours, and a number has room for its bombs.

use xbomb_engine::game::Seen;
use xbomb_engine::grid::{Board, Cell};

use super::appearance::Appearance;
use super::photo::{self, Shade, distance};

/// Every naming of the groups is tried, so there must be few.
const MOST_GROUPS: usize = 9;
/// Backings this close are taken for the same.
pub const ALIKE: f32 = 7.0;

// What speaks against a naming, for each cell.
const ZERO_BESIDE_COVERED: f32 = 1.0;
const NUMBER_WITHOUT_ROOM: f32 = 4.0;
const AGAINST_ITS_LOOK: f32 = 0.4;
/// For each group. Where nothing else decides, cells that could all be zeros are.
const COVERED_FOR_NO_REASON: f32 = 0.3;

/// A cell without what is drawn on it.
#[derive(Clone, Copy, Debug)]
pub struct Backing {
    face: Shade,
    relief: f32,
}

impl Backing {
    pub fn of(cells: &[Cell], looks: &[Appearance]) -> Self {
        let face = photo::mean(cells.iter().map(|&cell| looks[cell].face));
        Self { face, relief: cells.iter().map(|&cell| looks[cell].relief).sum::<f32>() / cells.len().max(1) as f32 }
    }

    pub fn distance(self, other: Self) -> f32 {
        // A bevel's strength depends on how its pixels fall, so it matters little but whether there is one.
        let raised = |backing: Self| backing.relief.min(30.0) / 2.0;
        distance(self.face, other.face).max((raised(self) - raised(other)).abs())
    }
}

/// The largest first.
fn groups_of(blanks: &[Cell], looks: &[Appearance]) -> Vec<Vec<Cell>> {
    let mut reach = ALIKE;
    loop {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for &cell in blanks {
            let own = Backing::of(&[cell], looks);
            match groups.iter_mut().find(|group| Backing::of(&group[..1], looks).distance(own) < reach) {
                Some(group) => group.push(cell),
                None => groups.push(vec![cell]),
            }
        }
        if groups.len() <= MOST_GROUPS {
            return groups;
        }
        reach *= 1.4;
    }
}

/// Names the `blanks` in `seen`, where the other cells are named already.
pub fn name_blanks(blanks: &[Cell], board: Board, looks: &[Appearance], seen: &mut [Seen]) {
    let numbers: Vec<Cell> = board.cells().filter(|&cell| matches!(seen[cell], Seen::Open(1..))).collect();
    let marks: Vec<Cell> = board.cells().filter(|&cell| seen[cell] == Seen::Marked).collect();
    let groups = groups_of(blanks, looks);
    // A naming has a bit for each group, which is set where it is of zeros. Any other cell is never a zero.
    let mut bits = vec![0u32; board.area()];
    let mut costs = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        for &cell in group {
            bits[cell] = 1 << index;
        }
        let own = Backing::of(group, looks);
        let is_like = |others: &[Cell]| {
            5 * others.iter().filter(|&&other| Backing::of(&[other], looks).distance(own) < ALIKE).count()
                > others.len()
        };
        let against_look = AGAINST_ITS_LOOK * group.len() as f32;
        costs.push(match (is_like(&numbers), is_like(&marks)) {
            _ if numbers.is_empty() => [0.0, 1.0],
            (true, false) => [against_look, 0.0],
            (false, true) => [0.0, against_look],
            _ => [COVERED_FOR_NO_REASON, 0.0],
        });
    }
    let is_closed = |cell: Cell, zeros: u32| !matches!(seen[cell], Seen::Open(_)) && bits[cell] & zeros == 0;
    // A cell among its own kind says nothing.
    let mut bordering = blanks.to_vec();
    bordering.retain(|&cell| board.neighbours(cell).any(|near| bits[near] != bits[cell]));
    let cost_of = |zeros: u32| {
        let mut cost: f32 = (0..groups.len()).map(|index| costs[index][(zeros >> index & 1) as usize]).sum();
        for &cell in bordering.iter().filter(|&&cell| bits[cell] & zeros != 0) {
            if board.neighbours(cell).any(|near| is_closed(near, zeros)) {
                cost += ZERO_BESIDE_COVERED;
            }
        }
        for &cell in &numbers {
            let (x, y) = board.place(cell);
            let is_at_edge = x == 0 || y == 0 || x + 1 == board.width() as i32 || y + 1 == board.height() as i32;
            let room = board.neighbours(cell).filter(|&near| is_closed(near, zeros)).count() as u8;
            if matches!(seen[cell], Seen::Open(number) if number > room) {
                // Its bombs may lie beyond the picture.
                cost += if is_at_edge { 0.1 } else { NUMBER_WITHOUT_ROOM };
            }
        }
        cost
    };
    let namings = (0..1 << groups.len()).map(|zeros| (zeros, cost_of(zeros)));
    let zeros = namings.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(zeros, _)| zeros);
    for &cell in blanks {
        seen[cell] = if bits[cell] & zeros != 0 { Seen::Open(0) } else { Seen::Covered };
    }
}

//! Perfect play once few layouts are left: lists them all, and searches for the cell that wins
//! in the most of them.

use std::collections::HashMap;

use super::budget::{Budget, Unsolved};
use super::deduction::Deduction;
use super::puzzle::Puzzle;
use crate::grid::Cell;

/// A set of undecided cells, by their place in `Search::cells`.
type Bits = u128;
/// What a cell shows in a layout: its undecided bomb neighbours, or this.
const BOMB: u8 = 13;

/// The cell that wins most often. There must be no safe cell, and fewer than 65,536 layouts.
pub fn best_cell(deduction: &Deduction, puzzle: &Puzzle, budget: &mut Budget) -> Result<Cell, Unsolved> {
    if puzzle.cells > Bits::BITS {
        return Err(Unsolved::Tangled);
    }
    // Cells that clues name come first, clue by clue, so that dead ends show early.
    let mut cells: Vec<Cell> = Vec::new();
    let undecided = deduction.board().cells().filter(|&cell| deduction.is_undecided(cell));
    for cell in puzzle.clues.iter().flat_map(|clue| clue.cells.iter().copied()).chain(undecided) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let bits = |some: &[Cell]| (0..cells.len()).filter(|&i| some.contains(&cells[i])).map(|i| 1 << i).sum::<Bits>();
    let mut clues: Vec<(Bits, u32)> = puzzle.clues.iter().map(|clue| (bits(&clue.cells), clue.bombs.into())).collect();
    clues.push((bits(&cells), deduction.bombs_left()));
    let clues_of = |place| clues.iter().copied().filter(|&(named, _)| named >> place & 1 == 1).collect();
    let mut layouts = Vec::new();
    list_layouts(&(0..cells.len()).map(clues_of).collect::<Vec<_>>(), 0, 0, &mut layouts, budget)?;

    let shown = |(place, &cell): (usize, &Cell)| {
        let near = bits(&deduction.undecided_near(cell));
        layouts
            .iter()
            .map(|bombs| if bombs >> place & 1 == 1 { BOMB } else { (bombs & near).count_ones() as u8 })
            .collect()
    };
    let mut search = Search { shown: cells.iter().enumerate().map(shown).collect(), known: HashMap::new(), budget };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, best) = search.best(&all, &(0..cells.len() as u8).collect::<Vec<_>>())?;
    best.map(|place| cells[usize::from(place)]).ok_or(Unsolved::Tangled)
}

fn list_layouts(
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
    budget.spend(30)?;
    for bombs in [bombs, bombs | 1 << place] {
        let allows = |&(named, need): &(Bits, u32)| {
            let placed = (bombs & named).count_ones();
            placed <= need && placed + (named >> place >> 1).count_ones() >= need
        };
        if clues.iter().all(allows) {
            list_layouts(clues_of, place + 1, bombs, layouts, budget)?;
        }
    }
    Ok(())
}

struct Search<'a> {
    /// By cell, then by layout.
    shown: Vec<Vec<u8>>,
    known: HashMap<Vec<u16>, u32>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[u16], cells: &[u8]) -> Result<u32, Unsolved> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Ok(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.known.insert(layouts.to_vec(), wins);
        Ok(wins)
    }

    /// The most wins, and the cell to open for them. No cell where none tells the layouts apart.
    fn best(&mut self, layouts: &[u16], cells: &[u8]) -> Result<(u32, Option<u8>), Unsolved> {
        self.budget.spend(300 + cells.len() * (layouts.len() + 5))?;
        let mut telling: Vec<(u32, u8)> = Vec::with_capacity(cells.len());
        for &cell in cells {
            let shown = &self.shown[usize::from(cell)];
            let (mut numbers, mut survives) = (0u32, 0);
            for &layout in layouts {
                numbers |= 1 << shown[usize::from(layout)];
                survives += u32::from(shown[usize::from(layout)] != BOMB);
            }
            if (numbers & !(1 << BOMB)).count_ones() > 1 {
                telling.push((survives, cell));
            }
        }
        telling.sort_unstable_by_key(|&(survives, cell)| (std::cmp::Reverse(survives), cell));
        let cells: Vec<u8> = telling.iter().map(|&(_, cell)| cell).collect();

        let mut best = (1, None);
        let mut sorted = layouts.to_vec();
        for (survives, cell) in telling {
            if survives <= best.0 {
                break;
            }
            self.budget.spend(100 + 8 * layouts.len())?;
            let shown = &self.shown[usize::from(cell)];
            let mut ends = [0; BOMB as usize + 2];
            layouts.iter().for_each(|&layout| ends[usize::from(shown[usize::from(layout)]) + 1] += 1);
            (1..ends.len()).for_each(|number| ends[number] += ends[number - 1]);
            for &layout in layouts {
                let end = &mut ends[usize::from(shown[usize::from(layout)])];
                sorted[*end] = layout;
                *end += 1;
            }
            // Start from winning wherever the cell is safe, and take off what each number loses.
            let (mut hope, mut start) = (survives, 0);
            for &end in &ends[..usize::from(BOMB)] {
                if end > start && hope > best.0 {
                    hope -= (end - start) as u32 - self.wins(&sorted[start..end], &cells)?;
                }
                start = end;
            }
            if hope > best.0 {
                best = (hope, Some(cell));
            }
            // Opening a safe cell never harms, so nothing else need be tried.
            if survives as usize == layouts.len() {
                break;
            }
        }
        Ok(best)
    }
}

//! The chords that are worth considering, with what each costs and gains.

use arrayvec::ArrayVec;
use foldhash::{HashMap, HashMapExt};

use super::chart::{Chart, Lot};
use crate::grid::{Cell, Cells};

/// Chords that touch one hub are in one chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hub {
    /// All that is open already. Its chain needs no click to start it.
    Open,
    Opening(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chord {
    pub cell: Cell,
    /// The unmarked bombs beside it.
    pub bombs: Cells,
    /// The lone cells among itself and its neighbours.
    pub lone: ArrayVec<Cell, 13>,
    pub hubs: ArrayVec<Hub, 7>,
    /// The other chords beside it, with which it shares no hub.
    pub links: Cells,
}

impl Chord {
    fn at(cell: Cell, chart: &Chart) -> Option<Self> {
        let mut chord =
            Self { cell, bombs: Cells::new(), lone: ArrayVec::new(), hubs: ArrayVec::new(), links: Cells::new() };
        match chart.lots[cell] {
            Lot::Open => chord.hubs.push(Hub::Open),
            Lot::Lone => chord.lone.push(cell),
            Lot::Shore => {}
            Lot::MarkedBomb | Lot::Bomb | Lot::Zero(_) => return None,
        }
        let mut opens_something = false;
        for near in chart.layout.board().neighbours(cell) {
            let lot = chart.lots[near];
            opens_something |= matches!(lot, Lot::Lone | Lot::Shore | Lot::Zero(_));
            match lot {
                Lot::Bomb => chord.bombs.push(near),
                Lot::Lone => chord.lone.push(near),
                Lot::Zero(opening) if !chord.hubs.contains(&Hub::Opening(opening)) => {
                    chord.hubs.push(Hub::Opening(opening))
                }
                _ => {}
            }
        }
        opens_something.then_some(chord)
    }

    fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }

    pub fn joins(&self, other: &Self) -> bool {
        self.links.contains(&other.cell) || self.shares_hub(other)
    }
}

/// A chord beside the one in question, as sets of that one's links and lone cells.
#[derive(Clone, Copy)]
struct Beside {
    joins: u16,
    opens: u16,
}

/// A way of doing without the chord in question: to drop it, or to chord beside it instead.
struct Remedy {
    keeps: Beside,
    /// How many chains and lone cells it can afford to lose.
    allowance: i32,
}

/// Whether some remedy serves, whichever of the `undecided` links are taken too. Of links that join each
/// other, one stands for all.
fn always_has_remedy(remedies: &[Remedy], besides: &[Beside], undecided: u16, taken: u16, lone: u16) -> bool {
    let serves = |remedy: &Remedy| {
        let lost = ((taken | undecided) & !remedy.keeps.joins).count_ones() + (lone & !remedy.keeps.opens).count_ones();
        lost as i32 <= remedy.allowance
    };
    if remedies.iter().any(serves) {
        return true;
    }
    if undecided == 0 {
        return false;
    }
    let index = undecided.trailing_zeros() as usize;
    let link = besides[index];
    always_has_remedy(remedies, besides, undecided & !(1 << index), taken, lone)
        && always_has_remedy(remedies, besides, undecided & !link.joins, taken | 1 << index, lone & !link.opens)
}

pub struct Candidates {
    chords: HashMap<Cell, Chord>,
    /// For each bomb, how many of the chords need its mark.
    users: HashMap<Cell, u8>,
}

impl Candidates {
    /// Among `cells`. Some shortest line uses no others.
    pub fn among(cells: &[Cell], chart: &Chart) -> Vec<Chord> {
        let board = chart.layout.board();
        let mut choices = Self { chords: HashMap::with_capacity(cells.len()), users: HashMap::new() };
        let mut all: Vec<Chord> = cells.iter().filter_map(|&cell| Chord::at(cell, chart)).collect();
        for chord in &all {
            choices.chords.insert(chord.cell, chord.clone());
            for &bomb in &chord.bombs {
                *choices.users.entry(bomb).or_default() += 1;
            }
        }
        for chord in &mut all {
            let is_link = |near| choices.chords.get(&near).is_some_and(|other| !chord.shares_hub(other));
            chord.links = board.neighbours_where(chord.cell, is_link);
            choices.chords.insert(chord.cell, chord.clone());
        }

        let mut doubtful: Vec<Cell> = all.iter().map(|chord| chord.cell).collect();
        while let Some(cell) = doubtful.pop() {
            if choices.chords.get(&cell).is_some_and(|chord| choices.is_spare(chord, chart)) {
                doubtful.extend(choices.remove(cell));
            }
        }
        cells.iter().filter_map(|cell| choices.chords.remove(cell)).collect()
    }

    /// Returns the chords that it was linked to.
    fn remove(&mut self, cell: Cell) -> Cells {
        let Some(chord) = self.chords.remove(&cell) else { return Cells::new() };
        for &bomb in &chord.bombs {
            self.users.entry(bomb).and_modify(|users| *users -= 1);
        }
        for &link in &chord.links {
            self.chords.entry(link).and_modify(|other| other.links.retain(|own| *own != cell));
        }
        chord.links
    }

    fn beside(&self, chord: &Chord, other: &Chord) -> Beside {
        let mut beside = Beside { joins: 0, opens: 0 };
        for (index, link) in chord.links.iter().enumerate() {
            beside.joins |= u16::from(*link == other.cell || self.chords[link].joins(other)) << index;
        }
        for (index, cell) in chord.lone.iter().enumerate() {
            beside.opens |= u16::from(other.lone.contains(cell)) << index;
        }
        beside
    }

    /// Whether any line with this chord is as short without it, or with a neighbour in its place.
    fn is_spare(&self, chord: &Chord, chart: &Chart) -> bool {
        let besides: ArrayVec<Beside, 12> =
            chord.links.iter().map(|link| self.beside(chord, &self.chords[link])).collect();
        let links = (1 << chord.links.len()) - 1;
        let lone = (1 << chord.lone.len()) - 1;
        let own_marks = chord.bombs.iter().filter(|&bomb| self.users[bomb] == 1).count() as i32;
        // It saves its own click and marks, and the click that started its chain.
        let mut remedies: ArrayVec<Remedy, 13> = ArrayVec::new();
        remedies
            .push(Remedy { keeps: Beside { joins: 0, opens: 0 }, allowance: 2 + own_marks - chord.hubs.len() as i32 });
        for near in chart.layout.board().neighbours(chord.cell) {
            let Some(other) = self.chords.get(&near) else { continue };
            let more_marks = other.bombs.iter().filter(|bomb| !chord.bombs.contains(bomb)).count();
            let lost_hubs = chord.hubs.iter().filter(|hub| !other.hubs.contains(hub)).count();
            let allowance = own_marks - (more_marks + lost_hubs) as i32;
            if allowance >= 0 {
                remedies.push(Remedy { keeps: self.beside(chord, other), allowance });
            }
        }
        always_has_remedy(&remedies, &besides, links, 0, lone)
    }
}

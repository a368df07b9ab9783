//! Decides chord after chord. Of the ways so far it keeps only those that no other is sure to match.

use arrayvec::ArrayVec;

use super::schedule::{Decision, Reach};
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};

const NO_CHORD: u32 = u32::MAX;
/// Once a sweep cannot be exact, it keeps no more ways than this.
pub const NARROW: usize = 120;

/// One way of deciding the chords so far.
#[derive(Clone)]
struct Way {
    /// Against a click for each lone cell and each opening.
    clicks: i32,
    /// What later chords can gain from: bombs that are marked, and lone cells that are not yet opened.
    assets: u64,
    /// What each chain can still join.
    chains: ArrayVec<Reach, 12>,
    /// Its latest chord, among the `Taken`.
    latest: u32,
    change: Change,
}

/// What the latest decision did to a way. Two that did not match each other before need not always be compared again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    Weaker,
    Chord,
}

struct Taken {
    cell: Cell,
    earlier: u32,
}

impl Way {
    /// None where it has too many chains to hold.
    fn with_chord(&self, decision: &Decision) -> Option<Self> {
        let marks = (decision.bombs & !self.assets).count_ones() as i32;
        let opened = (decision.lone & self.assets).count_ones() as i32;
        // One click for the chord, and one to start its chain.
        let mut clicks = self.clicks + 2 + marks - opened;
        let mut joined = decision.reach;
        let mut chains = ArrayVec::new();
        for &chain in &self.chains {
            if chain & decision.joined_by == 0 {
                chains.push(chain);
            } else {
                joined |= chain;
                clicks -= 1;
            }
        }
        chains.try_push(joined).ok()?;
        Some(Self {
            clicks,
            assets: (self.assets | decision.bombs) & !decision.lone,
            chains,
            latest: self.latest,
            change: Change::Chord,
        })
    }

    fn reach(&self) -> Reach {
        self.chains.iter().fold(0, |all, chain| all | chain)
    }

    /// The lowest is likeliest to end best. Half of what it could gain is counted.
    fn promise(&self, decision: &Decision) -> i32 {
        let reach: i32 = self.chains.iter().map(|&chain| separate(chain, decision)).sum();
        2 * self.clicks - self.assets.count_ones() as i32 - reach
    }

    fn pass(&mut self, decision: &Decision) {
        self.assets &= !decision.settled;
        self.chains.retain(|chain| {
            *chain &= !decision.passed;
            *chain != 0
        });
    }

    /// Whether it does as well as `other`, whatever follows.
    #[inline(always)]
    fn matches(&self, other: &Self, decision: &Decision) -> bool {
        let slack = other.clicks - self.clicks - (other.assets & !self.assets).count_ones() as i32;
        slack >= 0 && other.gains_at_most(slack, self, decision)
    }

    /// Whether its chains can save `slack` clicks more than those of `other` at most, whatever follows.
    fn gains_at_most(&self, mut slack: i32, other: &Self, decision: &Decision) -> bool {
        // A lone cell that no chain reaches is still to be opened, and so saves a click as a chain would.
        let mut unopened = decision.lone_chords & !other.reach();
        let mut used = 0;
        for &chain in &self.chains {
            let mut unmatched = chain & !unopened;
            unopened &= !chain;
            let mut spoken_for = 0;
            let mut shared = 0;
            for (index, &theirs) in other.chains.iter().enumerate() {
                if unmatched & theirs == 0 {
                    continue;
                }
                if used >> index & 1 == 0 {
                    used |= 1 << index;
                    unmatched &= !theirs;
                } else {
                    spoken_for |= theirs;
                    shared += 1;
                }
            }
            slack -= separate(unmatched, decision).min(shared + separate(unmatched & !spoken_for, decision));
            if slack < 0 {
                return false;
            }
        }
        true
    }
}

/// No more chains than this can meet `reach` without meeting each other.
fn separate(mut reach: Reach, decision: &Decision) -> i32 {
    let mut count = 0;
    while reach != 0 {
        let mut clique = reach;
        while clique != 0 {
            let index = clique.trailing_zeros() as usize;
            reach &= !(1 << index);
            clique &= decision.cliques[index];
        }
        count += 1;
    }
    count
}

#[derive(Clone)]
pub struct Swept {
    pub chords: Vec<Cell>,
    /// Whether no way was dropped that might have been the best.
    pub is_exact: bool,
}

/// It keeps `breadth` ways at most.
pub fn sweep(decisions: &[Decision], mut breadth: usize, budget: &mut Budget) -> Result<Swept, Unsolved> {
    let mut ways = vec![Way { clicks: 0, assets: 0, chains: ArrayVec::new(), latest: NO_CHORD, change: Change::None }];
    let mut taken = Vec::new();
    let mut is_exact = true;
    for decision in decisions {
        let mut next = Vec::with_capacity(2 * ways.len());
        for mut way in ways {
            let is_weakened =
                way.assets & decision.settled != 0 || way.chains.iter().any(|chain| chain & decision.passed != 0);
            way.change = if is_weakened { Change::Weaker } else { Change::None };
            way.assets |= decision.new_lone;
            for index in 0..Reach::BITS - decision.new_hubs.leading_zeros() {
                if decision.new_hubs >> index & 1 == 1 {
                    is_exact &= way.chains.try_push(1 << index).is_ok();
                }
            }
            let chorded = way.with_chord(decision);
            is_exact &= chorded.is_some();
            way.pass(decision);
            if let Some(mut chorded) = chorded {
                chorded.pass(decision);
                if !way.matches(&chorded, decision) {
                    chorded.latest = taken.len() as u32;
                    taken.push(Taken { cell: decision.cell, earlier: way.latest });
                    next.push(chorded);
                }
            }
            next.push(way);
        }
        ways = unmatched(next, decision, budget)?;
        if ways.len() > breadth {
            is_exact = false;
            breadth = breadth.min(NARROW);
            ways.sort_by_cached_key(|way| way.promise(decision));
            ways.truncate(breadth);
        }
    }
    let mut latest = ways.iter().min_by_key(|way| way.clicks).map_or(NO_CHORD, |way| way.latest);
    let mut chords = Vec::new();
    while let Some(chord) = taken.get(latest as usize) {
        chords.push(chord.cell);
        latest = chord.earlier;
    }
    chords.reverse();
    Ok(Swept { chords, is_exact })
}

/// Some ways, with what it takes to rule most of them out as a match.
#[derive(Default)]
struct Rivals {
    gists: Vec<Gist>,
    places: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Gist {
    assets: u64,
    reach: Reach,
    clicks: i32,
}

impl Gist {
    fn of(way: &Way) -> Self {
        Self { assets: way.assets, reach: way.reach(), clicks: way.clicks }
    }
}

impl Rivals {
    fn add(&mut self, way: &Way, place: usize) {
        self.gists.push(Gist::of(way));
        self.places.push(place);
    }

    fn match_for(&self, way: &Way, kept: &[Way], decision: &Decision) -> bool {
        let own = Gist::of(way);
        for (index, rival) in self.gists.iter().enumerate() {
            let slack = own.clicks - rival.clicks - (own.assets & !rival.assets).count_ones() as i32;
            let beyond = own.reach & !rival.reach & !decision.lone_chords;
            if slack >= i32::from(beyond != 0)
                && separate(beyond, decision) <= slack
                && way.gains_at_most(slack, &kept[self.places[index]], decision)
            {
                return true;
            }
        }
        false
    }
}

fn unmatched(mut ways: Vec<Way>, decision: &Decision, budget: &mut Budget) -> Result<Vec<Way>, Unsolved> {
    ways.sort_by_cached_key(|way| {
        (way.clicks, way.assets.count_zeros(), -way.chains.iter().map(|chain| chain.count_ones() as i32).sum::<i32>())
    });
    let mut kept: Vec<Way> = Vec::with_capacity(ways.len());
    let mut all = Rivals::default();
    let mut chorded = Rivals::default();
    for way in ways {
        let rivals = if way.change == Change::None { &chorded } else { &all };
        budget.spend(100 + 2 * rivals.places.len())?;
        if rivals.match_for(&way, &kept, decision) {
            continue;
        }
        all.add(&way, kept.len());
        if way.change == Change::Chord {
            chorded.add(&way, kept.len());
        }
        kept.push(way);
    }
    Ok(kept)
}

//! The order in which a sweep decides chords, and the bits that stand for what it must remember.

use std::hash::Hash;

use foldhash::{HashMap, HashMapExt};

use super::choices::{Chord, Hub};
use crate::grid::Cell;

/// A set of hubs and of chords that are still to be decided.
pub type Reach = u32;

/// The deciding of one chord.
pub struct Decision {
    pub cell: Cell,
    // These are sets of bombs and lone cells.
    pub bombs: u64,
    pub lone: u64,
    /// The lone cells that no earlier chord touches.
    pub new_lone: u64,
    /// Those that no later chord touches.
    pub settled: u64,
    /// Itself, its hubs, and its later links.
    pub reach: Reach,
    /// Itself and its hubs. A chain that reaches any of them joins it.
    pub joined_by: Reach,
    pub new_hubs: Reach,
    /// Itself, and the hubs that no later chord touches.
    pub passed: Reach,
    /// Afterwards, the chords within reach that are on lone cells.
    pub lone_chords: Reach,
    /// For each bit of a reach afterwards, others that can only be in one chain with it.
    pub cliques: [Reach; Reach::BITS as usize],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Chord(Cell),
    Hub(Hub),
}

/// Lends each key a bit from its first use to its last.
struct Lender<K> {
    last_use: HashMap<K, usize>,
    lent: HashMap<K, u64>,
    free: u64,
}

impl<K: Copy + Eq + Hash> Lender<K> {
    fn new(free: u64) -> Self {
        Self { last_use: HashMap::new(), lent: HashMap::new(), free }
    }

    /// None where there are not enough.
    fn of(&mut self, keys: impl IntoIterator<Item = K>) -> Option<u64> {
        let mut all = 0;
        for key in keys {
            let bit = *self.lent.entry(key).or_insert(self.free & self.free.wrapping_neg());
            if bit == 0 {
                return None;
            }
            self.free &= !bit;
            all |= bit;
        }
        Some(all)
    }

    fn release(&mut self, keys: impl IntoIterator<Item = K>, turn: usize) -> u64 {
        let mut released = 0;
        for key in keys {
            if self.last_use[&key] == turn {
                released |= self.lent[&key];
            }
        }
        self.free |= released;
        released
    }
}

fn cells_of(chord: &Chord) -> impl Iterator<Item = Cell> {
    chord.bombs.iter().chain(&chord.lone).copied()
}

fn nodes_of(chord: &Chord) -> impl Iterator<Item = Node> {
    chord.hubs.iter().copied().map(Node::Hub).chain([Node::Chord(chord.cell)])
}

/// None where a frontier is too wide to be held in the bits.
pub fn schedule(chords: &[Chord]) -> Option<Vec<Decision>> {
    let mut cells = Lender::new(u64::MAX);
    let mut nodes = Lender::new(Reach::MAX.into());
    for (turn, chord) in chords.iter().enumerate() {
        cells.last_use.extend(cells_of(chord).map(|cell| (cell, turn)));
        nodes.last_use.extend(nodes_of(chord).map(|node| (node, turn)));
    }
    // For each bit, the turn of the chord that has it.
    let mut waiting = [None; Reach::BITS as usize];
    let mut joins = [0; Reach::BITS as usize];
    let mut lone_chords = 0;
    let mut decisions = Vec::with_capacity(chords.len());
    for (turn, chord) in chords.iter().enumerate() {
        let free_cells = cells.free;
        let free_nodes = nodes.free as Reach;
        let lone = cells.of(chord.lone.iter().copied())?;
        let bombs = cells.of(chord.bombs.iter().copied())?;
        let hubs = nodes.of(chord.hubs.iter().copied().map(Node::Hub))? as Reach;
        let joined_by = nodes.of(nodes_of(chord))? as Reach;
        let mut reach = joined_by;
        for &link in &chord.links {
            let later = nodes.last_use[&Node::Chord(link)];
            if later > turn {
                let bit = nodes.of([Node::Chord(link)])? as Reach;
                reach |= bit;
                if free_nodes & bit != 0 {
                    enlist(bit.trailing_zeros() as usize, &chords[later], &mut waiting, &mut joins);
                    if chords[later].lone.contains(&link) {
                        lone_chords |= bit;
                    }
                }
            }
        }
        let settled = cells.release(cells_of(chord), turn);
        let passed = nodes.release(nodes_of(chord), turn) as Reach;
        lone_chords &= !passed;
        for index in 0..waiting.len() {
            joins[index] &= !passed;
            if passed >> index & 1 == 1 {
                waiting[index] = None;
                joins[index] = 0;
            }
        }
        decisions.push(Decision {
            cell: chord.cell,
            bombs,
            lone,
            new_lone: lone & free_cells,
            settled,
            reach,
            joined_by,
            new_hubs: hubs & free_nodes,
            passed,
            lone_chords,
            cliques: joins,
        });
    }
    Some(decisions)
}

fn enlist<'a>(index: usize, chord: &'a Chord, waiting: &mut [Option<&'a Chord>], joins: &mut [Reach]) {
    for (other_index, other) in waiting.iter().enumerate() {
        if other.is_some_and(|other| other.joins(chord)) {
            joins[index] |= 1 << other_index;
            joins[other_index] |= 1 << index;
        }
    }
    waiting[index] = Some(chord);
}

//! Cuts the chords into parts that do not bear on each other, and orders each so that little is
//! half decided at any time.

use foldhash::{HashMap, HashMapExt};

use super::choices::{Chord, Hub};
use crate::grid::Cell;

/// The factor by which each tie that is half decided multiplies the work, roughly.
const WORK_PER_TIE: f64 = 1.3;
/// An order is tried with each of these, in both directions.
const HASTES: [f64; 2] = [0.005, 0.04];

/// Something that several chords have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tie {
    Cell(Cell),
    Opening(u32),
}

struct Web {
    /// For each tie, its chords.
    members: Vec<Vec<usize>>,
    /// For each chord, its ties.
    ties: Vec<Vec<usize>>,
}

impl Web {
    fn of(chords: &[Chord]) -> Self {
        let mut web = Self { members: Vec::new(), ties: Vec::new() };
        let mut numbers: HashMap<Tie, usize> = HashMap::new();
        for (index, chord) in chords.iter().enumerate() {
            let cells = chord.bombs.iter().chain(&chord.lone).chain(&chord.links).chain([&chord.cell]);
            let mut own: Vec<Tie> = cells.copied().map(Tie::Cell).collect();
            for hub in &chord.hubs {
                if let Hub::Opening(opening) = *hub {
                    own.push(Tie::Opening(opening));
                }
            }
            let mut ties = Vec::new();
            for tie in own {
                let number = *numbers.entry(tie).or_insert(web.members.len());
                if number == web.members.len() {
                    web.members.push(Vec::new());
                }
                if !ties.contains(&number) {
                    web.members[number].push(index);
                    ties.push(number);
                }
            }
            web.ties.push(ties);
        }
        web
    }

    /// Takes next the chord that begins the fewest ties, less those that it ends. `haste` favours the
    /// order as given. Also returns an estimate of the work.
    fn walk(&self, is_reversed: bool, haste: f64) -> (Vec<Vec<usize>>, f64) {
        let count = self.ties.len();
        let mut left: Vec<usize> = self.members.iter().map(Vec::len).collect();
        let mut is_offered = vec![false; count];
        let mut parts = Vec::new();
        let mut work = 0.0;
        let rank = |index: usize| if is_reversed { count - 1 - index } else { index };
        for start in (0..count).map(rank) {
            if is_offered[start] {
                continue;
            }
            is_offered[start] = true;
            let mut offered = vec![start];
            let mut part = Vec::new();
            let mut begun = 0;
            while !offered.is_empty() {
                let mut best = 0;
                let mut least = f64::MAX;
                for (place, &index) in offered.iter().enumerate() {
                    let mut growth = haste * rank(index) as f64;
                    for &tie in &self.ties[index] {
                        growth += f64::from(u8::from(left[tie] == self.members[tie].len())) - 1.0 / left[tie] as f64;
                    }
                    if growth < least {
                        least = growth;
                        best = place;
                    }
                }
                let index = offered.swap_remove(best);
                for &tie in &self.ties[index] {
                    if left[tie] == self.members[tie].len() {
                        begun += 1;
                        for &other in &self.members[tie] {
                            if !is_offered[other] {
                                is_offered[other] = true;
                                offered.push(other);
                            }
                        }
                    }
                    left[tie] -= 1;
                    begun -= i32::from(left[tie] == 0);
                }
                work += WORK_PER_TIE.powi(begun);
                part.push(index);
            }
            parts.push(part);
        }
        (parts, work)
    }
}

/// `chords` come along the board's length.
pub fn parts(chords: &[Chord]) -> Vec<Vec<Chord>> {
    let web = Web::of(chords);
    let mut best = Vec::new();
    let mut least = f64::INFINITY;
    for haste in HASTES {
        for is_reversed in [false, true] {
            let (parts, work) = web.walk(is_reversed, haste);
            if work < least || best.is_empty() {
                least = work;
                best = parts;
            }
        }
    }
    best.into_iter().map(|part| part.into_iter().map(|index| chords[index].clone()).collect()).collect()
}

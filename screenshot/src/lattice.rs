//! Grows the lines between cells from a few cells to the whole board.

use std::ops::Range;

use super::comb::{Comb, SAMPLES, SLACK, bent, fitted};
use super::photo::{Bearing, Photo};
use super::rhythm::Beat;

/// The least change of a channel that makes an edge.
const FAINTEST: i32 = 3;
const MOST_ROUNDS: usize = 9;

#[derive(Clone, Debug)]
pub struct Lattice {
    /// By `Bearing`.
    pub combs: [Comb; 2],
    /// Row by row, how many of its four sides each cell shows.
    pub sides: Vec<u8>,
}

/// Whether an edge near `line` runs straight along the part `span` of `other`.
fn has_side(photo: &Photo, bearing: Bearing, own: Comb, line: i32, other: Comb, span: Range<f32>) -> bool {
    let reach = SLACK * own.pitch;
    let middle = own.at(line as f32);
    if middle < reach || middle > photo.length(bearing) as f32 - reach {
        return true;
    }
    let besides: [i32; SAMPLES] = std::array::from_fn(|sample| {
        other.at(span.start + (span.end - span.start) * sample as f32 / (SAMPLES - 1) as f32) as i32
    });
    for place in (middle - reach).round() as i32..=(middle + reach).round() as i32 {
        // For each channel, how many samples rise and how many fall.
        let mut votes = [[0; 2]; 3];
        for (taken, &beside) in besides.iter().enumerate() {
            for (votes, change) in votes.iter_mut().zip(photo.change(bearing, place, beside, own.step())) {
                votes[0] += usize::from(change >= FAINTEST);
                votes[1] += usize::from(change <= -FAINTEST);
            }
            let most = votes.as_flattened().iter().copied().max().unwrap_or(0);
            if most == SAMPLES - 1 {
                return true;
            } else if most < taken {
                break;
            }
        }
    }
    false
}

impl Lattice {
    /// None where the beat leads to no board.
    pub fn grown_from(beat: Beat, photo: &Photo) -> Option<Self> {
        let seed = |bearing: Bearing| {
            let comb = Comb::straight(beat.centre[bearing as usize] - 2.5 * beat.pitch, beat.pitch, 5);
            comb.widened(0, photo.length(bearing))
        };
        let mut combs = Bearing::BOTH.map(seed);
        let mut doubts = [1.0; 2];
        let mut found: Option<Self> = None;
        for _ in 0..MOST_ROUNDS {
            let around = Bearing::BOTH.map(|bearing| {
                let own = combs[bearing as usize];
                let fitted = fitted(photo, bearing, own, combs[bearing.other() as usize], doubts[bearing as usize]);
                fitted.widened(own.cells.max(3), photo.length(bearing))
            });
            if (around[0].pitch / around[1].pitch - 1.0).abs() > 0.08 {
                return None;
            }
            let next = Self::of(around, photo).best_part()?;
            combs = next.combs;
            doubts = combs.map(|comb| (0.3 * comb.pitch / comb.cells as f32).min(1.0));
            let has_settled = found.is_some_and(|last| last.sides.len() == next.sides.len());
            found = Some(next);
            if has_settled {
                break;
            }
        }
        found
    }

    /// Grown further along any bend in its lines.
    pub fn with_bends(mut self, photo: &Photo) -> Self {
        for _ in 0..MOST_ROUNDS {
            let mut around = self.combs;
            for bearing in Bearing::BOTH {
                let own = self.combs[bearing as usize];
                if let Some(bent) = bent(photo, bearing, own, self.combs[bearing.other() as usize]) {
                    around[bearing as usize] = bent.widened(own.cells, photo.length(bearing));
                }
            }
            if around == self.combs {
                break;
            }
            let Some(next) = Self::of(around, photo).best_part().filter(|next| next.worth() >= self.worth()) else {
                break;
            };
            let has_settled = next.sides.len() == self.sides.len();
            self = next;
            if has_settled {
                break;
            }
        }
        self
    }

    fn of(combs: [Comb; 2], photo: &Photo) -> Self {
        let [columns, rows] = combs;
        let mut sides = vec![0; (columns.cells * rows.cells) as usize];
        for bearing in Bearing::BOTH {
            let own = combs[bearing as usize];
            let other = combs[bearing.other() as usize];
            for beside in 0..other.cells {
                let span = beside as f32 + 0.2..beside as f32 + 0.8;
                for line in (0..=own.cells).filter(|&line| has_side(photo, bearing, own, line, other, span.clone())) {
                    for cell in (line - 1).max(0)..own.cells.min(line + 1) {
                        let (x, y) = if bearing == Bearing::Across { (cell, beside) } else { (beside, cell) };
                        sides[(y * columns.cells + x) as usize] += 1;
                    }
                }
            }
        }
        Self { combs, sides }
    }

    fn worth_of(sides: u8) -> i32 {
        [-6, -6, -4, -1, 2][usize::from(sides)]
    }

    /// How much like a board it is: about two for each cell.
    pub fn worth(&self) -> i32 {
        self.sides.iter().copied().map(Self::worth_of).sum()
    }

    /// The rectangle of cells with the most worth, if that is at least 3 each way.
    fn best_part(&self) -> Option<Self> {
        let [columns, rows] = self.combs;
        let width = columns.cells as usize;
        let mut best = (0, 0..0, 0..0);
        for top in 0..rows.cells {
            let mut worths = vec![0; width];
            for bottom in top..rows.cells {
                let mut left = 0;
                let mut run = 0;
                for (x, worth) in (0..).zip(&mut worths) {
                    *worth += Self::worth_of(self.sides[bottom as usize * width + x as usize]);
                    if run <= 0 {
                        left = x;
                        run = 0;
                    }
                    run += *worth;
                    if run > best.0 && x - left >= 2 && bottom - top >= 2 {
                        best = (run, left..x + 1, top..bottom + 1);
                    }
                }
            }
        }
        let (worth, across, down) = best;
        let row_of = |y: i32| &self.sides[y as usize * width..][across.start as usize..across.end as usize];
        let sides = down.clone().flat_map(row_of).copied().collect();
        (worth > 0).then(|| Self { combs: [columns.part(across), rows.part(down)], sides })
    }

    /// Whether its lines go on past one of its ends, into cells that the picture cuts through.
    pub fn is_cut(&self, photo: &Photo) -> bool {
        for bearing in Bearing::BOTH {
            let own = self.combs[bearing as usize];
            let other = self.combs[bearing.other() as usize];
            let room_after = (photo.length(bearing.other()) as f32 - other.end()) / other.pitch;
            let end = other.cells as f32;
            for (room, span) in [(other.start / other.pitch, -0.35..-0.2), (room_after, end + 0.2..end + 0.35)] {
                let count = |own: Comb| {
                    (1..own.cells).filter(|&line| has_side(photo, bearing, own, line, other, span.clone())).count()
                };
                // A texture has as many edges between the lines.
                let between = count(Comb { start: own.at(-0.5), ..own });
                if room > 0.25 && 3 * count(own) > 2 * (own.cells as usize - 1) && 3 * between < 2 * count(own) {
                    return true;
                }
            }
        }
        false
    }
}

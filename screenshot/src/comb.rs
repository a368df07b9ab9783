//! The lines between cells in one direction, and how they are fitted to a picture's edges.

use std::f32::consts::TAU;
use std::ops::Range;

use super::photo::{Bearing, Photo};
use xbomb_engine::grid::Board;

/// Of a cell: how far from its line the edge of a bevel or a gap may be.
const SLACK: f32 = 0.14;
/// Along the side of a cell.
const SAMPLES: usize = 8;
const HARMONICS: usize = 5;
/// In pixels. A true bend has one, before any scaling.
const SHRINKS: Range<f32> = 0.5..2.5;
/// The mean of the squared distances of the lines from a bend, in pixels.
const LOOSEST_BEND: f32 = 0.3;
/// Fewer cells are near enough to a straight comb.
const FEWEST_TO_BEND: i32 = 12;
/// A bend must fit so many times better than a straight comb.
const CLEARLY_BETTER: f32 = 4.0;

/// Lines at equal distances, or at two where there is a `bend`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comb {
    /// Where the first line is.
    pub start: f32,
    pub pitch: f32,
    /// One fewer than the lines.
    pub cells: i32,
    pub bend: Option<Bend>,
}

/// GTK gives the pixels that are left over to the first cells, so those after some line are smaller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bend {
    pub line: i32,
    /// By how many pixels.
    pub shrink: f32,
}

impl Comb {
    pub fn straight(start: f32, pitch: f32, cells: i32) -> Self {
        Self { start, pitch, cells, bend: None }
    }

    /// `cells` from the first line.
    pub fn at(self, cells: f32) -> f32 {
        let straight = self.start + cells * self.pitch;
        let Some(Bend { line, shrink }) = self.bend else { return straight };
        let past_bend = |cells: f32| (cells - line as f32).max(0.0);
        straight - shrink * (past_bend(cells) - past_bend(0.0))
    }

    pub fn end(self) -> f32 {
        self.at(self.cells as f32)
    }

    pub fn part(self, cells: Range<i32>) -> Self {
        let bend = self.bend.map(|bend| Bend { line: bend.line - cells.start, ..bend });
        Self { start: self.at(cells.start as f32), pitch: self.pitch, cells: cells.end - cells.start, bend }
    }

    /// The cell that a place is in, or would be.
    pub fn cell_at(self, place: f32) -> i32 {
        let straight = (place - self.start) / self.pitch;
        (straight + (place - self.at(straight)) / self.pitch).floor() as i32
    }

    /// With up to so many more cells before and after, as far as they are whole within `length`.
    pub fn widened(self, [before, after]: [i32; 2], length: i32) -> Self {
        let first = (-self.start / self.pitch - SLACK).ceil() as i32;
        let last_pitch = self.at(self.cells as f32 + 1.0) - self.end();
        let last = self.cells + ((length as f32 - self.end()) / last_pitch + SLACK).floor() as i32;
        let first = first.max(-before);
        self.part(first..last.min(self.cells + after).min(first + Board::LONGEST_SIDE as i32).max(first))
    }

    /// An edge of a large cell may be blurred over several pixels.
    fn step(self) -> i32 {
        1 + (self.pitch / 24.0) as i32
    }
}

/// For each place along `own`, how much of an edge there runs the whole height of the cells. No digit's does.
fn straight_edges(photo: &Photo, bearing: Bearing, places: Range<i32>, own: Comb, other: Comb) -> Vec<f32> {
    let mut strengths = Vec::new();
    for place in places {
        let mut strength = 0.0;
        for cell in (0..other.cells).step_by(1 + other.cells as usize / 9) {
            let mut changes: [i32; SAMPLES] = std::array::from_fn(|sample| {
                let beside = other.at(cell as f32 + (sample as f32 + 0.5) / SAMPLES as f32) as i32;
                photo.change(bearing, place, beside, own.step()).into_iter().map(i32::abs).max().unwrap_or(0)
            });
            changes.sort_unstable();
            strength += ((changes[2] - 1).max(0) as f32).sqrt();
        }
        strengths.push(strength);
    }
    strengths
}

/// How much of `strengths` repeats at `pitch`, by the first few harmonics.
fn harmonics(strengths: &[f32], pitch: f32) -> [[f32; 2]; HARMONICS] {
    let times = |[a, b]: [f32; 2], [c, d]: [f32; 2]| [a * c - b * d, a * d + b * c];
    let turn = [(TAU / pitch).cos(), (TAU / pitch).sin()];
    let mean = strengths.iter().sum::<f32>() / strengths.len().max(1) as f32;
    let mut sums = [[0.0; 2]; HARMONICS];
    let mut angle = [1.0, 0.0];
    for strength in strengths {
        let mut term = [strength - mean, 0.0];
        for sum in sums.iter_mut().take((pitch / 2.5) as usize) {
            term = times(term, angle);
            *sum = [sum[0] + term[0], sum[1] + term[1]];
        }
        angle = times(angle, turn);
    }
    sums
}

/// Where a line is, from the start of `strengths`. The middle of a bevel or a gap is the line, so the edges near it
/// count less the further they are.
fn phase(strengths: &[f32], pitch: f32) -> f32 {
    let parts = harmonics(strengths, pitch);
    let weight_at = |offset: f32| {
        let mut weight = 0.0;
        for (index, ([cosine, sine], share)) in parts.into_iter().zip([0.85, 0.5, 0.17]).enumerate() {
            let angle = TAU * (index + 1) as f32 * offset / pitch;
            weight += (cosine * angle.cos() + sine * angle.sin()) * share;
        }
        weight
    };
    let offsets = (0..128).map(|step| pitch * step as f32 / 128.0);
    offsets.map(|offset| (offset, weight_at(offset))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |best| best.0)
}

/// `own`, moved, stretched and bent onto the edges. Its pitch is right to within `doubt` pixels. Where its lines are
/// `is_placed` already, they may stay between the edges, which are then the stems of digits.
pub fn fitted(photo: &Photo, bearing: Bearing, own: Comb, other: Comb, doubt: f32, is_placed: bool) -> Comb {
    let first = own.at(-0.3) as i32;
    let strengths = straight_edges(photo, bearing, first..own.at(own.cells as f32 + 0.3) as i32, own, other);
    let power = |pitch: f32| harmonics(&strengths, pitch).as_flattened().iter().map(|part| part * part).sum::<f32>();
    let mut pitch = own.pitch;
    for step in [doubt / 5.0, doubt / 25.0] {
        let tries = (-5..=5).map(|steps| pitch + step * steps as f32);
        pitch =
            tries.map(|pitch| (pitch, power(pitch))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(pitch, |best| best.0);
    }
    // By the edges from `start` on, the line that is nearest to a place.
    let line_near = |place: f32, start: usize, length: usize| {
        let edges = &strengths[start.min(strengths.len())..(start + length).min(strengths.len())];
        // With an even step, a change is measured half a pixel early.
        let line = first as f32 + start as f32 + phase(edges, pitch) - if own.step() % 2 == 0 { 0.5 } else { 0.0 };
        let step = if is_placed { pitch / 2.0 } else { pitch };
        line + ((place - line) / step).round() * step
    };
    let middle = own.cells / 2;
    let start = line_near(own.at(middle as f32), 0, strengths.len()) - middle as f32 * pitch;
    let straight = Comb::straight(start, pitch, own.cells);
    if own.cells < FEWEST_TO_BEND {
        return straight;
    }
    // The outermost lines are edges on one side only, so they cannot be placed like the others.
    let mut inner_lines = Vec::new();
    for line in 1..own.cells {
        let place = own.at(line as f32);
        inner_lines.push(line_near(place, (place - 1.3 * pitch - first as f32) as usize, (2.6 * pitch) as usize));
    }
    bent(&inner_lines).unwrap_or(straight)
}

/// The comb with a bend that has these lines between its cells. None where they show no bend.
fn bent(places: &[f32]) -> Option<Comb> {
    let cells = places.len() as i32 + 1;
    let first = *places.first()?;
    let last = *places.last()?;
    let misfit =
        |comb: &Comb| (1..).zip(places).map(|(line, place)| (comb.at(line as f32) - place).powi(2)).sum::<f32>();
    let mut candidates = Vec::new();
    for line in 2..cells - 1 {
        let middle = places[line as usize - 1];
        let pitch = (middle - first) / (line - 1) as f32;
        let shrink = pitch - (last - middle) / (cells - 1 - line) as f32;
        if SHRINKS.contains(&shrink) {
            candidates.push(Comb { start: first - pitch, pitch, cells, bend: Some(Bend { line, shrink }) });
        }
    }
    let best = candidates.into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b)))?;
    let straight_pitch = (last - first) / (cells - 2) as f32;
    let straight = Comb::straight(first - straight_pitch, straight_pitch, cells);
    let is_close = misfit(&best) < cells as f32 * LOOSEST_BEND;
    (is_close && misfit(&best) * CLEARLY_BETTER < misfit(&straight)).then_some(best)
}

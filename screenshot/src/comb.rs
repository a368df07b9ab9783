//! The lines between cells in one direction, and how they are fitted to a picture's edges.

use std::f32::consts::TAU;
use std::ops::Range;

use super::photo::{Bearing, Photo};
use xbomb_engine::grid::Board;

/// Of a cell: how far from its line the edge of a bevel or a gap may be.
pub const SLACK: f32 = 0.14;
/// Along the side of a cell.
pub const SAMPLES: usize = 8;
const HARMONICS: usize = 5;
/// In pixels. A true bend has one, before any scaling.
const LEAST_SHRINK: f32 = 0.5;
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

    /// With up to `more` cells at each end, as far as they are whole within `length`.
    pub fn widened(self, more: i32, length: i32) -> Self {
        let first = (-self.start / self.pitch - SLACK).ceil() as i32;
        let last_pitch = self.at(self.cells as f32 + 1.0) - self.end();
        let last = self.cells + ((length as f32 - self.end()) / last_pitch + SLACK).floor() as i32;
        let first = first.max(-more);
        self.part(first..last.min(self.cells + more).min(first + Board::LONGEST_SIDE as i32).max(first))
    }

    /// An edge of a large cell may be blurred over several pixels.
    pub fn step(self) -> i32 {
        1 + (self.pitch / 24.0) as i32
    }
}

/// For each place along `own`, how much of an edge there runs the whole height of the cells. No digit's does.
fn straight_edges(photo: &Photo, bearing: Bearing, places: Range<i32>, own: Comb, other: Comb) -> Vec<f32> {
    let mut strengths = Vec::new();
    for place in places {
        let mut strength = 0.0;
        for cell in (0..other.cells).step_by(1 + other.cells as usize / 12) {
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

/// `own`, moved and stretched onto the edges. Its pitch is right to within `doubt` pixels.
pub fn fitted(photo: &Photo, bearing: Bearing, own: Comb, other: Comb, doubt: f32) -> Comb {
    let first = own.at(-0.3) as i32;
    let strengths = straight_edges(photo, bearing, first..own.at(own.cells as f32 + 0.3) as i32, own, other);
    let power = |pitch: f32| harmonics(&strengths, pitch).as_flattened().iter().map(|part| part * part).sum::<f32>();
    let steps = if doubt > 0.0 { -20..=20 } else { 0..=0 };
    let tries = steps.map(|step| own.pitch + doubt * step as f32 / 20.0);
    let best = tries.map(|pitch| (pitch, power(pitch))).max_by(|a, b| a.1.total_cmp(&b.1));
    let pitch = best.map_or(own.pitch, |(pitch, _)| pitch);
    // The middle of a bevel or a gap is the line, so the edges near it count less the further they are.
    let parts = harmonics(&strengths, pitch);
    let weight_at = |offset: f32| {
        let mut weight = 0.0;
        for (index, [cosine, sine]) in parts.into_iter().enumerate() {
            let angle = TAU * (index + 1) as f32 * offset / pitch;
            weight += (cosine * angle.cos() + sine * angle.sin()) * [0.85, 0.5, 0.17, 0.0, 0.0][index];
        }
        weight
    };
    let offsets = (0..128).map(|step| pitch * step as f32 / 128.0);
    let offset = offsets.max_by(|&a, &b| weight_at(a).total_cmp(&weight_at(b))).unwrap_or(0.0);
    // With an even step, a change is measured half a pixel early.
    let line = first as f32 + offset - if own.step() % 2 == 0 { 0.5 } else { 0.0 };
    Comb::straight(line + ((own.start - line) / pitch).round() * pitch, pitch, own.cells)
}

/// `own` with the bend that its edges show. None where they show none.
pub fn bent(photo: &Photo, bearing: Bearing, own: Comb, other: Comb) -> Option<Comb> {
    // The outermost lines are edges on one side only, so they cannot be placed like the others.
    let inner = 1..own.cells;
    let mut places = Vec::new();
    for line in inner.clone() {
        let around = Comb::straight(own.at(line as f32), own.pitch, 0);
        places.push(fitted(photo, bearing, around.part(-1..1), other, 0.0).at(1.0));
    }
    let first = *places.first()?;
    let last = *places.last()?;
    let misfit = |comb: &Comb| {
        inner.clone().zip(&places).map(|(line, place)| (comb.at(line as f32) - place).powi(2)).sum::<f32>()
    };
    let mut candidates = Vec::new();
    for line in 2..own.cells - 1 {
        let middle = places[line as usize - 1];
        let pitch = (middle - first) / (line - 1) as f32;
        let shrink = pitch - (last - middle) / (own.cells - 1 - line) as f32;
        if (LEAST_SHRINK..SLACK * pitch).contains(&shrink) {
            candidates.push(Comb { start: first - pitch, pitch, cells: own.cells, bend: Some(Bend { line, shrink }) });
        }
    }
    let best = candidates.into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b)))?;
    let straight_pitch = (last - first) / (own.cells - 2) as f32;
    let straight = Comb::straight(first - straight_pitch, straight_pitch, own.cells);
    (misfit(&best) * CLEARLY_BETTER < misfit(&straight)).then_some(best)
}

//! Where a picture's edges repeat at the same distance across and down. Those places may be boards.

use super::photo::{Bearing, Photo};

/// In pixels. Edges are summed over bands of this width, so that only straight ones stand out.
const BAND: usize = 8;
const SMALLEST_CELL: usize = 10;
const LARGEST_CELL: usize = 300;
const MOST_PITCHES: usize = 10;

/// A guess at a lattice.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// The side of a cell, to the nearest pixel.
    pub pitch: f32,
    /// Where it repeats most plainly, across and down.
    pub centre: [f32; 2],
}

/// For each band, how much the edge at each place along it stands out from those nearby.
type Bands = Vec<Vec<f32>>;

pub struct Rhythm {
    /// By `Bearing`.
    bands: [Bands; 2],
}

fn band_of(sums: &[[i32; 3]]) -> Vec<f32> {
    let mut running = vec![0.0; sums.len() + 1];
    let mut edges = vec![0.0; sums.len()];
    for place in 1..sums.len() {
        let change = (0..3).map(|channel| (sums[place][channel] - sums[place - 1][channel]).abs()).max().unwrap_or(0);
        // The root lets a faint edge count beside a strong one.
        edges[place] = (change as f32 / BAND as f32 - 1.0).max(0.0).sqrt();
        running[place + 1] = running[place] + edges[place];
    }
    for (place, edge) in edges.iter_mut().enumerate() {
        let start = place.saturating_sub(BAND);
        let end = sums.len().min(place + BAND + 1);
        *edge -= (running[end] - running[start]) / (end - start) as f32;
    }
    edges
}

fn product(one: &[f32], other: &[f32]) -> f32 {
    // Separate sums let the processor work on eight at a time.
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum()
}

impl Rhythm {
    pub fn of(photo: &Photo) -> Self {
        let mut across = Bands::new();
        let mut columns = vec![[0; 3]; photo.width() as usize];
        let mut down = vec![vec![[0; 3]; photo.height() as usize]; photo.width() as usize / BAND];
        for (y, row) in photo.rows().enumerate() {
            for (sum, &value) in columns.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
                *sum += i32::from(value);
            }
            for (band, pixels) in down.iter_mut().zip(row.as_chunks::<BAND>().0) {
                band[y] = [0, 1, 2].map(|channel| pixels.iter().map(|pixel| i32::from(pixel[channel])).sum());
            }
            if (y + 1) % BAND == 0 {
                across.push(band_of(&columns));
                columns.fill([0; 3]);
            }
        }
        Self { bands: [across, down.iter().map(|sums| band_of(sums)).collect()] }
    }

    /// Takes the edges between `from` and `to` out of account.
    pub fn silence(&mut self, from: [f32; 2], to: [f32; 2]) {
        for bearing in Bearing::BOTH {
            let along = from[bearing as usize] as usize..to[bearing as usize] as usize + 1;
            let beside = bearing.other() as usize;
            let bands = self.bands[bearing as usize].iter_mut().take(to[beside] as usize / BAND + 1);
            for band in bands.skip(from[beside] as usize / BAND) {
                for edge in band.iter_mut().take(along.end).skip(along.start) {
                    *edge = 0.0;
                }
            }
        }
    }

    /// The likeliest first.
    pub fn beats(&self) -> impl Iterator<Item = Beat> {
        let shortest = self.bands[0].len().min(self.bands[1].len()) * BAND;
        let longest = LARGEST_CELL.min(shortest / 2);
        let mut strengths = vec![0.0; longest + 2];
        for (pitch, strength) in strengths.iter_mut().enumerate().skip(SMALLEST_CELL - 1) {
            // In a large picture, every other band is enough.
            let echo = |bands: &Bands| {
                let some = bands.iter().step_by(1 + bands.len() / 100);
                some.map(|band| product(band, &band[pitch.min(band.len())..])).sum::<f32>().max(0.0)
            };
            *strength = (echo(&self.bands[0]) * echo(&self.bands[1])).sqrt();
        }
        let is_peak =
            |&pitch: &usize| strengths[pitch] > strengths[pitch - 1] && strengths[pitch] >= strengths[pitch + 1];
        let mut pitches: Vec<usize> = (SMALLEST_CELL..=longest).filter(is_peak).collect();
        pitches.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
        // A cell that is no whole number of pixels echoes best at one of its multiples.
        let mut found: Vec<f32> = Vec::new();
        for &pitch in pitches.iter().take(MOST_PITCHES) {
            let is_echoed = |part: f32| pitches.iter().any(|&other| (other as f32 - part).abs() < 1.0);
            for cells in (1..=5).rev() {
                let part = pitch as f32 / cells as f32;
                let is_likely = is_echoed(part) || (cells == 2 && part >= SMALLEST_CELL as f32);
                if is_likely && !found.iter().any(|other| (other - part).abs() < 0.9) {
                    found.push(part);
                }
            }
        }
        found.into_iter().map(|pitch| Beat { pitch, centre: self.centre_of(pitch) })
    }

    /// The middle of the few cells in which the edges echo best both ways.
    fn centre_of(&self, pitch: f32) -> [f32; 2] {
        let lag = (pitch + 0.5) as usize;
        let rows = self.bands[0].len();
        let columns = self.bands[1].len();
        // For each bearing, the sum of the echoes above and to the left of each block.
        let mut sums = vec![vec![[0.0; 2]; columns + 1]; rows + 1];
        let echo = |band: &[f32], block: usize| {
            let start = (block * BAND).saturating_sub(lag / 2);
            product(&band[start..start + BAND], band.get(start + lag..).unwrap_or_default())
        };
        for y in 0..rows {
            let mut in_row = [0.0; 2];
            for x in 0..columns {
                in_row[0] += f64::from(echo(&self.bands[0][y], x));
                in_row[1] += f64::from(echo(&self.bands[1][x], y));
                sums[y + 1][x + 1] = [0, 1].map(|bearing| sums[y][x + 1][bearing] + in_row[bearing]);
            }
        }
        let side = (5 * lag / BAND).min(rows).min(columns);
        let mut best = (0.0, [0, 0]);
        for y in 0..=rows - side {
            for x in 0..=columns - side {
                let within = |bearing: usize| {
                    let corner = |x: usize, y: usize| sums[y][x][bearing];
                    corner(x + side, y + side) - corner(x, y + side) - corner(x + side, y) + corner(x, y)
                };
                let strength = within(0).min(within(1));
                if strength > best.0 {
                    best = (strength, [x, y]);
                }
            }
        }
        best.1.map(|block| (block as f32 + side as f32 / 2.0) * BAND as f32)
    }
}

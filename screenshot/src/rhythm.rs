//! Where a picture's edges repeat at the same distance across and down. Those places may be boards.

use super::photo::Photo;

/// In places. Edges are summed over bands of this width, so that only straight ones stand out.
const BAND: usize = 8;
/// Distances are tried from this many places to twice as many, and then the places are made twice as large.
const SHORTEST_LAG: usize = 12;
/// The side of a square in which edges are compared, in cells.
const WINDOW: usize = 4;
/// Fainter edges than this, for each place, are noise.
const LEAST_ENERGY: f32 = 0.03;
const WEAKEST: f32 = 0.06;
/// In levels. No edge counts for more, or the digits would drown a faint lattice.
const STRONGEST_EDGE: f32 = 40.0;
/// A beat counts for so much less with each earlier one of its pitch, or a table would take all the tries.
const REPETITION: f32 = 0.8;

/// A guess at a lattice. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub pitch: f32,
    /// How far out the pitch may be.
    pub doubt: f32,
    pub centre: [f32; 2],
    /// The share of the edges there that repeat.
    pub strength: f32,
}

/// For each band, the strength of the edge at each place along it.
type Bands = Vec<Vec<f32>>;

fn edges_of(sums: &[[i16; 3]]) -> Vec<f32> {
    let mut edges = vec![0.0];
    for pair in sums.windows(2) {
        let change = (0..3).map(|channel| (pair[1][channel] - pair[0][channel]).abs()).max().unwrap_or(0);
        // The root lets a faint edge count beside a strong one.
        edges.push((f32::from(change) / BAND as f32 - 1.0).clamp(0.0, STRONGEST_EDGE).sqrt());
    }
    edges
}

/// By `Bearing`.
fn bands_of(photo: &Photo) -> [Bands; 2] {
    let mut across = Bands::new();
    let mut columns = vec![[0; 3]; photo.width() as usize];
    let mut down = vec![vec![[0; 3]; photo.height() as usize]; photo.width() as usize / BAND];
    for (y, row) in photo.rows().enumerate() {
        for (sum, &value) in columns.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
            *sum += i16::from(value);
        }
        for (band, pixels) in down.iter_mut().zip(row.as_chunks::<BAND>().0) {
            band[y] = [0, 1, 2].map(|channel| pixels.iter().map(|pixel| i16::from(pixel[channel])).sum());
        }
        if (y + 1) % BAND == 0 {
            across.push(edges_of(&columns));
            columns.fill([0; 3]);
        }
    }
    [across, down.iter().map(|sums| edges_of(sums)).collect()]
}

fn halved(bands: &Bands) -> Bands {
    let mut all = Bands::new();
    for [one, other] in bands.as_chunks().0 {
        let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
        all.push(pairs.map(|([a, b], [c, d])| (a + b + c + d) / 2.0).collect());
    }
    all
}

/// How much each edge stands out from those nearby, blurred for cells that are no whole number of places. It has a
/// margin of zeros at each end.
fn relief(band: &[f32]) -> Vec<f32> {
    let margin = [0.0; BAND];
    let padded = [&margin, band, &margin].concat();
    let mut relief = vec![0.0; SHORTEST_LAG];
    let mut sum: f32 = padded[..2 * BAND].iter().sum();
    for near in padded.windows(2 * BAND + 1) {
        sum += near[2 * BAND];
        relief.push((near[BAND - 1] + 2.0 * near[BAND] + near[BAND + 1]) / 4.0 - sum / near.len() as f32);
        sum -= near[0];
    }
    relief.extend([0.0; SHORTEST_LAG]);
    relief
}

/// For each corner of a block, the sum of the products of edges `lag` apart, above it and to its left. Each is by
/// `Bearing`.
struct Echoes(Vec<Vec<[f64; 2]>>);

impl Echoes {
    fn of(reliefs: &[Bands; 2], lag: usize) -> Self {
        let echo = |band: &[f32], block: usize| {
            let start = SHORTEST_LAG + block * BAND - lag / 2;
            let pairs = band[start..start + BAND].iter().zip(&band[start + lag..start + lag + BAND]);
            f64::from(pairs.map(|(one, other)| one * other).sum::<f32>())
        };
        let mut sums = vec![vec![[0.0; 2]; reliefs[1].len() + 1]];
        for (y, across) in reliefs[0].iter().enumerate() {
            let mut in_row = [0.0; 2];
            let mut row = sums[y].clone();
            for (x, down) in reliefs[1].iter().enumerate() {
                in_row = [in_row[0] + echo(across, x), in_row[1] + echo(down, y)];
                row[x + 1] = [row[x + 1][0] + in_row[0], row[x + 1][1] + in_row[1]];
            }
            sums.push(row);
        }
        Self(sums)
    }

    /// In a rectangle of blocks.
    fn within(&self, [x, y]: [usize; 2], [width, height]: [usize; 2]) -> [f32; 2] {
        let [top, bottom] = [&self.0[y], &self.0[y + height]];
        [0, 1].map(|own| (bottom[x + width][own] - bottom[x][own] - top[x + width][own] + top[x][own]) as f32)
    }
}

/// The strongest in each neighbourhood, for each lag. A place has `scale` pixels.
fn beats_in(bands: &[Bands; 2], scale: f32) -> Vec<Beat> {
    let reliefs = [0, 1].map(|bearing| bands[bearing].iter().map(|band| relief(band)).collect());
    let energies = Echoes::of(&reliefs, 0);
    let blocks = [bands[1].len(), bands[0].len()];
    let mut beats = Vec::new();
    for lag in SHORTEST_LAG..2 * SHORTEST_LAG {
        let echoes = Echoes::of(&reliefs, lag);
        let side = WINDOW * lag / BAND;
        let size = blocks.map(|all| all.min(side));
        let noise = LEAST_ENERGY * (size[0] * size[1] * BAND) as f32;
        let tiles_across = blocks[0] / side + 1;
        let mut best = vec![
            Beat { pitch: lag as f32 * scale, doubt: scale, centre: [0.0; 2], strength: 0.0 };
            tiles_across * (blocks[1] / side + 1)
        ];
        for y in (0..=blocks[1] - size[1]).step_by(2) {
            for x in (0..=blocks[0] - size[0]).step_by(2) {
                let echo = echoes.within([x, y], size);
                let energy = energies.within([x, y], size);
                let strength = (echo[0] / (energy[0] + noise)).min(echo[1] / (energy[1] + noise));
                let own = &mut best[y / side * tiles_across + x / side];
                if strength > own.strength {
                    own.strength = strength;
                    own.centre = [2 * x + size[0], 2 * y + size[1]].map(|twice| (twice * BAND) as f32 * scale / 2.0);
                }
            }
        }
        beats.extend(best.into_iter().filter(|beat| beat.strength > WEAKEST));
    }
    beats
}

/// The likeliest first. None is near an earlier one of its pitch.
pub struct Beats(Vec<Beat>);

impl Beats {
    pub fn of(photo: &Photo) -> Self {
        let mut bands = bands_of(photo);
        let mut beats = Vec::new();
        let mut scale = 1.0;
        while bands.iter().all(|own| own.len() * BAND > 2 * SHORTEST_LAG) {
            beats.extend(beats_in(&bands, scale));
            bands = [halved(&bands[0]), halved(&bands[1])];
            scale *= 2.0;
        }
        Self(beats)
    }

    /// Drops those that need no try.
    pub fn silence(&mut self, is_done: impl Fn(&Beat) -> bool) {
        self.0.retain(|beat| !is_done(beat));
    }
}

impl Iterator for Beats {
    type Item = Beat;

    fn next(&mut self) -> Option<Beat> {
        let best = *self.0.iter().max_by(|a, b| a.strength.total_cmp(&b.strength))?;
        let is_alike = |other: &Beat| (other.pitch - best.pitch).abs() <= best.doubt.max(other.doubt);
        let is_near = |other: &Beat| (0..2).all(|own| (other.centre[own] - best.centre[own]).abs() < 2.5 * best.pitch);
        self.0.retain(|other| !(is_alike(other) && is_near(other)));
        for other in self.0.iter_mut().filter(|other| is_alike(other)) {
            other.strength *= REPETITION;
        }
        Some(best)
    }
}

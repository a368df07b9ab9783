//! What the classifier is shown of one place: its middle in detail, and a little of what lies around.

use std::sync::LazyLock;

use xbomb_engine::game::Border;

use super::photo::Photo;

/// In samples.
pub const SIDE: usize = 28;
/// So many samples in from the edge, the ring is clear both of a cell's bevel and of most digits.
const GROUND_RING: usize = 5;
/// These rings cover a cell's bevel.
const RIM_RINGS: [usize; 2] = [3, 4];
/// In levels of a channel. Compression adds about this much to a plain colour.
const NOISE: u8 = 4;

/// A cell, or the place that a character would have in one. In pixels, across and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct Glimpse {
    /// Row by row.
    samples: Vec<[u8; 3]>,
    /// The colour behind whatever is drawn there.
    ground: [u8; 3],
}

/// For each difference from the ground, from -255. The logarithm lets a faint digit show beside a glaring cover.
static LOUDNESS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let loudness = |difference: f32| difference.signum() * (difference.abs() / 4.0).ln_1p() / 2.5;
    (-255..=255).map(|difference| loudness(difference as f32)).collect()
});

/// The places of the samples along the four sides of a ring.
fn ring(depth: usize) -> [impl Iterator<Item = usize>; 4] {
    let last = SIDE - 1 - depth;
    let side = |start: usize, step: usize| (depth..=last).map(move |along| start + step * along);
    [side(depth, SIDE), side(depth * SIDE, 1), side(last, SIDE), side(last * SIDE, 1)]
}

fn largest_difference(one: [f32; 3], other: [f32; 3]) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| (one[channel] - other[channel]).abs());
    red.max(green).max(blue)
}

impl Glimpse {
    pub fn of(region: Region, photo: &Photo) -> Self {
        let [across, down] = [0, 1].map(|bearing| {
            std::array::from_fn::<f32, { SIDE + 1 }, _>(|line| {
                // The outermost lines are a quarter of a cell beyond it.
                let share = 2.0 * line as f32 / SIDE as f32 - 1.0;
                region.centre[bearing] + region.size[bearing] * (0.47 * share + 0.28 * share.powi(3))
            })
        });
        let samples: Vec<[u8; 3]> = photo.resampled([&across, &down]).rows().flatten().copied().collect();
        let ground = [0, 1, 2].map(|channel| {
            let mut levels: Vec<u8> = ring(GROUND_RING).into_iter().flatten().map(|at| samples[at][channel]).collect();
            let middle = levels.len() / 2;
            *levels.select_nth_unstable(middle).1
        });
        Self { samples, ground }
    }

    /// Adds three for each sample.
    pub fn add_inputs(&self, inputs: &mut Vec<f32>) {
        let loudness = &LOUDNESS[..];
        for sample in &self.samples {
            for (&level, ground) in sample.iter().zip(self.ground) {
                inputs.push(loudness[255 + usize::from(level) - usize::from(ground)]);
            }
        }
    }

    /// Whether it is all one colour, up to a little beyond the cell.
    pub fn is_plain(&self) -> bool {
        let mut inner = (RIM_RINGS[0] - 1..SIDE / 2).flat_map(ring).flatten();
        inner.all(|at| self.is_ground(self.samples[at]))
    }

    /// Whether its ground goes on with no line, from its middle into the next cell at one side.
    pub fn runs_on(&self, border: Border) -> bool {
        for depth in 0..SIDE / 2 {
            for along in SIDE / 4..SIDE - SIDE / 4 {
                let far = SIDE - 1 - depth;
                let [x, y] = [[depth, along], [along, depth], [far, along], [along, far]][border as usize];
                if !self.is_ground(self.samples[y * SIDE + x]) {
                    return false;
                }
            }
        }
        true
    }

    pub fn ground(&self) -> [u8; 3] {
        self.ground
    }

    pub fn is_ground(&self, colour: [u8; 3]) -> bool {
        (0..3).all(|channel| colour[channel].abs_diff(self.ground[channel]) <= NOISE)
    }

    pub fn backing(&self) -> Backing {
        let mut rim = [[0.0; 3]; 4];
        for depth in RIM_RINGS {
            for (sum, side) in rim.iter_mut().zip(ring(depth)) {
                // The corners belong to two sides.
                for at in side.skip(SIDE / 4 - depth).take(SIDE / 2) {
                    *sum = [0, 1, 2].map(|channel| sum[channel] + f32::from(self.samples[at][channel]) / SIDE as f32);
                }
            }
        }
        let ground = self.ground.map(f32::from);
        Backing { ground, rim: rim.map(|side| [0, 1, 2].map(|channel| side[channel] - ground[channel])) }
    }

    pub fn imprint(&self) -> Imprint {
        let mut levels = Vec::new();
        let inner = (GROUND_RING..SIDE - GROUND_RING - 2).step_by(2);
        for y in inner.clone() {
            for x in inner.clone() {
                // Blurred, so that half a pixel's shift makes no other look.
                let block = || (0..16).map(|index| self.samples[(y + index / 4) * SIDE + x + index % 4]);
                for (channel, ground) in self.ground.into_iter().enumerate() {
                    levels.push(block().map(|sample| f32::from(sample[channel]) - f32::from(ground)).sum::<f32>());
                }
            }
        }
        let length = levels.iter().map(|level| level * level).sum::<f32>().sqrt().max(1.0);
        Imprint(levels.iter().map(|level| level / length).collect())
    }
}

/// How a cell looks, apart from what is drawn on it.
#[derive(Clone, Debug)]
pub struct Backing {
    ground: [f32; 3],
    /// Each side's difference from the ground.
    rim: [[f32; 3]; 4],
}

impl Backing {
    /// In levels of a channel, and no more than `most`.
    pub fn distance(&self, other: &Self, most: f32) -> f32 {
        let of_grounds = largest_difference(self.ground, other.ground);
        if of_grounds >= most {
            return most;
        }
        let sides = self.rim.iter().zip(&other.rim).map(|(&own, &theirs)| largest_difference(own, theirs));
        most.min(of_grounds + sides.sum::<f32>() / self.rim.len() as f32)
    }
}

/// What is drawn on a cell, whatever its ground and its strength.
#[derive(Clone, Debug)]
pub struct Imprint(Vec<f32>);

impl Imprint {
    /// Up to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(own, theirs)| own * theirs).sum()
    }
}

//! The classifier: five convolutions from a glimpse to a few scores. `examples/train` makes its weights.

use ndarray::{Array1, Array2};

use super::glimpse::{Glimpse, SIDE};

/// What can be drawn in a cell, or stand in a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Digit(u8),
    Blank,
    Flag,
    Bomb,
    /// Alone, or over a flag or a bomb.
    Cross,
    /// A question mark, a tick or odds, which stand on covered cells.
    Remark,
    Slash,
    Other,
}

impl Sign {
    /// In the order of their scores.
    pub const ALL: [Self; 17] = {
        use Sign::{Blank, Bomb, Cross, Digit, Flag, Other, Remark, Slash};
        [
            Digit(0),
            Digit(1),
            Digit(2),
            Digit(3),
            Digit(4),
            Digit(5),
            Digit(6),
            Digit(7),
            Digit(8),
            Digit(9),
            Blank,
            Flag,
            Bomb,
            Cross,
            Remark,
            Slash,
            Other,
        ]
    };
}

// After the signs come scores that are the logarithms of odds.
/// That the place is a cell of a board, no more and no less.
pub const IS_CELL: usize = Sign::ALL.len();
pub const IS_COVERED: usize = IS_CELL + 1;
/// That the board ends at each side of the cell, clockwise from the left.
pub const WALLS: usize = IS_COVERED + 1;
pub const SCORES: usize = WALLS + 4;

/// The sizes of one convolution. Its input is a square of points, each with some channels.
#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub side: usize,
    pub channels: usize,
    pub window: usize,
    pub stride: usize,
    pub outputs: usize,
}

pub const PLAN: [Reckoning; 5] = [
    Reckoning { side: SIDE, channels: 3, window: 4, stride: 2, outputs: 24 },
    Reckoning { side: 13, channels: 24, window: 3, stride: 2, outputs: 48 },
    Reckoning { side: 6, channels: 48, window: 3, stride: 1, outputs: 64 },
    Reckoning { side: 4, channels: 64, window: 4, stride: 1, outputs: 128 },
    Reckoning { side: 1, channels: 128, window: 1, stride: 1, outputs: SCORES },
];

impl Reckoning {
    /// Of each output.
    pub fn weights(self) -> usize {
        self.window * self.window * self.channels
    }

    /// Where each row of each window starts, in an input of this `length`.
    pub fn row_starts(self, length: usize) -> Vec<usize> {
        let corners = (0..=self.side - self.window).step_by(self.stride);
        let mut starts = Vec::new();
        for first in (0..length).step_by(self.side * self.side * self.channels) {
            for top in corners.clone() {
                for left in corners.clone() {
                    starts.extend((top..top + self.window).map(|y| first + (y * self.side + left) * self.channels));
                }
            }
        }
        starts
    }

    /// A row for each window, so that the convolution is one product of matrices.
    fn windows(self, input: &[f32]) -> Array2<f32> {
        let starts = self.row_starts(input.len());
        let run = self.window * self.channels;
        let mut values = Vec::with_capacity(starts.len() * run);
        for &start in &starts {
            values.extend_from_slice(&input[start..start + run]);
        }
        Array2::from_shape_vec([starts.len() / self.window, self.weights()], values).unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct Convolution {
    /// A column for each output.
    pub weights: Array2<f32>,
    pub biases: Array1<f32>,
}

#[derive(Clone, Debug)]
pub struct Network(pub Vec<Convolution>);

impl Network {
    /// Each output has a bias and a scale, as little-endian `f32`, and then a signed byte for each weight.
    pub fn of_bytes(mut bytes: &[u8]) -> Self {
        let mut all = Vec::new();
        for plan in PLAN {
            let mut own = Convolution {
                weights: Array2::zeros([plan.weights(), plan.outputs]),
                biases: Array1::zeros(plan.outputs),
            };
            for output in 0..plan.outputs {
                let (record, rest) = bytes.split_at(8 + plan.weights());
                let [bias, scale] = [0, 1].map(|place| f32::from_le_bytes(record.as_chunks().0[place]));
                own.biases[output] = bias;
                for (weight, &byte) in own.weights.column_mut(output).iter_mut().zip(&record[8..]) {
                    *weight = scale * f32::from(byte as i8);
                }
                bytes = rest;
            }
            all.push(own);
        }
        Self(all)
    }

    /// A row for each glimpse. `keep` is given the windows of each convolution.
    pub fn scores(&self, glimpses: &[&Glimpse], mut keep: impl FnMut(Array2<f32>)) -> Vec<[f32; SCORES]> {
        let mut values = Vec::with_capacity(glimpses.len() * SIDE * SIDE * 3);
        for glimpse in glimpses {
            glimpse.add_inputs(&mut values);
        }
        for (index, (plan, own)) in PLAN.into_iter().zip(&self.0).enumerate() {
            let windows = plan.windows(&values);
            values = windows.dot(&own.weights).into_raw_vec_and_offset().0;
            keep(windows);
            let least = if index + 1 < PLAN.len() { 0.0 } else { f32::MIN };
            let biases = own.biases.to_vec();
            for point in values.chunks_mut(plan.outputs) {
                for (value, bias) in point.iter_mut().zip(&biases) {
                    *value = (*value + bias).max(least);
                }
            }
        }
        values.as_chunks().0.to_vec()
    }
}

/// The chance of each of `Sign::ALL`.
pub fn chances_of_signs(scores: &[f32; SCORES]) -> [f32; Sign::ALL.len()] {
    let highest = scores[..IS_CELL].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; IS_CELL] = std::array::from_fn(|sign| (scores[sign] - highest).exp());
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

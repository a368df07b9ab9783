//! Tells a difference between some games from their noise.

/// In standard errors. A dozen habits are tried on each player, so two would let too much through.
const CLEARLY: f64 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub mean: f64,
    /// Of that mean.
    variance: f64,
}

impl Sample {
    pub const ZERO: Self = Self { mean: 0.0, variance: 0.0 };

    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let count = values.len().max(1) as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self { mean, variance: squares / (count - 1.0).max(1.0) / count }
    }

    /// The highest tenth count only as the next does, so that one odd game neither makes nor hides a difference.
    pub fn tamed(values: &[f64]) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_by(|a, b| b.total_cmp(a));
        let highest = sorted.get(values.len() / 10).copied().unwrap_or_default();
        Self::of(values.iter().map(|value| value.min(highest)))
    }

    pub fn is_clearly_above(self, other: Self) -> bool {
        self.mean - other.mean > CLEARLY * (self.variance + other.variance).sqrt()
    }
}

//! Keeps the second half of a double click from whatever the first half brought up.

use crate::geometry::Point;
use crate::time::Time;

/// Longer than any desktop's default.
const LONGEST_GAP_MS: u64 = 800;
/// In pixels.
const FARTHEST_SLIP: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct FirstClick {
    pub at: Point,
    pub time: Time,
}

impl FirstClick {
    pub fn is_doubled_by(self, press: Point, now: Time) -> bool {
        let slip = (press.x - self.at.x).abs().max((press.y - self.at.y).abs());
        slip <= FARTHEST_SLIP && now.since(self.time) <= LONGEST_GAP_MS
    }
}

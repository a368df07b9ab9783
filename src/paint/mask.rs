//! Anti-aliased masks, made from signed distances: a shape is a function that says how far
//! outside it a point lies. For these few simple shapes that is far lighter than a path renderer.

use crate::geometry::{Point, Rect};

#[derive(Clone, Debug, Default)]
pub struct Mask {
    /// Relative to the point at which the mask is placed.
    pub bounds: Rect,
    /// Row by row.
    pub alpha: Vec<u8>,
}

pub(super) type Spot = (f32, f32);

impl Mask {
    pub(super) fn from_fn(bounds: Rect, alpha: impl Fn(Point) -> u8) -> Self {
        let pixels =
            (bounds.y..bounds.bottom()).flat_map(|y| (bounds.x..bounds.right()).map(move |x| Point::new(x, y)));
        Self { bounds, alpha: pixels.map(alpha).collect() }
    }

    /// `distance` is in pixels, negative inside, and changes by no more than one from pixel to pixel.
    pub(super) fn from_distance(bounds: Rect, distance: impl Fn(Spot) -> f32) -> Self {
        let mut alpha = Vec::with_capacity((bounds.width * bounds.height) as usize);
        for y in bounds.y..bounds.bottom() {
            let mut x = bounds.x;
            while x < bounds.right() {
                let outside = distance((x as f32 + 0.5, y as f32 + 0.5));
                // Far from the edge, the next pixels must be the same.
                let run = ((outside.abs() + 0.5) as i32).clamp(1, bounds.right() - x);
                alpha.resize(alpha.len() + run as usize, ((0.5 - outside).clamp(0.0, 1.0) * 255.0 + 0.5) as u8);
                x += run;
            }
        }
        Self { bounds, alpha }
    }

    /// Without the blank rows above and below.
    pub fn trimmed(self) -> Self {
        let width = (self.bounds.width as usize).max(1);
        let has_ink = |row: &[u8]| row.iter().any(|&alpha| alpha > 0);
        let top = self.alpha.chunks(width).position(has_ink).unwrap_or(0);
        let bottom = self.alpha.chunks(width).rposition(has_ink).map_or(0, |last| last + 1);
        let bounds = Rect { y: self.bounds.y + top as i32, height: (bottom - top) as i32, ..self.bounds };
        Self { bounds, alpha: self.alpha[top * width..bottom * width].to_vec() }
    }

    pub(super) fn at(&self, pixel: Point) -> u8 {
        let within = pixel - self.bounds.origin();
        if self.bounds.contains(pixel) { self.alpha[(within.y * self.bounds.width + within.x) as usize] } else { 0 }
    }
}

fn length((x, y): Spot) -> f32 {
    (x * x + y * y).sqrt()
}

pub(super) fn disc(spot: Spot, centre: Spot, radius: f32) -> f32 {
    length((spot.0 - centre.0, spot.1 - centre.1)) - radius
}

/// A line through `points`, with round ends and joints.
pub(super) fn stroke(spot: Spot, points: &[Spot], half_width: f32) -> f32 {
    points.windows(2).map(|ends| squared_to_segment(spot, ends[0], ends[1])).fold(f32::MAX, f32::min).sqrt()
        - half_width
}

#[inline(always)]
fn squared_to_segment(spot: Spot, from: Spot, to: Spot) -> f32 {
    let along = (to.0 - from.0, to.1 - from.1);
    let off = (spot.0 - from.0, spot.1 - from.1);
    let share = (off.0 * along.0 + off.1 * along.1) / (along.0 * along.0 + along.1 * along.1).max(f32::MIN_POSITIVE);
    let share = share.clamp(0.0, 1.0);
    let across = off.0 - share * along.0;
    let down = off.1 - share * along.1;
    across * across + down * down
}

/// A convex polygon with its corners in clockwise order.
pub(super) fn polygon(spot: Spot, corners: &[Spot]) -> f32 {
    let mut nearest = f32::MAX;
    let mut inside = true;
    let mut from = corners.last().copied().unwrap_or_default();
    for &to in corners {
        nearest = nearest.min(squared_to_segment(spot, from, to));
        inside &= (to.0 - from.0) * (spot.1 - from.1) >= (to.1 - from.1) * (spot.0 - from.0);
        from = to;
    }
    if inside { -nearest.sqrt() } else { nearest.sqrt() }
}

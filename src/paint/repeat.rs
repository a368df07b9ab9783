//! Finds a stretch of a board that repeats itself, as a new one does. Copying it costs the server far
//! less than blending each cell's layers.

use std::ops::Range;

use super::op::Op;
use crate::geometry::{Point, Rect};

/// Triangles alternate, so two columns make the pattern on every grid.
pub const PERIOD: i32 = 2;
/// Fewer columns than this are not worth the requests that copy them.
const SHORTEST: usize = 6;

/// How repeated columns are painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    Copied,
    /// For ops that may later be moved or clipped, which could leave a copy without its source.
    Drawn,
}

/// Columns whose strips of pixels are those of `PERIOD` columns before. A cell may reach from its own
/// strip into the next.
pub struct Repeat {
    strips: Range<i32>,
}

impl Repeat {
    /// The longest among `columns`, given which of them have the looks of the column `PERIOD` before.
    pub fn longest(columns: Range<i32>, is_repeated: impl Fn(i32) -> bool) -> Option<Self> {
        let mut longest = 0..0;
        let mut start = columns.start;
        for x in columns {
            if !is_repeated(x) {
                start = x + 1;
            } else if (start + 1..x + 1).len() > longest.len() {
                // The first strip also shows part of the column before it, which is not repeated.
                longest = start + 1..x + 1;
            }
        }
        (longest.len() >= SHORTEST).then_some(Self { strips: longest })
    }

    /// Whether the copies paint all of this column.
    pub fn covers(&self, x: i32) -> bool {
        self.strips.contains(&x) && self.strips.contains(&(x + 1))
    }

    /// Each copy takes all that is painted so far. `first_strip` is that of column 0.
    pub fn copies(&self, first_strip: Rect) -> impl Iterator<Item = Op> {
        let start = self.strips.start - PERIOD;
        let total = self.strips.len() as i32 + PERIOD;
        let left = move |x: i32| first_strip.x + x * first_strip.width;
        std::iter::successors(Some(PERIOD), |done| Some(2 * done)).take_while(move |&done| done < total).map(
            move |done| {
                let from = Rect { x: left(start), width: done.min(total - done) * first_strip.width, ..first_strip };
                Op::Copy(from, Point::new(left(start + done), first_strip.y))
            },
        )
    }
}

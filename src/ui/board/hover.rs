//! The light under the pointer, and its brief trail.

use std::time::Duration;

use crate::geometry::Point;
use crate::grid::Cell;
use crate::paint::Light;
use crate::time::Time;

const FADE_STEP: Duration = Duration::from_millis(60);
const LONGEST_TRAIL: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Hover {
    /// Absent until the pointer moves, and once it has left the window.
    pub pointer: Option<Point>,
    pub cell: Option<Cell>,
    /// The cells that it left, and when.
    trail: Vec<(Cell, Time)>,
}

fn steps_since(left: Time, now: Time) -> u8 {
    (now.since(left) / FADE_STEP.as_millis() as u64).min(Light::FULL.into()) as u8
}

impl Hover {
    pub fn settle(&mut self, cell: Option<Cell>, leaves_trail: bool, now: Time) {
        let previous = std::mem::replace(&mut self.cell, cell);
        self.trail.retain(|&(_, left)| steps_since(left, now) + 1 < Light::FULL);
        if leaves_trail && previous != cell && self.trail.len() < LONGEST_TRAIL {
            self.trail.extend(previous.map(|previous| (previous, now)));
        }
    }

    pub fn forget_cells(&mut self) {
        self.cell = None;
        self.trail.clear();
    }

    /// The lit cells, the brightest last.
    pub fn lights(&self, now: Time) -> impl Iterator<Item = (Cell, Light)> {
        let trail = self
            .trail
            .iter()
            .map(move |&(cell, left)| (cell, (Light::FULL - 1).saturating_sub(steps_since(left, now))));
        let all = trail.chain(self.cell.map(|cell| (cell, Light::FULL)));
        all.filter(|&(_, level)| level > 0).map(|(cell, level)| (cell, Light::Hover(level)))
    }

    pub fn next_step(&self, now: Time) -> Option<Time> {
        self.trail.iter().map(|&(_, left)| left + FADE_STEP * (u32::from(steps_since(left, now)) + 1)).min()
    }
}

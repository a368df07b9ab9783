//! The reading of a picture that a plan comes from, which follows the player's corrections.

use std::rc::Rc;

use xbomb_screenshot::{BombTotal, Screenshot};

use crate::formats::board_text::Assumptions;

#[derive(Clone, Debug)]
pub struct PlanSource {
    pub reading: Rc<Screenshot>,
    pub assumptions: Assumptions,
    /// None once the player has typed one.
    pub total: Option<BombTotal>,
}

/// A correction makes a new reading, so two that are equal are the same.
impl PartialEq for PlanSource {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.reading, &other.reading) && self.total == other.total
    }
}

impl PlanSource {
    pub fn next_doubt(&self) -> Option<usize> {
        self.reading.looks().iter().position(|look| look.is_doubtful)
    }
}

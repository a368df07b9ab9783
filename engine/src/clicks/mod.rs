//! The fewest clicks that clear a known layout with marks and chords, and what each click of a game
//! lost against that.
//!
//! A set of chords fixes the cost of a line: the chords, the unmarked bombs beside them, one opening click for each
//! chain of chords that nothing open reaches, and the 3BV that no chord covers. So the search is for the best set.
//!
//! Chords that can never pay are dropped, and the rest fall into parts that share nothing. Each part is swept along the
//! board, deciding one chord at a time. A way of deciding them is remembered only by what later chords can gain from
//! it: which bombs are marked, which lone cells are still covered, and what each chain can still join. A way is dropped
//! when another is sure to do as well, whatever follows. Parts are remembered, since a click changes few, and that
//! makes the losses of a whole game quick.

mod chart;
mod choices;
mod counted;
mod fewest;
mod losses;
mod order;
mod schedule;
mod sweep;
mod terrain;
#[cfg(test)]
mod tests;
mod zini;

pub use counted::{CountedClick, Deed, Upshot};
pub use fewest::{ClickLine, Planner};
pub use losses::{Losses, PricedClick, Waste};
#[cfg(test)]
pub(crate) use terrain::Ground;
pub(crate) use terrain::Terrain;
pub use zini::zini;

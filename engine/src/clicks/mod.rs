//! The fewest clicks that clear a known layout with marks and chords, and what each click of a game
//! lost against that. `docs/clicks.md` has the method.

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

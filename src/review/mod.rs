//! What can be said of a game afterwards.

mod figures;

pub use figures::Figures;
